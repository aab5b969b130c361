/** The types of nttkit/webcrypto. They build on the runtime's own, whether the DOM's or Node's. */
import type { AddedAlgorithm } from '../../algorithms/names.js';

export type { AddedAlgorithm };

type RuntimeSubtle = typeof globalThis.crypto.subtle;
type Key = Awaited<ReturnType<RuntimeSubtle['deriveKey']>>;
type Data = ArrayBuffer | ArrayBufferView;

/** Who makes new keys of an algorithm that the runtime has too. */
export type Preference = 'runtime' | 'nttkit';

export interface InstallOptions {
  readonly prefer?: Preference | undefined;
}

/** The runtime's type of CryptoKey. */
export type RuntimeKey = Key;

export type AlgorithmLike = string | { readonly name: string; readonly [other: string]: unknown };

export type SignatureAlgorithm = string | { readonly name: string; readonly context?: Data };

export type KeyFormat =
  'jwk' | 'pkcs8' | 'spki' | 'raw' | 'raw-public' | 'raw-private' | 'raw-seed' | 'raw-secret';

export type KeyUsage =
  | Key['usages'][number]
  | 'encapsulateKey'
  | 'encapsulateBits'
  | 'decapsulateKey'
  | 'decapsulateBits';

type OlderMember =
  'use' | 'crv' | 'x' | 'y' | 'd' | 'k' | 'n' | 'e' | 'p' | 'q' | 'dp' | 'dq' | 'qi';

export interface JsonWebKey extends Partial<Record<OlderMember, string>> {
  kty?: string;
  alg?: string;
  pub?: string;
  priv?: string;
  key_ops?: string[];
  ext?: boolean;
}

/** What the draft "Modern Algorithms in the Web Cryptography API" adds to `crypto.subtle`. */
export interface AddedMethods {
  encapsulateBits(
    algorithm: AlgorithmLike,
    publicKey: Key,
  ): Promise<{ sharedKey: ArrayBuffer; ciphertext: ArrayBuffer }>;
  encapsulateKey(
    algorithm: AlgorithmLike,
    publicKey: Key,
    sharedKeyAlgorithm: AlgorithmLike,
    extractable: boolean,
    usages: readonly KeyUsage[],
  ): Promise<{ sharedKey: Key; ciphertext: ArrayBuffer }>;
  decapsulateBits(
    algorithm: AlgorithmLike,
    privateKey: Key,
    ciphertext: Data,
  ): Promise<ArrayBuffer>;
  decapsulateKey(
    algorithm: AlgorithmLike,
    privateKey: Key,
    ciphertext: Data,
    sharedKeyAlgorithm: AlgorithmLike,
    extractable: boolean,
    usages: readonly KeyUsage[],
  ): Promise<Key>;
  getPublicKey(privateKey: Key, usages: readonly KeyUsage[]): Promise<Key>;
  generateKey(
    algorithm: AddedAlgorithm | { readonly name: AddedAlgorithm },
    extractable: boolean,
    usages: readonly KeyUsage[],
  ): Promise<{ publicKey: Key; privateKey: Key }>;
  importKey(
    format: KeyFormat,
    keyData: Data | JsonWebKey,
    algorithm: AlgorithmLike,
    extractable: boolean,
    usages: readonly KeyUsage[],
  ): Promise<Key>;
  exportKey(format: 'jwk', key: Key): Promise<JsonWebKey>;
  exportKey(format: Exclude<KeyFormat, 'jwk'>, key: Key): Promise<ArrayBuffer>;
  wrapKey(
    format: KeyFormat,
    key: Key,
    wrappingKey: Key,
    wrapAlgorithm: AlgorithmLike,
  ): Promise<ArrayBuffer>;
  unwrapKey(
    format: KeyFormat,
    wrappedKey: Data,
    unwrappingKey: Key,
    unwrapAlgorithm: AlgorithmLike,
    algorithm: AlgorithmLike,
    extractable: boolean,
    usages: readonly KeyUsage[],
  ): Promise<Key>;
  sign(algorithm: SignatureAlgorithm, key: Key, data: Data): Promise<ArrayBuffer>;
  verify(algorithm: SignatureAlgorithm, key: Key, signature: Data, data: Data): Promise<boolean>;
}

export type Subtle = AddedMethods & RuntimeSubtle;
