import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../tools/project.ts';
import { corrected, exactly, format, within2Percent } from '../../tools/reproduce/table.ts';

test('every table is printed, and every figure holds', () => {
  const args = ['--import', 'tsx', 'tools/reproduce.ts'];
  const output = execFileSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' });
  const titles = [
    ...['3.1', '4.1', '4.2', '4.3', '4.5', '5.1'].map((number) => `Lubbe, Table ${number}:`),
    'Roy et al., Table 1:',
    'Roy et al., Table 2:',
    'NTTRU, Table 5:',
    'NTTRU, Lemma 4:',
    'Protocol 5.1: reconciliation',
    'section 6: decryption errors',
  ];
  for (const title of titles) expect(output).toContain(title);
  // A bound is rounded up: 2^-81.83 is more than 2^-82.
  expect(output).toMatch(/newhope_q2047.*2\^-81\.8\b/);
  expect(output).toContain('79 rows, 0 mismatched');
});

test('a figure that differs is marked', () => {
  const rows = [
    exactly('count', [1, 2], [1, 3]),
    within2Percent('over', 1000, 1021),
    within2Percent('under', 1000, 979),
    corrected('bound', '2^-9', '2^-7', '2^-8'),
    within2Percent('near', 1000, 1019),
  ];
  const lines = format({ title: '', legend: '', rows }).split('\n').slice(3);
  expect(lines.map((line) => line.includes('MISMATCH'))).toEqual([true, true, true, true, false]);
});

test('the map of the papers points to files and functions that exist', () => {
  const page = readFileSync(join(ROOT, 'docs/papers.md'), 'utf8');
  const folders = { h: 'packages/core-c/src', rs: 'packages/wasm/lab/src' };
  const mentions = [...page.matchAll(/`([\w/]+\.(h|rs))`(?: \(((?:`\w+`(?:, )?)+)\))?/g)];
  expect(mentions.length).toBeGreaterThan(40);
  for (const [, file, extension, names = ''] of mentions) {
    const path = join(ROOT, folders[extension], file);
    expect(existsSync(path), path).toBe(true);
    for (const name of names.match(/\w+/g) ?? [])
      expect(readFileSync(path, 'utf8'), file).toMatch(new RegExp(`\\b${name}\\b`));
  }
});
