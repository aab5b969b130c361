/** WebCrypto with ML-KEM, the hybrid KEMs and ML-DSA. What the runtime has stays the runtime's. */
import { LOADERS } from '../../algorithms/loaders.js';
import { tagOf } from '../../formats/stand-in.js';
import { checkChoice } from '../../runtime/choices.js';
import { readOptional } from '../../runtime/options.js';
import { loaders } from '../../runtime/scheme.js';
import { exact, exactAsync } from '../../runtime/surplus.js';
import { ADDED, heldIn, readKey, refusingWith } from './arguments.js';
import { METHODS } from './methods.js';
import { callRuntime, isOurs, prefer, replace, runtimeSubtle } from './runtime.js';
import type { Method } from './runtime.js';
import { makeKey } from './schemes.js';
import { supports as answer } from './supports.js';
import type { AlgorithmLike, InstallOptions, RuntimeKey, Subtle } from './types.js';

export type * from './types.js';

// The other entries can then use a stand-in whose scheme nothing has needed yet.
Object.assign(loaders, LOADERS);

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
export const install = exact('install', (options?: InstallOptions): void => {
  const { prefer: side } = readOptional(options, ['prefer']);
  const target = runtimeSubtle();
  // A package's own install() must not undo the program's choice.
  if (side !== undefined) prefer(checkChoice(side, 'options.prefer', ['runtime', 'nttkit']));
  if (!ADDED.some(isOurs)) return;
  const type = globalThis.SubtleCrypto;
  const holder = type && target instanceof type ? type.prototype : target;
  for (const [name, method] of added) replace(holder, name, method);
  if (type) replace(type, 'supports', supports);
});

/** A CryptoKey from what IndexedDB or postMessage gave back. A real one passes through. */
export const restoreKey = exactAsync('restoreKey', async (stored: unknown): Promise<RuntimeKey> => {
  const held = heldIn(readKey(stored, 'stored'));
  if (!held || tagOf(stored) === 'CryptoKey') return stored as CryptoKey;
  return refusingWith('DataError', async () => makeKey(held, held.publicKey, await held.seed?.()));
});
