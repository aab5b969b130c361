/** Works out what an input is, and hands it to that format's reader. */
import { NttkitError } from '../errors.js';
import { copyOf, describe, isBytes } from '../runtime/bytes.js';
import type { Bytes } from '../types.js';
import { ALGORITHMS } from './algorithms.js';
import type { StoredKey } from './algorithms.js';
import { fromBase64 } from './base64.js';
import { INTEGER, SEQUENCE, extentOf } from './der.js';
import { looksLikeJwk, readJwk, readJwkText } from './jwk.js';
import { looksLikePem, readPem, unwrap } from './pem.js';
import { readDer } from './pkcs.js';
import { invalid, otherKey } from './refusals.js';

const MOST_BYTES = 2 ** 20;

/** Windows PowerShell writes UTF-16. */
function decodeText(bytes: Bytes): string {
  const mark = 256 * (bytes[0] ?? 0) + (bytes[1] ?? 0);
  const encoding = mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

/** UTF-16 that has no BOM, or was read as UTF-8, is the same text between zeros. */
const visible = (text: string): string =>
  text
    .replaceAll('\0', '')
    .replace(/[\u200b\ufeff]/g, '')
    .replaceAll('\u00a0', ' ');

function readText(text: string): StoredKey[] | undefined {
  if (!looksLikePem(text)) return looksLikeJwk(text) ? readJwkText(text) : undefined;
  if (/"kty\\{0,8}"/.test(text)) throw invalid('holds both PEM and a JWK: keep one of them');
  return readPem(text);
}

function readBinary(bytes: Bytes): StoredKey[] | undefined {
  const { start, end } = extentOf(bytes);
  const isDer = bytes[0] === SEQUENCE && [INTEGER, SEQUENCE].includes(bytes[start] ?? 0);
  // Text can start like DER, and a key's bytes can hold what looks like text.
  const isWhole = isDer && end === bytes.length;
  const fromText = isWhole ? undefined : readText(visible(decodeText(bytes)));
  return fromText ?? (isDer ? [readDer(bytes)] : undefined);
}

function noKey(text: string, length: number): NttkitError {
  if (text.trim() === '') return invalid('is blank');
  if (/^(ssh|ecdsa)-/.test(text)) return otherKey('an OpenSSH key');
  const isRaw = ALGORITHMS.some(({ lengths }) => Object.values(lengths).includes(length));
  const hint = /\.(pem|der|key|pub|jwk|json)$/i.test(text)
    ? ': it looks like the name of a file, so pass its contents'
    : isRaw
      ? ': it has the size of a raw key, which a scheme takes as it is'
      : /^[\da-f\s]{64,}$/i.test(text)
        ? ': it looks like hex, so decode it first'
        : '';
  return invalid(`is not PEM, DER or a JWK${hint}`);
}

/** The last resort. Secret stores often hold a whole file, or a PEM block's body, in base64. */
function readBase64(text: string, length?: number): StoredKey[] {
  const bytes = fromBase64(unwrap(text.replace(/^\ufffd+/, '')));
  const keys = bytes && readBinary(bytes);
  if (!keys) throw noKey(text, length ?? bytes?.length ?? 0);
  return keys;
}

/** The keys that an input holds, of which there is at least one. They share no memory with it. */
export function readInput(input: unknown): StoredKey[] {
  if (isBytes(input)) {
    const bytes = copyOf(input, 'input', MOST_BYTES);
    return readBinary(bytes) ?? readBase64(visible(decodeText(bytes)), bytes.length);
  }
  if (typeof input === 'string') {
    if (input.length > MOST_BYTES) {
      const message = `input must have at most ${MOST_BYTES} characters, got ${input.length}`;
      throw new NttkitError('INVALID_LENGTH', message);
    }
    const text = visible(input);
    return readText(text) ?? readBase64(text);
  }
  if (typeof input === 'object' && input !== null && !ArrayBuffer.isView(input))
    return [readJwk(input)];
  const message = `input must be text, a Uint8Array, an ArrayBuffer or a JWK, got ${describe(input)}`;
  throw new NttkitError('INVALID_TYPE', message);
}
