import { withBackend } from 'nttkit/backends';
import { createRing } from 'nttkit/ring';
import { expect, test } from 'vitest';
import { expectError } from '../support/errors.ts';

test.each([
  [undefined, 'INVALID_TYPE', /^options must be a plain object/],
  [{ q: 17 }, 'INVALID_TYPE', /^n must be a number, got undefined/],
  [{ n: 8, q: '17' }, 'INVALID_TYPE', /^q must be a number or a bigint, got a string/],
  ...[0, 1, -8, 12, 8.5, NaN, 2 ** 21, 2 ** 32].map((n) => [
    { n, q: 17 },
    'INVALID_PARAMETER',
    /^n must be a power of two from 2 to 1048576/,
  ]),
  ...[0, 1, -17, 17.5, NaN, 2 ** 65, Infinity, 1n, 2n ** 64n + 1n, 1n << 10_000_000n].map((q) => [
    { n: 8, q },
    'INVALID_PARAMETER',
    /^q must be an integer from 2 to 2\^64, got .{1,30}$/,
  ]),
  ...[2 ** 53, 2 ** 64, Number(0xffffffff00000001n)].map((q) => [
    { n: 8, q },
    'INVALID_PARAMETER',
    /^q must be a bigint from 2\^53 on/,
  ]),
  [{ n: 4, q: 17, root: '9' }, 'INVALID_TYPE', /^root must be a number or a bigint/],
  ...[0, 17, -8, 2.5].map((root) => [
    { n: 4, q: 17, root },
    'INVALID_PARAMETER',
    /from 1 to q - 1/,
  ]),
  [
    { n: 4, q: 17, root: 4 },
    'INVALID_PARAMETER',
    /order 8 modulo 17, as 2 does, and 4 has order 4$/,
  ],
  [{ n: 4, q: 17, root: 3 }, 'INVALID_PARAMETER', /3 has order 16$/],
  [{ n: 4, q: 17, root: 9, polynomial: 'cyclic' }, 'INVALID_PARAMETER', /order 4 .* has order 8$/],
  [{ n: 256, q: 8380417, root: 10 }, 'INVALID_PARAMETER', /no power of two$/],
  [
    { n: 4, q: 16, root: 3 },
    'UNSUPPORTED',
    /^root needs a ring that splits, and q = 16 is not prime/,
  ],
  [{ n: 768, q: 7681, polynomial: 'trinomial', root: 21 }, 'UNSUPPORTED', /only with root 20/],
  [{ n: 4, q: 17, psi: 9 }, 'INVALID_PARAMETER', /The options are .*root/],
  [
    { n: 8, q: 8192, algorithm: 'nussbaumer' },
    'UNSUPPORTED',
    /odd q below 2\^31, got 8192. These do: karatsuba, schoolbook, crt$/,
  ],
  [
    { n: 8, q: 17, polynomial: 'cyclic', algorithm: 'k-red' },
    'UNSUPPORTED',
    /only modulo X\^n \+ 1. These do: ntt, karatsuba, schoolbook, crt$/,
  ],
  // A strong pseudoprime to the first nine primes.
  [{ n: 2, q: 3825123056546413051n, algorithm: 'ntt' }, 'UNSUPPORTED', /not prime/],
  ...[3, 10, 18, 3 * 2 ** 16].map((n) => [
    { n, q: 17, polynomial: 'trinomial' },
    'INVALID_PARAMETER',
    /^n must/,
  ]),
  [{ n: 8, q: 17, algorithm: 'fft' }, 'INVALID_PARAMETER', /one of auto, ntt.*got "fft"/],
  [{ n: 8, q: 17, polynomial: null }, 'INVALID_TYPE', /^polynomial/],
  [
    { n: 1024, q: 2047, algorithm: 'ntt' },
    'UNSUPPORTED',
    /not prime. These do: nussbaumer, karatsuba, schoolbook, crt$/,
  ],
  [{ n: 1024, q: 8191, algorithm: 'k-red' }, 'UNSUPPORTED', /3 modulo 4/],
  [
    { n: 256, q: 3329, algorithm: 'compact' },
    'UNSUPPORTED',
    /n up to 128. These do: ntt, k-red, nuss/,
  ],
  [{ n: 4, q: 73, algorithm: 'k-red' }, 'UNSUPPORTED', /73 = 9·2\^3 \+ 1. These do: ntt, compact/],
  [
    { n: 768, q: 7681, polynomial: 'trinomial', algorithm: 'nussbaumer' },
    'UNSUPPORTED',
    /These do: ntt, karatsuba, schoolbook, crt$/,
  ],
])('createRing refuses options %#', (options, code, message) => {
  expectError(() => createRing(options), code, message);
});

test.each([
  [{ n: 8, q: 17 }, 'schoolbook'],
  [{ n: 256, q: 3329 }, 'ntt'],
  [{ n: 1024, q: 12289 }, 'ntt'],
  [{ n: 256, q: 12289 }, 'ntt'],
  [{ n: 4096, q: 2n ** 64n - 2n ** 32n + 1n }, 'ntt'],
  [{ n: 256, q: 8192 }, 'crt'],
  [{ n: 4096, q: 12289 }, 'crt'],
  [{ n: 1024, q: 2047 }, 'nussbaumer'],
  [{ n: 1024, q: 8191 }, 'nussbaumer'],
  [{ n: 1024, q: 8191, polynomial: 'cyclic' }, 'crt'],
  [{ n: 32768, q: 5 }, 'crt'],
  [{ n: 64, q: 2047 }, 'crt'],
  [{ n: 768, q: 7681, polynomial: 'trinomial' }, 'ntt'],
])("'auto' on %o is %s", (options, algorithm) => {
  expect(createRing(options)).toMatchObject({ ...options, algorithm });
});

test.each([
  [256, 3329, { blocks: 128, degree: 2, root: 17 }],
  [1024, 12289, { blocks: 1024, degree: 1, root: 7 }],
  [8, 17, { blocks: 8, degree: 1, root: 3 }],
  [1024, 2047, undefined],
])('n = %i and q = %i split as the standards and papers have it', (n, q, splitting) => {
  expect(createRing({ n, q }).splitting).toEqual(splitting);
});

const ring = createRing({ n: 4, q: 17, algorithm: 'ntt' });
const one = [1, 0, 0, 0];

test.each([3 ** 35, 2 ** 53, -(2 ** 53), 1e300])(
  '%d may have been rounded, and is refused',
  (x) => {
    for (const input of [[1, x, 3, 4], Float64Array.of(1, x, 3, 4)])
      expectError(() => ring.multiply(input, one), 'INVALID_PARAMETER', /a\[1\] must be a bigint/);
  },
);

test.each([
  [
    [-1, 18, -0, 2 ** 53 - 1],
    [16, 1, 0, Number((2n ** 53n - 1n) % 17n)],
  ],
  [
    [-1n, 17n ** 30n + 2n, 3, 4],
    [16, 2, 3, 4],
  ],
  [Int8Array.of(-1, -128, 3, 4), [16, 8, 3, 4]],
  [Uint32Array.of(2 ** 32 - 1, 2 ** 31, 3, 4), [0, 9, 3, 4]],
  [Float64Array.of(-1, 2, 3, 4), [16, 2, 3, 4]],
  [BigInt64Array.of(-1n, 2n, 3n, 4n), [16, 2, 3, 4]],
  [Int32Array.of(9, -1, 2, 3, 4, 9).subarray(1, 5), [16, 2, 3, 4]],
])('any integer array is read, and left alone: %#', (input, expected) => {
  const before = [...input];
  expect(ring.multiply(input, one)).toEqual(Int32Array.from(expected));
  expect([...input]).toEqual(before);
});

test.each([
  [[1, 2, 3], 'INVALID_LENGTH', /^b must have 4 coefficients, got 3/],
  [new Int32Array(5), 'INVALID_LENGTH', /got 5/],
  [[1, 2, 3.5, 4], 'INVALID_TYPE', /^b\[2\] must be an integer/],
  [Float32Array.of(1, NaN, 3, 4), 'INVALID_TYPE', /^b\[1\]/],
  [[1, '2', 3, 4], 'INVALID_TYPE', /got a string/],
  [Array(4), 'INVALID_TYPE', /got undefined/],
  ['1234', 'INVALID_TYPE', /^b must be an array of 4 integers/],
  [ring.forward(one), 'INVALID_TYPE', /^b must be an array/],
])('bad coefficients %# are refused', (b, code, message) => {
  for (const step of [ring.multiply, ring.add]) expectError(() => step(one, b), code, message);
  expect([...ring.multiply(one, one)]).toEqual(one);
});

test('a transformed value belongs to its own ring', async () => {
  const value = ring.forward(one);
  for (const other of [
    createRing({ n: 4, q: 17, algorithm: 'ntt' }),
    await withBackend(ring, 'simd128'),
  ]) {
    expectError(() => other.inverse(value), 'INVALID_TYPE', /got another ring's/);
  }
  expectError(
    () => ring.pointwise(value, one),
    'INVALID_TYPE',
    /^b must be a value from this ring's forward/,
  );
  value.values().fill(9);
  expect([...ring.inverse(value)]).toEqual(one);
});

test('a ring that does not split has no values(), fromValues() or reciprocal', () => {
  const whole = createRing({ n: 4, q: 15 });
  expectError(() => whole.forward(one).values(), 'UNSUPPORTED', /not prime/);
  expectError(() => whole.fromValues(one), 'UNSUPPORTED', /not prime/);
  expectError(() => whole.reciprocal(one), 'UNSUPPORTED', /not prime/);
});

test('code that runs while b is read cannot change a', () => {
  const a = Int32Array.of(1, 2, 3, 4);
  const b = Object.defineProperty([...one], 3, { get: () => a.fill(0)[0] });
  expect([...ring.multiply(a, b)]).toEqual([1, 2, 3, 4]);
});

test('q and the root come back in the type that q was given in', () => {
  expect(createRing({ n: 4, q: 17n, root: 9 })).toMatchObject({ q: 17n, splitting: { root: 9n } });
  expect(createRing({ n: 4, q: 17, root: 9n })).toMatchObject({ q: 17, splitting: { root: 9 } });
});
