/** The calls that each family repeats on first use, with the checksum that the scalar wasm gives. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { MULTIPLY, TABLE } from '../../packages/js/src/generated/ring_steps.ts';
import { planRing } from '../../packages/js/src/ring/plan.ts';
import { requestFor } from '../../packages/js/src/ring/request.ts';
import type { Lengths } from '../../packages/js/src/ring/request.ts';
import type { Engine, KnownAnswer } from '../../packages/js/src/runtime/engine.ts';
import { HEADER_BYTES, aligned } from '../../packages/js/src/runtime/fields.ts';
import { BLOCK_WORDS, checksumOf } from '../../packages/js/src/runtime/known-answers.ts';
import { fieldsOf, indexOf } from '../records/describe.ts';
import type { Family, Operation } from '../records/describe.ts';
import { callerOf, fieldNamed, valueIn } from '../replay/frames.ts';
import type { Caller } from '../replay/frames.ts';
import { wasmEngine } from '../wasm/engine.ts';
import { modulePath } from '../wasm/modules.ts';

interface Call {
  operation: Operation;
  /** Of its variable fields. */
  sizes?: Record<string, number>;
  /** A ring's request. */
  given?: Uint8Array;
}

/** Room after the header for inputs that no call makes: zeros, behind what the call gives. */
const GIVEN_BYTES = 1024;
const SCRATCH = 2 * BLOCK_WORDS;

function ringCalls({ operations }: Family, caller: Caller, q: bigint): Call[] {
  const [ask, makeTable, run] = operations as [Operation, Operation, Operation];
  const plan = planRing({ n: q === 3329n ? 256 : 128, q });
  return [TABLE, MULTIPLY].map((step) => {
    const given = requestFor(plan, step);
    const answer = caller.call(caller.frame(ask, { request: given }));
    const lengths = valueIn(answer.after, fieldNamed(answer, 'lengths')).slice();
    const [result, a, b, table, work] = [...new Uint32Array(lengths.buffer)] as Lengths;
    const operation = step === TABLE ? makeTable : run;
    return { operation, given, sizes: { result, a, b, table, work } };
  });
}

function layOut(family: Family, caller: Caller, calls: Call[]): KnownAnswer {
  const made = new Map<string, number>();
  let [end, scratchEnd] = [HEADER_BYTES + GIVEN_BYTES, SCRATCH];
  const frames = calls.map(({ operation, sizes = {}, given }) => {
    const places = fieldsOf(operation).flatMap((field) => {
      const bytes = sizes[field.name] ?? caller.sizeOf(field);
      if (field.input) {
        assert.ok(made.has(field.name) || bytes <= GIVEN_BYTES, `no call makes ${field.name}`);
        // Zeros are no scalar of a curve, so coins are the bytes of the first output.
        const spare = field.random && made.size > 0 ? HEADER_BYTES + GIVEN_BYTES : HEADER_BYTES;
        return [made.get(field.name) ?? spare, bytes];
      }
      if (field.scratch) return [(scratchEnd += aligned(bytes)) - aligned(bytes), bytes];
      made.set(field.name, end);
      return [(end += aligned(bytes)) - aligned(bytes), bytes];
    });
    const header = [indexOf(family, operation.name), 1, ...places];
    if (!given) return header;
    const padding = Array<number>(HEADER_BYTES / 4 - header.length).fill(0);
    return [...header, ...padding, ...new Int32Array(given.buffer)];
  });
  assert.ok(end <= SCRATCH && scratchEnd <= 4 * BLOCK_WORDS, `${family.name} needs more room`);
  return [0, end / 4, ...frames];
}

export function knownAnswerOf(family: Family): KnownAnswer {
  const engine = wasmEngine('wasm-scalar', readFileSync(modulePath(family, 'wasm-scalar')));
  const caller = callerOf(family, engine);
  const calls = (family.firstUse ?? []).flatMap((entry): Call[] =>
    typeof entry === 'bigint'
      ? ringCalls(family, caller, entry)
      : family.operations.filter(({ name }) => name === entry).map((operation) => ({ operation })),
  );
  assert.ok(calls.length >= (family.firstUse?.length ?? 1), `${family.name} needs a firstUse`);
  const answer = layOut(family, caller, calls);
  const strict: Engine = {
    ...engine,
    run() {
      assert.equal(engine.run(), 0, `a call in the firstUse of ${family.name} fails`);
      return 0;
    },
  };
  answer[0] = checksumOf(strict, answer);
  return answer;
}
