/** The one place where a backend is loaded, and where the default one is chosen. */
import { host } from '#host';
import { NttkitError, reasonOf } from './errors.js';
import type { BackendName } from './types.js';
import type { CodeModule, Engine, Family } from './engine.js';
import { BACKENDS, isBackendName, isNative } from './names.js';
import { exportsEngine, instantiate } from './wasm.js';
import { decodeWasm } from './wasm-text.js';

/** Filled by nttkit/fallback, under names such as `ml_kem.js`. */
export const fallbacks: Record<string, CodeModule> = {};

export function exportsOf(module: CodeModule): WebAssembly.Exports {
  if ('instantiate' in module) return module.instantiate();
  const code = typeof module.wasm === 'string' ? decodeWasm(module.wasm) : module.wasm;
  return instantiate(code, module.adapt);
}

const engines = new Map<string, Engine>();

/** Throws the reason if it cannot run. `imported` is the backend's module, if the caller has it. */
export function loadEngine(family: Family, backend: BackendName, imported?: CodeModule): Engine {
  const name = `${family.name}.${backend}`;
  function load(): Engine {
    if (isNative(backend)) return host.nativeEngine(backend, family.name);
    const module =
      backend === 'simd128'
        ? { wasm: family.simd128, adapt: family.adapt }
        : (imported ?? fallbacks[name] ?? host.requireModule?.(name));
    if (!module) throw new Error("it needs 'nttkit/fallback'");
    return exportsEngine(backend, exportsOf(module));
  }
  if (!engines.has(name)) engines.set(name, load());
  return engines.get(name) as Engine;
}

function diagnose(error: unknown): string {
  if (typeof WebAssembly === 'undefined') return 'WebAssembly is missing or switched off here';
  const reason = reasonOf(error);
  // Engines differ in the error's type, and agree only in these words.
  if (/main thread/.test(reason)) return `${reason} Use a Worker, or Chromium 115 or later`;
  if (!/policy|CSP|embedder/i.test(reason))
    return `WebAssembly with SIMD cannot run here (${reason})`;
  // Only pages and their workers have a location, and a policy.
  const cure =
    'location' in globalThis
      ? "A Content-Security-Policy must allow 'wasm-unsafe-eval'"
      : "An edge runtime needs the export condition 'edge-light' or 'workerd'";
  return `Compiling WebAssembly is forbidden here (${reason}). ${cure}`;
}

/** A full stack is no fault of a backend, and must not pin a slower one. Firefox has its own name. */
const isOverflow = (error: unknown): boolean =>
  /call stack|too much recursion/.test(reasonOf(error));

/** Engines differ in what they throw when they have no memory for an instance. */
const isExhaustion = (error: unknown): boolean => /out of memory|allocat/i.test(reasonOf(error));

/** The error for code that did not load. Memory may be had later, and is no fault of a backend. */
export const notLoaded = (message: string, cause: unknown): NttkitError =>
  isExhaustion(cause)
    ? new NttkitError('OUT_OF_MEMORY', `WebAssembly got no memory: ${reasonOf(cause)}`, { cause })
    : new NttkitError('NO_BACKEND', message, { cause });

function chooseEngine(family: Family): Engine {
  const forced = host.forcedBackend?.();
  let cause: unknown;
  for (const backend of forced ? [forced] : BACKENDS) {
    // `js` is for where there is no wasm, and must not hide a lack of memory.
    if (backend === 'js' && isExhaustion(cause)) break;
    try {
      if (!isBackendName(backend)) throw new Error(`the backends are ${BACKENDS.join(', ')}`);
      return loadEngine(family, backend);
    } catch (error) {
      if (isOverflow(error)) throw error;
      // unavailableBackends() gives the other reasons to whoever asks.
      if (forced || backend === 'simd128' || isExhaustion(error)) cause = error;
    }
  }
  const message = forced
    ? `NTTKIT_BACKEND=${forced} cannot run: ${reasonOf(cause)}`
    : `${diagnose(cause)}. To run without it, import 'nttkit/fallback'`;
  throw notLoaded(message, cause);
}

const defaults = new Map<string, Engine>();

/** The engine that a scheme uses unless it is told otherwise. */
export function defaultEngine(family: Family): Engine {
  let engine = defaults.get(family.name);
  if (engine) return engine;
  // Node has no WebAssembly while it builds a snapshot, so the restored process chooses again.
  if (typeof WebAssembly === 'undefined') host.onRestore?.(() => defaults.clear());
  defaults.set(family.name, (engine = chooseEngine(family)));
  return engine;
}
