/** Runs a KEM's steps on lists, one frameful at a time, so that only the results take memory. */
import { NttkitError } from '../errors.js';
import { OK } from '../generated/status.js';
import type { BatchKem, KemLengths, KeyPair } from '../kem.js';
import type { Bytes } from '../types.js';
import { bytes, describe } from './bytes.js';
import type { Binding, Engine } from './engine.js';
import type { Field, Layout } from './layout.js';
import { reserveRandom, takeRandom } from './random.js';

const LARGEST_BATCH = 100_000;

function checkedCount(count: unknown): number {
  if (typeof count !== 'number')
    throw new NttkitError('INVALID_TYPE', `count must be a number, got ${describe(count)}`);
  if (Number.isInteger(count) && count >= 0 && count <= LARGEST_BATCH) return count;
  const message = `count must be an integer from 0 to ${LARGEST_BATCH}, got ${count}`;
  throw new NttkitError('INVALID_PARAMETER', message);
}

/** A copy, so that no getter runs while a frame is in use. */
function checkedList(list: unknown, name: string): unknown[] {
  let length: unknown;
  try {
    if (Array.isArray(list)) ({ length } = list);
  } catch {
    // A revoked proxy is no array either.
  }
  if (typeof length !== 'number')
    throw new NttkitError('INVALID_TYPE', `${name} must be an array, got ${describe(list)}`);
  if (length > LARGEST_BATCH) {
    const message = `${name} must have at most ${LARGEST_BATCH} elements, got ${length}`;
    throw new NttkitError('INVALID_LENGTH', message);
  }
  const copy: unknown[] = [];
  for (let i = 0; i < length; i++) copy.push((list as unknown[])[i]);
  return copy;
}

/** The inputs of a batch, in the order of its frame. */
interface Inputs {
  readonly count: number;
  /** Element i's own input, checked. */
  readonly own?: (i: number) => Uint8Array;
  /** The secret key's inputs, checked. Without them, each element gets randomness. */
  readonly shared?: () => Uint8Array[];
}

/** operations/batch.ts describes the layout. `result` takes a function that copies one output. */
function batchOperation<T>(
  engine: () => Engine,
  layout: Layout,
  explain: (status: number) => NttkitError,
  result: (output: (index: number) => Bytes) => T,
): (inputs: Inputs) => (T | NttkitError)[] {
  const [[countAt], ...inputs] = layout.inputs as [Field, Field, ...Field[]];
  const [[statusAt, capacity], ...outputs] = layout.outputs as [Field, ...Field[]];
  const [ownAt, ownBytes] = inputs[0];
  const [randomAt, randomBytes] = inputs.at(-1) as Field;
  let binding: Binding | undefined;

  return ({ count, own, shared }) => {
    const { frame, run } = (binding ??= engine().bind(layout));
    const results: (T | NttkitError)[] = [];
    let slot = 0;
    const output = (index: number): Bytes => {
      const [at, all] = outputs[index] as Field;
      return frame.slice(at + (slot * all) / capacity, at + ((slot + 1) * all) / capacity);
    };
    // An empty list still has its secret key checked.
    do {
      const first = results.length;
      const size = Math.min(capacity, count - first);
      if (!shared && size > 0) reserveRandom((size * randomBytes) / capacity);
      const refusals: (NttkitError | undefined)[] = [];
      let used = 0;
      try {
        for (const [i, input] of (shared?.() ?? []).entries())
          frame.set(input, (inputs[i + 1] as Field)[0]);
        for (let i = 0; i < size; i++) {
          try {
            if (own) frame.set(own(first + i), ownAt + (used * ownBytes) / capacity);
            used++;
          } catch (error) {
            refusals[i] = error as NttkitError;
          }
        }
        if (!shared)
          takeRandom(frame.subarray(randomAt, randomAt + (used * randomBytes) / capacity));
        frame[countAt] = used;
        const status = run();
        if (status !== OK) throw explain(status);
        slot = 0;
        for (let i = 0; i < size; i++) {
          const verdict = frame[statusAt + slot] as number;
          results.push(refusals[i] ?? (verdict === OK ? result(output) : explain(verdict)));
          if (!refusals[i]) slot++;
        }
      } finally {
        // A short batch wipes only what it has written.
        frame.fill(0, 0, (outputs[0] as Field)[0]);
        for (const [at, all] of outputs) frame.fill(0, at, at + (used * all) / capacity);
      }
    } while (results.length < count);
    return results;
  };
}

export interface BatchRecipe<Pair> {
  readonly layouts: Readonly<Record<'keygen' | 'encapsulate' | 'decapsulate', Layout>>;
  readonly lengths: KemLengths;
  explain(status: number, key: 'publicKey' | 'secretKey'): NttkitError;
  /** Checks a secret key, and gives the inputs that stand for it. */
  secretInputs(secretKey: unknown): Uint8Array[];
  pair(output: (index: number) => Bytes): Pair;
  /** Replaces a pair whose seed was refused. */
  keygen(): Pair;
}

export function batchKem<Pair extends KeyPair>(
  engine: () => Engine,
  { layouts, lengths, explain, secretInputs, pair, keygen }: BatchRecipe<Pair>,
): Pick<BatchKem, 'encapsulateMany' | 'decapsulateMany'> & { keygenMany(count: number): Pair[] } {
  const onPublic = (status: number): NttkitError => explain(status, 'publicKey');
  const onSecret = (status: number): NttkitError => explain(status, 'secretKey');
  const generate = batchOperation(engine, layouts.keygen, onSecret, pair);
  const encapsulate = batchOperation(engine, layouts.encapsulate, onPublic, (output) => ({
    cipherText: output(0),
    sharedSecret: output(1),
  }));
  const decapsulate = batchOperation(engine, layouts.decapsulate, onSecret, (output) => output(0));

  function elements(given: unknown, name: 'publicKey' | 'cipherText'): Inputs {
    const list = checkedList(given, `${name}s`);
    return { count: list.length, own: (i) => bytes(list[i], name, lengths[name]) };
  }
  return {
    keygenMany: (count) =>
      generate({ count: checkedCount(count) }).map((each) =>
        each instanceof NttkitError ? keygen() : each,
      ),
    encapsulateMany: (publicKeys) => encapsulate(elements(publicKeys, 'publicKey')),
    decapsulateMany: (cipherTexts, secretKey) =>
      decapsulate({
        ...elements(cipherTexts, 'cipherText'),
        shared: () => secretInputs(secretKey),
      }),
  };
}
