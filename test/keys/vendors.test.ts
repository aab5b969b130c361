// Keys as other software writes them. The files in inputs/ were made from throwaway seeds.
import { createSecretKey, generateKeyPairSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { calculateJwkThumbprint } from 'jose';
import { exportKey, importKey, thumbprint } from 'nttkit/keys';
import { subtle } from 'nttkit/webcrypto';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { flipBit, hash, hex, range } from '../support/data.ts';
import { expectError, expectRejection } from '../support/errors.ts';
import { ALGORITHMS, IDS, ML_KEM_768_ID, WITH_FORMS, X_WING, X_WING_ID, der } from './samples.ts';
import { keyFromSeed, pem, pkcs8, privateAs, publicAs, publicOnly, sampleKey } from './samples.ts';
import { SCHEMES, withoutSeed } from './samples.ts';

const key = sampleKey('ML-KEM-768');
const other = sampleKey('ML-KEM-768', 'other');
const xWing = sampleKey(X_WING);
const JWK = await privateAs('jwk', key);
const input = (name) => readFileSync(new URL(`inputs/${name}`, import.meta.url));

describe('the sample file', () => {
  const seed = (length) => Uint8Array.from(range(length), (i) => 11 + 7 * i);
  const [mlKem, hybrid] = [keyFromSeed('ML-KEM-768', seed(64)), keyFromSeed(X_WING, seed(32))];

  test("has noble's public key", () => {
    expect([mlKem, hybrid].map(({ publicKey }) => hex(hash('sha256', publicKey)))).toEqual([
      'ad5c959283d0aaea9cca5298c8606770987d318b5e37dc4ced38c63edeebf004',
      '43b3b1688b832204e34609f749bb6cb30e861cfe62fb8027ccecdceb34db9c55',
    ]);
  });

  test.each([
    ['bare-seed.pem', mlKem],
    ['bare-expanded.pem', withoutSeed(mlKem)],
    ['oqs-keypair.pem', withoutSeed(mlKem)],
    ['ml-kem-label.pem', mlKem],
    ['x-wing-label.pem', hybrid],
    ['hpke-12-ke.json', mlKem],
    ['hpke-9.json', hybrid],
    ['certificate.pem', publicOnly(mlKem)],
    ['identity.txt', hybrid],
    ['recipient.txt', publicOnly(hybrid)],
  ])('%s imports', async (name, expected) => {
    expect(await importKey(input(name))).toStrictEqual(expected);
  });

  test('composite.der is named', () =>
    expectRejection(
      importKey(input('composite.der')),
      'UNSUPPORTED',
      /composite ML-KEM .*OID 1\.3\.6\.1\.5\.5\.7\.6\.58/,
    ));
});

describe.each(WITH_FORMS)('PKCS#8 of %s from before its RFC', (algorithm) => {
  const own = sampleKey(algorithm);
  const { seed, secretKey, publicKey } = own;
  const file = (...pieces) => pkcs8(Buffer.concat(pieces), { id: IDS[algorithm] });

  test.each([
    ['a bare seed', file(seed), own],
    ['a seed in an octet string', file(der(4, seed)), own],
    ['a seed under an explicit tag', file(der(0xa0, der(4, seed))), own],
    ['a seed alone in a sequence', file(der(0x30, der(4, seed))), own],
    ['a tagged seed beside the key', file(der(0x30, der(0x80, seed), der(4, secretKey))), own],
    ['a tagged key beside the seed', file(der(0x30, der(4, seed), der(0x81, secretKey))), own],
    ['the seed and then the key', file(seed, secretKey), own],
    ['a bare expanded key', file(secretKey), withoutSeed(own)],
    ['a bare key pair', file(secretKey, publicKey), withoutSeed(own)],
    ["liboqs's key pair", file(der(4, secretKey, publicKey)), withoutSeed(own)],
  ])('imports as %s', async (_, bytes, expected) => {
    expect(await importKey(bytes)).toStrictEqual(expected);
  });

  test('is refused by WebCrypto, which reads the standard forms', async () => {
    const load = (bytes) =>
      subtle.importKey('pkcs8', bytes, algorithm, true, [
        algorithm.includes('DSA') ? 'sign' : 'decapsulateKey',
      ]);
    for (const form of ['seed', 'both'])
      expect(await importKey(await load(await privateAs('der', own, form)))).toEqual(own);
    for (const early of [file(der(4, seed)), file(der(0x30, der(0x80, seed), der(4, secretKey)))])
      await expect(load(early)).rejects.toMatchObject({ name: 'DataError' });
  });

  test('is read by its length, even if its seed starts like a tag', async () => {
    const odd = keyFromSeed(algorithm, Uint8Array.of(0x80, seed.length - 2, ...seed.slice(2)));
    expect(await importKey(file(odd.seed))).toEqual(odd);
  });

  test('has its halves compared', () =>
    expectRejection(
      importKey(file(der(4, secretKey, sampleKey(algorithm, 'other').publicKey))),
      'INVALID_KEY',
      /expanded key and its public key do not match/,
    ));
});

test("X-Wing's seed may be in an octet string", async () => {
  expect(await importKey(pkcs8(der(4, xWing.seed), { id: X_WING_ID }))).toEqual(xWing);
});

test.each([
  [/composite ML-DSA/, '2b0601050507062c'],
  [/Kyber.*from before FIPS 203/, '2b0601040181b01a050602'],
  [/Dilithium/, '2b0601040102820b070605'],
  [/Falcon/, '2bce0f030b'],
  [/another algorithm \(OID 2\.999\.1\)/, '883701'],
])('a neighbour is named: %s', (message, oid) =>
  expectRejection(
    importKey(der(0x30, der(0x30, der(6, oid)), der(3, '00', key.publicKey))),
    'UNSUPPORTED',
    message,
  ),
);

describe('a certificate', () => {
  const ED25519 = der(0x30, '300506032b6570', der(3, '00', xWing.seed));
  const spki = ({ publicKey }) => der(0x30, ML_KEM_768_ID, der(3, '00', publicKey));
  const name = (text) => der(0x30, der(0x0c, Buffer.from(text)));
  function certificate(subject, issuer, info, version = 'a003020102') {
    const signed = der(0x30, version, '020101', '3000', name(issuer), '3000', name(subject), info);
    return der(0x30, signed, '3000', '030100');
  }
  const block = (...fields) => pem('CERTIFICATE', certificate(...fields));
  const [leaf, middle, root] = [
    block('leaf', 'middle', spki(key)),
    block('middle', 'root', spki(other)),
    block('root', 'root', ED25519),
  ];

  test.each([
    ['in DER', certificate('leaf', 'root', spki(key))],
    ['of version 1', certificate('leaf', 'root', spki(key), '')],
    ['that is its own issuer', block('leaf', 'leaf', spki(key))],
    ['before its chain', leaf + middle + root],
    ['after its chain', root + middle + leaf],
    [
      "with OpenSSL's trust settings",
      pem('TRUSTED CERTIFICATE', Buffer.concat([certificate('a', 'b', spki(key)), der(0x30)])),
    ],
  ])('%s gives its key', async (_, file) => {
    expect(await importKey(file)).toStrictEqual(publicOnly(key));
  });

  test.each([
    [root, 'UNSUPPORTED', /a certificate for an Ed25519 key/],
    [block('leaf', 'middle', ED25519) + middle, 'UNSUPPORTED', /a certificate for an Ed25519/],
    [leaf + block('second', 'middle', spki(other)), 'INVALID_KEY', /two different keys/],
    [leaf + block('middle', 'leaf', spki(other)), 'INVALID_KEY', /no leaf/],
    [
      pem('CERTIFICATE', der(0x30, '020100')),
      'INVALID_KEY',
      /labelled CERTIFICATE that holds none/,
    ],
  ])('is refused %#', (file, code, message) => expectRejection(importKey(file), code, message));
});

describe('a JWK set', async () => {
  const rsa = generateKeyPairSync('rsa', { modulusLength: 1024 }).publicKey;
  const keys = [
    { ...rsa.export({ format: 'jwk' }), kid: 'rsa' },
    await exportKey(key, { part: 'private', format: 'jwk', kid: 'new' }),
    await exportKey(other, { part: 'public', format: 'jwk', kid: 'old {"' }),
    ...range(40).map((i) => ({ kty: 'oct', kid: `${i}` })),
  ];

  test.each([
    ['an object', { keys }],
    ['text', JSON.stringify({ keys })],
    ['a JSON array', JSON.stringify(keys)],
    ['one JWK on each line', keys.map((jwk) => JSON.stringify(jwk)).join('\n')],
  ])('as %s gives the key with a kid', async (_, set) => {
    expect(await importKey(set, { kid: 'new' })).toStrictEqual(key);
    expect(await importKey(set, { kid: 'old {"' })).toStrictEqual(publicOnly(other));
  });

  test.each([
    [{ keys }, { kid: 'lost' }, 'INVALID_KEY', /no JWK whose "kid" is options.kid, among the 43/],
    [JWK, { kid: 'new' }, 'INVALID_KEY', /no JWK whose "kid"/],
    [{ keys }, { kid: 'rsa' }, 'UNSUPPORTED', /an RSA key/],
    [{ keys: keys.slice(0, 2) }, {}, 'UNSUPPORTED', /an RSA key.*choose one with options.kid/],
    [{ keys: keys.slice(1, 3) }, {}, 'INVALID_KEY', /two different keys: choose one with options/],
    [{ keys: [] }, {}, 'INVALID_KEY', /set with no keys/],
    [{ keys: Array(2 ** 30) }, {}, 'INVALID_LENGTH', /at most 10000 elements/],
    [{ keys }, { keyId: 'new' }, 'INVALID_PARAMETER', /no option "keyId".*passphrase, kid/],
    [{ keys }, { kid: 1 }, 'INVALID_TYPE', /kid must be a string/],
    [await publicAs('pem', key), { kid: 'new' }, 'INVALID_PARAMETER', /kid can have no effect/],
  ])('is refused %#', (set, options, code, message) =>
    expectRejection(importKey(set, options), code, message),
  );
});

test.each([
  ['MLKEM768-P256', [8, 9]],
  [X_WING, [9, 10, 11]],
  ['MLKEM1024-P384', [10, 12, 13]],
  ['ML-KEM-512', [11]],
  ['ML-KEM-768', [12]],
  ['ML-KEM-1024', [13]],
])(
  "%s is read under each of JOSE's HPKE numbers that it has had, and no other",
  async (name, own) => {
    const jwk = await privateAs('jwk', sampleKey(name));
    for (const suffix of ['', '-KE']) {
      const read = (number) =>
        importKey({ ...jwk, alg: `HPKE-${number}${suffix}` }).catch(() => ({}));
      expect((await Promise.all(range(20).map(read))).map(({ algorithm }) => algorithm)).toEqual(
        range(20).map((number) => (own.includes(number) ? name : undefined)),
      );
    }
  },
);

test('a raw key is not taken for JSON, though two of its bytes open an object', () =>
  expectRejection(
    importKey(Buffer.concat([Buffer.from('{"'), key.publicKey.subarray(2)])),
    'INVALID_KEY',
    /size of a raw key/,
  ));

describe('a scheme that is given no raw bytes says what came:', async () => {
  const [PEM, AGE] = [await publicAs('pem', key), await privateAs('age', xWing)];
  const texts = [
    [PEM, /like PEM; read it with importKey/],
    [JSON.stringify(JWK), /like JSON; if it is a JWK, read it with importKey/],
    [AGE, /like an age key; read it with importKey/],
    [hex(key.publicKey), /like hex; decode it/],
    [JWK.pub, /like base64; decode it/],
  ];
  const throughJson = [key.publicKey, [...key.publicKey], Buffer.from(key.publicKey)].map((bytes) =>
    JSON.stringify(bytes),
  );
  const expectRefused = (value, code, message) =>
    expectError(() => SCHEMES[key.algorithm].encapsulate(value), code, message);

  test.each([...texts, ...throughJson.map((text) => [text, /in JSON; .*Uint8Array\.from/])])(
    'a file, as text or as bytes %#',
    (text, message) => {
      expectRefused(text, 'INVALID_TYPE', message);
      expectRefused(Buffer.from(text), 'INVALID_LENGTH', message);
    },
  );

  test('DER', async () => {
    for (const file of [await publicAs('der', key), await privateAs('der', key)])
      expectRefused(file, 'INVALID_LENGTH', /got \d+, in a form that looks like DER; read it/);
    expectRefused(key.publicKey.subarray(1), 'INVALID_LENGTH', /got 1183$/);
  });

  test.each([
    ...throughJson.map((text) => [JSON.parse(text), /in JSON; .*Uint8Array\.from/]),
    [JWK, /like a JWK; read it with importKey/],
    [{ publicKey: key.publicKey }, /like a whole key; pass its publicKey or secretKey/],
    [importKey(JWK), /like a promise; await it/],
    [generateKeyPairSync('x25519').publicKey, /like a KeyObject/],
    [await subtle.importKey('raw-public', key.publicKey, key.algorithm, true, []), /a CryptoKey/],
  ])('an object %#', (value, message) => expectRefused(value, 'INVALID_TYPE', message));
});

describe('key_ops', () => {
  const PUBLIC = { ...JWK, priv: undefined };

  test.each([
    [JWK, ['decapsulateBits']],
    [JWK, ['deriveBits']],
    [JWK, ['wrapKey', 'unwrapKey']],
    [PUBLIC, ['encapsulateKey']],
    [PUBLIC, ['decapsulateKey']],
    [PUBLIC, []],
  ])('may allow what the key does %#', async (jwk, key_ops) => {
    expect((await importKey({ ...jwk, key_ops })).publicKey).toEqual(key.publicKey);
  });

  test.each([
    [JWK, ['sign'], /allows nothing that a private ML-KEM-768 key does/],
    [JWK, ['encapsulateBits'], /allows nothing that a private/],
    [JWK, [], /allows nothing/],
    [PUBLIC, ['verify'], /allows nothing that a public/],
    [JWK, 'decrypt', /not an array/],
  ])('is respected %#', (jwk, key_ops, message) =>
    expectRejection(importKey({ ...jwk, key_ops }), 'INVALID_KEY', message),
  );
});

test.each(ALGORITHMS)("the thumbprint of %s is jose's, for either part", async (algorithm) => {
  const own = sampleKey(algorithm);
  const expected = await calculateJwkThumbprint(await publicAs('jwk', own));
  expect(await thumbprint(publicOnly(own))).toBe(expected);
  expect(await thumbprint({ algorithm, seed: own.seed })).toBe(expected);
});

test('a thumbprint is only of a sound key', async () => {
  await expectRejection(thumbprint({ ...key, seed: flipBit(key.seed, 0) }), 'INVALID_KEY');
  await expectRejection(thumbprint(JWK), 'INVALID_TYPE', /through importKey first/);
});

describe('a CryptoKey or a KeyObject', () => {
  const cryptoKey = (extractable) =>
    subtle.importKey('raw-seed', key.seed, key.algorithm, extractable, ['decapsulateBits']);

  test('imports if it can be exported', async () => {
    expect(await importKey(await cryptoKey(true))).toStrictEqual(key);
    const publicKey = await subtle.getPublicKey(await cryptoKey(false), []);
    expect(await importKey(publicKey)).toStrictEqual(publicOnly(key));
    await expectRejection(importKey(await cryptoKey(false)), 'INVALID_KEY', /not extractable/);
  });

  test('of another algorithm is named', async () => {
    const ec = await subtle.generateKey({ name: 'ECDSA', namedCurve: 'P-256' }, false, ['sign']);
    await expectRejection(importKey(ec.privateKey), 'UNSUPPORTED', /an EC key/);
    await expectRejection(importKey(createSecretKey(key.seed)), 'UNSUPPORTED', /a symmetric key/);
    const { privateKey } = generateKeyPairSync('ed25519');
    await expectRejection(importKey(privateKey), 'UNSUPPORTED', /an Ed25519 key/);
  });
});

test('importKey can be handed to map', async () => {
  expect(await Promise.all([JWK, JWK].map(importKey))).toEqual([key, key]);
});

test.each([
  ['atob', () => importKey(JWK)],
  ['btoa', () => publicAs('pem', key)],
  ['TextDecoder', () => importKey(input('certificate.pem'))],
  ['crypto', () => thumbprint(key)],
])('a runtime with no %s is told so', async (name, call) => {
  onTestFinished(vi.unstubAllGlobals);
  vi.stubGlobal(name, undefined);
  await expectRejection(call(), 'UNSUPPORTED', `this runtime has no ${name}`);
});
