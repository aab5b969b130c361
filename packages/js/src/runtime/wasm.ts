/** Wasm modules, and their translations, as engines. They import nothing and never grow. */
import type { BackendName, Bytes } from '../types.js';
import type { Engine } from './engine.js';

/** In hex, or already compiled where a runtime compiles only what is imported. */
export type Wasm = string | WebAssembly.Module;

/** What a file of embedded/ exports. */
export type CodeModule = { readonly wasm: Wasm } | { instantiate(): WebAssembly.Exports };

export function exportsEngine(backend: BackendName, exports: WebAssembly.Exports): Engine {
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

export function instantiate(code: Bytes | WebAssembly.Module): WebAssembly.Exports {
  const module = ArrayBuffer.isView(code) ? new WebAssembly.Module(code as Bytes) : code;
  return new WebAssembly.Instance(module).exports;
}

export const wasmEngine = (backend: BackendName, code: Bytes): Engine =>
  exportsEngine(backend, instantiate(code));
