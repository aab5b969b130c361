// The fast sets. vectors-slow.test.ts has the others, and NIST's vectors.
import { availableBackends, withBackend } from 'nttkit/backends';
import { exportKey, importKey, loadScheme } from 'nttkit/keys';
import { slh_dsa_sha2_128f, slh_dsa_sha2_192f, slh_dsa_shake_128f } from 'nttkit/slh-dsa';
import { describe, expect, test } from 'vitest';
import { privateAs, publicAs, publicOnly } from '../keys/samples.ts';
import { flipBit, hash, hex, range, seeded } from '../support/data.ts';
import { expectError, expectRejection } from '../support/errors.ts';
import { runModule } from '../support/node.ts';
import { DIGESTS, SETS, digestOf, isFast } from './sets.ts';

const [message, context] = [seeded('message').bytes(50), Buffer.from('context')];
const keyOf = (scheme) => scheme.keygen(seeded('key').bytes(scheme.lengths.seed));
const backends = await availableBackends();

describe.each(SETS.filter(isFast))('$name', (scheme) => {
  const key = keyOf(scheme);
  const signature = scheme.sign(message, key);

  test('gives the accumulated digest', () => expect(digestOf(scheme)).toBe(DIGESTS[key.algorithm]));

  test.each(backends)('makes the same key, and verifies, on %s', async (backend) => {
    const own = await withBackend(scheme, backend);
    expect(own.keygen(key.seed)).toEqual(key);
    expect(own.verify(signature, message, key.publicKey)).toBe(true);
  });

  test('has key files', async () => {
    for (const format of ['pem', 'der', 'jwk']) {
      const imported = await importKey(await privateAs(format, key));
      expect({ ...imported }).toEqual({ ...key, seed: undefined });
      expect(await privateAs(format, imported)).toEqual(await privateAs(format, key));
      expect(await importKey(await publicAs(format, key))).toEqual(publicOnly(key));
    }
    expect(await loadScheme(key.algorithm)).toBe(scheme);
  });
});

// One set of each family of hash functions.
describe.each([slh_dsa_sha2_128f, slh_dsa_sha2_192f, slh_dsa_shake_128f])('$name', (scheme) => {
  const { sign, verify, lengths } = scheme;
  const key = keyOf(scheme);
  const signature = sign(message, key, { context });

  test.each(backends.filter((name) => name !== 'js'))('signs alike on %s', async (backend) => {
    const options = { extraEntropy: seeded('rnd').bytes(lengths.signRand) };
    const own = await withBackend(scheme, backend);
    expect(hex(own.sign(message, key, options))).toBe(hex(sign(message, key, options)));
  });

  test('hedges, unless it is told not to', () => {
    expect(sign(message, key, { context })).not.toEqual(signature);
    expect(sign(message, key, { extraEntropy: false })).toEqual(
      sign(message, key, { extraEntropy: key.publicKey.subarray(0, lengths.signRand) }),
    );
  });

  test('gives false for a change to anything', () => {
    const bits = range(40).map((i) => Math.floor(((8 * lengths.signature - 1) * i) / 39));
    const wrong = [
      ...bits.map((bit) => [flipBit(signature, bit), message, key, { context }]),
      ...[0, 1, -1].map((end) => [signature.subarray(0, end), message, key, { context }]),
      [Buffer.concat([signature, message]), message, key, { context }],
      [signature, flipBit(message, 0), key, { context }],
      [signature, message, key, {}],
      ...[0, 8 * lengths.publicKey - 1].map((bit) => [
        signature,
        message,
        flipBit(key.publicKey, bit),
        { context },
      ]),
    ];
    expect(wrong.filter((values) => verify(...values))).toEqual([]);
    expect(verify(signature, message, key, { context })).toBe(true);
  });

  test('releases nothing with a key that is damaged, wiped or in the wrong place', async () => {
    const n = lengths.signRand;
    const damaged = [0, 16 * n, 32 * n - 1].map((bit) => flipBit(key.secretKey, bit));
    for (const secretKey of [...damaged, new Uint8Array(4 * n)]) {
      expectError(() => sign(message, secretKey), 'INVALID_KEY', /PK.root/);
      await expectRejection(
        privateAs('pem', { algorithm: key.algorithm, secretKey }),
        'INVALID_KEY',
      );
    }
    expectError(() => sign(key.secretKey, seeded('digest').bytes(4 * n)), 'INVALID_KEY');
    expectError(() => sign(message, key.publicKey), 'INVALID_LENGTH');
    const wiped = { algorithm: key.algorithm, seed: new Uint8Array(3 * n) };
    await expectRejection(publicAs('pem', wiped), 'INVALID_KEY', /all zeros/);
  });

  test("has ML-DSA's rules for options", async () => {
    const digest = hash('sha512', message);
    const signed = sign(digest, key, { prehash: 'SHA-512' });
    expect([{ prehash: 'SHA-512' }, {}].map((it) => verify(signed, digest, key, it))).toEqual([
      true,
      false,
    ]);
    expectError(
      () => sign(digest.subarray(0, 28), key, { prehash: 'SHA-224' }),
      'INVALID_PARAMETER',
    );
    expectError(() => sign(message, key, { prehash: 'SHA-512' }), 'INVALID_LENGTH');
    expectError(() => sign(digest, key, { externalMu: true }), 'INVALID_PARAMETER', /no option/);
    expectError(() => sign(message, key, { context: new Uint8Array(256) }), 'INVALID_LENGTH');
    expectError(() => sign(message, key, { extraEntropy: message }), 'INVALID_LENGTH');
    const both = { part: 'private', format: 'pem', form: 'both' };
    await expectRejection(exportKey(key, both), 'UNSUPPORTED', /only the expanded form/);
  });
});

test('a long message takes bounded memory', () => {
  const source = `
    import { slh_dsa_sha2_128f as scheme } from 'nttkit/slh-dsa';
    const [key, message] = [scheme.keygen(), new Uint8Array(2 ** 25).fill(7)];
    scheme.sign(message.subarray(0, 2 ** 20), key);
    const before = process.resourceUsage().maxRSS;
    const valid = scheme.verify(scheme.sign(message, key), message, key);
    console.log(JSON.stringify([valid, process.resourceUsage().maxRSS - before]));`;
  const [valid, kibibytes] = runModule(source);
  expect(valid).toBe(true);
  expect(kibibytes).toBeLessThan(8 * 1024);
});
