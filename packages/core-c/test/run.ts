/**
 * `npm run test:c [mode...]`, on Linux with GCC and Clang.
 *
 *   gcc, clang   replay.c on a release build: the same bytes as wasm, and a clean stack
 *   sanitize     replay.c and the kernel tests under ASan and UBSan, with the stated ranges asserted
 *   cross        replay.c built for the other of x86-64 and Arm, and for an old x86-64, under qemu
 */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { CORE, ROOT, run } from '../../../scripts/project.ts';
import { buildAddon, compile, releaseFlags } from '../native.ts';
import { FAMILIES, PROBES } from '../operations.ts';
import { encodeCalls, recordCalls } from './samples.ts';

const SANITIZE = [
  '-O1',
  '-g',
  '-DNK_CHECKED',
  '-fsanitize=address,undefined',
  '-fno-sanitize-recover=all',
];

const input = encodeCalls(FAMILIES.flatMap((family) => recordCalls(family, 5)));

async function build(
  name: string,
  compiler: string,
  flags: string[],
  arch?: string,
): Promise<string> {
  const output = join(ROOT, 'build', `replay-${name}`, 'replay');
  await compile({
    name: `replay-${name}`,
    compiler,
    arch,
    families: FAMILIES,
    main: join(CORE, 'test/replay.c'),
    flags: [...flags, '-Werror'],
    linkFlags: ['-Wl,-z,now'],
    output,
  });
  return output;
}

function replay(command: string, ...args: string[]): void {
  execFileSync(command, args, { input, stdio: ['pipe', 'inherit', 'inherit'] });
}

const release = (compiler: string) => async (): Promise<void> =>
  replay(await build(compiler, compiler, releaseFlags(compiler)), 'stack');

const MODES: Record<string, () => Promise<void>> = {
  gcc: release('gcc'),
  clang: release(process.env['CLANG'] ?? 'clang'),
  async sanitize() {
    replay(await build('sanitize', 'gcc', SANITIZE));
    const probes = join(ROOT, 'build/probes-sanitize.node');
    await buildAddon('probes-sanitize', 'gcc', PROBES, probes, SANITIZE);
    await run('npx', ['vitest', 'run', 'test/kernels'], {
      NTTKIT_PROBES: probes,
      LD_PRELOAD: execFileSync('gcc', ['-print-file-name=libasan.so'], { encoding: 'utf8' }).trim(),
      ASAN_OPTIONS: 'detect_leaks=0:handle_segv=0',
    });
  },
  async cross() {
    for (const [arch, machine, cpu] of [
      ['arm64', 'aarch64', 'max'],
      ['x64', 'x86_64', 'Nehalem'],
    ] as const) {
      const compiler = `${machine}-linux-gnu-gcc`;
      const program = await build(machine, compiler, [...releaseFlags(compiler), '-static'], arch);
      replay(`qemu-${machine}`, '-cpu', cpu, program, 'stack');
    }
  },
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MODES)) {
  const mode = MODES[name];
  if (mode === undefined) throw new Error(`the modes are ${Object.keys(MODES).join(', ')}`);
  console.log(`C tests: ${name}`);
  await mode();
}
