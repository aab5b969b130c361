/** What differs between Node and everywhere else. The build resolves `#host` here, or to host-node.ts. */
import type { Bytes } from '../types.js';
import type { Engine, Family } from './engine.js';
import type { NativeName } from './names.js';
import { portableEngine } from './portable.js';

export interface Host {
  /** The engine that a scheme uses unless it is told otherwise. */
  defaultEngine(family: Family): Engine;
  /** Throws the reason if the backend cannot run. */
  nativeEngine(backend: NativeName): Engine;
  decodeHex(text: string): Bytes;
}

function decodeHex(text: string): Bytes {
  // '0' and 'a' leave 9 and 19 when divided by 39.
  const digit = (i: number): number => (text.charCodeAt(i) % 39) - 9;
  const bytes = new Uint8Array(text.length / 2);
  for (let i = 0; i < bytes.length; i++) bytes[i] = 16 * digit(2 * i) + digit(2 * i + 1);
  return bytes;
}

export const host: Host = {
  defaultEngine: (family) => portableEngine(family, decodeHex),
  nativeEngine() {
    throw new Error('native backends need Node');
  },
  decodeHex,
};
