/** Finds the butterfly at which a student's toy transform first leaves the library's. */
import type { Stage } from 'nttkit/lab';
import { stepsOf } from '../ntt/Network.tsx';
import { shownStages, traceOf } from '../ntt/rings.ts';
import { at, mod, range } from '../numbers.ts';
import { TOY } from './cases.ts';
import type { Outcome } from './runner.ts';

export interface Divergence {
  stages: readonly Stage[];
  /** In the network, from 1. */
  position: number;
  rows: number[];
  right: number[];
  /** Undefined for a value that was never written. */
  given: (number | undefined)[];
  /** Whether the stages could be followed. Otherwise only the result was seen. */
  isTraced: boolean;
}

export function divergenceOf(
  direction: 'forward' | 'inverse',
  input: number[],
  { value, writes }: Outcome,
): Divergence | undefined {
  const { n, q } = TOY;
  const stages = shownStages(traceOf(TOY, input, direction));
  const [layers, last] = [Math.log2(n), stages.length - 1];
  const written = range(n).map((row): unknown[] => [Object(writes)[row] ?? []].flat());
  const counts = written.map(({ length }) => length);
  const most = Math.max(...counts);
  // A stage may write a place twice, as with a sum and then its remainder.
  const each = most > last ? Math.floor(most / layers) : 1;
  const isTraced = most > 0 && (most <= last || counts.every((count) => count === most));

  function givenAt(column: number, row: number): number | undefined {
    const history = at(written, row);
    const isResult = !isTraced || at(stages, column).kind === 'scale';
    const seen = isResult ? Object(value)[row] : history[each * column - 1];
    return typeof seen === 'number' ? seen : undefined;
  }

  for (const [i, { column, stage, butterfly }] of stepsOf(stages).entries()) {
    if (!isTraced && column < last) continue;
    const rows = butterfly ? [...butterfly.to] : range(n);
    const right = rows.map((row) => mod(at(stage.values, row), q));
    const given = rows.map((row) => givenAt(column, row));
    // Before the end, a value need not be reduced.
    const differs = (x: number | undefined, j: number): boolean =>
      x === undefined || (column < last ? mod(x, q) : x) !== right[j];
    if (given.some(differs)) return { stages, position: i + 1, rows, right, given, isTraced };
  }
  return undefined;
}
