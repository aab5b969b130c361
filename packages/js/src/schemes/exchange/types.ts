/** What all key exchanges have in common. Alice, or the client, starts. */
import type { Bytes, BytesLike, Scheme } from '../../runtime/types.js';

/** Alice's side of one exchange. */
export interface Offer {
  /** To send to Bob. */
  readonly message: Bytes;
  /** Gives the shared secret, once. A reply that is refused does not count. */
  finish(reply: BytesLike): Bytes;
  /** Wipes the secret of an offer that will not be finished. */
  clean(): void;
}

/** Bob's side of one exchange. */
export interface Acceptance {
  /** To send back to Alice. */
  readonly message: Bytes;
  readonly sharedSecret: Bytes;
}

export interface KeyExchange extends Scheme {
  /** In bytes. `offer` is Alice's message and `reply` is Bob's. */
  readonly lengths: Readonly<Record<'seed' | 'coins' | 'offer' | 'reply' | 'sharedSecret', number>>;
  /** Alice starts. `seed` replaces the random generator; never use one twice. */
  offer(seed?: BytesLike): Offer;
  /** Bob answers. `coins` replace the random generator; never use them twice. */
  accept(message: BytesLike, coins?: BytesLike): Acceptance;
}
