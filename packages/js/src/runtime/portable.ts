/** Loads the backends that need no addon. */
import { NttkitError, reasonOf } from '../errors.js';
import type { BackendName, Bytes } from '../types.js';
import type { Engine, Family } from './engine.js';
import { exportsEngine, instantiate } from './wasm.js';
import type { CodeModule } from './wasm.js';

type DecodeHex = (text: string) => Bytes;

/** Filled by nttkit/fallback, under names such as `ml_kem.js`. */
export const fallbacks: Record<string, CodeModule> = {};

export function exportsOf(module: CodeModule, decodeHex: DecodeHex): WebAssembly.Exports {
  if ('instantiate' in module) return module.instantiate();
  return instantiate(typeof module.wasm === 'string' ? decodeHex(module.wasm) : module.wasm);
}

function diagnose(error: unknown): string {
  if (typeof WebAssembly === 'undefined') return 'WebAssembly is missing or switched off here';
  const reason = reasonOf(error);
  // Engines differ in the error's type, and agree only in these words.
  return /policy|CSP|embedder/i.test(reason)
    ? `Compiling WebAssembly is forbidden here (${reason}). ` +
        `A Content-Security-Policy must allow 'wasm-unsafe-eval'`
    : `WebAssembly with SIMD cannot run here (${reason})`;
}

/** The last resort of a scheme's default choice, so its error says what to do. */
export function portableEngine(family: Family, decodeHex: DecodeHex): Engine {
  let cause: unknown;
  for (const backend of ['simd128', 'wasm-scalar', 'js'] satisfies BackendName[]) {
    const module =
      backend === 'simd128' ? { wasm: family.simd128 } : fallbacks[`${family.name}.${backend}`];
    try {
      if (module) return exportsEngine(backend, exportsOf(module, decodeHex));
    } catch (error) {
      cause ??= error;
    }
  }
  const message = `${diagnose(cause)}. To run without it, import 'nttkit/fallback'`;
  throw new NttkitError('NO_BACKEND', message, { cause });
}
