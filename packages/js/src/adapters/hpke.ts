/**
 * ML-KEM and the hybrids for the CipherSuite of the `hpke` package, as draft-ietf-hpke-pq-05 defines
 * them. Only that package's types are imported.
 */
import type { KEMFactory, KeyPair } from 'hpke';
import { HPKE_KEMS } from '../algorithms/hpke-kems.js';
import { platformSubtle } from '../formats/platform.js';
import { heldBy, standIn } from '../formats/stand-in.js';
import type { Held } from '../formats/stand-in.js';
import { bytes, copyOf } from '../runtime/bytes.js';
import { NttkitError } from '../runtime/errors.js';
import { defaultEngineOf } from '../runtime/scheme.js';
import type { Bytes } from '../runtime/types.js';
import { ml_kem1024, ml_kem512, ml_kem768 } from '../schemes/kem/ml-kem.js';
import { ml_kem768_p256 } from '../schemes/kem/p256.js';
import { ml_kem1024_p384 } from '../schemes/kem/p384.js';
import type { PreparableKem } from '../schemes/kem/types.js';
import { ml_kem768_x25519 } from '../schemes/kem/x-wing.js';
import { shake256 } from '../schemes/sponge.js';
import { withExpanded } from './expanded.js';
import { isCryptoKey, receiverOf, senderOf } from './kem-key.js';
import type { KemName } from './kem-key.js';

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

async function serialize(key: unknown, name: KemName, type: 'public' | 'private'): Promise<Bytes> {
  const [held, shown] = [heldBy(key), key as CryptoKey];
  if (!isCryptoKey(key) || shown.algorithm.name !== name || shown.type !== type)
    throw new NttkitError('INVALID_KEY', `key must be a ${type} ${name} key`);
  if (!(held ?? shown).extractable) throw new NttkitError('INVALID_KEY', 'key is not extractable');
  if (held) return ((type === 'private' && (await held.seed?.())) || held.publicKey).slice();
  const format = (type === 'public' ? 'raw-public' : 'raw-seed') as 'raw';
  return new Uint8Array(await platformSubtle().exportKey(format, shown));
}

/** Its keys are the stand-ins of nttkit/webcrypto, so they can be stored, and serve in every entry. */
function kemFactory(scheme: PreparableKem): KEMFactory {
  const { lengths } = scheme;
  const algorithm = scheme.algorithm as KemName;
  const { id } = HPKE_KEMS[algorithm];
  const deriveSeed = seedDeriver(id, scheme);
  const choice = { usual: scheme, asked: scheme };

  const publicKeyOf = (publicKey: Bytes): Promise<CryptoKey> =>
    standIn({ algorithm, extractable: true, usages: ['encapsulateBits'] }, publicKey);
  const privateKeyOf = (seed: Bytes, extractable: boolean, publicKey = scheme.getPublicKey(seed)) =>
    standIn({ algorithm, extractable, usages: ['decapsulateBits'] }, publicKey, seed);
  const pairOf = async (seed: Bytes, extractable: boolean, publicKey: Bytes): Promise<KeyPair> => ({
    publicKey: await publicKeyOf(publicKey),
    privateKey: await privateKeyOf(seed, extractable, publicKey),
  });

  return () => ({
    id,
    type: 'KEM',
    name: algorithm,
    Nsecret: 32,
    Nenc: lengths.cipherText,
    Npk: lengths.publicKey,
    Nsk: lengths.seed,
    async GenerateKeyPair(extractable) {
      const { publicKey, secretKey, seed } = scheme.keygen();
      secretKey.fill(0);
      return pairOf(seed, extractable, publicKey);
    },
    async DeriveKeyPair(ikm, extractable) {
      const seed = deriveSeed(copyOf(ikm, 'ikm', MOST_IKM_BYTES));
      return pairOf(seed, extractable, scheme.getPublicKey(seed));
    },
    SerializePublicKey: (key) => serialize(key, algorithm, 'public'),
    async DeserializePublicKey(given) {
      const key = await publicKeyOf(new Uint8Array(bytes(given, 'key', lengths.publicKey)));
      // Expanding it checks it.
      await withExpanded(
        heldBy(key) as Held,
        () => scheme,
        () => {},
      );
      return key;
    },
    SerializePrivateKey: (key) => serialize(key, algorithm, 'private'),
    DeserializePrivateKey: async (key, extractable) =>
      privateKeyOf(new Uint8Array(bytes(key, 'key', lengths.seed)), extractable),
    async Encap(key) {
      const { cipherText, sharedSecret } = await senderOf(key, 'key', choice).encapsulate();
      return { enc: cipherText, shared_secret: sharedSecret };
    },
    Decap: async (enc, key) =>
      receiverOf(key, 'key', choice).decapsulate(
        new Uint8Array(bytes(enc, 'enc', lengths.cipherText)),
      ),
  });
}

export const KEM_ML_KEM_512: KEMFactory = /* @__PURE__ */ kemFactory(ml_kem512);
export const KEM_ML_KEM_768: KEMFactory = /* @__PURE__ */ kemFactory(ml_kem768);
export const KEM_ML_KEM_1024: KEMFactory = /* @__PURE__ */ kemFactory(ml_kem1024);
/** X-Wing. Its own draft derives keys without the label, and this follows HPKE's. */
export const KEM_MLKEM768_X25519: KEMFactory = /* @__PURE__ */ kemFactory(ml_kem768_x25519);
export const KEM_MLKEM768_P256: KEMFactory = /* @__PURE__ */ kemFactory(ml_kem768_p256);
export const KEM_MLKEM1024_P384: KEMFactory = /* @__PURE__ */ kemFactory(ml_kem1024_p384);
