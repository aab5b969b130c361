import { exportKey, importKey, thumbprint } from 'nttkit/keys';
import { describe, expect, test } from 'vitest';
import { flipBit, hex, range } from '../support/data.ts';
import { hasVectors, vectorText, vectors } from '../support/environment.ts';
import { expectRejection } from '../support/errors.ts';
import { ALGORITHMS, FORMS, IDS, ML_KEM_768_ID, SCHEMES, X_WING, X_WING_ID } from './samples.ts';
import { bodyOf, bothForm, der, keyFromSeed, pkcs8, privateAs, publicAs } from './samples.ts';
import { publicOnly, sampleKey, withoutSeed } from './samples.ts';

const key = sampleKey('ML-KEM-768');
const xWing = sampleKey(X_WING);

describe.each(ALGORITHMS)('%s', (algorithm) => {
  const own = sampleKey(algorithm);

  const formats = IDS[algorithm] ? ['pem', 'der', 'jwk'] : ['jwk'];

  test.each(formats)('survives %s', async (format) => {
    expect(await importKey(await privateAs(format, own))).toStrictEqual(own);
    expect(await importKey(await publicAs(format, own))).toStrictEqual(publicOnly(own));
  });

  test('is exported from any one secret', async () => {
    const expected = await privateAs('jwk', own);
    expect(await privateAs('jwk', { algorithm, seed: own.seed })).toEqual(expected);
    expect(await privateAs('jwk', { algorithm, secretKey: own.seed.buffer })).toEqual(expected);
    expect(await publicAs('jwk', { algorithm, secretKey: own.secretKey })).toEqual(
      await publicAs('jwk', publicOnly(own)),
    );
  });
});

describe.each(Object.keys(IDS))('%s', (algorithm) => {
  const own = sampleKey(algorithm);

  test('comes in arrays with buffers of their own', async () => {
    const { publicKey, secretKey, seed } = await importKey(await privateAs('der', own));
    const arrays = [publicKey, secretKey, seed, await privateAs('der', own)];
    expect(new Set(arrays.map(({ buffer }) => buffer)).size).toBe(4);
    for (const array of arrays) expect(array.buffer.byteLength).toBe(array.length);
  });

  const folder = algorithm.includes('DSA') ? 'ml-dsa/keys' : 'keys';
  const stem = `${folder}/${algorithm === X_WING ? 'xwing' : algorithm}`;
  const files = algorithm === X_WING ? [['seed', '']] : FORMS.map((form) => [form, `-${form}`]);

  describe.skipIf(!hasVectors)("the specification's examples", () => {
    const example = keyFromSeed(algorithm, Uint8Array.from(range(SCHEMES[algorithm].lengths.seed)));

    test.each(files)('match in the %s form', async (form, suffix) => {
      const text = vectorText(`${stem}${suffix}.priv`);
      expect(await importKey(text)).toEqual(form === 'expanded' ? withoutSeed(example) : example);
      expect(await privateAs('pem', example, form)).toBe(text);
      expect(Buffer.from(await privateAs('der', example, form)).toString('base64')).toBe(
        bodyOf(text),
      );
    });

    test('match as SPKI', async () => {
      const text = vectorText(`${stem}.pub`);
      expect(await importKey(text)).toEqual(publicOnly(example));
      expect(await publicAs('pem', example)).toBe(text);
    });
  });
});

describe.skipIf(!hasVectors).each([44, 65, 87])('ML-DSA-%i', (set) => {
  test("gives the key of RFC 9881's certificate", async () => {
    const read = (suffix) => importKey(vectorText(`ml-dsa/keys/ML-DSA-${set}.${suffix}`));
    expect(await read('crt')).toStrictEqual(await read('pub'));
  });

  test("has RFC 9964's JWK, and its thumbprint", async () => {
    const { jwk } = vectors(`ml-dsa/jose/ML-DSA-${set}.jose.json`);
    const example = await importKey(jwk);
    const kid = await thumbprint(example);
    expect(await exportKey(example, { part: 'private', format: 'jwk', kid })).toEqual(jwk);
  });
});

test('an ML-DSA JWK is for signatures', async () => {
  const own = sampleKey('ML-DSA-44');
  const jwk = await privateAs('jwk', own);
  expect(await importKey({ ...jwk, use: 'sig', key_ops: ['sign'] })).toEqual(own);
  await expectRejection(importKey({ ...jwk, use: 'enc' }), 'INVALID_KEY', /"use" is not "sig"/);
  await expectRejection(importKey({ ...jwk, key_ops: ['verify'] }), 'INVALID_KEY', /"key_ops"/);
});

test('the bytes are those that the specifications describe', async () => {
  const written = [
    await privateAs('der', key),
    await privateAs('der', key, 'expanded'),
    await privateAs('der', key, 'both'),
    await publicAs('der', key),
    await privateAs('der', xWing),
  ];
  const described = [
    pkcs8(der(0x80, key.seed)),
    pkcs8(der(4, key.secretKey)),
    bothForm(key.seed, key.secretKey),
    der(0x30, ML_KEM_768_ID, der(3, '00', key.publicKey)),
    pkcs8(xWing.seed, { id: X_WING_ID }),
  ];
  expect(written.map(hex)).toEqual(described.map(hex));
  expect(await privateAs('jwk', key)).toStrictEqual({
    kty: 'AKP',
    alg: 'ML-KEM-768',
    pub: Buffer.from(key.publicKey).toString('base64url'),
    priv: Buffer.from(key.seed).toString('base64url'),
  });
});

test('PKCS#8 may have attributes, and the public key', async () => {
  const withPublic = ({ publicKey }) =>
    pkcs8(der(0x80, key.seed), { version: '01', more: ['a000', der(0x81, '00', publicKey)] });
  expect(await importKey(withPublic(key))).toEqual(key);
  const other = withPublic(sampleKey('ML-KEM-768', 'other'));
  await expectRejection(importKey(other), 'INVALID_KEY', /seed and its public key do not match/);
});

test.each([
  [key, 'MLKEM768'],
  [xWing, 'X-Wing'],
])('a JWK may use the other name of its algorithm %#', async (own, alg) => {
  const jwk = { ...(await privateAs('jwk', own)), alg, use: 'enc', kid: '1', ext: true };
  expect(await importKey(jwk)).toEqual(own);
});

describe('an inconsistent key', () => {
  test.skipIf(!hasVectors).each([
    [1, /inconsistent/],
    [2, /cannot decapsulate/],
    [3, /stored hash/],
    [4, /inconsistent/],
  ])('such as example %i is refused', (number, message) =>
    expectRejection(
      importKey(vectorText(`keys/bad-ML-KEM-512-${number}.priv`)),
      'INVALID_KEY',
      message,
    ),
  );

  test.skipIf(!hasVectors).each([
    [1, /inconsistent/],
    [2, /t0 and tr/],
    [3, /t0 and tr/],
  ])("such as ML-DSA's example %i is refused", (number, message) =>
    expectRejection(
      importKey(vectorText(`ml-dsa/keys/bad-ML-DSA-44-${number}.priv`)),
      'INVALID_KEY',
      message,
    ),
  );

  test("is refused if only ML-DSA's K differs, which nothing but the seed shows", () => {
    const large = sampleKey('ML-DSA-87');
    const secretKey = flipBit(large.secretKey, 8 * 40);
    return expectRejection(
      privateAs('der', { ...large, secretKey, seed: large.seed }),
      'INVALID_KEY',
      /inconsistent/,
    );
  });

  test('is refused whichever byte of a `both` key is changed', async () => {
    const both = Buffer.concat([key.seed, key.secretKey]);
    for (const at of range(both.length)) {
      const changed = flipBit(both, 8 * at + (at % 8));
      await expectRejection(
        importKey(bothForm(changed.slice(0, 64), changed.slice(64))),
        'INVALID_KEY',
      );
    }
  });

  test('is refused if only the last byte of the longest z differs', async () => {
    const large = sampleKey('ML-KEM-1024');
    const secretKey = flipBit(large.secretKey, 8 * large.secretKey.length - 1);
    await expectRejection(
      privateAs('der', { ...large, secretKey, seed: large.seed }),
      'INVALID_KEY',
      /inconsistent/,
    );
  });

  test('is refused if its secret vector is damaged, though it has no seed to compare with', () =>
    expectRejection(
      importKey(pkcs8(der(4, flipBit(key.secretKey, 0)))),
      'INVALID_KEY',
      /cannot decapsulate/,
    ));

  test.each([key, xWing])('is refused as a JWK of $algorithm, and on export', async (own) => {
    const other = sampleKey(own.algorithm, 'other');
    const jwk = { ...(await privateAs('jwk', own)), pub: (await publicAs('jwk', other)).pub };
    await expectRejection(importKey(jwk), 'INVALID_KEY', /inconsistent/);
    await expectRejection(
      publicAs('pem', { ...own, seed: other.seed }),
      'INVALID_KEY',
      /inconsistent/,
    );
  });

  test.each([
    [ML_KEM_768_ID, key.publicKey.slice().fill(0xff, 0, 2), /out of range/],
    [X_WING_ID, xWing.publicKey.slice().fill(0, -32), /low order/],
  ])('is refused as a public key %#', (id, publicKey, message) =>
    expectRejection(importKey(der(0x30, id, der(3, '00', publicKey))), 'INVALID_KEY', message),
  );
});

describe('exportKey', () => {
  const asPem = { part: 'private', format: 'pem' };

  test('writes what an expanded-only key has', async () => {
    const expanded = withoutSeed(key);
    expect(await privateAs('pem', expanded, 'expanded')).toBe(
      await privateAs('pem', key, 'expanded'),
    );
    expect(await publicAs('jwk', expanded)).toEqual(await publicAs('jwk', key));
  });

  test.each([
    [withoutSeed(key), asPem, 'UNSUPPORTED', /seed cannot be recovered.*form: 'expanded'/],
    [withoutSeed(key), { ...asPem, form: 'both' }, 'UNSUPPORTED', /seed cannot be recovered/],
    [withoutSeed(key), { ...asPem, format: 'jwk' }, 'UNSUPPORTED', /seed cannot be recovered/],
    [key, { ...asPem, format: 'jwk', form: 'both' }, 'UNSUPPORTED', /JWK has only the seed/],
    [xWing, { ...asPem, form: 'expanded' }, 'UNSUPPORTED', /MLKEM768-X25519 has only the seed/],
    [xWing, { ...asPem, form: 'both' }, 'UNSUPPORTED', /MLKEM768-X25519 has only the seed/],
    [sampleKey('MLKEM768-P256'), asPem, 'UNSUPPORTED', /no OID.*format: 'jwk'/],
    [publicOnly(key), asPem, 'INVALID_KEY', /no private part/],
    [key, undefined, 'INVALID_TYPE', /^options must be a plain object, got undefined/],
    [key, { format: 'pem' }, 'INVALID_TYPE', /^options.part must be one of public, private/],
    [key, { ...asPem, format: 'PEM' }, 'INVALID_PARAMETER', /pem, der, jwk, cose, got "PEM"/],
    [key, { ...asPem, form: hex(key.seed) }, 'INVALID_PARAMETER', /got "…"$/],
    [hex(key.seed), asPem, 'INVALID_TYPE', /^key must be an object, got a string$/],
    [{ seed: key.seed }, asPem, 'INVALID_TYPE', /^key.algorithm must be one of ML-KEM-512/],
    [{ ...key, algorithm: 'Kyber768' }, asPem, 'INVALID_PARAMETER', /got "Kyber768"/],
    [{ algorithm: X_WING }, asPem, 'INVALID_TYPE', /must have a publicKey, a secretKey or a seed/],
    [{ ...key, algorithm: 'ML-KEM-512' }, asPem, 'INVALID_LENGTH', /^key.publicKey must have 800/],
    [{ ...key, seed: hex(key.seed) }, asPem, 'INVALID_TYPE', /^key.seed .* looks like hex/],
  ])('refuses %#', (given, options, code, message) =>
    expectRejection(exportKey(given, options), code, message),
  );
});
