/** The command line of both commands: `[check...] [--only pattern] [--long] [--seconds n] [--record]`. */
import assert from 'node:assert/strict';
import { parseArgs } from 'node:util';
import { explainMissing } from '../missing.ts';
import type { Family } from '../records/describe.ts';
import { FAMILIES } from '../records/families.ts';
import type { Row } from './coverage.ts';
import { compareWithTable, linesReported, recordRuns } from './coverage.ts';

export interface Options {
  /** Whether --only asks for a family, a subject of `bounds` or a proof. */
  only(name: string): boolean;
  families: Family[];
  /** More samples and more builds than CI has time for. */
  long: boolean;
  seconds?: number;
}

type Checks = Record<string, (options: Options) => Promise<void>>;

/**
 * Without names, it runs the `usual` checks, which must then bear out these `rows` of SECURITY.md.
 * --long adds the `slow` ones.
 */
export async function runChecks(usual: Checks, slow: Checks, rows: Row[]): Promise<void> {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }] as const;
  const { values, positionals } = parseArgs({
    options: { only: text, seconds: text, long: flag, record: flag },
    allowPositionals: true,
  });
  const only = (name: string): boolean => new RegExp(values.only ?? '').test(name);
  const families = FAMILIES.filter(({ name }) => only(name));
  const { long = false } = values;
  const seconds = values.seconds === undefined ? undefined : Number(values.seconds);
  assert.ok(seconds === undefined || seconds > 0, '--seconds takes a positive number');
  const all = new Map(Object.entries({ ...usual, ...slow }));
  for (const name of positionals)
    assert.ok(all.has(name), `the checks are ${[...all.keys()].join(', ')}`);

  const failed = [];
  const names = positionals.length > 0 ? positionals : long ? all.keys() : Object.keys(usual);
  for (const name of names) {
    console.log(name);
    const [start, before] = [performance.now(), linesReported()];
    try {
      await all.get(name)?.({ only, families, long, seconds });
      assert.ok(linesReported() > before, `nothing was checked: does --only match anything?`);
      console.log(`  passed in ${Math.round((performance.now() - start) / 1000)} s`);
    } catch (error) {
      console.error(`  FAILED: ${explainMissing(error as Error).stack}`);
      failed.push(name);
    }
  }
  if (failed.length > 0) {
    console.error(`These checks failed: ${failed.join(', ')}`);
    process.exitCode = 1;
  } else if (values.only === undefined) {
    if (values.record) recordRuns();
    if (positionals.length === 0 && !long) compareWithTable(rows);
  }
}
