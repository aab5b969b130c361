import { Decrypter, Encrypter } from 'age-encryption';
import * as HPKE from 'hpke';
import { identity, recipient } from 'nttkit/age';
import * as hpkeKems from 'nttkit/hpke';
import { ml_dsa44 } from 'nttkit/ml-dsa';
import { nttru768 } from 'nttkit/nttru';
import { availableBackends } from 'nttkit/backends';
import { open, seal } from 'nttkit/seal';
import { subtle } from 'nttkit/webcrypto';
import { describe, expect, test } from 'vitest';
import { ALGORITHMS, SCHEMES, X_WING, publicAs, publicOnly, sampleKey } from '../keys/samples.ts';
import { hkdf_key_schedule } from '../../packages/js/src/generated/hkdf.ts';
import { operation } from '../../packages/js/src/runtime/marshal.ts';
import { families } from '../../tools/records/hkdf.ts';
import { engineOf } from '../runtime/modules.ts';
import { flipBit, fromHex, hex, range, seeded } from '../support/data.ts';
import { hasVectors, vectors } from '../support/environment.ts';
import { expectRejection } from '../support/errors.ts';
import { runModule } from '../support/node.ts';

const KEMS = ALGORITHMS.filter((name) => name.includes('KEM'));
const [message, info, aad] = [100, 9, 7].map((length) => seeded(`${length}`).bytes(length));
const xWing = sampleKey(X_WING);

const suiteOf = (name) =>
  new HPKE.CipherSuite(
    hpkeKems[`KEM_${name.replaceAll('-', '_')}`],
    HPKE.KDF_HKDF_SHA256,
    HPKE.AEAD_AES_256_GCM,
  );

async function cryptoKeys({ algorithm, seed }, usage) {
  const privateKey = await subtle.importKey('raw-seed', seed, algorithm, false, [`de${usage}`]);
  return [await subtle.getPublicKey(privateKey, [`en${usage}`]), privateKey];
}

/** Each kind of key, as its public and its private side. */
async function kindsOf(key) {
  const kem = SCHEMES[key.algorithm];
  const standIns = await cryptoKeys(key, 'capsulateBits');
  return [
    [publicOnly(key), key],
    [kem.prepare(key), kem.prepareSecret(key)],
    standIns,
    structuredClone(standIns),
    await cryptoKeys(key, 'capsulateKey'),
  ];
}

describe.each(KEMS)('%s', (name) => {
  const [kem, key] = [SCHEMES[name], sampleKey(name)];
  const options = { kem, info, aad };

  test('opens with every kind of key what every kind has sealed', async () => {
    const kinds = await kindsOf(key);
    for (const [publicKey] of kinds) {
      const box = await seal(publicKey, message);
      expect(box.length).toBe(kem.lengths.cipherText + message.length + 16);
      for (const [, secretKey] of kinds) expect(await open(box, secretKey)).toStrictEqual(message);
      for (const bytes of [key.seed, key.secretKey])
        expect(await open(box, bytes, { kem })).toStrictEqual(message);
      expect(await publicAs('jwk', publicKey)).toEqual(await publicAs('jwk', key));
    }
  });

  test("gives the hpke package's suite its CryptoKeys", async () => {
    for (const [publicKey, privateKey] of (await kindsOf(key)).slice(2)) {
      const { encapsulatedSecret, ciphertext } = await suiteOf(name).Seal(publicKey, message);
      expect(await suiteOf(name).Open(privateKey, encapsulatedSecret, ciphertext)).toEqual(message);
      expect(await suiteOf(name).SerializePublicKey(publicKey)).toEqual(key.publicKey);
    }
  });

  test('rejects another key, info or aad, a cut, and a change anywhere', async () => {
    const box = await seal(key.publicKey, message, options);
    const wrong = [
      [box, sampleKey(name, 'other'), options],
      [box, key, { kem, info }],
      [box, key, { kem, aad }],
      [box, key, { kem, info: aad, aad: info }],
      ...[0, 1, box.length - 101, box.length - 1].map((end) => [
        box.subarray(0, end),
        key,
        options,
      ]),
      ...range(box.length >> 4).map((i) => [flipBit(box, 128 * i + (i % 128)), key, options]),
      [flipBit(box, 8 * box.length - 1), key, options],
    ];
    for (const values of wrong) await expectRejection(open(...values), 'REJECTED');
    expect(await open(box, key, options)).toEqual(message);
  });
});

test.each(await availableBackends())('boxes go both ways with hpke, on %s', async (backend) => {
  const theirs = await Promise.all(
    KEMS.map(async (name) => {
      const publicKey = await suiteOf(name).DeserializePublicKey(sampleKey(name).publicKey);
      const sent = await suiteOf(name).Seal(publicKey, message, { info, aad });
      return [name, hex(sampleKey(name).seed), hex(sent.encapsulatedSecret) + hex(sent.ciphertext)];
    }),
  );
  const source = `
    import { loadScheme } from 'nttkit/keys';
    import { open, seal } from 'nttkit/seal';
    const bytes = (text) => Buffer.from(text, 'hex');
    const options = { info: bytes('${hex(info)}'), aad: bytes('${hex(aad)}') };
    console.log(JSON.stringify(await Promise.all(${JSON.stringify(theirs)}.map(async ([name, seed, box]) => {
      const key = (await loadScheme(name)).keygen(bytes(seed));
      return [...(await seal(key, await open(bytes(box), key, options), options))];
    }))));`;
  const boxes = runModule(source, { env: { NTTKIT_BACKEND: backend } });
  for (const [i, name] of KEMS.entries()) {
    const [suite, box] = [suiteOf(name), Uint8Array.from(boxes[i])];
    const parts = [box.subarray(0, suite.KEM.Nenc), box.subarray(suite.KEM.Nenc)];
    const privateKey = await suite.DeserializePrivateKey(sampleKey(name).seed);
    expect(await suite.Open(privateKey, ...parts, { info, aad })).toEqual(message);
  }
});

test('an info of any length around the blocks of SHA-256 gives what hpke does', async () => {
  const suite = suiteOf(X_WING);
  const privateKey = await suite.DeserializePrivateKey(xWing.seed);
  for (const length of [...range(140), 2 ** 16 - 1]) {
    const options = { info: seeded('info').bytes(length) };
    const box = await seal(xWing, message, options);
    expect(await suite.Open(privateKey, box.slice(0, 1120), box.slice(1120), options)).toEqual(
      message,
    );
  }
});

// None has AES-256-GCM with this KDF. The nonce does not depend on the size of the key.
test.skipIf(!hasVectors)('the key schedule gives the published keys and nonces', async () => {
  const engine = await engineOf(families[0], 'simd128');
  const schedule = operation(() => engine, hkdf_key_schedule);
  const cases = vectors('hpke/hpke-pq.json').filter((each) => each.kdf_id === 1);
  expect(cases.map((each) => each.aead_id)).toEqual([1, 1, 1, 3]);
  for (const each of cases) {
    const inputs = [each.shared_secret, each.info].map(fromHex);
    const [key, nonce] = schedule(each.kem_id, each.aead_id, ...inputs).map(hex);
    expect(nonce).toBe(each.base_nonce);
    // The others ask for a key of 16 bytes, which is another derivation.
    expect(key === each.key).toBe(each.aead_id === 3);
  }
});

test.each([0, 1, 2 ** 18 - 16, 2 ** 18, 2 ** 18 + 1])('%i bytes come back', async (length) => {
  const long = seeded('long').bytes(length);
  const box = await seal(xWing, long.buffer);
  expect(Buffer.compare(await open(box.buffer, xWing), long)).toBe(0);
  await expectRejection(open(flipBit(box, 8 * 1120), xWing), 'REJECTED');
});

test.each([100, 2 ** 19])('every argument is taken at the call, with %i bytes', async (length) => {
  const original = seeded('reused').bytes(length);
  const fresh = () => ({ info: info.slice(), aad: aad.slice() });
  const bytes = [xWing.publicKey.slice(), xWing.seed.slice()];
  for (const [publicKey, secretKey] of [bytes, ...(await kindsOf(xWing))]) {
    function spoiling(call, ...buffers) {
      const result = call();
      for (const buffer of buffers) if (buffer instanceof Uint8Array) buffer.fill(1);
      return result;
    }
    const [text, first, second] = [original.slice(), fresh(), fresh()];
    const box = await spoiling(
      () => seal(publicKey, text, first),
      text,
      publicKey,
      ...Object.values(first),
    );
    const opened = spoiling(
      () => open(box, secretKey, second),
      box,
      secretKey,
      ...Object.values(second),
    );
    expect(Buffer.compare(await opened, original)).toBe(0);
  }
});

test.each([X_WING, 'MLKEM768-P256'])('age takes the same kinds of key, for %s', async (name) => {
  for (const [publicKey, secretKey] of await kindsOf(sampleKey(name))) {
    const [encrypter, decrypter] = [new Encrypter(), new Decrypter()];
    for (const key of [sampleKey(name, 'other'), publicKey]) encrypter.addRecipient(recipient(key));
    decrypter.addIdentity(identity(secretKey));
    expect(await decrypter.decrypt(await encrypter.encrypt(message))).toEqual(message);
  }
});

const box = await seal(xWing, message);
const [publicHandle, privateHandle] = await cryptoKeys(xWing, 'capsulateBits');

test.each([
  ['INVALID_LENGTH', /publicKey must have 1216/, () => seal(message, xWing.publicKey)],
  ['INVALID_LENGTH', /publicKey must have 1216/, () => seal(xWing.secretKey, message)],
  ['INVALID_TYPE', /TextEncoder/, () => seal(xWing, 'hello')],
  ['INVALID_TYPE', /options.info.*TextEncoder/, () => seal(xWing, message, { info: 'app' })],
  ['INVALID_TYPE', /options.kem must be/, () => seal(xWing, message, { kem: X_WING })],
  ['INVALID_TYPE', /options.kem must be/, () => seal(xWing, message, { kem: nttru768 })],
  ['INVALID_TYPE', /options.kem must be/, () => seal(xWing, message, { kem: ml_dsa44 })],
  ['INVALID_KEY', /key of a KEM/, () => seal(sampleKey('ML-DSA-44'), message)],
  ['INVALID_KEY', /key of ML-KEM-768/, () => seal(xWing, message, { kem: SCHEMES['ML-KEM-768'] })],
  ['INVALID_KEY', /a public CryptoKey/, () => seal(privateHandle, message)],
  ['INVALID_KEY', /usage/, async () => seal(await subtle.getPublicKey(privateHandle, []), message)],
  ['INVALID_LENGTH', /nttkit\/age/, () => seal(xWing, new Uint8Array(2 ** 28 + 1))],
  ['INVALID_LENGTH', /at most 65536/, () => open(box, xWing, { info: new Uint8Array(65537) })],
  ['INVALID_LENGTH', /secretKey must have 32/, () => open(box, xWing.publicKey)],
  ['REJECTED', /the order is open\(box, secretKey\)/, () => open(xWing.secretKey, box)],
  ['INVALID_KEY', /a private CryptoKey/, () => open(box, publicHandle)],
  ['INVALID_KEY', /no secretKey/, () => open(box, SCHEMES[X_WING].prepare(xWing))],
])('a slip is %s: %s %#', (code, text, call) => expectRejection(call(), code, text));
