/**
 * Checks byte arguments. Only the built-in getters are used, so arrays from another realm pass,
 * imitations fail, and an argument has no say in how it is read.
 */
import { NttkitError } from './errors.js';
import type { Bytes } from './types.js';

function getter<T>(prototype: object, key: PropertyKey): (this: unknown) => T {
  return Object.getOwnPropertyDescriptor(prototype, key)?.get as () => T;
}

const typedArray: object = Object.getPrototypeOf(Uint8Array.prototype);
const kindOf = getter<string | undefined>(typedArray, Symbol.toStringTag);
const viewLength = getter<number>(typedArray, 'length');
const viewBuffer = getter<ArrayBufferLike>(typedArray, 'buffer');
const viewOffset = getter<number>(typedArray, 'byteOffset');
const bufferLength = getter<number>(ArrayBuffer.prototype, 'byteLength');

function isArrayBuffer(value: unknown): value is ArrayBuffer {
  try {
    // The getter throws for anything else, which takes microseconds.
    return 'byteLength' in Object(value) && bufferLength.call(value) >= 0;
  } catch {
    return false;
  }
}

/** Says what kind of value came, never what it holds: it may be a key. */
export function describe(value: unknown): string {
  if (value === null || value === undefined) return String(value);
  if (typeof value === 'object') {
    const kind = kindOf.call(value) ?? (ArrayBuffer.isView(value) ? 'DataView' : undefined);
    return kind ? `${kind[0] === 'I' ? 'an' : 'a'} ${kind}` : 'another kind of object';
  }
  return `a ${typeof value}`;
}

/** For an argument that names something, and so is no secret. */
export const quote = (value: unknown): string =>
  typeof value === 'string' ? JSON.stringify(value.slice(0, 40)) : describe(value);

const IMPORT = 'read it with importKey from nttkit/keys';
const REVIVE = 'bytes in JSON; make a Uint8Array of its numbers, with Uint8Array.from';

/** What stands in the place of raw bytes, by how its text starts. The first that fits is taken. */
const TEXTS: [RegExp, string][] = [
  [/-----BEGIN/, `PEM; ${IMPORT}`],
  [/^(\[|\{\s*"0":|\{\s*"type":\s*"Buffer",\s*"data":\s*\[)\s*\d+,\s*\S+,/, REVIVE],
  [/^\{\s*"\w+"\s*:/, `JSON; if it is a JWK, ${IMPORT}`],
  [/^age1pq1|AGE-SECRET-KEY-|^# created: /, `an age key; ${IMPORT}`],
  [/^(0x)?[\da-f]{16,}$/i, 'hex; decode it first'],
  [/^[\w+/-]{16,}=*$/, 'base64; decode it first'],
];

/** The same for an object, by a member that it has. */
const OBJECTS: [string, string][] = [
  ['kty', `a JWK; ${IMPORT}`],
  ['extractable', `a CryptoKey; ${IMPORT}`],
  ['asymmetricKeyType', `a KeyObject; ${IMPORT}`],
  ['publicKey', 'a whole key; pass its publicKey or secretKey'],
  ['then', 'a promise; await it'],
  ['data', 'a Buffer in JSON; pass its data to Uint8Array.from'],
  ['0', 'a plain array, or bytes in JSON; pass Object.values of it to Uint8Array.from'],
];

const lookingLike = (what: string | undefined): string => (what ? ` that looks like ${what}` : '');

const textHint = (text: string): string =>
  lookingLike(TEXTS.find(([pattern]) => pattern.test(text.slice(0, 256).trim()))?.[1]);

function typeHint(value: unknown): string {
  if (typeof value === 'string') return textHint(value);
  try {
    if (ArrayBuffer.isView(value)) return '';
    return lookingLike(OBJECTS.find(([member]) => member in (value as object))?.[1]);
  } catch {
    return '';
  }
}

/** For a file that was read, and not parsed. */
function contentHint(view: Uint8Array): string {
  const length = lengthOf(view);
  const start = partOf(view, 0, Math.min(length, 256));
  const [tag, first = 0, high = 0, low = 0] = start;
  const claimed = first === 0x82 ? 4 + 256 * high + low : 2 + first;
  const isDer = tag === 0x30 && claimed === length && (first === 0x82 || high === 2);
  const hint = isDer ? lookingLike(`DER; ${IMPORT}`) : textHint(String.fromCharCode(...start));
  return hint && `, in a form${hint}`;
}

function viewOf(buffer: ArrayBufferLike, name: string): Uint8Array {
  try {
    return new Uint8Array(buffer);
  } catch {
    const message = `${name} is detached: its buffer was transferred, and its bytes are gone`;
    throw new NttkitError('INVALID_LENGTH', message);
  }
}

export const typedArrayKind = (value: unknown): string | undefined => kindOf.call(value);

export const lengthOf = (view: Uint8Array): number => viewLength.call(view);

export const isBytes = (value: unknown): boolean =>
  kindOf.call(value) === 'Uint8Array' || isArrayBuffer(value);

function asView(value: unknown, name: string): Uint8Array {
  if (kindOf.call(value) === 'Uint8Array') return value as Uint8Array;
  if (isArrayBuffer(value)) return viewOf(value, name);
  const got = describe(value) + typeHint(value);
  throw new NttkitError('INVALID_TYPE', `${name} must be a Uint8Array or ArrayBuffer, got ${got}`);
}

function wrongLength(
  view: Uint8Array,
  name: string,
  expected: number | string,
  hint?: (view: Uint8Array) => string,
): NttkitError {
  viewOf(viewBuffer.call(view), name);
  const message = `${name} must have ${expected} bytes, got ${lengthOf(view)}${hint?.(view) ?? ''}`;
  return new NttkitError('INVALID_LENGTH', message);
}

/** A view of `value`, which must hold `length` bytes, or `otherLength` if that is given. */
export function bytes(
  value: unknown,
  name: string,
  length: number,
  otherLength = length,
): Uint8Array {
  const view = asView(value, name);
  const actual = lengthOf(view);
  if (actual === length || actual === otherLength) return view;
  const expected = length === otherLength ? length : `${length} or ${otherLength}`;
  throw wrongLength(view, name, expected, contentHint);
}

/** A view of `value`, which may hold up to `most` bytes. Detached is not the same as empty. */
export function bytesUpTo(value: unknown, name: string, most: number): Uint8Array {
  const view = asView(value, name);
  const actual = lengthOf(view);
  if (actual > most) throw wrongLength(view, name, `at most ${most}`);
  if (actual === 0) viewOf(viewBuffer.call(view), name);
  return view;
}

/** Some bytes of any typed array. Unlike `subarray`, this runs no code of a subclass. */
export const partOf = (view: ArrayBufferView, start: number, count: number): Uint8Array =>
  new Uint8Array(viewBuffer.call(view), viewOffset.call(view) + start, count);

/** A copy of `value`, which must hold from 1 to `most` bytes. */
export function copyOf(value: unknown, name: string, most: number): Bytes {
  const view = asView(value, name);
  const actual = lengthOf(view);
  if (actual === 0 || actual > most) throw wrongLength(view, name, `from 1 to ${most}`);
  return new Uint8Array(view);
}
