/**
 * The NewHope key exchanges. They resist only passive attackers, and break if a key is used twice,
 * so Alice's secret is never handed out.
 */
import { wasm } from './embedded/newhope.simd128.js';
import { NttkitError } from './errors.js';
import * as layouts from './generated/newhope.js';
import { bytes } from './runtime/bytes.js';
import { operation } from './runtime/engine.js';
import type { Family } from './runtime/engine.js';
import { bytesOrRandom } from './runtime/random.js';
import { createScheme } from './runtime/scheme.js';
import type { Bytes, BytesLike, Scheme } from './types.js';

/** Alice's side of one exchange. */
export interface Offer {
  /** To send to Bob. */
  readonly message: Bytes;
  /** Gives the shared secret, once. A reply refused for its type, length or range does not count. */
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

const family: Family = { name: 'newhope', simd128: wasm };

function keyExchange(name: 'newhope1024' | 'ln16', q: number): KeyExchange {
  const accepting = layouts[`${name}_accept`];
  const lengths = Object.freeze({
    seed: 64,
    coins: 32,
    offer: accepting.inputs[0][1],
    reply: accepting.outputs[0][1],
    sharedSecret: 32,
  });
  const outOfRange = (argument: string) => (): Error =>
    new NttkitError(
      'INVALID_MESSAGE',
      `${argument} has a coefficient out of range: each must be below q = ${q}`,
    );

  return createScheme<KeyExchange>({
    family,
    build(engine) {
      const offer = operation(engine, layouts[`${name}_offer`]);
      const accept = operation(engine, accepting, outOfRange('message'));
      const finish = operation(engine, layouts[`${name}_finish`], outOfRange('reply'));
      return {
        name,
        status: 'research',
        lengths,
        offer(seed) {
          const [message, secret] = offer(bytesOrRandom(seed, 'seed', lengths.seed));
          let used = false;
          const clean = (): void => {
            secret.fill(0);
            used = true;
          };
          return {
            message,
            clean,
            finish(reply) {
              if (used) {
                const problem = 'this offer was already finished or cleaned: make a new one';
                throw new NttkitError('ALREADY_USED', problem);
              }
              const [sharedSecret] = finish(bytes(reply, 'reply', lengths.reply), secret);
              clean();
              return sharedSecret;
            },
          };
        },
        accept(message, coins) {
          const [reply, sharedSecret] = accept(
            bytes(message, 'message', lengths.offer),
            bytesOrRandom(coins, 'coins', lengths.coins),
          );
          return { message: reply, sharedSecret };
        },
      };
    },
  });
}

/** NewHope (Alkim, Ducas, Pöppelmann and Schwabe), byte for byte with the USENIX 2016 reference. */
export const newhope1024: KeyExchange = /* @__PURE__ */ keyExchange('newhope1024', 12289);

/** Longa and Naehrig's NewHope: LatticeCrypto's messages, and the paper's hashed secret. */
export const ln16: KeyExchange = /* @__PURE__ */ keyExchange('ln16', 12289);
