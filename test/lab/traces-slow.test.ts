import { readFileSync } from 'node:fs';
import { withBackend } from 'nttkit/backends';
import { traceExchange, traceReductions, traceTransform } from 'nttkit/lab';
import { createRing } from 'nttkit/ring';
import { describe, expect, test } from 'vitest';
import { FORWARD, INVERSE } from '../../packages/js/src/generated/ring_steps.ts';
import { planRing } from '../../packages/js/src/ring/plan.ts';
import { runStep } from '../../packages/js/src/research/lab/ring-step.ts';
import { wasmEngine } from '../../tools/wasm/engine.ts';
import { modulePath } from '../../tools/wasm/modules.ts';
import * as layouts from '../generated/newhope_probe.ts';
import { mod, power, range, scaled, schoolbook, seeded, unpackBits } from '../support/data.ts';
import { expectError } from '../support/errors.ts';
import { helpRec, rec } from '../support/newhope-model.ts';
import { int32s, loadProbe } from '../support/probe.ts';

const rings = (algorithm, sizes, polynomial = 'negacyclic') =>
  sizes.map(([n, q]) => ({ algorithm, polynomial, n, q }));

// prettier-ignore
const RINGS = [
  ...rings('ntt', [[2, 5], [8, 17], [16, 17], [64, 257], [256, 3329], [256, 7681], [512, 12289], [1024, 12289], [1024, 3329]]),
  ...rings('ntt', [[2, 7], [6, 7], [12, 13], [24, 73], [16, 97], [96, 16369], [768, 7681]], 'trinomial'),
  ...rings('k-red', [[8, 17], [16, 97], [256, 7681], [512, 13313], [256, 12289], [512, 12289], [1024, 12289]]),
  ...rings('compact', [[2, 5], [8, 17], [16, 97], [256, 7681], [512, 12289]]),
  ...rings('nussbaumer', [[2, 3], [8, 17], [16, 15], [512, 3329], [1024, 2047], [1024, 8191]]),
];

const FORMULAS = {
  'cooley-tukey': (u, v, w) => [u + w * v, u - w * v],
  'gentleman-sande': (u, v, w) => [u + v, w * (u - v)],
  'trinomial-split': (u, v, w) => [u + w * v, u + v - w * v],
  'trinomial-merge': (u, v, w, q) => [u + v - (w * (u - v) * (q + 1)) / 2, w * (u - v)],
};

const last = (trace) => trace.stages.at(-1).values;
const sorted = (values) => values.toSorted((a, b) => a - b);

function roundTrip(ring) {
  const input = seeded('trace').integers(ring.n, 0, ring.q - 1);
  const forward = traceTransform({ ...ring, input });
  const inverse = traceTransform({ ...ring, direction: 'inverse', input: last(forward) });
  return { input, forward, inverse };
}

const simd = wasmEngine('simd128', readFileSync(modulePath({ name: 'ring' }, 'simd128')));

describe.each(RINGS)('$algorithm, $polynomial, n = $n, q = $q', (ring) => {
  const { n, q } = ring;

  test('every stage follows from the one before, and the inverse undoes the forward', () => {
    const { input, forward, inverse } = roundTrip(ring);
    expect(scaled(forward.stages[0].values, 1, q)).toEqual(input);
    expect(last(inverse)).toEqual(input);
    expect(inverse.splitting).toEqual(forward.splitting);
    expect(inverse.stages[0].exponent).toBe(forward.stages.at(-1).exponent);

    for (const { stages, splitting } of [forward, inverse]) {
      expect(stages.map(({ kind }) => kind === 'input')).toEqual(stages.map((_, i) => i === 0));
      for (const [i, { kind, values, butterflies, factor }] of stages.slice(1).entries()) {
        const before = scaled(scaled(stages[i].values, 1, q), factor, q);
        let expected = kind === 'scale' ? before : [];
        for (const { from, to, inputs, outputs, twiddle } of butterflies) {
          if (
            `${inputs} ${outputs}` !==
            `${from.map((j) => stages[i].values[j])} ${to.map((j) => values[j])}`
          )
            throw new Error(`a butterfly of stage ${i + 1} disagrees with the values`);
          const results = FORMULAS[kind](before[from[0]], before[from[1]], twiddle, q);
          for (const j of [0, 1]) expected[to[j]] = mod(results[j], q);
        }
        let actual = scaled(values, 1, q);
        if (kind === 'twist')
          expected = before.map((x, j) => (x * power(splitting.root, -j, q)) % q);
        if (kind === 'reorder')
          [actual, expected] = [actual, before].map((a) => sorted(a.slice(0, n)));
        expect(actual, `stage ${i + 1}, ${kind}`).toEqual(expected);
      }
    }
  });
});

test.each(RINGS.filter(({ algorithm }) => algorithm !== 'nussbaumer'))(
  '$algorithm gives the residues times its power of k: $polynomial, n = $n, q = $q',
  (ring) => {
    const { q, polynomial } = ring;
    const { input, forward } = roundTrip(ring);
    const { blocks, degree, root } = forward.splitting;
    const order = (polynomial === 'trinomial' ? 3 : 2) * blocks;
    const k = (q - 1) / ((q - 1) & (1 - q));
    const result = scaled(last(forward), power(k, -forward.stages.at(-1).exponent, q), q);
    const residue = (gamma) =>
      range(degree).map((c) =>
        range(blocks).reduceRight((sum, j) => (sum * gamma + input[degree * j + c]) % q, 0),
      );
    const exponents = range(order).filter((e) => e % 2 && (order % 3 || e % 3));
    const found = range(blocks).map((b) => `${result.slice(degree * b, degree * (b + 1))}`);
    expect(found.toSorted()).toEqual(
      exponents.map((e) => `${residue(power(root, e, q))}`).toSorted(),
    );
  },
);

/** Nussbaumer's vector kernel orders its 64 polynomials by reversed base-4 digits, not bits. */
const digitReversed = (values) =>
  values.map((_, i) => values[(i & 31) | ((i & 0x2a0) << 1) | ((i & 0x540) >> 1)]);

test.each(RINGS.filter(({ polynomial }) => polynomial === 'negacyclic'))(
  "the last stages of $algorithm are the SIMD module's output: n = $n, q = $q",
  (ring) => {
    const { input, forward, inverse } = roundTrip(ring);
    const run = (step, words) =>
      int32s(
        runStep(() => simd, planRing(ring), step, new Uint8Array(Int32Array.from(words).buffer)),
      );
    const isRadix4 = ring.algorithm === 'nussbaumer' && ring.n === 1024;
    const transformed = isRadix4 ? digitReversed(last(forward)) : last(forward);
    expect(run(FORWARD, input)).toEqual(transformed);
    expect(run(INVERSE, transformed)).toEqual(last(inverse));
  },
);

test("NTTRU's last stages are the SIMD kernel's output", async () => {
  const options = { n: 768, q: 7681, polynomial: 'trinomial' };
  const ring = await withBackend(createRing(options), 'simd128');
  const { input, forward, inverse } = roundTrip(options);
  expect(forward.splitting).toEqual(ring.splitting);
  expect(last(forward)).toEqual([...ring.forward(input).values()]);
  expect(last(inverse)).toEqual([...ring.inverse(ring.forward(input))]);
});

test.each([256, 512, 1024])("K-RED's unreduced values are the SIMD kernel's, for n = %i", (n) => {
  const probe = loadProbe('newhope', layouts, 'simd128');
  const traces = roundTrip({ n, q: 12289, algorithm: 'k-red' });
  for (const [direction, gained] of [
    ['forward', 1],
    ['inverse', -9],
  ]) {
    const { stages } = traces[direction];
    const { values, exponent } = stages.findLast(({ butterflies }) => butterflies.length > 0);
    const [output] = probe[`kred_${n}_${direction}`](Int32Array.from(stages[0].values));
    expect(values).toEqual(int32s(output));
    expect(exponent - stages[0].exponent).toBe(gained);
  }
});

test("Nussbaumer's twiddles are signs, and its rotations say where each operand came from", () => {
  const { stages } = traceTransform({ n: 16, q: 17, algorithm: 'nussbaumer', input: range(16) });
  const butterflies = stages.flatMap((stage) => stage.butterflies);
  expect(new Set(butterflies.map(({ rotation }) => rotation))).toEqual(new Set([0, 1, 2, 3]));
  for (const { from, to, twiddle, rotation } of butterflies) {
    expect((from[1] + rotation) % 4).toBe(to[1] % 4);
    expect(twiddle).toBe((from[1] % 4) + rotation < 4 ? 1 : 16);
  }
});

test.each([3, 17, 3329, 7681, 12289, 16383])('the three reductions, for q = %i', (q) => {
  const random = seeded('reductions');
  const twiddles = [1 - q, q - 1, 0, ...random.integers(20, 1 - q, q - 1)];
  for (const a of [-32767, 32767, 0, ...random.integers(20, -32767, 32767)]) {
    for (const b of twiddles) {
      const { product, montgomery, barrett, kRed } = traceReductions({ q, a, b });
      expect(product).toBe(a * b + 0);
      expect([montgomery.multiple, barrett.quotient].every(Number.isInteger)).toBe(true);
      expect(Math.max(Math.abs(montgomery.result), Math.abs(barrett.result))).toBeLessThan(q + 1);
      expect([kRed.k * 2 ** kRed.m + 1, kRed.high * 2 ** kRed.m + kRed.low]).toEqual([q, product]);
      expect(kRed.result).toBe(kRed.k * kRed.low - kRed.high);
    }
  }
});

describe('a traced exchange', () => {
  const seed = seeded('exchange').bytes(32);
  const wrongBits = ({ alice, bob }) => alice.bits.filter((bit, i) => bit !== bob.bits[i]).length;

  test.each([
    [12289, 16],
    [2047, 3],
    [3, 256],
  ])('follows the protocol, for q = %i and ψ%i', (q, k) => {
    const { a, alice, bob, hints } = traceExchange({ q, k, seed });
    for (const { secret, error, sent, values, bits } of [alice, bob]) {
      expect(sent).toEqual(schoolbook(a, secret, q).map((x, i) => mod(x + error[i], q)));
      expect(bits).toEqual(unpackBits(rec({ q }, values, hints), 1));
      const variance = [...secret, ...error].reduce((sum, x) => sum + x * x, 0) / 2048;
      expect(variance / (k / 2)).toBeCloseTo(1, 0.6);
    }
    expect(alice.values).toEqual(schoolbook(bob.sent, alice.secret, q));
    const lastError = schoolbook(alice.sent, bob.secret, q).map((x, i) => bob.values[i] - x);
    expect(lastError.every((e) => mod(e + k, q) <= 2 * k) && lastError.some(Boolean)).toBe(true);
    const [even, odd] = [0, 255].map((byte) =>
      helpRec({ q, ditherSign: 1 }, bob.values, Array(32).fill(byte)),
    );
    expect(hints.every((hint, i) => hint === even[i] || hint === odd[i])).toBe(true);
  });

  test('agrees with the shipped noise, and fails with the printed one', () => {
    expect(wrongBits(traceExchange({ q: 2047, k: 3, seed }))).toBe(0);
    expect(wrongBits(traceExchange({ q: 12289, k: 16 }))).toBe(0);
    const counts = range(50).map((i) =>
      wrongBits(traceExchange({ q: 2047, k: 16, seed: seeded(i).bytes(32) })),
    );
    const mean = counts.reduce((sum, count) => sum + count) / counts.length;
    expect(Math.abs(mean - 10.7)).toBeLessThan(2);
  });

  test('repeats for a seed, and otherwise does not', () => {
    const options = { q: 2047, k: 3 };
    expect(traceExchange({ ...options, seed })).toEqual(traceExchange({ ...options, seed }));
    expect(traceExchange(options).a).not.toEqual(traceExchange(options).a);
  });
});

test('bad options are refused, and the lab stays usable', () => {
  const toy = { n: 8, q: 17, input: range(8) };
  const expected = traceTransform(toy);
  for (const [change, code, message] of [
    [{ n: 2048 }, 'INVALID_PARAMETER', /n must be from 2 to 1024, got 2048/],
    [{ n: 6 }, 'INVALID_PARAMETER', /power of two/],
    [{ q: 65537 }, 'INVALID_PARAMETER', /q must be odd, from 3 to 16383/],
    [{ q: '17' }, 'INVALID_TYPE', /q must be a number/],
    [{ q: 15 }, 'UNSUPPORTED', /not prime/],
    [{ algorithm: 'karatsuba' }, 'INVALID_PARAMETER', /algorithm must be one of/],
    [{ algorithm: 'k-red', q: 13441 }, 'UNSUPPORTED', /k at most 15, got k = 105/],
    [{ polynomial: 'trinomial' }, 'UNSUPPORTED', /1 modulo 6/],
    [{ polynomial: 'trinomial', algorithm: 'compact' }, 'UNSUPPORTED', /only modulo X\^n \+ 1/],
    [{ direction: 'back' }, 'INVALID_PARAMETER', /direction/],
    [{ input: [1] }, 'INVALID_LENGTH', /input must have 8 coefficients/],
    [{ algorithm: 'nussbaumer', direction: 'inverse' }, 'INVALID_LENGTH', /16 coefficients/],
    [{ input: undefined }, 'INVALID_TYPE', /input/],
  ]) {
    expectError(() => traceTransform({ ...toy, ...change }), code, message);
  }
  for (const trace of [traceTransform, traceExchange, traceReductions])
    expectError(() => trace(null), 'INVALID_TYPE', /options must be a plain object/);
  expectError(() => traceExchange({ q: 12291, k: 1 }), 'INVALID_PARAMETER', /12289/);
  expectError(() => traceExchange({ q: 17, k: 257 }), 'INVALID_PARAMETER', /1 to 256/);
  expectError(() => traceExchange({ q: 17, k: 1, seed: 'x' }), 'INVALID_TYPE', /seed/);
  expectError(() => traceReductions({ q: 17, a: 1, b: 17 }), 'INVALID_PARAMETER', /b must/);
  expectError(() => traceReductions({ q: 17, a: 0.5, b: 1 }), 'INVALID_PARAMETER', /a must/);
  expect(traceTransform(toy)).toEqual(expected);
});
