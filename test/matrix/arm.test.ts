// The tarball on Node for Arm, under qemu.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { ROOT } from '../../tools/project.ts';
import { armNode, crossCompiler, isLinuxX64, qemu } from '../support/environment.ts';
import { newFolder, userEnv } from '../support/tarball.ts';
import { PORTABLE, expectResponse, installChallenge } from './challenge.ts';

const emulate = (cpu, args, cwd) =>
  execFileSync('qemu-aarch64', ['-L', '/usr/aarch64-linux-gnu', '-cpu', cpu, ...args], {
    cwd,
    env: userEnv(),
    encoding: 'utf8',
  });

/** Emulating the real pointer authentication would take minutes. */
const NEWEST = 'max,pauth=off,sve=off';

describe.runIf(isLinuxX64 && qemu && crossCompiler && armNode)('Arm', { timeout: 600_000 }, () => {
  let project;
  beforeAll(async () => {
    project = await installChallenge();
  });

  test.each([NEWEST, 'cortex-a53'])('Node runs every scheme on the addon, on %s', (cpu) =>
    expectResponse(JSON.parse(emulate(cpu, [armNode, 'import.js'], project)), [
      'neon',
      ...PORTABLE.toSpliced(1, 0, 'native-scalar'),
    ]),
  );

  test('a call sets the timing bit where there is one, and leaves it as it was', () => {
    const cwd = newFolder();
    const source = join(ROOT, 'test/matrix/arm/timing.c');
    execFileSync('aarch64-linux-gnu-gcc', ['-O2', source, '-o', 'timing'], { cwd });
    expect(emulate(NEWEST, ['./timing', 'dit'], cwd)).toBe('010 111 ');
    expect(emulate('cortex-a53', ['./timing'], cwd)).toBe('000 000 ');
  });
});
