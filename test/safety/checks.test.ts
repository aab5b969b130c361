// No check of tools/safety may pass on no work.
import { spawnSync } from 'node:child_process';
import { expect, test, vi } from 'vitest';
import { mlKem } from '../../tools/records/ml-kem.ts';
import { ROOT, run } from '../../tools/project.ts';
import { cannotCover, compareWithTable, cover } from '../../tools/safety/coverage.ts';
import { runProgram } from '../../tools/safety/programs.ts';

vi.spyOn(console, 'log').mockImplementation(() => {});
const subject = { backend: 'neon', label: 'neon', families: [mlKem] };
const allBut = (name) => mlKem.operations.map((each) => each.name).filter((each) => each !== name);

test.skipIf(process.platform !== 'linux')('a check fails if --only matches nothing', () => {
  const args = [
    '--import',
    'tsx',
    'tools/safety/main.ts',
    'bounds',
    'fuzz',
    '--only',
    'nosuchthing',
  ];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: ROOT,
    encoding: 'utf8',
  });
  expect(stderr.match(/nothing was checked/g)).toHaveLength(2);
  expect(stdout).not.toMatch(/passed/);
  expect(status).toBe(1);
});

test('an operation may be left out only for a reason that holds for it', () => {
  const leaveOut = (row, name) => () => cover(row, subject, allBut(name), 'calls');
  expect(leaveOut('Equal traces', 'ml_kem768_prepare')).not.toThrow();
  expect(leaveOut('Equal traces', 'ml_kem768_keygen')).toThrow('nothing covers ml_kem768_keygen');
  expect(leaveOut('Same results', 'ml_kem768_prepare')).toThrow('nothing covers');
});

test('a cell says Yes only for a recorded run, and Not run for a check without one', () => {
  cover('Memcheck', subject, allBut(), 'calls');
  cannotCover('Memcheck', { ...subject, backend: 'avx2' });
  const table = (cells) => `| Evidence | \`neon\` | \`avx2\` | \`js\` |\n| Memcheck | ${cells} |`;
  const compare = (cells, ...recorded) => {
    const runs = Object.fromEntries(recorded.map((name) => [`Memcheck, ${name}`, 'somewhere']));
    return () => compareWithTable(['Memcheck'], table(cells), runs);
  };
  expect(compare('Yes ¹ | Not run | No', 'neon')).not.toThrow();
  expect(compare('Yes | Yes | No', 'neon', 'avx2')).not.toThrow();
  expect(compare('Yes | Yes | No', 'neon')).toThrow('"Not run" for Memcheck, avx2');
  expect(compare('Yes | Not run | Yes', 'neon', 'js')).toThrow('"No" for Memcheck, js');
  expect(compare('No | Not run | No', 'neon')).toThrow('"Yes" for Memcheck, neon');
});

test.each([
  ['valgrind', 'valgrind'],
  ['qemu-aarch64', 'qemu-user'],
  ['llvm-objdump-19', 'llvm-19'],
])('without %s, a check names its package', async (program, name) => {
  const message = `install the package ${name},`;
  await expect(runProgram([program], '', { PATH: '/nowhere' })).rejects.toThrow(message);
  await expect(run(program, [], { PATH: '/nowhere' })).rejects.toThrow(message);
});
