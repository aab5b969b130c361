/** What key files need from the platform. Its absence must not be blamed on the key. */
import { NttkitError } from '../runtime/errors.js';

function missing(name: string, cure: string): never {
  throw new NttkitError('UNSUPPORTED', `this runtime has no ${name}: ${cure}`);
}

export const platform = <Name extends 'atob' | 'btoa' | 'TextDecoder' | 'TextEncoder'>(
  name: Name,
): (typeof globalThis)[Name] => globalThis[name] ?? missing(name, 'add a polyfill for it');

export const platformSubtle = (): SubtleCrypto =>
  globalThis.crypto?.subtle ??
  missing('crypto.subtle', 'a page has it only over HTTPS or on localhost');

export const utf8 = (text: string): Uint8Array<ArrayBuffer> =>
  new (platform('TextEncoder'))().encode(text);
