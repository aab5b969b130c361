/** Finds the pinned Emscripten, or installs it from environment.yml. */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { condaPrograms } from '../../scripts/conda.ts';
import { ROOT, run } from '../../scripts/project.ts';

const ENVIRONMENT = join(ROOT, 'environment.yml');
const BINARYEN = join(ROOT, 'packages/wasm/toolchain');

const versionOf = (command: string): string | undefined =>
  spawnSync(command, ['--version'], { encoding: 'utf8' }).stdout ?? undefined;

/** The environment variables under which `emcc` is the pinned one. */
export async function emscripten(): Promise<NodeJS.ProcessEnv> {
  const pinned = /emscripten=([\d.]+)/.exec(readFileSync(ENVIRONMENT, 'utf8'))?.[1];
  if (process.env['EMSDK'] && versionOf('emcc')?.includes(` ${pinned}`)) return {};

  const bin = condaPrograms(ENVIRONMENT);
  // conda-forge's Emscripten comes with a Binaryen that is too old for -O3.
  const binaryen = join(BINARYEN, 'node_modules/binaryen');
  if (!existsSync(binaryen))
    await run('npm', ['ci', '--prefix', BINARYEN, '--no-audit', '--no-fund']);
  return { PATH: `${bin}${delimiter}${process.env['PATH']}`, EM_BINARYEN_ROOT: binaryen };
}
