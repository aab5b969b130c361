/** The faults of core-c/test/planted.c, with which each check shows that it can fail. */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import type { Target } from '../build/targets.ts';
import { secret } from '../records/describe.ts';
import type { Family } from '../records/describe.ts';
import { CORE } from '../project.ts';
import { callerOf, seeded } from '../replay/frames.ts';
import type { Sample } from '../replay/frames.ts';
import { expectFailure } from './faults.ts';
import { build, canRun, releasePlan, unitsOf } from './native/builds.ts';
import type { Build, Unit } from './native/builds.ts';
import { sanitized, sanitizedToEmulate } from './native/sanitizers.ts';

const NAMES = [
  'sound',
  'branch',
  'address',
  'dividend',
  'divisor',
  'length',
  'selection',
  'shallow_wipe',
  'static_copy',
  'write_below_stack',
  'read_past_frame',
  'out_of_range',
  'rare_overflow',
] as const;

export type Planted = (typeof NAMES)[number];

/** What a check must say of each. */
export type Symptoms = Partial<Record<Planted, RegExp>>;

export const PLANTED: Family = {
  name: 'planted',
  headers: [],
  operations: NAMES.map((name) => ({
    name,
    call: name,
    inputs: { s: secret(32) },
    outputs: {},
    stack: 1024,
  })),
};

export const PLANTED_SOURCES = join(CORE, 'test');

export const plantedBuild = (target: Target): Promise<Build> =>
  build({
    ...releasePlan(target, `safety/planted-${target.arch}`, [PLANTED]),
    sources: PLANTED_SOURCES,
  });

export const plantedSanitized = (): Promise<Build> =>
  sanitized([PLANTED], 'safety/planted-sanitize', PLANTED_SOURCES);

export const plantedToEmulate = (target: Target): Promise<Build> =>
  sanitizedToEmulate(target, [PLANTED], 'safety/planted-sanitize', PLANTED_SOURCES);

/** Since no operation has a result, an engine that does nothing can record them. */
export function plantedCalls(name: Planted): Sample[] {
  const caller = callerOf(PLANTED, {
    backend: 'js',
    memory: (bytes) => new Uint8Array(bytes),
    run: () => 0,
  });
  return PLANTED.operations
    .filter((operation) => operation.name === name)
    .map((operation) =>
      caller.call(caller.frame(operation, { s: seeded(name, 32) }), { honest: true }),
    );
}

/** The check must pass `sound`, and fail on each fault for the right reason. */
export async function expectSymptoms(
  symptoms: Symptoms,
  check: (calls: Sample[]) => Promise<unknown>,
): Promise<void> {
  await check(plantedCalls('sound'));
  for (const [name, symptom] of Object.entries(symptoms))
    await expectFailure(name, symptom, check(plantedCalls(name as Planted)));
}

/** The same on each variant of a planted build. */
export async function expectFound(
  planted: Build,
  symptoms: Symptoms,
  check: (unit: Unit, calls: Sample[]) => Promise<unknown>,
  able = canRun,
): Promise<void> {
  const units = unitsOf(planted).filter(({ variant }) => able(planted.target, variant));
  assert.ok(units.length > 0, 'no planted fault can run');
  for (const unit of units) await expectSymptoms(symptoms, (calls) => check(unit, calls));
  const where = units.map(({ variant }) => variant.symbol).join(', ');
  console.log(`  found the planted ${Object.keys(symptoms).join(', ')} on ${where}`);
}
