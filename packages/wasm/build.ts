/**
 * Rebuilds the committed wasm. With --check, fails if the result differs instead. Naming families
 * rebuilds only those, for quick experiments, and leaves the sources' hash stale.
 */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { CORE, ROOT, inParallel, run } from '../../scripts/project.ts';
import { largestFrame } from '../core-c/generate/bindings.ts';
import { C_FLAGS } from '../core-c/native.ts';
import { FAMILIES, PROBES } from '../core-c/operations.ts';
import { lab } from '../core-c/operations/lab.ts';
import { MODULES, SOURCES_HASH, WASM_BACKENDS, hashSources, modulePath } from './modules.ts';
import { emscripten } from './toolchain.ts';

const FLAGS = [
  ...C_FLAGS,
  '-O3',
  '-Werror',
  // Only the loops that ask for it are unrolled, which keeps the modules small.
  '-fno-unroll-loops',
  // The vector code is written by hand, and what the vectoriser adds to it is larger and slower.
  '-fno-vectorize',
  '-fno-slp-vectorize',
  '--no-entry',
  '-sSTANDALONE_WASM',
  '-sSTACK_SIZE=65536',
  '-sINITIAL_HEAP=0',
  // An overflow of the stack then traps, where it would otherwise run into the tables.
  '-Wl,--stack-first',
];

const { values, positionals } = parseArgs({
  options: { check: { type: 'boolean' } },
  allowPositionals: true,
});
const env = await emscripten();
const scratch = join(ROOT, 'build/wasm');
for (const folder of [scratch, MODULES]) mkdirSync(folder, { recursive: true });

const modules = [
  ...[...FAMILIES, ...PROBES].flatMap((family) =>
    WASM_BACKENDS.map((backend) => ({
      family,
      committed: modulePath(family, backend),
      flags: backend === 'simd128' ? ['-msimd128', '-DNK_SIMD128'] : [],
    })),
  ),
  { family: lab, committed: join(MODULES, 'traces.lab.wasm'), flags: ['-DNK_TRACE', '-Os'] },
].filter(({ family }) => positionals.length === 0 || positionals.includes(family.name));
const differing: string[] = [];

await inParallel(modules, async ({ family, committed, flags }) => {
  const built = join(scratch, basename(committed));
  const sources = [join(CORE, 'generated', `${family.name}.c`), 'packages/wasm/frame.c'];
  const frame = `-DNK_FRAME_BYTES=${largestFrame(family)}`;
  await run('emcc', [...FLAGS, ...flags, frame, ...sources, '-o', built], env);
  if (existsSync(committed) && readFileSync(committed).equals(readFileSync(built))) return;
  differing.push(basename(committed));
  if (!values.check) writeFileSync(committed, readFileSync(built));
});

if (values.check && differing.length > 0) {
  console.error(`Not reproduced: ${differing.join(', ')}\nRun \`npm run build:wasm\`.`);
  process.exit(1);
}
if (!values.check && positionals.length === 0) writeFileSync(SOURCES_HASH, `${hashSources()}\n`);
console.log(`${modules.length} wasm modules built, ${differing.length} changed.`);
