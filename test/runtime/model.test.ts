// The marshaller and the arena over an engine in JavaScript, which can fail in ways that C does not.
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  NttkitError,
  arenaOf,
  batchOperation,
  operation,
  reserveRandom,
  takeRandom,
} from '../../dist/runtime-node.js';
import { range } from '../support/data.ts';
import { expectError } from '../support/errors.ts';

const MIB = 2 ** 20;
const ZEROS = Buffer.alloc(64 * MIB);
const isZero = (bytes) => Buffer.compare(bytes, ZEROS.subarray(0, bytes.length)) === 0;

/** Like the addon's, its memory is a new one after it grows. Its one C structure has 100 bytes. */
function model() {
  const [memories, bodies] = [[new Uint8Array(0)], [undefined]];
  const engine = {
    memory(bytes) {
      if (memories.at(-1).length < bytes) memories.push(new Uint8Array(bytes));
      return memories.at(-1);
    },
    run() {
      const memory = memories.at(-1);
      const words = new Int32Array(memory.buffer, 0, 32);
      if (words[0] === 0) return words.set([100], 1);
      const { count, body } = bodies[words[0]];
      const fields = range(count).map(
        (i) => new Uint8Array(memory.buffer, words[2 * i + 2], words[2 * i + 3]),
      );
      return body(...fields, words[1]) ?? 0;
    },
  };
  const describe = (inputs, outputs, body) => ({
    index: bodies.push({ count: inputs.length + outputs.length, body }) - 1,
    inputs,
    outputs,
  });
  const define = (...parts) => operation(() => engine, describe(...parts));
  return { engine, memories, describe, define, isWiped: () => memories.every(isZero) };
}

/** Operations on a resident of `bytes` bytes, whose first and last hold a number. */
function counters(own, bytes = 100) {
  const state = { name: 'counter', bytes, resident: true };
  const byte = { name: 'byte', bytes: 1 };
  const make = own.define(
    [byte],
    [state],
    (value, out) => void (out[0] = out[bytes - 1] = value[0]),
  );
  const read = own.define(
    [state],
    [byte],
    (held, out) => void (out[0] = held[0] & held[bytes - 1]),
  );
  return {
    state,
    make: (value) => make(Uint8Array.of(value))[0],
    read: (counter) => read(counter)[0][0],
    change: (body) => own.define([{ ...state, changed: true }], [], body),
  };
}

const fail = () => {
  throw new RangeError('the stack is full');
};

test('each kind of field has its own aligned place, and only results come back', () => {
  const { define, isWiped } = model();
  let seen;
  const call = define(
    [
      { name: 'word', bytes: 4, word: true },
      { name: 'either', bytes: 70, or: 2 },
      { name: 'some', bytes: 65, variable: true },
    ],
    [
      { name: 'out', bytes: 9, variable: true },
      { name: 'structure', struct: 0 },
      { name: 'scratch', bytes: 5, scratch: true },
    ],
    (...all) => {
      seen = all
        .slice(0, 6)
        .map((field) => [field.byteOffset, field.length, ...field.subarray(0, 4)]);
      for (const field of all.slice(3, 6)) field.fill(7);
    },
  );
  const [two, none] = [Uint8Array.of(5, 6), new Uint8Array(0)];
  expect(call(0x04030201, two, new Uint8Array(65).fill(8), 9)).toEqual(
    [9, 100].map((length) => new Uint8Array(length).fill(7)),
  );
  expect(seen.map(String)).toEqual([
    '128,4,1,2,3,4',
    '192,2,5,6',
    '256,65,8,8,8,8',
    '384,9,0,0,0,0',
    '448,100,0,0,0,0',
    '576,5,0,0,0,0',
  ]);
  expect(call(0, new Uint8Array(70), two, 0)[0]).toEqual(none);
  expect(seen[2]).toEqual([320, 2, 5, 6]);
  for (const size of [-1, 10, NaN])
    expectError(() => call(0, two, none, size), 'INVALID_LENGTH', /^out must have at most 9/);
  expectError(
    () => call(0, two, new Uint8Array(66), 0),
    'INVALID_LENGTH',
    /at most 65 bytes, got 66/,
  );
  expectError(() => call(0, none, none, 0), 'INVALID_LENGTH', /70 or 2 bytes, got 0/);
  structuredClone(two, { transfer: [two.buffer] });
  expectError(() => call(0, new Uint8Array(2), two, 0), 'INVALID_LENGTH', /^some is detached/);
  expect(isWiped()).toBe(true);
});

test.each([
  ['returns a status', () => 9, /unexpected status 9/],
  ['throws', fail, /the stack is full/],
])(
  'a call that %s spoils and wipes the residents that it wrote, and no other',
  (_, end, message) => {
    const own = model();
    const { state, make, read, change } = counters(own);
    const [changed, kept] = [make(1), make(2)];
    const writing = (...fields) => (fields.at(-2).fill(3), end());
    expect(() => change(writing)(changed)).toThrow(message);
    expect(() => own.define([state], [state], writing)(kept)).toThrow(message);
    expectError(() => read(changed), 'ALREADY_USED', /this counter was cleaned/);
    expect(own.memories.some((memory) => Buffer.from(memory.buffer).includes(3))).toBe(false);
    expect(read(kept)).toBe(2);
    kept.clean();
    expect(own.isWiped()).toBe(true);
  },
);

test.each([
  ['a call on another engine', ({ read }, counter) => read(counter)],
  ['a clean() on another engine', (_, counter) => counter.clean()],
  ['the start of another engine', () => arenaOf(model().engine)],
])('a call that never ended is wiped by %s', (_, next) => {
  const [own, others] = [model(), counters(model())];
  const counter = others.make(1);
  others.read(counter);
  arenaOf(own.engine).enter(256, []);
  own.engine.memory(0).fill(9, 0, 256);
  const run = vi.spyOn(own.engine, 'run');
  next(others, counter);
  // Only C can wipe its stack.
  expect([own.isWiped(), run.mock.calls.length]).toEqual([true, 1]);
});

test('residents keep their changes while they move out and in, and each copy is wiped', () => {
  const own = model();
  const { make, read, change } = counters(own, MIB);
  const add = change((held) => void (held[0] = held[MIB - 1] += 10));
  const all = range(6).map((i) => make(i + 1));
  const copies = all.map(({ cell }) => cell.copy).filter(Boolean);
  expect(copies).toHaveLength(4);
  all.forEach((counter) => add(counter));
  expect(copies.every(isZero)).toBe(true);
  expect(all.map(read)).toEqual([11, 12, 13, 14, 15, 16]);
  copies.push(...all.map(({ cell }) => cell.copy).filter(Boolean));
  for (const counter of all) counter.clean();
  expect([own.isWiped(), copies.every(isZero), own.memories.at(-1).length < 5 * MIB]).toEqual([
    true,
    true,
    true,
  ]);
});

test('a freed place is used again, once', () => {
  const { make, read } = counters(model());
  const [first, second, third] = [1, 2, 3].map(make);
  const places = [first.cell.at, second.cell.at];
  for (const counter of [first, first, second]) counter.clean();
  const later = [4, 5, 6].map(make);
  expect(later.map(({ cell }) => cell.at)).toEqual([places[1], places[0], third.cell.at + 128]);
  expect([third, ...later].map(read)).toEqual([3, 4, 5, 6]);
});

test('a larger frame, a larger resident or another engine disturbs no resident', () => {
  const [own, other] = [model(), model()];
  const { make, read } = counters(own);
  const counter = make(1);
  make(2).clean();
  own.define([], [{ name: 'large', bytes: 3 * 2 ** 16 }], (out) => void out.fill(9))();
  const [large, last] = [counters(own, 5 * MIB).make(3), make(4)];
  own.define([], [{ name: 'large', bytes: 3 * 2 ** 16 }], (out) => void out.fill(9))();
  expect([read(counter), read(last), counters(other).read(counter)]).toEqual([1, 4, 1]);
  for (const one of [counter, large, last]) one.clean();
  expect([own.isWiped(), other.isWiped()]).toEqual([true, true]);
});

test('a batch gives each element its result or its error, and wipes what it drops', () => {
  const { engine, describe, isWiped } = model();
  const each = (name, bytes) => ({ name, bytes, each: true });
  const counts = [];
  const described = describe(
    [each('pair', 2), { name: 'shared', bytes: 1 }],
    [each('statuses', 1), each('sum', 2)],
    (pairs, [shared], statuses, sums, count) => {
      counts.push(count);
      sums.set(pairs.map((byte) => byte + shared));
      statuses.set(range(count).map((k) => (pairs[2 * k] === 17 ? 5 : 0)));
    },
  );
  const explain = (status) => new NttkitError('REJECTED', `${status}`);
  const add = batchOperation(
    () => engine,
    described,
    explain,
    ([sum]) => sum.join(),
  );
  const pairs = range(19).map((i) => (i === 2 ? 'text' : Uint8Array.of(i, 2 * i)));
  const slice = vi.spyOn(Object.getPrototypeOf(Uint8Array.prototype), 'slice');
  const results = add(19, pairs, Uint8Array.of(100));
  const sums = slice.mock.results.map(({ value }) => value).filter(({ length }) => length === 2);
  slice.mockRestore();
  const errors = { 2: 'INVALID_TYPE', 17: 'REJECTED' };
  expect(results.map((result) => result.code ?? result)).toEqual(
    range(19).map((i) => errors[i] ?? `${100 + i},${100 + 2 * i}`),
  );
  expect([counts, sums.map(isZero)]).toEqual([[16, 3], range(19).map((i) => i in errors)]);
  expectError(() => add(0, [], 'text'), 'INVALID_TYPE', /^shared/);
  expect(isWiped()).toBe(true);
});

test('a resident is right in the call that grows the frame, and in its first on another engine', () => {
  const [own, other] = [model(), model()];
  const { state, make, read } = counters(own);
  const counter = make(1);
  // The resident's own size counts, whatever this operation says.
  const beside = own.define(
    [{ ...state, bytes: 1 }],
    [{ name: 'large', bytes: 3 * 2 ** 16 }],
    (held, out) => {
      out.fill(9).set([held[0], held.length]);
    },
  );
  expect([...beside(counter)[0].subarray(0, 2)]).toEqual([1, 100]);
  expect([read(counter), counters(other).read(counter), own.isWiped()]).toEqual([1, 1, true]);
});

test('a field moves when the one before it grows', () => {
  const inputs = [
    { name: 'some', bytes: 99, variable: true },
    { name: 'byte', bytes: 1 },
  ];
  const copy = model().define(inputs, [{ name: 'out', bytes: 1 }], (_, byte, out) => out.set(byte));
  for (const length of [1, 99, 2])
    expect(copy(new Uint8Array(length), Uint8Array.of(length))).toEqual([Uint8Array.of(length)]);
});

test('a clean() that is cut short is finished by the next call', () => {
  const own = model();
  const { make, read } = counters(own);
  const [counter, other] = [make(3), make(1)];
  vi.spyOn(arenaOf(own.engine), 'free').mockImplementationOnce(fail);
  expect(() => counter.clean()).toThrow(/stack is full/);
  expect(read(other)).toBe(1);
  other.clean();
  expect(own.isWiped()).toBe(true);
});

test('a recovery that is cut short is run again, on the memory that the engine has then', () => {
  const own = model();
  const { make, read } = counters(own);
  const counter = make(1);
  vi.spyOn(own.engine, 'run').mockImplementationOnce(fail);
  expect(() => arenaOf(own.engine).reset()).toThrow(/stack is full/);
  own.memories.push(new Uint8Array(8 * MIB).fill(9, 0, 64));
  arenaOf(model().engine);
  expect([own.isWiped(), read(counter)]).toEqual([true, 1]);
});

test('a batch draws for each element, and a refill wipes the pool that it replaces', () => {
  const { engine, describe } = model();
  const each = (name, bytes, random) => ({ name, bytes, each: true, random });
  const described = describe(
    [each('coins', 1000, true)],
    [each('statuses', 1), each('out', 1000)],
    (coins, _, out) => out.set(coins),
  );
  const draw = batchOperation(
    () => engine,
    described,
    fail,
    ([out]) => out,
  );
  let requests = 0;
  onTestFinished(vi.unstubAllGlobals);
  vi.stubGlobal('crypto', { getRandomValues: (array) => array.fill(++requests) });
  const set = vi.spyOn(Object.getPrototypeOf(Uint8Array.prototype), 'set');
  const drawn = [...draw(1, undefined), ...draw(3, undefined)];
  const pools = set.mock.contexts.filter(
    ({ length, buffer }) => length >= 1024 && length === buffer.byteLength,
  );
  set.mockRestore();
  expect(drawn).toEqual([1, 2, 2, 2].map((byte) => new Uint8Array(1000).fill(byte)));
  expect([pools.length, pools.some((pool) => pool.includes(1))]).toEqual([2, false]);
});

test('a reset wipes the random bytes that a cut call had taken', () => {
  const arena = arenaOf(model().engine);
  onTestFinished(vi.unstubAllGlobals);
  vi.stubGlobal('crypto', { getRandomValues: (array) => array.fill(7) });
  const set = vi.spyOn(Object.getPrototypeOf(Uint8Array.prototype), 'set');
  reserveRandom(64);
  const pool = set.mock.contexts.at(-1);
  set.mockRestore();
  expect(() => takeRandom(new Proxy({ length: 64 }, { set: fail }))).toThrow(/stack is full/);
  expect(pool.indexOf(7)).toBe(0);
  arena.reset();
  expect(pool.indexOf(7)).toBe(64);
});

test('a generator may fill just what is asked, and need not set every byte', () => {
  const draw = model().define(
    [{ name: 'coins', bytes: 64, random: true }],
    [{ name: 'out', bytes: 64 }],
    (coins, out) => out.set(coins),
  );
  const sparse = Uint8Array.from(range(64), (i) => (i % 32 === 28 ? 1 : 0));
  onTestFinished(vi.unstubAllGlobals);
  vi.stubGlobal('crypto', { getRandomValues: (array) => array.set(sparse) });
  expect(draw(undefined)).toEqual([sparse]);
  vi.stubGlobal('crypto', { getRandomValues: (array) => array.fill(1, 32) });
  expectError(() => draw(undefined), 'NO_RANDOMNESS', /without filling/);
});
