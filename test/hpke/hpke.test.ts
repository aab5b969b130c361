import { inspect } from 'node:util';
import * as HPKE from 'hpke';
import * as kems from 'nttkit/hpke';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { fromHex, hex, range, seeded, shake } from '../support/data.ts';
import { hasVectors, vectors } from '../support/environment.ts';
import { expectRejection } from '../support/errors.ts';

afterEach(() => vi.unstubAllGlobals());

const suiteOf = (kem) => new HPKE.CipherSuite(kem, HPKE.KDF_HKDF_SHA256, HPKE.AEAD_AES_256_GCM);
const message = seeded('message').bytes(100);

describe.each(Object.entries(kems))('%s', (exported, factory) => {
  const kem = factory();
  const suite = suiteOf(factory);

  test("has the identifier, name and sizes of the package's own", () => {
    expect(suite.KEM).toEqual(suiteOf(HPKE[exported]).KEM);
  });

  test('opens what it seals, with a key or a pair, and nothing else', async () => {
    const [pair, other] = [await suite.GenerateKeyPair(), await suite.GenerateKeyPair()];
    const { encapsulatedSecret, ciphertext } = await suite.Seal(pair.publicKey, message);
    for (const key of [pair, pair.privateKey])
      expect(await suite.Open(key, encapsulatedSecret, ciphertext)).toEqual(message);
    await expect(suite.Open(other, encapsulatedSecret, ciphertext)).rejects.toThrow(HPKE.OpenError);
  });

  test('derives keys from material of every length around a block', async () => {
    const labelled = Buffer.concat([
      Buffer.from('HPKE-v1KEM'),
      Buffer.of(kem.id >> 8, kem.id, 0, 13),
      Buffer.from('DeriveKeyPair'),
      Buffer.of(0, kem.Nsk),
    ]);
    for (const length of [...range(200).map((i) => kem.Nsk + i), 10_000]) {
      const ikm = seeded('ikm').bytes(length);
      const { privateKey } = await suite.DeriveKeyPair(ikm, true);
      expect(hex(await suite.SerializePrivateKey(privateKey))).toBe(
        hex(shake(256, Buffer.concat([ikm, labelled]), kem.Nsk)),
      );
    }
  });

  test('keeps its own copies of keys, and shows none', async () => {
    const pair = await suite.GenerateKeyPair(true);
    const seed = Buffer.from(await suite.SerializePrivateKey(pair.privateKey));
    const before = hex(seed);
    const privateKey = await suite.DeserializePrivateKey(seed);
    expect(hex(seed)).toBe(before);
    seed.fill(0);
    (await suite.SerializePrivateKey(pair.privateKey)).fill(0);
    expect(hex(await suite.SerializePrivateKey(pair.privateKey))).toBe(before);

    const { encapsulatedSecret, ciphertext } = await suite.Seal(pair.publicKey, message);
    expect(await suite.Open(privateKey, encapsulatedSecret, ciphertext)).toEqual(message);
    expect(inspect(pair, { showHidden: true, depth: 9 })).not.toContain('Uint8Array');
    await expectRejection(kem.SerializePrivateKey(privateKey), 'INVALID_KEY', /not extractable/);
  });

  test('has keys that survive structuredClone', async () => {
    const pair = await suite.GenerateKeyPair();
    const copy = structuredClone(pair);
    const { encapsulatedSecret, ciphertext } = await suite.Seal(copy.publicKey, message);
    for (const key of [pair, copy, copy.privateKey])
      expect(await suite.Open(key, encapsulatedSecret, ciphertext)).toEqual(message);
  });

  test("refuses a malformed key, another KEM's, and too much material", async () => {
    await expect(
      suite.DeserializePublicKey(new Uint8Array(kem.Npk).fill(0xff)),
    ).rejects.toMatchObject({
      name: 'DeserializeError',
      cause: { code: 'INVALID_KEY' },
    });
    const other = Object.values(kems).find((each) => each !== factory);
    const { publicKey, privateKey } = await other().GenerateKeyPair(true);
    await expectRejection(kem.Encap(publicKey), 'INVALID_KEY', `must be a key of ${kem.name}`);
    await expectRejection(kem.Decap(new Uint8Array(kem.Nenc), privateKey), 'INVALID_KEY');
    await expectRejection(kem.DeriveKeyPair(new Uint8Array(2 ** 20 + 1), true), 'INVALID_LENGTH');
  });

  describe.skipIf(!hasVectors)('and the vectors', () => {
    const cases = hasVectors
      ? vectors('hpke/hpke-pq.json').filter((each) => each.kem_id === kem.id)
      : [];

    test('give the same keys, encapsulations and secrets', async () => {
      expect(cases).not.toEqual([]);
      for (const vector of cases) {
        const { publicKey, privateKey } = await kem.DeriveKeyPair(fromHex(vector.ikmR), true);
        expect(hex(await kem.SerializePrivateKey(privateKey))).toBe(vector.skRm);
        expect(hex(await kem.SerializePublicKey(publicKey))).toBe(vector.pkRm);
        // P-256's are a candidate short, and what stands in for it is never reached.
        const getRandomValues = (array) => array.fill(1).set(fromHex(vector.ikmE));
        vi.stubGlobal('crypto', { getRandomValues });
        const { enc, shared_secret } = await kem.Encap(publicKey);
        expect([hex(enc), hex(shared_secret)]).toEqual([vector.enc, vector.shared_secret]);
        expect(hex(await kem.Decap(enc, privateKey))).toBe(vector.shared_secret);
      }
    });
  });
});
