import { createHmac } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import * as age from 'age-encryption';
import { ml_kem768_x25519 as xWing } from 'nttkit';
import { identity, recipient } from 'nttkit/age';
import { importKey } from 'nttkit/keys';
import { describe, expect, test, vi } from 'vitest';
import { X_WING, keyFromSeed, privateAs, publicAs, publicOnly } from '../keys/samples.ts';
import { sampleKey } from '../keys/samples.ts';
import { fromHex, hash, hex, range, seeded } from '../support/data.ts';
import { hasVectors, vectorPath } from '../support/environment.ts';
import { expectError, expectRejection } from '../support/errors.ts';

const key = sampleKey(X_WING);
const other = sampleKey(X_WING, 'other');
const [IDENTITY, RECIPIENT] = [await privateAs('age', key), await publicAs('age', key)];
const KEY_FILE = `# created: 2026-01-01T00:00:00Z\n# public key: ${RECIPIENT}\n${IDENTITY}\n`;
const PLAIN = seeded('file').bytes(70_000);

function encrypt(...recipients) {
  const encrypter = new age.Encrypter();
  for (const one of recipients) encrypter.addRecipient(one);
  return encrypter.encrypt(PLAIN);
}

async function decrypt(file, ...identities) {
  const decrypter = new age.Decrypter();
  for (const one of identities) decrypter.addIdentity(one);
  return hex(hash('sha256', await decrypter.decrypt(file)));
}

const DIGEST = hex(hash('sha256', PLAIN));

describe.skipIf(!hasVectors)("the age authors' test kit", () => {
  const names = hasVectors ? readdirSync(vectorPath('age')).filter((n) => /hybrid/.test(n)) : [];

  test('has 19 cases', () => expect(names).toHaveLength(19));

  test.each(names)('%s', async (name) => {
    const bytes = readFileSync(vectorPath(`age/${name}`));
    const end = bytes.indexOf('\n\n');
    const head = bytes.toString('utf8', 0, end);
    const all = (field) => [...head.matchAll(RegExp(`^${field}: (.*)`, 'gm'))].map((m) => m[1]);
    const stored = bytes.subarray(end + 2);
    const inflated = all('compressed').length > 0 ? inflateSync(stored) : stored;
    const file = all('armored').length > 0 ? age.armor.decode(inflated.toString()) : inflated;
    const identities = all('identity').map((text) =>
      text.includes('-PQ-') ? identity(text) : text,
    );
    const outcome = await decrypt(file, ...identities).catch((error) =>
      /no identity matched/.test(error.message) ? 'no match' : 'header failure',
    );
    expect(outcome).toBe(all('expect')[0] === 'success' ? all('payload')[0] : all('expect')[0]);
  });
});

describe("age's strings", () => {
  test('are those of its specification', async () => {
    const example = keyFromSeed(X_WING, Uint8Array.from(range(32)));
    expect(await privateAs('age', example)).toBe(
      'AGE-SECRET-KEY-PQ-1QQQSYQCYQ5RQWZQFPG9SCRGWPUGPZYSNZS23V9CCRYDPK8QARC0S5DYVQQ',
    );
    expect(hex(hash('sha256', Buffer.from(await publicAs('age', example))))).toBe(
      'e1704ce7caadaa4e436845c280d1527742f46a8af62d934c41b60c624e7cb185',
    );
  });

  test.each([
    ['a key file', KEY_FILE, key],
    ['one from Windows', Buffer.from(`\ufeff${KEY_FILE.replaceAll('\n', '\r\n')}`, 'utf16le'), key],
    ['one in an env file', `AGE_KEY=${JSON.stringify(KEY_FILE)}\n`, key],
    ['one in base64', btoa(KEY_FILE), key],
    ['an old key that is commented out', `# ${RECIPIENT.slice(0, 99)}\n${IDENTITY}`, key],
    ['a recipient that mail has folded', RECIPIENT.replace(/.{72}/g, '$&\r\n'), publicOnly(key)],
    ['a recipient in upper case', RECIPIENT.toUpperCase(), publicOnly(key)],
  ])('import from %s', async (_, file, expected) => {
    expect(await importKey(file)).toStrictEqual(expected);
  });

  test('are refused if any one character is wrong', async () => {
    for (const at of range(IDENTITY.length).slice('AGE-SECRET-KEY-PQ-1'.length)) {
      const typo = [...IDENTITY].with(at, IDENTITY[at] === 'Q' ? 'P' : 'Q').join('');
      await expectRejection(importKey(typo), 'INVALID_KEY', /checksum/);
    }
  });

  test.each([
    [RECIPIENT.slice(0, -1), 'INVALID_KEY', /truncated.*1958 characters, and not 1959/],
    [`${IDENTITY}Q`, 'INVALID_KEY', /78 characters, and not 77/],
    [IDENTITY.replace('AGE', 'age'), 'INVALID_KEY', /mixes upper and lower case/],
    [`# ${IDENTITY}\n\n`, 'INVALID_KEY', /only in a comment/],
    [`${IDENTITY}\n`.repeat(17), 'INVALID_LENGTH', /at most 16/],
  ])('are refused %#', async (text, code, message) => {
    await expectRejection(importKey(text), code, message);
    expectError(() => recipient(text), code, message);
  });

  test('name what else age has', async () => {
    const classic = await age.generateX25519Identity();
    for (const text of [classic, await age.identityToRecipient(classic)])
      await expectRejection(importKey(text), 'UNSUPPORTED', /age's X25519 keys/);
    await expectRejection(importKey('AGE-PLUGIN-YUBIKEY-1QQQQ'), 'UNSUPPORTED', /age plugin/);
    const file = await encrypt(RECIPIENT);
    for (const form of [file, age.armor.encode(file)])
      await expectRejection(importKey(form), 'UNSUPPORTED', /a file that age encrypted/);
    await expectRejection(publicAs('age', sampleKey('ML-KEM-768')), 'UNSUPPORTED', /no recipient/);
  });
});

test("files go both ways with the package's own keys", async () => {
  const theirs = await age.generateHybridIdentity();
  const address = await age.identityToRecipient(theirs);
  expect(await publicAs('age', await importKey(theirs))).toBe(address);
  expect(await decrypt(await encrypt(recipient(address)), theirs)).toBe(DIGEST);
  expect(await decrypt(await encrypt(address), identity(theirs))).toBe(DIGEST);
});

test.each([
  ['strings', RECIPIENT, IDENTITY],
  ['a key file', KEY_FILE, KEY_FILE],
  ['imported keys', publicOnly(key), key],
  ["keygen's result", xWing.keygen(key.seed), xWing.keygen(key.seed)],
  ['raw keys', key.publicKey, key.secretKey.buffer],
])('%s serve on both sides', async (_, forRecipient, forIdentity) => {
  expect(await decrypt(await encrypt(recipient(forRecipient)), IDENTITY)).toBe(DIGEST);
  expect(await decrypt(await encrypt(RECIPIENT), identity(forIdentity))).toBe(DIGEST);
});

test("each of several recipients opens the file, and another's identity is passed over", async () => {
  const file = await encrypt(recipient(other), recipient(key));
  const stranger = identity(sampleKey(X_WING, 'stranger'));
  for (const own of [key, other]) expect(await decrypt(file, stranger, identity(own))).toBe(DIGEST);
  await expect(decrypt(file, stranger)).rejects.toThrow(/no identity matched/);
});

test("the copy of a seed, and a stanza's secrets, are wiped", async () => {
  const [stanza] = recipient(key).wrapFileKey(new Uint8Array(16));
  const { fill } = Uint8Array.prototype;
  const wiped = new Set();
  const spy = vi.spyOn(Object.getPrototypeOf(Uint8Array.prototype), 'fill');
  spy.mockImplementation(function (value, ...bounds) {
    if (this.length === 32 && value === 0) wiped.add(hex(this));
    return fill.call(this, value, ...bounds);
  });
  identity(key).unwrapFileKey([stanza]);
  spy.mockRestore();
  const sharedSecret = xWing.decapsulate(Buffer.from(stanza.args[1], 'base64'), key.seed);
  expect([...wiped]).toEqual(expect.arrayContaining([key.seed, sharedSecret].map(hex)));
});

const tagged = sampleKey('MLKEM768-P256');
const TAGGED = await publicAs('age', tagged);

describe('a tagged recipient', () => {
  test('reads the older stanza, which the package writes', async () => {
    expect(await importKey(TAGGED)).toStrictEqual(publicOnly(tagged));
    const stranger = identity(sampleKey('MLKEM768-P256', 'stranger'));
    for (const one of [TAGGED, recipient(TAGGED), recipient(tagged)])
      expect(await decrypt(await encrypt(one), stranger, identity(tagged))).toBe(DIGEST);
  });

  test('gets only the stanza whose tag covers the whole key', async () => {
    const stanzas = await recipient(TAGGED).wrapFileKey(new Uint8Array(16));
    const [[type, tag, enc]] = stanzas.map(({ args }) => args);
    const expected = createHmac('sha256', `age-encryption.org/${type}`)
      .update(Buffer.from(enc, 'base64'))
      .update(hash('sha256', tagged.publicKey))
      .digest();
    expect([stanzas.length, type]).toEqual([1, 'mlkem768p256tagv2']);
    expect(Buffer.from(tag, 'base64')).toEqual(expected.subarray(0, 4));
  });

  test("opens age 1.4.0's file", async () => {
    const input = (name) => readFileSync(new URL(`inputs/${name}`, import.meta.url));
    const { seed, text } = JSON.parse(input('expected.json'));
    const own = identity({ algorithm: tagged.algorithm, seed: fromHex(seed) });
    expect(await decrypt(input('hello.age'), own)).toBe(hex(hash('sha256', Buffer.from(text))));
  });

  test('takes the file key when it is called', async () => {
    const fileKey = new Uint8Array(16).fill(7);
    const wrapping = recipient(TAGGED).wrapFileKey(fileKey);
    fileKey.fill(0);
    const stanzas = await wrapping;
    const unwrapping = identity(tagged).unwrapFileKey(stanzas);
    stanzas.pop().body.fill(0);
    expect(await unwrapping).toEqual(new Uint8Array(16).fill(7));
  });

  test('is passed over if its tag differs', async () => {
    const [{ args, body }] = await recipient(tagged).wrapFileKey(new Uint8Array(16));
    const stanza = { args: args.with(1, 'AAAAAA'), body };
    expect(await identity(tagged).unwrapFileKey([stanza])).toBeNull();
  });

  test('is checked by the first file', async () => {
    const bad = recipient({ ...publicOnly(tagged), publicKey: tagged.publicKey.with(1184, 5) });
    await expectRejection(encrypt(bad), 'INVALID_KEY', /P-256 point/);
  });
});

test.each([key, tagged])('an identity of $algorithm opens nothing after clean()', async (one) => {
  const [own, file] = [identity(one), await encrypt(recipient(one))];
  own.clean();
  await expectRejection(decrypt(file, own), 'ALREADY_USED');
});

test.each([
  [identity, RECIPIENT, 'INVALID_KEY', /public key, so it cannot decrypt/],
  [identity, { ...key, publicKey: other.publicKey }, 'INVALID_KEY', /two different keys/],
  [recipient, `${RECIPIENT}\n${await publicAs('age', other)}`, 'INVALID_KEY', /one at a time/],
  [recipient, `${RECIPIENT}\n${TAGGED}`, 'INVALID_KEY', /one at a time/],
  [recipient, await publicAs('pem', key), 'INVALID_KEY', /with importKey/],
  [recipient, sampleKey('ML-KEM-768'), 'UNSUPPORTED', /must be MLKEM768-X25519/],
  [recipient, key.publicKey.slice().fill(0, -32), 'INVALID_KEY', /low order/],
  [recipient, key.seed, 'INVALID_LENGTH', /^key must have 1216 bytes/],
  [recipient, { seed: new Uint8Array(32) }, 'INVALID_KEY', /all zeros/],
  [recipient, { ...key, secretKey: new Uint8Array(32) }, 'INVALID_KEY', /all zeros/],
  [identity, new Uint8Array(32), 'INVALID_KEY', /all zeros/],
  [recipient, {}, 'INVALID_TYPE', /must have a publicKey/],
  [identity, undefined, 'INVALID_TYPE', /got undefined/],
  [identity, ' '.repeat(2 ** 20 + 1), 'INVALID_LENGTH', /at most 1048576 characters/],
])('a wrong key is refused at once %#', (make, given, code, message) =>
  expectError(() => make(given), code, message),
);
