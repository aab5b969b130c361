/** Wasm modules, and their translations, as engines. */
import type { BackendName, Bytes } from './types.js';
import type { Engine } from './engine.js';

const PAGE_BYTES = 65536;

/** The frame starts where the module's own data ends. */
export function exportsEngine(backend: BackendName, exports: WebAssembly.Exports): Engine {
  const memory = exports['memory'] as WebAssembly.Memory;
  const start = (exports['frame'] as () => number)();
  return {
    backend,
    run: exports['run'] as () => number,
    memory(bytes) {
      const missing = start + bytes - memory.buffer.byteLength;
      if (missing > 0) memory.grow(Math.ceil(missing / PAGE_BYTES));
      return new Uint8Array(memory.buffer, start);
    },
  };
}

export function instantiate(
  code: Bytes | WebAssembly.Module,
  adapt = (bytes: Bytes): Bytes => bytes,
): WebAssembly.Exports {
  const module = ArrayBuffer.isView(code) ? new WebAssembly.Module(adapt(code as Bytes)) : code;
  return new WebAssembly.Instance(module).exports;
}
