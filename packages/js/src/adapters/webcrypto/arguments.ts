/** WebCrypto's conversions of arguments, and its errors. These are not NttkitErrors. */
import { heldBy, tagOf } from '../../formats/stand-in.js';
import type { Held } from '../../formats/stand-in.js';
import { NttkitError, reasonOf } from '../../runtime/errors.js';
import { ALGORITHMS } from '../../formats/algorithms.js';
import type { Algorithm } from '../../formats/algorithms.js';
import { describe, isBytes, quote } from '../../runtime/bytes.js';
import type { Bytes } from '../../runtime/types.js';
import type { KeyFormat } from './types.js';

type ErrorName =
  'NotSupportedError' | 'InvalidAccessError' | 'SyntaxError' | 'DataError' | 'OperationError';

export function fail(name: ErrorName, message: string, cause?: unknown): never {
  throw Object.assign(new DOMException(message, name), cause ? { cause } : {});
}

/** Turns the library's refusal into WebCrypto's. A missing backend is never the data's fault. */
export async function refusingWith<T>(name: ErrorName, run: () => T | Promise<T>): Promise<T> {
  try {
    return await run();
  } catch (error) {
    if (!(error instanceof NttkitError)) throw error;
    return fail(error.code.startsWith('NO_') ? 'OperationError' : name, error.message, error);
  }
}

/** What is behind a stand-in, or a stored copy of one. */
export function heldIn(key: unknown): Held | undefined {
  try {
    return heldBy(key);
  } catch (error) {
    return fail('DataError', reasonOf(error), error);
  }
}

/** A real key, a stand-in, or a copy. */
export const readKey = (key: unknown, name = 'key'): CryptoKey =>
  heldIn(key) || tagOf(key) === 'CryptoKey'
    ? (key as CryptoKey)
    : mistyped(name, 'a CryptoKey', describe(key));

export function mistyped(name: string, expected: string, got: string): never {
  throw new TypeError(`${name} must be ${expected}, got ${got}`);
}

export const isObject = (value: unknown): value is Record<PropertyKey, unknown> =>
  Object(value) === value;

function givenName(algorithm: unknown): string {
  const name = isObject(algorithm) ? algorithm['name'] : `${algorithm}`;
  if (name === undefined) mistyped('algorithm', 'a name or { name }', 'an object with no name');
  return `${name}`;
}

/** In upper case. Only ASCII letters are folded. */
export const nameOf = (algorithm: unknown): string =>
  givenName(algorithm).replace(/[a-z]/g, (letter) => letter.toUpperCase());

/** The algorithms that this entry adds. */
export const ADDED = ALGORITHMS.filter(({ webCrypto }) => webCrypto);

export function addedAlgorithm(algorithm: unknown): Algorithm | undefined {
  const wanted = nameOf(algorithm);
  return ADDED.find(({ name }) => name === wanted);
}

/** Those of WebCrypto's dictionaries, which are read even where they are inherited. */
// prettier-ignore
const MEMBERS = [
  'additionalData', 'context', 'counter', 'hash', 'iv', 'label', 'length', 'modulusLength',
  'namedCurve', 'publicExponent', 'saltLength', 'tagLength',
];

/** A copy, bytes and all. Each member is read once, the name first, as the draft does. */
export function readAlgorithm(algorithm: unknown): { name: string } {
  const copy: Record<string, unknown> & { name: string } = { name: givenName(algorithm) };
  if (!isObject(algorithm)) return copy;
  const members = addedAlgorithm(copy) ? ['context'] : [...MEMBERS, ...Object.keys(algorithm)];
  for (const member of members) {
    const value = member in copy ? undefined : algorithm[member];
    if (isBufferSource(value)) copy[member] = readBytes(value, `algorithm.${member}`);
    else if (member === 'hash' && isObject(value)) copy[member] = { name: givenName(value) };
    else if (value !== undefined) copy[member] = value;
  }
  return copy;
}

export const isBufferSource = (value: unknown): boolean =>
  ArrayBuffer.isView(value) || isBytes(value);

/** A copy. A detached buffer is empty. */
export function readBytes(value: unknown, name: string): Bytes {
  const expected = 'an ArrayBuffer or a view of one';
  if (!isBufferSource(value)) mistyped(name, expected, describe(value));
  const source = value as ArrayBuffer | ArrayBufferView;
  const [buffer, offset] = 'buffer' in source ? [source.buffer, source.byteOffset] : [source, 0];
  if (!isBytes(buffer)) mistyped(name, expected, 'a view of a SharedArrayBuffer');
  if (buffer.byteLength === 0) return new Uint8Array(0);
  return new Uint8Array(buffer, offset, source.byteLength).slice();
}

function readWord<T extends string>(value: unknown, name: string, words: readonly T[]): T {
  const word = `${value}` as T;
  return words.includes(word) ? word : mistyped(name, `one of ${words.join(', ')}`, quote(value));
}

// prettier-ignore
const FORMATS = ['jwk', 'pkcs8', 'spki', 'raw', 'raw-public', 'raw-private', 'raw-seed', 'raw-secret'] as const;

export const readFormat = (value: unknown): KeyFormat => readWord(value, 'format', FORMATS);

export const USAGES = {
  enc: {
    public: ['encapsulateKey', 'encapsulateBits'],
    private: ['decapsulateKey', 'decapsulateBits'],
  },
  sig: { public: ['verify'], private: ['sign'] },
};

// prettier-ignore
const ALL_USAGES = [
  'encrypt', 'decrypt', 'sign', 'verify', 'deriveKey', 'deriveBits', 'wrapKey', 'unwrapKey',
  ...USAGES.enc.public, ...USAGES.enc.private,
];

export function readList(value: unknown, name: string): unknown[] {
  if (!isObject(value) || !(Symbol.iterator in value)) mistyped(name, 'an array', describe(value));
  return Array.from(value as object as Iterable<unknown>);
}

export const readUsages = (value: unknown): string[] =>
  readList(value, 'usages').map((usage) => readWord(usage, 'a usage', ALL_USAGES));

/** Gives the usages in the standard's order, with no repeats. */
export function checkUsages(usages: readonly string[], allowed: string[], what: string): string[] {
  const other = usages.find((usage) => !allowed.includes(usage));
  if (other) fail('SyntaxError', `${what} cannot have the usage ${other}`);
  return allowed.filter((usage) => usages.includes(usage));
}

export const MOST_CONTEXT_BYTES = 255;

/** ML-DSA's one parameter. */
export function readContext(algorithm: unknown): Bytes {
  const context = isObject(algorithm) ? algorithm['context'] : undefined;
  return context === undefined ? new Uint8Array(0) : readBytes(context, 'algorithm.context');
}
