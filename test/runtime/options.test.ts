// Nothing that a caller passes is dropped: it takes effect, or it is refused.
import { runInNewContext } from 'node:vm';
import { ml_kem768 } from 'nttkit';
import { identity } from 'nttkit/age';
import { exportKey, importKey, thumbprint } from 'nttkit/keys';
import { ml_dsa44 } from 'nttkit/ml-dsa';
import { createRing } from 'nttkit/ring';
import { open, seal } from 'nttkit/seal';
import { install } from 'nttkit/webcrypto';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { X_WING, sampleKey } from '../keys/samples.ts';
import { expectError, expectRejection } from '../support/errors.ts';

const ring = { n: 8, q: 17 };
const [signing, xWing] = [sampleKey('ML-DSA-44'), sampleKey(X_WING)];
const asPem = { part: 'private', format: 'pem' };
const [message, context] = [Buffer.from('message'), Buffer.from('context')];
const [signature, box] = [ml_dsa44.sign(message, signing), await seal(xWing, message)];
const PEM = await exportKey(signing, asPem);

describe.each([
  ['sign', {}, (options) => ml_dsa44.sign(message, signing, options), 'context'],
  ['verify', {}, (options) => ml_dsa44.verify(signature, message, signing, options), 'context'],
  ['createSigner', {}, (options) => ml_dsa44.createSigner(signing, options), 'context'],
  ['createMu', {}, (options) => ml_dsa44.createMu(signing, options), 'context'],
  ['createRing', ring, createRing, 'polynomial'],
  ['exportKey', asPem, (options) => exportKey(signing, options), 'passphrase'],
  ['importKey', {}, (options) => importKey(PEM, options), 'passphrase'],
  ['seal', {}, (options) => seal(xWing, message, options), 'aad'],
  ['open', {}, (options) => open(box, xWing, options), 'aad'],
  ['install', {}, install, 'prefer'],
])('%s', (_, valid, use, known) => {
  const call = async (options) => use(options);
  const listed = RegExp(`The options are .*${known}`);

  test('refuses an unknown option, even an undefined one, and lists its own', async () => {
    for (const member of ['contextBytes', 'domain', 'coset', 'pw', 'constructor'])
      for (const value of [context, undefined])
        await expectRejection(call({ ...valid, [member]: value }), 'INVALID_PARAMETER', listed);
  });

  test('refuses what is not a plain object', async () => {
    const others = [new Map(Object.entries(valid)), Promise.resolve(valid), context, [], 'text'];
    for (const options of [...others, Object.create({ [known]: context })])
      await expectRejection(call(options), 'INVALID_TYPE', listed);
  });
});

test('an object from another realm, or with no prototype, is plain', () => {
  for (const options of [runInNewContext('({})'), Object.create(null)])
    expect(createRing(Object.assign(options, ring))).toMatchObject(ring);
});

test('each option is read once', () => {
  const reads = [];
  createRing(new Proxy(ring, { get: (target, name) => (reads.push(name), target[name]) }));
  expect(reads).toEqual(['n', 'q']);
});

test('options that cannot be read are refused', () => {
  const unlistable = new Proxy(ring, { ownKeys: () => expect.unreachable() });
  expectError(() => createRing(unlistable), 'INVALID_TYPE', /the names in options threw/);
});

test.each([undefined, null, false])('no key is written in the clear for a passphrase of %s', (it) =>
  expectRejection(exportKey(signing, { ...asPem, passphrase: it }), 'INVALID_TYPE', /passphrase/),
);

test('no key is encrypted with a salt and an IV that nobody drew', async () => {
  onTestFinished(vi.unstubAllGlobals);
  vi.stubGlobal('crypto', { subtle: crypto.subtle, getRandomValues: (array) => array });
  await expectRejection(exportKey(signing, { ...asPem, passphrase: 'a' }), 'NO_RANDOMNESS');
});

test.each([
  ['finish', () => ml_dsa44.createSigner(signing).finish(message)],
  ['finish', () => ml_dsa44.createVerifier(signing).finish(signature, message)],
  ['finish', () => ml_dsa44.createMu(signing).finish(message)],
  ['update', () => ml_dsa44.createSigner(signing).update(message, message)],
  ['prepare', () => ml_dsa44.prepare(signing, { context })],
  ['prepareSecret', () => ml_dsa44.prepareSecret(signing, { context })],
  ['sign', () => ml_dsa44.prepareSecret(signing).sign(message, undefined, { context })],
  ['keygen', () => ml_kem768.keygen(undefined, context)],
  ['thumbprint', () => thumbprint(signing, 'SHA-512')],
  ['exportKey', () => exportKey(signing, asPem, 'passphrase')],
  ['seal', () => seal(xWing, message, {}, context)],
  ['identity', () => identity(xWing, 'passphrase')],
])('%s refuses a surplus argument %#', (name, call) =>
  expectRejection((async () => call())(), 'INVALID_TYPE', `${name} has no argument`),
);

test("a list's map may call them, and clean never refuses", async () => {
  const { sign, clean } = ml_dsa44.prepareSecret(signing);
  const [prepared] = [signing].map(ml_dsa44.prepare);
  expect([message].map(sign).map((made) => prepared.verify(made, message))).toEqual([true]);
  expect(await Promise.all([PEM].map(importKey))).toEqual([signing]);
  clean(message);
  expectError(() => sign(message), 'ALREADY_USED');
});
