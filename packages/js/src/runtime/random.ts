/**
 * Randomness from the platform's CSPRNG. One request costs as much as a whole NTTRU operation, so
 * calls in one synchronous run share a pool. Bytes are wiped as they are taken, and the rest as
 * soon as the run ends, so an idle process, or a snapshot of one, holds none.
 */
import { NttkitError } from '../errors.js';
import { bytes } from './bytes.js';

const POOL_BYTES = 1024;

// It has a buffer of its own, because some polyfills fill the whole buffer behind a view.
const pool = new Uint8Array(POOL_BYTES);
let left = 0;
let filledBy: unknown;
let wipeScheduled = false;

/** Stands for an input that the CSPRNG is to supply. */
export const RANDOM = Symbol('random');

export const bytesOrRandom = (
  value: unknown,
  name: string,
  length: number,
): Uint8Array | typeof RANDOM => (value === undefined ? RANDOM : bytes(value, name, length));

function wipe(): void {
  pool.fill(0);
  left = 0;
  wipeScheduled = false;
}

/** Makes sure that `count` bytes can be taken. Returns whether it ran the generator, perhaps a polyfill. */
export function reserveRandom(count: number): boolean {
  const source: Partial<Crypto> | undefined = globalThis.crypto;
  const generator = source?.getRandomValues;
  if (left >= count && generator === filledBy) return false;

  left = 0;
  if (!wipeScheduled) void Promise.resolve().then(wipe);
  wipeScheduled = true;
  try {
    (source as Crypto).getRandomValues(pool);
  } catch (cause) {
    const problem = generator ? 'failed' : 'is missing';
    const message = `crypto.getRandomValues ${problem}: provide it, or pass your own random bytes`;
    throw new NttkitError('NO_RANDOMNESS', message, { cause });
  }
  left = POOL_BYTES;
  filledBy = generator;
  return true;
}

export function takeRandom(target: Uint8Array): void {
  const start = POOL_BYTES - left;
  for (let i = 0; i < target.length; i++) {
    target[i] = pool[start + i] as number;
    pool[start + i] = 0;
  }
  left -= target.length;
}
