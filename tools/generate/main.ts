/** Writes every generated source file. With --check, fails if one of them is out of date. */
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../project.ts';
import { FAMILIES, PROBES } from '../records/families.ts';
import { keyHandling } from '../records/key-handling.ts';
import { lab } from '../records/lab.ts';
import { exportsMap } from '../build/entries.ts';
import { algorithmModules, schemeLists } from './algorithms.ts';
import { familyModule, familySource } from './bindings.ts';
import {
  labConstantsHeader,
  labConstantsModule,
  statusHeader,
  statusModule,
} from './enumerations.ts';

const C = 'packages/core-c/generated';
const JS = 'packages/js/src/generated';
const RECORDS = 'packages/js/src/algorithms';
const TIMING = 'packages/timing/generated';
const TEST = 'test/generated';

// A replay finds an operation by its name alone, across all families.
for (const families of [FAMILIES, PROBES]) {
  const names = families.flatMap(({ operations }) => operations.map(({ name }) => name));
  const repeated = names.filter((name, i) => names.indexOf(name) !== i);
  if (repeated.length > 0) throw new Error(`operations share a name: ${repeated.join(', ')}`);
}

const files = new Map<string, string>([
  [`${C}/status.h`, statusHeader()],
  [`${JS}/status.ts`, statusModule()],
  [`${C}/lab_constants.h`, labConstantsHeader()],
  [`${JS}/lab_constants.ts`, labConstantsModule()],
  [`${JS}/key_handling.ts`, familyModule(keyHandling, '..')],
  [`${TIMING}/schemes.ts`, schemeLists()],
]);
for (const [name, body] of algorithmModules()) files.set(`${RECORDS}/${name}.ts`, body);
// Each module in files/ exports `files`: headers for the C, and modules for the TypeScript, by name.
const subjects = new URL('files/', import.meta.url);
for (const subject of readdirSync(subjects)) {
  const own: { files: Record<string, string> } = await import(new URL(subject, subjects).href);
  for (const [name, body] of Object.entries(own.files))
    files.set(`${name.endsWith('.ts') ? JS : C}/${name}`, body);
}
for (const family of [...FAMILIES, ...PROBES, lab]) {
  files.set(`${C}/${family.name}.c`, familySource(family));
  const [folder, sources] = family.probe ? [TEST, '../../packages/js/src'] : [JS, '..'];
  files.set(`${folder}/${family.name}.ts`, familyModule(family, sources));
}

for (const [path, body] of files)
  files.set(path, `// Written by \`npm run generate\`. Do not edit.\n${body}`);
const manifest: object = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
files.set('package.json', `${JSON.stringify({ ...manifest, exports: exportsMap() }, null, 2)}\n`);

const check = process.argv.includes('--check');
const leftovers = [C, JS, RECORDS, TIMING, TEST]
  .filter((folder) => existsSync(join(ROOT, folder)))
  .flatMap((folder) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`))
  .filter((path) => !files.has(path));
const stale = [...leftovers];
if (!check) for (const path of leftovers) rmSync(join(ROOT, path));

for (const [path, text] of files) {
  const file = join(ROOT, path);
  if (existsSync(file) && readFileSync(file, 'utf8') === text) continue;
  stale.push(path);
  if (check) continue;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

if (check && stale.length > 0) {
  console.error(`Out of date: ${stale.join(', ')}\nRun \`npm run generate\`.`);
  process.exit(1);
}
console.log(`${files.size} generated files, ${stale.length} changed.`);
