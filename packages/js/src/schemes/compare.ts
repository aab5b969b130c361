/** Compares secrets in C, in constant time. */
import { compare } from '../generated/key_handling.js';
import type { Engine } from '../runtime/engine.js';
import { operation } from '../runtime/marshal.js';

/** Says whether two byte strings differ. The engine's family must have `withKeyHandling`. */
export function comparer(engine: () => Engine): (a: unknown, b: unknown) => boolean {
  const run = operation(engine, compare);
  return (a, b) => run(a, b)[0][0] !== 0;
}
