// What every KEM does alike.
import * as hybrid from 'nttkit/hybrid';
import * as mlKem from 'nttkit/ml-kem';
import * as nttru from 'nttkit/nttru';
import { describe, expect, test } from 'vitest';
import { hex } from '../support/data.ts';
import { expectError } from '../support/errors.ts';

describe.each(Object.entries({ ...mlKem, ...hybrid, ...nttru }))('%s', (name, scheme) => {
  const { keygen, encapsulate, decapsulate, getPublicKey, lengths } = scheme;
  const { publicKey, secretKey } = keygen();
  const { cipherText, sharedSecret } = encapsulate(publicKey);

  test('agrees on a secret, with the stated name and lengths', () => {
    expect(scheme.name).toBe(name);
    expect(decapsulate(cipherText, secretKey)).toEqual(sharedSecret);
    expect(getPublicKey(secretKey)).toEqual(publicKey);
    expect(sharedSecret).toHaveLength(32);
    expect(lengths).toMatchObject({
      publicKey: publicKey.length,
      secretKey: secretKey.length,
      cipherText: cipherText.length,
    });
  });

  test('draws fresh randomness, unless it is given some', () => {
    expect(hex(keygen().publicKey)).not.toBe(hex(publicKey));
    expect(hex(encapsulate(publicKey).sharedSecret)).not.toBe(hex(sharedSecret));
    const [seed, coins] = [lengths.seed, lengths.msgRand].map((length) =>
      new Uint8Array(length).fill(9),
    );
    expect(keygen(seed)).toEqual(keygen(seed));
    expect(encapsulate(publicKey, coins)).toEqual(encapsulate(publicKey, coins));
    expect([...seed, ...coins].every((byte) => byte === 9)).toBe(true);
  });

  test.each([
    ['seed', keygen],
    ['publicKey', encapsulate],
    ['coins', (bad) => encapsulate(publicKey, bad)],
    ['cipherText', (bad) => decapsulate(bad, secretKey)],
    ['secretKey', (bad) => decapsulate(cipherText, bad)],
    ['secretKey', getPublicKey],
  ])('names %s when it is bad', (argument, call) => {
    expectError(() => call(null), 'INVALID_TYPE', new RegExp(`^${argument} must`));
    expectError(
      () => call(new Uint8Array(33)),
      'INVALID_LENGTH',
      new RegExp(`^${argument} must.*got 33`),
    );
  });
});
