/** What all KEMs have in common. The names and argument order are those of @noble/post-quantum. */
import type { Bytes, BytesLike, Scheme } from './types.js';

/** In bytes. */
export interface KemLengths {
  readonly seed: number;
  readonly publicKey: number;
  readonly secretKey: number;
  readonly cipherText: number;
  /** The `coins` of encapsulate. `msg` and `msgRand` are the same number. */
  readonly msg: number;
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

export interface Kem extends Scheme {
  readonly info: { readonly type: string };
  readonly lengths: KemLengths;
  /** `seed` replaces the random generator. */
  keygen(seed?: BytesLike): KeyPair;
  /** `coins` replace the random generator; never use them twice. */
  encapsulate(publicKey: BytesLike, coins?: BytesLike): Encapsulation;
  /** Gives the 32-byte shared secret. */
  decapsulate(cipherText: BytesLike, secretKey: BytesLike): Bytes;
  getPublicKey(secretKey: BytesLike): Bytes;
}
