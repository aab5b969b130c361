// The same calls on nttkit and on @noble/post-quantum, prepared keys included.
import * as nobleHybrid from '@noble/post-quantum/hybrid.js';
import * as nobleMlKem from '@noble/post-quantum/ml-kem.js';
import * as nttkit from 'nttkit';
import { withBackend } from 'nttkit/backends';
import { describe, expect, test } from 'vitest';
import { flipBit, range, seeded } from '../support/data.ts';
import { expectError } from '../support/errors.ts';
import { backends } from '../support/probe.ts';

/** A damaged NIST point is an error. */
function orRefusal(call, kind) {
  try {
    return call();
  } catch (error) {
    if (error instanceof kind) return 'refused';
    throw error;
  }
}

describe.each([
  'ml_kem512',
  'ml_kem768',
  'ml_kem1024',
  'ml_kem768_x25519',
  'ml_kem768_p256',
  'ml_kem1024_p384',
])('%s', (name) => {
  const noble = nobleMlKem[name] ?? nobleHybrid[name];
  const random = seeded(name);
  const cases = range(/_p\d+$/.test(name) ? 8 : 30).map(() => {
    const [seed, coins] = [random.bytes(noble.lengths.seed), random.bytes(noble.lengths.msgRand)];
    const keys = noble.keygen(seed);
    const sent = noble.encapsulate(keys.publicKey, coins);
    const { length } = sent.cipherText;
    const flips = [...random.integers(2, 0, 8 * length - 1), 8 * length - 1].map((bit) =>
      flipBit(sent.cipherText, bit),
    );
    const received = [sent.cipherText, random.bytes(length), ...flips].map((cipherText) => ({
      cipherText,
      secret: orRefusal(() => noble.decapsulate(cipherText, keys.secretKey), Error),
    }));
    return { seed, coins, keys, sent, received };
  });

  test("has noble's members, lengths and info", () => {
    expect(Object.keys(nttkit[name])).toEqual(expect.arrayContaining(Object.keys(noble)));
    expect(nttkit[name].lengths).toEqual(noble.lengths);
    expect(nttkit[name].info).toEqual(noble.info ?? { type: 'hybrid' });
  });

  describe.each(backends)('on %s', async (backend) => {
    const scheme = await withBackend(nttkit[name], backend);
    const [{ keys: first, sent: firstSent }, { keys: second }] = cases;

    test('gives the same bytes, for corrupted ciphertexts too', () => {
      for (const { seed, coins, keys, sent, received } of cases) {
        const [prepared, preparedSecret] = [
          scheme.prepare(keys.publicKey),
          scheme.prepareSecret(keys.secretKey),
        ];
        expect(scheme.keygen(seed)).toMatchObject(keys);
        expect(scheme.getPublicKey(keys.secretKey)).toEqual(keys.publicKey);
        expect(scheme.encapsulate(keys.publicKey, coins)).toEqual(sent);
        expect(prepared.encapsulate(coins)).toEqual(sent);
        for (const { cipherText, secret } of received) {
          for (const { decapsulate } of [
            scheme,
            prepared,
            { decapsulate: (bytes) => preparedSecret.decapsulate(bytes) },
          ]) {
            const result = orRefusal(
              () => decapsulate(cipherText, keys.secretKey),
              nttkit.NttkitError,
            );
            expect(result).toEqual(secret);
          }
        }
      }
    });

    test('a prepared key is independent of the bytes that it came from', () => {
      const [publicKey, secretKey] = [first.publicKey.slice(), first.secretKey.slice()];
      const [prepared, preparedSecret] = [
        scheme.prepare(publicKey),
        scheme.prepareSecret(secretKey),
      ];
      for (const bytes of [publicKey, secretKey]) bytes.fill(0);
      expect(prepared.publicKey).toEqual(first.publicKey);
      prepared.publicKey.fill(0);
      const { cipherText, sharedSecret } = prepared.encapsulate();
      expect(preparedSecret.decapsulate(cipherText)).toEqual(sharedSecret);
    });

    test("a prepared key refuses another's secret key, and everything after clean()", () => {
      const [prepared, preparedSecret] = [
        scheme.prepare(first.publicKey),
        scheme.prepareSecret(first.secretKey),
      ];
      expectError(
        () => prepared.decapsulate(firstSent.cipherText, second.secretKey),
        'INVALID_KEY',
        /does not belong/,
      );
      for (const { clean } of [prepared, prepared, preparedSecret]) clean();
      expectError(() => prepared.encapsulate(), 'ALREADY_USED');
      expectError(
        () => prepared.decapsulate(firstSent.cipherText, first.secretKey),
        'ALREADY_USED',
      );
      expectError(() => preparedSecret.decapsulate(firstSent.cipherText), 'ALREADY_USED');
    });
  });
});
