/** The host in Node: it has the addon and NTTKIT_BACKEND. */
import { NttkitError, reasonOf } from '../errors.js';
import type { BackendName, Bytes } from '../types.js';
import { addonEngine } from './addon.js';
import type { Addon } from './addon.js';
import type { Engine, Family } from './engine.js';
import type { Host } from './host.js';
import { BACKENDS, isBackendName, isNative } from './names.js';
import type { NativeName } from './names.js';
import { simd128Engine, wasmEngine } from './wasm.js';

// Bundlers cannot see through this, so a bundled server finds no addon and falls back to wasm.
const load = <T>(path: string): T =>
  process.getBuiltinModule('node:module').createRequire(import.meta.url)(path);

const decodeBase64 = (text: string): Bytes => Buffer.from(text, 'base64');

let addon: Addon | undefined;

function nativeEngine(backend: NativeName): Engine {
  const platform = `${process.platform}-${process.arch}`;
  try {
    addon ??= load<Addon>(`../../prebuilds/${platform}/nttkit.node`);
  } catch (cause) {
    throw new Error(`the addon for ${platform} did not load: ${reasonOf(cause)}`, { cause });
  }
  return addonEngine(addon, backend);
}

function loadEngine(family: Family, backend: BackendName): Engine {
  if (isNative(backend)) return nativeEngine(backend);
  if (backend === 'simd128') return wasmEngine(backend, decodeBase64(family.simd128));
  const { wasm } = load<{ wasm: string }>(`../embedded/${family.name}.${backend}.js`);
  return wasmEngine(backend, decodeBase64(wasm));
}

function forcedEngine(family: Family, name: string): Engine {
  try {
    if (!isBackendName(name)) throw new Error(`the backends are ${BACKENDS.join(', ')}`);
    return loadEngine(family, name);
  } catch (cause) {
    const message = `NTTKIT_BACKEND=${name} cannot run: ${reasonOf(cause)}`;
    throw new NttkitError('NO_BACKEND', message, { cause });
  }
}

function defaultEngine(family: Family): Engine {
  const forced = process.env['NTTKIT_BACKEND'];
  if (forced) return forcedEngine(family, forced);
  for (const backend of BACKENDS) {
    try {
      return loadEngine(family, backend);
    } catch {
      // unavailableBackends() gives the reason to whoever asks.
    }
  }
  return simd128Engine(decodeBase64(family.simd128));
}

export const host: Host = { defaultEngine, nativeEngine, decodeBase64 };
