/** Paths and process helpers shared by the build scripts. */
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { explainMissing } from './missing.ts';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const CORE = join(ROOT, 'packages/core-c');
export const addonFor = (platform: string): string =>
  join(ROOT, 'prebuilds', platform, 'nttkit.node');
export const ADDON = addonFor(`${process.platform}-${process.arch}`);
export const PROBE_ADDON = join(ROOT, 'build/probes.node');

/** The published vectors, which are not in the repository. */
export const VECTORS = process.env['NTTKIT_VECTORS'] || join(ROOT, '../shared/vectors');

export const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');

/** Every file at or below a path, in a fixed order. Hidden files are left out. */
export function listFiles(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => !name.startsWith('.'))
    .toSorted()
    .flatMap((name) => listFiles(join(path, name)));
}

/** The same on every system, for the same names and contents. */
export function hashFiles(paths: string[]): string {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(listFiles)) {
    hash.update(`${relative(ROOT, file).replaceAll('\\', '/')}\0`).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** Runs a build step, unless its output exists and was made from inputs with the same hash. */
export async function unlessCurrent(
  step: string,
  hash: string,
  output: string,
  build: () => Promise<void>,
): Promise<void> {
  const stamp = join(ROOT, 'build', `${step}.stamp`);
  if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return;
  rmSync(stamp, { force: true });
  await build();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, hash);
}

export function run(command: string, args: string[], env: NodeJS.ProcessEnv = {}): Promise<void> {
  return new Promise((resolve, reject) => {
    spawn(command, args, { cwd: ROOT, stdio: 'inherit', env: { ...process.env, ...env } })
      .on('error', (error) => reject(explainMissing(error)))
      .on('exit', (code, signal) => {
        if (code === 0) resolve();
        else reject(new Error(`${command} failed (${signal ?? `exit code ${code}`})`));
      });
  });
}

/** One task for each core at a time. */
export async function inParallel<T>(items: T[], task: (item: T) => Promise<void>): Promise<void> {
  const queue = items.values();
  const worker = async (): Promise<void> => {
    for (const item of queue) await task(item);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, worker));
}
