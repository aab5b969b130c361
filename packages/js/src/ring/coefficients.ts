/** Checks coefficient arguments. This step is not constant-time. */
import { NttkitError } from '../errors.js';
import { describe, lengthOf, typedArrayKind } from '../runtime/bytes.js';

/** Integers that fit in a signed word. C reduces them. */
export type Words = ArrayLike<number>;

const NARROW = /^(Int(8|16|32)|Uint(8|16|8Clamped))Array$/;

export function coefficients(value: unknown, name: string, n: number, q: number): Words {
  const kind = typedArrayKind(value);
  if (kind === undefined && !Array.isArray(value)) {
    throw new NttkitError(
      'INVALID_TYPE',
      `${name} must be an array of ${n} integers, got ${describe(value)}`,
    );
  }
  const items = value as ArrayLike<unknown>;
  const length = kind === undefined ? items.length : lengthOf(value as Uint8Array);
  if (length !== n)
    throw new NttkitError('INVALID_LENGTH', `${name} must have ${n} coefficients, got ${length}`);
  if (kind !== undefined && NARROW.test(kind)) return value as Words;

  const words = new Int32Array(n);
  for (let i = 0; i < n; i++) {
    const x = items[i];
    if (typeof x === 'number' && Number.isInteger(x)) {
      words[i] = (x | 0) === x ? x : x % q;
    } else if (typeof x === 'bigint') {
      words[i] = Number(x % BigInt(q));
    } else {
      const got = typeof x === 'number' ? 'a number that is not one' : describe(x);
      throw new NttkitError('INVALID_TYPE', `${name}[${i}] must be an integer, got ${got}`);
    }
  }
  return words;
}
