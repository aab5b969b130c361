/** What all KEMs have in common. The names and argument order are those of @noble/post-quantum. */
import type { NttkitError } from '../../runtime/errors.js';
import type { Bytes, BytesLike, Scheme } from '../../runtime/types.js';
import type { KeyAlgorithm, KeyInput, WholeKey } from '../key-types.js';

export type { Key, KeyAlgorithm, KeyInput, WholeKey } from '../key-types.js';

/** In bytes. */
export interface KemLengths {
  readonly seed: number;
  readonly publicKey: number;
  readonly secretKey: number;
  readonly cipherText: number;
  /** The message that the KEM encrypts. */
  readonly msg: number;
  /** The `coins` of encapsulate. */
  readonly msgRand: number;
}

export interface KeyPair {
  publicKey: Bytes;
  secretKey: Bytes;
}

export interface Encapsulation {
  cipherText: Bytes;
  sharedSecret: Bytes;
}

/** `K` is what it takes for a key. */
export interface Kem<K = BytesLike> extends Scheme {
  readonly info: { readonly type: string };
  readonly lengths: KemLengths;
  /** `seed` replaces the random generator. */
  keygen(seed?: BytesLike): KeyPair;
  /** `coins` replace the random generator; never use them twice. */
  encapsulate(publicKey: K, coins?: BytesLike): Encapsulation;
  /** Gives the 32-byte shared secret. */
  decapsulate(cipherText: BytesLike, secretKey: K): Bytes;
  getPublicKey(secretKey: K): Bytes;
}

/**
 * A KEM that also takes batches, of up to 100,000 elements. Where the single call would throw for
 * one element, that element of the result is the error.
 */
export interface BatchKem<K = BytesLike> extends Kem<K> {
  keygenMany(count: number): KeyPair[];
  encapsulateMany(publicKeys: readonly K[]): (Encapsulation | NttkitError)[];
  /** A bad `secretKey` is no one element's fault, and throws. */
  decapsulateMany(cipherTexts: readonly BytesLike[], secretKey: K): (Bytes | NttkitError)[];
}

/** A public key, checked and expanded once for many uses. */
export interface PreparedPublicKey {
  readonly algorithm: KeyAlgorithm;
  /** A copy of the key. Changing it changes nothing else. */
  readonly publicKey: Bytes;
  encapsulate(coins?: BytesLike): Encapsulation;
  /** `secretKey` must belong to this public key. `prepareSecret` is the faster way. */
  decapsulate(cipherText: BytesLike, secretKey: KeyInput): Bytes;
  /** Wipes the expanded key. Later calls throw. */
  clean(): void;
}

/** A secret key, checked and expanded once for many uses. */
export interface PreparedSecretKey {
  readonly algorithm: KeyAlgorithm;
  decapsulate(cipherText: BytesLike): Bytes;
  /** Wipes the expanded key. Later calls throw. */
  clean(): void;
}

export interface PreparableKem extends Kem<KeyInput> {
  /** That of its keys. */
  readonly algorithm: KeyAlgorithm;
  keygen(seed?: BytesLike): WholeKey;
  prepare(publicKey: KeyInput): PreparedPublicKey;
  prepareSecret(secretKey: KeyInput): PreparedSecretKey;
}

/** ML-KEM, alone or with a curve. */
export interface StandardKem extends PreparableKem, BatchKem<KeyInput> {
  keygen(seed?: BytesLike): WholeKey;
  keygenMany(count: number): WholeKey[];
}

/** ML-KEM with a curve. `decapsulate` throws for a ciphertext whose point is invalid. */
export interface HybridKem extends StandardKem {}
