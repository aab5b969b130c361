/**
 * Rebuilds the committed wasm. With --check, fails if the result differs instead. Naming families
 * rebuilds only those, for quick experiments, and leaves the sources' hash stale.
 */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { CORE, ROOT, inParallel } from '../project.ts';
import { FAMILIES, PROBES } from '../records/families.ts';
import { lab } from '../records/lab.ts';
import { WASM_BACKENDS, WASM_FLAGS } from '../build/targets.ts';
import { compileWasm } from './compile.ts';
import { MODULES, SOURCES_HASH, hashSources, modulePath } from './modules.ts';
import { emscripten } from './toolchain.ts';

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
      flags: WASM_FLAGS[backend],
    })),
  ),
  { family: lab, committed: join(MODULES, 'traces.lab.wasm'), flags: ['-DNK_TRACE', '-Os'] },
].filter(({ family }) => positionals.length === 0 || positionals.includes(family.name));
const differing: string[] = [];

await inParallel(modules, async ({ family, committed, flags }) => {
  const built = join(scratch, basename(committed));
  const source = join(CORE, 'generated', `${family.name}.c`);
  await compileWasm(env, { source, family, flags, output: built });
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
