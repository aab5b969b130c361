/**
 * The one place where bytes enter and leave C. A call has three steps: the generator runs, which may
 * be the user's code; the arguments are checked; and only then is the arena touched.
 */
import { NttkitError } from './errors.js';
import { BATCH, OK } from '../generated/status.js';
import type { Bytes } from './types.js';
import { Resident, arenaOf, settle } from './arena.js';
import type { Arena } from './arena.js';
import { bytes, bytesUpTo, lengthOf } from './bytes.js';
import type { Engine } from './engine.js';
import { HEADER_BYTES, aligned } from './fields.js';
import type { Field, Operation } from './fields.js';
import { reserveRandom, takeRandom } from './random.js';

/** Turns a status other than OK into the error to throw. */
export type Explain = (status: number) => Error;

const unexpected: Explain = (status) => new Error(`unexpected status ${status}`);

/** A field on one engine. All have the same shape, which keeps the loops below fast. */
class Slot {
  readonly name: string;
  readonly bytes: number;
  readonly or: number;
  readonly variable: boolean;
  readonly random: boolean;
  readonly each: boolean;
  readonly word: boolean;
  readonly resident: boolean;
  readonly changed: boolean;
  /** Its size in the present call. */
  size = 0;
  /** The last view of it, which most calls can use again. */
  #last: { memory: Uint8Array; at: number; size: number; view: Uint8Array } | undefined;

  constructor(field: Field, { sizes }: Arena) {
    this.name = field.name;
    this.size = this.bytes = field.bytes ?? (sizes[field.struct as number] as number);
    this.or = field.or ?? this.bytes;
    this.variable = !!field.variable;
    this.random = !!field.random;
    this.each = !!field.each;
    this.word = !!field.word;
    this.resident = !!field.resident;
    this.changed = !!field.changed;
  }

  view(memory: Uint8Array, at: number): Uint8Array {
    const { size } = this;
    const last = this.#last;
    if (last?.memory === memory && last.at === at && last.size === size) return last.view;
    return (this.#last = { memory, at, size, view: memory.subarray(at, at + size) }).view;
  }
}

interface Binding {
  readonly arena: Arena;
  readonly index: number;
  /** The inputs, the results, and then any scratch. */
  readonly slots: Slot[];
  readonly inputs: number;
  readonly results: number;
}

function binder(engine: () => Engine, { index, inputs, outputs }: Operation): () => Binding {
  let binding: Binding | undefined;
  return () => {
    const current = engine();
    if (binding?.arena.engine === current) return binding;
    const arena = arenaOf(current);
    const slots = [...inputs, ...outputs].map((field) => new Slot(field, arena));
    const results = outputs.filter(({ scratch }) => !scratch).length;
    return (binding = { arena, index, slots, inputs: inputs.length, results });
  };
}

const NO_RESIDENTS: readonly Resident[] = [];

/**
 * Draws what is absent, checks the inputs that are one for the call, and puts views in their places.
 * It sets every size, and gives the residents, among them new ones for the outputs.
 */
function prepare(
  { slots, inputs }: Binding,
  values: unknown[],
  count: number,
): readonly Resident[] {
  let random = 0;
  for (let i = 0; i < inputs; i++) {
    const slot = slots[i] as Slot;
    if (slot.random && values[i] === undefined) random += slot.bytes * count;
  }
  if (random > 0) reserveRandom(random);

  let residents = NO_RESIDENTS;
  for (let i = 0, next = inputs; i < slots.length; i++) {
    const slot = slots[i] as Slot;
    if (slot.variable && i >= inputs) {
      slot.size = values[next++] as number;
      if (!(slot.size >= 0 && slot.size <= slot.bytes))
        throw new NttkitError(
          'INVALID_LENGTH',
          `${slot.name} must have at most ${slot.bytes} bytes`,
        );
    }
    if (!slot.resident) continue;
    const resident = i < inputs ? (values[i] as Resident) : new Resident(slot.size);
    if (i < inputs && !resident.cell.valid)
      throw new NttkitError('ALREADY_USED', `this ${slot.name} was cleaned: make another`);
    slot.size = resident.cell.size;
    residents = residents === NO_RESIDENTS ? [resident] : [...residents, resident];
  }

  for (let i = 0; i < slots.length; i++) {
    const slot = slots[i] as Slot;
    if (slot.each || (slot.random && values[i] === undefined)) {
      slot.size = slot.bytes * count;
    } else if (i < inputs && !slot.resident && !slot.word) {
      const view = slot.variable
        ? bytesUpTo(values[i], slot.name, slot.bytes)
        : bytes(values[i], slot.name, slot.bytes, slot.or);
      if (slot.variable || slot.or !== slot.bytes) slot.size = lengthOf(view);
      values[i] = view;
    }
  }
  return residents;
}

function write(slot: Slot, view: Uint8Array, value: unknown): void {
  if (slot.word) for (let i = 0; i < 4; i++) view[i] = (value as number) >> (8 * i);
  else if (value === undefined) takeRandom(view);
  else if (!slot.each) view.set(value as Uint8Array);
  else (value as Uint8Array[]).forEach((element, i) => view.set(element, i * slot.bytes));
}

/** A copy of an output, or of each element's. The statuses of a batch stay together. */
function read({ each, bytes: size }: Slot, view: Uint8Array): Bytes | Bytes[] {
  // This is a little quicker than `slice`.
  if (!each || size === 1) return new Uint8Array(view);
  const elements: Bytes[] = [];
  for (let at = 0; at < view.length; at += size) elements.push(view.slice(at, at + size));
  return elements;
}

/** Makes the call with prepared values. */
function exchange(
  { arena, index, slots, inputs, results: resultCount }: Binding,
  values: unknown[],
  residents: readonly Resident[],
  count: number,
  explain: Explain,
): unknown[] {
  let frameBytes = HEADER_BYTES;
  for (const slot of slots) if (!slot.resident) frameBytes += aligned(slot.size);

  // oxlint-disable-next-line no-new-array -- growing an empty one costs more than all the checks
  const results = new Array<unknown>(resultCount);
  let status: number;
  try {
    arena.enter(frameBytes, residents);
    const { bytes: memory, words } = arena;
    words[0] = index;
    words[1] = count;
    for (let i = 0, at = HEADER_BYTES, next = 0; i < slots.length; i++) {
      const slot = slots[i] as Slot;
      words[2 * i + 3] = slot.size;
      if (slot.resident) {
        const resident = residents[next++] as Resident;
        words[2 * i + 2] = resident.cell.at;
        if (i >= inputs) results[i - inputs] = resident;
        else if (slot.changed) resident.beginChange();
      } else {
        words[2 * i + 2] = at;
        if (i < inputs) write(slot, slot.view(memory, at), values[i]);
        at += aligned(slot.size);
      }
    }

    status = arena.engine.run();

    if (status === OK) {
      for (let i = inputs; i < inputs + resultCount; i++) {
        const slot = slots[i] as Slot;
        if (!slot.resident)
          results[i - inputs] = read(slot, slot.view(memory, words[2 * i + 2] as number));
      }
      for (const { cell } of residents) cell.valid = true;
    }
    arena.leave(frameBytes);
  } catch (error) {
    settle();
    throw error;
  }
  if (status === OK) return results;
  for (const resident of residents) if (!resident.cell.valid) resident.clean();
  throw explain(status);
}

/** A function that checks its inputs and returns copies of the outputs. It binds on first use. */
export function operation<Arguments extends unknown[], Results>(
  engine: () => Engine,
  described: Operation<Arguments, Results>,
  explain = unexpected,
): (...inputs: Arguments) => Results {
  const bind = binder(engine, described);
  return (...values) => {
    const binding = bind();
    return exchange(binding, values, prepare(binding, values, 1), 1, explain) as Results;
  };
}

/**
 * The same for a batch, BATCH elements at a time. An input that each element has is a plain array of
 * `count` values. Where the single call would throw for one element, its result is that error.
 */
export function batchOperation<Arguments extends unknown[], Results extends Bytes[], Result>(
  engine: () => Engine,
  described: Operation<Arguments, Results>,
  explain: (status: number) => NttkitError,
  result: (outputs: Results) => Result,
): (count: number, ...inputs: Arguments) => (Result | NttkitError)[] {
  const bind = binder(engine, described);

  /** Adds the next elements' results. */
  function extend(results: (Result | NttkitError)[], given: unknown[], count: number): void {
    const [binding, values, first] = [bind(), [...given], results.length];
    const residents = prepare(binding, values, count);
    const refusals: NttkitError[] = [];
    given.forEach((list, i) => {
      const { each, name, bytes: size } = binding.slots[i] as Slot;
      if (!each || list === undefined) return;
      values[i] = (list as unknown[]).slice(first, first + count).map((element, k) => {
        try {
          return bytes(element, name, size);
        } catch (error) {
          if (!(error instanceof NttkitError)) throw error;
          refusals[k] ??= error;
          // Zeros keep its place, and their result is dropped.
          return [];
        }
      });
    });

    const [statuses, ...lists] = exchange(binding, values, residents, count, explain);
    (statuses as Bytes).forEach((status, k) => {
      const outputs = (lists as Bytes[][]).map((list) => list[k]) as Results;
      const error = refusals[k] ?? (status === OK ? undefined : explain(status));
      if (error) for (const output of outputs) output.fill(0);
      results.push(error ?? result(outputs));
    });
  }

  return (count, ...given) => {
    const results: (Result | NttkitError)[] = [];
    // An empty batch still has its shared inputs checked.
    do extend(results, given, Math.min(BATCH, count - results.length));
    while (results.length < count);
    return results;
  };
}
