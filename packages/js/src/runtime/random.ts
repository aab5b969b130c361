/**
 * Randomness from the platform's CSPRNG. One request costs as much as a whole NTTRU operation, so
 * calls in one synchronous run share a pool. Bytes are wiped as they are taken, and the rest as
 * soon as the run ends, so an idle process, or a snapshot of one, holds none.
 *
 * Wherever this is cut short, no wiped byte is handed out: `left` falls before any is wiped.
 */
import { NttkitError } from './errors.js';
import type { Bytes } from './types.js';

const POOL_BYTES = 1024;
const MOST_BYTES = 16 * POOL_BYTES;

let pool = new Uint8Array(POOL_BYTES);
/** The unspent bytes are the last ones. */
let left = 0;
let filledBy: unknown;
/** A run that empties the pool asks for twice as much, so a long one makes few requests. */
let wanted = 0;

export function wipeSpentRandom(): void {
  pool.fill(0, 0, pool.length - left);
}

export function wipeRandom(): void {
  left = wanted = 0;
  wipeSpentRandom();
}

function noRandomness(problem: string, cause?: unknown): NttkitError {
  const message = `crypto.getRandomValues ${problem}: provide one that works, or pass your own random bytes`;
  return new NttkitError('NO_RANDOMNESS', message, { cause });
}

/**
 * How much the generator has filled: up to its last 64-bit word that is not zero, or to 32 zero bytes
 * in a row. A sound one leaves neither.
 */
function filledBytes(fresh: Uint8Array): number {
  const words = fresh.length > 0 ? new Int32Array(fresh.buffer) : [];
  let filled = 0;
  for (let at = 0; at < words.length && at < filled + 8; at += 2)
    if (((words[at] as number) | (words[at + 1] as number)) !== 0) filled = at + 2;
  return 4 * filled;
}

/** Makes sure that `count` bytes can be taken. It may run a polyfill, which may call the library. */
export function reserveRandom(count: number): void {
  const source: Partial<Crypto> | undefined = globalThis.crypto;
  const generator = source?.getRandomValues;
  if (left >= count && generator === filledBy) return;

  // The generator never sees the pool, so nothing that it does later can reach a key. This array has
  // a buffer of its own, because some polyfills fill the whole buffer behind a view.
  const fresh = new Uint8Array(POOL_BYTES * Math.ceil(Math.max(count, wanted) / POOL_BYTES));
  try {
    (source as Crypto).getRandomValues(fresh);
  } catch (cause) {
    throw noRandomness(generator ? 'failed' : 'is missing', cause);
  }
  const size = filledBytes(fresh);
  if (size < count) throw noRandomness('returned without filling its argument');

  void Promise.resolve().then(wipeRandom);
  wipeRandom();
  if (pool.length !== size) pool = new Uint8Array(size);
  pool.set(fresh.subarray(0, size));
  fresh.fill(0);
  filledBy = generator;
  wanted = Math.min(2 * size, MOST_BYTES);
  left = size;
}

export function takeRandom(target: Uint8Array): void {
  const { length } = target;
  if (length > left) throw noRandomness('gave too few bytes');
  const start = pool.length - left;
  left -= length;
  for (let i = 0; i < length; i++) {
    target[i] = pool[start + i] as number;
    pool[start + i] = 0;
  }
}

/** For the few random values that do not go into C, such as a salt. */
export function randomBytes(count: number): Bytes {
  const drawn = new Uint8Array(count);
  reserveRandom(count);
  takeRandom(drawn);
  return drawn;
}
