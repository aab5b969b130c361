import { withBackend } from 'nttkit/backends';
import * as schemes from 'nttkit/ring-lwe';
import { describe, expect, test } from 'vitest';
import { accumulate, hex, packBits, range } from '../support/data.ts';
import { expectError } from '../support/errors.ts';
import { backends } from '../support/probe.ts';
import { PARAMETERS, ringLweModel } from '../support/ring-lwe-model.ts';

describe.each([
  ['ring_lwe_p1', '4611df074a0c429d5d6a3618b39de585160b614738b94b22c624bae93f33b28a'],
  ['ring_lwe_p2', 'fdb66fd96248262eb0b18f06f043a12bd7fa884717dc0c975d95938bd470b0d1'],
])('%s', (name, digest) => {
  const { n, q, bits } = PARAMETERS[name];
  const accumulated = (round) => accumulate(100, [32, n / 8, 32], round);

  test('the slow model gives the accumulated digest', { tags: 'slow' }, () => {
    expect(accumulated(ringLweModel(PARAMETERS[name]))).toBe(digest);
  });

  describe.each(backends)('on %s', async (backend) => {
    const scheme = await withBackend(schemes[name], backend);
    const { publicKey, secretKey } = scheme.keygen();
    const message = new Uint8Array(n / 8);
    const cipherText = scheme.encrypt(publicKey, message);

    test('decrypts, and reproduces the accumulated digest', () => {
      const result = accumulated((seed, plain, coins) => {
        const keys = scheme.keygen(seed);
        const encrypted = scheme.encrypt(keys.publicKey, plain, coins);
        expect(hex(scheme.decrypt(encrypted, keys.secretKey))).toBe(hex(plain));
        return [keys.publicKey, keys.secretKey, encrypted];
      });
      expect(result).toBe(digest);
    });

    test('is for study, has the stated lengths, and draws fresh randomness', () => {
      expect(scheme.status).toBe('study');
      const sizes = { publicKey, secretKey, cipherText, message };
      for (const [key, { length }] of Object.entries(sizes))
        expect(scheme.lengths[key]).toBe(length);
      expect(scheme.encrypt(publicKey, message)).not.toEqual(cipherText);
      expect(scheme.keygen().secretKey).not.toEqual(secretKey);
    });

    test('decodes 1 exactly where a value is further than q/4 from zero', () => {
      // With c1 = 0, a constant c2 decrypts to that constant.
      for (const x of [0, 1, 2, 3].flatMap((k) => range(3).map((i) => (k * (q - 1)) / 4 + i))) {
        const constant = packBits([...Array(n).fill(0), ...Array(n).fill(x)], bits);
        expect(scheme.decrypt(constant, secretKey)).toEqual(
          message.with(0, Math.min(x, q - x) > q / 4 ? 1 : 0),
        );
      }
    });

    test('refuses other lengths and coefficients out of range', () => {
      const spoil = (bytes, at) => bytes.slice().fill(255, at, at + 2);
      expectError(
        () => scheme.encrypt(publicKey, message.subarray(1)),
        'INVALID_LENGTH',
        /^message/,
      );
      expectError(() => scheme.encrypt(publicKey, 'hello'), 'INVALID_TYPE', /^message/);
      expectError(() => scheme.encrypt(spoil(publicKey, 0), message), 'INVALID_KEY', /^publicKey/);
      expectError(
        () => scheme.decrypt(cipherText, spoil(secretKey, 0)),
        'INVALID_KEY',
        /^secretKey/,
      );
      for (const at of [0, cipherText.length - 2]) {
        expectError(
          () => scheme.decrypt(spoil(cipherText, at), secretKey),
          'INVALID_MESSAGE',
          /^cipherText/,
        );
      }
    });
  });
});
