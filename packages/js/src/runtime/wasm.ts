/** Wasm modules as engines. They import nothing and their memory never grows. */
import { NttkitError, reasonOf } from '../errors.js';
import type { BackendName, Bytes } from '../types.js';
import type { Engine } from './engine.js';

export function wasmEngine(backend: BackendName, code: Bytes): Engine {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(code));
  const { buffer } = exports['memory'] as WebAssembly.Memory;
  const address = (exports['frame'] as () => number)();
  return {
    backend,
    bind({ name, bytes }) {
      const entry = exports[name] as (frame: number) => number;
      return { frame: new Uint8Array(buffer, address, bytes), run: () => entry(address) };
    },
  };
}

/** The last resort of a scheme's default choice, so its error says what to do. */
export function simd128Engine(code: Bytes): Engine {
  try {
    return wasmEngine('simd128', code);
  } catch (cause) {
    const message =
      `WebAssembly with SIMD cannot run here (${reasonOf(cause)}). A Content-Security-Policy ` +
      `must allow 'wasm-unsafe-eval'; without SIMD, use withBackend(scheme, 'wasm-scalar')`;
    throw new NttkitError('NO_BACKEND', message, { cause });
  }
}
