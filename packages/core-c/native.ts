/** Compiles families of operations for this machine, into the addon or a test program. */
import { execFile, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { CORE, ROOT, inParallel, run, unlessCurrent } from '../../scripts/project.ts';
import type { Family } from './operations.ts';

export const C_FLAGS = [
  '-std=c11',
  '-Wall',
  '-Wextra',
  '-Wshadow',
  '-Wvla',
  '-fno-strict-aliasing',
  ...(process.env['NTTKIT_WERROR'] ? ['-Werror'] : []),
];

interface NativeBackend {
  name: string;
  /** Its name in C. addon/cpu.h has `<symbol>_obstacle`, which checks for the flags' features. */
  symbol: string;
  arch?: string;
  flags: string[];
}

const X86 = ['-mavx2', '-mbmi', '-mbmi2', '-mpopcnt', '-maes'];
const AVX512 = [
  ...['f', 'dq', 'bw', 'vl', 'vbmi2', 'bitalg'].map((name) => `-mavx512${name}`),
  '-mvaes',
  // Clang would otherwise turn the scalar Keccak into gathers and scatters.
  '-fno-tree-vectorize',
  '-fno-tree-slp-vectorize',
];

const neon = (symbol: string, ...flags: string[]): NativeBackend => ({
  name: 'neon',
  symbol,
  arch: 'arm64',
  flags: ['-DNK_NEON', ...flags],
});

/** Fastest first. The addon, the linter and every native check take their backends from here. */
const BACKENDS: NativeBackend[] = [
  {
    name: 'avx512',
    symbol: 'avx512',
    arch: 'x64',
    flags: ['-DNK_AVX512', ...X86, ...AVX512],
  },
  { name: 'avx2', symbol: 'avx2', arch: 'x64', flags: ['-DNK_AVX2', ...X86] },
  neon('neon_sha3', '-DNK_NEON_AES', '-DNK_NEON_SHA3', '-march=armv8.2-a+crypto+sha3'),
  neon('neon_aes', '-DNK_NEON_AES', '-march=armv8-a+crypto'),
  neon('neon'),
  { name: 'native-scalar', symbol: 'scalar', flags: [] },
];

export const nativeBackends = ({
  arch = process.arch,
  only = () => true,
}: Pick<NativeBuild, 'arch' | 'only'> = {}): NativeBackend[] =>
  BACKENDS.filter((backend) => (backend.arch ?? arch) === arch && only(backend.name));

/** Linux's names for the two kinds of processor. */
export const LINUX_MACHINES = { x64: 'x86_64', arm64: 'aarch64' };

/** What addon/backends.h needs to know. */
export function tableFlags({
  families,
  ...choice
}: Pick<NativeBuild, 'families' | 'arch' | 'only'>): string[] {
  const backends = nativeBackends(choice).map(({ name, symbol }) => `X("${name}",${symbol})`);
  return [
    `-DNK_FAMILIES(X,backend)=${families.map(({ name }) => `X(${name},backend)`).join(' ')}`,
    `-DNK_BACKENDS(X)=${backends.join(' ')}`,
  ];
}

export const isInstalled = (program: string): boolean =>
  spawnSync(program, ['--version']).status === 0;

/** $CC, or the first C compiler on the path. Windows has no addon. */
export function findCompiler(): string | undefined {
  if (process.platform === 'win32') return undefined;
  const candidates = process.env['CC'] ? [process.env['CC']] : ['gcc', 'cc', 'clang'];
  return candidates.find(isInstalled);
}

const versionOf = (compiler: string): string =>
  spawnSync(compiler, ['--version'], { encoding: 'utf8' }).stdout;

const execFileAsync = promisify(execFile);

/** Changes the compiler's text for each family, before `flags` make an object of it. */
interface Rewrite {
  extension: 's' | 'll';
  edit(text: string): string;
  flags: string[];
}

export interface NativeBuild {
  /** Names the folder of object files. */
  name: string;
  compiler: string;
  arch?: string;
  /** Leaves some backends out. */
  only?: (backend: string) => boolean;
  families: Pick<Family, 'name'>[];
  /** The folder that holds `<family>.c`. */
  sources?: string;
  main: string;
  flags: string[];
  linkFlags?: string[];
  rewrite?: Rewrite;
  output: string;
}

/** Compiles one unit, unless its flags and its preprocessed text are those of the last time. */
async function compileUnit(build: NativeBuild, unit: string, args: string[]): Promise<void> {
  const { compiler, rewrite } = build;
  const object = objectPath(unit);
  const source = await execFileAsync(compiler, [...args, '-E'], { maxBuffer: Infinity });
  const inputs = [versionOf(compiler), args, rewrite?.edit, rewrite?.flags, source.stdout].join();
  await unlessCurrent(unit, createHash('sha256').update(inputs).digest('hex'), object, async () => {
    if (rewrite === undefined) return run(compiler, [...args, '-c', '-o', object]);
    const text = `${object}.${rewrite.extension}`;
    await run(compiler, [
      ...args,
      '-S',
      ...(rewrite.extension === 'll' ? ['-emit-llvm'] : []),
      '-o',
      text,
    ]);
    writeFileSync(text, rewrite.edit(readFileSync(text, 'utf8')));
    await run(compiler, [...rewrite.flags, '-c', text, '-o', object]);
  });
}

const objectPath = (unit: string): string => join(ROOT, 'build', `${unit}.o`);

export async function compile(build: NativeBuild): Promise<void> {
  const { families, sources = join(CORE, 'generated'), linkFlags = [] } = build;
  const folder = join(ROOT, 'build', build.name);
  mkdirSync(folder, { recursive: true });
  const flags = [...C_FLAGS, ...build.flags];
  const units = families.flatMap(({ name }) =>
    nativeBackends(build).map((backend) => ({
      unit: `${build.name}/${name}.${backend.symbol}`,
      args: [...backend.flags, `-DNK_BACKEND=${backend.symbol}`, join(sources, `${name}.c`)],
    })),
  );
  await inParallel(units, ({ unit, args }) => compileUnit(build, unit, [...flags, ...args]));
  // Renaming leaves a running process its old copy.
  const linked = join(folder, 'linked');
  const inputs = [build.main, ...units.map(({ unit }) => objectPath(unit)), ...linkFlags];
  await run(build.compiler, [...flags, ...tableFlags(build), ...inputs, '-o', linked]);
  mkdirSync(dirname(build.output), { recursive: true });
  renameSync(linked, build.output);
}

export function releaseFlags(compiler: string): string[] {
  // GCC does not schedule before allocating registers on x86-64, which slows the transforms.
  const scheduling = versionOf(compiler).includes('clang')
    ? []
    : ['-fschedule-insns', '-fsched-pressure'];
  // Some compilers' defaults would call functions that only glibc has.
  const plainLibc = ['-U_FORTIFY_SOURCE', '-fno-stack-protector'];
  return ['-O2', '-fPIC', '-fvisibility=hidden', ...scheduling, ...plainLibc];
}
