/** The host in Node: it has the addon and NTTKIT_BACKEND. */
import { BUILD } from '../embedded/build.js';
import { reasonOf } from './errors.js';
import { addonEngine } from './addon.js';
import type { Addon } from './addon.js';
import { aesGcm } from './aes-gcm-node.js';
import type { Host } from './host-types.js';
import { givesKnownAnswers } from './known-answers.js';
import type { KnownAnswer } from './known-answers.js';
import type { NativeName } from './names.js';

const readJson = <T = Record<string, unknown>>(file: string): T =>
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
  if (label['build'] !== BUILD || label['bytes'] !== size) throw new Error(mismatch);
  // `require` would do, but its first use takes several milliseconds.
  const module = { exports: {} as Addon };
  process.dlopen(module, file);
  if (module.exports.build !== BUILD) throw new Error(mismatch);
  return module.exports;
}

let addon: Addon | undefined;
/** One wrong answer rules out the whole addon. */
let failed: string | undefined;

/** The tests run only on Linux. Elsewhere, each family must show that it works before it is used. */
function checkAnswers(loaded: Addon, backend: NativeName, family: string): void {
  if (!failed && loaded.obstacles[backend] === null) {
    const answers = readJson<KnownAnswer[]>(ownFile(`dist/known-answers/${family}.json`));
    if (!givesKnownAnswers(addonEngine(loaded, backend, family), answers))
      failed = `it failed the known-answer test of ${family} on ${backend}`;
  }
  if (failed) throw new Error(failed);
}

export const host: Host = {
  aesGcm,
  forcedBackend: () => process.env['NTTKIT_BACKEND'],
  nativeEngine(backend, family) {
    const platform = `${process.platform}-${process.arch}`;
    try {
      addon ??= loadAddon(platform);
      // To ask whether a backend is available, the caller names no family.
      if (process.platform !== 'linux') checkAnswers(addon, backend, family || 'ml_kem');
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
    const { startupSnapshot } = process.getBuiltinModule('node:v8');
    if (startupSnapshot?.isBuildingSnapshot()) startupSnapshot.addDeserializeCallback(callback);
  },
};
