/**
 * Mutation testing of the C. A seeded choice of small faults is compiled, one at a time, for
 * `native-scalar`. One counts as caught if it changes the result of a sample call or of a call that
 * the tests of the schemes make, or leaves something on the stack.
 */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Family } from '../records/describe.ts';
import { CORE, inParallel, listFiles } from '../project.ts';
import { seeded } from '../replay/frames.ts';
import { allCallsOf, callsOfTests, ownedBy } from './calls.ts';
import type { Options } from './checks.ts';
import { report } from './coverage.ts';
import { plant } from './faults.ts';
import { OWN, build, objectOf, releasePlan, shipped, unitsOf } from './native/builds.ts';
import type { Build, Unit } from './native/builds.ts';
import { replayWith } from './native/replay.ts';

const PER_KIND = 8;

/** What to look for in a line, and what to put in its place. */
const KINDS: Record<string, [RegExp, string]> = {
  'dropped reduction': [/(?<=^ +)\w*(reduce|carry|canonical|centre|tighten)\w*\(.*\);$/, ';'],
  'bound off by one': [/(?<=^ +(if|return) [^;]* [<>])(?= )/, '='],
  'skipped check': [/(?<=^ +if \()(.*)(?=\) return (NK_|false|status))/, 'false && ($1)'],
  'missing wipe': [/(?<!define )\b(wipe_stack|zero_bytes)\([^;]*\);$/, ';'],
};

/** The mutants that may survive, by a part of their line, and why. */
const HARMLESS: Record<string, string> = {
  'if (!(fits))': 'no recorded call has a bad frame, and test/safety/addon.test.ts sends those',
};

interface Mutant {
  family: Family;
  file: string;
  line: string;
  mutated: string;
}

/** Otherwise it continues an expression, and a mutant would not compile. */
const isBalanced = (line: string): boolean => line.split('(').length === line.split(')').length;

function mutantsOf([pattern, replacement]: [RegExp, string], families: Family[]): Mutant[] {
  const files = listFiles(join(CORE, 'src')).map((path) => relative(CORE, path));
  const all = files.flatMap((file) => {
    const family = families.find(({ mutated }) => mutated?.test(file));
    if (family === undefined || file.includes('lab/')) return [];
    const lines = new Set(readFileSync(join(CORE, file), 'utf8').split('\n'));
    return [...lines]
      .filter((line) => pattern.test(line) && isBalanced(line))
      .map((line) => ({ family, file, line, mutated: line.replace(pattern, replacement) }));
  });
  return all.toSorted((a, b) => Buffer.compare(seeded(a.line, 8), seeded(b.line, 8)));
}

const scalarOf = (of: Build, family: Family): Unit =>
  unitsOf(of).find((unit) => unit.family === family && unit.variant.symbol === 'scalar') as Unit;

export async function mutants({ families }: Options): Promise<void> {
  if (families.length === 0) return;
  const original = await shipped(OWN, families);
  // The longest digests would record gigabytes.
  const tested = await callsOfTests('(?<!10000 rounds)$');
  const survivors: string[] = [];
  await inParallel(Object.entries(KINDS), async ([kind, mutation]) => {
    let [tried, caught] = [0, 0];
    for (const [i, { family, file, line, mutated }] of mutantsOf(mutation, families).entries()) {
      if (tried === PER_KIND) break;
      const name = `${kind.replaceAll(' ', '-')}-${i}`;
      const sources = join(plant(name, [file, `\n${line}\n`, `\n${mutated}\n`]), 'generated');
      const plan = releasePlan(OWN, `safety/mutants/${name}`, [family]);
      const flags = [...plan.flags, '-w'];
      const mutant = await build({
        ...plan,
        flags,
        sources,
        only: (backend) => backend === 'native-scalar',
      });
      // The line may be for other backends, or the compiler may see that nothing has changed.
      const objects = [original, mutant].map((each) =>
        readFileSync(objectOf(scalarOf(each, family))),
      );
      if (objects[0]?.equals(objects[1] as Buffer)) continue;

      tried++;
      const calls = [...allCallsOf(family), ...ownedBy(family, tested)];
      const passes = replayWith(['prlimit', '--cpu=60', mutant.output, 'stack'], calls);
      if (
        await passes.then(
          () => false,
          () => true,
        )
      ) {
        caught++;
        continue;
      }
      const [, reason] = Object.entries(HARMLESS).find(([part]) => line.includes(part)) ?? [];
      console.log(
        `  survived in ${file}: ${mutated.trim()} for ${line.trim()} (${reason ?? 'NO REASON'})`,
      );
      if (!reason) survivors.push(line.trim());
    }
    if (tried > 0) report(`${kind}: ${caught} of ${tried} caught`);
  });
  assert.ok(survivors.length === 0, `these need a test, or a reason:\n${survivors.join('\n')}`);
}
