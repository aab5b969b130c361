/** One transform of nttkit/ring on the words that the caller gives, also where those are transformed. */
import { ring_run, ring_sizes, ring_table } from '../../generated/lab.js';
import { INT32, INVERSE, TABLE, TRANSFORMED } from '../../generated/ring_steps.js';
import type { Plan } from '../../ring/algorithms.js';
import { requestFor } from '../../ring/request.js';
import type { Lengths } from '../../ring/request.js';
import type { Engine } from '../../runtime/engine.js';
import { operation } from '../../runtime/marshal.js';
import type { Bytes } from '../../runtime/types.js';

/** `step` is FORWARD or INVERSE. The lab's operations start with those of the family `ring`. */
export function runStep(engine: () => Engine, plan: Plan, step: number, words: Uint8Array): Bytes {
  const lengthsOf = (request: Uint8Array): Lengths =>
    [...new Uint32Array(operation(engine, ring_sizes)(request)[0].buffer)] as Lengths;
  const request = requestFor(plan, step, [step === INVERSE ? TRANSFORMED : INT32]);
  const [[out, , , size, work], making] = [lengthsOf(request), requestFor(plan, TABLE)];
  const [table] = operation(engine, ring_table)(making, size, size && lengthsOf(making)[4]);
  const [result] = operation(engine, ring_run)(request, table, words, new Uint8Array(0), out, work);
  table.clean();
  return result;
}
