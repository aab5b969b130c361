/** The names and argument order are those of @noble/post-quantum. */
import type { Bytes, BytesLike, Scheme } from '../../runtime/types.js';
import type { Key, KeyAlgorithm, KeyInput, WholeKey } from '../key-types.js';

export type { Key, KeyAlgorithm, KeyInput, WholeKey } from '../key-types.js';

/** The hash functions of HashML-DSA and HashSLH-DSA. SHAKE128's digest has 32 bytes, and SHAKE256's has 64. */
export type Prehash =
  | `SHA-${224 | 256 | 384 | 512}`
  | `SHA-512/${224 | 256}`
  | `SHA3-${224 | 256 | 384 | 512}`
  | `SHAKE${128 | 256}`;

export interface VerifierOptions {
  /** Up to 255 bytes that say what the signature is for. Both sides must give the same. */
  context?: BytesLike | undefined;
}

export interface SignerOptions extends VerifierOptions {
  /** `lengths.signRand` bytes in place of the random generator, or `false` to sign deterministically. */
  extraEntropy?: BytesLike | false | undefined;
}

export interface VerifyOptions extends VerifierOptions {
  /** `message` is already this function's digest, and the signature is the pre-hash variant's. */
  prehash?: Prehash | undefined;
  /** `message` is the 64 bytes of μ, which already cover the public key and any context. */
  externalMu?: boolean | undefined;
}

export interface SignOptions extends SignerOptions, VerifyOptions {}

/** In bytes. */
export interface SignatureLengths {
  readonly seed: number;
  readonly publicKey: number;
  readonly secretKey: number;
  readonly signature: number;
  /** The `extraEntropy` of sign. */
  readonly signRand: number;
}

export interface MlDsaLengths extends SignatureLengths {}

export interface MlDsaKeyPair {
  publicKey: Bytes;
  secretKey: Bytes;
  /** ξ, 32 bytes. It serves wherever `secretKey` does, and is just as secret. */
  seed: Bytes;
}

/** A secret key, checked and expanded once for many signatures. */
export interface PreparedSigningKey {
  readonly algorithm: KeyAlgorithm;
  sign(message: BytesLike, options?: SignOptions): Bytes;
  /** Wipes the expanded key. Later calls throw. */
  clean(): void;
}

/** A public key, expanded once for many signatures. */
export interface PreparedVerifyingKey {
  readonly algorithm: KeyAlgorithm;
  /** A copy of the key. Changing it changes nothing else. */
  readonly publicKey: Bytes;
  verify(signature: BytesLike, message: BytesLike, options?: VerifyOptions): boolean;
  /** Frees the expanded key. Later calls throw. */
  clean(): void;
}

/** Signs one message that comes in pieces. */
export interface Signer {
  /** The chunk is read at once, so its buffer may be used again. */
  update(chunk: BytesLike): Signer;
  /** Gives the signature and cleans up. */
  finish(): Bytes;
  /** Wipes the key without signing. Later calls throw. */
  clean(): void;
}

/** Verifies one message that comes in pieces. */
export interface Verifier {
  /** The chunk is read at once, so its buffer may be used again. */
  update(chunk: BytesLike): Verifier;
  /** Gives the verdict and cleans up. */
  finish(signature: BytesLike): boolean;
  /** Frees the key without a verdict. Later calls throw. */
  clean(): void;
}

/** Computes the external μ of one message that comes in pieces. */
export interface MuHash {
  /** The chunk is read at once, so its buffer may be used again. */
  update(chunk: BytesLike): MuHash;
  /** Gives the 64 bytes to sign or verify with `externalMu`, and cleans up. */
  finish(): Bytes;
  /** Gives up. Later calls throw. */
  clean(): void;
}

export interface MlDsa extends Scheme {
  /** That of its keys. */
  readonly algorithm: KeyAlgorithm;
  readonly info: { readonly type: string };
  readonly lengths: MlDsaLengths;
  /** `seed` replaces the random generator. */
  keygen(seed?: BytesLike): WholeKey;
  getPublicKey(secretKey: KeyInput): Bytes;
  /** Hedged with fresh randomness, unless `extraEntropy` says otherwise. */
  sign(message: BytesLike, secretKey: KeyInput, options?: SignOptions): Bytes;
  /** Gives `false` for any bad signature, whatever its length. */
  verify(
    signature: BytesLike,
    message: BytesLike,
    publicKey: KeyInput,
    options?: VerifyOptions,
  ): boolean;
  prepareSecret(secretKey: KeyInput): PreparedSigningKey;
  prepare(publicKey: KeyInput): PreparedVerifyingKey;
  createSigner(secretKey: KeyInput, options?: SignerOptions): Signer;
  createVerifier(publicKey: KeyInput, options?: VerifierOptions): Verifier;
  createMu(publicKey: KeyInput, options?: VerifierOptions): MuHash;
}

export interface SlhDsa extends Scheme {
  /** That of its keys. */
  readonly algorithm: KeyAlgorithm;
  readonly info: { readonly type: string };
  readonly lengths: SignatureLengths;
  /** `seed` replaces the random generator. It is SK.seed ‖ SK.prf ‖ PK.seed. */
  keygen(seed?: BytesLike): WholeKey;
  /** It checks the key, which takes as long as `keygen`. */
  getPublicKey(secretKey: KeyInput): Bytes;
  /** Hedged with fresh randomness, unless `extraEntropy` says otherwise. */
  sign(message: BytesLike, secretKey: KeyInput, options?: Omit<SignOptions, 'externalMu'>): Bytes;
  /** Gives `false` for any bad signature, whatever its length. */
  verify(
    signature: BytesLike,
    message: BytesLike,
    publicKey: KeyInput,
    options?: Omit<VerifyOptions, 'externalMu'>,
  ): boolean;
}

export interface Composite extends Scheme {
  /** That of its keys. */
  readonly algorithm: KeyAlgorithm;
  readonly info: { readonly type: string };
  /** In bytes. With ECDSA, most signatures are a little shorter. */
  readonly lengths: Omit<SignatureLengths, 'seed' | 'signRand'>;
  /** The draft has no seed for the pair of keys. */
  keygen(): Promise<Key & { secretKey: Bytes }>;
  getPublicKey(secretKey: KeyInput): Promise<Bytes>;
  sign(message: BytesLike, secretKey: KeyInput, options?: VerifierOptions): Promise<Bytes>;
  /** Gives `true` only if both halves are valid. */
  verify(
    signature: BytesLike,
    message: BytesLike,
    publicKey: KeyInput,
    options?: VerifierOptions,
  ): Promise<boolean>;
}
