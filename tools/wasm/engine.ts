import type { Engine } from '../../packages/js/src/runtime/engine.ts';
import type { BackendName, Bytes } from '../../packages/js/src/runtime/types.ts';
import { exportsEngine, instantiate } from '../../packages/js/src/runtime/wasm.ts';

/** A module's bytes as an engine, for the checks and the tests. */
export const wasmEngine = (backend: BackendName, code: Bytes): Engine =>
  exportsEngine(backend, instantiate(code));
