/**
 * Builds dist/. Node spends a millisecond or two on each module that it loads, so an entry is one
 * file, and all entries share one more: the runtime, built once for Node and once for elsewhere.
 */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import type { BuildOptions, Plugin } from 'esbuild';
import { ROOT, TSC, hashFiles, listFiles, run, unlessCurrent } from '../../scripts/project.ts';
import { FAMILIES } from '../core-c/operations.ts';
import { MODULES, WASM_BACKENDS, modulePath } from '../wasm/modules.ts';

const SOURCE = join(ROOT, 'packages/js/src');
const EMBEDDED = join(SOURCE, 'embedded');
const DIST = join(ROOT, 'dist');

/**
 * Wasm travels inside JavaScript, so that no bundler has a file to find. Hex keeps the bytes
 * aligned, and so gzips a quarter smaller than base64.
 */
function embedWasm(): void {
  rmSync(EMBEDDED, { recursive: true, force: true });
  mkdirSync(EMBEDDED);
  for (const family of FAMILIES) {
    for (const backend of WASM_BACKENDS) {
      const hex = readFileSync(modulePath(family, backend)).toString('hex');
      writeFileSync(
        join(EMBEDDED, `${family.name}.${backend}.ts`),
        `export const wasm: string = '${hex}';\n`,
      );
    }
  }
  for (const file of listFiles(MODULES).filter((name) => name.endsWith('.lab.wasm'))) {
    const text = `export const wasm: string = '${readFileSync(file).toString('hex')}';\n`;
    writeFileSync(join(EMBEDDED, `${basename(file, '.wasm')}.ts`), text);
  }
  const loaders = FAMILIES.map(({ name }) => `${name}: () => import('./${name}.wasm-scalar.js')`);
  const type = 'Record<string, () => Promise<{ wasm: string }>>';
  writeFileSync(
    join(EMBEDDED, 'scalar.ts'),
    `export const scalar: ${type} = { ${loaders.join()} };\n`,
  );
}

/** Leaves the runtime and the other entries as imports. */
const linkEntries = (entries: string[]): Plugin => ({
  name: 'link-entries',
  setup(context) {
    const files = entries.map((entry) => `./${basename(entry, '.ts')}.js`);
    context.onResolve({ filter: /^[.#]/ }, ({ path }) => {
      if (/^#host$|^\.\.?\/(errors\.js|runtime\/)/.test(path))
        return { path: '#runtime', external: true };
      return files.includes(path) ? { path, external: true } : undefined;
    });
  },
});

async function bundle(): Promise<void> {
  const options: BuildOptions = {
    bundle: true,
    format: 'esm',
    target: 'es2022',
    platform: 'neutral',
    absWorkingDir: SOURCE,
    tsconfigRaw: {},
  };
  const manifest: { exports: Record<string, string> } = JSON.parse(
    readFileSync(join(ROOT, 'package.json'), 'utf8'),
  );
  const entries = [
    ...Object.values(manifest.exports).flatMap((path) =>
      path.endsWith('.js') ? [`./${basename(path, '.js')}.ts`] : [],
    ),
    ...listFiles(EMBEDDED).filter((file) => file.endsWith('.wasm-scalar.ts')),
  ];
  await build({
    ...options,
    entryPoints: entries,
    entryNames: '[name]',
    outdir: DIST,
    plugins: [linkEntries(entries)],
  });
  for (const suffix of ['', '-node']) {
    await build({
      ...options,
      entryPoints: ['./runtime/index.ts'],
      alias: { '#host': `./runtime/host${suffix}.ts` },
      outfile: join(DIST, `runtime${suffix}.js`),
    });
  }
}

export async function buildJavaScript(): Promise<void> {
  embedWasm();
  const inputs = ['packages/js', 'tsconfig.json', 'package.json', 'package-lock.json'];
  await unlessCurrent('dist', hashFiles(inputs.map((path) => join(ROOT, path))), DIST, async () => {
    rmSync(DIST, { recursive: true, force: true });
    await run(process.execPath, [TSC, '-p', 'packages/js']);
    // No public type mentions these.
    for (const folder of ['embedded', 'generated', 'ring', 'runtime'])
      rmSync(join(DIST, folder), { recursive: true });
    await bundle();
  });
}
