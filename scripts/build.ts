/** Builds dist/ and, where there is a C compiler, the addon. --probes adds the tests' own addon. */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildAddon, findCompiler } from '../packages/core-c/native.ts';
import { FAMILIES, PROBES } from '../packages/core-c/operations.ts';
import { WASM_BACKENDS, modulePath } from '../packages/wasm/modules.ts';
import { ADDON, PROBE_ADDON, ROOT, TSC, hashFiles, run, unlessCurrent } from './project.ts';

/** Wasm travels inside JavaScript modules, so that no bundler has a file to find. */
function embedWasm(): void {
  const folder = join(ROOT, 'packages/js/src/embedded');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  for (const family of FAMILIES) {
    for (const backend of WASM_BACKENDS) {
      const base64 = readFileSync(modulePath(family, backend)).toString('base64');
      const source = `export const wasm: string = '${base64}';\n`;
      writeFileSync(join(folder, `${family.name}.${backend}.ts`), source);
    }
  }
  const loaders = FAMILIES.map(({ name }) => `${name}: () => import('./${name}.wasm-scalar.js')`);
  const type = 'Record<string, () => Promise<{ wasm: string }>>';
  writeFileSync(
    join(folder, 'scalar.ts'),
    `export const scalar: ${type} = { ${loaders.join()} };\n`,
  );
}

async function buildJavaScript(): Promise<void> {
  embedWasm();
  const inputs = ['packages/js', 'tsconfig.json', 'package-lock.json'].map((path) =>
    join(ROOT, path),
  );
  await unlessCurrent('dist', hashFiles(inputs), join(ROOT, 'dist'), async () => {
    rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
    await run(process.execPath, [TSC, '-p', 'packages/js']);
  });
}

async function buildAddons(probes: boolean): Promise<void> {
  const compiler = findCompiler();
  if (compiler === undefined) {
    console.error(
      'No C compiler was found, so the native addon is left out. Wasm takes its place.',
    );
    return;
  }
  try {
    await buildAddon('addon', compiler, FAMILIES, ADDON);
    if (probes) await buildAddon('probes', compiler, PROBES, PROBE_ADDON);
  } catch (error) {
    // An addon from older sources must not stand in for this one.
    for (const addon of [ADDON, PROBE_ADDON]) rmSync(addon, { force: true });
    if (probes) throw error;
    console.error(`The native addon is left out, and wasm takes its place: ${String(error)}`);
  }
}

await buildJavaScript();
await buildAddons(process.argv.includes('--probes'));
