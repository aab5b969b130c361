/** What the draft adds to the older algorithms, for a runtime that came before it. */
import { fail, nameOf } from './arguments.js';
import { isModernRuntime } from './runtime.js';

const SIGNS = ['sign', 'verify'];
const WRAPS = ['wrapKey', 'unwrapKey'];
const ENCRYPTS = ['encrypt', 'decrypt', ...WRAPS];
const DERIVES = ['deriveKey', 'deriveBits'];
const SECRET = ['generateKey', 'importKey', 'exportKey'];
const PAIR = [...SECRET, 'getPublicKey'];

/** WebCrypto's own algorithms, and their operations. */
const OLDER: [names: RegExp, operations: string[]][] = [
  [/^(RSASSA-PKCS1-V1_5|RSA-PSS|ECDSA|ED25519)$/, [...PAIR, ...SIGNS]],
  [/^RSA-OAEP$/, [...PAIR, ...ENCRYPTS]],
  [/^(ECDH|X25519)$/, [...PAIR, ...DERIVES]],
  [/^AES-(CBC|CTR|GCM)$/, [...SECRET, ...ENCRYPTS]],
  [/^AES-KW$/, [...SECRET, ...WRAPS]],
  [/^HMAC$/, [...SECRET, ...SIGNS]],
  [/^(HKDF|PBKDF2)$/, ['importKey', ...DERIVES]],
  [/^SHA-(1|256|384|512)$/, ['digest']],
];

/** By the name alone. */
export const olderSupports = (operation: string, name: string): boolean =>
  OLDER.some(([names, operations]) => names.test(name) && operations.includes(operation));

export const isOlderSecret = (name: string): boolean =>
  olderSupports('importKey', name) && !olderSupports('getPublicKey', name);

/** `raw-secret` and `raw-public` are new names for `raw`. */
export function olderFormat(format: unknown, algorithm: unknown): unknown {
  if (isModernRuntime() || !/^raw-(secret|public|private|seed)$/.test(`${format}`)) return format;
  const name = nameOf(algorithm);
  if (format === (isOlderSecret(name) ? 'raw-secret' : 'raw-public')) return 'raw';
  return fail('NotSupportedError', `this runtime has no format ${format} for ${name}`);
}
