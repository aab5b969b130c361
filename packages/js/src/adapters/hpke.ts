/**
 * ML-KEM and the hybrids for the CipherSuite of the `hpke` package, as draft-ietf-hpke-pq-05 defines
 * them. Only that package's types are imported.
 */
import type { Key, KEMFactory, KeyPair } from 'hpke';
import { NttkitError } from '../runtime/errors.js';
import { ml_kem768_p256 } from '../schemes/kem/p256.js';
import { ml_kem1024_p384 } from '../schemes/kem/p384.js';
import { ml_kem768_x25519 } from '../schemes/kem/x-wing.js';
import type { PreparableKem, PreparedPublicKey, PreparedSecretKey } from '../schemes/kem/types.js';
import { ml_kem1024, ml_kem512, ml_kem768 } from '../schemes/kem/ml-kem.js';
import { bytes, copyOf } from '../runtime/bytes.js';
import { defaultEngineOf } from '../runtime/scheme.js';
import { shake256 } from '../schemes/sponge.js';
import type { Bytes } from '../runtime/types.js';

const MOST_IKM_BYTES = 2 ** 20;

const ascii = (text: string): number[] => Array.from(text, (letter) => letter.charCodeAt(0));
const u16 = (value: number): number[] => [value >> 8, value & 0xff];

/** LabeledDerive(ikm, "DeriveKeyPair", "", Nsk) over SHAKE256, which few WebCryptos have. */
function seedDeriver(id: number, scheme: PreparableKem): (ikm: Bytes) => Bytes {
  const start = shake256(() => defaultEngineOf(scheme));
  const label = ascii('DeriveKeyPair');
  const suite = [...ascii('HPKE-v1KEM'), ...u16(id)];
  const tail = Uint8Array.of(...suite, ...u16(label.length), ...label, ...u16(scheme.lengths.seed));
  return (ikm) => {
    const sponge = start();
    for (const piece of [ikm, tail]) sponge.absorb(piece, 'ikm');
    const seed = sponge.squeeze(scheme.lengths.seed);
    sponge.clean();
    ikm.fill(0);
    return seed;
  };
}

/** A key is an empty handle, so that logging one shows nothing. This holds what is behind them. */
function keyStore<Held>(name: string, type: 'public' | 'private') {
  const held = new WeakMap<Key, Held>();
  return {
    add(value: Held, extractable: boolean): Key {
      const key = Object.freeze({ algorithm: Object.freeze({ name }), type, extractable });
      held.set(key, value);
      return key;
    },
    get(key: Key): Held {
      const value = held.get(key);
      if (value) return value;
      const message = `key must be a ${type} ${name} key from a suite that uses nttkit/hpke`;
      throw new NttkitError('INVALID_KEY', message);
    },
  };
}

function kemFactory(id: number, name: string, scheme: PreparableKem): KEMFactory {
  const { lengths } = scheme;
  const deriveSeed = seedDeriver(id, scheme);
  const publicKeys = keyStore<PreparedPublicKey>(name, 'public');
  const privateKeys = keyStore<{ prepared: PreparedSecretKey; seed?: Bytes }>(name, 'private');

  /** The seed stays only if it may be asked for. */
  function privateKeyOf(seed: Bytes, extractable: boolean): Key {
    const prepared = scheme.prepareSecret(seed);
    if (!extractable) seed.fill(0);
    return privateKeys.add(extractable ? { prepared, seed } : { prepared }, extractable);
  }
  const publicKeyOf = (key: Uint8Array): Key => publicKeys.add(scheme.prepare(key), true);
  const pairOf = (publicKey: Bytes, seed: Bytes, extractable: boolean): KeyPair => ({
    publicKey: publicKeyOf(publicKey),
    privateKey: privateKeyOf(seed, extractable),
  });

  return () => ({
    id,
    type: 'KEM',
    name,
    Nsecret: 32,
    Nenc: lengths.cipherText,
    Npk: lengths.publicKey,
    Nsk: lengths.seed,
    async GenerateKeyPair(extractable) {
      const keys: { publicKey: Bytes; secretKey: Bytes; seed?: Bytes } = scheme.keygen();
      const pair = pairOf(keys.publicKey, keys.seed ?? keys.secretKey.slice(), extractable);
      keys.secretKey.fill(0);
      return pair;
    },
    async DeriveKeyPair(ikm, extractable) {
      const seed = deriveSeed(copyOf(ikm, 'ikm', MOST_IKM_BYTES));
      return pairOf(scheme.getPublicKey(seed), seed, extractable);
    },
    SerializePublicKey: async (key) => publicKeys.get(key).publicKey.slice(),
    DeserializePublicKey: async (key) => publicKeyOf(key),
    async SerializePrivateKey(key) {
      const { seed } = privateKeys.get(key);
      if (!seed) throw new NttkitError('INVALID_KEY', 'key is not extractable');
      return seed.slice();
    },
    DeserializePrivateKey: async (key, extractable) =>
      privateKeyOf(new Uint8Array(bytes(key, 'key', lengths.seed)), extractable),
    async Encap(key) {
      const { cipherText, sharedSecret } = publicKeys.get(key).encapsulate();
      return { enc: cipherText, shared_secret: sharedSecret };
    },
    Decap: async (enc, key) => privateKeys.get(key).prepared.decapsulate(enc),
  });
}

export const KEM_ML_KEM_512: KEMFactory = /* @__PURE__ */ kemFactory(0x40, 'ML-KEM-512', ml_kem512);

export const KEM_ML_KEM_768: KEMFactory = /* @__PURE__ */ kemFactory(0x41, 'ML-KEM-768', ml_kem768);

export const KEM_ML_KEM_1024: KEMFactory = /* @__PURE__ */ kemFactory(
  0x42,
  'ML-KEM-1024',
  ml_kem1024,
);

/** X-Wing. Its own draft derives keys without the label, and this follows HPKE's. */
export const KEM_MLKEM768_X25519: KEMFactory = /* @__PURE__ */ kemFactory(
  0x647a,
  'MLKEM768-X25519',
  ml_kem768_x25519,
);

export const KEM_MLKEM768_P256: KEMFactory = /* @__PURE__ */ kemFactory(
  0x50,
  'MLKEM768-P256',
  ml_kem768_p256,
);

export const KEM_MLKEM1024_P384: KEMFactory = /* @__PURE__ */ kemFactory(
  0x51,
  'MLKEM1024-P384',
  ml_kem1024_p384,
);
