/** What differs between Node and everywhere else. `#host` resolves here, or to host-node.ts. */
import type { Bytes } from '../types.js';
import type { Engine, Family } from './engine.js';
import type { NativeName } from './names.js';
import { simd128Engine } from './wasm.js';

export interface Host {
  /** The engine that a scheme uses unless it is told otherwise. */
  defaultEngine(family: Family): Engine;
  /** Throws the reason if the backend cannot run. */
  nativeEngine(backend: NativeName): Engine;
  decodeBase64(text: string): Bytes;
}

function decodeBase64(text: string): Bytes {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

export const host: Host = {
  defaultEngine: (family) => simd128Engine(decodeBase64(family.simd128)),
  nativeEngine() {
    throw new Error('native backends need Node');
  },
  decodeBase64,
};
