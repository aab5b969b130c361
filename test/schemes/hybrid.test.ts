import * as noble from '@noble/post-quantum/hybrid.js';
import { NttkitError } from 'nttkit';
import { withBackend } from 'nttkit/backends';
import * as hybrids from 'nttkit/hybrid';
import { describe, expect, test } from 'vitest';
import { BAD_POINTS, P256, P384, bigEndian } from '../support/curve.ts';
import { accumulate, flipBit, fromHex, hex, range, seeded } from '../support/data.ts';
import { hasVectors, vectors } from '../support/environment.ts';
import { expectError } from '../support/errors.ts';
import { backends } from '../support/probe.ts';

const HYBRIDS = [
  {
    name: 'ml_kem768_x25519',
    files: { 'x-wing': 3, 'mlkem768-x25519': 10 },
    digest: '1c9a84407f2dbe1d502c461406f60ea7b7b44201af342d0acf2b99aa290b403c',
  },
  {
    name: 'ml_kem768_p256',
    files: { 'mlkem768-p256': 10 },
    digest: '77a04eb697c0a5d50ca416e67704cd31babaf5a73d131b2994fb87d471ebd9d9',
  },
  {
    name: 'ml_kem1024_p384',
    files: { 'mlkem1024-p384': 10 },
    digest: '9226670bcb5f7fb17eba574287148af70e64ee04e39b0d4c2fa1d60af68bb8d6',
  },
];

const withPoint = (bytes, point) => Buffer.concat([bytes.subarray(0, -point.length), point]);

/** Each of 100 rounds adds pk, ct, the secret, and the secret of ct with 1,088 other bytes in front. */
const digestOf = ({ keygen, encapsulate, decapsulate, lengths }) =>
  accumulate(100, [32, lengths.msgRand, 1088], (seed, coins, other) => {
    const { publicKey, secretKey } = keygen(seed);
    const { cipherText, sharedSecret } = encapsulate(publicKey, coins);
    const wrong = Buffer.concat([other, cipherText.subarray(other.length)]);
    return [publicKey, cipherText, sharedSecret, decapsulate(wrong, secretKey)];
  });

describe.each(HYBRIDS)('$name', ({ name, files, digest }) => {
  const { points, problem } = BAD_POINTS[name.split('_').at(-1)];

  test("the accumulated digest is noble's", () => expect(digestOf(noble[name])).toBe(digest));

  describe.each(backends)('on %s', async (backend) => {
    const scheme = await withBackend(hybrids[name], backend);
    const { publicKey, secretKey } = scheme.keygen(seeded(name).bytes(32));
    const coins = seeded('coins').bytes(scheme.lengths.msgRand);
    const { cipherText, sharedSecret } = scheme.encapsulate(publicKey, coins);

    test('the accumulated digest', () => expect(digestOf(scheme)).toBe(digest));

    test.skipIf(!hasVectors).each(Object.entries(files))('the vectors of %s', (file, count) => {
      expect.assertions(count);
      for (const each of vectors(`hybrid/${file}.json`)) {
        const keys = scheme.keygen(fromHex(each.seed));
        const sent = scheme.encapsulate(keys.publicKey, fromHex(each.eseed ?? each.randomness));
        const received = scheme.decapsulate(sent.cipherText, keys.secretKey);
        expect([keys.publicKey, keys.secretKey, ...Object.values(sent), received].map(hex)).toEqual(
          [each.pk, each.sk, each.ct, each.ss, each.ss],
        );
      }
    });

    test('a bad point is an error, in a key or a ciphertext', () => {
      const prepared = [scheme.prepare(publicKey), scheme.prepareSecret(secretKey)];
      for (const point of points) {
        for (const use of [scheme.encapsulate, scheme.prepare])
          expectError(
            () => use(withPoint(publicKey, point)),
            'INVALID_KEY',
            `publicKey ${problem}`,
          );
        for (const { decapsulate } of [
          scheme,
          prepared[0],
          { decapsulate: (sent) => prepared[1].decapsulate(sent) },
        ]) {
          expectError(
            () => decapsulate(withPoint(cipherText, point), secretKey),
            'INVALID_MESSAGE',
            `cipherText ${problem}`,
          );
        }
      }
      expect(prepared[0].decapsulate(cipherText, secretKey)).toEqual(sharedSecret);
      expect(prepared[1].decapsulate(cipherText)).toEqual(sharedSecret);
    });

    test('a bad point in a batch does not spoil the inversion that the others share', () => {
      const mixed = (good) => points.flatMap((point) => [good, withPoint(good, point), good]);
      const codeOr = (convert) => (x) => (x instanceof NttkitError ? x.code : convert(x));
      expect(scheme.decapsulateMany(mixed(cipherText), secretKey).map(codeOr(hex))).toEqual(
        points.flatMap(() => [hex(sharedSecret), 'INVALID_MESSAGE', hex(sharedSecret)]),
      );
      const opens = (sent) =>
        hex(scheme.decapsulate(sent.cipherText, secretKey)) === hex(sent.sharedSecret);
      expect(scheme.encapsulateMany(mixed(publicKey)).map(codeOr(opens))).toEqual(
        points.flatMap(() => [true, 'INVALID_KEY', true]),
      );
    });

    test("ML-KEM's modulus check runs", () => {
      for (const use of [scheme.encapsulate, scheme.prepare]) {
        expectError(() => use(publicKey.slice().fill(255, 0, 2)), 'INVALID_KEY', /3329/);
      }
    });

    test('a prepared key that differs only in its point refuses the secret key', () => {
      // On a NIST curve this is the opposite point, which differs only in y.
      const curve = { ml_kem768_p256: P256, ml_kem1024_p384: P384 }[name];
      const own = curve?.Point.fromBytes(publicKey.subarray(-1 - 2 * curve.bytes));
      const other = scheme.prepare(
        own ? withPoint(publicKey, own.negate().toBytes(false)) : flipBit(publicKey, 8 * 1200),
      );
      expectError(() => other.decapsulate(cipherText, secretKey), 'INVALID_KEY', /does not belong/);
    });
  });
});

// No published case refuses a candidate. In these the scalar is n - 1, so the point is -G.
describe.each([
  {
    name: 'ml_kem768_p256',
    curve: P256,
    candidates: [0n, P256.n, 2n ** 256n - 1n, P256.n - 1n],
    secret: 'd1107eb5c6721b6a57d9f6585256a7d13957cc80160c3922ad5d28263ee58fa2',
  },
  {
    name: 'ml_kem1024_p384',
    curve: P384,
    candidates: [P384.n - 1n],
    secret: '925432be8c5b7d46ca04d3742faf396800eda95bd47b7ed2458cdb3857d54509',
  },
])('the candidates of $name', ({ name, curve, candidates, secret }) => {
  const coinsOf = (scalars) =>
    Buffer.concat([new Uint8Array(32), ...scalars.map((k) => bigEndian(k, curve.bytes))]);

  describe.each(backends)('on %s', async (backend) => {
    const scheme = await withBackend(hybrids[name], backend);
    const { publicKey, secretKey } = scheme.keygen(new Uint8Array(32));
    const ways = [
      (coins) => scheme.encapsulate(publicKey, coins),
      scheme.prepare(publicKey).encapsulate,
    ];

    test('the first one in range is taken', () => {
      const minusG = curve.Point.BASE.negate().toHex(false);
      for (const refused of range(candidates.length)) {
        const scalars = candidates.map((k, i) =>
          i < refused ? k : i > refused ? 1n : curve.n - 1n,
        );
        for (const encapsulate of ways) {
          const { cipherText, sharedSecret } = encapsulate(coinsOf(scalars));
          expect(hex(cipherText).slice(-minusG.length)).toBe(minusG);
          expect([sharedSecret, scheme.decapsulate(cipherText, secretKey)].map(hex)).toEqual([
            secret,
            secret,
          ]);
        }
      }
    });

    test('none in range is an error', () => {
      for (const k of [0n, curve.n, 256n ** BigInt(curve.bytes) - 1n]) {
        for (const encapsulate of ways) {
          expectError(
            () => encapsulate(coinsOf(candidates.map(() => k))),
            'INVALID_PARAMETER',
            `coins must give a ${curve.name} private key`,
          );
        }
      }
    });
  });
});
