/** Records, from the scalar wasm, the calls that an addon outside Linux must repeat before it is used. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { KnownAnswer } from '../../packages/js/src/runtime/known-answers.ts';
import { wasmEngine } from '../wasm/engine.ts';
import type { Family } from '../records/describe.ts';
import { FAMILIES } from '../records/families.ts';
import { sampleCalls } from '../replay/samples.ts';
import { modulePath } from '../wasm/modules.ts';

/** The steps of a scheme's whole cycle, and a ring's product. */
const STEP = /_(keygen|offer|accept|finish|(en|de)(capsulate|crypt)|sign|verify|run|schedule)$/;
const MOST_STEPS = 3;

const base64 = (bytes: Uint8Array): string => Buffer.from(bytes).toString('base64');

/** The first good call of each step, which is of the family's first scheme. */
function answersOf(family: Family): KnownAnswer[] {
  const stepOf = ({ name }: { name: string }): string | undefined => STEP.exec(name)?.[1];
  const steps = new Set(
    [...new Set(family.operations.flatMap((each) => stepOf(each) ?? []))].slice(0, MOST_STEPS),
  );
  const engine = wasmEngine('wasm-scalar', readFileSync(modulePath(family, 'wasm-scalar')));
  const answers: KnownAnswer[] = [];
  for (const call of sampleCalls(family, engine)) {
    if (call.status !== 0 || !steps.delete(stepOf(call) ?? '')) continue;
    answers.push([base64(call.before), base64(call.after)]);
    if (steps.size === 0) return answers;
  }
  throw new Error(`${family.name} has no sample of a whole cycle to serve as its known answers`);
}

export function writeKnownAnswers(folder: string): void {
  mkdirSync(folder);
  for (const family of FAMILIES)
    writeFileSync(join(folder, `${family.name}.json`), JSON.stringify(answersOf(family)));
}
