/**
 * The kinds of key that seal, hpke and age take: bytes, a `Key`, a prepared key, and a CryptoKey that
 * is real, a stand-in or a stored copy of one.
 */
import { HPKE_KEMS } from '../algorithms/hpke-kems.js';
import { platformSubtle } from '../formats/platform.js';
import { heldBy, tagOf } from '../formats/stand-in.js';
import type { Held } from '../formats/stand-in.js';
import { quote, typedArrayKind } from '../runtime/bytes.js';
import { NttkitError, reasonOf } from '../runtime/errors.js';
import { attempt } from '../runtime/options.js';
import { kems, loaders } from '../runtime/scheme.js';
import type { Bytes } from '../runtime/types.js';
import type { Encapsulation, PreparableKem } from '../schemes/kem/types.js';
import type { PreparedPublicKey, PreparedSecretKey } from '../schemes/kem/types.js';
import type { CryptoKeyLike, KeyInput } from '../schemes/key-types.js';
import { withExpanded } from './expanded.js';
import type { AddedMethods } from './webcrypto/types.js';

export type KemName = keyof typeof HPKE_KEMS;
export type PublicKemKey = KeyInput | PreparedPublicKey | CryptoKeyLike;
export type SecretKemKey = KeyInput | PreparedSecretKey | CryptoKeyLike;

export type Later<T> = T | Promise<T>;

/** Bytes and `Key`s are read when the method is called, and that gives its result at once. */
export interface Sender {
  readonly algorithm: KemName;
  encapsulate(): Later<Encapsulation>;
}

export interface Receiver {
  readonly algorithm: KemName;
  /** It may read `cipherText` later. */
  decapsulate(cipherText: Uint8Array): Later<Bytes>;
}

/** Of bytes, which name no algorithm. */
export interface Choice {
  readonly usual: PreparableKem;
  /** The caller's. A key of another algorithm is refused. */
  readonly asked?: PreparableKem | undefined;
}

const refused = (message: string, cause?: unknown): NttkitError =>
  new NttkitError('INVALID_KEY', message, { cause });

export const isCryptoKey = (key: unknown): boolean =>
  !typedArrayKind(key) && (!!heldBy(key) || tagOf(key) === 'CryptoKey');

function algorithmOf(key: unknown, name: string, { usual, asked }: Choice): KemName {
  const given: unknown = typedArrayKind(key)
    ? undefined
    : (heldBy(key)?.algorithm ?? attempt(() => Object(key).algorithm, name));
  const named =
    (typeof given === 'object' ? Object(given).name : given) ?? (asked ?? usual).algorithm;
  if (asked ? named === asked.algorithm : Object.hasOwn(HPKE_KEMS, named)) return named;
  throw refused(
    `${name} must be a key of ${asked?.algorithm ?? 'a KEM'}, got one of ${quote(named)}`,
  );
}

function schemeOf(algorithm: KemName, { asked }: Choice): PreparableKem {
  const scheme = asked ?? (kems[algorithm] as PreparableKem | undefined);
  if (scheme) return scheme;
  const message = `the key is for ${algorithm}, which is not imported: pass that scheme as options.kem`;
  throw new NttkitError('INVALID_PARAMETER', message);
}

const loaderOf = (algorithm: KemName, choice: Choice) => (): Later<PreparableKem> =>
  (choice.asked ? undefined : (loaders[algorithm]?.() as Promise<PreparableKem> | undefined)) ??
  schemeOf(algorithm, choice);

type Verb = 'encapsulate' | 'decapsulate';

/** Either usage can give the secret's bytes, so either will do. */
function usageOf(key: Held | CryptoKey, name: string, verb: Verb): 'Bits' | 'Key' {
  const usages: readonly string[] = key.usages;
  if (usages.includes(`${verb}Bits`)) return 'Bits';
  if (usages.includes(`${verb}Key`)) return 'Key';
  const half = verb === 'encapsulate' ? 'public' : 'private';
  throw refused(`${name} must be a ${half} CryptoKey with the usage ${verb}Bits or ${verb}Key`);
}

/** Only the runtime can use its own keys, which it may never let out. */
function inRuntime(key: CryptoKey, name: string, verb: Verb) {
  const usage = usageOf(key, name, verb);
  const carrier = usage === 'Key' ? [{ name: 'HMAC', hash: 'SHA-256' }, true, ['sign']] : [];
  return async (...cipherText: Uint8Array[]): Promise<Encapsulation> => {
    const subtle = platformSubtle() as SubtleCrypto & AddedMethods;
    try {
      const values = [key.algorithm.name, key, ...cipherText, ...carrier];
      const result = await Reflect.apply(subtle[`${verb}${usage}`], subtle, values);
      const { sharedKey = result, ciphertext = [] } = result;
      const secret = usage === 'Key' ? await subtle.exportKey('raw', sharedKey) : sharedKey;
      return { cipherText: new Uint8Array(ciphertext), sharedSecret: new Uint8Array(secret) };
    } catch (cause) {
      const isData = verb === 'decapsulate' && /^(Operation|Data)Error$/.test(Object(cause).name);
      const message = `the runtime could not ${verb} with ${name}: ${reasonOf(cause)}`;
      throw new NttkitError(isData ? 'INVALID_MESSAGE' : 'INVALID_KEY', message, { cause });
    }
  };
}

export function senderOf(key: unknown, name: string, choice: Choice): Sender {
  const algorithm = algorithmOf(key, name, choice);
  const held = heldBy(key);
  if (held) {
    usageOf(held, name, 'encapsulate');
    const use = (expanded: PreparedPublicKey): Encapsulation => expanded.encapsulate();
    return { algorithm, encapsulate: () => withExpanded(held, loaderOf(algorithm, choice), use) };
  }
  if (isCryptoKey(key))
    return { algorithm, encapsulate: inRuntime(key as CryptoKey, name, 'encapsulate') };
  if (isPrepared(key) && 'encapsulate' in key) return key as Sender;
  const scheme = schemeOf(algorithm, choice);
  return { algorithm, encapsulate: () => scheme.encapsulate(key as KeyInput) };
}

export function receiverOf(key: unknown, name: string, choice: Choice): Receiver {
  const algorithm = algorithmOf(key, name, choice);
  const held = heldBy(key);
  if (held) {
    usageOf(held, name, 'decapsulate');
    const load = loaderOf(algorithm, choice);
    const decapsulate = (cipherText: Uint8Array): Promise<Bytes> =>
      withExpanded(held, load, (expanded: PreparedSecretKey) => expanded.decapsulate(cipherText));
    return { algorithm, decapsulate };
  }
  if (isCryptoKey(key)) {
    const run = inRuntime(key as CryptoKey, name, 'decapsulate');
    return { algorithm, decapsulate: async (cipherText) => (await run(cipherText)).sharedSecret };
  }
  if (isPrepared(key) && !('encapsulate' in key)) return key as Receiver;
  const scheme = schemeOf(algorithm, choice);
  return {
    algorithm,
    decapsulate: (cipherText) => scheme.decapsulate(cipherText, key as KeyInput),
  };
}

/** Both kinds can decapsulate, but a public one only with a secret key beside it. */
export const isPrepared = (key: unknown): key is object =>
  typeof attempt(() => Object(key).clean, 'key') === 'function';
