// Each limit and range at its edge, and the refusals that ordinary damage does not reach.
import { exportKey, importKey } from 'nttkit/keys';
import { expect, test } from 'vitest';
import { range } from '../support/data.ts';
import { expectRejection } from '../support/errors.ts';
import {
  ML_KEM_768_ID,
  X_WING,
  X_WING_ID,
  der,
  pem,
  pkcs8,
  privateAs,
  publicAs,
} from './samples.ts';
import { publicOnly, sampleKey } from './samples.ts';

const [key, xWing] = [sampleKey('ML-KEM-768'), sampleKey(X_WING)];
const [PEM, JWK, DER] = await Promise.all(
  ['pem', 'jwk', 'der'].map((form) => privateAs(form, key)),
);
const [TEXT, IDENTITY] = [JSON.stringify(JWK), await privateAs('age', xWing)];

const spkiWith = (oid) => der(0x30, der(0x30, der(6, oid)), der(3, '00', key.publicKey));
const certificate = (info) =>
  pem('CERTIFICATE', der(0x30, der(0x30, '020101', '3000'.repeat(4), info), '3000', '030100'));
const CERTIFICATE = certificate(await publicAs('der', key));
const utf16 = Buffer.from(`\ufeff${PEM.replaceAll('\n', '\u00a0\n')}`, 'utf16le');

test.each([
  ['UTF-16 with no-break spaces', utf16],
  ['the same, high byte first', Buffer.from(utf16).swap16()],
  ['a BOM before a bare body', `\ufeff${btoa(String.fromCharCode(...DER))}\u200b`],
  ['escaped no-break spaces', PEM.replaceAll('\n', '\\u00a0\\n')],
  ['a remark on PEM and age above a JWK', `# -----BEGIN {" ${IDENTITY}\n${TEXT}\n# -----END`],
  ['a remark on a JWK above PEM', `# it was {"kty": "AKP"}\n${PEM}`],
  ['a remark that ends like a block', `See\n-----END PRIVATE KEY----- below\n${PEM}`],
  ["a JWK that mentions age's keys", JSON.stringify({ ...JWK, kid: IDENTITY })],
  ['a JWK with a member named keys', { ...JWK, keys: [] }],
  ['1,000 JSON objects', '{"a":1}'.repeat(999) + TEXT],
  ['1,000 BEGIN and END lines', pem('NOTE', '').repeat(499) + PEM],
])('%s gives the key', async (_, input) => {
  expect(await importKey(input)).toEqual(key);
});

test('16 certificates are read, and a public key ignores the form', async () => {
  expect(await importKey(CERTIFICATE.repeat(16))).toEqual(publicOnly(key));
  expect(await exportKey(key, { part: 'public', format: 'jwk', form: 'both' })).toEqual(
    await publicAs('jwk', key),
  );
});

const crypt = (steps, ...more) =>
  der(0x30, der(0x30, der(6, '2a864886f70d01050d'), der(0x30, ...steps)), ...more);
const pbkdf2 = (...fields) => der(0x30, der(6, '2a864886f70d01050c'), der(0x30, ...fields));
const AES = der(0x30, der(6, '60864801650304012a'), der(4, '00'.repeat(16)));
const [STEPS, BLOCK] = [[pbkdf2('0400', '020101'), AES], der(4, '00'.repeat(16))];

test.each([
  [/an OID is not in DER form/, spkiWith('60864801650304048002')],
  [/names no algorithm/, spkiWith('608648016503040480')],
  [/names no algorithm/, spkiWith('')],
  [/names no algorithm/, spkiWith('01'.repeat(21))],
  [/a length is not in DER form/, Buffer.from([0x30, 0x80, ...DER.subarray(2), 0, 0])],
  [/a length is not in DER form/, pkcs8(der(0x80, key.seed), { more: ['a080'] })],
  [/is not PEM, DER or a JWK$/, '\ufffd'.repeat(9)],
  [/certificate has no public key/, certificate('3000')],
  [/more than 1000 JSON objects/, '{"a":1}'.repeat(1000) + TEXT],
  [/more than 1000 BEGIN and END/, `${pem('NOTE', '').repeat(499)}${PEM}-----END`],
  [/input.keys is not an array/, { keys: {} }],
  [/"priv" of its JWK is not/, { ...JWK, priv: JWK.priv.padEnd(8193) }],
  [/"use" is not "enc"$/, { ...JWK, use: 'sig' }],
  [/seed has 31 bytes/, pkcs8(xWing.seed.subarray(1), { id: X_WING_ID })],
  [/expanded key has 65 bytes/, pkcs8(der(4, key.seed, '00'), { id: ML_KEM_768_ID })],
  [/seed has 65 bytes/, pkcs8(der(0x80, key.seed, '00'))],
  [/truncated/, pem('ML-KEM-768 PRIVATE KEY', DER.subarray(0, -1))],
  [/has no END line/, `${PEM.slice(0, 80)} and then\n${PEM}`],
  [/PBKDF2 has no salt or count/, crypt([pbkdf2('0400'), AES], BLOCK)],
  [/whole number of blocks/, crypt(STEPS, '0400')],
  [/neither SPKI nor PKCS#8/, crypt(STEPS, BLOCK, '0500')],
])('%s refuses input %#', (message, input) =>
  expectRejection(importKey(input), 'INVALID_KEY', message),
);

test.each([
  ['UNSUPPORTED', /OID 0\.1\.1(\.1){18}\)/, spkiWith('01'.repeat(20))],
  ['UNSUPPORTED', /OID 1\.2\.16384\)/, spkiWith('2a818000')],
  ['UNSUPPORTED', /uses scrypt/, crypt([der(0x30, der(6, '2b06010401da47040b')), AES], BLOCK)],
  ['UNSUPPORTED', /PKCS#7 or CMS/, der(0x30, der(6, '2a864886f70d010702'), 'a000')],
  ['UNSUPPORTED', /another algorithm/, pem('OTHER KEY BLOCK', DER)],
  ['UNSUPPORTED', /age's X25519 keys/, `age1${'q'.repeat(58)}`],
  ['UNSUPPORTED', /an age plugin/, `age1yubikey1${'q'.repeat(58)}`],
  ['INVALID_LENGTH', /at most 16/, CERTIFICATE.repeat(17)],
  ['INVALID_TYPE', /got a number/, 7],
  ['UNSUPPORTED', /uses PBES1/, der(0x30, der(0x30, der(6, '2a864886f70d010503')), BLOCK)],
  ['INVALID_TYPE', /it has raw keys/, { secretKey: key.secretKey }],
])('%s and %s refuse input %#', (code, message, input) =>
  expectRejection(importKey(input), code, message),
);

test('a kid that two keys share is not advised as the cure', () => {
  const keys = [JWK, { ...JWK, use: 'sig' }].map((jwk) => ({ ...jwk, kid: 'a' }));
  return expectRejection(importKey({ keys }, { kid: 'a' }), 'INVALID_KEY', /"enc"$/);
});

test.each([['2b060105050706', 55, 66, /composite ML-KEM/]])(
  'under %s, just the numbers from %i to %i are %s',
  async (arc, first, last, name) => {
    const isNamed = (number) =>
      importKey(spkiWith(arc + number.toString(16))).then(
        () => false,
        ({ message }) => name.test(message),
      );
    expect(await Promise.all([first - 1, first, last, last + 1].map(isNamed))).toEqual(
      range(4).map((i) => i === 1 || i === 2),
    );
  },
);

test('age has no string for what is not its key', async () => {
  await expectRejection(publicAs('age', key), 'UNSUPPORTED', /no recipient for ML-KEM-768/);
  await expectRejection(privateAs('age', sampleKey('MLKEM768-P256')), 'UNSUPPORTED', /no identity/);
});

test("the runtime's own key objects are exported in the form for their type", async () => {
  const SPKI = await publicAs('der', key);
  const handle = (kind, members) => ({ [Symbol.toStringTag]: kind, ...members });
  const object = (type) =>
    handle('KeyObject', { type, export: (as) => ({ spki: SPKI, pkcs8: DER })[as.type] });
  expect(await Promise.all(['public', 'private'].map(object).map(importKey))).toEqual([
    publicOnly(key),
    key,
  ]);
  const imitation = (extractable) =>
    handle('CryptoKey', { algorithm: { name: key.algorithm }, extractable });
  await expectRejection(
    importKey(imitation(false)),
    'INVALID_KEY',
    /^input is a CryptoKey that is not/,
  );
  await expectRejection(importKey(imitation(true)), 'INVALID_KEY', /could not be exported/);
});
