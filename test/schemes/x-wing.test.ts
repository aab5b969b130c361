import { withBackend } from 'nttkit/backends';
import { ml_kem768_x25519 } from 'nttkit/hybrid';
import { describe, expect, test } from 'vitest';
import { LOW_ORDER_POINTS } from '../support/curve.ts';
import { flipBit, fromHex, hex, seeded } from '../support/data.ts';
import { hasVectors, vectors } from '../support/environment.ts';
import { expectError } from '../support/errors.ts';
import { backends } from '../support/probe.ts';

const withPoint = (bytes, point) => Buffer.concat([bytes.subarray(0, -32), point]);

describe.each(backends)('X-Wing on %s', async (backend) => {
  const scheme = await withBackend(ml_kem768_x25519, backend);
  const { publicKey, secretKey } = scheme.keygen(seeded('x-wing').bytes(32));
  const { cipherText } = scheme.encapsulate(publicKey, new Uint8Array(64));

  test.skipIf(!hasVectors)("the drafts' vectors", () => {
    expect.assertions(13);
    for (const each of [
      ...vectors('hybrid/x-wing.json'),
      ...vectors('hybrid/mlkem768-x25519.json'),
    ]) {
      const keys = scheme.keygen(fromHex(each.seed));
      const sent = scheme.encapsulate(keys.publicKey, fromHex(each.eseed ?? each.randomness));
      const received = scheme.decapsulate(sent.cipherText, keys.secretKey);
      expect([...Object.values(keys), ...Object.values(sent), received].map(hex)).toEqual([
        each.pk,
        each.sk,
        each.ct,
        each.ss,
        each.ss,
      ]);
    }
  });

  test('a point of low order is an error, in a key or a ciphertext', () => {
    const [prepared, preparedSecret] = [scheme.prepare(publicKey), scheme.prepareSecret(secretKey)];
    for (const point of LOW_ORDER_POINTS) {
      for (const use of [scheme.encapsulate, scheme.prepare]) {
        expectError(() => use(withPoint(publicKey, point)), 'INVALID_KEY', /^publicKey.*low order/);
      }
      for (const { decapsulate } of [scheme, prepared, preparedSecret]) {
        expectError(
          () => decapsulate(withPoint(cipherText, point), secretKey),
          'INVALID_MESSAGE',
          /^cipherText.*low order/,
        );
      }
    }
  });

  test("ML-KEM's modulus check runs", () => {
    for (const use of [scheme.encapsulate, scheme.prepare]) {
      expectError(() => use(publicKey.slice().fill(255, 0, 2)), 'INVALID_KEY', /3329/);
    }
  });

  test('a prepared key that differs only in its point refuses the secret key', () => {
    const other = scheme.prepare(flipBit(publicKey, 8 * 1200));
    expectError(() => other.decapsulate(cipherText, secretKey), 'INVALID_KEY', /does not belong/);
  });
});
