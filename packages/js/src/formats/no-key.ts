/** Says what an input is instead, where it is in none of the formats. */
import type { NttkitError } from '../runtime/errors.js';
import type { Bytes } from '../runtime/types.js';
import { ALGORITHMS, isRawSize } from './algorithms.js';
import { invalid, otherKey, unsupported } from './refusals.js';

/** In a DID, in JSON, in base 58, 32 or 36, or in base 64 or 16 with a post-quantum multicodec. */
const MULTIKEY =
  /did:key:|KeyMultibase|^"?(z[1-9A-HJ-NP-Za-km-z]{44,}|[bk][a-z\d]{50,}|[BK][A-Z\d]{50,})"?$|^"?([umUM][g-r][CSiy][Q-TY-b][\w+/-]{40}|[fF][89aA][\da-fA-F]2[46][\da-fA-F]{60})/;
const HEX = /^[\da-f\s]{64,}$/i;
const SSH = /^(ssh-|ecdsa-|sk-|---- BEGIN SSH2|PuTTY-User-Key)/;
const LONG_RUN = /[\w+/-]{40}/;

const startOf = (text: string): string => text.trim().slice(0, 256);

/** Text in base64's letters that must not be decoded as that. */
export const isOtherEncoding = (text: string): boolean =>
  [MULTIKEY, HEX, SSH].some((pattern) => pattern.test(startOf(text)));

function hintForBytes(bytes: Bytes): string | undefined {
  // CryptoKit's integrityCheckedRepresentation, which can have the size of another raw key.
  const isHashed = ALGORITHMS.some(
    ({ lengths, oid, pkcs8 }) => oid && pkcs8 !== 'expanded' && lengths.seed === bytes.length - 32,
  );
  const cryptoKit =
    'it may be from CryptoKit, which stores a seed and then a 32-byte hash: take the seed alone';
  if (isRawSize(bytes.length))
    return `it has the size of a raw key, which a scheme takes as it is${isHashed ? `. Or ${cryptoKit}` : ''}`;
  return isHashed ? cryptoKit : undefined;
}

function hintForText(file: string, start: string): string | undefined {
  if (/\.(pem|der|key|pub|jwks?|json|cbor|crt|cer|txt)$/i.test(start))
    return 'it looks like the name of a file, so pass its contents';
  if (HEX.test(start)) return 'it looks like hex, so decode it first';
  if (/^\[\s*\d+\s*,/.test(start))
    return 'it looks like bytes in JSON, so pass it through JSON.parse and Uint8Array.from';
  if (/^[[{]\s*["{]/.test(start)) return 'it looks like JSON, but has no "kty"';
  if (start.startsWith('0') && file.includes('\ufffd'))
    return 'it looks like DER that was read as text, so read its file as bytes';
  return undefined;
}

/** `text` is what counts of `file`, and `bytes` what that was read from. */
export function noKey(file: string, text: string, bytes: Bytes | undefined): NttkitError {
  const start = startOf(text);
  const isRaw = bytes && file.includes('\ufffd');
  if (!isRaw && LONG_RUN.test(file) && !LONG_RUN.test(text))
    return invalid('has a key only in a comment, and one that is commented out is not read');
  if (file.trim() === '') return invalid('is blank');
  const hasMulticodec =
    bytes && [0x24, 0x26].includes(bytes[1] ?? 0) && isRawSize(bytes.length - 2);
  if (MULTIKEY.test(start) || text.includes('KeyMultibase') || hasMulticodec)
    return unsupported('a Multikey, as in did:key: decode it, and drop its two-byte multicodec');
  if (SSH.test(start)) return otherKey('an OpenSSH key');
  if (start.startsWith('age-encryption.org/'))
    return unsupported('a file that age encrypted, not a key');
  if (start.startsWith('{') && text.includes('"ciphertext"'))
    return unsupported('an encrypted key in a JWE: decrypt it with a JOSE library first');
  const hint = (isRaw ? hintForBytes(bytes) : undefined) ?? hintForText(file, start);
  return invalid(`is not PEM, DER or a JWK${hint ? `: ${hint}` : ''}`);
}
