/** The sample calls of either family of nttkit/ring. */
import * as steps from '../../packages/js/src/generated/ring_steps.ts';
import { OK } from '../../packages/js/src/generated/status.ts';
import {
  isLaneNtt,
  needsLanes,
  obstacle,
  runsInLanes,
} from '../../packages/js/src/ring/algorithms.ts';
import type { Plan } from '../../packages/js/src/ring/algorithms.ts';
import { planRing } from '../../packages/js/src/ring/plan.ts';
import { planOfStep, requestFor } from '../../packages/js/src/ring/request.ts';
import type { Lengths } from '../../packages/js/src/ring/request.ts';
import type { RingOptions } from '../../packages/js/src/ring/types.ts';
import type { Family, Operation } from '../records/describe.ts';
import { fieldNamed, seeded, valueIn } from './frames.ts';
import type { Caller, Sample } from './frames.ts';

export type SampleRing = RingOptions<number | bigint>;

const HOSTILE = [0, 1, 3, 4, 6, 9, 768, 2 ** 18, 2 ** 31, 2 ** 32 - 1];

/** With the ring's own algorithm, or else with each that the family has for it. */
function plansFor(family: Family, options: SampleRing): Plan[] {
  const plan = planRing(options);
  if (options.algorithm) return [plan];
  return steps.ALGORITHMS.map((algorithm) => ({ ...plan, algorithm })).filter(
    (other) => !obstacle(other, other.algorithm) && needsLanes(other) === (family.name !== 'ring'),
  );
}

function stepsOf(plan: Plan): [step: number, ...formats: number[]][] {
  const { INT32, UINT32, INT64, UINT64, TRANSFORMED } = steps;
  const product: [number, number, number] = [steps.MULTIPLY, INT32, INT32];
  if (plan.n > 1024)
    return isLaneNtt(plan) ? [product, [steps.REVERSE, INT32], [steps.REVERSE, INT64]] : [product];
  const splits = plan.algorithm === 'ntt';
  const onlyIf = (wanted: boolean, ...calls: [number, number][]) => (wanted ? calls : []);
  return [
    product,
    [steps.MULTIPLY, UINT32, INT64],
    [steps.SUBTRACT, UINT64, INT32],
    [steps.FORWARD, UINT64],
    [steps.ADD, TRANSFORMED, TRANSFORMED],
    [steps.POINTWISE, TRANSFORMED, TRANSFORMED],
    [steps.INVERSE, TRANSFORMED],
    [steps.SCALE, INT64],
    [steps.SCALE, TRANSFORMED],
    [steps.TWIST, UINT32],
    ...onlyIf(plan.polynomial !== 'trinomial', [steps.AUTOMORPHISM, INT32]),
    ...onlyIf(runsInLanes(plan) && plan.polynomial !== 'trinomial', [
      steps.AUTOMORPHISM,
      TRANSFORMED,
    ]),
    ...onlyIf(splits && plan.polynomial !== 'trinomial', [steps.REVERSE, UINT64]),
    ...onlyIf(
      splits,
      [steps.RECIPROCAL, INT32],
      [steps.RESIDUES, INT64],
      [steps.INTERPOLATE, UINT32],
    ),
    ...onlyIf(isLaneNtt(plan), [steps.PACK, INT32], [steps.UNPACK, TRANSFORMED]),
  ];
}

const outputOf = (sample: Sample, name: string): Uint8Array =>
  valueIn(sample.after, fieldNamed(sample, name));

const wordsOf = (bytes: Uint8Array): Uint32Array => new Uint32Array(new Uint8Array(bytes).buffer);

const withWord = (request: Uint8Array, index: number, value: number): Uint8Array =>
  new Uint8Array(wordsOf(request).with(index, value).buffer);

/** `kindOf` says which rings take the same path. Each of `mutated` also gets hostile requests. */
export function* ringCalls(
  family: Family,
  caller: Caller,
  {
    rings,
    mutated,
    kindOf,
  }: { rings: SampleRing[]; mutated: SampleRing[]; kindOf(plan: Plan): string },
): Generator<Sample> {
  const [sizes, makeTable, run, dot] = family.operations as [
    Operation,
    Operation,
    Operation,
    Operation,
  ];

  const ask = (request: Uint8Array): Sample =>
    caller.call(caller.frame(sizes, { request }), { honest: true });

  function lengthsOf(request: Uint8Array): Lengths | undefined {
    const answer = ask(request);
    return answer.status === OK
      ? ([...wordsOf(outputOf(answer, 'lengths'))] as Lengths)
      : undefined;
  }

  function tableCall(original: Uint8Array, table: number, kind: string): Sample {
    const request = withWord(original, 0, steps.TABLE);
    const work = table && lengthsOf(request)?.[4];
    return caller.call(caller.frame(makeTable, { request, table, work }), { honest: true, kind });
  }

  function frameOf(request: Uint8Array, lengths: Lengths, transformed?: Uint8Array) {
    const [result, aBytes, bBytes, tableBytes, work] = lengths;
    const [a, b] = [aBytes, bBytes].map((bytes, i) =>
      bytes && transformed ? transformed : seeded(`${i} ${request.join()}`, bytes),
    );
    const table = outputOf(tableCall(request, tableBytes, ''), 'table');
    return caller.frame(run, { request, table, a, b, result, work });
  }

  yield ask(requestFor(planRing(rings[0] as SampleRing), steps.MULTIPLY));
  for (const plan of rings.flatMap((options) => plansFor(family, options))) {
    let transformed: Uint8Array | undefined;
    for (const [step, ...formats] of stepsOf(plan)) {
      const request = requestFor(
        planOfStep(plan, step),
        step,
        formats,
        step >= steps.SCALE ? (plan.q / 3n) | 1n : 0n,
      );
      const lengths = lengthsOf(request) as Lengths;
      const takesTransformed = formats[0] === steps.TRANSFORMED;
      const kind = [step, formats, plan.algorithm, kindOf(plan)].join();
      if (step === steps.FORWARD) yield tableCall(request, lengths[3], kind);
      const frame = frameOf(request, lengths, takesTransformed ? transformed : undefined);
      const sample = caller.call(frame, { honest: true, kind });
      if (step === steps.FORWARD) transformed = outputOf(sample, 'result');
      if (step === steps.POINTWISE && runsInLanes(plan)) {
        const [table, sum] = ['table', 'result'].map((name) => outputOf(sample, name));
        const terms = Object.fromEntries(
          ['a0', 'b0', 'a1', 'b1', 'a2', 'b2', 'a3', 'b3'].map((name) => [name, transformed]),
        );
        const values = { request, table, sum, ...terms, result: lengths[0] };
        yield caller.call(caller.frame(dot, values), { honest: true, kind });
      }
      // The schemes' kernels keep a transformed value in an order of the backend's own.
      const isPrivate = family.name === 'ring' && (takesTransformed || step === steps.FORWARD);
      yield isPrivate
        ? { ...sample, after: sample.after.subarray(0, fieldNamed(frame, 'result').offset) }
        : sample;
    }
  }

  // Whatever one word says, a request is refused or stays within the fields that it asks for.
  for (const plan of mutated.flatMap((options) => plansFor(family, options))) {
    const valid = requestFor(plan, steps.MULTIPLY);
    for (const index of wordsOf(valid).keys()) {
      for (const request of HOSTILE.map((value) => withWord(valid, index, value))) {
        const frame = frameOf(request, lengthsOf(request) ?? (lengthsOf(valid) as Lengths));
        yield caller.call(frame, { kind: 'hostile', compared: fieldNamed(frame, 'result').offset });
      }
    }
  }
}
