/** The one place where a backend is loaded, and where the default one is chosen. */
import { host } from '#host';
import { diagnose, isExhaustion, isOverflow, notLoaded } from './failures.js';
import type { BackendName } from './types.js';
import type { CodeModule, Engine, Family } from './engine.js';
import { checksumOf } from './known-answers.js';
import { BACKENDS, isNative } from './names.js';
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

/** One wrong answer rules a backend out for every family that has yet to load. */
export const wrongAnswers: Partial<Record<BackendName, string>> = {};

/** Throws the reason if it cannot run. `imported` is the backend's module, if the caller has it. */
export function loadEngine(
  family: Family,
  backend: BackendName,
  named?: boolean,
  imported?: CodeModule,
): Engine {
  const name = `${family.name}.${backend}`;
  function load(): Engine {
    if (isNative(backend)) return host.nativeEngine(backend, family.name, named);
    const module =
      backend === 'simd128'
        ? { wasm: family.simd128, adapt: family.adapt }
        : (imported ?? fallbacks[name] ?? host.requireModule?.(name));
    if (!module) throw new Error("it needs 'nttkit/fallback'");
    return exportsEngine(backend, exportsOf(module));
  }
  if (!engines.has(name)) {
    const engine = load();
    if (checksumOf(engine, family.known) !== family.known[0])
      wrongAnswers[backend] = `it failed the known-answer test of ${family.name}`;
    if (wrongAnswers[backend]) throw new Error(wrongAnswers[backend]);
    engines.set(name, engine);
  }
  return engines.get(name) as Engine;
}

function fastestEngine(family: Family): Engine {
  let cause: unknown;
  for (const backend of BACKENDS) {
    // `js` is for where there is no wasm, and must not hide a lack of memory.
    if (backend === 'js' && isExhaustion(cause)) break;
    try {
      return loadEngine(family, backend);
    } catch (error) {
      if (isOverflow(error)) throw error;
      // unavailableBackends() gives the other reasons to whoever asks.
      if (backend === 'simd128' || isExhaustion(error)) cause = error;
    }
  }
  throw notLoaded(`${diagnose(cause)}. To run without it, import 'nttkit/fallback'`, cause);
}

const defaults = new Map<string, Engine>();

/** The engine that a scheme uses unless it is told otherwise. */
export function defaultEngine(family: Family): Engine {
  let engine = defaults.get(family.name);
  if (engine) return engine;
  host.onRestore?.(() => defaults.clear());
  engine = host.forcedEngine?.((name) => loadEngine(family, name)) ?? fastestEngine(family);
  defaults.set(family.name, engine);
  return engine;
}
