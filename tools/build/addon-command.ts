#!/usr/bin/env node
/** `npx nttkit-build-addon`: builds the addon inside an installed package, from the C that it ships. */
import { existsSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ADDON, ROOT } from '../project.ts';
import { findCompiler } from './targets.ts';
import { FAMILIES } from '../records/families.ts';
import { buildAddon } from './addon.ts';

const name = 'addon-command';

async function main(): Promise<void> {
  if (process.argv.length > 2) throw new Error('this command takes no arguments');
  if (process.platform === 'win32')
    throw new Error("Windows' addon comes with the package, and is made on Linux");
  const compiler = findCompiler();
  if (compiler === undefined)
    throw new Error('no C compiler was found. Set CC, or on macOS run `xcode-select --install`');
  const headers = join(realpathSync(process.execPath), '../../include/node');
  if (!existsSync(join(headers, 'node_api.h')))
    throw new Error(`Node's headers are not in ${headers}. On Debian they come with libnode-dev`);
  try {
    await buildAddon({ name, compiler, families: FAMILIES, headers, output: ADDON });
  } finally {
    for (const leftover of [name, `${name}.stamp`])
      rmSync(join(ROOT, 'build', leftover), { recursive: true, force: true });
  }
  console.log(`Built ${ADDON}`);
}

await main().catch((error: Error) => {
  console.error(`The addon was not built: ${error.message}.`);
  process.exitCode = 1;
});
