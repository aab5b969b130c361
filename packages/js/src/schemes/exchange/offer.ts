import { NttkitError } from '../../runtime/errors.js';
import { exact } from '../../runtime/surplus.js';
import type { Offer } from './types.js';
import type { Bytes, BytesLike } from '../../runtime/types.js';

/** An offer that finishes once. `wipe` destroys the secret that `finish` uses. */
export function offerOf(
  message: Bytes,
  finish: (reply: BytesLike) => Bytes,
  wipe: () => void,
): Offer {
  let used = false;
  function clean(): void {
    // In this order, a call that is cut short cannot leave a secret of zeros in use.
    used = true;
    wipe();
  }
  return {
    message,
    clean,
    finish: exact('finish', (reply: BytesLike): Bytes => {
      if (used) {
        const problem = 'this offer was already finished or cleaned: make a new one';
        throw new NttkitError('ALREADY_USED', problem);
      }
      const sharedSecret = finish(reply);
      clean();
      return sharedSecret;
    }),
  };
}
