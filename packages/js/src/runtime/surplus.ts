/** Refuses an argument that a function would drop, such as a message that is given to `finish`. */
import { describe } from './bytes.js';
import { NttkitError } from './errors.js';

type Callable = (...given: never) => unknown;

/**
 * `call`, for at most `count` arguments. A parameter with a default value is not in `length`.
 * A list's `map` adds an index and the list, which pass, also where options would stand.
 */
export function exact<F extends Callable>(name: string, call: F, count = call.length): F {
  return ((...given: unknown[]) => {
    const surplus: unknown = given.length > count ? given[count] : undefined;
    if (
      surplus === undefined ||
      typeof surplus === 'number' ||
      (count > 1 && typeof given[count - 1] === 'number' && Array.isArray(surplus))
    )
      return Reflect.apply(call, undefined, given);
    const message = `${name} has no argument ${count + 1}, got ${describe(surplus)}`;
    throw new NttkitError('INVALID_TYPE', message);
  }) as Callable as F;
}

/** The same for a function that reports errors by rejecting. */
export function exactAsync<F extends Callable>(name: string, call: F): F {
  const checked = exact(name, call);
  return (async (...given: unknown[]) => Reflect.apply(checked, undefined, given)) as Callable as F;
}

/** Makes an object's methods exact. `clean` must never refuse. */
export function exactMethods<T extends object>(object: T, wrap: typeof exactAsync = exact): T {
  for (const name in object) {
    const member = object[name];
    if (typeof member === 'function' && name !== 'clean')
      object[name] = wrap(name, member as typeof member & Callable);
  }
  return object;
}
