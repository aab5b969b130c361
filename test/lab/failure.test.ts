// Against exact arithmetic and simulation. reproduce.test.ts holds the published parameter sets.
import * as fc from 'fast-check';
import { nttruFailure, reconciliationFailure, ringLweFailure, traceExchange } from 'nttkit/lab';
import { createRing } from 'nttkit/ring';
import { describe, expect, test } from 'vitest';
import { mod, range, seeded } from '../support/data.ts';
import { expectError } from '../support/errors.ts';

const sum = (values) => values.reduce((a, b) => a + b, 0);
const centred = (x, q) => mod(x + (q >> 1), q) - (q >> 1);

/** The distribution of the sum of two independent draws. */
function convolve(x, y) {
  const z = Array(x.length + y.length - 1).fill(0);
  x.forEach((p, i) => y.forEach((r, j) => (z[i + j] += p * r)));
  return z;
}

/** Failures within one trial are not independent, so the spread comes from the trials. */
function expectRate(rates, log2) {
  const mean = sum(rates) / rates.length;
  const error = Math.sqrt(sum(rates.map((x) => (x - mean) ** 2))) / rates.length;
  expect(error / mean).toBeLessThan(0.04);
  expect(Math.abs(mean - 2 ** log2)).toBeLessThan(3.5 * error);
}

/** Draws from the values -max to max, by their weights. */
function sampler(label, weights) {
  const random = seeded(label);
  const steps = weights.map((_, i) => (2 ** 32 * sum(weights.slice(0, i + 1))) / sum(weights));
  return (n) =>
    random
      .integers(n, 0, 2 ** 32 - 1)
      .map((x) => steps.findIndex((step) => x < step) - (weights.length >> 1));
}

describe('reconciliation', () => {
  test('ψ1 has the tail that plain convolution gives', () => {
    let term = Array(17).fill(0);
    for (const code of range(4 ** 8)) {
      const draw = (i) => ((code >> (2 * i)) & 1) - ((code >> (2 * i + 1)) & 1);
      const products = range(16).map(
        (k) => draw(k >> 2) * draw(4 + (k % 4)) * ((k >> 2) + (k % 4) < 4 ? 1 : -1),
      );
      term[8 + sum(products)] += 4 ** -8;
    }
    for (const _ of range(9)) term = convolve(term, term);
    const noise = range(8).reduce((x) => convolve(x, [0.5, 0.5]), term);
    for (const q of [257, 1024, 2047]) {
      const tail = sum(noise.slice((noise.length >> 1) + Math.floor((3 * q) / 4) - 1));
      expect(reconciliationFailure({ q, k: 1 }).log2Each).toBeCloseTo(Math.log2(16 * tail), 5);
    }
  });

  test.each([
    [2047, 16],
    [12289, 100],
  ])(
    'with q = %i and ψ%i, exchanges have the predicted noise, and fail within the bound',
    (q, k) => {
      const random = seeded(`${q}`);
      const wide = createRing({ n: 1024, q: 2 ** 31 - 1 });
      const trials = range(100).map(() => {
        const { alice, bob } = traceExchange({ q, k, seed: random.bytes(32) });
        // The noise before it wraps modulo q: two products, and the small e″ that is left over.
        const products = wide.subtract(
          wide.multiply(alice.error, bob.secret),
          wide.multiply(bob.error, alice.secret),
        );
        const noise = [...products]
          .map((x) => centred(x, wide.q))
          .map((x, i) => x + centred(bob.values[i] - alice.values[i] - x, q));
        const beyond = (i, signs) =>
          sum(range(4).map((j) => noise[i + 256 * j] * ((signs >> j) & 1 ? -1 : 1))) >
          Math.floor((3 * q) / 4) - 2;
        const passed = range(256).map((i) => range(16).filter((signs) => beyond(i, signs)).length);
        const wrong = range(256).filter((i) => alice.bits[i] !== bob.bits[i]);
        expect(wrong.filter((i) => passed[i] === 0)).toEqual([]);
        return { passed: sum(passed) / 256, wrong: wrong.length / 256 };
      });
      const { log2Each } = reconciliationFailure({ q, k });
      expectRate(
        trials.map(({ passed }) => passed),
        log2Each,
      );
      const rate = sum(trials.map(({ wrong }) => wrong)) / trials.length;
      expect(rate).toBeGreaterThan(0.03);
      expect(rate).toBeLessThan(2 ** log2Each);
    },
  );
});

describe('NTTRU', () => {
  test('Lemma 4 has the value that exact integers give', () => {
    const term = nttruFailure().term.map((p) => BigInt(32768 * p));
    // The coefficients of ρ = θ^768, one by one from ρ′·θ = 768·θ′·ρ.
    const rho = [term[0] ** 768n];
    for (let i = 1; i <= 6 * 768; i++) {
      const add = (x, p, j) => x + BigInt(769 * j - i) * p * (rho[i - j] ?? 0n);
      rho.push(term.reduce(add, 0n) / (BigInt(i) * term[0]));
    }
    expect(rho.reduce((x, y) => x + y)).toBe(32768n ** 768n);
    for (const q of [101, 3457, 7681, 13825, 13827]) {
      const tail = rho.slice(2304 + Math.ceil((q - 2) / 6)).reduce((x, y) => x + y, 0n);
      const shift = Math.max(0, tail.toString(2).length - 60);
      const expected = 1 + Math.log2(Number(tail >> BigInt(shift))) + shift - 15 * 768;
      expect(nttruFailure({ q }).log2Each).toBeCloseTo(expected, 5);
    }
  });

  test.each([
    ['binomial', [5, 6, 5]],
    ['uniform', [1, 1, 1]],
  ])('the upper half of gr + f′m passes (q − 1)/6 that often, for %s m', (message, weights) => {
    const [n, q] = [96, 97];
    const ring = createRing({ n, q: 7681, polynomial: 'trinomial' });
    const [short, drawMessage] = [sampler('β2', [5, 6, 5]), sampler('m', weights)];
    const rates = range(600).map(() => {
      const noise = ring.add(
        ring.multiply(short(n), short(n)),
        ring.multiply(short(n), drawMessage(n)),
      );
      return (
        noise.slice(n / 2).filter((x) => Math.min(x, 7681 - x) >= (q - 1) / 6).length / (n / 2)
      );
    });
    expectRate(rates, nttruFailure({ n, q, message }).log2Each);
  });
});

test.each([
  ['binary', 3329],
  ['gaussian', 4591],
  ['binary', 1031],
])('Ring-LWE with a %s secret and q = %i decrypts wrongly as often as predicted', (secret, q) => {
  const [n, s] = [256, 11.32];
  const ring = createRing({ n, q });
  const gaussian = sampler(
    'noise',
    range(61).map((i) => Math.exp((-Math.PI * (i - 30) ** 2) / s ** 2)),
  );
  const random = seeded(secret);
  const rates = range(400).map(() => {
    const [a, bits] = [random.integers(n, 0, q - 1), random.integers(n, 0, 1)];
    const [r2, e1] = [secret === 'binary' ? random.integers(n, 0, 1) : gaussian(n), gaussian(n)];
    const p = ring.subtract(gaussian(n), ring.multiply(a, r2));
    const c1 = ring.add(ring.multiply(a, e1), gaussian(n));
    const c2 = ring.add(
      ring.multiply(p, e1),
      gaussian(n).map((x, i) => x + bits[i] * (q >> 1)),
    );
    const noisy = ring.add(ring.multiply(c1, r2), c2);
    return (
      bits.filter((bit, i) => Number(4 * Math.min(noisy[i], q - noisy[i]) > q) !== bit).length / n
    );
  });
  expectRate(rates, ringLweFailure({ n, q, s, secret }).log2Each);
});

test('throughout the limits, a larger modulus never fails more often', { tags: 'slow' }, () => {
  const between = (min, max) =>
    fc.oneof(
      fc.constantFrom(min, max),
      fc.integer({ min, max }),
      fc.integer({ min, max: 8 * min }),
    );
  const odd = between(8, 16000).map((x) => 2 * x + 1);
  const secret = fc.constantFrom('binary', 'gaussian');
  const cases = [
    [reconciliationFailure, { q: odd, k: between(1, 256) }],
    [nttruFailure, { q: odd, n: between(1, 2048).map((x) => 2 * x) }],
    [ringLweFailure, { q: odd, n: between(16, 4096), s: between(2, 32), secret }],
  ];
  for (const [failure, fields] of cases) {
    const property = fc.property(fc.record(fields), (options) => {
      const { log2Each, log2Any } = failure(options);
      expect(failure({ ...options, q: 2 * options.q + 1 }).log2Each).toBeLessThanOrEqual(
        log2Each + 1e-9,
      );
      expect(log2Each).toBeLessThanOrEqual(log2Any);
      expect(log2Any).toBeLessThanOrEqual(0);
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  }
});

test.each([
  [
    reconciliationFailure,
    { q: 12289, k: 257 },
    'INVALID_PARAMETER',
    /^k must be .* 1 to 256, got 257/,
  ],
  [reconciliationFailure, { q: 65536, k: 1 }, 'INVALID_PARAMETER', /^q must be .* got 65536/],
  [reconciliationFailure, { q: 12289 }, 'INVALID_TYPE', /^k must be a number, got undefined/],
  [
    reconciliationFailure,
    { q: 12289, k: 8, n: 512 },
    'INVALID_PARAMETER',
    /no option "n". The options are q, k/,
  ],
  [reconciliationFailure, 12289, 'INVALID_TYPE', /^options must be a plain object/],
  [nttruFailure, { n: 767 }, 'INVALID_PARAMETER', /^n must be even/],
  [nttruFailure, { q: 2048 }, 'INVALID_PARAMETER', /^q must be odd/],
  [nttruFailure, { message: 'any' }, 'INVALID_PARAMETER', /^message must be one of/],
  [
    ringLweFailure,
    { n: 256, q: 7681, s: NaN },
    'INVALID_PARAMETER',
    /^s must be from 2 to 32, got NaN/,
  ],
  [ringLweFailure, { n: 256, q: 7681, s: '11' }, 'INVALID_TYPE', /^s must be a number/],
  [ringLweFailure, { n: 4097, q: 7681, s: 11 }, 'INVALID_PARAMETER', /^n must be/],
])('refusal %#', (failure, options, code, message) =>
  expectError(() => failure(options), code, message),
);
