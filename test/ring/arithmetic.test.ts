import { createRing } from 'nttkit/ring';
import { describe, expect, test } from 'vitest';
import { mod, range, seeded } from '../support/data.ts';
import { expectError } from '../support/errors.ts';
import { ntt as nttruResidues } from '../support/nttru-model.ts';
import { everywhere, product, residue } from './model.ts';

const PRIMES = [
  5, 13, 17, 41, 97, 257, 3329, 7681, 12289, 40961, 65537, 786433, 8380417, 998244353, 2013265921,
  2130706433, 2147483629,
];

const reference = (options, a, b) => product(options, a, b).join();

const random = seeded('rings');
const pick = (low, high) => random.integers(1, low, high)[0];

const RINGS = [
  ...[
    [256, 3329],
    [256, 7681],
    [256, 12289],
    [512, 12289],
    [1024, 12289],
    [1024, 2047],
    [1024, 8191],
  ].map(([n, q]) => ({ n, q })),
  ...[
    [768, 7681],
    [768, 2047],
    [2, 3],
    [6, 7],
    [96, 2 ** 31 - 1],
    [64, 193],
  ].map(([n, q]) => ({ n, q, polynomial: 'trinomial' })),
  ...[3, 5, 9, 2 ** 31 - 1].flatMap((q) => [2, 4, 128].map((n) => ({ n, q }))),
  ...PRIMES.flatMap((q) => [pick(1, 4), pick(5, 9)].map((bits) => ({ n: 2 ** bits, q }))),
  ...range(15).map(() => ({ n: 2 ** pick(1, 8), q: 2 * pick(1, 2 ** pick(2, 30) - 1) + 1 })),
];

describe.each(RINGS)('n = $n, q = $q, $polynomial', (options) => {
  const { n, q } = options;
  const inputs = seeded(`${n} ${q}`);
  const [a, b, c] = range(3).map(() => inputs.integers(n, -(2 ** 31), 2 ** 31 - 1));
  const constant = (x) => Array(n).fill(x);
  const same = (actual, expected, ring) =>
    expect(actual.join(), `${ring.algorithm} on ${ring.backend}`).toBe(expected);

  test("products match BigInt's, on random and extreme inputs", async () => {
    const half = Math.floor(q / 2);
    const pairs = [
      [a, b],
      [constant(q - 1), constant(q - 1)],
      [constant(half), range(n).map((i) => (i % 2 ? -half : half))],
      [constant(-(2 ** 31)), constant(2 ** 31 - 1)],
    ].map(([x, y]) => [x, y, reference(options, x, y)]);
    expect.hasAssertions();
    for await (const ring of everywhere(options)) {
      for (const [x, y, expected] of pairs) {
        same(ring.multiply(x, y), expected, ring);
        same(ring.inverse(ring.pointwise(ring.forward(x), ring.forward(y))), expected, ring);
      }
    }
  });

  test('sums and longer expressions work in both domains', async () => {
    const [sum, difference] = [1, -1].map((sign) =>
      a.map((x, i) => mod(x + sign * b[i], q)).join(),
    );
    const abPlusC = reference(options, a, b)
      .split(',')
      .map((x, i) => Number(x) + c[i]);
    const expression = reference(options, abPlusC, c);
    expect.hasAssertions();
    for await (const ring of everywhere(options)) {
      const [x, y, z] = [a, b, c].map(ring.forward);
      same(ring.add(a, b), sum, ring);
      same(ring.subtract(a, b), difference, ring);
      same(ring.inverse(ring.subtract(x, y)), difference, ring);
      same(ring.inverse(ring.pointwise(ring.add(ring.pointwise(x, y), z), z)), expression, ring);
    }
  });
});

describe.each(RINGS.filter((options) => createRing(options).splitting))(
  'n = $n, q = $q splits',
  (options) => {
    const { n, q, polynomial } = options;
    const { splitting } = createRing(options);
    const { blocks, degree, root } = splitting;
    const residues = (a) =>
      polynomial === 'trinomial'
        ? nttruResidues(a)
        : range(blocks).flatMap((block) => residue({ q, splitting }, a, block));

    test('values() are the residues in the documented order, and fromValues loads them', async () => {
      const a = seeded('values').integers(n, 0, q - 1);
      const expected = residues(a).join();
      for await (const ring of everywhere(options)) {
        const values = ring.forward(a).values();
        expect(values.join()).toBe(expected);
        expect(ring.inverse(ring.fromValues(values)).join()).toBe(a.join());
      }
    });

    test('reciprocals exist exactly where no residue is zero', async () => {
      const inputs = seeded('reciprocal');
      const judge = createRing(options);
      const isUnit = (a) => {
        const values = judge.forward(a).values();
        return range(blocks).every((block) =>
          values.subarray(degree * block, degree * (block + 1)).some(Boolean),
        );
      };
      const candidates = range(40).map(() => inputs.integers(n, 0, q - 1));
      const unit = candidates.find(isUnit);
      // X^degree - root is zero in block 0.
      const factor = range(n).map((i) => (i === 0 ? -root : Number(i === degree)));
      const one = range(n)
        .map((i) => Number(i === 0))
        .join();
      for await (const ring of everywhere(options)) {
        expect(ring.multiply(unit, ring.reciprocal(unit)).join()).toBe(one);
        expect(ring.inverse(ring.reciprocal(ring.forward(unit)))).toEqual(ring.reciprocal(unit));
        expectError(
          () => ring.reciprocal(ring.multiply(unit, factor)),
          'INVALID_PARAMETER',
          /no reciprocal/,
        );
      }
    });
  },
);

test.each([
  { n: 32768, q: 2013265921 },
  { n: 32768, q: 65537 },
  { n: 8192, q: 17 },
  { n: 16384, q: 2 ** 31 - 1 },
  { n: 4096, q: 2 ** 31 - 1, polynomial: 'trinomial' },
])('large rings of the papers: n = $n, q = $q', { tags: 'slow' }, async (options) => {
  const { n, q } = options;
  const [dense, other] = [random.integers(n, 0, q - 1), Array(n).fill(q - 1)];
  const sparse = dense.map((x, i) => (i % 1021 === 0 || i === n - 1 ? x : 0));
  const expected = reference(options, sparse, dense);
  const agreed = createRing(options).multiply(dense, other).join();
  for await (const ring of everywhere(
    options,
    ({ algorithm }) => algorithm !== 'schoolbook' || n <= 8192,
  )) {
    expect(ring.multiply(sparse, dense).join()).toBe(expected);
    expect(ring.multiply(dense, other).join()).toBe(agreed);
  }
});
