/** The sample calls that every check of the C shares. */
import { readFileSync, readdirSync } from 'node:fs';
import { basename } from 'node:path';
import type { Engine } from '../../packages/js/src/runtime/engine.ts';
import { wasmEngine } from '../wasm/engine.ts';
import type { Family } from '../records/describe.ts';
import { modulePath } from '../wasm/modules.ts';
import { chainedCalls } from './chained.ts';
import { callerOf } from './frames.ts';
import type { Sample } from './frames.ts';

/** A family whose calls cannot simply be chained has `samples/<name>.ts`, which exports `calls`. */
const OWN = new Map<string, typeof chainedCalls>();
const folder = new URL('samples/', import.meta.url);
for (const file of readdirSync(folder))
  OWN.set(basename(file, '.ts'), (await import(new URL(file, folder).href)).calls);

export const sampleCalls = (family: Family, engine: Engine, rounds = 1): Generator<Sample> =>
  (OWN.get(family.name) ?? chainedCalls)(family, callerOf(family, engine), rounds);

/** The calls, with the results of the committed scalar wasm. */
export function recordCalls(family: Family, rounds?: number): Sample[] {
  const engine = wasmEngine('wasm-scalar', readFileSync(modulePath(family, 'wasm-scalar')));
  return [...sampleCalls(family, engine, rounds)];
}

/** For slow checks that depend on the path through the code, and not on the data. */
export function oneOfEachKind(calls: Sample[]): Sample[] {
  const kinds = calls
    .toReversed()
    .map((call) => [[call.name, call.status, call.kind].join(), call] as const);
  return [...new Map(kinds).values()];
}
