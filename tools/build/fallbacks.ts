/** Writes nttkit/fallback/<name>: the `js` backend of one scheme or entry, for an app with no wasm. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { composites } from '../records/composite.ts';
import { FAMILIES } from '../records/families.ts';

/** The families behind each name. */
export const FALLBACK_ENTRIES: Record<string, string[]> = {
  ...Object.fromEntries(
    FAMILIES.flatMap((family) => family.algorithms.map(({ name }) => [name, [family.name]])),
  ),
  ...Object.fromEntries(
    composites.map(({ name }) => [name, ['ml_dsa', ...(/p\d+$/.exec(name) ?? [])]]),
  ),
  seal: ['x_wing', 'hkdf'],
  age: ['x_wing', 'p256', 'hkdf'],
  ring: ['ring', 'ring_lanes'],
};

/** Where require() cannot load ES modules this is Node, which finds the backend by itself. */
const forCommonJs = (name: string): string => `'use strict';
try {
  require('../../fallback/${name}.js');
} catch (error) {
  if (error.name !== 'SyntaxError' && error.code !== 'ERR_REQUIRE_ESM') throw error;
}
`;

const sourceOf = (families: string[]): string =>
  [
    `import { fallbacks } from '#runtime';`,
    ...families.map((family) => `import * as ${family} from '../browser/${family}.js.js';`),
    ...families.map((family) => `fallbacks['${family}.js'] = ${family};`),
    '',
  ].join('\n');

export function writeFallbacks(dist: string): void {
  const [modern, old] = [join(dist, 'fallback'), join(dist, 'commonjs/fallback')];
  for (const folder of [modern, old]) mkdirSync(folder);
  for (const [name, families] of Object.entries(FALLBACK_ENTRIES)) {
    writeFileSync(join(modern, `${name}.js`), sourceOf(families));
    writeFileSync(join(old, `${name}.js`), forCommonJs(name));
    for (const folder of [modern, old]) writeFileSync(join(folder, `${name}.d.ts`), 'export {};\n');
  }
}
