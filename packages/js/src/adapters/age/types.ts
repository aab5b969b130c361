/** The types of nttkit/age. They fit those of the age-encryption package, and do not import them. */
import type { KeyLike } from '../../formats/types.js';
import type { BytesLike } from '../../runtime/types.js';

/** age's string or key file, what `importKey` or X-Wing's `keygen` gives, or a raw X-Wing key. */
export type AgeKey = string | BytesLike | Partial<KeyLike>;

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
  /** Wipes the key. Later files cannot be opened. */
  clean(): void;
}
