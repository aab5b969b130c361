/**
 * The NewHope key exchanges. They resist only passive attackers, and break if a key is used twice,
 * so Alice's secret is never handed out.
 */
import { wasm as nttWasm } from './embedded/newhope.simd128.js';
import { wasm as nussbaumerWasm } from './embedded/nussbaumer.simd128.js';
import { NttkitError, outOfRange } from './errors.js';
import type { KeyExchange } from './exchange.js';
import * as nttOperations from './generated/newhope.js';
import * as nussbaumerOperations from './generated/nussbaumer.js';
import type { Family } from './runtime/engine.js';
import { sizeOf } from './runtime/fields.js';
import { operation } from './runtime/marshal.js';
import { createScheme } from './runtime/scheme.js';
import type { Bytes } from './types.js';

export type { Acceptance, KeyExchange, Offer } from './exchange.js';

const onNtt: Family = { name: 'newhope', simd128: nttWasm };
const onNussbaumer: Family = { name: 'nussbaumer', simd128: nussbaumerWasm };

function keyExchange(
  name: 'newhope1024' | 'ln16' | 'newhope_q2047' | 'newhope_q8191',
  q: number,
  family: Family,
): KeyExchange {
  const operations = { ...nttOperations, ...nussbaumerOperations };
  const accepting = operations[`${name}_accept`];
  const secretBytes = sizeOf(operations[`${name}_offer`], 'secret');
  const lengths = Object.freeze({
    seed: 64,
    coins: 32,
    offer: sizeOf(accepting, 'message'),
    reply: sizeOf(accepting, 'reply'),
    sharedSecret: 32,
  });

  return createScheme<KeyExchange>({
    family,
    build(engine) {
      const offer = operation(engine, operations[`${name}_offer`]);
      const accept = operation(engine, accepting, () =>
        outOfRange('INVALID_MESSAGE', 'message', q),
      );
      const finish = operation(engine, operations[`${name}_finish`], () =>
        outOfRange('INVALID_MESSAGE', 'reply', q),
      );
      /** The wiped array of an earlier offer's secret: a new one costs a thirtieth of an exchange. */
      let spare: Bytes | undefined;
      return {
        name,
        status: 'research',
        lengths,
        offer(seed) {
          const secret = spare ?? new Uint8Array(secretBytes);
          spare = undefined;
          const [message] = offer(seed, secret);
          let [used, owned] = [false, true];
          const clean = (): void => {
            // In this order, a call that is cut short leaves no secret of zeros in use, and no array
            // with two owners.
            used = true;
            if (!owned) return;
            secret.fill(0);
            owned = false;
            spare = secret;
          };
          return {
            message,
            clean,
            finish(reply) {
              if (used) {
                const problem = 'this offer was already finished or cleaned: make a new one';
                throw new NttkitError('ALREADY_USED', problem);
              }
              const [sharedSecret] = finish(reply, secret);
              clean();
              return sharedSecret;
            },
          };
        },
        accept(message, coins) {
          const [reply, sharedSecret] = accept(message, coins);
          return { message: reply, sharedSecret };
        },
      };
    },
  });
}

/** NewHope (Alkim, Ducas, Pöppelmann and Schwabe), byte for byte with the USENIX 2016 reference. */
export const newhope1024: KeyExchange = /* @__PURE__ */ keyExchange('newhope1024', 12289, onNtt);

/** Longa and Naehrig's NewHope: LatticeCrypto's messages, and the paper's hashed secret. */
export const ln16: KeyExchange = /* @__PURE__ */ keyExchange('ln16', 12289, onNtt);

/**
 * Protocol 5.1 of van der Lubbe's thesis, on Nussbaumer's convolution, with ψ3 noise: our unreviewed
 * choice, since the printed ψ16 almost never agrees. 2047 is composite, which nobody has analysed.
 */
export const newhope_q2047: KeyExchange = /* @__PURE__ */ keyExchange(
  'newhope_q2047',
  2047,
  onNussbaumer,
);

/** The same protocol over the prime 8191, with ψ12 noise, which is also our unreviewed choice. */
export const newhope_q8191: KeyExchange = /* @__PURE__ */ keyExchange(
  'newhope_q8191',
  8191,
  onNussbaumer,
);
