/** What the draft adds to the older algorithms, for a runtime that came before it. */
import type { JsonWebKey } from './types.js';
import { checkUsages, fail, nameOf } from './arguments.js';
import { callRuntime, isModernRuntime } from './runtime.js';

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

/**
 * The public halves of private keys that cannot be exported. A package that finds getPublicKey
 * relies on it for those, so it is noted while it can be had.
 */
const publicHalves = new WeakMap<object, JsonWebKey | Error>();

/** Firefox cannot export an EC key that came without its point. Callers act on that very error. */
const asError = (error: unknown): Error => error as Error;

const publicHalfOf = ({ kty, crv, x, y, n, e }: JsonWebKey) => ({ kty, crv, x, y, n, e });

const exportHalf = async (key: unknown): Promise<JsonWebKey> =>
  publicHalfOf(await callRuntime<JsonWebKey>('exportKey', 'jwk', key));

export async function generateOlder(...values: unknown[]): Promise<unknown> {
  const made = await callRuntime<Partial<CryptoKeyPair>>('generateKey', ...values);
  if (!isModernRuntime() && made.privateKey?.extractable === false)
    publicHalves.set(made.privateKey, await exportHalf(made.publicKey));
  return made;
}

export async function importOlder(...values: unknown[]): Promise<CryptoKey> {
  const [format, data, algorithm, extractable, usages] = values;
  const importing = (canExport: unknown) =>
    callRuntime<CryptoKey>(
      'importKey',
      olderFormat(format, algorithm),
      data,
      algorithm,
      canExport,
      usages,
    );
  if (extractable || isModernRuntime() || (format !== 'pkcs8' && format !== 'jwk'))
    return importing(extractable);
  const [key, half] = await Promise.all([
    importing(false),
    format === 'jwk' ? publicHalfOf(Object(data)) : importing(true).then(exportHalf).catch(asError),
  ]);
  if (key.type === 'private') publicHalves.set(key, half);
  return key;
}

export async function olderPublicKey(key: CryptoKey, usages: string[]): Promise<CryptoKey> {
  const { name } = key.algorithm;
  if (isOlderSecret(nameOf(name))) fail('NotSupportedError', `${name} has no public keys`);
  if (key.type !== 'private') fail('InvalidAccessError', 'key is not a private key');
  const publicUsages = ['verify', 'encrypt', 'wrapKey'];
  checkUsages(usages, publicUsages, 'a public key');
  const half = key.extractable ? await exportHalf(key) : publicHalves.get(key);
  if (half instanceof Error) throw half;
  if (half) return callRuntime('importKey', 'jwk', half, key.algorithm, true, usages);
  return fail(
    'NotSupportedError',
    'this runtime gives no public key for a key that is not extractable, ' +
      'unless that was generated or imported through nttkit/webcrypto',
  );
}
