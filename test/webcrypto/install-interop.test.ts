import { inspect } from 'node:util';
import * as hpke from 'hpke';
import * as ours from 'nttkit/hpke';
import { subtle } from 'nttkit/webcrypto';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ALGORITHMS, SCHEMES, privateAs, sampleKey } from '../keys/samples.ts';
import { bundle, openPage } from '../support/browser.ts';
import { hex } from '../support/data.ts';
import { chromium, firefox, node26 } from '../support/environment.ts';
import { runModule } from '../support/node.ts';
import * as packages from './packages.ts';

const base64url = (data) => Buffer.from(data).toString('base64url');
const script = await bundle(`export * from './test/webcrypto/packages.ts'`);

const inNode = () => ({ call: (name, ...values) => packages[name](...values), close() {} });

/** What hpke derives before anything is installed. */
const CLASSICAL = await Promise.all(
  ['KEM_DHKEM_X25519_HKDF_SHA256', 'KEM_DHKEM_P256_HKDF_SHA256'].map(async (kem) => [
    kem,
    await packages.deriveWithHpke(kem),
  ]),
);

const RUNTIMES = {
  Node: !globalThis.SubtleCrypto.supports && inNode,
  Firefox: firefox && (() => openPage(firefox, script, { browser: 'firefox' })),
  Chromium: chromium && (() => openPage(chromium, script)),
};

describe.each(Object.entries(RUNTIMES).filter(([, open]) => open))('in %s', (runtime, open) => {
  let page, before;
  beforeAll(async () => {
    page = await open();
    before = await page.call('tryGlobal');
    await page.call('install');
    await page.call('install');
  });
  afterAll(() => page?.close());

  test('only install() changes the global object', async () => {
    expect(before).toMatch(/^(NotSupported|Type|Syntax)Error$/);
    expect(await page.call('tryGlobal')).toBe('no error');
  });

  test("the runtime's keys stay its own: only a stand-in's copy needs restoring", async () => {
    const real = runtime === 'Chromium';
    const names = ['ML-KEM-512', 'ML-KEM-768', 'ML-DSA-44'];
    expect(await page.call('cloning', names)).toEqual([false, real, real]);
  });

  test.each(ALGORITHMS.filter((name) => name.includes('DSA')))('jose uses %s', async (alg) => {
    const [key, { sign, verify }] = [sampleKey(alg), SCHEMES[alg]];
    const signed = [{ alg }, { sub: 'test' }]
      .map((part) => base64url(JSON.stringify(part)))
      .join('.');
    const given = `${signed}.${base64url(sign(Buffer.from(signed), key.seed))}`;
    const { token, ...rest } = await page.call('useJose', alg, await privateAs('pem', key), given);
    expect(rest).toEqual({
      subjects: ['test', 'page'],
      forgery: 'ERR_JWS_SIGNATURE_VERIFICATION_FAILED',
    });
    const [, message, signature] = /(.*)\.(.*)/.exec(token);
    expect(verify(Buffer.from(signature, 'base64url'), Buffer.from(message), key.publicKey)).toBe(
      true,
    );
  });

  test.each(ALGORITHMS.filter((name) => name.includes('KEM')))(
    'hpke uses its own %s',
    async (name) => {
      const kem = `KEM_${name.replaceAll('-', '_')}`;
      const { seed, publicKey } = sampleKey(name);
      const suite = new hpke.CipherSuite(ours[kem], hpke.KDF_HKDF_SHA256, hpke.AEAD_AES_256_GCM);
      const sent = await suite.Seal(
        await suite.DeserializePublicKey(publicKey),
        Uint8Array.of(1, 2, 3),
      );
      const sealed = [[...sent.encapsulatedSecret], [...sent.ciphertext]];
      expect(await page.call('useHpke', kem, [...seed], sealed)).toEqual([1, 2, 3, 4, 5]);
    },
  );

  // Once it finds getPublicKey, hpke calls that for keys that are not extractable.
  test.each(CLASSICAL)('hpke still uses %s', async (kem, expected) => {
    expect(await page.call('deriveWithHpke', kem)).toEqual(expected);
  });
});

test.skipIf(!node26)('in Node 26, install() changes nothing, and the keys are real', () => {
  const source = `
    import { KeyObject } from 'node:crypto';
    import { install, subtle } from 'nttkit/webcrypto';
    const before = [crypto.subtle.sign, SubtleCrypto.supports];
    install();
    const { privateKey } = await subtle.generateKey('ML-DSA-44', true, ['sign']);
    const after = [crypto.subtle.sign, SubtleCrypto.supports];
    console.log(JSON.stringify([after.every((f, i) => f === before[i]), KeyObject.from(privateKey).asymmetricKeyType]));`;
  expect(runModule(source, { node: node26, flags: ['--no-warnings'] })).toEqual([
    true,
    'ml-dsa-44',
  ]);
});

test.skipIf(!node26)("in Node 26, preferring nttkit leaves the runtime's keys working", () => {
  const source = `
    import { types } from 'node:util';
    import { install } from 'nttkit/webcrypto';
    const [name, data] = ['ML-DSA-65', Uint8Array.of(1)];
    const pair = () => crypto.subtle.generateKey(name, false, ['sign', 'verify']);
    const theirs = await pair();
    install({ prefer: 'nttkit' });
    const report = [theirs, await pair()].map(async ({ privateKey, publicKey }) => [
      types.isCryptoKey(privateKey),
      await crypto.subtle.verify(name, publicKey, await crypto.subtle.sign(name, privateKey, data), data),
    ]);
    console.log(JSON.stringify(await Promise.all(report)));`;
  expect(runModule(source, { node: node26, flags: ['--no-warnings'] })).toEqual([
    [true, true],
    [false, true],
  ]);
});

describe.skipIf(globalThis.SubtleCrypto.supports)('a stand-in', () => {
  const { seed } = sampleKey('ML-KEM-512');
  const load = () => subtle.importKey('raw-seed', seed, 'ML-KEM-512', false, ['decapsulateKey']);

  test('shows no secret when it is logged', async () => {
    const key = await load();
    const shown = inspect(key, { showHidden: true, depth: 9 }) + JSON.stringify(key);
    expect(shown).toContain('ML-KEM-512');
    expect(shown).not.toMatch(RegExp(`Uint8Array|${hex(seed)}|${base64url(seed)}`));
  });

  test('gains nothing by a change to its properties', async () => {
    const key = await load();
    key.usages.push('decapsulateBits');
    Object.defineProperty(key, 'extractable', { value: true });
    const refused = { name: 'InvalidAccessError' };
    await expect(subtle.exportKey('raw-seed', key)).rejects.toMatchObject(refused);
    const decapsulating = subtle.decapsulateBits('ML-KEM-512', key, new Uint8Array(768));
    await expect(decapsulating).rejects.toMatchObject(refused);
  });
});
