/** The types of nttkit/age. They fit those of the age-encryption package, and do not import them. */
import type { PublicKemKey, SecretKemKey } from '../kem-key.js';

/** age's string or key file, a `Key`, a prepared key, a CryptoKey, or the bytes of an X-Wing key. */
export type AgeKey = string | PublicKemKey | SecretKemKey;

export interface Stanza {
  readonly args: string[];
  readonly body: Uint8Array;
}

export interface Recipient {
  wrapFileKey(fileKey: Uint8Array): Stanza[] | Promise<Stanza[]>;
}

export interface Identity {
  /** Gives null where the file is not for this key. */
  unwrapFileKey(stanzas: readonly Stanza[]): Uint8Array | null | Promise<Uint8Array | null>;
  /** Wipes its own copy of the key, if it made one. Later files cannot be opened. */
  clean(): void;
}
