// reproduce.test.ts holds the counts to the thesis's tables.
import * as fc from 'fast-check';
import { countOperations } from 'nttkit/lab';
import { expect, test } from 'vitest';
import { mod, range, schoolbook, seeded } from '../support/data.ts';
import { expectError } from '../support/errors.ts';

const SUBSETS = range(16).map((mask) => [1, 2, 3, 4].filter((i) => (mask >> (i - 1)) & 1));
const VARIANTS = [
  ...['schoolbook', 'karatsuba', 'matrix-exchange', 'matrix-exchange-prepared'].map(
    (algorithm) => ({ algorithm }),
  ),
  ...['nussbaumer', 'karatsuba', 'schoolbook'].flatMap((secondary) =>
    SUBSETS.map((optimisations) => ({ algorithm: 'nussbaumer', secondary, optimisations })),
  ),
];
const totalOf = (optimisations) =>
  countOperations({ algorithm: 'nussbaumer', n: 256, optimisations }).total;

test.each([4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048])(
  'every variant multiplies, for n = %i',
  (n) => {
    const q = 12289;
    const [a, b] = ['a', 'b'].map((label) => seeded(label).integers(n, 0, q - 1));
    const expected = Int32Array.from(schoolbook(a, b, q));
    for (const variant of [...VARIANTS, { algorithm: 'ntt' }])
      expect(countOperations({ ...variant, n, a, b }).product, JSON.stringify(variant)).toEqual(
        expected,
      );
  },
);

test('any odd modulus and any integers give the product, and the same counts', () => {
  const operand = fc.array(fc.bigInt(-(2n ** 70n), 2n ** 70n), { minLength: 8, maxLength: 8 });
  const modulus = fc.integer({ min: 1, max: 2 ** 30 - 1 }).map((x) => 2 * x + 1);
  const property = fc.property(
    fc.constantFrom(...VARIANTS),
    modulus,
    operand,
    operand,
    (variant, q, a, b) => {
      const coefficient = (k) =>
        a.reduce((sum, x, i) => sum + x * b[mod(k - i, 8)] * (i > k ? -1n : 1n), 0n);
      const { product, phases } = countOperations({ ...variant, n: 8, q, a, b });
      expect([...product]).toEqual(range(8).map((k) => Number(mod(coefficient(k), BigInt(q)))));
      expect(phases).toEqual(countOperations({ ...variant, n: 8 }).phases);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('the largest size works, with the default operands in the result', () => {
  const { a, b, product } = countOperations({ algorithm: 'ntt', n: 4096, q: 40961 });
  expect(new Set([...a, ...b]).size).toBeGreaterThan(7000);
  expect([...product]).toEqual(schoolbook([...a], [...b], 40961));
  expect(countOperations({ algorithm: 'matrix-exchange', n: 4096, q: 40961 }).product).toEqual(
    product,
  );
});

test('each optimisation saves what it should, whichever others are on', () => {
  for (const others of SUBSETS) {
    const before = totalOf(others);
    const saved = (i) => {
      const after = totalOf([...new Set([i, ...others])]);
      return Object.keys(before).map((kind) => Math.sign(before[kind] - after[kind]));
    };
    const fresh = (...numbers) => Number(!numbers.some((i) => others.includes(i)));
    expect(saved(1)).toEqual([0, 0, fresh(1, 4)]);
    expect(saved(2)).toEqual([fresh(2), 0, 0]);
    expect(saved(3).slice(0, 2)).toEqual([fresh(3), fresh(3)]);
    expect(saved(4)).toEqual([0, 0, fresh(4)]);
  }
});

test.each([
  [{ n: 8192 }, 'INVALID_PARAMETER', /^n must be a power of two from 4 to 4096, got 8192/],
  [{ n: 2 }, 'INVALID_PARAMETER', /got 2/],
  [{ n: 12 }, 'INVALID_PARAMETER', /got 12/],
  [{ n: '8' }, 'INVALID_TYPE', /^n must be a number, got a string/],
  [{ q: 4096 }, 'INVALID_PARAMETER', /^q must be odd/],
  [{ q: 2 ** 31 + 1 }, 'INVALID_PARAMETER', /^q must be odd/],
  [{ algorithm: 'fft' }, 'INVALID_PARAMETER', /^algorithm must be one of .* got "fft"/],
  [{ algorithm: 'ntt', q: 2047 }, 'UNSUPPORTED', /prime q that is 1 modulo 2n = 16, got 2047/],
  [{ algorithm: 'ntt', q: 13 }, 'UNSUPPORTED', /got 13/],
  [{ optimisations: [1, 5] }, 'INVALID_PARAMETER', /^optimisations\[1\] .* got 5/],
  [{ optimisations: 4 }, 'INVALID_TYPE', /^optimisations must be an array/],
  [{ optimizations: [1] }, 'INVALID_PARAMETER', /"optimizations".* optimisations/],
  [{ algorithm: 'ntt', optimisations: [1] }, 'UNSUPPORTED', /^optimisations needs .* got 'ntt'/],
  [{ algorithm: 'karatsuba', secondary: 'schoolbook' }, 'UNSUPPORTED', /^secondary needs/],
  [{ a: [1, 2] }, 'INVALID_LENGTH', /^a must have 8 coefficients, got 2/],
  [{ b: range(8).with(3, 0.5) }, 'INVALID_TYPE', /^b\[3\] must be an integer/],
])('%j is refused', (change, code, message) => {
  expectError(() => countOperations({ algorithm: 'nussbaumer', n: 8, ...change }), code, message);
});
