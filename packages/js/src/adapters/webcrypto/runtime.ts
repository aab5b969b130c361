/** The runtime's own WebCrypto, as it was before install(). */
import type { Algorithm } from '../../formats/algorithms.js';
import { USAGES, fail } from './arguments.js';
import type { Preference } from './types.js';

export type Method = (...values: unknown[]) => Promise<unknown>;
type Supports = (...values: unknown[]) => boolean;

/** What install() has replaced. A method that the runtime lacked is here as undefined. */
const replaced = new Map<string, unknown>();

const own = (holder: object | undefined, name: string): unknown =>
  replaced.has(name) ? replaced.get(name) : holder && Reflect.get(holder, name);

export const runtimeSubtle = (): SubtleCrypto =>
  globalThis.crypto?.subtle ??
  fail(
    'NotSupportedError',
    'this runtime has no crypto.subtle: a page has it only over HTTPS or on localhost',
  );

export const runtimeHas = (method: string): boolean =>
  typeof own(globalThis.crypto?.subtle, method) === 'function';

export function callRuntime<T = unknown>(method: string, ...values: unknown[]): Promise<T> {
  const subtle = runtimeSubtle();
  return (own(subtle, method) as Method).apply(subtle, values) as Promise<T>;
}

/** Gives nothing where the runtime cannot be asked. */
export const runtimeSupports = (...question: unknown[]): boolean | undefined =>
  (own(globalThis.SubtleCrypto, 'supports') as Supports | undefined)?.apply(SubtleCrypto, question);

/** The draft's formats and getPublicKey came with this method. */
export const isModernRuntime = (): boolean => runtimeHas('getPublicKey');

export const runtimeServes = ({ name }: Algorithm): boolean =>
  runtimeSupports('importKey', name) ?? false;

let preferred: Preference = 'runtime';

export function prefer(side: Preference): void {
  preferred = side;
}

/** Whether new keys are nttkit's, for all that is known without making one. */
export const isOurs = (algorithm: Algorithm): boolean =>
  preferred === 'nttkit' || !runtimeServes(algorithm);

const isLostInClones = new Map<Algorithm, boolean>();

/** Chromium 156 clones an X-Wing key as null, with no error, so a stored one would be gone. */
export async function makesStandIns(algorithm: Algorithm): Promise<boolean> {
  if (isOurs(algorithm)) return true;
  if (!isLostInClones.has(algorithm)) {
    const usages = USAGES[algorithm.use].private;
    const pair = await callRuntime<CryptoKeyPair>('generateKey', algorithm.name, false, usages);
    try {
      isLostInClones.set(algorithm, structuredClone(pair.privateKey) === null);
    } catch {
      // A refusal loses nothing.
      isLostInClones.set(algorithm, false);
    }
  }
  return isLostInClones.get(algorithm) as boolean;
}

export function replace(holder: object, name: string, value: unknown): void {
  if (!replaced.has(name)) replaced.set(name, Reflect.get(holder, name));
  Object.defineProperty(holder, name, {
    value,
    writable: true,
    enumerable: true,
    configurable: true,
  });
}
