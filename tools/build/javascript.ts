/**
 * Builds dist/. Node spends a millisecond or two on each module that it loads, so an entry is one
 * file, and all entries share one more: the runtime, built for Node, for a bundled server and for elsewhere.
 * Its folders have the entries again:
 *
 *   workerd/, edge-light/   importing their wasm as files
 *   browser/                with only relative imports, and as a classic script
 *   commonjs/               for require()
 */
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { build } from 'esbuild';
import type { BuildOptions, Plugin } from 'esbuild';
import { ROOT, hashFiles, listFiles, unlessCurrent } from '../project.ts';
import { ALGORITHMS } from '../records/families.ts';
import { writeFallbacks } from './fallbacks.ts';
import { writeCommonJs } from './commonjs.ts';
import { writeDeclarations } from './declarations.ts';
import { EDGE_ENTRIES, ENTRIES as NAMES, SOURCE } from './entries.ts';
import { EMBEDDED, FALLBACKS, embed, wasmModules } from './embed.ts';

const DIST = join(ROOT, 'dist');

/** The entries whose exports the classic script has. */
const STANDARD = ['index', 'ml-dsa', 'tls'];
const BUNDLED_PEERS = ['@noble/ciphers'];

const OPTIONS: BuildOptions = {
  bundle: true,
  format: 'esm',
  target: 'es2022',
  platform: 'neutral',
  absWorkingDir: SOURCE,
  entryNames: '[name]',
  // A field that is only declared then costs a page nothing.
  tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
  // The optional peer of nttkit/age.
  external: ['@noble/*'],
};

const WRAPPERS = [...new Set(ALGORITHMS.map(({ wrapper }) => join(SOURCE, `${wrapper}.ts`)))];

/** A wrapper is in one file, so that a scheme is one object: its entry's, if that has its name. */
const isInEntry = (wrapper: string): boolean => NAMES.includes(basename(wrapper, '.ts'));

/** Those entries, and what has a file of its own so that a page can load one scheme. */
const filesFor = (names: string[]): string[] => [
  ...names.map((name) => join(SOURCE, 'entries', `${name}.ts`)),
  ...WRAPPERS.filter((wrapper) => !isInEntry(wrapper)),
  ...listFiles(join(SOURCE, 'algorithms')).filter((file) => basename(file).startsWith('lazy-')),
];

/** Leaves as imports the runtime, and the sources that have a file of their own in a folder. */
const link = (folders: Record<string, string[]>, runtime = '#runtime'): Plugin => ({
  name: 'link',
  setup(context) {
    context.onResolve({ filter: /^[.#]/ }, ({ path, resolveDir, importer }) => {
      const source = resolve(resolveDir, path).replace(/\.js$/, '.ts');
      if (path === '#host' || /^runtime[\\/]/.test(relative(SOURCE, source)))
        return { path: runtime, external: true };
      const folder =
        WRAPPERS.includes(source) && basename(importer) !== basename(source)
          ? '.'
          : Object.keys(folders).find((name) => folders[name]?.includes(source));
      return folder ? { path: `${folder}/${basename(path)}`, external: true } : undefined;
    });
  },
});

/** Takes the wasm modules from files. `sourceFor` gives the module that stands for an embedded one. */
const wasmFrom = (sourceFor: (name: string) => string): Plugin => ({
  name: 'wasm-from',
  setup(context) {
    const files = wasmFiles();
    context.onResolve({ filter: /\.wasm(\?|$)/ }, ({ path }) => ({ path, external: true }));
    context.onLoad({ filter: /embedded/ }, ({ path }) => {
      const name = basename(path, '.ts');
      return files.has(name) ? { contents: sourceFor(name) } : undefined;
    });
  },
});

const wasmFiles = (): Map<string, Buffer> =>
  new Map([...wasmModules()].filter(([name]) => !name.endsWith('.lab')));

const ENTRIES = filesFor(NAMES);
const ON_DEMAND = FALLBACKS.map((name) => join(EMBEDDED, `${name}.ts`));

const buildRuntime = (host: string, outfile: string, options?: BuildOptions): Promise<unknown> =>
  build({
    ...OPTIONS,
    entryPoints: ['./runtime/index.ts'],
    alias: { '#host': `./runtime/${host}.ts` },
    outfile,
    ...options,
  });

/** For a folder whose age.js has the optional peer inside. */
function writeNotices(folder: string): void {
  const notices = BUNDLED_PEERS.map(
    (name) => `${name}, in age.js\n\n${readFileSync(join(ROOT, 'node_modules', name, 'LICENSE'))}`,
  );
  writeFileSync(join(folder, 'NOTICES.txt'), notices.join('\n'));
}

async function bundleModules(): Promise<void> {
  // The large modules that load on demand import nothing, so those of browser/ serve here too.
  const plugins = [link({ '.': ENTRIES, './browser': ON_DEMAND })];
  await build({ ...OPTIONS, entryPoints: ENTRIES, outdir: DIST, plugins });
  await buildRuntime('host', join(DIST, 'runtime.js'));
  await buildRuntime('host-node', join(DIST, 'runtime-node.js'));
  await buildRuntime('host-node', join(DIST, 'runtime-node-bundled.js'), {
    define: { 'import.meta.url': 'undefined' },
  });
}

/** Edge runtimes compile only the wasm that a module imports. */
async function bundleForEdges(): Promise<void> {
  const modules = wasmFiles();
  const withWasm = ON_DEMAND.filter((file) => modules.has(basename(file, '.ts')));
  for (const [condition, pathOf] of [
    ['workerd', (name: string) => `./${name}.wasm`],
    ['edge-light', (name: string) => `../workerd/${name}.wasm?module`],
  ] as const) {
    const entryPoints = [...filesFor(EDGE_ENTRIES), ...withWasm];
    const plugins = [
      wasmFrom((name) => `export { default as wasm } from '${pathOf(name)}';`),
      link({ '.': entryPoints, '../browser': ON_DEMAND }),
    ];
    await build({ ...OPTIONS, entryPoints, outdir: join(DIST, condition), plugins });
  }
  for (const [name, code] of modules) writeFileSync(join(DIST, 'workerd', `${name}.wasm`), code);
}

async function bundleForPages(): Promise<void> {
  const outdir = join(DIST, 'browser');
  const entryPoints = [...ENTRIES, ...ON_DEMAND];
  const plugins = [link({ '.': entryPoints }, './runtime.js')];
  // No bare name resolves in such a page, so the optional peer goes inside.
  await build({ ...OPTIONS, entryPoints, outdir, plugins, minify: true, external: [] });
  await buildRuntime('host', join(outdir, 'runtime.js'), { minify: true });
  writeNotices(outdir);

  const contents = STANDARD.map((name) => `export * from './${name}.js';`).join('');
  await build({
    ...OPTIONS,
    stdin: { contents, resolveDir: outdir },
    format: 'iife',
    globalName: 'nttkit',
    minify: true,
    outfile: join(outdir, 'nttkit.global.js'),
  });
}

/** For a require() that cannot load ES modules. Jest's cannot run import() either. */
async function bundleCommonJsCopy(): Promise<void> {
  const outdir = join(DIST, 'commonjs/copy');
  const format: BuildOptions = {
    format: 'cjs',
    platform: 'node',
    supported: { 'dynamic-import': false },
  };
  // To keep the tarball small, it reads the wasm files that are there already.
  const read = (name: string): string =>
    `export const wasm = process.getBuiltinModule('node:fs').readFileSync(__dirname + '/../../workerd/${name}.wasm');`;
  const plugins = [wasmFrom(read), link({ '.': [...ENTRIES, ...ON_DEMAND] }, './runtime.js')];
  const options = { ...OPTIONS, ...format, outdir, plugins, external: [] };
  await build({ ...options, entryPoints: ON_DEMAND, minify: true });
  // nttkit/webcrypto adds to the runtime's own globals.
  const isAboutGlobals = (file: string): boolean => basename(file) === 'webcrypto.ts';
  await build({ ...options, entryPoints: ENTRIES.filter(isAboutGlobals) });
  await build({
    ...options,
    entryPoints: ENTRIES.filter((file) => !isAboutGlobals(file)),
    inject: [join(ROOT, 'tools/build/node-globals.ts')],
  });
  writeNotices(outdir);
  await buildRuntime('host-commonjs', join(outdir, 'runtime.js'), {
    ...format,
    define: { 'import.meta.url': 'nodeRuntime' },
    // The host finds the package from there.
    banner: {
      js: `'use strict';\nconst nodeRuntime = require('node:url').pathToFileURL(__dirname + '/../../runtime-node.js').href;`,
    },
  });
}

const bundleCommand = (): Promise<unknown> =>
  build({
    ...OPTIONS,
    platform: 'node',
    entryPoints: [join(ROOT, 'tools/build/addon-command.ts')],
    outfile: join(DIST, 'build-addon.js'),
  });

export async function buildJavaScript(): Promise<void> {
  embed();
  const inputs = ['packages/js', 'tools', 'tsconfig.json', 'package.json', 'package-lock.json'];
  await unlessCurrent('dist', hashFiles(inputs.map((path) => join(ROOT, path))), DIST, async () => {
    rmSync(DIST, { recursive: true, force: true });
    await writeDeclarations(DIST);
    writeCommonJs(DIST, NAMES);
    writeFallbacks(DIST);
    await bundleModules();
    await bundleForEdges();
    await bundleForPages();
    await bundleCommonJsCopy();
    await bundleCommand();
  });
}
