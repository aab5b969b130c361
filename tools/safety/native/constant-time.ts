/** No branch, address or division of the native code depends on a secret. */
import assert from 'node:assert/strict';
import { TARGETS } from '../../build/targets.ts';
import type { Target, Variant } from '../../build/targets.ts';
import type { Sample } from '../../replay/frames.ts';
import { oneOfEachKind } from '../../replay/samples.ts';
import { callsOf } from '../calls.ts';
import type { Options } from '../checks.ts';
import { expectFound, plantedBuild } from '../planted.ts';
import { compareTraces } from '../traces.ts';
import { OWN, buildsFor, canRun, coverUnits, link, objectOf, unitsOf } from './builds.ts';
import type { Build, Unit } from './builds.ts';
import { binutil, disassemble, isDivision } from './disassembly.ts';
import { replayWith } from './replay.ts';
import { withTracer } from './tracer.ts';

const constantTime =
  (check: (unit: Unit) => Promise<string[]>) =>
  async (unit: Unit): Promise<string[]> =>
    unit.family.variableTime ? [] : check(unit);

/** A division could also hide in a call of the compiler's library. */
export async function scanUnit(unit: Unit): Promise<string[]> {
  const [{ target }, object] = [unit.build, objectOf(unit)];
  const imported = await binutil(target, 'nm', '--undefined-only', '--just-symbols', object);
  assert.match(
    imported,
    /^((mem(cpy|move|set)|_GLOBAL_OFFSET_TABLE_)\n)*$/,
    `it calls ${imported}`,
  );
  const routines = await disassemble(target, object);
  const dividing = routines.filter(({ code }) => code.some(isDivision)).map(({ name }) => name);
  assert.ok(unit.family.divides || dividing.length === 0, `a division in ${dividing}`);
  // Its table names the entries, even where the compiler has merged their code.
  const symbols = (await binutil(target, 'strings', '-n2', object)).split('\n');
  assert.ok(
    routines.some(({ code }) => code.length > 0),
    'it has no code',
  );
  return unit.family.operations
    .map(({ name }) => name)
    .filter((name) => symbols.some((symbol) => symbol.endsWith(name)));
}

export async function divisions(options: Options): Promise<void> {
  const how = { rows: ['Division scan' as const], counted: 'entries', able: () => true };
  for await (const build of buildsFor(options))
    await coverUnits(build, how, constantTime(scanUnit));
  for (const target of TARGETS) {
    for (const unit of unitsOf(await plantedBuild(target)))
      await assert.rejects(scanUnit(unit), /a division in (?=.*dividend).*divisor/);
  }
  console.log('  found the planted dividend, divisor');
}

export const traceUnit = (unit: Unit, calls: Sample[], thorough = false): Promise<string[]> =>
  withTracer(unit, (tracer) => compareTraces(tracer, calls, thorough));

export async function traces(options: Options): Promise<void> {
  for await (const build of buildsFor(options)) {
    await coverUnits(
      build,
      { rows: ['Equal traces'], counted: 'pairs' },
      constantTime((unit) => traceUnit(unit, callsOf(unit.family), options.long)),
    );
  }
  const symptoms = {
    branch: /in branch\b/,
    address: /in address\b/,
    dividend: /in dividend\b/,
    divisor: /in divisor\b/,
    length: /in (length|memset)\b/,
  };
  for (const target of TARGETS) await expectFound(await plantedBuild(target), symptoms, traceUnit);
}

const MEMCHECK = ['--quiet', '--error-exitcode=1', '--leak-check=no', '--num-callers=3'];

/** Valgrind knows neither AVX-512 nor Arm's SHA-3 extension. */
const suitsValgrind = ({ name, extension }: Variant): boolean =>
  name !== 'avx512' && extension !== 'sha3';
const valgrindRuns = (target: Target, variant: Variant): boolean =>
  target === OWN && suitsValgrind(variant) && canRun(target, variant);

const marking = new Map<Build, Promise<string>>();

export async function memcheckUnit({ build, variant }: Unit, calls: Sample[]): Promise<string[]> {
  const program =
    marking.get(build) ?? link(build, 'replay.c', 'memcheck', ['-DNK_TRACK_VALGRIND']);
  marking.set(build, program);
  return replayWith(['valgrind', ...MEMCHECK, await program, variant.symbol], calls);
}

export async function memcheck(options: Options): Promise<void> {
  const chosen = (calls: Sample[]): Sample[] => (options.long ? calls : oneOfEachKind(calls));
  const how = {
    rows: ['Memcheck' as const],
    counted: 'calls',
    able: valgrindRuns,
    applies: suitsValgrind,
  };
  for await (const build of buildsFor(options))
    await coverUnits(
      build,
      how,
      constantTime((unit) => memcheckUnit(unit, chosen(callsOf(unit.family)))),
    );
  const symptoms = {
    branch: /Conditional jump.*\n.*branch/,
    address: /Use of uninitialised value.*\n.*address/,
  };
  await expectFound(await plantedBuild(OWN), symptoms, memcheckUnit, valgrindRuns);
}
