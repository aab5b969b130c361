// What the code shows to a timing attack follows from its public inputs and from the values
// that it declassifies, and from nothing else.
//
// Those values steer loops: how many blocks a sampler reads, or how often signing tries. So two
// secrets cannot simply be compared. Instead one run records what it declassifies, and runs on other
// secrets are given the same values in place of their own. Their whole traces must then be equal.
import assert from 'node:assert/strict';
import { INVALID_POINT, REJECTED } from '../../packages/js/src/generated/status.ts';
import { seeded, valueIn } from '../replay/frames.ts';
import type { PlacedField, Sample } from '../replay/frames.ts';
import { oneOfEachKind } from '../replay/samples.ts';

export interface Trace {
  status: number;
  after: Uint8Array;
  declassified: Uint8Array;
  /** For each function that ran, a hash of its branches, its addresses and what it divided. */
  seen: Map<string, string>;
}

/** The declassified bytes of another run, as `replay`, take the place of this one's own. */
export type Tracer = (name: string, before: Uint8Array, replay?: Uint8Array) => Promise<Trace>;

const differing = (a: Trace, b: Trace): string[] =>
  [...new Set([...a.seen.keys(), ...b.seen.keys()])].filter((f) => a.seen.get(f) !== b.seen.get(f));

function expectSame(name: string, a: Trace, b: Trace): void {
  const functions = differing(a, b);
  assert.ok(functions.length === 0, `${name}: the trace depends on a secret, in ${functions}`);
}

const isCiphertext = ({ name }: PlacedField): boolean => name === 'cipherText' || name === 'reply';

/** The call's frame with other bytes in one input: fixed, random, nearly the same, and from other calls. */
function variants(
  call: Sample,
  field: PlacedField,
  others: Sample[],
  thorough: boolean,
): Uint8Array[] {
  const own = valueIn(call.before, field);
  const flipped = (at: number): Uint8Array => own.map((byte, i) => byte ^ Number(i === at));
  const filled = [0, 0xff].map((byte) => Buffer.alloc(field.bytes, byte));
  // In a hybrid, a change at one end leaves the point valid and spoils the rest.
  const near = [flipped(0), flipped(field.bytes - 1)];
  const values = [
    ...(thorough ? [...filled, ...near] : isCiphertext(field) ? near : filled),
    ...Array.from(thorough ? 'abcdef' : 'a', (label) => seeded(label, field.bytes)),
    ...others
      .filter(({ honest }) => honest || thorough)
      .map(({ before }) => valueIn(before, field)),
  ];
  const distinct = new Map(values.map((value) => [Buffer.from(value).toString('latin1'), value]));
  distinct.delete(Buffer.from(own).toString('latin1'));
  return [...distinct.values()].slice(0, thorough ? 24 : 4).map((value) => {
    const frame = new Uint8Array(call.before);
    frame.set(value, field.offset);
    return frame;
  });
}

/** Nothing is replayed here: even a DECLASSIFY may not tell more of a ciphertext than its status. */
async function compareCiphertexts(
  trace: Tracer,
  call: Sample,
  recorded: Trace,
  frames: Uint8Array[],
): Promise<number> {
  // The caller learns the status, and in a batch each element's.
  const statuses = call.fields.find((field) => field.name === 'statuses');
  const verdictOf = ({ status, after }: Trace): string =>
    [status, statuses && valueIn(after, statuses).join()].join();
  const firsts = new Map([[verdictOf(recorded), recorded]]);
  let compared = 0;
  for (const frame of frames) {
    const result = await trace(call.name, frame);
    // A point is public, and its check stops at the first fault.
    if (verdictOf(result).split(',').includes(`${INVALID_POINT}`)) continue;
    const first = firsts.get(verdictOf(result));
    if (first === undefined) {
      firsts.set(verdictOf(result), result);
      continue;
    }
    expectSame(call.name, first, result);
    compared++;
  }
  assert.ok(compared > 0 || frames.length === 0, `${call.name}: no ciphertexts could be compared`);

  // NTTRU's verdict is public. Only the function that acts on it may differ.
  const rejected = [...firsts.values()].find(({ status }) => status === REJECTED);
  const early = rejected ? differing(rejected, recorded) : [];
  assert.ok(early.length <= 1, `${call.name}: rejection shows early, in ${early}`);
  return compared;
}

const layoutOf = ({ name, kind, fields }: Sample): string =>
  [name, kind, fields.map(({ bytes }) => bytes)].join();

/** Gives an operation's name for each pair of its traces that were compared. */
export async function compareTraces(
  trace: Tracer,
  calls: Sample[],
  thorough: boolean,
): Promise<string[]> {
  const pairs: string[] = [];
  const honest = calls.filter((call) => call.honest);
  for (const call of thorough ? honest : oneOfEachKind(honest)) {
    const { name, before, after } = call;
    const recorded = await trace(name, before);
    const same =
      recorded.status === call.status &&
      Buffer.from(after).equals(recorded.after.subarray(0, after.length));
    assert.ok(same, `instrumenting changed ${name}`);
    assert.ok(recorded.seen.size > 0, `${name} left no trace`);

    const others = calls.filter(
      (other) => other.name === name && layoutOf(other) === layoutOf(call),
    );
    const framesFor = (isVaried: (field: PlacedField) => boolean): Uint8Array[] =>
      call.fields
        .filter((field) => field.input && isVaried(field))
        .flatMap((field) => variants(call, field, others, thorough));
    const secrets = framesFor(({ secret }) => secret);
    for (const frame of secrets)
      expectSame(name, recorded, await trace(name, frame, recorded.declassified));
    const ciphertexts = await compareCiphertexts(trace, call, recorded, framesFor(isCiphertext));
    pairs.push(...Array<string>(secrets.length + ciphertexts).fill(name));
  }
  return pairs;
}
