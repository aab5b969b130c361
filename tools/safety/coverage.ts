/** What each check has covered. None may leave an operation out in silence, or claim more in SECURITY.md. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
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

/** By row, the backends that it covers on a processor that can run them. */
const table = new Map<Row, Set<string>>();
const enter = (row: Row, backend: string): unknown =>
  table.set(row, new Set([...(table.get(row) ?? []), backend]));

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
  enter(row, subject.backend);
  const others = Array.from(excused, ([reason, count]) => `; ${count} left out (${reason})`);
  report(
    `${row}, ${subject.label}: ${done.size} operations, ${work.length} ${unit}${others.join('')}`,
  );
}

export function cannotCover(row: Row, { backend, label }: Subject): void {
  enter(row, backend);
  console.log(`  ${row}, ${label}: NOT RUN, since this processor cannot`);
}

/** In each row, a cell says "Yes" just where a check covered that backend. */
export function compareWithTable(
  checked: Row[],
  text = readFileSync(join(ROOT, 'SECURITY.md'), 'utf8'),
): void {
  const rows = text.split('\n').map((line) => line.split('|').map((cell) => cell.trim()));
  const heads = rows.find((cells) => cells[1] === 'Evidence') ?? [];
  for (const row of checked) {
    const backends = table.get(row) ?? [];
    const cells = rows.find((candidate) => candidate[1] === row) ?? [];
    const claimed = heads.filter((_, i) => cells[i]?.startsWith('Yes'));
    assert.deepEqual(
      claimed.map((head) => head.replaceAll('`', '')).toSorted(),
      [...backends].toSorted(),
      `SECURITY.md's row "${row}" should say Yes for ${[...backends].join(', ')} alone`,
    );
  }
}
