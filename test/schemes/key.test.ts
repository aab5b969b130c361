// A key knows its algorithm, and ordinary slips neither leak nor misuse it.
import { readFileSync } from 'node:fs';
import { inspect } from 'node:util';
import { exportKey, importKey, loadScheme, thumbprint } from 'nttkit/keys';
import { ml_dsa44, ml_dsa65, ml_dsa87 } from 'nttkit/ml-dsa';
import { subtle } from 'nttkit/webcrypto';
import { describe, expect, test } from 'vitest';
import { ALGORITHMS, SCHEMES, privateAs, publicAs, publicOnly } from '../keys/samples.ts';
import { sampleKey } from '../keys/samples.ts';
import { fromHex, hash, seeded, shake } from '../support/data.ts';
import { expectError, expectRejection } from '../support/errors.ts';

const message = seeded('message').bytes(40);
const input = (name) => JSON.parse(readFileSync(new URL(`inputs/${name}.json`, import.meta.url)));

describe.each(ALGORITHMS)('%s', (algorithm) => {
  const scheme = SCHEMES[algorithm];
  const zeros = new Uint8Array(scheme.lengths.seed);
  const works = (secret, shown) => {
    if (scheme.sign) return scheme.verify(scheme.sign(message, secret), message, shown);
    const { cipherText, sharedSecret } = scheme.encapsulate(shown);
    return Buffer.from(sharedSecret).equals(scheme.decapsulate(cipherText, secret));
  };

  test('has keys that serve wherever their bytes do', async () => {
    const key = scheme.keygen();
    const imported = await importKey(await privateAs('jwk', key));
    expect(imported).toStrictEqual(key);
    expect(works(imported, await importKey(await publicAs('jwk', key)))).toBe(true);
    expect(works({ algorithm, seed: key.seed }, key)).toBe(true);
    expect([scheme.algorithm, await loadScheme(key.algorithm)]).toEqual([algorithm, scheme]);
    expectError(() => works(publicOnly(key), key), 'INVALID_KEY', /with no secretKey/);
  });

  test("refuses every other algorithm's key", () => {
    for (const other of ALGORITHMS.filter((name) => name !== algorithm)) {
      const { seed, publicKey } = sampleKey(other);
      for (const use of [scheme.prepareSecret, scheme.prepare, scheme.getPublicKey])
        expectError(() => use({ algorithm: other, seed, publicKey }), 'INVALID_KEY', other);
    }
  });

  test('leaves nothing secret beside secretKey', async () => {
    const made = [scheme.keygen(), ...(scheme.keygenMany?.(2) ?? [])];
    for (const key of [...made, await importKey(await privateAs('jwk', made[0]))]) {
      const { secretKey: _, ...rest } = key;
      expect(rest).toStrictEqual(publicOnly(key));
      expect(inspect(key)).not.toContain('seed');
      expect(scheme.keygen(key.seed).publicKey).toEqual(key.publicKey);
    }
  });

  test('exports a copy of a key, unless its seed has changed since', async () => {
    const key = scheme.keygen();
    const jwk = await privateAs('jwk', key);
    expect(await privateAs('jwk', { algorithm, ...key })).toEqual(jwk);
    key.seed.fill(0);
    expect(await publicAs('jwk', { ...key })).toEqual({ ...jwk, priv: undefined });
    await expectRejection(privateAs('jwk', key), 'INVALID_KEY', /inconsistent/);
  });

  test('makes nothing of a wiped seed', async () => {
    const wiped = { algorithm, seed: zeros };
    for (const secret of [zeros, wiped, { ...sampleKey(algorithm), secretKey: zeros }]) {
      const uses = [scheme.getPublicKey];
      if (scheme.sign)
        uses.push(scheme.prepareSecret, scheme.createSigner, (key) => scheme.sign(message, key));
      for (const use of uses) expectError(() => use(secret), 'INVALID_KEY', /all zeros/);
    }
    for (const use of [(key) => privateAs('jwk', key), (key) => publicAs('jwk', key), thumbprint])
      await expectRejection(use(wiped), 'INVALID_KEY', /all zeros/);
    const usages = [scheme.sign ? 'sign' : 'decapsulateBits'];
    // A runtime that has the algorithm makes its own decision.
    if (SubtleCrypto.supports) return;
    await expect(subtle.importKey('raw-seed', zeros, algorithm, true, usages)).rejects.toThrow(
      /all zeros/,
    );
  });

  test('still has the key of zeros that published examples use', async () => {
    const key = scheme.keygen(zeros);
    const imported = await importKey(await exportKey(key, { part: 'private', format: 'jwk' }));
    expect(works(imported, key)).toBe(true);
  });
});

test('loadScheme names the algorithms', () =>
  expectRejection(loadScheme('ml_dsa65'), 'INVALID_PARAMETER', /one of ML-KEM-512, /));

test("the order of noble 0.4 is refused, and a key's length alone is not", () => {
  const { secretKey, digest } = input('swapped-sign-arguments');
  const swapped = [secretKey, digest].map(fromHex);
  expectError(() => ml_dsa65.sign(...swapped), 'INVALID_PARAMETER', /swapped/);
  const key = sampleKey('ML-DSA-65');
  for (const given of [
    [seeded('long').bytes(4032), key.seed],
    [swapped[0], key],
  ])
    expect(ml_dsa65.verify(ml_dsa65.sign(...given), given[0], key)).toBe(true);
});

test("noble 0.2.0's signatures verify only as external μ", () => {
  const stored = input('unframed-signature');
  const [signature, signed, key] = [stored.signature, stored.message, stored.publicKey].map(
    fromHex,
  );
  const mu = shake(256, Buffer.concat([shake(256, key, 64), signed]), 64);
  expect(ml_dsa65.verify(signature, signed, key)).toBe(false);
  expect(ml_dsa65.verify(signature, mu, key, { externalMu: true })).toBe(true);
});

test.each([
  [ml_dsa44, 'SHA-224', 'SHA-256'],
  [ml_dsa65, 'SHA-256', 'SHA-384'],
  [ml_dsa87, 'SHA-384', 'SHA-512'],
])('a digest below the strength of a set is not signed %#', (scheme, weak, enough) => {
  const key = scheme.keygen();
  const sign = (prehash) => scheme.sign(hash(prehash, message), key, { prehash });
  expectError(() => sign(weak), 'INVALID_PARAMETER', /at least/);
  expect(scheme.verify(sign(enough), hash(enough, message), key, { prehash: enough })).toBe(true);
});

test('createMu gives the μ of the message and its context', () => {
  const [key, context] = [sampleKey('ML-DSA-44'), Buffer.from('context')];
  const hashing = ml_dsa44.createMu(key.publicKey, { context });
  const mu = hashing.update(message.subarray(0, 9)).update(message.subarray(9)).finish();
  const signature = ml_dsa44.sign(mu, key, { externalMu: true });
  expect(ml_dsa44.verify(signature, message, key, { context })).toBe(true);
  expectError(() => hashing.finish(), 'ALREADY_USED');
});
