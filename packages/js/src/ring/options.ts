/** Checks the options of rings and of the lab. */
import { NttkitError } from '../errors.js';
import { describe, quote } from '../runtime/bytes.js';

export function checkOptions(options: unknown, example: string): void {
  if (typeof options === 'object' && options !== null) return;
  const message = `options must be an object such as ${example}, got ${describe(options)}`;
  throw new NttkitError('INVALID_TYPE', message);
}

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
