/** The one table of what is compiled: platforms, compilers, flags and backends. */
import { spawnSync } from 'node:child_process';

/** What some processors of a backend have. A family lists those that its code uses. */
export type Extension = 'ifma' | 'aes' | 'sha3';

/** One build of a native backend. Variants share the backend's name, and the addon picks one. */
export interface Variant {
  name: string;
  /** Its name in C. addon/cpu.h has `<symbol>_obstacle`, which checks for the flags' features. */
  symbol: string;
  /** What it has that the next variant lacks. */
  extension?: Extension;
  flags: string[];
}

export const C_FLAGS = [
  '-std=c11',
  '-Wall',
  '-Wextra',
  '-Wshadow',
  '-Wvla',
  '-fno-strict-aliasing',
  // The kernels on doubles say where they round.
  '-ffp-contract=off',
  ...(process.env['NTTKIT_WERROR'] ? ['-Werror'] : []),
];

/** Clang would otherwise turn the scalar Keccak into slower vector code. */
const BY_HAND = ['-fno-tree-vectorize', '-fno-tree-slp-vectorize'];
const X86 = [...BY_HAND, '-mavx2', '-mfma', '-mbmi', '-mbmi2', '-mpopcnt', '-maes'];
const AVX512 = [
  '-DNK_AVX512',
  ...X86,
  ...['f', 'dq', 'bw', 'vl', 'vbmi2', 'bitalg'].map((name) => `-mavx512${name}`),
  '-mvaes',
];
const NEON_AES = ['-DNK_NEON', '-DNK_NEON_AES'];
const SCALAR: Variant = { name: 'native-scalar', symbol: 'scalar', flags: [] };

export interface Target {
  /** As Node names it, and so the folder in prebuilds/. */
  platform: string;
  arch: string;
  /** As Linux and qemu name the processor. */
  machine: string;
  triple: string;
  /** What builds it on another kind of processor. */
  crossCompiler: string;
  /** Fastest first. */
  variants: Variant[];
}

/** `portable` makes the objects fit for the ports too. */
const linux = (arch: string, machine: string, portable: string[], variants: Variant[]): Target => ({
  platform: `linux-${arch}`,
  arch,
  machine,
  triple: `${machine}-linux-gnu`,
  crossCompiler: `${machine}-linux-gnu-gcc`,
  variants: [...variants, SCALAR].map((each) => ({ ...each, flags: [...each.flags, ...portable] })),
});

/** Linux's addons. */
export const TARGETS: Target[] = [
  // Windows may write below the stack pointer.
  linux(
    'x64',
    'x86_64',
    ['-mno-red-zone'],
    [
      {
        name: 'avx512',
        symbol: 'avx512_ifma',
        extension: 'ifma',
        flags: [...AVX512, '-DNK_IFMA', '-mavx512ifma'],
      },
      { name: 'avx512', symbol: 'avx512', flags: AVX512 },
      // Without IFMA, the curves are faster on doubles than on 32-bit products.
      { name: 'avx2', symbol: 'avx2', flags: ['-DNK_AVX2', '-DNK_FUSED_WORDS', ...X86] },
    ],
  ),
  // macOS reserves x18.
  linux(
    'arm64',
    'aarch64',
    ['-ffixed-x18'],
    [
      {
        name: 'neon',
        symbol: 'neon_sha3',
        extension: 'sha3',
        flags: [...NEON_AES, '-DNK_NEON_SHA3', '-march=armv8.2-a+crypto+sha3'],
      },
      {
        name: 'neon',
        symbol: 'neon_aes',
        extension: 'aes',
        flags: [...NEON_AES, '-march=armv8-a+crypto'],
      },
      { name: 'neon', symbol: 'neon', flags: ['-DNK_NEON'] },
    ],
  ),
];

/** An addon that port.ts makes from the objects of Linux's. */
export interface Port extends Pick<Target, 'platform' | 'arch' | 'triple'> {
  /** Leaves some backends out. */
  only?: (backend: string) => boolean;
}

export const PORTS: Port[] = [
  { platform: 'win32-x64', arch: 'x64', triple: 'x86_64-pc-windows-msvc' },
  { platform: 'darwin-arm64', arch: 'arm64', triple: 'arm64-apple-macos11.0' },
  {
    platform: 'darwin-x64',
    arch: 'x64',
    triple: 'x86_64-apple-macos10.15',
    // macOS enables AVX-512 on first use, which cpu.h cannot see, and few Macs have VBMI2.
    only: (backend) => backend !== 'avx512',
  },
];

/** Any other system gets the variants of its kind of processor. */
export const variantsFor = (arch: string = process.arch): Variant[] =>
  TARGETS.find((target) => target.arch === arch)?.variants ?? [SCALAR];

export const WASM_FLAGS = {
  simd128: ['-msimd128', '-DNK_SIMD128'],
  'wasm-scalar': [],
} satisfies Record<string, string[]>;

export type WasmBackend = keyof typeof WASM_FLAGS;
export const WASM_BACKENDS = Object.keys(WASM_FLAGS) as WasmBackend[];

/** The second compiler of the checks, and the compiler of the ports' glue. */
export const CLANG = process.env['CLANG'] ?? 'clang';
/** Another program of that Clang's LLVM: Debian names them with their version. */
export const llvm = (name: string): string => CLANG.replace(/clang(?=[-\d]*$)/, name);
export const LLD = llvm('lld');

const versions = new Map<string, string | undefined>();

/** What the program says of itself, if it is installed. */
export function versionOf(program: string): string | undefined {
  if (!versions.has(program)) {
    const { status, stdout } = spawnSync(program, ['--version'], { encoding: 'utf8' });
    versions.set(program, status === 0 ? stdout : undefined);
  }
  return versions.get(program);
}

export const isInstalled = (program: string): boolean => versionOf(program) !== undefined;

/** LLD has no version until it is told which linker to be. */
export const canPort = (): boolean => isInstalled(CLANG) && !spawnSync(LLD).error;

/** $CC, or the first C compiler on the path. Windows' addon is made on Linux. */
export function findCompiler(): string | undefined {
  if (process.platform === 'win32') return undefined;
  const candidates = process.env['CC'] ? [process.env['CC']] : ['gcc', 'cc', 'clang'];
  return candidates.find(isInstalled);
}

export function releaseFlags(compiler: string): string[] {
  // GCC does not schedule before allocating registers on x86-64, which slows the transforms.
  const scheduling = versionOf(compiler)?.includes('clang')
    ? []
    : ['-fschedule-insns', '-fsched-pressure'];
  // Some compilers' defaults would call functions that only glibc has.
  const plainLibc = ['-U_FORTIFY_SOURCE', '-fno-stack-protector'];
  return ['-O2', '-fPIC', '-fvisibility=hidden', ...scheduling, ...plainLibc];
}

/**
 * On Linux the addon names no C library, and takes its few functions from whichever Node has loaded:
 * one file then serves glibc and musl. Lazy binding would save the vector registers, secrets
 * included, below the wiped stack.
 */
export const ADDON_LINK_FLAGS =
  process.platform === 'darwin'
    ? ['-bundle', '-undefined', 'dynamic_lookup']
    : ['-shared', '-s', '-nostdlib', '-Wl,-z,now'];
