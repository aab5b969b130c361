import { generateKeyPairSync } from 'node:crypto';
import { availableBackends, withBackend } from 'nttkit/backends';
import * as composites from 'nttkit/composite';
import { importKey, loadScheme } from 'nttkit/keys';
import * as mlDsa from 'nttkit/ml-dsa';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { der, pkcs8, privateAs, publicAs, publicOnly } from '../keys/samples.ts';
import { flipBit, hex, range, seeded } from '../support/data.ts';
import { hasVectors, vectors } from '../support/environment.ts';
import { expectRejection } from '../support/errors.ts';

const [message, context] = [seeded('message').bytes(50), Buffer.from('context')];
const bytes = (text) => new Uint8Array(Buffer.from(text, 'base64'));
const backends = await availableBackends();

const DRAFT_NAMES = {
  ml_dsa44_ed25519: 'MLDSA44-Ed25519-SHA512',
  ml_dsa44_p256: 'MLDSA44-ECDSA-P256-SHA256',
  ml_dsa65_ed25519: 'MLDSA65-Ed25519-SHA512',
  ml_dsa65_p256: 'MLDSA65-ECDSA-P256-SHA512',
  ml_dsa65_p384: 'MLDSA65-ECDSA-P384-SHA512',
  ml_dsa87_p384: 'MLDSA87-ECDSA-P384-SHA512',
};

describe.each(Object.keys(DRAFT_NAMES))('%s', async (name) => {
  const scheme = composites[name];
  const { sign, verify } = scheme;
  const key = await scheme.keygen();
  const signature = await sign(message, key, { context });
  const at = mlDsa[name.slice(0, 8)].lengths.signature;
  const halves = (whole) => [whole.subarray(0, at), whole.subarray(at)];
  const verdictOn = (...parts) => verify(Buffer.concat(parts), message, key, { context });

  test.skipIf(!hasVectors).each(backends)("passes the draft's vectors, on %s", async (backend) => {
    const own = await withBackend(scheme, backend);
    const { m, ctx, tests } = vectors('composite/testvectors.json');
    const each = tests.find(({ tcId }) => tcId === `id-${DRAFT_NAMES[name]}`);
    const [pk, sk, signed] = [each.pk, each.sk, m].map(bytes);
    const options = { context: bytes(ctx) };
    expect(await own.verify(bytes(each.s), signed, pk)).toBe(true);
    expect(await own.verify(bytes(each.sWithContext), signed, pk, options)).toBe(true);
    expect(await own.verify(bytes(each.sWithContext), signed, pk)).toBe(false);
    expect(await verify(await own.sign(signed, sk, options), signed, pk, options)).toBe(true);
    const imported = await importKey(bytes(each.sk_pkcs8));
    expect(imported).toEqual({ algorithm: scheme.algorithm, publicKey: pk, secretKey: sk });
    expect(await privateAs('der', imported)).toEqual(bytes(each.sk_pkcs8));
    expect(await importKey(bytes(each.x5c))).toEqual(publicOnly(imported));
  });

  test('is valid only if both halves are', async () => {
    const [first, second] = halves(signature);
    const other = halves(await sign(flipBit(message, 0), key, { context }));
    const wrong = [
      [flipBit(first, 9), second],
      [first, flipBit(second, 8 * second.length - 9)],
      [first],
      [second],
      [first, other[1]],
      [other[0], second],
      [first, second.subarray(0, -1)],
      [first, second, Buffer.of(0)],
      [first, new Uint8Array(second.length)],
      [],
    ];
    expect(await Promise.all(wrong.map((parts) => verdictOn(...parts)))).toEqual(
      wrong.map(() => false),
    );
    expect([await verdictOn(first, second), await verify(signature, message, key)]).toEqual([
      true,
      false,
    ]);
  });

  test.runIf(name.includes('_p'))("refuses ECDSA's integers padded or negative", async () => {
    // A signature whose r has its top bit set, and so a zero in front.
    let [first, second] = halves(signature);
    while (second[4] !== 0) [first, second] = halves(await sign(message, key, { context }));
    const [r, s] = [second.subarray(4, 4 + second[3]), second.subarray(6 + second[3])];
    const encodings = [
      der(0x30, der(2, r), der(2, s)),
      der(0x30, der(2, r.subarray(1)), der(2, s)),
      der(0x30, der(2, '00', r), der(2, s)),
      der(0x30, der(2, r), der(2, '00', s)),
      der(0x30, der(2, '01', r.subarray(1)), der(2, s)),
      der(0x30, der(2, r), der(4, s)),
      der(0x30, der(2, r)),
      Buffer.from([0x30, 0x81, ...second.subarray(1)]),
    ];
    expect(await Promise.all(encodings.map((each) => verdictOn(first, each)))).toEqual(
      encodings.map((_, i) => i === 0),
    );
    const offCurve = flipBit(key.publicKey, 8 * key.publicKey.length - 1);
    await expectRejection(verify(signature, message, offCurve), 'INVALID_KEY', /no valid P-/);
  });

  test('has key files', async () => {
    const formats = name.includes('ed25519') ? ['pem', 'der', 'jwk'] : ['pem', 'der'];
    for (const format of formats) {
      expect(await importKey(await privateAs(format, key))).toEqual(key);
      expect(await importKey(await publicAs(format, key))).toEqual(publicOnly(key));
    }
    if (formats.length < 3)
      await expectRejection(publicAs('jwk', key), 'UNSUPPORTED', /not settled/);
    for (const known of [key.algorithm, DRAFT_NAMES[name]])
      expect(await loadScheme(known)).toBe(scheme);
  });

  test('takes its arguments when it is called, and rejects slips', async () => {
    const buffers = [message, key.secretKey, context].map((each) => Uint8Array.from(each));
    const signing = sign(buffers[0], buffers[1], { context: buffers[2] });
    for (const buffer of buffers) buffer.fill(0);
    const given = [await signing, message.slice(), key.publicKey.slice()];
    const verifying = verify(...given, { context });
    for (const buffer of given) buffer.fill(0);
    expect(await verifying).toBe(true);
    await expectRejection(sign(message, buffers[1]), 'INVALID_KEY', /all zeros/);
    await expectRejection(sign(message, mlDsa.ml_dsa44.keygen()), 'INVALID_KEY', /ML-DSA-44"/);
    await expectRejection(sign(message, key, { prehash: 'SHA-512' }), 'INVALID_PARAMETER');
    await expectRejection(sign(message, key, { context: new Uint8Array(256) }), 'INVALID_LENGTH');
    await expectRejection(scheme.keygen(message), 'INVALID_TYPE', /no argument 1/);
  });
});

test('an ECPrivateKey may carry its point', async () => {
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const half = privateKey.export({ format: 'der', type: 'sec1' });
  const key = await importKey(
    pkcs8(Buffer.concat([seeded('seed').bytes(32), half]), { id: '300a06082b0601050507062d' }),
  );
  expect(hex(key.publicKey.subarray(-65))).toBe(hex(half.subarray(-65)));
});

test('a runtime that lacks the classical half is told which', async () => {
  const key = await composites.ml_dsa44_ed25519.keygen();
  onTestFinished(vi.restoreAllMocks);
  vi.spyOn(crypto.subtle, 'importKey').mockRejectedValue(new DOMException('', 'NotSupportedError'));
  const { keygen, sign, verify } = composites.ml_dsa44_ed25519;
  for (const call of [keygen, () => sign(message, key), () => verify(message, message, key)])
    await expectRejection(call(), 'UNSUPPORTED', /no Ed25519/);
});

test.skipIf(!hasVectors)('the other twelve are refused by name', async () => {
  const others = vectors('composite/testvectors.json')
    .tests.map((each) => ({ ...each, name: each.tcId.slice(3) }))
    .filter(({ name }) => name.startsWith('MLDSA') && !Object.values(DRAFT_NAMES).includes(name));
  expect(others.map((_, i) => i)).toEqual(range(12));
  for (const { name, sk_pkcs8, x5c } of others)
    for (const file of [sk_pkcs8, x5c])
      await expectRejection(importKey(bytes(file)), 'UNSUPPORTED', name);
});
