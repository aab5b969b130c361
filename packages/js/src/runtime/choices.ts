/** Checks a value that is one of a few words, or a number in a range. */
import { NttkitError } from './errors.js';
import { describe, quote } from './bytes.js';

export function checkNumber(
  value: unknown,
  name: string,
  rule: string,
  fits: (x: number) => boolean,
): number {
  if (typeof value !== 'number')
    throw new NttkitError('INVALID_TYPE', `${name} must be a number, got ${describe(value)}`);
  if (Number.isInteger(value) && fits(value)) return value;
  throw new NttkitError('INVALID_PARAMETER', `${name} must be ${rule}, got ${value}`);
}

export function checkChoice<T extends string>(
  value: unknown,
  name: string,
  choices: readonly T[],
): T {
  if (choices.includes(value as T)) return value as T;
  const code = typeof value === 'string' ? 'INVALID_PARAMETER' : 'INVALID_TYPE';
  throw new NttkitError(code, `${name} must be one of ${choices.join(', ')}, got ${quote(value)}`);
}
