// Keys as people store them, and the things that they mistake for keys.
import { generateKeyPairSync } from 'node:crypto';
import { runInNewContext } from 'node:vm';
import { importKey } from 'nttkit/keys';
import { describe, expect, test } from 'vitest';
import { hex } from '../support/data.ts';
import { expectRejection } from '../support/errors.ts';
import { ML_KEM_768_ID, X_WING, X_WING_ID, bodyOf, der, keyFromSeed, pem } from './samples.ts';
import { pkcs8, privateAs, publicAs, sampleKey } from './samples.ts';

const key = sampleKey('ML-KEM-768');
const xWing = sampleKey(X_WING);
// The long form has every character of base64.
const PEM = await privateAs('pem', key, 'both');
const PUBLIC = await publicAs('pem', key);
const DER = Buffer.from(await privateAs('der', key));
const OLD = await privateAs('der', sampleKey('ML-KEM-768', 'old'));
const JWK = await privateAs('jwk', key);
const CERTIFICATE = der(0x30, der(0x30, '020101'), ML_KEM_768_ID, der(3, '00'));

const utf16 = (text) => Buffer.from(text, 'utf16le');
const crlf = (text) => text.replaceAll('\n', '\r\n');
const toBase64 = (bytes) => Buffer.from(bytes).toString('base64');
const escaped = (text) => JSON.stringify(text);

describe.each([
  ['PEM', PEM],
  ['a JWK', JSON.stringify(JWK, null, 2)],
])('%s', (_, text) => {
  test.each([
    ['as bytes', Buffer.from(text)],
    ['with CRLF', crlf(text)],
    ['with CR', text.replaceAll('\n', '\r')],
    ['with a BOM', `\ufeff${text}`],
    ['with a BOM, as bytes', Buffer.from(`\ufeff${text}`)],
    ['in UTF-16 from PowerShell', utf16(`\ufeff${crlf(text)}`)],
    ['in big-endian UTF-16', utf16(`\ufeff${text}`).swap16()],
    ['in UTF-16 with no BOM', utf16(text)],
    ['in UTF-16 that was read as UTF-8', utf16(`\ufeff${crlf(text)}`).toString()],
    ['between other text', Buffer.from(`00 clé du serveur\n${text}\nRotated in May.\n`)],
    ['indented in YAML', `tls:\n  key: |\n${text.replace(/^/gm, '    ')}\nport: 1\n`],
    ['indented with tabs', text.replace(/^/gm, '\t')],
    ['indented by a word processor', text.replace(/^/gm, '\u00a0\u00a0')],
    ['escaped in an env file', `PORT=1\nKEY=${escaped(text)}\n`],
    ['escaped with CRLF', escaped(crlf(text))],
    ['escaped twice', escaped(escaped(text))],
    ['in single quotes', `export KEY='${text}'`],
    ['on one line', text.replaceAll('\n', '')],
    ['on one line, with spaces', text.replaceAll('\n', ' ')],
    ['in base64', Buffer.from(text).toString('base64')],
  ])('%s gives the same key', async (__, input) => {
    expect(await importKey(input)).toEqual(key);
  });
});

test.each([
  ['a public block and then a private one', PUBLIC + PEM],
  ['a private block and then a public one', PEM + PUBLIC],
  [
    'the same key in two forms',
    (await privateAs('pem', key, 'expanded')) + pem('PRIVATE KEY', DER),
  ],
  ['a key after its certificate', pem('CERTIFICATE', CERTIFICATE) + PEM],
  ['PEM in JSON from PHP', escaped({ key: PEM }).replaceAll('/', '\\/')],
  ['PEM in JSON from .NET', escaped({ key: PEM }).replaceAll('+', '\\u002B')],
  ['PEM with continued lines', PEM.replaceAll('\n', '\\n\\\n')],
  ['PEM that YAML has folded', PEM.replace('PRIVATE KEY', 'PRIVATE\n  KEY')],
  ['PEM with no padding', PEM.replaceAll('=', '')],
  ['PEM with a hyphen in its label', PEM.replaceAll('PRIVATE', 'ML-KEM-768 PRIVATE')],
  ['PEM with other marks in its label', PEM.replaceAll('PRIVATE', 'ml_kem/768 PRIVATE')],
  ['PEM below a comment about it', `# Keep the -----BEGIN line\n${PEM}`],
  ['PEM below a remark about it', `Keep the -----BEGIN line\n${PEM}`],
  ['PEM below a remark at the start of a line', `-----BEGIN is needed\n${PEM}`],
  ['PEM below its quoted first line', `It starts with -----BEGIN PRIVATE KEY-----\n${PEM}`],
  ['PEM above a remark about it', `${PEM}Copy -----BEGIN to -----END PRIVATE KEY-----`],
  ['PEM below a template', `-----BEGIN PUBLIC KEY-----\n...\n-----END PUBLIC KEY-----\n${PEM}`],
  ['PEM below an old key in comments', pem('PRIVATE KEY', OLD).replace(/^/gm, '# ') + `\n${PEM}`],
  ['a JWK that mentions PEM', escaped({ ...JWK, note: 'was -----BEGIN PRIVATE KEY-----' })],
  ['a JWK above a remark with braces', `${escaped(JWK)}\nSee {"rotation": 1} and ${'${HOME}'}.`],
  [
    'PKCS#8 of version 1 with a public key',
    pkcs8(der(0x80, key.seed), { more: [der(0x81, '00', key.publicKey)] }),
  ],
  ['DER with a line end', Buffer.concat([DER, Buffer.from('\r\n')])],
  ['the body of a PEM block', bodyOf(PEM)],
  ['a JWK set of one key', escaped({ keys: [await publicAs('jwk', key), JWK] })],
  ['DER at an offset', Buffer.concat([DER, DER, DER]).subarray(DER.length, -DER.length)],
  ["DER in another realm's ArrayBuffer", runInNewContext('Uint8Array.from(DER).buffer', { DER })],
  ['PEM in exactly 1 MiB', Buffer.from(PEM.padStart(2 ** 20))],
])('%s gives the same key', async (_, input) => {
  expect(await importKey(input)).toEqual(key);
});

test('a seed that spells PEM is still DER', async () => {
  const odd = keyFromSeed(
    'ML-KEM-768',
    new TextEncoder().encode('-----BEGIN PUBLIC KEY-----'.padEnd(64)),
  );
  expect(await importKey(await privateAs('der', odd))).toEqual(odd);
});

const rsa = generateKeyPairSync('rsa', { modulusLength: 1024 });
const ec = generateKeyPairSync('ec', { namedCurve: 'P-256' });
const x25519 = generateKeyPairSync('x25519');
const locked = { cipher: 'aes-128-cbc', passphrase: 'secret' };

describe.each(['pem', 'der'])('in %s', (format) => {
  const armour = (label, bytes) => (format === 'pem' ? pem(label, bytes) : bytes);

  test.each([
    [/an RSA key/, rsa.privateKey.export({ format, type: 'pkcs8' })],
    [/an RSA key/, rsa.publicKey.export({ format, type: 'spki' })],
    [/an RSA/, rsa.privateKey.export({ format, type: 'pkcs1' })],
    [/an RSA/, rsa.publicKey.export({ format, type: 'pkcs1' })],
    [/an EC key/, ec.privateKey.export({ format, type: 'pkcs8' })],
    [/an EC key/, ec.privateKey.export({ format, type: 'sec1' })],
    [/an X25519 key/, x25519.publicKey.export({ format, type: 'spki' })],
    [/another algorithm/, armour('PRIVATE KEY', pkcs8('00', { id: '300306012a' }))],
    [/an encrypted key/, ec.privateKey.export({ format, type: 'pkcs8', ...locked })],
    [/a certificate request/, armour('CERTIFICATE', CERTIFICATE)],
  ])('%s is named %#', (message, input) =>
    expectRejection(importKey(input), 'UNSUPPORTED', message),
  );

  const seedForm = der(0x80, key.seed);
  test.each([
    [/truncated/, DER.subarray(0, -3)],
    [/followed by 1 more/, Buffer.concat([DER, Buffer.of(0)])],
    [/not in DER form/, Buffer.concat([Buffer.of(0x30, 0x81), DER.subarray(1)])],
    [/seed has 32 bytes, where that of ML-KEM-768 has 64/, pkcs8(der(0x80, xWing.seed))],
    [/none of the forms/, pkcs8(der(0x30, seedForm, der(2, key.secretKey)))],
    [/takes no parameters/, pkcs8(seedForm, { id: '300d06096086480165030404020500' })],
    [/names no algorithm/, pkcs8(seedForm, { id: '3000' })],
    [/wrong version/, pkcs8(seedForm, { version: '02' })],
    [/too many fields/, pkcs8(seedForm, { more: ['0500'.repeat(20)] })],
    [
      /may not have/,
      pkcs8(xWing.seed, { id: X_WING_ID, version: '01', more: [der(0x81, '00', xWing.publicKey)] }),
    ],
    [/whole number of bytes/, der(0x30, ML_KEM_768_ID, der(3, '01', key.publicKey))],
    [/neither SPKI nor PKCS#8/, der(0x30, '020100')],
  ])('damage is named: %s', (message, bytes) =>
    expectRejection(importKey(armour('PRIVATE KEY', bytes)), 'INVALID_KEY', message),
  );
});

const other = sampleKey('ML-KEM-768', 'other');
const otherZ = keyFromSeed('ML-KEM-768', key.seed.with(63, key.seed[63] ^ 1));

test.each([
  [/an encrypted key/, rsa.privateKey.export({ format: 'pem', type: 'pkcs1', ...locked })],
  [/an encrypted key/, PUBLIC + ec.privateKey.export({ format: 'pem', type: 'pkcs8', ...locked })],
  [/an encrypted key/, { protected: 'e30', ciphertext: 'AA' }],
  [/an RSA key/, PEM + rsa.publicKey.export({ format: 'pem', type: 'spki' })],
  [/an RSA key/, rsa.privateKey.export({ format: 'jwk' })],
  [/"kty" is not "AKP"/, { ...JWK, kty: 'akp' }],
  [/"alg" is none of ML-KEM-512/, { ...JWK, alg: 'ml-kem-768' }],
  [/a composite ML-DSA key/, { ...JWK, alg: 'ML-DSA-65-ES256' }],
  [/an OpenSSH key/, pem('OPENSSH PRIVATE KEY', 'openssh-key-v1')],
  [/an OpenSSH key/, 'ssh-ed25519 AAAAC3NzaC1lZDI1NTE5 me@example'],
  [/a PKCS#12 archive/, der(0x30, '020103', '3000')],
])('%s is named %#', (message, input) => expectRejection(importKey(input), 'UNSUPPORTED', message));

test.each([
  [/truncated.*no END/, PEM.slice(0, 300)],
  [/truncated.*no complete END/, PEM.slice(0, -5)],
  [/truncated.*no END/, PEM.slice(0, 300) + PUBLIC],
  [/truncated.*no END/, PUBLIC + PEM.slice(0, 300)],
  [/truncated.*no complete BEGIN/, PUBLIC + PEM.slice(0, 20)],
  [/truncated.*no BEGIN/, PEM.slice(300)],
  [/truncated/, PEM.replace(/\n.*\n(.*\n-----END)/, '\n$1')],
  [/truncated/, PUBLIC.replace(/\n(.{64})\n.../, '\n$1\n')],
  [/truncated.*not JSON/, escaped(JWK).slice(0, -20)],
  [/BEGIN and END lines/, PEM.replace('END PRIVATE', 'END PUBLIC')],
  [/not base64/, PEM.replace('\n', '\n*')],
  [/private key in a block labelled PUBLIC KEY/, PEM.replaceAll('PRIVATE', 'PUBLIC')],
  [/no PEM block labelled/, pem('DH PARAMETERS', DER)],
  [/two different keys/, PEM + (await publicAs('pem', other))],
  [/two different keys/, PUBLIC + (await publicAs('pem', other))],
  [/two different keys/, PEM + (await privateAs('pem', xWing))],
  [/two different keys/, PEM + PUBLIC + (await privateAs('pem', otherZ))],
  [/two different keys/, escaped({ keys: [JWK, await publicAs('jwk', other)] })],
  [/both PEM and a JWK/, `${escaped(JWK)}\n${await publicAs('pem', other)}`],
  [/needs an "alg"/, { ...JWK, alg: undefined }],
  [/no "pub"/, { ...JWK, pub: undefined }],
  [/"priv" of its JWK is not/, { ...JWK, priv: 5 }],
  [/"use" is not "enc"/, { ...JWK, use: 'sig' }],
  [/commented out/, PEM.replace(/^/gm, '# ')],
  [/commented out/, `# key\n${PEM}`.replaceAll('\n', ' ')],
  [/a raw key in a PEM block/, pem('ML-KEM-768 PUBLIC KEY', key.publicKey)],
  [/^input does not follow.*seed has 2400 bytes/, { ...JWK, priv: toBase64(key.secretKey) }],
  [/^input does not follow.*has 1184 bytes.*has 1216/, { ...JWK, alg: 'HPKE-9' }],
  [/^input starts like a JWK, but is not JSON$/, escaped(JWK).replace('}', ',}')],
  [/bytes in JSON/, escaped([...DER])],
  [/DER that was read as text/, DER.toString()],
  [/is blank/, ''],
  [/is blank/, Buffer.from('\r\n')],
  [/name of a file/, './keys/server.pem'],
  [/size of a raw key/, key.publicKey],
  [/size of a raw key/, Buffer.from(key.seed).toString('base64')],
  [/looks like hex/, hex(DER)],
  [/is not PEM, DER or a JWK$/, 'undefined'],
])('%s is the message %#', (message, input) =>
  expectRejection(importKey(input), 'INVALID_KEY', message),
);

test.each([
  [undefined, 'INVALID_TYPE', /got undefined/],
  [new Uint16Array(8), 'INVALID_TYPE', /got a Uint16Array/],
  [{ publicKey: key.publicKey }, 'INVALID_TYPE', /no "kty".*raw keys/],
  [new Uint8Array(0), 'INVALID_LENGTH', /got 0/],
  [PEM.padStart(2 ** 20 + 1), 'INVALID_LENGTH', /at most 1048576 characters/],
  [Buffer.from(PEM.padStart(2 ** 20 + 1)), 'INVALID_LENGTH', /to 1048576 bytes, got 1048577/],
  [PEM.repeat(17), 'INVALID_LENGTH', /at most 16 blocks/],
])('the wrong type or size is refused %#', (input, code, message) =>
  expectRejection(importKey(input), code, message),
);

// A pattern that backtracked would take hours over one of these.
test.each(['\\', ' ', '{', '{ ', '-', '-----BEGIN ', '-----BEGIN A', 'A', '0', '"', '\ufffd'])(
  'a megabyte of %j is refused',
  async (unit) => {
    const filler = unit.repeat((2 ** 20 - 100) / unit.length);
    const block = `-----BEGIN PUBLIC KEY-----${filler}-----END PUBLIC KEY-----`;
    for (const input of [filler, `{${filler}`, `{\\"${filler}}`, block])
      await expectRejection(importKey(input), 'INVALID_KEY');
  },
);

describe('a revoked key in a comment', async () => {
  const formsOf = async (own) => {
    const [block, jwk] = [await privateAs('pem', own), escaped(await privateAs('jwk', own))];
    return { block, jwk, body: bodyOf(block), age: await privateAs('age', own) };
  };
  const [live, revoked] = [await formsOf(xWing), await formsOf(sampleKey(X_WING, 'revoked'))];
  const oneLine = (text) => text.trim().replaceAll('\n', '\\n');
  const FILES = {
    above: (old, now) => `${old.trim().replace(/^/gm, '# ')}\n${now}`,
    below: (old, now) => `${now}\r\n${old.trim().replace(/^/gm, '  ; ')}`,
    'as a variable': (old, now) => `# OLD_KEY="${oneLine(old)}"\n${now}`,
    'after the key': (old, now) => `\n${now.trim()} # was ${old.replaceAll('\n', ' ')}`,
    'inside quotes': (old, now) => escaped(`# ${old.replaceAll('\n', ' ')}\n${now}`),
    'in base64': (old, now) => btoa(`// ${oneLine(old)}\n${now}`),
  };

  test.each(Object.entries(FILES))('%s is never the result', async (name, file) => {
    for (const old of Object.values(revoked))
      for (const [form, now] of Object.entries(live)) {
        const reading = importKey(file(old, now));
        // Base64 is undone only once.
        const isTwice = name === 'in base64' && form === 'body';
        expect(await reading.catch(({ code }) => code)).toEqual(isTwice ? 'INVALID_KEY' : xWing);
      }
  });

  test.each(Object.entries(revoked))('is refused where it is alone, as %s', (_, old) =>
    expectRejection(importKey(old.replace(/^/gm, '# ')), 'INVALID_KEY', /only in a comment/),
  );

  test.each(['#key-1', 'key # 2', '; x'])('is not what a kid such as %s is', async (kid) => {
    for (const indent of [0, 2])
      expect(await importKey(JSON.stringify({ kid, ...JWK }, null, indent), { kid })).toEqual(key);
  });
});
