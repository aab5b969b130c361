/**
 * The hybrid key exchanges of TLS 1.3 (RFC 10024). Their secret is not hashed, so
 * it is safe only in a protocol that hashes it with both messages. Elsewhere, use nttkit/hybrid.
 */
import { NttkitError, outOfRange } from '../../runtime/errors.js';
import type { KeyExchange } from './types.js';
import * as p256 from '../../algorithms/p256.js';
import * as p384 from '../../algorithms/p384.js';
import * as x25519 from '../../algorithms/x_wing.js';
import { INVALID_POINT, NO_SCALAR } from '../../generated/status.js';
import type { HybridKem } from '../kem/types.js';
import { invalidPoint, noScalar } from '../kem/hybrid.js';
import { offerOf } from './offer.js';
import { operation } from '../../runtime/marshal.js';
import { createScheme, familyOf } from '../../runtime/scheme.js';
import { ml_kem768_p256 } from '../kem/p256.js';
import { ml_kem1024_p384 } from '../kem/p384.js';
import { ml_kem768_x25519 } from '../kem/x-wing.js';

export type * from './types.js';

/** `offer` gives the client's key share, and `accept` the server's. */
export interface TlsGroup extends KeyExchange {
  /** Its NamedGroup code point. */
  readonly group: number;
}

/** One random P-256 key in 2^32 is out of range. If we drew it ourselves, we draw again. */
function drawingAgain<Result>(given: unknown, call: () => Result): Result {
  // A generator that fails four times is broken, and must not make us spin.
  for (let left = given === undefined ? 3 : 0; ; left--) {
    try {
      return call();
    } catch (error) {
      if (left === 0 || (error as NttkitError).code !== 'INVALID_PARAMETER') throw error;
    }
  }
}

/** The group's code is in the family of the KEM that has the same curve. */
function tlsGroup(
  record:
    typeof x25519.X25519MLKEM768 | typeof p256.SecP256r1MLKEM768 | typeof p384.SecP384r1MLKEM1024,
  kem: HybridKem,
): TlsGroup {
  const { name, group, curve, lengths, steps } = record;
  return createScheme<TlsGroup>({
    family: familyOf(kem),
    build(engine) {
      const offer = operation(engine, steps.offer, () => noScalar('seed', curve));
      const accept = operation(engine, steps.accept, (status) => {
        if (status === NO_SCALAR) return noScalar('coins', curve);
        if (status === INVALID_POINT) return invalidPoint('INVALID_MESSAGE', 'message', curve);
        return outOfRange('INVALID_MESSAGE', 'message', 3329);
      });
      const finish = operation(engine, steps.finish, () =>
        invalidPoint('INVALID_MESSAGE', 'reply', curve),
      );
      return {
        name,
        status: record.status,
        group,
        lengths: Object.freeze(lengths),
        offer(seed) {
          const [message, key] = drawingAgain(seed, () => offer(seed));
          return offerOf(
            message,
            (reply) => finish(reply, key)[0],
            () => key.clean(),
          );
        },
        accept(message, coins) {
          const [reply, sharedSecret] = drawingAgain(coins, () => accept(message, coins));
          return { message: reply, sharedSecret };
        },
      };
    },
  });
}

/** ML-KEM's part comes first. It has X-Wing's sizes, but another secret. */
export const X25519MLKEM768: TlsGroup = /* @__PURE__ */ tlsGroup(
  x25519.X25519MLKEM768,
  ml_kem768_x25519,
);

/** The curve's part comes first. */
export const SecP256r1MLKEM768: TlsGroup = /* @__PURE__ */ tlsGroup(
  p256.SecP256r1MLKEM768,
  ml_kem768_p256,
);

/** The curve's part comes first, and the secret has 80 bytes. */
export const SecP384r1MLKEM1024: TlsGroup = /* @__PURE__ */ tlsGroup(
  p384.SecP384r1MLKEM1024,
  ml_kem1024_p384,
);
