import { describe, expect, test } from 'vitest';
import * as layouts from '../generated/newhope_probe.ts';
import { extremes, mod, power, range, scaled, schoolbook, seeded } from '../support/data.ts';
import { backends, int16s, int32s, loadProbe } from '../support/probe.ts';

const Q = 12289;
const BETA = 2 ** 16;

describe.each(backends)('16-bit arithmetic on %s', (backend) => {
  const probe = loadProbe('newhope', layouts, backend);
  const call = (name, ...inputs) =>
    probe[name](...inputs.map((a) => Int16Array.from(a))).map(int16s);
  const reference = (a) => probe.reference_1024(Int32Array.from(scaled(a, 1, Q)), 7).map(int32s);

  test.each([
    ['forward', Q - 1, 0, 1],
    ['forward_noise', 16, 0, 1],
    ['inverse', Q - 1, 1, BETA],
  ])('the %s plan matches Algorithms 1 and 2 up to its input bound', (plan, bound, i, factor) => {
    for (const a of extremes(plan, 1024, bound)) {
      expect(scaled(call(`ntt16_${plan}`, a)[0], 1, Q)).toEqual(scaled(reference(a)[i], factor, Q));
    }
  });

  test('a product matches schoolbook multiplication', () => {
    const inputs = extremes('product', 1024, Q - 1);
    for (const [i, a] of inputs.entries()) {
      const b = inputs[(i * 5) % inputs.length];
      const aHat = scaled(call('ntt16_forward', a)[0], 1, Q);
      const [, product] = call('poly16', aHat, call('ntt16_forward', b)[0]);
      expect(scaled(call('ntt16_inverse', product)[0], 1, Q)).toEqual(schoolbook(a, b, Q));
    }
  });

  test('coefficient-wise operations are right for every 16-bit value', () => {
    const factors = [Array(1024).fill(Q - 1), Array(1024).fill(1 - Q)];
    factors.push(seeded('factors').integers(1024, 1 - Q, Q - 1));
    const betaInverse = power(BETA, -1, Q);
    for (const block of range(64)) {
      const b = range(1024).map((i) => 1024 * block + i - 32768);
      for (const a of factors) {
        const [canonical, product, plusB] = call('poly16', a, b);
        expect(canonical).toEqual(scaled(b, 1, Q));
        expect(scaled(product, 1, Q)).toEqual(b.map((x, i) => mod(a[i] * x * betaInverse, Q)));
        expect(Math.max(...product.map(Math.abs))).toBeLessThan(Q);
        expect(plusB).toEqual(b.map((x, i) => mod(a[i] * x + x, Q)));
      }
    }
  });
});
