/** Checks coefficient arguments. Reading a plain array is not constant-time. */
import { NttkitError } from '../runtime/errors.js';
import { INT32, INT64, UINT32, UINT64 } from '../generated/ring_steps.js';
import { bytesOf, describe, lengthOf, typedArrayKind } from '../runtime/bytes.js';

/** Words in one of the formats that C reads. It reduces them. */
export interface Operand {
  readonly bytes: Uint8Array;
  readonly format: number;
}

const FORMATS = new Map([
  ['Int32Array', INT32],
  ['Uint32Array', UINT32],
  ['BigInt64Array', INT64],
  ['BigUint64Array', UINT64],
]);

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

function refusal(x: unknown, name: string, i: number, bits: number): NttkitError {
  if (Number.isInteger(x)) {
    const message = `${name}[${i}] must be a bigint from 2^${bits} on: a number that large may have been rounded`;
    return new NttkitError('INVALID_PARAMETER', message);
  }
  const got = typeof x === 'number' ? 'a number that is not one' : describe(x);
  return new NttkitError('INVALID_TYPE', `${name}[${i}] must be an integer, got ${got}`);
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
    else throw refusal(x, name, i, bits);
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
    if (typeof x !== 'bigint' && !isExact(x, limit)) throw refusal(x, name, i, bits);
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
export function operandOf(value: unknown, name: string, n: number, q: bigint): Operand {
  const kind = typedArrayKind(value);
  const format = FORMATS.get(kind as string);
  const items = checkLength(value, name, n);
  if (format !== undefined) return { bytes: bytesOf(value as Int32Array), format };
  if (kind !== undefined && !kind.startsWith('Float'))
    return { bytes: bytesOf(new Int32Array(value as Int16Array)), format: INT32 };
  return hasNarrowResults(q)
    ? { bytes: bytesOf(narrowWords(items, name, n, Number(q))), format: INT32 }
    : { bytes: bytesOf(wideWords(items, name, n, q)), format: UINT64 };
}
