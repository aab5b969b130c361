// nttkit/ring: its algorithms on one ring, their growth with n, and the other operations.
import { availableBackends, withBackend } from 'nttkit/backends';
import { createRing, findPrimes } from 'nttkit/ring';
import { createBfv } from '../../examples/rings/bfv-rotation.js';
import { createExtender } from '../../examples/rings/low-degree-extension.js';
import { productCase, randomPolynomial } from '../../packages/timing/cases.ts';
import { measureChosen } from './choose.ts';

const ALGORITHMS = ['ntt', 'crt', 'k-red', 'compact', 'nussbaumer', 'karatsuba', 'schoolbook'];

export async function ringCase(id, options, backend, reuses = true) {
  const ring = await withBackend(createRing(options), backend);
  const other = ring.algorithm !== 'crt' ? 'crt' : ring.splitting ? 'ntt' : 'karatsuba';
  // Only the NTT takes the largest rings, and so another backend judges there.
  const judge =
    ring.n > 2 ** 17
      ? await withBackend(ring, 'wasm-scalar')
      : createRing({ ...options, algorithm: other });
  return productCase(id, ring, judge, reuses);
}

const repeating = (step) => (id) => ({
  id,
  run(count) {
    for (let i = 0; i < count; i++) step();
  },
});

/** Each operation on one large ring, and the two examples. The tests check their results. */
function jobs() {
  const n = 32768;
  const ring = createRing({ n, q: findPrimes({ n, bits: 55 })[0] });
  const natural = createRing({ n, q: ring.q, order: 'natural' });
  const [a, array] = [randomPolynomial(ring), randomPolynomial(ring)];
  const [x, y, out, z] = [...[a, array, a].map(ring.forward), natural.forward(a)];
  const [xs, ys] = [x, y].map((value) => [1, 2, 3, 4].map((c) => ring.scale(value, c)));
  const steps = {
    'a copy of one array': () => array.set(a),
    forward: () => ring.forward(a, { out }),
    add: () => ring.add(x, y, { out }),
    'add, into a new value': () => ring.add(x, y),
    pointwise: () => ring.pointwise(x, y, { out }),
    'dot of four': () => ring.dot(xs, ys, { out }),
    scale: () => ring.scale(x, 12345, { out }),
    automorphism: () => ring.automorphism(x, 5, { out }),
    'automorphism of coefficients': () => ring.automorphism(a, 5, { out: array }),
    twist: () => ring.twist(a, 7, { out: array }),
    'values in the natural order': () => z.values({ out: array }),
  };
  return {
    ...Object.fromEntries(Object.entries(steps).map(([name, step]) => [name, repeating(step)])),
    'a BFV rotation over four primes'(id) {
      const { encrypt, rotator } = createBfv(n);
      const [ciphertext, rotate] = [encrypt(new Int32Array(n)), rotator(5)];
      return repeating(() => rotate(ciphertext))(id);
    },
    'a fourfold extension over BabyBear'(id) {
      const [{ extend }, extended] = [createExtender(n, 4), new Int32Array(4 * n)];
      const column = Int32Array.from(a, (word) => Number(word >> 25n));
      return repeating(() => extend(column, extended))(id);
    },
  };
}

export async function measureRings(rounds, only) {
  const oneRing = {};
  for (const backend of await availableBackends()) {
    for (const algorithm of backend === 'js' ? [] : ALGORITHMS)
      oneRing[`${algorithm} @ ${backend}`] = (id) =>
        ringCase(id, { n: 1024, q: 12289, algorithm }, backend);
  }
  const [growth, q, [widest]] = [{}, 2013265921, await availableBackends()];
  for (let n = 8; n <= 32768; n *= 8) {
    for (const algorithm of ALGORITHMS.slice(0, n > 4096 ? -1 : undefined))
      growth[`n = ${n} @ ${algorithm}`] = (id) => ringCase(id, { n, q, algorithm }, widest);
  }
  const large = {};
  for (const n of [2 ** 10, 2 ** 13, 2 ** 15, 2 ** 17, 2 ** 20]) {
    for (const bits of [30, 50, 62])
      large[`n = ${n} @ ${bits} bits`] = (id) =>
        ringCase(id, { n, q: findPrimes({ n: 2 ** 20, bits })[0] }, widest);
  }
  return [
    ['A product with n = 1024 and q = 12289', await measureChosen(oneRing, only, { rounds })],
    [
      `A product with q = ${q}, on ${widest}`,
      await measureChosen(growth, only, { rounds, slice: 5 }),
    ],
    [`A product by the NTT, on ${widest}`, await measureChosen(large, only, { rounds })],
    [`With n = 32768, on ${widest}`, await measureChosen(jobs(), only, { rounds })],
  ];
}
