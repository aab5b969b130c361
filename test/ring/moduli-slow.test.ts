// Every modulus up to 2^64, with the limits of each kind of lane and of each count of CRT primes.
import { createRing } from 'nttkit/ring';
import { describe, expect, test } from 'vitest';
import { CAPACITIES } from '../../packages/js/src/generated/ring_steps.ts';
import { isPrime } from '../../packages/js/src/ring/primes.ts';
import { range, seeded } from '../support/data.ts';
import { expectError } from '../support/errors.ts';
import { everywhere, product, randomWords, reduced, residue } from './model.ts';

const GOLDILOCKS = 2n ** 64n - 2n ** 32n + 1n;
const POLYNOMIALS = ['negacyclic', 'cyclic'];

/** The nearest prime to 2^bits, on one side, that splits a ring of degree n completely. */
function primeBeside(bits, side, n) {
  const step = BigInt(2 * n * side);
  let q = 2n ** BigInt(bits) + 1n + (side < 0 ? step : 0n);
  while (!isPrime(q)) q += step;
  return q;
}

const besideLimits = (n) =>
  [14, 15, 16, 30, 31, 32, 50, 52, 62, 63, 64].flatMap((bits) =>
    (bits === 64 ? [-1] : [-1, 1]).map((side) => ({ n, q: primeBeside(bits, side, n) })),
  );

const pick = (
  (random) => (low, high) =>
    random.integers(1, low, high)[0]
)(seeded('moduli'));

const SPLITTING = [
  ...[2, 16, 256]
    .flatMap(besideLimits)
    .map((ring, i) => ({ ...ring, polynomial: POLYNOMIALS[(i >> 1) % 2] })),
  ...POLYNOMIALS.flatMap((polynomial) =>
    [
      ...range(11).map((bits) => [2 << bits, [12289n, 998244353n, GOLDILOCKS][bits % 3]]),
      // These stop early.
      [64, 17n],
      [512, 3329n],
      [32, 2n ** 64n - 59n],
    ].map(([n, q]) => ({ n, q, polynomial })),
  ),
  { n: 8, q: 3n, polynomial: 'cyclic' },
  { n: 8, q: 2n ** 61n - 1n, polynomial: 'cyclic' },
];

const OTHERS = [
  ...[
    2n,
    4n,
    6n,
    8192n,
    ...[16n, 31n, 32n, 53n, 62n, 63n, 64n].flatMap((bits) =>
      [-2n, -1n, 0n, 1n].map((offset) => 2n ** bits + offset),
    ),
  ].filter((q) => q <= 2n ** 64n),
  ...Array.from(randomWords('moduli', 20), (word) => (word >> BigInt(pick(0, 60))) + 2n),
].map((q, i) => {
  const polynomial = [...POLYNOMIALS, 'trinomial'][i % 3];
  return { n: (polynomial === 'trinomial' && i % 2 ? 3 : 1) << pick(1, 7), q, polynomial };
});

/** The largest q that one, two, ... primes serve, and the next. */
const AT_CAPACITY = CAPACITIES.slice(0, -1).flatMap((capacity) =>
  [0.9999, 1.0001].flatMap((ratio) =>
    POLYNOMIALS.map((polynomial) => ({
      n: 128,
      q: BigInt(Math.ceil(ratio * Math.sqrt(capacity / 8 / 128))) + (ratio > 1 ? 1n : 0n),
      polynomial,
    })),
  ),
);

const same = (actual, expected, ring) =>
  expect(actual.join(), `${ring.algorithm} on ${ring.backend}`).toBe(expected.join());

const isQuick = ({ n, algorithm }) => n <= 512 || algorithm === 'ntt' || algorithm === 'crt';

describe.each([...SPLITTING, ...OTHERS, ...AT_CAPACITY])(
  'n = $n, q = $q, $polynomial',
  (options) => {
    const { n, q } = options;
    const [a, b] = ['a', 'b'].map((name) => randomWords(`${name} ${n} ${q}`, n));
    const top = new BigUint64Array(n).fill(q - 1n);

    test("products match BigInt's, on random words and with every coefficient at q - 1", async () => {
      const one = range(n).map((i) => Number(i === 0));
      const pairs = [
        [a, b],
        [top, top],
        [top, a],
        [range(n).map((i) => i % 4), one],
      ];
      const cases = pairs.map(([x, y]) => [x, y, product(options, x, y)]);
      expect.hasAssertions();
      for await (const ring of everywhere(options, isQuick)) {
        expect(ring.multiply(a, b)).toBeInstanceOf(q <= 2 ** 31 ? Int32Array : BigUint64Array);
        for (const [x, y, expected] of cases) same(ring.multiply(x, y), expected, ring);
      }
    });

    test('long chains of sums and products stay right', async () => {
      const square = product(options, top, top);
      const difference = reduced(
        Array.from(a, (x, i) => x - b[i]),
        q,
      );
      const many = reduced(
        square.map((x) => 41n * x),
        q,
      );
      const deep = range(3).reduce((x) => product(options, x, x), difference);
      expect.hasAssertions();
      for await (const ring of everywhere(options, isQuick)) {
        same(ring.subtract(a, b), difference, ring);
        same(ring.add(difference, b), reduced(a, q), ring);
        const t = ring.forward(top);
        const term = ring.pointwise(t, t);
        same(ring.inverse(range(40).reduce((sum) => ring.add(sum, term), term)), many, ring);
        const start = ring.subtract(ring.forward(a), ring.forward(b));
        same(ring.inverse(range(3).reduce((x) => ring.pointwise(x, x), start)), deep, ring);
        same(ring.inverse(term), square, ring);
      }
    });
  },
);

describe.each(SPLITTING)('n = $n, q = $q, $polynomial splits', (shape) => {
  const { n, q } = shape;
  const { blocks, degree, root } = createRing(shape).splitting;
  // Any odd power has the same order.
  const options = { ...shape, root: root ** 3n % q };
  const a = randomWords(`values ${n} ${q}`, n);

  test('values() and fromValues follow the root that was given', async () => {
    const splitting = { blocks, degree, root: options.root };
    const sampled = range(blocks).filter((block) => blocks <= 64 || block % 37 === 0);
    const expected = sampled.flatMap((block) => residue({ ...shape, splitting }, a, block));
    const square = product(shape, a, a);
    expect.hasAssertions();
    for await (const ring of everywhere(options, isQuick)) {
      expect(ring.splitting).toEqual(splitting);
      const values = ring.forward(a).values();
      same(
        sampled.flatMap((i) => [...values.subarray(degree * i, degree * (i + 1))]),
        expected,
        ring,
      );
      const loaded = ring.fromValues(Array.from(values, (x) => BigInt(x) - q));
      same(ring.inverse(ring.pointwise(loaded, ring.forward(a))), square, ring);
    }
  });

  test('a unit has a reciprocal, and a divisor of zero has none', async () => {
    const gamma = residue(
      createRing(options),
      range(n).map((i) => Number(i === degree % n)),
      0,
    )[0];
    const divisor = range(n).map((i) => (i === 0 ? -gamma : Number(i === degree)));
    const judge = createRing({ ...options, algorithm: 'schoolbook' });
    const unit = range(99)
      .map((i) => randomWords(`unit ${i}`, n))
      .find((candidate) => hasReciprocal(judge, candidate));
    const one = range(n).map((i) => Number(i === 0));
    same(product(shape, unit, judge.reciprocal(unit)), one, judge);
    for await (const ring of everywhere(options, isQuick)) {
      same(ring.inverse(ring.reciprocal(ring.forward(unit))), judge.reciprocal(unit), ring);
      expectError(
        () => ring.reciprocal(ring.multiply(unit, divisor)),
        'INVALID_PARAMETER',
        /no reciprocal/,
      );
    }
  });
});

function hasReciprocal(ring, a) {
  try {
    return Boolean(ring.reciprocal(a));
  } catch (error) {
    if (error.code === 'INVALID_PARAMETER') return false;
    throw error;
  }
}

test.each(
  [3329, 8192, 12289, 2 ** 31 - 1, 2 ** 32, 2 ** 53 - 1, GOLDILOCKS, 2n ** 64n].flatMap((q) =>
    [8, 256].map((n) => ({ n, q })),
  ),
)('every kind of array is read as its integers: n = $n, q = $q', async (options) => {
  const { n } = options;
  const { buffer } = randomWords('kinds', n + 2)
    .fill(2n ** 63n, 1, 2)
    .fill(2n ** 64n - 1n, 2, 3);
  const kinds = [Int8Array, Uint16Array, Int32Array, Uint32Array, BigInt64Array, BigUint64Array];
  const inputs = kinds.map((Kind) => new Kind(buffer, 8, n));
  const plain = [
    -1,
    2 ** 53 - 1,
    1 - 2 ** 53,
    2 ** 52,
    2n ** 64n - 2048n,
    -(3n ** 90n),
    2n ** 64n,
    10n ** 300n,
  ];
  inputs.push(
    range(n).map((i) => plain[i % 8]),
    Float64Array.from(inputs[2], (x) => Number(x) * 2 ** 20),
  );
  const cases = inputs
    .map((a, i) => [a, inputs.at(i - 1)])
    .map(([a, b]) => [a, b, product(options, a, b)]);
  expect.hasAssertions();
  for await (const ring of everywhere(options)) {
    for (const [a, b, expected] of cases) {
      same(ring.multiply(a, b), expected, ring);
      same(ring.subtract(ring.add(a, b), b), reduced(a, options.q), ring);
    }
  }
});

test.each([
  { q: 786433n },
  { q: primeBeside(62, -1, 2 ** 17), polynomial: 'cyclic' },
  { q: GOLDILOCKS },
  { q: 2n ** 64n - 1n },
  { q: 2n ** 64n, polynomial: 'cyclic' },
  { q: 2n ** 32n, polynomial: 'trinomial' },
])('the largest rings: q = $q, $polynomial', { tags: 'slow' }, async (shape) => {
  const options = { ...shape, n: 2 ** 17 };
  const a = randomWords('large', options.n).fill(shape.q - 1n, 1000);
  const b = new BigUint64Array(options.n).fill(shape.q - 1n).fill(5n, 77, 99);
  const { algorithm } = createRing(options);
  const Result = shape.q <= 2 ** 31 ? Int32Array : BigUint64Array;
  const expected = Buffer.from(
    Result.from(product(options, a, b), Result === Int32Array ? Number : BigInt).buffer,
  );
  expect.hasAssertions();
  for await (const ring of everywhere(options, (other) => other.algorithm === algorithm))
    expect(expected.equals(Buffer.from(ring.multiply(a, b).buffer)), ring.backend).toBe(true);
});
