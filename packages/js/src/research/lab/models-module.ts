/** The crate's wasm, compiled on first use. It trusts its arguments, so check them first. */
import { wasm } from '../../embedded/models.lab.js';
import { reasonOf } from '../../runtime/errors.js';
import { notLoaded } from '../../runtime/failures.js';
import { decodeWasm } from '../../runtime/wasm-text.js';
import { initSync } from './generated/models.js';

let loaded = false;

export function loadModels(): void {
  if (loaded) return;
  try {
    initSync({ module: decodeWasm(wasm) });
  } catch (cause) {
    const message =
      `The lab needs WebAssembly, which cannot run here (${reasonOf(cause)}). ` +
      `A Content-Security-Policy must allow 'wasm-unsafe-eval'`;
    throw notLoaded(message, cause);
  }
  loaded = true;
}
