/** Encrypts to a public key: one message of HPKE's base mode, with HKDF-SHA256 and AES-256-GCM. */
import { HPKE_KEMS } from '../../algorithms/hpke-kems.js';
import { bytesUpTo, describe, lengthOf, partOf } from '../../runtime/bytes.js';
import { NttkitError } from '../../runtime/errors.js';
import { readOptional } from '../../runtime/options.js';
import { recipes } from '../../runtime/scheme.js';
import { exactAsync } from '../../runtime/surplus.js';
import type { Bytes, BytesLike } from '../../runtime/types.js';
import type { PreparableKem } from '../../schemes/kem/types.js';
import { ml_kem768_x25519 as usual } from '../../schemes/kem/x-wing.js';
import { receiverOf, senderOf } from '../kem-key.js';
import type { Later, PublicKemKey, SecretKemKey } from '../kem-key.js';
import { AES_256_GCM, MOST_INFO_BYTES, keySchedule } from '../key-schedule.js';
import { TAG_BYTES, decrypt, encrypt } from './aes-gcm.js';

export type { PublicKemKey, SecretKemKey };

/** Both sides must give the same. None of it is in the result. */
export interface SealOptions {
  /** What the message is for, such as a protocol and its version. At most 64 KiB. */
  readonly info?: BytesLike | undefined;
  /** Data that is authenticated with the message, such as its header. */
  readonly aad?: BytesLike | undefined;
  /** The scheme of a key that is only bytes. The default is X-Wing, `ml_kem768_x25519`. */
  readonly kem?: PreparableKem | undefined;
}

/** All of a message is in memory, several times over. */
const MOST_BYTES = 2 ** 28;

const NOTHING = /* @__PURE__ */ new Uint8Array(0);

function limited(value: unknown, name: string, most: number): Uint8Array {
  if (typeof value === 'string') {
    const cure = name === 'box' ? 'decode it first' : 'encode text with TextEncoder';
    throw new NttkitError('INVALID_TYPE', `${name} must be bytes, got a string: ${cure}`);
  }
  const view = bytesUpTo(value, name, Infinity);
  if (lengthOf(view) <= most) return view;
  const cure = most < MOST_BYTES ? '' : ': stream larger data with nttkit/age';
  const message = `${name} must have at most ${most} bytes, got ${lengthOf(view)}${cure}`;
  throw new NttkitError('INVALID_LENGTH', message);
}

function readOptions(options: unknown) {
  const { info = NOTHING, aad = NOTHING, kem } = readOptional(options, ['info', 'aad', 'kem']);
  const asked = kem as PreparableKem | undefined;
  if (asked !== undefined && !(recipes.has(asked) && Object.hasOwn(HPKE_KEMS, asked.algorithm))) {
    const message = `options.kem must be ML-KEM or a hybrid, such as ml_kem768 from nttkit, got ${describe(kem)}`;
    throw new NttkitError('INVALID_TYPE', message);
  }
  return {
    choice: { usual, asked },
    info: limited(info, 'options.info', MOST_INFO_BYTES),
    aad: limited(aad, 'options.aad', MOST_BYTES),
  };
}

/** Goes on at once if it can. Otherwise it copies `views`, which the caller may use again meanwhile. */
function after<T, Views extends Uint8Array[], Result>(
  value: Later<T>,
  views: [...Views],
  use: (value: T, ...views: Views) => Promise<Result>,
): Promise<Result> {
  if (!(value instanceof Promise)) return use(value, ...views);
  const copies = views.map((view) => new Uint8Array(view)) as Views;
  return value
    .then((ready) => use(ready, ...copies))
    .finally(() => copies.forEach((copy) => copy.fill(0)));
}

async function sealTo(key: PublicKemKey, given: BytesLike, options?: SealOptions): Promise<Bytes> {
  const { choice, ...bound } = readOptions(options);
  const sender = senderOf(key, 'publicKey', choice);
  const views = [limited(given, 'message', MOST_BYTES), bound.info, bound.aad] as const;
  return after(sender.encapsulate(), [...views], async (sent, message, info, aad) => {
    const keys = keySchedule(sender.algorithm, AES_256_GCM, sent.sharedSecret, info);
    const box = new Uint8Array(sent.cipherText.length + lengthOf(message) + TAG_BYTES);
    let at = 0;
    for (const piece of [sent.cipherText, ...(await encrypt(keys, message, aad))]) {
      box.set(piece, at);
      at += piece.length;
    }
    keys[0].fill(0);
    return box;
  });
}

const rejected = (why = '', cause?: unknown): NttkitError =>
  new NttkitError(
    'REJECTED',
    `box does not open${why}: it was changed, or is for another key, kem, info or aad`,
    { cause },
  );

async function openWith(
  given: BytesLike,
  key: SecretKemKey,
  options?: SealOptions,
): Promise<Bytes> {
  const { choice, ...bound } = readOptions(options);
  const receiver = receiverOf(key, 'secretKey', choice);
  const { enc } = HPKE_KEMS[receiver.algorithm];
  const box = limited(given, 'box', enc + MOST_BYTES + TAG_BYTES);
  const length = lengthOf(box) - enc;
  if (length < TAG_BYTES) {
    const order = ', and the order is open(box, secretKey)';
    throw rejected(`, as its ${lengthOf(box)} bytes are fewer than ${enc + TAG_BYTES}${order}`);
  }
  try {
    const secret = receiver.decapsulate(new Uint8Array(partOf(box, 0, enc)));
    const views = [partOf(box, enc, length), bound.info, bound.aad] as const;
    return await after(secret, [...views], async (sharedSecret, sealed, info, aad) => {
      const keys = keySchedule(receiver.algorithm, AES_256_GCM, sharedSecret, info);
      const message = await decrypt(keys, sealed, aad);
      keys[0].fill(0);
      if (message) return message;
      throw rejected();
    });
  } catch (error) {
    // A changed byte can make a hybrid's point invalid.
    throw (error as NttkitError).code === 'INVALID_MESSAGE' ? rejected('', error) : error;
  }
}

/** Gives a box that only the key's owner can open: `enc` and then the ciphertext, in HPKE's words. */
export const seal = /* @__PURE__ */ exactAsync('seal', sealTo);

/** Gives the message, or rejects with `REJECTED`. It says nothing of who sealed it. */
export const open = /* @__PURE__ */ exactAsync('open', openWith);
