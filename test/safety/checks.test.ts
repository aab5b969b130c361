// No check of tools/safety may pass on no work.
import { spawnSync } from 'node:child_process';
import { expect, test, vi } from 'vitest';
import { mlKem } from '../../tools/records/ml-kem.ts';
import { ROOT } from '../../tools/project.ts';
import { compareWithTable, cover } from '../../tools/safety/coverage.ts';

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

test('the table must say Yes just where there is evidence', () => {
  cover('Memcheck', subject, allBut(), 'calls');
  const compare = (row, cells) => () =>
    compareWithTable([row], `| Evidence | \`neon\` | \`js\` |\n| ${row} | ${cells} |`);
  expect(compare('Memcheck', 'Yes ¹ | No')).not.toThrow();
  expect(compare('Memcheck', 'Yes | Yes')).toThrow('for neon alone');
  expect(compare('Memcheck', 'No | No')).toThrow('for neon alone');
  expect(compare('Sanitizers', 'Yes | No')).toThrow('Sanitizers');
});
