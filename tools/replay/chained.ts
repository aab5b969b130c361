/**
 * Calls of every operation of a family, with valid inputs and with damaged ones. An input takes the
 * latest output of the same name and size, so that it passes its checks.
 */
import { BATCH, fieldsOf } from '../records/describe.ts';
import type { Family, NamedField, Operation } from '../records/describe.ts';
import { seeded, valueIn } from './frames.ts';
import type { Caller, Frame, Sample, Values } from './frames.ts';

const USUAL_COUNT = 3;
const OTHER_COUNTS = [0, 1, BATCH];

const DAMAGE: ((field: Uint8Array, label: string) => void)[] = [
  (field, label) => field.set(seeded(label, field.length)),
  (field) => field.fill(0),
  (field) => field.fill(1),
  (field) => field.fill(0xff),
  (field) => field.set(field.subarray(0, 1).map((byte) => byte ^ 1)),
  // In an expanded ML-KEM key, this reaches the stored hash.
  (field) => field.subarray(-33).fill(2),
];

interface Output {
  name: string;
  each: boolean;
  value: Uint8Array;
}

export function* chainedCalls(family: Family, caller: Caller, rounds: number): Generator<Sample> {
  // What was made before stays too: it is well formed, but belongs to another key.
  const made: Output[] = [];
  const madeFor = (name: string, bytes: number, each = false): Uint8Array[] =>
    made
      .filter((output) => output.name === name && output.each === each)
      .flatMap(({ value }) => (value.length === bytes ? [value] : []));

  /** A batch's elements belong to different keys. The first is for the latest single key. */
  function inputFor(field: NamedField, label: string, count: number): Uint8Array {
    const bytes = caller.sizeOf(field);
    const element = (i: number): Uint8Array =>
      madeFor(field.name, bytes, i > 0).at(i > 0 ? -1 - (i % USUAL_COUNT) : -1) ??
      seeded(`${label} ${field.name} ${i}`, bytes);
    return Buffer.concat(Array.from({ length: field.each ? count : 1 }, (_, i) => element(i)));
  }

  function remember({ fields, after }: Sample): void {
    for (const field of fields.filter(({ input, changed }) => !input || changed)) {
      const [all, size] = [valueIn(after, field), field.each ? caller.sizeOf(field) : field.bytes];
      for (let at = 0; at < all.length; at += size)
        made.push({ name: field.name, each: !!field.each, value: all.slice(at, at + size) });
    }
  }

  function* damaged(valid: Frame, round: number, kind: string): Generator<Sample> {
    // Backends may differ on a damaged resident, which the API never lets in.
    for (const field of valid.fields.filter(
      (f) => f.input && !f.resident && f.word === undefined,
    )) {
      const oldest = round > 0 ? madeFor(field.name, field.bytes).slice(0, 1) : [];
      for (const damage of [...DAMAGE, ...oldest.map((old) => (to: Uint8Array) => to.set(old))]) {
        const before = valid.before.slice();
        damage(valueIn(before, field), `${valid.name} ${round} damage`);
        yield caller.call({ ...valid, before }, { kind });
      }
    }
  }

  function* callsOf(operation: Operation, round: number): Generator<Sample> {
    const inputs = fieldsOf(operation).filter(({ input, word }) => input && word === undefined);
    const frameFor = (count: number, more: Values = {}): Frame => {
      const values = inputs.map((f) => [f.name, inputFor(f, `${operation.name} ${round}`, count)]);
      return caller.frame(operation, { ...Object.fromEntries(values), ...more }, count);
    };
    const usualCount = operation.batch ? USUAL_COUNT : 1;
    const valid = frameFor(usualCount);
    const sample = caller.call(valid, { honest: true });
    if (sample.status !== 0) throw new Error(`${operation.name} refused valid inputs`);
    yield sample;
    yield* damaged(valid, round, '');

    for (const { name, size } of inputs) {
      if (typeof size !== 'object' || !('either' in size)) continue;
      // The other form of a key is its seed, under whatever name keygen gave it out.
      const other = made.findLast(({ each, value }) => !each && value.length === size.either[1]);
      const frame = frameFor(usualCount, { [name]: other?.value ?? seeded(name, size.either[1]) });
      const short = caller.call(frame, { kind: `other ${name}` });
      yield { ...short, honest: short.status === 0 };
    }
    for (const count of operation.batch ? OTHER_COUNTS : [])
      yield caller.call(frameFor(count), { kind: `${count} elements` });
    remember(sample);
  }

  for (let round = 0; round < rounds; round++)
    for (const operation of family.operations) yield* callsOf(operation, round);
}
