/** Checks coefficient arguments. Reading a plain array is not constant-time. */
import { NttkitError } from '../runtime/errors.js';
import { INT32, INT64, UINT32, UINT64 } from '../generated/ring_steps.js';
import { describe, lengthOf, typedArrayKind } from '../runtime/bytes.js';

/** Words in one of the formats that C reads. It reduces them. */
export type Words = Int32Array | Uint32Array | BigInt64Array | BigUint64Array;

/** The format of a ring's results. */
export const resultFormatOf = (q: bigint): typeof INT32 | typeof UINT64 =>
  hasNarrowResults(q) ? INT32 : UINT64;

export function formatOf(value: unknown): number | undefined {
  const kind = typedArrayKind(value);
  if (kind === 'Int32Array') return INT32;
  if (kind === 'BigUint64Array') return UINT64;
  return kind === 'Uint32Array' ? UINT32 : kind === 'BigInt64Array' ? INT64 : undefined;
}

/** Whether results are an Int32Array. */
export const hasNarrowResults = (q: bigint): boolean => q <= 0x80000000n;

function checkLength(value: unknown, name: string, n: number): ArrayLike<unknown> {
  const isTyped = typedArrayKind(value) !== undefined;
  if (!isTyped && !Array.isArray(value)) {
    const message = `${name} must be an array of ${n} integers, got ${describe(value)}`;
    throw new NttkitError('INVALID_TYPE', message);
  }
  const length = isTyped ? lengthOf(value as Uint8Array) : (value as unknown[]).length;
  if (length === n) return value as ArrayLike<unknown>;
  throw new NttkitError('INVALID_LENGTH', `${name} must have ${n} coefficients, got ${length}`);
}

/** Below these, every integer fits a float exactly. */
const exactBits = (items: unknown): number =>
  ({ Float16Array: 11, Float32Array: 24 })[typedArrayKind(items) as string] ?? 53;

function refusal(x: unknown, name: string, bits: number): NttkitError {
  if (Number.isInteger(x)) {
    const message = `${name} must be a bigint from 2^${bits} on: a number that large may have been rounded`;
    return new NttkitError('INVALID_PARAMETER', message);
  }
  const got = typeof x === 'number' ? 'a number that is not one' : describe(x);
  return new NttkitError('INVALID_TYPE', `${name} must be an integer, got ${got}`);
}

const isExact = (x: unknown, limit: number): x is number =>
  Number.isInteger(x) && Math.abs(x as number) < limit;

/** A copy in signed words, congruent modulo q ≤ 2^31. */
export function narrowWords(value: unknown, name: string, n: number, q: number): Int32Array {
  const items = checkLength(value, name, n);
  const words = new Int32Array(n);
  const bits = exactBits(items);
  const limit = 2 ** bits;
  for (let i = 0; i < n; i++) {
    const x = items[i];
    if (isExact(x, limit)) words[i] = (x | 0) === x ? x : x % q;
    else if (typeof x === 'bigint') words[i] = Number(x % BigInt(q));
    else throw refusal(x, `${name}[${i}]`, bits);
  }
  return words;
}

/** The same in unsigned words of 64 bits, for any q. */
function wideWords(items: ArrayLike<unknown>, name: string, n: number, q: bigint): BigUint64Array {
  const words = new BigUint64Array(n);
  const halves = new Uint32Array(words.buffer);
  const bits = exactBits(items);
  const limit = 2 ** bits;
  for (let i = 0; i < n; i++) {
    const x = items[i];
    if (typeof x !== 'bigint' && !isExact(x, limit)) throw refusal(x, `${name}[${i}]`, bits);
    if (typeof x === 'number' && x >= 0) {
      halves[2 * i] = x;
      halves[2 * i + 1] = x / 2 ** 32;
    } else {
      const wide = BigInt(x);
      words[i] = BigInt.asUintN(64, wide) === wide ? wide : ((wide % q) + q) % q;
    }
  }
  return words;
}

/** A typed array of 32 or 64 bits is not copied. */
export function wordsOf(value: unknown, name: string, n: number, q: bigint): Words {
  const items = checkLength(value, name, n);
  if (formatOf(value) !== undefined) return value as Words;
  if (typedArrayKind(value)?.startsWith('Float') === false)
    return new Int32Array(value as Int16Array);
  return hasNarrowResults(q)
    ? narrowWords(items, name, n, Number(q))
    : wideWords(items, name, n, q);
}

/** A copy, in the same format. */
export const copyOfWords = (words: Words): Words =>
  new (
    [Int32Array, Uint32Array, BigInt64Array, BigUint64Array][
      formatOf(words) as 0
    ] as Int32ArrayConstructor
  )(words as Int32Array);

/** One integer, modulo `modulus`. */
export function residueOf(x: unknown, name: string, modulus: bigint): bigint {
  if (typeof x !== 'bigint' && !isExact(x, 2 ** 53)) throw refusal(x, name, 53);
  const rest = BigInt(x) % modulus;
  return rest < 0n ? rest + modulus : rest;
}
