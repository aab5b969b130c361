// Products through nttkit/ring: the algorithms on one ring, and their growth with n.
import { withBackend } from 'nttkit/backends';
import { createRing } from 'nttkit/ring';
import { seeded } from '../support/data.ts';
import { backends } from '../support/probe.ts';
import { assertSame, measure } from './harness.ts';

const ALGORITHMS = ['ntt', 'k-red', 'compact', 'nussbaumer', 'karatsuba', 'schoolbook'];

async function productCase(id, options, backend) {
  const { n, q, algorithm } = options;
  const ring = await withBackend(createRing(options), backend);
  const random = seeded(`ring ${n}`);
  const [a, b] = [0, 1].map(() => Int32Array.from(random.integers(n, 0, q - 1)));
  const expected = createRing({
    n,
    q,
    algorithm: algorithm === 'ntt' ? 'nussbaumer' : 'ntt',
  }).multiply(a, b);
  return {
    id,
    run(count) {
      for (let i = 1; i < count; i++) ring.multiply(a, b);
      assertSame(ring.multiply(a, b), expected);
    },
  };
}

export async function measureRings(rounds) {
  const oneRing = [];
  for (const backend of backends) {
    for (const algorithm of ALGORITHMS) {
      oneRing.push(
        await productCase(`${algorithm} @ ${backend}`, { n: 1024, q: 12289, algorithm }, backend),
      );
    }
  }
  const growth = [];
  const q = 2013265921;
  for (let n = 8; n <= 32768; n *= 2) {
    for (const algorithm of ALGORITHMS.slice(0, n > 4096 ? -1 : undefined)) {
      growth.push(await productCase(`n = ${n} @ ${algorithm}`, { n, q, algorithm }, backends[0]));
    }
  }
  const samples = await measure(growth, { rounds, slice: 5 });
  for (let n = 8; n <= 32768; n *= 2) {
    samples[`n = ${n} @ ntt, ns per n·log₂n`] = samples[`n = ${n} @ ntt`].map(
      (time) => (1000 * time) / n / Math.log2(n),
    );
  }
  return [
    ['A product with n = 1024 and q = 12289', await measure(oneRing, { rounds })],
    [`A product with q = ${q}, on ${backends[0]}`, samples],
  ];
}
