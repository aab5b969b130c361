/** Reads the members of an argument. Options are a plain object, and none of them is dropped. */
import { describe, isBytes, quote } from './bytes.js';
import { NttkitError } from './errors.js';

/** Runs what may be a getter or a proxy's trap. */
export function attempt<T>(read: () => T, what: string): T {
  try {
    return read();
  } catch (cause) {
    throw new NttkitError('INVALID_TYPE', `reading ${what} threw`, { cause });
  }
}

/** Reads each member once, so that a getter cannot give one value to a check and another to its use. */
export function fieldsOf<Name extends string>(
  value: unknown,
  argument: string,
  names: readonly Name[],
): Record<Name, unknown> {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value) || isBytes(value))
    throw new NttkitError('INVALID_TYPE', `${argument} must be an object, got ${describe(value)}`);
  const fields = {} as Record<Name, unknown>;
  for (const name of names)
    fields[name] = attempt(() => Reflect.get(value, name), `${argument}.${name}`);
  return fields;
}

/** Its prototype is none, or the `Object.prototype` of any realm, which has nothing to enumerate. */
function isPlain(value: unknown): value is object {
  if (typeof value !== 'object' || value === null) return false;
  const prototype: object | null = Object.getPrototypeOf(value);
  return !prototype || (!Object.getPrototypeOf(prototype) && Object.keys(prototype).length === 0);
}

/**
 * The members that are present, even as `undefined`. Their values are not yet checked.
 * `unsupported` has the cure for each option of other software that we lack on purpose.
 */
export function readOptions<const Name extends string>(
  options: unknown,
  names: readonly Name[],
  unsupported: Readonly<Record<string, string>> = {},
): Partial<Record<Name, unknown>> {
  const members = attempt(
    () => isPlain(options) && Object.getOwnPropertyNames(options),
    'the names in options',
  );
  if (!members) {
    const message = `options must be a plain object, got ${describe(options)}. The options are ${names.join(', ')}`;
    throw new NttkitError('INVALID_TYPE', message);
  }
  for (const member of members) {
    if (names.includes(member as Name)) continue;
    const cure = Object.hasOwn(unsupported, member) ? `: ${unsupported[member]}` : '';
    const message = `there is no option ${quote(member)}${cure}. The options are ${names.join(', ')}`;
    throw new NttkitError(cure ? 'UNSUPPORTED' : 'INVALID_PARAMETER', message);
  }
  return fieldsOf(options, 'options', members as Name[]);
}

/** Whether options that may be left out were. A list's `map` puts its index in their place. */
export const areAbsent = (options: unknown): boolean =>
  options === undefined || options === null || typeof options === 'number';

export const readOptional: typeof readOptions = (options, names, unsupported) =>
  areAbsent(options) ? {} : readOptions(options, names, unsupported);
