/** The types of nttkit/keys. */
import type { Bytes, BytesLike } from '../runtime/types.js';
import type { CryptoKeyLike, KeyAlgorithm, KeyLike } from '../schemes/key-types.js';

export type { CryptoKeyLike, Key, KeyAlgorithm, KeyLike } from '../schemes/key-types.js';

/** A `Key` or some of one, a prepared public key, a CryptoKey, or a KeyObject of node:crypto. */
export type AnyKey =
  | KeyLike
  | CryptoKeyLike
  | { readonly asymmetricKeyType?: string | undefined; readonly type: string };

export interface Jwk {
  kty: 'AKP';
  alg: KeyAlgorithm;
  /** The public key, in base64url. */
  pub: string;
  /** The seed, or for SLH-DSA and the composites the secret key, in base64url. */
  priv?: string;
  kid?: string;
}

/** What `exportKey` gives for each format. */
export interface KeyFormats {
  pem: string;
  der: Bytes;
  jwk: Jwk;
  cose: Bytes;
  age: string;
}

export interface ImportOptions {
  /** Opens encrypted PKCS#8. It is an error for an input that is not encrypted. */
  readonly passphrase?: string | BytesLike | undefined;
  /** Chooses from a JWK set. */
  readonly kid?: string | undefined;
}

export interface ExportOptions<Format extends keyof KeyFormats = keyof KeyFormats> {
  /** SPKI or PKCS#8, where the format is PEM or DER. */
  readonly part: 'public' | 'private';
  readonly format: Format;
  /** What a private ML-KEM or ML-DSA key holds in PKCS#8. The default, `'seed'`, loads in the most places. */
  readonly form?: 'seed' | 'expanded' | 'both' | undefined;
  /** Encrypts a private key in PEM or DER. It is an error anywhere else, and so is `undefined`. */
  readonly passphrase?: string | BytesLike;
  /** Goes into a JWK or a COSE key. */
  readonly kid?: string | undefined;
}
