/** The host in Node: it has the addon and NTTKIT_BACKEND. */
import { NttkitError, reasonOf } from '../errors.js';
import type { BackendName, Bytes } from '../types.js';
import { addonEngine } from './addon.js';
import type { Addon } from './addon.js';
import type { Engine, Family } from './engine.js';
import type { Host } from './host.js';
import { BACKENDS, isBackendName, isNative } from './names.js';
import type { NativeName } from './names.js';
import { exportsOf, fallbacks, portableEngine } from './portable.js';
import { exportsEngine } from './wasm.js';
import type { CodeModule } from './wasm.js';

// Bundlers cannot see through this, so a bundled server finds no addon and falls back to wasm.
function nearby(path: string): string {
  const here = process.getBuiltinModule('node:url').fileURLToPath(import.meta.url);
  return process.getBuiltinModule('node:path').join(here, '..', path);
}

/** `require` would do, but its first use takes several milliseconds. */
function loadAddon(platform: string): Addon {
  const module = { exports: {} };
  process.dlopen(module, nearby(`../prebuilds/${platform}/nttkit.node`));
  return module.exports as Addon;
}

const decodeHex = (text: string): Bytes => Buffer.from(text, 'hex');

let addon: Addon | undefined;

function nativeEngine(backend: NativeName): Engine {
  const platform = `${process.platform}-${process.arch}`;
  try {
    addon ??= loadAddon(platform);
  } catch (cause) {
    throw new Error(`the addon for ${platform} did not load: ${reasonOf(cause)}`, { cause });
  }
  return addonEngine(addon, backend);
}

function requireNearby(name: string): CodeModule {
  const file = nearby(`${name}.js`);
  return process.getBuiltinModule('node:module').createRequire(file)(file);
}

function loadEngine(family: Family, backend: BackendName): Engine {
  if (isNative(backend)) return nativeEngine(backend);
  const name = `${family.name}.${backend}`;
  const module =
    backend === 'simd128' ? { wasm: family.simd128 } : (fallbacks[name] ?? requireNearby(name));
  return exportsEngine(backend, exportsOf(module, decodeHex));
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
  return portableEngine(family, decodeHex);
}

export const host: Host = { defaultEngine, nativeEngine, decodeHex };
