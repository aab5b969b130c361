/** Finds the pinned Emscripten, or installs it from environment.yml. */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { ROOT, hashFiles, run } from '../../scripts/project.ts';

const ENVIRONMENT = join(ROOT, 'environment.yml');
const BINARYEN = join(ROOT, 'packages/wasm/toolchain');

/** Tools are large, so checkouts share them. */
const CACHE = process.env['NTTKIT_TOOLS'] ?? join(homedir(), '.cache/nttkit');

const versionOf = (command: string): string | undefined =>
  spawnSync(command, ['--version'], { encoding: 'utf8' }).stdout ?? undefined;

async function installEnvironment(): Promise<string> {
  const prefix = join(CACHE, `emscripten-${hashFiles([ENVIRONMENT]).slice(0, 12)}`);
  if (existsSync(join(prefix, 'bin/emcc'))) return prefix;
  const conda = ['micromamba', 'mamba', 'conda'].find(versionOf);
  if (conda === undefined) {
    throw new Error('Rebuilding the wasm needs micromamba, mamba or conda, or an active emsdk.');
  }
  await run(conda, [
    'env',
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    prefix,
    '--file',
    ENVIRONMENT,
  ]);
  return prefix;
}

/** The environment variables under which `emcc` is the pinned one. */
export async function emscripten(): Promise<NodeJS.ProcessEnv> {
  const pinned = /emscripten=([\d.]+)/.exec(readFileSync(ENVIRONMENT, 'utf8'))?.[1];
  if (process.env['EMSDK'] && versionOf('emcc')?.includes(` ${pinned}`)) return {};

  const bin = join(await installEnvironment(), 'bin');
  // conda-forge's Emscripten comes with a Binaryen that is too old for -O3.
  const binaryen = join(BINARYEN, 'node_modules/binaryen');
  if (!existsSync(binaryen))
    await run('npm', ['ci', '--prefix', BINARYEN, '--no-audit', '--no-fund']);
  return { PATH: `${bin}${delimiter}${process.env['PATH']}`, EM_BINARYEN_ROOT: binaryen };
}
