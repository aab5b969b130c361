import { describe, expect, test } from 'vitest';
import * as layouts from '../generated/newhope_probe.ts';
import {
  extremes,
  mod,
  power,
  range,
  reverseBits,
  scaled,
  schoolbook,
  seeded,
} from '../support/data.ts';
import { backends, int32s, loadProbe } from '../support/probe.ts';

const Q = 12289;
const INPUT_BOUND = 126977;
const SIZES = [256, 512, 1024];
const psiFor = (n) => power(1945, 1024 / n, Q);
const scalar = loadProbe('newhope', layouts, 'wasm-scalar');

test.each(SIZES)('Algorithm 1 evaluates, and Algorithm 2 undoes it, for n = %i', (n) => {
  const a = seeded('reference').integers(n, 0, Q - 1);
  const [forward] = scalar[`reference_${n}`](Int32Array.from(a), psiFor(n));
  const evaluations = range(n).map((i) => {
    const point = power(psiFor(n), 2 * reverseBits(i, Math.log2(n)) + 1, Q);
    return a.reduceRight((sum, x) => (sum * point + x) % Q, 0);
  });
  expect(int32s(forward)).toEqual(evaluations);
  expect(int32s(scalar[`reference_${n}`](forward, psiFor(n))[1])).toEqual(a);
});

describe.each(backends)('K-RED on %s', (backend) => {
  const probe = loadProbe('newhope', layouts, backend);
  const transform = (name, a) => int32s(probe[name](Int32Array.from(a))[0]);

  test('the reductions follow their definitions, for either sign', () => {
    const s = [-32767, 32767, 0, 1, -1, ...seeded('s').integers(1019, -32767, 32767)];
    const low = (c) => mod(c, 4096);
    const high = (c) => Math.floor(c / 4096);
    const kRed = (c) => 3 * low(c) - high(c) + 0;
    const kRed2x = (c) => 9 * low(c) - 3 * low(high(c)) + high(high(c));
    for (const v of extremes('v', 1024, 2 ** 27 - 1)) {
      const [ofV, once, twice] = probe.k_red(Int32Array.from(v), Int16Array.from(s)).map(int32s);
      const products = v.map((x, i) => x * s[i]);
      expect(ofV).toEqual(v.map(kRed));
      expect(once).toEqual(products.map(kRed));
      expect(twice).toEqual(products.map(kRed2x));
      expect(scaled(twice, 1, Q)).toEqual(scaled(products, 9, Q));
    }
  });

  describe.each(SIZES)('n = %i', (n) => {
    test('Algorithms 3 and 4 are 1 and 2 times k and k^-9, and equal the scalar integers', () => {
      for (const a of extremes('transform', n, INPUT_BOUND)) {
        const expected = scalar[`reference_${n}`](Int32Array.from(scaled(a, 1, Q)), psiFor(n));
        for (const [i, direction, factor] of [
          [0, 'forward', 3],
          [1, 'inverse', power(3, -9, Q)],
        ]) {
          const name = `kred_${n}_${direction}`;
          const result = transform(name, a);
          expect(scaled(result, 1, Q)).toEqual(scaled(int32s(expected[i]), factor, Q));
          expect(result).toEqual(int32s(scalar[name](Int32Array.from(a))[0]));
        }
      }
    });

    test('a product matches schoolbook multiplication', () => {
      const inputs = extremes('product', n, Q - 1);
      for (const [i, a] of inputs.entries()) {
        const b = inputs[(i * 5) % inputs.length];
        const aHat = Int16Array.from(scaled(transform(`kred_${n}_forward`, a), 1, Q));
        const bHat = Int32Array.from(transform(`kred_${n}_forward`, b));
        const product = int32s(probe.kred_pointwise(aHat, bHat)[0]).slice(0, n);
        // k from each forward transform, k² from the pointwise step and k^-9 from the inverse.
        const result = scaled(transform(`kred_${n}_inverse`, product), 3 ** 5, Q);
        expect(result).toEqual(schoolbook(a, b, Q));
      }
    });
  });
});
