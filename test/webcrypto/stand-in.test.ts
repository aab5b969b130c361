// Stand-in keys, where the runtime lacks the algorithms: their copies, and when calls read arguments.
import { generateKeyPairSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { inspect } from 'node:util';
import { exportKey, importKey } from 'nttkit/keys';
import { ml_dsa44 } from 'nttkit/ml-dsa';
import { install, restoreKey, subtle } from 'nttkit/webcrypto';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { SCHEMES, X_WING, publicAs, sampleKey } from '../keys/samples.ts';
import { fromHex, hex, range, seeded } from '../support/data.ts';
import { expectRejection } from '../support/errors.ts';
import { runModule } from '../support/node.ts';

if (SubtleCrypto.supports) install({ prefer: 'nttkit' });

const [signing, kem] = [sampleKey('ML-DSA-44'), sampleKey(X_WING)];
const name = signing.algorithm;
const message = seeded('message').bytes(40);
const load = ({ algorithm, seed }, extractable = false) =>
  subtle.importKey('raw-seed', seed, algorithm, extractable, [
    algorithm === name ? 'sign' : 'decapsulateKey',
  ]);
const signs = async (key) =>
  ml_dsa44.verify(await subtle.sign(name, key, message), message, signing);
const named = (error) => ({ name: error });

describe('a copy by structuredClone', () => {
  test('works in our calls, and is a CryptoKey again once it is restored', async () => {
    const copy = structuredClone(await load(signing));
    const restored = await restoreKey(copy);
    expect([await signs(copy), await signs(restored)]).toEqual([true, true]);
    expect(restored.constructor).toBe(CryptoKey);
    expect(restored).toMatchObject({ type: 'private', extractable: false, usages: ['sign'] });
    expect(await restoreKey(restored)).toBe(restored);
    expect(await publicAs('pem', copy)).toBe(await publicAs('pem', signing));
    await expect(subtle.exportKey('jwk', restored)).rejects.toMatchObject(
      named('InvalidAccessError'),
    );
    await expectRejection(
      exportKey(copy, { part: 'private', format: 'pem' }),
      'INVALID_KEY',
      /not extractable/,
    );
    expect(await importKey(structuredClone(await load(signing, true)))).toEqual(signing);
  });

  test('does not show the seed', async () => {
    const { nttkit } = structuredClone(await load(signing, true));
    const shown = inspect(nttkit, { depth: 9, maxArrayLength: null }).replaceAll(/\s/g, '');
    expect(shown).toContain(hex(signing.publicKey));
    expect(shown).not.toContain(hex(signing.seed.subarray(0, 8)));
    expect(nttkit.secret.key.extractable).toBe(false);
  });

  test.each([
    { extractable: true },
    { usages: ['sign', 'verify'] },
    { publicKey: sampleKey(name, 'other').publicKey.buffer },
    { version: 2 },
  ])('is refused once its record is edited %#', async (changes) => {
    const copy = structuredClone(await load(signing));
    Object.assign(copy.nttkit, changes);
    await expect(restoreKey(copy)).rejects.toMatchObject(named('DataError'));
    await expect(signs(copy)).rejects.toThrow(/stored CryptoKey/);
  });

  test('is not what JSON gives, and the refusal says so', async () => {
    await expect(restoreKey(JSON.parse(JSON.stringify(await load(kem))))).rejects.toThrow(/JSON/);
    await expect(restoreKey(null)).rejects.toThrow(TypeError);
  });

  test('throws where nothing could wrap the seed', async () => {
    onTestFinished(vi.unstubAllGlobals);
    vi.stubGlobal('crypto', { getRandomValues: crypto.getRandomValues.bind(crypto) });
    const key = await load(signing);
    expect(await signs(key)).toBe(true);
    expect(() => structuredClone(key)).toThrow(/could not be cloned/);
  });

  test('opens as version 1 of the record stored it', async () => {
    const stored = JSON.parse(readFileSync(new URL('record-v1.json', import.meta.url)));
    const [iv, seed] = [stored.iv, stored.seed].map((text) => fromHex(text).buffer);
    const key = await crypto.subtle.importKey('raw', fromHex(stored.key), 'AES-GCM', false, [
      'decrypt',
    ]);
    const purpose = { algorithm: name, extractable: false, usages: ['sign'] };
    const nttkit = { version: 1, ...purpose, publicKey: signing.publicKey.slice().buffer };
    expect(
      await signs(await restoreKey({ nttkit: { ...nttkit, secret: { key, iv, seed } } })),
    ).toBe(true);
  });
});

describe('a call takes its arguments when it is made:', () => {
  test('wrapKey its IV, and unwrapKey all of its own', async () => {
    const aes = await subtle.generateKey({ name: 'AES-GCM', length: 256 }, false, [
      'wrapKey',
      'unwrapKey',
    ]);
    const seeds = range(3).map((i) => sampleKey(name, `${i}`));
    const keys = await Promise.all(seeds.map((key) => load(key, true)));
    const cipher = { name: 'AES-GCM', iv: new Uint8Array(12) };
    const wrapped = await Promise.all(
      keys.map((key, i) => (cipher.iv.fill(i), subtle.wrapKey('raw-seed', key, aes, cipher))),
    );
    const [algorithm, usages] = [{ name }, ['sign']];
    const unwrapping = wrapped.map((bytes, i) => {
      cipher.iv.fill(i);
      return subtle.unwrapKey('raw-seed', bytes, aes, cipher, algorithm, true, usages);
    });
    for (const bytes of wrapped) new Uint8Array(bytes).fill(0);
    algorithm.name = usages[0] = 'changed';
    expect(await Promise.all(unwrapping.map(async (key) => importKey(await key)))).toEqual(seeds);
  });

  test("encapsulateKey and decapsulateKey their key's algorithm", async () => {
    const privateKey = await load(kem);
    const publicKey = await subtle.getPublicKey(privateKey, ['encapsulateKey']);
    const { cipherText } = SCHEMES[X_WING].encapsulate(kem);
    const shared = { name: 'HMAC', hash: { name: 'SHA-256' } };
    const sending = subtle.encapsulateKey(X_WING, publicKey, shared, true, ['sign']);
    const receiving = subtle.decapsulateKey(X_WING, privateKey, cipherText, shared, true, ['sign']);
    shared.hash.name = 'SHA-1';
    for (const key of [(await sending).sharedKey, await receiving])
      expect(key.algorithm.hash.name).toBe('SHA-256');
  });

  test('the algorithm once, and before the data', async () => {
    const data = new Uint8Array(message.length);
    const algorithm = {
      get name() {
        data.forEach((byte, i) => (data[i] = byte ^ message[i]));
        return name;
      },
    };
    const signature = await subtle.sign(algorithm, await load(signing), data);
    expect(ml_dsa44.verify(signature, message, signing)).toBe(true);
  });
});

test('the event loop turns while a long message is signed and verified', async () => {
  const [long, context] = [seeded('long').bytes(5 * 2 ** 20 + 1), Buffer.from('context')];
  const privateKey = await load(signing);
  const publicKey = await subtle.getPublicKey(privateKey, ['verify']);
  let turns = 0;
  const timer = setInterval(() => turns++);
  onTestFinished(() => clearInterval(timer));
  const signature = await subtle.sign({ name, context }, privateKey, long);
  expect(turns).toBeGreaterThan(1);
  expect(ml_dsa44.verify(signature, long, signing, { context })).toBe(true);
  expect(await subtle.verify({ name, context }, publicKey, signature, long)).toBe(true);
  expect(await subtle.verify(name, publicKey, signature, long)).toBe(false);
});

test('many keys that are each used stay small, and go on working', () => {
  const source = `
    import { ml_dsa65 } from 'nttkit/ml-dsa';
    import { install, subtle } from 'nttkit/webcrypto';
    install({ prefer: 'nttkit' });
    const [key, data] = [ml_dsa65.keygen(), new Uint8Array(1)];
    const signature = ml_dsa65.sign(data, key);
    const load = () => subtle.importKey('raw-public', key.publicKey, key.algorithm, true, ['verify']);
    const keys = await Promise.all(Array.from({ length: 2000 }, load));
    const all = () => Promise.all(keys.map((each) => subtle.verify(key.algorithm, each, signature, data)));
    const valid = [...(await all()), ...(await all())].filter(Boolean).length;
    gc(), await new Promise(setImmediate), gc();
    console.log(JSON.stringify([valid, process.memoryUsage().arrayBuffers / 2 ** 20, keys.length]));`;
  const [valid, mebibytes] = runModule(source, { flags: ['--expose-gc', '--no-warnings'] });
  expect(valid).toBe(4000);
  // Expanded, they would take 70.
  expect(mebibytes).toBeLessThan(35);
});

describe.skipIf(SubtleCrypto.supports)("another algorithm's key that is not extractable", () => {
  const rsa = { name: 'RSA-PSS', hash: 'SHA-256' };
  test.each([
    [['ec', { namedCurve: 'P-256' }], { name: 'ECDSA', namedCurve: 'P-256' }, 'sign'],
    [['rsa', { modulusLength: 1024 }], rsa, 'sign'],
    [['x25519'], 'X25519', 'deriveBits'],
  ])('gives its public key, and is never exported %#', async (type, algorithm, usage) => {
    const pair = generateKeyPairSync(...type);
    const [importing, exporting] = ['importKey', 'exportKey'].map((method) =>
      vi.spyOn(crypto.subtle, method),
    );
    onTestFinished(vi.restoreAllMocks);
    const der = pair.privateKey.export({ format: 'der', type: 'pkcs8' });
    const key = await subtle.importKey('pkcs8', der, algorithm, false, [usage]);
    const publicKey = await subtle.getPublicKey(key, []);
    expect(exporting).not.toHaveBeenCalled();
    expect(importing.mock.calls.filter(([format]) => format === 'pkcs8')).toHaveLength(1);
    expect(hex(await subtle.exportKey('spki', publicKey))).toBe(
      hex(pair.publicKey.export({ format: 'der', type: 'spki' })),
    );
  });
});
