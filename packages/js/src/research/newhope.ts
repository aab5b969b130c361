/**
 * The NewHope key exchanges. They resist only passive attackers, and break if a key is used twice,
 * so Alice's secret is never handed out.
 */
import * as onNtt from '../algorithms/newhope.js';
import * as onNussbaumer from '../algorithms/nussbaumer.js';
import { outOfRange } from '../runtime/errors.js';
import { operation } from '../runtime/marshal.js';
import { createScheme } from '../runtime/scheme.js';
import { offerOf } from '../schemes/exchange/offer.js';
import type { KeyExchange } from '../schemes/exchange/types.js';

export type { Acceptance, KeyExchange, Offer } from '../schemes/exchange/types.js';

type Records = typeof onNtt & typeof onNussbaumer;

const keyExchange = ({
  name,
  status,
  q,
  family,
  lengths,
  steps,
}: Records[keyof Records]): KeyExchange =>
  createScheme<KeyExchange>({
    family,
    build(engine) {
      const offer = operation(engine, steps.offer);
      const accept = operation(engine, steps.accept, () =>
        outOfRange('INVALID_MESSAGE', 'message', q),
      );
      const finish = operation(engine, steps.finish, () =>
        outOfRange('INVALID_MESSAGE', 'reply', q),
      );
      return {
        name,
        status,
        lengths: Object.freeze(lengths),
        offer(seed) {
          const [message, secret] = offer(seed);
          return offerOf(
            message,
            (reply) => finish(reply, secret)[0],
            () => secret.fill(0),
          );
        },
        accept(message, coins) {
          const [reply, sharedSecret] = accept(message, coins);
          return { message: reply, sharedSecret };
        },
      };
    },
  });

/** NewHope (Alkim, Ducas, Pöppelmann and Schwabe), byte for byte with the USENIX 2016 reference. */
export const newhope1024: KeyExchange = /* @__PURE__ */ keyExchange(onNtt.newhope1024);

/** Longa and Naehrig's NewHope: LatticeCrypto's messages, and the paper's hashed secret. */
export const ln16: KeyExchange = /* @__PURE__ */ keyExchange(onNtt.ln16);

/**
 * Protocol 5.1 of van der Lubbe's thesis, on Nussbaumer's convolution, with ψ3 noise: our unreviewed
 * choice, since the printed ψ16 almost never agrees. 2047 is composite, which nobody has analysed.
 */
export const newhope_q2047: KeyExchange = /* @__PURE__ */ keyExchange(onNussbaumer.newhope_q2047);

/** The same protocol over the prime 8191, with ψ12 noise, which is also our unreviewed choice. */
export const newhope_q8191: KeyExchange = /* @__PURE__ */ keyExchange(onNussbaumer.newhope_q8191);
