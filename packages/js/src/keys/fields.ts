import { NttkitError } from '../errors.js';
import { describe } from '../runtime/bytes.js';

/** Reads each property once, so that a getter cannot give one value to a check and another to its use. */
export function fieldsOf<Name extends string>(
  value: unknown,
  argument: string,
  ...names: Name[]
): Record<Name, unknown> {
  if (typeof value !== 'object' || value === null)
    throw new NttkitError('INVALID_TYPE', `${argument} must be an object, got ${describe(value)}`);
  const entries = names.map((name) => {
    try {
      return [name, Reflect.get(value, name)];
    } catch (cause) {
      throw new NttkitError('INVALID_TYPE', `reading ${argument}.${name} threw`, { cause });
    }
  });
  return Object.fromEntries(entries);
}
