import type { KeyAlgorithm } from '../algorithms/names.js';
import type { Bytes, BytesLike } from '../runtime/types.js';

export type { KeyAlgorithm };

/** A key that knows its algorithm. It serves wherever its bytes do. */
export interface Key {
  algorithm: KeyAlgorithm;
  publicKey: Bytes;
  /** A public key has none. */
  secretKey?: Bytes;
  /**
   * The private key in its short form. It is not enumerable, so a copy by `...` lacks it. A public
   * key has none, and neither has a key that was stored only expanded.
   */
  seed?: Bytes;
}

/** One of its byte strings is enough, and those that it has must agree. */
export interface KeyLike {
  readonly algorithm: KeyAlgorithm;
  readonly publicKey?: BytesLike | undefined;
  readonly secretKey?: BytesLike | undefined;
  readonly seed?: BytesLike | undefined;
}

declare namespace members {
  export let algorithm: KeyAlgorithm;
  export let publicKey: Bytes;
  export let secretKey: Bytes;
  /** The private key in its short form. It is not enumerable, so a copy by `...` lacks it. */
  export let seed: Bytes;
}

// TypeScript refuses `{ algorithm, ...keygen() }` if it counts the spread's `algorithm` as required.
// A namespace's members take no part in that count, and still give the type of each one.
/** A `Key` with all its parts, as `keygen` gives it. */
export type WholeKey = typeof members & { algorithm?: KeyAlgorithm };

/** What a scheme takes for a public or a secret key. */
export type KeyInput = BytesLike | Partial<KeyLike>;

/** A CryptoKey: the runtime's, a stand-in of nttkit/webcrypto, or a stored copy of either. */
export interface CryptoKeyLike {
  readonly type: string;
  readonly extractable: boolean;
  readonly algorithm: { readonly name: string };
}
