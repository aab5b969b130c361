/** WebCrypto with ML-KEM, the hybrid KEMs and ML-DSA. What the runtime has stays the runtime's. */
import { ALGORITHMS } from '../../formats/algorithms.js';
import type { AlgorithmLike, Subtle } from './types.js';
import { METHODS } from './methods.js';
import { callRuntime, replace, runtimeServes, runtimeSubtle } from './runtime.js';
import type { Method } from './runtime.js';
import { supports as answer } from './supports.js';

export type * from './types.js';

const UNCHANGED = ['encrypt', 'decrypt', 'digest', 'deriveKey', 'deriveBits'];

const added = Object.entries(METHODS).map(([name, [required, method]]): [string, Method] => [
  name,
  async (...values) => {
    if (values.length >= required) return method(...values);
    throw new TypeError(`${name} takes ${required} arguments, got ${values.length}`);
  },
]);

const passedOn = UNCHANGED.map((name): [string, Method] => [
  name,
  async (...values) => callRuntime(name, ...values),
]);

/** `crypto.subtle`, with the algorithms that the runtime lacks. Importing it changes nothing global. */
export const subtle = Object.freeze(
  Object.fromEntries([...added, ...passedOn]),
) as unknown as Subtle;

/** `SubtleCrypto.supports`, for `subtle`. */
export const supports: (
  operation: string,
  algorithm: AlgorithmLike,
  lengthOrAlgorithm?: number | null | AlgorithmLike,
) => boolean = answer;

/** Adds the algorithms to the global `crypto.subtle`, for packages that call it. */
export function install(): void {
  const target = runtimeSubtle();
  if (ALGORITHMS.every(runtimeServes)) return;
  const type = globalThis.SubtleCrypto;
  const holder = type && target instanceof type ? type.prototype : target;
  for (const [name, method] of added) replace(holder, name, method);
  if (type) replace(type, 'supports', supports);
}
