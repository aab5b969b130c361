// Dependencies point one way. The linters look for circles.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, listFiles } from '../../tools/project.ts';

const FOLDERS = ['packages/js/src', 'packages/timing', 'packages/core-c/src', 'tools', 'demo/src'];
const name = (file) => relative(ROOT, file).replaceAll('\\', '/');

function importsOf(file) {
  const found = (pattern) =>
    Array.from(readFileSync(file, 'utf8').matchAll(pattern), ([, path]) =>
      join(dirname(file), path),
    );
  if (file.endsWith('.h')) return found(/^#include "(.+)"/gm);
  return found(/^(?:import|export) [^;]*?from '(\.[^']+)'/gm).map((path) =>
    existsSync(path) ? path : path.replace(/\.js$/, '.ts'),
  );
}

const graph = new Map(
  FOLDERS.flatMap((folder) => listFiles(join(ROOT, folder)))
    .filter((file) => /\.(tsx?|h)$/.test(file))
    .map((file) => [
      name(file),
      importsOf(file)
        .filter((other) => other !== file && existsSync(other))
        .map(name),
    ]),
);
const edges = [...graph].flatMap(([from, list]) => list.map((to) => `${from} → ${to}`));

test('the imports are found', () => {
  for (const kind of ['ts', 'h'])
    expect(edges.filter((edge) => edge.endsWith(`.${kind}`)).length).toBeGreaterThan(20);
});

test.each([
  ['no package looks at the tools, the demo or the tests', /^packages.* → (tools|demo|test)\//],
  [
    'the runtime knows no scheme',
    /^packages\/js\/src\/runtime.* → (?!.*(runtime\/|status|embedded\/build))/,
  ],
  [
    'shared C looks at no scheme',
    /src\/(vec|hash|arith|sample|curve)\/.*\.h → .*src\/(?!vec|hash|arith|sample|curve)\w+\//,
  ],
  ['the vector layer looks at no kernel', /src\/vec\/.* → .*src\/(hash|arith|sample|curve)\//],
  [
    'what is deployed looks at no research and no ring',
    /^packages\/[\w-]+\/src\/(?!research|ring|entries)\w+\/.* → .*src\/(research|ring)\//,
  ],
  ['a scheme looks at no key file or adapter', /src\/schemes\/.* → .*src\/(formats|adapters)\//],
  ['nothing looks at an entry', / → packages\/js\/src\/entries\//],
])('%s', (_, forbidden) => {
  expect(edges.filter((edge) => forbidden.test(edge))).toEqual([]);
});
