/** The types of nttkit/keys. */
import type { Bytes, BytesLike } from './types.js';

/** The names that JWK and WebCrypto use. The last is X-Wing. Later releases may add names. */
export type KeyAlgorithm = 'ML-KEM-512' | 'ML-KEM-768' | 'ML-KEM-1024' | 'MLKEM768-X25519';

/** A checked key, in the raw bytes that its scheme takes. */
export interface Key {
  algorithm: KeyAlgorithm;
  publicKey: Bytes;
  /** What the scheme's `keygen` gives under this name. A public key has none. */
  secretKey?: Bytes;
  /** A public key has none, and neither has an ML-KEM key that was stored only expanded. */
  seed?: Bytes;
}

/** A key to export. One of its byte strings is enough, and those that it has must agree. */
export interface KeyLike {
  readonly algorithm: KeyAlgorithm;
  readonly publicKey?: BytesLike | undefined;
  readonly secretKey?: BytesLike | undefined;
  readonly seed?: BytesLike | undefined;
}

export interface Jwk {
  kty: 'AKP';
  alg: KeyAlgorithm;
  /** The public key, in base64url. */
  pub: string;
  /** The seed, in base64url. */
  priv?: string;
}

/** What `exportKey` gives for each format. */
export interface KeyFormats {
  pem: string;
  der: Bytes;
  jwk: Jwk;
}

export interface ExportOptions<Format extends keyof KeyFormats = keyof KeyFormats> {
  /** SPKI or PKCS#8, unless the format is JWK. */
  readonly part: 'public' | 'private';
  readonly format: Format;
  /** What a private ML-KEM key holds in PKCS#8. The default, `'seed'`, loads in the most places. */
  readonly form?: 'seed' | 'expanded' | 'both' | undefined;
}
