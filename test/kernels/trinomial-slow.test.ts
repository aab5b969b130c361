import { describe, expect, test } from 'vitest';
import * as layouts from '../generated/nttru_probe.ts';
import { extremes, hash, hex, mod, range, scaled, seeded } from '../support/data.ts';
import { BETA, BETA_INVERSE, Q, blockProduct, ntt, stream } from '../support/nttru-model.ts';
import { backends, int16s, loadProbe } from '../support/probe.ts';

/** The product modulo X^768 - X^384 + 1. */
function schoolbook(a, b) {
  const sums = new Float64Array(1536);
  for (let i = 0; i < 768; i++) for (let j = 0; j < 768; j++) sums[i + j] += a[i] * b[j];
  for (let i = 1535; i >= 768; i--) {
    sums[i - 384] += sums[i];
    sums[i - 768] -= sums[i];
  }
  return scaled(Array.from(sums.subarray(0, 768)), 1, Q);
}

describe.each(backends)("NTTRU's kernels on %s", (backend) => {
  const probe = loadProbe('nttru', layouts, backend);
  const call = (name, ...inputs) => probe[name](...inputs.map((a) => Int16Array.from(a)));
  const residues = (bytes) => scaled(int16s(bytes), 1, Q);
  const forward = (a) => residues(probe.forward(Int8Array.from(a))[0]);
  const random = seeded('trinomial');

  test('the transforms match direct evaluation, up to their input bounds', () => {
    for (const a of extremes('forward', 768, 4)) expect(forward(a)).toEqual(ntt(a));
    for (const a of extremes('ternary', 768, 1)) {
      expect(residues(probe.forward_ternary(Int8Array.from(a))[0])).toEqual(ntt(a));
    }
    for (const a of extremes('inverse', 768, Q - 1)) {
      expect(ntt(int16s(call('inverse', a)[0]))).toEqual(scaled(a, BETA, Q));
    }
  });

  test('a product matches schoolbook multiplication', () => {
    const inputs = extremes('product', 768, 4);
    for (const [i, a] of inputs.entries()) {
      const b = inputs[(i * 5) % inputs.length];
      const [product] = call('multiply', forward(a), forward(b), a);
      expect(residues(call('inverse', int16s(product))[0])).toEqual(schoolbook(a, b));
    }
  });

  test('base-case products are right at the ends of their ranges', () => {
    const wide = extremes('wide', 768, 32767);
    for (const [i, a] of extremes('narrow', 768, 8191).entries()) {
      const [b, c] = [wide[i], wide[(i * 3) % wide.length]];
      const expected = scaled(blockProduct(a, b), BETA_INVERSE, Q);
      expect(call('multiply', a, b, c).map(residues)).toEqual([
        expected,
        expected.map((x, j) => mod(x + c[j], Q)),
      ]);
    }
  });

  test('an inverse times its element is one', () => {
    const oneNonZero = range(3).map((c) =>
      range(768).map((i) => (i % 3 === c ? i : 0) + (i === c ? 1 : 0)),
    );
    for (const a of [...extremes('invert', 768, Q - 1).slice(0, -1), ...oneNonZero]) {
      const [inverse, invertible] = call('invert', a);
      expect(invertible[0]).toBe(1);
      expect(blockProduct(a, int16s(inverse))).toEqual(
        range(768).map((i) => (i % 3 ? 0 : BETA ** 2 % Q)),
      );
    }
  });

  test('a zero in any one of the 256 blocks is noticed', () => {
    const a = random.integers(768, 1, Q - 1);
    const verdicts = range(256).map((b) => call('invert', a.toSpliced(3 * b, 3, 0, 0, 0))[1][0]);
    expect(verdicts).toEqual(Array(256).fill(0));
  });

  test('the centred residue modulo 3 is right for every input', () => {
    for (let start = 1 - 2 * Q; start < 2 * Q; start += 768) {
      const a = range(768).map((i) => Math.min(start + i, 2 * Q - 1));
      const expected = a.map((x) => mod(mod(x + 3840, Q) - 3840 + 1, 3) - 1);
      expect([...new Int8Array(call('mod3', a)[0].buffer)]).toEqual(expected);
    }
  });

  test('SHA-512 matches node:crypto at every length', () => {
    for (const length of range(300)) {
      const message = random.bytes(length);
      expect(hex(probe.sha512(message, length)[0])).toBe(hex(hash('sha512', message)));
    }
  });

  test('AES-256-CTR matches node:crypto', () => {
    for (const blocks of [8, 24, 48, 256]) {
      const key = random.bytes(32);
      expect(hex(probe.aes(key, blocks)[0])).toBe(hex(stream(key, 16 * blocks)).padEnd(8192, '0'));
    }
  });
});
