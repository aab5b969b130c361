/** AES-256-GCM, which is the platform's. Both functions have read their arguments when they return. */
import { host } from '#host';
import { platformSubtle } from '../../formats/platform.js';
import { lengthOf, partOf } from '../../runtime/bytes.js';
import type { Bytes } from '../../runtime/types.js';
import type { Later } from '../kem-key.js';

export const TAG_BYTES = 16;

/** Node's own cipher saves WebCrypto's trip to another thread, which pays only past this size. */
const MOST_BYTES_AT_ONCE = 2 ** 18;

const nodeFor = (data: Uint8Array, aad: Uint8Array) =>
  lengthOf(data) + lengthOf(aad) <= MOST_BYTES_AT_ONCE ? host.aesGcm : undefined;

export type Keys = [key: Bytes, nonce: Bytes];

async function inWebCrypto(
  verb: 'encrypt' | 'decrypt',
  [key, iv]: Keys,
  [data, additionalData]: [Bytes, Bytes],
): Promise<Bytes> {
  const subtle = platformSubtle();
  const aes = await subtle.importKey('raw', key, 'AES-GCM', false, [verb]);
  return new Uint8Array(await subtle[verb]({ name: 'AES-GCM', iv, additionalData }, aes, data));
}

/** The ciphertext and then the tag, in one or more pieces. */
export function encrypt(keys: Keys, message: Uint8Array, aad: Uint8Array): Later<Uint8Array[]> {
  const node = nodeFor(message, aad);
  if (node) return node.encrypt(...keys, message, aad);
  const copy = new Uint8Array(message);
  return inWebCrypto('encrypt', keys, [copy, new Uint8Array(aad)])
    .then((sealed) => [sealed])
    .finally(() => copy.fill(0));
}

/** Gives nothing where the tag is wrong. */
export function decrypt(keys: Keys, sealed: Uint8Array, aad: Uint8Array): Later<Bytes | undefined> {
  const node = nodeFor(sealed, aad);
  const end = lengthOf(sealed) - TAG_BYTES;
  if (node)
    return node.decrypt(...keys, partOf(sealed, 0, end), aad, partOf(sealed, end, TAG_BYTES));
  return inWebCrypto('decrypt', keys, [new Uint8Array(sealed), new Uint8Array(aad)]).catch(
    (error) => {
      if (Object(error).name === 'OperationError') return undefined;
      throw error;
    },
  );
}
