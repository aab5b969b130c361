/** A recipient and an identity for the age-encryption package, which does the rest of the file. */
import { bytes } from '../../runtime/bytes.js';
import { NttkitError } from '../../runtime/errors.js';
import { exact } from '../../runtime/surplus.js';
import { receiverOf, senderOf } from '../kem-key.js';
import type { Later, Receiver } from '../kem-key.js';
import { sourceOf } from './keys.js';
import { candidatesIn, wrap } from './stanza.js';
import type { Candidate } from './stanza.js';
import type { AgeKey, Identity, Recipient } from './types.js';

export type * from './types.js';

const FILE_KEY_BYTES = 16;

/** Goes on at once, unless it has to wait. */
const then = <T, Result>(value: Later<T>, use: (value: T) => Later<Result>): Later<Result> =>
  value instanceof Promise ? value.then(use) : use(value);

/** For `Encrypter.addRecipient`. A private key's bytes stand for its public key. */
export const recipient = /* @__PURE__ */ exact('recipient', (key: AgeKey): Recipient => {
  const { algorithm, load } = sourceOf(key, 'publicKey', senderOf);
  return Object.freeze<Recipient>({
    wrapFileKey(given) {
      const fileKey = new Uint8Array(bytes(given, 'fileKey', FILE_KEY_BYTES));
      return then(load(), ({ side, publicKey }) =>
        then(side.encapsulate(), (sent) => {
          const stanza = wrap(algorithm, sent, publicKey, fileKey);
          fileKey.fill(0);
          return [stanza];
        }),
      );
    },
  });
});

function firstFileKey(side: Receiver, candidates: Candidate[], from = 0): Later<Uint8Array | null> {
  for (let i = from; i < candidates.length; i++) {
    const { enc, unwrap } = candidates[i] as Candidate;
    const fileKey = then(side.decapsulate(enc), unwrap);
    if (fileKey instanceof Promise)
      return fileKey.then((found) => found ?? firstFileKey(side, candidates, i + 1));
    if (fileKey) return fileKey;
  }
  return null;
}

/** For `Decrypter.addIdentity`. */
export const identity = /* @__PURE__ */ exact('identity', (key: AgeKey): Identity => {
  const { algorithm, load } = sourceOf(key, 'seed', receiverOf);
  let isCleaned = false;
  return Object.freeze<Identity>({
    unwrapFileKey(stanzas) {
      if (isCleaned)
        throw new NttkitError('ALREADY_USED', 'this identity was cleaned: make another');
      const candidates = candidatesIn(stanzas, algorithm);
      return then(load(), ({ side, publicKey }) =>
        firstFileKey(
          side,
          candidates.filter(({ isFor }) => isFor(publicKey)),
        ),
      );
    },
    clean() {
      isCleaned = true;
      // A key that failed its check has nothing left to wipe.
      Promise.resolve(then(load(), ({ clean }) => clean?.())).catch(() => {});
    },
  });
});
