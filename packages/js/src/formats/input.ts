/** An input goes one way: bytes, text, no comments, one format, and that format's strict reader. */
import { copyOf, describe, isBytes } from '../runtime/bytes.js';
import { NttkitError } from '../runtime/errors.js';
import type { Bytes } from '../runtime/types.js';
import { looksLikeAge, readAge } from './age.js';
import { ALGORITHMS } from './algorithms.js';
import type { StoredKey } from './algorithms.js';
import { fromBase64 } from './base64.js';
import { readCose } from './cose.js';
import { extentOf, startsLikeDer } from './der.js';
import type { EncryptedKey } from './encrypted.js';
import { objectsIn } from './json.js';
import { jwksIn } from './jwk.js';
import type { JwkMembers } from './jwk.js';
import { isOtherEncoding, noKey } from './no-key.js';
import { looksLikePem, readPem } from './pem.js';
import { platform } from './platform.js';
import { invalid } from './refusals.js';
import { readDer } from './structures.js';
import { MOST_INPUT, activeText, unwrap } from './text.js';

/** At least one key. JWKs are left unread, since only some of a set may be wanted. */
export type Contents = { keys: (StoredKey | EncryptedKey)[] } | { jwks: JwkMembers[] };

function readFormat(text: string): Contents | undefined {
  if (/"kty\\{0,8}"/.test(text)) {
    // A JWK's members may mention PEM, but a whole block is a key of its own.
    if (text.includes('-----END')) throw invalid('holds both PEM and a JWK: keep one of them');
    return { jwks: objectsIn(text).flatMap(jwksIn) };
  }
  if (looksLikePem(text)) return { keys: readPem(text) };
  return looksLikeAge(text) ? { keys: readAge(text, ALGORITHMS) } : undefined;
}

/** DER or a COSE key that fills the bytes. A shell may have added a line end. */
function readBinary(bytes: Bytes): Contents | undefined {
  const endsAt = (end: number): boolean =>
    end <= bytes.length && ['', '10', '13,10'].includes(bytes.subarray(end, end + 3).join());
  const { end } = extentOf(bytes);
  const key =
    startsLikeDer(bytes) && endsAt(end) ? readDer(bytes.subarray(0, end)) : readCose(bytes, endsAt);
  return key && { keys: [key] };
}

/** Secret stores often hold a whole file, or a PEM block's body, in base64. That is undone once. */
function readFile(file: Bytes | string, wasBase64 = false): Contents {
  const bytes = typeof file === 'string' ? undefined : file;
  const binary = bytes && readBinary(bytes);
  if (binary) return binary;
  const whole = bytes ? new (platform('TextDecoder'))().decode(bytes) : (file as string);
  const text = activeText(whole);
  const contents = readFormat(text);
  if (contents) return contents;
  // Text can start like DER too, so only now is this a key that is cut off or overlong.
  if (bytes && startsLikeDer(bytes)) return { keys: [readDer(bytes)] };
  const decoded = wasBase64 || isOtherEncoding(text) ? undefined : fromBase64(unwrap(text));
  if (decoded?.length) return readFile(decoded, true);
  throw noKey(whole, text, bytes);
}

/** The keys share no memory with the input. */
export function readInput(input: unknown): Contents {
  if (isBytes(input)) return readFile(copyOf(input, 'input', MOST_INPUT));
  if (typeof input === 'string') return readFile(input);
  if (typeof input === 'object' && input !== null && !ArrayBuffer.isView(input))
    return { jwks: jwksIn(input) };
  const message = `input must be text, a Uint8Array, an ArrayBuffer or a JWK, got ${describe(input)}`;
  throw new NttkitError('INVALID_TYPE', message);
}
