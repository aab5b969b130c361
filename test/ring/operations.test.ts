// scale, dot, automorphism, twist, the natural order and `out`, against BigInt.
import { readFileSync } from 'node:fs';
import { withBackend } from 'nttkit/backends';
import { createRing, findPrimes } from 'nttkit/ring';
import { describe, expect, test } from 'vitest';
import { mod, range, reverseBits } from '../support/data.ts';
import { expectError } from '../support/errors.ts';
import { everywhere, power, product, randomWords, reduced } from './model.ts';

const sumOf = (list, q) =>
  reduced(
    list.reduce((x, y) => x.map((c, i) => c + y[i])),
    q,
  );

function substituted({ n, q, polynomial }, a, k) {
  const result = Array(n);
  reduced(a, q).forEach((c, i) => {
    const exponent = mod(i * k, 2 * n);
    result[exponent % n] = exponent >= n && polynomial !== 'cyclic' ? -c : c;
  });
  return reduced(result, q);
}

/** The largest and the least prime of each kind of lane. */
const LIMITS = [14, 15, 30, 31, 32, 50, 51, 62, 63, 64].map(
  (bits) => findPrimes({ n: 512, bits })[0],
);

const RINGS = [
  ...LIMITS.flatMap((q) => [
    { n: 512, q, algorithm: 'ntt' },
    { n: 64, q, algorithm: 'ntt', polynomial: 'cyclic' },
  ]),
  { n: 2048, q: 12289, algorithm: 'ntt' },
  { n: 2, q: 5 },
  { n: 16, q: 97 },
  { n: 256, q: 3329 },
  { n: 256, q: 12289 },
  { n: 1024, q: 2047, algorithm: 'nussbaumer' },
  { n: 32, q: 2 },
  { n: 64, q: 2 ** 31, polynomial: 'cyclic' },
  { n: 64, q: 2 ** 31 + 1 },
  { n: 32, q: 2n ** 63n + 1n },
  { n: 32, q: 2n ** 64n - 1n, polynomial: 'cyclic' },
  { n: 4, q: 2n ** 64n },
  { n: 48, q: 1000, polynomial: 'trinomial' },
  { n: 768, q: 7681, polynomial: 'trinomial', algorithm: 'ntt' },
];

describe.each(RINGS)('n = $n, q = $q, $polynomial', (options) => {
  const { n, polynomial, algorithm } = options;
  const q = BigInt(options.q);
  const rings = () =>
    everywhere(options, (ring) => ring.algorithm === (algorithm ?? ring.algorithm));
  const inputs = [randomWords(`a ${q}`, n), randomWords(`b ${q}`, n), Array(n).fill(q - 1n)];
  const [a, , top] = inputs;
  const expectSame = (ring, actual, expected) =>
    expect(actual.join(), `${ring.algorithm} on ${ring.backend}`).toBe(expected.join());

  /** On coefficients and on a transformed value, each into a new result and over its operand. */
  function expectEitherForm(ring, method, input, factor, expected) {
    const [words, value] = [ring.scale(input, 1), ring.forward(input)];
    expectSame(ring, ring[method](input, factor), expected);
    expectSame(ring, ring.inverse(ring[method](value, factor)), expected);
    expectSame(ring, ring[method](words, factor, { out: words }), expected);
    expectSame(ring, ring.inverse(ring[method](value, factor, { out: value })), expected);
  }

  test('scale and twist', async () => {
    const cases = [0n, -1n, a[0], 2n ** 70n + 5n].flatMap((c) =>
      [a, top].map((x) => {
        let step = 1n;
        const twisted = reduced(x, q).map((y) => [y * step, (step = (step * c) % q)][0]);
        return [
          x,
          c,
          reduced(
            Array.from(x, (y) => y * c),
            q,
          ),
          reduced(twisted, q),
        ];
      }),
    );
    for await (const ring of rings())
      for (const [input, c, scaled, twisted] of cases) {
        expectEitherForm(ring, 'scale', input, c, scaled);
        expectSame(ring, ring.twist(input, c), twisted);
      }
  });

  test.skipIf(polynomial === 'trinomial')('automorphism', async () => {
    const cases = [3, -1, n + 5, 2 ** 40 + 77].map((k) => [
      k,
      substituted(options, a, k % (2 * n)),
    ]);
    for await (const ring of rings())
      for (const [k, expected] of cases) expectEitherForm(ring, 'automorphism', a, k, expected);
  });

  test('dot', async () => {
    const pairs = [
      [2, 2],
      [2, 2],
      [2, 2],
      [2, 2],
      [0, 1],
      [1, 2],
      [0, 0],
      [2, 0],
      [1, 0],
    ];
    const products = pairs.map(([i, j]) => product(options, inputs[i], inputs[j]));
    for await (const ring of rings())
      for (const count of [1, 4, 9]) {
        const values = inputs.map(ring.forward);
        const [as, bs] = [0, 1].map((side) =>
          pairs.slice(0, count).map((pair) => values[pair[side]]),
        );
        const expected = sumOf(products.slice(0, count), q);
        expectSame(ring, ring.inverse(ring.dot(as, bs)), expected);
        expectSame(ring, ring.inverse(ring.dot(as, bs, { out: as.at(-1) })), expected);
      }
  });

  test.runIf(algorithm === 'ntt' && !polynomial)('dot of the largest values', async () => {
    for await (const ring of rings()) {
      if (ring.splitting.degree > 1) continue;
      const largest = Array(8).fill(ring.fromValues(top));
      expectSame(ring, ring.dot(largest, largest).values(), Array(n).fill(8));
    }
  });

  test('`out` gets what a new result would, also where it is an operand', async () => {
    for await (const ring of rings()) {
      for (const method of ['multiply', 'add', 'subtract']) {
        const [x, y] = inputs.map((input) => ring.scale(input, 1));
        const expected = ring[method](x, y);
        expect(ring[method](x, y, { out: y })).toBe(y);
        expectSame(ring, y, expected);
      }
      for (const [method, side] of ['pointwise', 'add', 'subtract'].flatMap((it) => [
        [it, 0],
        [it, 1],
        [it, 2],
      ])) {
        const values = inputs.map(ring.forward);
        const expected = ring.inverse(ring[method](values[0], values[1]));
        expect(ring[method](values[0], values[1], { out: values[side] })).toBe(values[side]);
        expectSame(ring, ring.inverse(values[side], { out: expected.map((c) => c - c) }), expected);
      }
      expectSame(ring, ring.inverse(ring.forward(a, { out: ring.forward(top) })), reduced(a, q));
    }
  });
});

test.each([
  { n: 2, q: 5 },
  { n: 256, q: 3329 },
  { n: 4096, q: 12289 },
  { n: 2048, q: 2013265921, polynomial: 'cyclic' },
  { n: 1024, q: findPrimes({ n: 1024, bits: 50 })[0] },
])('the natural order is the other, reversed: n = $n, q = $q', async (options) => {
  const a = randomWords('natural', options.n);
  const usual = createRing(options);
  const [{ blocks, degree }, values] = [usual.splitting, usual.forward(a).values()];
  const expected = values.map(
    (_, i) =>
      values[degree * reverseBits(Math.floor(i / degree), Math.log2(blocks)) + (i % degree)],
  );
  const isQuick = ({ algorithm }) => ['ntt', 'crt', 'k-red'].includes(algorithm);
  for await (const ring of everywhere({ ...options, order: 'natural' }, isQuick)) {
    expect(ring.forward(a).values().join()).toBe(expected.join());
    for (const given of [expected, BigInt64Array.from(expected, (x) => BigInt(x) - BigInt(ring.q))])
      expect(ring.inverse(ring.fromValues(given)).join()).toBe(reduced(a, ring.q).join());
  }
});

test("the natural order gives a STARK library's values", () => {
  const { options, a, values } = JSON.parse(
    readFileSync(new URL('inputs/natural-order.json', import.meta.url)),
  );
  const ring = createRing({
    ...options,
    q: BigInt(options.q),
    root: BigInt(options.root),
    order: 'natural',
  });
  expect(Array.from(ring.forward(a.map(BigInt)).values(), String)).toEqual(values);
});

test.each([2013265921n, findPrimes({ n: 2 ** 20, bits: 49 })[0]])(
  'n = 2^20 modulo %s',
  async (q) => {
    const n = 2 ** 20;
    const made = createRing({ n, q, order: 'natural' });
    const a = made.scale(randomWords('large', n), 1);
    for (const ring of [made, await withBackend(made, 'simd128')]) {
      const x = a.map((c) => c - c).with(1, typeof a[0] === 'bigint' ? 1n : 1);
      const shifted = ring.multiply(a, x);
      expect([shifted[0], shifted[1], shifted[n - 1]].map(BigInt)).toEqual(
        reduced([-BigInt(a[n - 1]), a[0], a[n - 2]], q),
      );
      const values = ring.forward(x).values();
      for (const i of [0, 1, 12345, n - 1])
        expect(BigInt(values[i])).toBe(power(ring.splitting.root, 2 * i + 1, q));
    }
  },
);

test('findPrimes gives the largest primes that split a ring', () => {
  const isPrime = (x) =>
    x > 1 && range(Math.floor(Math.sqrt(x)) - 1).every((i) => x % (i + 2) !== 0);
  const expected = range(2 ** 9)
    .map((i) => 32 * i + 1)
    .filter(isPrime)
    .toReversed();
  expect(findPrimes({ n: 16, bits: 14, count: expected.length })).toEqual(expected.map(BigInt));
  expect(findPrimes({ n: 4096, bits: 62 })).toEqual([4611686018427322369n]);
  const tooMany = { n: 16, bits: 14, count: expected.length + 1 };
  expectError(() => findPrimes(tooMany), 'INVALID_PARAMETER', `at most ${expected.length}`);
  for (const wrong of [{ bits: 65 }, { n: 12 }, { count: 0 }, { q: 17 }])
    expectError(() => findPrimes({ n: 16, bits: 30, ...wrong }), 'INVALID_PARAMETER');
});

describe('a refusal leaves `out` as it was:', () => {
  const [ring, other] = [createRing({ n: 32, q: 193 }), createRing({ n: 32, q: 193 })];
  const [a, zeros] = [Int32Array.from(range(32)), new Int32Array(32)];
  const [x, out, cleaned] = [a, a, a].map(ring.forward);
  cleaned.clean();
  cleaned.clean();
  const array = a.slice();

  test.each([
    [
      'INVALID_TYPE',
      /out must be this ring's Int32Array, got a Uint32/,
      () => ring.add(a, a, { out: new Uint32Array(32) }),
    ],
    ['INVALID_TYPE', /got a transformed value/, () => ring.inverse(x, { out })],
    ['INVALID_LENGTH', /out must have 32/, () => x.values({ out: new Int32Array(33) })],
    ['INVALID_TYPE', /out must be a value from/, () => ring.forward(a, { out: array })],
    ['INVALID_TYPE', /another ring's/, () => other.forward(a, { out })],
    ['INVALID_TYPE', /options must be a plain object/, () => ring.multiply(a, a, array)],
    ['INVALID_TYPE', /options must be a plain object/, () => ring.add(x, x, out)],
    ['ALREADY_USED', /out was cleaned/, () => ring.add(x, x, { out: cleaned })],
    ['ALREADY_USED', /bs\[1\] was cleaned/, () => ring.dot([x, x], [x, cleaned], { out })],
    ['ALREADY_USED', /cleaned/, () => cleaned.values()],
    ['INVALID_LENGTH', /bs must have 2/, () => ring.dot([x, x], [x], { out })],
    ['INVALID_LENGTH', /from 1 to/, () => ring.dot([], [], { out })],
    ['INVALID_TYPE', /as must be an array/, () => ring.dot(x, x, { out })],
    ['INVALID_PARAMETER', /k must be odd/, () => ring.automorphism(x, 2, { out })],
    ['INVALID_TYPE', /c must be an integer/, () => ring.scale(x, 0.5, { out })],
    ['INVALID_PARAMETER', /c must be a bigint/, () => ring.scale(a, 3 ** 35, { out: array })],
    ['INVALID_TYPE', /a must be an array/, () => ring.twist(x, 3, { out: array })],
    ['INVALID_PARAMETER', /no reciprocal/, () => ring.reciprocal(ring.forward(zeros), { out })],
    ['INVALID_PARAMETER', /no reciprocal/, () => ring.reciprocal(zeros, { out: array })],
    ['INVALID_PARAMETER', /at most 131072, unless/, () => createRing({ n: 2 ** 18, q: 2 ** 32 })],
    ['INVALID_PARAMETER', /to 1048576/, () => createRing({ n: 2 ** 21, q: 2013265921 })],
    [
      'UNSUPPORTED',
      /These do: ntt$/,
      () => createRing({ n: 2 ** 18, q: 2013265921, algorithm: 'crt' }),
    ],
    ['UNSUPPORTED', /natural order/, () => createRing({ n: 32, q: 64, order: 'natural' })],
    [
      'UNSUPPORTED',
      /negacyclic or a cyclic/,
      () => createRing({ n: 6, q: 7, polynomial: 'trinomial' }).automorphism(a, 1),
    ],
  ])('%s, %s', (code, message, call) => {
    expectError(call, code, message);
    expect([ring.inverse(out), array]).toEqual([a, a]);
  });
});
