// PKCS#8 under a passphrase. The files here are made and opened with node:crypto.
import { createCipheriv, createDecipheriv, generateKeyPairSync, pbkdf2Sync } from 'node:crypto';
import { exportKey, importKey } from 'nttkit/keys';
import { expect, test } from 'vitest';
import { hex, range, seeded } from '../support/data.ts';
import { expectRejection } from '../support/errors.ts';
import { X_WING, der, pem, privateAs, publicAs, sampleKey } from './samples.ts';

const key = sampleKey(X_WING);
const PLAIN = await privateAs('der', key);
const passphrase = 'clé 🔑';
const random = seeded('encrypted');
const [SALT, IV] = [random.bytes(16), random.bytes(16)];

const HMACS = { sha1: '07', sha256: '09', sha384: '0a', sha512: '0b' };
const CIPHERS = { 128: '02', 192: '16', 256: '2a' };
const identifier = (oid, ...parameters) => der(0x30, der(6, oid), ...parameters);

function locked(changes = {}) {
  const { hash = 'sha256', bits = 256, count = '0a', salt = SALT, iv = IV } = changes;
  const { prf = identifier(`2a864886f70d02${HMACS[hash]}`, '0500'), keyLength = '' } = changes;
  const aes = pbkdf2Sync(changes.secret ?? passphrase, SALT, 10, bits / 8, hash);
  const cipher = createCipheriv(`aes-${bits}-cbc`, aes, IV);
  const { data = Buffer.concat([cipher.update(PLAIN), cipher.final()]) } = changes;
  const steps = [
    identifier('2a864886f70d01050c', der(0x30, der(4, salt), der(2, count), keyLength, prf)),
    identifier(`6086480165030401${changes.mode ?? CIPHERS[bits]}`, der(4, iv)),
  ];
  return der(0x30, identifier('2a864886f70d01050d', der(0x30, ...steps)), der(4, data));
}

test.each([
  ...Object.keys(HMACS).map((hash) => ({ hash })),
  { bits: 128 },
  { bits: 192, keyLength: '020118' },
  { hash: 'sha1', prf: '' },
  { secret: '' },
])('%j is read', async (changes) => {
  const options = { passphrase: changes.secret ?? passphrase };
  expect(await importKey(locked(changes), options)).toStrictEqual(key);
  expect(await importKey(pem('ENCRYPTED PRIVATE KEY', locked(changes)), options)).toEqual(key);
});

test('a passphrase may be bytes, which are copied at once', async () => {
  const bytes = Buffer.from(passphrase);
  const importing = importKey(locked(), { passphrase: bytes });
  expect(bytes.toString()).toBe(passphrase);
  bytes.fill(0);
  expect(await importing).toEqual(key);
});

test('a key is written with AES-256, 600,000 iterations of SHA-256, and a fresh salt and IV', async () => {
  const write = (format) => exportKey(key, { part: 'private', format, passphrase });
  const [file, text] = await Promise.all([write('der'), write('pem')]);
  const pieces = (bytes) =>
    /0410(.{32})02030927c0.*012a0410(.{32})0440(.*)/.exec(hex(bytes)).slice(1);
  const [salt, iv, data] = pieces(file);
  expect(hex(file)).toBe(hex(locked({ salt, iv, data, count: '0927c0' })));
  const aes = pbkdf2Sync(passphrase, Buffer.from(salt, 'hex'), 600_000, 32, 'sha256');
  const decipher = createDecipheriv('aes-256-cbc', aes, Buffer.from(iv, 'hex'));
  expect(decipher.update(data, 'hex', 'hex') + decipher.final('hex')).toBe(hex(PLAIN));

  expect(text).toMatch(/^-----BEGIN ENCRYPTED PRIVATE KEY-----\n/);
  const second = pieces(Buffer.from(text.split('-----')[2], 'base64'));
  expect(new Set([salt, iv, ...second.slice(0, 2)]).size).toBe(4);
  expect(await importKey(text + (await publicAs('pem', key)), { passphrase })).toEqual(key);
});

test('a wrong passphrase says so, also where its padding happens to be right', async () => {
  const file = locked();
  const unpads = (guess) => {
    const decipher = createDecipheriv('aes-256-cbc', pbkdf2Sync(guess, SALT, 10, 32, 'sha256'), IV);
    return decipher.setAutoPadding(false).update(file.subarray(-64)).at(-1) === 1;
  };
  const lucky = range(3000).map(String).filter(unpads);
  expect(lucky.length).toBeGreaterThan(3);
  for (const guess of ['', 'cle', ...lucky])
    await expectRejection(
      importKey(file, { passphrase: guess }),
      'REJECTED',
      /passphrase is wrong/,
    );
  const withLineEnd = { passphrase: `${passphrase}\n` };
  await expectRejection(importKey(file, withLineEnd), 'REJECTED', /ends in a line break/);
});

const ec = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey;
const ecAs = (type, cipher) => ec.export({ format: 'pem', type, cipher, passphrase });
const slow = pem('ENCRYPTED PRIVATE KEY', locked({ count: '5b8d80' }));

test.each([
  [locked({ count: '00989681' }), 'UNSUPPORTED', /10000001 iterations.*limit is 10000000/],
  [locked({ count: '7f'.repeat(200) }), 'UNSUPPORTED', /more than 2\^53 iterations/],
  [slow + slow, 'UNSUPPORTED', /12000000 iterations/],
  [locked({ mode: '2e' }), 'UNSUPPORTED', /uses AES-GCM.*OpenSSL 3\.5/],
  [locked({ prf: identifier('2a864886f70d0208') }), 'UNSUPPORTED', /HMAC-SHA-224/],
  [ecAs('pkcs8', 'des-ede3-cbc'), 'UNSUPPORTED', /triple DES/],
  [ecAs('sec1', 'aes-128-cbc'), 'UNSUPPORTED', /traditional headers/],
  [ecAs('pkcs8', 'aes-128-cbc'), 'UNSUPPORTED', /an EC key/],
  [locked({ count: '00' }), 'INVALID_KEY', /not positive/],
  [locked({ count: 'ff' }), 'INVALID_KEY', /not positive/],
  [locked({ iv: '00' }), 'INVALID_KEY', /IV does not have 16 bytes/],
  [locked({ keyLength: '020110' }), 'INVALID_KEY', /another length/],
  [locked({ data: '00' }), 'INVALID_KEY', /whole number of blocks/],
  [pem('PUBLIC KEY', locked()), 'INVALID_KEY', /private key in a block labelled PUBLIC KEY/],
  [PLAIN, 'INVALID_PARAMETER', /passphrase can have no effect: input is not encrypted/],
  [await privateAs('jwk', key), 'INVALID_PARAMETER', /not encrypted/],
])('importKey refuses %#', (file, code, message) =>
  expectRejection(importKey(file, { passphrase }), code, message),
);

test.each([
  [undefined, 'UNSUPPORTED', /an encrypted key: pass \{ passphrase \}/],
  [{ password: passphrase }, 'INVALID_PARAMETER', /The options are .*passphrase/],
  [
    { passphrase: 1234 },
    'INVALID_TYPE',
    /passphrase must be a string or a Uint8Array, got a number$/,
  ],
  [{ passphrase: 'x'.repeat(2 ** 16 + 1) }, 'INVALID_LENGTH', /65536 bytes/],
  [passphrase, 'INVALID_TYPE', /^options must be a plain object, got a string/],
])('importKey refuses the options %#', (options, code, message) =>
  expectRejection(importKey(locked(), options), code, message),
);

test.each([
  [{ part: 'public' }, /a public key is not encrypted/],
  [{ format: 'jwk' }, /a JWK is not encrypted/],
  [{ format: 'age' }, /an age key is not encrypted/],
  [{ passphrase: '' }, /it is empty/],
  [{ kid: 'one' }, /kid can have no effect: only a JWK/],
])('exportKey refuses %j', (changes, message) =>
  expectRejection(
    exportKey(key, { part: 'private', format: 'pem', passphrase, ...changes }),
    'INVALID_PARAMETER',
    message,
  ),
);
