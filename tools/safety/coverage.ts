/** What each check has covered. None may leave an operation out in silence, or claim more in SECURITY.md. */
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import type { Family, Operation } from '../records/describe.ts';
import { ROOT } from '../project.ts';

/** The rows of SECURITY.md's table. */
export type Row =
  | 'Same results'
  | 'Nothing left behind'
  | 'Equal traces'
  | 'Memcheck'
  | 'MemorySanitizer'
  | 'Division scan'
  | 'Sanitizers'
  | 'Fuzzed inputs';

/** Why a row may leave an operation out, if it may. */
function excuse(row: Row, family: Family, { inputs, slow, call }: Operation): string | undefined {
  if (slow && family.operations.some((other) => other.call === call && !other.slow))
    return 'slow, and the code of a quicker one';
  if (!['Equal traces', 'Memcheck', 'Division scan'].includes(row)) return undefined;
  if (family.variableTime) return 'not constant-time';
  const hasSecret = Object.values(inputs).some(({ secret }) => secret);
  return hasSecret ? undefined : 'no secret input';
}

let lines = 0;
export const linesReported = (): number => lines;

/** Says what was checked. A check that never says so fails. */
export function report(line: string): void {
  console.log(`  ${line}`);
  lines++;
}

/** Cells of the table, such as `Memcheck, avx2`. */
const [covered, outOfReach] = [new Set<string>(), new Set<string>()];

export interface Subject {
  backend: string;
  /** Tells it from the backend's other builds. */
  label: string;
  families: Family[];
}

/** `work` has an operation's name once for each `unit` of work on it. */
export function cover(row: Row, subject: Subject, work: string[], unit: string): void {
  const done = new Set(work);
  const excused = new Map<string, number>();
  for (const family of subject.families) {
    for (const operation of family.operations.filter(({ name }) => !done.has(name))) {
      const reason = excuse(row, family, operation);
      assert.ok(reason, `${row}: nothing covers ${operation.name} on ${subject.label}`);
      excused.set(reason, (excused.get(reason) ?? 0) + 1);
    }
  }
  if (work.length === 0) return;
  covered.add(`${row}, ${subject.backend}`);
  const others = Array.from(excused, ([reason, count]) => `; ${count} left out (${reason})`);
  report(
    `${row}, ${subject.label}: ${done.size} operations, ${work.length} ${unit}${others.join('')}`,
  );
}

export function cannotCover(row: Row, { backend, label }: Subject): void {
  outOfReach.add(`${row}, ${backend}`);
  console.log(`  ${row}, ${label}: NOT RUN, since this processor cannot`);
}

/** For each cell, where and when its check last passed. */
const RUNS = join(ROOT, 'tools/safety/runs.json');
const readRuns = (): Record<string, string> => JSON.parse(readFileSync(RUNS, 'utf8'));

export function recordRuns(): void {
  const run = `${cpus()[0]?.model.trim()} (${process.arch}), ${new Date().toISOString().slice(0, 10)}`;
  const runs = { ...readRuns(), ...Object.fromEntries(Array.from(covered, (cell) => [cell, run])) };
  const sorted = Object.fromEntries(Object.entries(runs).toSorted());
  writeFileSync(RUNS, `${JSON.stringify(sorted, null, 2)}\n`);
}

/** A cell says "Yes" for a recorded run, "Not run" for a check without one, and else "No". */
export function compareWithTable(
  checked: Row[],
  text = readFileSync(join(ROOT, 'SECURITY.md'), 'utf8'),
  runs = readRuns(),
): void {
  const rows = text.split('\n').map((line) => line.split('|').map((cell) => cell.trim()));
  const backends = rows.find((cells) => cells[1] === 'Evidence')?.slice(2, -1) ?? [];
  assert.ok(backends.length > 0, 'SECURITY.md has no table of evidence');
  for (const row of checked) {
    const cells = rows.find((candidate) => candidate[1] === row)?.slice(2) ?? [];
    backends.forEach((backend, i) => {
      const cell = `${row}, ${backend.replaceAll('`', '')}`;
      const exists = covered.has(cell) || outOfReach.has(cell);
      const due = exists ? (cell in runs ? 'Yes' : 'Not run') : 'No';
      const said = /^(Yes|Not run|No)\b/.exec(cells[i] ?? '')?.[0];
      assert.equal(said, due, `SECURITY.md should say "${due}" for ${cell}`);
      if (due === 'Not run' && covered.has(cell))
        console.log(`${cell} has now run: repeat this with --record, and change SECURITY.md`);
    });
  }
}
