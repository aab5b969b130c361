/** The host in Node: it has the addon and NTTKIT_BACKEND. */
import { BUILD } from '../embedded/build.js';
import { reasonOf } from './errors.js';
import { addonEngine } from './addon.js';
import type { Addon } from './addon.js';
import { aesGcm } from './aes-gcm-node.js';
import { isOverflow, notLoaded } from './failures.js';
import { BACKENDS, isBackendName } from './names.js';
import type { Host } from './host-types.js';

const readJson = (file: string): Record<string, unknown> =>
  JSON.parse(process.getBuiltinModule('node:fs').readFileSync(file, 'utf8'));

/**
 * A file of the package. In a bundle, the files nearby are someone else's. Bundlers that say what they
 * are get a build with no `import.meta.url`, since some write the build machine's path in its place.
 */
function ownFile(path: string): string {
  const { join } = process.getBuiltinModule('node:path');
  const url: string | undefined = import.meta.url;
  if (url?.split('?')[0]?.endsWith('/dist/runtime-node.js')) {
    const root = join(process.getBuiltinModule('node:url').fileURLToPath(url), '../..');
    if (readJson(join(root, 'package.json'))['name'] === 'nttkit') return join(root, path);
  }
  throw new Error('nttkit has been bundled, and loads no file from outside its package');
}

/** Loading runs an addon's code, and one that is cut short can crash, so its label is read first. */
function loadAddon(platform: string): Addon {
  const file = ownFile(`prebuilds/${platform}/nttkit.node`);
  const label = readJson(`${file}.json`);
  const mismatch = 'it is damaged, or from another version: reinstall, or run nttkit-build-addon';
  const { size } = process.getBuiltinModule('node:fs').statSync(file);
  // A code signature adds to the end.
  if (label['build'] !== BUILD || !(size >= Number(label['bytes']))) throw new Error(mismatch);
  // `require` would do, but its first use takes several milliseconds.
  const module = { exports: {} as Addon };
  process.dlopen(module, file);
  if (module.exports.build !== BUILD) throw new Error(mismatch);
  return module.exports;
}

let addon: Addon | undefined;

const forcedBackend = (): string | undefined => process.env['NTTKIT_BACKEND'];

export const host: Host = {
  aesGcm,
  forcedEngine(load) {
    const forced = forcedBackend();
    if (!forced) return undefined;
    try {
      if (!isBackendName(forced)) throw new Error(`the backends are ${BACKENDS.join(', ')}`);
      return load(forced);
    } catch (cause) {
      if (isOverflow(cause)) throw cause;
      throw notLoaded(`NTTKIT_BACKEND=${forced} cannot run: ${reasonOf(cause)}`, cause);
    }
  },
  nativeEngine(backend, family, named) {
    // A crash cannot fall back.
    if (process.platform === 'darwin' && !named && backend !== forcedBackend())
      throw new Error(
        'the addon has never run on macOS, so it loads only by name: use withBackend or NTTKIT_BACKEND',
      );
    const platform = `${process.platform}-${process.arch}`;
    try {
      addon ??= loadAddon(platform);
    } catch (cause) {
      throw new Error(`the addon for ${platform} did not load: ${reasonOf(cause)}`, { cause });
    }
    return addonEngine(addon, backend, family);
  },
  requireModule(name) {
    const file = ownFile(`dist/browser/${name}.js`);
    return process.getBuiltinModule('node:module').createRequire(file)(file);
  },
  onRestore(callback) {
    // Node has no WebAssembly while it builds a snapshot, so the restored process chooses again.
    if (typeof WebAssembly !== 'undefined') return;
    const { startupSnapshot } = process.getBuiltinModule('node:v8');
    if (startupSnapshot?.isBuildingSnapshot()) startupSnapshot.addDeserializeCallback(callback);
  },
};
