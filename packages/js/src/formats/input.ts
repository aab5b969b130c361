/** Works out what an input is, and hands it to that format's reader. */
import { NttkitError } from '../runtime/errors.js';
import { copyOf, describe, isBytes } from '../runtime/bytes.js';
import type { Bytes } from '../runtime/types.js';
import { looksLikeAge, readAge } from './age.js';
import { algorithmNamed, isRawSize } from './algorithms.js';
import type { Algorithm, StoredKey } from './algorithms.js';
import { fromBase64 } from './base64.js';
import { INTEGER, OID, SEQUENCE, extentOf } from './der.js';
import type { EncryptedKey } from './encrypted.js';
import { looksLikeJson, objectsIn } from './json.js';
import { jwksIn } from './jwk.js';
import type { JwkMembers } from './jwk.js';
import { looksLikePem, readPem } from './pem.js';
import { platform } from './platform.js';
import { invalid, otherKey, unsupported } from './refusals.js';
import { readDer } from './structures.js';
import { unwrap, visible, withoutComments } from './text.js';

/** At least one key. JWKs are left unread, since only some of a set may be wanted. */
export type Contents = { keys: (StoredKey | EncryptedKey)[] } | { jwks: JwkMembers[] };

const MOST_BYTES = 2 ** 20;

/** Windows PowerShell writes UTF-16. */
function decodeText(bytes: Bytes): string {
  const mark = 256 * (bytes[0] ?? 0) + (bytes[1] ?? 0);
  const encoding = mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8';
  return new (platform('TextDecoder'))(encoding).decode(bytes);
}

const ageKeysIn = (text: string): StoredKey[] =>
  readAge(text).map(({ name, ...part }) => ({
    algorithm: algorithmNamed(name) as Algorithm,
    parts: [part],
  }));

const looksLikeJwk = (text: string): boolean => /"kty\\{0,8}"/.test(text);

function readText(file: string): Contents | undefined {
  // A comment may speak of any format, so it counts only where nothing else holds a key.
  const active = withoutComments(file);
  const hasKey =
    active !== file && [looksLikeJwk, looksLikePem, looksLikeAge].some((is) => is(active));
  const text = hasKey ? active : file;
  const hasJwk = looksLikeJwk(text);
  const isPem = looksLikePem(text);
  // A JWK's members may mention PEM, but a whole block is a key of its own.
  if (isPem && hasJwk && text.includes('-----END'))
    throw invalid('holds both PEM and a JWK: keep one of them');
  if (isPem && !hasJwk) return { keys: readPem(file) };
  if (!hasJwk && looksLikeAge(text)) return { keys: ageKeysIn(text) };
  // Among the bytes of a raw key or an encrypted file, two may open an object.
  const isJson = looksLikeJson(text) && (hasJwk || !text.includes('\ufffd'));
  return isJson ? { jwks: objectsIn(text).flatMap(jwksIn) } : undefined;
}

function readBinary(bytes: Bytes): Contents | undefined {
  const { start, end } = extentOf(bytes);
  const isDer = bytes[0] === SEQUENCE && [INTEGER, OID, SEQUENCE].includes(bytes[start] ?? 0);
  // Text can start like DER, and a key's bytes can hold what looks like text. A shell adds a line end.
  const isWhole =
    isDer && end <= bytes.length && ['', '10', '13,10'].includes(bytes.slice(end, end + 3).join());
  if (isWhole) return { keys: [readDer(bytes.subarray(0, end))] };
  return readText(visible(decodeText(bytes))) ?? (isDer ? { keys: [readDer(bytes)] } : undefined);
}

function noKey(text: string, length: number): NttkitError {
  const start = text.trimStart().slice(0, 256);
  if (start === '') return invalid('is blank');
  if (/^(ssh-|ecdsa-|sk-|---- BEGIN SSH2|PuTTY-User-Key)/.test(start))
    return otherKey('an OpenSSH key');
  if (start.startsWith('age-encryption.org/'))
    return unsupported('a file that age encrypted, not a key');
  const hint = /\.(pem|der|key|pub|jwks?|json|crt|cer|txt)$/i.test(start)
    ? ': it looks like the name of a file, so pass its contents'
    : isRawSize(length)
      ? ': it has the size of a raw key, which a scheme takes as it is'
      : /^[\da-f\s]{64,}$/i.test(start)
        ? ': it looks like hex, so decode it first'
        : /^\[\s*\d+\s*,/.test(start)
          ? ': it looks like bytes in JSON, so pass it through JSON.parse and Uint8Array.from'
          : start.startsWith('0') && text.includes('\ufffd')
            ? ': it looks like DER that was read as text, so read its file as bytes'
            : '';
  return invalid(`is not PEM, DER or a JWK${hint}`);
}

/** The last resort. Secret stores often hold a whole file, or a PEM block's body, in base64. */
function readBase64(text: string, length?: number): Contents {
  const bytes = fromBase64(unwrap(text.replace(/^\ufffd+/, '')));
  const contents = bytes && readBinary(bytes);
  if (!contents) throw noKey(text, length ?? bytes?.length ?? 0);
  return contents;
}

/** The keys share no memory with the input. */
export function readInput(input: unknown): Contents {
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
    return { jwks: jwksIn(input) };
  const message = `input must be text, a Uint8Array, an ArrayBuffer or a JWK, got ${describe(input)}`;
  throw new NttkitError('INVALID_TYPE', message);
}
