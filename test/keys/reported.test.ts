// Files that other software writes, each with the right result in its folder's expected.json.
import { readFileSync } from 'node:fs';
import { exportKey, importKey, loadScheme } from 'nttkit/keys';
import { subtle } from 'nttkit/webcrypto';
import { describe, expect, test } from 'vitest';
import { fromHex, hex, range } from '../support/data.ts';
import { expectRejection } from '../support/errors.ts';
import { IDS, der, pkcs8, privateAs, publicAs, publicOnly, sampleKey } from './samples.ts';

const input = (path) => readFileSync(new URL(`inputs/${path}`, import.meta.url));
const expectedOf = (folder) => JSON.parse(input(`${folder}/expected.json`));

test.each(['bundled-public-key', 'commented-out-key', 'cose-key', 'hashmldsa-key'])(
  '%s imports',
  async (folder) => {
    const files = Object.entries(expectedOf(folder).publicKeys);
    expect(files).not.toEqual([]);
    for (const [name, publicKey] of files)
      expect(hex((await importKey(input(`${folder}/${name}`))).publicKey)).toBe(publicKey);
  },
);

test("a key under HashML-DSA's OID verifies its signature, and is not WebCrypto's", async () => {
  const file = input('hashmldsa-key/public.der');
  const key = await importKey(file);
  const digest = await crypto.subtle.digest('SHA-512', Buffer.from('hello'));
  const { verify } = await loadScheme(key.algorithm);
  expect(verify(input('hashmldsa-key/hello.sig'), digest, key, { prehash: 'SHA-512' })).toBe(true);
  await expect(subtle.importKey('spki', file, key.algorithm, true, [])).rejects.toThrow(/an OID/);
});

test.each(['00', '01'])(
  'a bare public key in PKCS#8 of version %s is compared',
  async (version) => {
    const [own, other] = [sampleKey('ML-DSA-44'), sampleKey('ML-DSA-44', 'other')];
    const file = ({ publicKey }) =>
      pkcs8(der(0x80, own.seed), { id: IDS[own.algorithm], version, more: [der(0x81, publicKey)] });
    expect(await importKey(file(own))).toEqual(own);
    await expectRejection(importKey(file(other)), 'INVALID_KEY', /do not match/);
  },
);

test('a passphrase outside ASCII is tried as its Latin-1 bytes, on advice', async () => {
  const { passphrase, message, publicKeys } = expectedOf('latin1-passphrase');
  const file = input('latin1-passphrase/key.pem');
  await expectRejection(importKey(file, { passphrase }), 'REJECTED', message);
  const key = await importKey(file, { passphrase: Buffer.from(passphrase, 'latin1') });
  expect(hex(key.publicKey)).toBe(publicKeys['key.pem']);
});

test("CryptoKit's keys are named, as bytes or in base64", async () => {
  const files = ['ml-dsa-65.bin', 'x-wing.bin'].map((name) => input(`cryptokit-key/${name}`));
  files.push(Buffer.concat([sampleKey('ML-KEM-768').seed, files[0].subarray(32)]));
  for (const file of files.flatMap((bytes) => [bytes, bytes.toString('base64')]))
    await expectRejection(importKey(file), 'INVALID_KEY', /CryptoKit.*take the seed/);
});

test('a Multikey is named, in any base', async () => {
  const did = input('multikey/did-key.txt').toString();
  const bytes = Buffer.from([0x90, 0x24, ...sampleKey('ML-DSA-44').publicKey]);
  const base58 = did.slice('did:key:'.length);
  const forms = [did, base58, bytes, `u${bytes.toString('base64url')}`, `f${hex(bytes)}`];
  forms.push(`M${bytes.toString('base64')}`, `b${'sasaq3nf'.repeat(200)}`);
  forms.push(JSON.stringify({ id: 'a'.repeat(300), publicKeyMultibase: base58 }));
  for (const form of forms) await expectRejection(importKey(form), 'UNSUPPORTED', /Multikey/);
});

describe('a COSE key', () => {
  const key = sampleKey('ML-DSA-44');
  const [pub, priv] = [`20590520${hex(key.publicKey)}`, `215820${hex(key.seed)}`];
  const cose = (...members) => fromHex((0xa0 + members.length).toString(16) + members.join(''));

  test('is written as passkey servers store it', async () => {
    const file = input('cose-key/public.cbor');
    expect(hex(await publicAs('cose', await importKey(file)))).toBe(hex(file));
    expect(await exportKey(key, { part: 'private', format: 'cose', kid: 'id' })).toEqual(
      cose('0107', '02426964', '03382f', pub, priv),
    );
  });

  test.each(['ML-DSA-44', 'ML-DSA-65', 'ML-DSA-87'])('of %s comes back', async (name) => {
    const own = sampleKey(name);
    expect(await importKey(await privateAs('cose', own))).toEqual(own);
    const stored = Buffer.from(await publicAs('cose', own)).toString('base64url');
    expect(await importKey(stored)).toEqual(publicOnly(own));
  });

  test('may have its members in any order, and others among them', async () => {
    expect(await importKey(cose('024101', pub, '048102', '03382f', '61786179', '0107'))).toEqual(
      publicOnly(key),
    );
  });

  test.each([
    ['UNSUPPORTED', /an EC key/, cose('0102', '0326', '2001', `215820${'ab'.repeat(32)}`)],
    ['UNSUPPORTED', /none of those of ML-DSA/, cose('0107', '0326', pub)],
    ['INVALID_KEY', /a label twice/, cose('0107', '03382f', pub, pub)],
    ['INVALID_KEY', /no bytes at -1/, cose('0107', '03382f', priv)],
    ['INVALID_KEY', /key_ops allows nothing/, cose('0107', '03382f', '048102', pub, priv)],
    ['INVALID_KEY', /has 1312 bytes, where that of ML-DSA-65/, cose('0107', '033830', pub)],
    ['INVALID_KEY', /do not match/, cose('0107', '03382f', pub, `215820${'01'.repeat(32)}`)],
    ['INVALID_KEY', /followed by more/, Buffer.concat([cose('0107', '03382f', pub), key.seed])],
  ])('is refused with %s: %s', (code, message, file) =>
    expectRejection(importKey(file), code, message),
  );

  test('is refused wherever it is cut', async () => {
    const file = await privateAs('cose', key);
    for (const length of [...range(20), ...range(50).map((i) => file.length - 1 - i)])
      await expect(importKey(file.subarray(0, length))).rejects.toThrow(/^input/);
  });

  test('of a KEM is not written', () =>
    expectRejection(publicAs('cose', sampleKey('ML-KEM-768')), 'UNSUPPORTED', /no number in COSE/));
});
