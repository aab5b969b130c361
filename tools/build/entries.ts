/** The exports of the package: one for each file of packages/js/src/entries. */
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from '../project.ts';

export const SOURCE = join(ROOT, 'packages/js/src');

export const ENTRIES = readdirSync(join(SOURCE, 'entries'))
  .map((file) => basename(file, '.ts'))
  .toSorted((a, b) => (a === 'index' || (b !== 'index' && a < b) ? -1 : 1));

/** The lab compiles its own wasm, which edge runtimes forbid. */
export const EDGE_ENTRIES = ENTRIES.filter((name) => name !== 'lab');

const conditionsOf = (name: string): Record<string, string> => ({
  ...(EDGE_ENTRIES.includes(name) && {
    workerd: `./dist/workerd/${name}.js`,
    'edge-light': `./dist/edge-light/${name}.js`,
  }),
  // Metro follows `require` to a copy that is only for Node.
  'react-native': `./dist/${name}.js`,
  module: `./dist/${name}.js`,
  'module-sync': `./dist/${name}.js`,
  require: `./dist/commonjs/${name}.js`,
  default: `./dist/${name}.js`,
});

/** package.json's `exports`. */
export const exportsMap = (): object => ({
  ...Object.fromEntries(
    ENTRIES.map((name) => [name === 'index' ? '.' : `./${name}`, conditionsOf(name)]),
  ),
  './fallback/*': conditionsOf('fallback/*'),
  './package.json': './package.json',
});
