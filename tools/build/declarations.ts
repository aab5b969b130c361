/** Writes the types of each entry, and of the modules that those mention. */
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT, TSC, run } from '../project.ts';
import { ENTRIES } from './entries.ts';

const EMITTED = join(ROOT, 'build/types');

export async function writeDeclarations(dist: string): Promise<void> {
  rmSync(EMITTED, { recursive: true, force: true });
  await run(process.execPath, [TSC, '-p', 'packages/js']);

  function keep(module: string): void {
    const [from, to] = [join(EMITTED, `${module}.d.ts`), join(dist, 'types', `${module}.d.ts`)];
    if (existsSync(to)) return;
    mkdirSync(dirname(to), { recursive: true });
    copyFileSync(from, to);
    for (const [, path = ''] of readFileSync(from, 'utf8').matchAll(/['"](\.[^'"]+)\.js['"]/g))
      keep(join(dirname(module), path));
  }
  for (const name of ENTRIES) {
    keep(`entries/${name}`);
    writeFileSync(join(dist, `${name}.d.ts`), `export * from './types/entries/${name}.js';\n`);
  }
}
