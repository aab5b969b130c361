import { createHash } from 'node:crypto';
import { ml_dsa44 as noble } from '@noble/post-quantum/ml-dsa.js';
import { describe, expect, test } from 'vitest';
import { KEY_MALFORMED } from '../../packages/js/src/generated/status.ts';
import * as layouts from '../generated/ml_dsa_probe.ts';
import { extremes, mod, range, scaled, schoolbook, seeded, shake } from '../support/data.ts';
import * as model from '../support/ml-dsa-model.ts';
import { backends, int16s, int32s, loadProbe } from '../support/probe.ts';

const { Q, SETS, decompose } = model;
const probes = backends.map((backend) => [backend, loadProbe('ml_dsa', layouts, backend)]);
const random = seeded('ml-dsa kernels');
const residues = (bytes) => int32s(bytes).map((x) => mod(x, Q));

/** Writes signed decimal numbers, a line each, into SHAKE128. Strings would take a minute. */
function decimalDigest() {
  const hash = createHash('shake128', { outputLength: 32 });
  const text = new Uint8Array(2 ** 16);
  let at = 0;
  function write(x) {
    if (x < 0) text[at++] = 0x2d;
    let rest = Math.abs(x);
    let end = at + 1;
    for (let limit = 10; limit <= rest; limit *= 10) end++;
    for (let i = end - 1; i >= at; i--, rest = (rest / 10) | 0) text[i] = 0x30 + (rest % 10);
    text[end] = 0x0a;
    at = end + 1;
    if (at < text.length - 16) return;
    hash.update(text.subarray(0, at));
    at = 0;
  }
  return { write, end: () => hash.update(text.subarray(0, at)).digest('hex') };
}

test("every backend rounds every field element as in CCTV's digest", { tags: 'slow' }, () => {
  const a = new Int32Array(32 * 256);
  const { write, end } = decimalDigest();
  for (let first = 0; first < Q; first += a.length) {
    const [outputs, ...others] = probes.map(([, probe], index) => {
      // Each backend gets other members of the residue classes, out to ±2^30.
      const multiple = Q * (((first / a.length + 101 * index) % 256) - 128);
      for (let i = 0; i < a.length; i++) a[i] = ((first + i) % Q) + multiple;
      return [probe.round_44(a), probe.round_65(a)];
    });
    for (const [i, other] of others.entries()) {
      const same = Buffer.concat(other.flat()).equals(Buffer.concat(outputs.flat()));
      expect(same, `${backends[i + 1]} and ${backends[0]}, from ${first} on`).toBe(true);
    }
    const sets = outputs.map((list) => {
      const [t1, t0, w1, , hinted] = list.map(({ buffer }) => new Int16Array(buffer));
      return { t1, t0, w1, hinted, w0: new Int32Array(list[3].buffer) };
    });
    for (let i = 0; i < Math.min(a.length, Q - first); i++) {
      const centred = model.centred(first + i, Q);
      write(centred);
      write(Math.abs(centred));
      write(sets[0].t1[i]);
      write(mod(sets[0].t0[i], Q));
      for (const set of sets) {
        write(set.w1[i]);
        write(set.hinted[i]);
        write(set.w0[i]);
        write(Math.abs(set.w0[i]));
      }
    }
  }
  expect(end()).toBe('f930663417278156ab05d940294a77210a809c924d8ab63ec72f4526247602c7');
});

describe.each(probes)('on %s', (_, probe) => {
  const R = mod(2 ** 32, Q);

  test('the transforms hold at the extremes of their range', () => {
    for (const a of extremes('transform', 256, Q - 1)) {
      const [forward, back] = probe.mldsa_transforms(Int32Array.from(a));
      expect(residues(forward)).toEqual(model.ntt(a));
      expect(residues(back)).toEqual(scaled(model.inverseNtt(a), R, Q));
    }
  });

  test('a row is reduced before the inverse transform, whatever the signature', () => {
    const a = Array(7).fill(Array(256).fill(Q - 1));
    for (const values of extremes('row', 256, 11 * Q - 1)) {
      const b = Array(7).fill(values);
      const [result] = probe.mldsa_row(Int32Array.from(a.flat()), Int32Array.from(b.flat()));
      expect(residues(result)).toEqual(model.inverseNtt(model.innerProduct(a, b)));
    }
  });

  test('the norm sees every coefficient', () => {
    const reaches = (at, x) =>
      probe.mldsa_norm_reaches(new Int32Array(256).with(at, x), 1000)[0][0];
    for (const at of range(256))
      expect([999, -999, 1000, -1000].map((x) => reaches(at, x))).toEqual([0, 0, 1, 1]);
  });

  test('a block of Â skips a candidate of q or more, wherever it is', () => {
    for (const at of range(56)) {
      for (const candidate of [Q - 1, Q, 2 ** 23 + Q - 1, 2 ** 24 - 1]) {
        const block = Buffer.from(random.bytes(208));
        block.writeUIntLE(candidate, 3 * at, 3);
        for (const wanted of [256, 56, 33, 16, 3]) {
          const kept = model.uniformValues(block.subarray(0, 168)).slice(0, wanted);
          const [values, count] = probe.mldsa_uniform_block(block, wanted).map(int32s);
          expect(values.slice(0, count[0])).toEqual(kept);
          expect(new Set(values.slice(wanted))).toEqual(new Set(wanted < 256 ? [-1] : []));
        }
      }
    }
  });

  test('an entry of Â can go on past five blocks', () => {
    const seed = random.bytes(34);
    const expected = model.uniformValues(shake(128, seed, 1800)).slice(0, 512);
    expect(int32s(probe.mldsa_long_entry(seed)[0])).toEqual(expected);
  });

  describe.each([44, 65, 87])('for ML-DSA-%i', (set) => {
    const { eta, tau, m, commitment } = SETS[set];

    test('a block of a secret keeps the right half bytes', () => {
      const blocks = [0x00, 0xff, 0xf0, 0x8e, 0x9f].map((byte) => new Uint8Array(208).fill(byte));
      for (const block of [...blocks, ...range(20).map(() => random.bytes(208))]) {
        const kept = [...block.subarray(0, 136)]
          .flatMap((byte) => [byte & 15, byte >> 4])
          .filter((b) => b < (eta === 2 ? 15 : 9))
          .map((b) => eta - (eta === 2 ? b % 5 : b));
        for (const wanted of [256, 100, 1]) {
          const [values, count] = probe[`bounded_block_${set}`](block, wanted);
          const expected = kept.slice(0, wanted);
          expect(int32s(count)).toEqual([expected.length]);
          expect(int16s(values)).toEqual([...expected, ...Array(512 - expected.length).fill(-1)]);
        }
      }
    });

    test.each([4, 1023, 4096])('a product by the challenge is exact up to ±%i', (largest) => {
      const seed = random.bytes(64);
      const c = model.sampleInBall(seed.subarray(0, commitment), tau);
      // This one makes all τ terms of coefficient 255 agree.
      const worst = c.toReversed().map((x) => x * largest);
      for (const s of [worst, ...extremes('s', 256, largest)]) {
        const [product] = probe[`challenge_product_${set}`](seed, Int16Array.from(s), largest);
        expect(int32s(product)).toEqual(schoolbook(c, s, Q).map((x) => model.centred(x, Q)));
      }
    });

    test('a hint is where the high bits change', () => {
      const gamma2 = (Q - 1) / (2 * m);
      const sums = [-1, 0, 1].flatMap((step) => [step - gamma2, step, step + gamma2]);
      const cases = range(256).map((i) => ({ v: sums[i % 9], w1: [0, 1, 7, m - 1][i % 4] }));
      const r0 = Int32Array.from(cases, ({ v }) => Math.trunc(v / 2));
      const ct0 = r0.map((x, i) => cases[i].v - x);
      const [h] = probe[`make_hint_${set}`](
        r0,
        ct0,
        Int16Array.from(cases, ({ w1 }) => w1),
      );
      const changes = ({ v, w1 }) => decompose(mod(2 * gamma2 * w1 + v, Q), m)[0] !== w1;
      expect(int16s(h)).toEqual(cases.map((each) => Number(changes(each))));
    });
  });
});

test.each(probes)('on %s, signing stops at its limit on attempts', (_, probe) => {
  const needs = range(12).map((i) => {
    const [seed, mu, rnd] = [32, 64, 32].map((length) => seeded(`limit ${i}`).bytes(length));
    const signWithin = (attempts) => probe.mldsa_sign_at_most(seed, mu, rnd, attempts)[0];
    const failureWithin = (attempts) => {
      try {
        return void signWithin(attempts);
      } catch ({ message }) {
        return message;
      }
    };
    const needed = range(821).find((attempts) => !failureWithin(attempts));
    expect(failureWithin(needed - 1)).toBe(`unexpected status ${KEY_MALFORMED}`);
    expect(signWithin(needed)).toEqual(signWithin(821));
    expect(signWithin(needed)).toEqual(
      noble.internal.sign(mu, noble.keygen(seed).secretKey, {
        extraEntropy: rnd,
        externalMu: true,
      }),
    );
    return needed;
  });
  // No attempt is no signature, and one attempt is allowed in full.
  expect(Math.min(...needs)).toBe(1);
  expect(Math.max(...needs)).toBeGreaterThan(4);
});
