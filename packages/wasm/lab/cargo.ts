/** Runs the pinned cargo on the crate. As a script it passes its arguments on: `cargo.ts test`. */
import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { condaPrograms } from '../../../scripts/conda.ts';
import { ROOT } from '../../../scripts/project.ts';
import { CRATE } from './modules.ts';

export const TARGET = join(ROOT, 'build/cargo');

/** Gives what cargo printed, if `stdout` is 'pipe'. */
export function cargo(
  args: string[],
  variables: NodeJS.ProcessEnv = {},
  stdout: 'inherit' | 'pipe' = 'inherit',
): string {
  const bin = condaPrograms(join(CRATE, 'rust.yml'));
  const PATH = `${bin}${delimiter}${process.env['PATH']}`;
  const env = { ...process.env, PATH, CARGO_TARGET_DIR: TARGET, ...variables };
  const result = spawnSync(join(bin, 'cargo'), args, {
    cwd: CRATE,
    env,
    stdio: [0, stdout, 2],
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  if (result.status !== 0) process.exit(result.status ?? 1);
  return result.stdout;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) cargo(process.argv.slice(2));
