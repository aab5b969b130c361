/** Writes src/embedded/: the modules of every backend but the addon, as TypeScript. */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT, listFiles } from '../project.ts';
import { buildId } from './addon.ts';
import { knownAnswerOf } from './known-answers.ts';
import { encodeWasm } from './wasm-text.ts';
import { FAMILIES } from '../records/families.ts';
import { guardAgainstLiftoff } from '../wasm/liftoff.ts';
import { MODULES, modulePath } from '../wasm/modules.ts';
import { translate } from '../translate/module.ts';

export const EMBEDDED = join(ROOT, 'packages/js/src/embedded');

const EMPTY_MODULE = '0061736d01000000';
/** A type section with one function type, which returns a v128. */
const SIMD_TYPE = '0105016000017b';

/** A memory of one page. An engine reserves gigabytes of address space for it, which can fail. */
const MEMORY = '0503010001';

/** A nameless custom section of 4 KB. Before 115, Chromium compiles no more on a page's main thread. */
const BALLAST = `008020${'00'.repeat(4096)}`;

const shipped = (file: string): Buffer =>
  file.endsWith('.simd128.wasm') ? guardAgainstLiftoff(readFileSync(file)) : readFileSync(file);

/** Every wasm module as it is shipped, by name. The two called `trial` show whether their backend can run. */
export function wasmModules(): Map<string, Buffer> {
  const files = [
    ...FAMILIES.flatMap((family) => [
      modulePath(family, 'simd128'),
      modulePath(family, 'wasm-scalar'),
    ]),
    ...listFiles(MODULES).filter((file) => file.endsWith('.lab.wasm')),
  ];
  return new Map([
    ...files.map((file) => [basename(file, '.wasm'), shipped(file)] as const),
    ['trial.simd', Buffer.from(EMPTY_MODULE + SIMD_TYPE + MEMORY + BALLAST, 'hex')],
    ['trial.scalar', Buffer.from(EMPTY_MODULE + MEMORY + BALLAST, 'hex')],
  ]);
}

/** The modules that load only when they are asked for, or with nttkit/fallback. */
export const FALLBACKS = FAMILIES.flatMap(({ name }) => [`${name}.wasm-scalar`, `${name}.js`]);

const write = (name: string, ...lines: string[]): void =>
  writeFileSync(join(EMBEDDED, `${name}.ts`), `${lines.join('\n')}\n`);

/** Bundlers follow only imports that are spelled out. */
function writeIndexes(): void {
  const type = `import type { CodeModule } from '../runtime/engine.js';`;
  write(
    'lazy',
    type,
    'export const lazy: Record<string, () => Promise<CodeModule>> = {',
    ...FALLBACKS.map((name) => `  '${name}': () => import('./${name}.js'),`),
    '};',
  );
  write(
    'eager',
    type,
    ...FALLBACKS.map((name, i) => `import * as module${i} from './${name}.js';`),
    'export const eager: Record<string, CodeModule> = {',
    ...FALLBACKS.map((name, i) => `  '${name}': module${i},`),
    '};',
  );
}

/** Wasm travels inside JavaScript, so that no bundler has a file to find. */
export function embed(): void {
  rmSync(EMBEDDED, { recursive: true, force: true });
  mkdirSync(EMBEDDED);
  for (const [name, code] of wasmModules())
    write(name, `export const wasm: string = ${JSON.stringify(encodeWasm(code))};`);
  for (const family of FAMILIES) {
    write(
      `${family.name}.family`,
      `import type { Family } from '../runtime/engine.js';`,
      `import { wasm } from './${family.name}.simd128.js';`,
      family.fuses ? `import { fusing } from '../runtime/relaxed.js';` : '',
      `export const family: Family = { name: '${family.name}', simd128: wasm,`,
      family.fuses ? '  adapt: fusing,' : '',
      `  known: ${JSON.stringify(knownAnswerOf(family))} };`,
    );
    write(
      `${family.name}.js`,
      '// @ts-nocheck',
      'export function instantiate(): WebAssembly.Exports {',
      translate(readFileSync(modulePath(family, 'wasm-scalar'))),
      '}',
    );
  }
  writeIndexes();
  write('build', `export const BUILD: string = '${buildId()}';`);
}
