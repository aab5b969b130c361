/** Compiles families of operations for this machine, into the addon or a test program. */
import { spawnSync } from 'node:child_process';
import { mkdirSync, renameSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { CORE, ROOT, hashFiles, inParallel, run, unlessCurrent } from '../../scripts/project.ts';
import type { Family } from './operations.ts';

export const C_FLAGS = [
  '-std=c11',
  '-Wall',
  '-Wextra',
  '-Wshadow',
  '-Wvla',
  '-fno-strict-aliasing',
];

/** The flags of each backend, by its name in C. addon/cpu.h checks for the same features. */
export const backendFlags = (arch: string = process.arch): Record<string, string[]> => ({
  ...(arch === 'x64' && { avx2: ['-DNK_AVX2', '-mavx2', '-mbmi', '-mbmi2', '-mpopcnt', '-maes'] }),
  scalar: [],
});

export const NODE_API_INCLUDE = join(
  dirname(createRequire(import.meta.url).resolve('node-api-headers/package.json')),
  'include',
);

export const familiesFlag = (families: Family[]): string =>
  `-DNK_FAMILIES(X,backend)=${families.map(({ name }) => `X(${name},backend)`).join(' ')}`;

/** $CC, or the first C compiler on the path. Windows has no addon. */
export function findCompiler(): string | undefined {
  if (process.platform === 'win32') return undefined;
  const candidates = process.env['CC'] ? [process.env['CC']] : ['cc', 'gcc', 'clang'];
  return candidates.find((name) => spawnSync(name, ['--version']).status === 0);
}

const isClang = (compiler: string): boolean =>
  spawnSync(compiler, ['--version'], { encoding: 'utf8' }).stdout.includes('clang');

export interface NativeBuild {
  /** Names the folder of object files. */
  name: string;
  compiler: string;
  arch?: string;
  families: Family[];
  main: string;
  flags: string[];
  linkFlags?: string[];
  output: string;
}

export async function compile(build: NativeBuild): Promise<void> {
  const folder = join(ROOT, 'build', build.name);
  mkdirSync(folder, { recursive: true });
  const flags = [...C_FLAGS, ...build.flags];
  const units = build.families.flatMap(({ name }) =>
    Object.entries(backendFlags(build.arch)).map(([backend, extra]) => ({
      object: join(folder, `${name}.${backend}.o`),
      source: [...extra, `-DNK_BACKEND=${backend}`, join(CORE, 'generated', `${name}.c`)],
    })),
  );
  await inParallel(units, ({ object, source }) =>
    run(build.compiler, [...flags, '-c', ...source, '-o', object]),
  );
  // Renaming leaves a running process its old copy.
  const linked = join(folder, 'linked');
  const inputs = [build.main, ...units.map(({ object }) => object), ...(build.linkFlags ?? [])];
  await run(build.compiler, [...flags, familiesFlag(build.families), ...inputs, '-o', linked]);
  mkdirSync(dirname(build.output), { recursive: true });
  renameSync(linked, build.output);
}

export function releaseFlags(compiler: string): string[] {
  // GCC does not schedule before allocating registers on x86-64, which slows the transforms.
  return ['-O2', ...(isClang(compiler) ? [] : ['-fschedule-insns', '-fsched-pressure'])];
}

export async function buildAddon(
  name: string,
  compiler: string,
  families: Family[],
  output: string,
  optimisation = releaseFlags(compiler),
): Promise<void> {
  const flags = [...optimisation, '-fPIC', '-fvisibility=hidden', '-I', NODE_API_INCLUDE];
  // Lazy binding would save the vector registers, secrets included, below the wiped stack.
  const linkFlags =
    process.platform === 'darwin'
      ? ['-bundle', '-undefined', 'dynamic_lookup']
      : ['-shared', '-s', '-Wl,-z,now'];
  const main = join(CORE, 'addon/addon.c');
  await unlessCurrent(name, compiler + hashFiles([CORE]), output, async () => {
    console.error(`Compiling ${name} with ${compiler}...`);
    await compile({ name, compiler, families, main, flags, linkFlags, output });
  });
}
