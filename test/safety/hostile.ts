// fast-check arbitraries for hostile arguments.
import { runInNewContext } from 'node:vm';
import * as fc from 'fast-check';

export const SEEDED = { seed: 1, numRuns: process.env.NTTKIT_LONG ? 5000 : 120 };

const filled = (target, bytes) => (target.set(bytes), target);
const resizable = (bytes) => new ArrayBuffer(bytes, { maxByteLength: 2 * bytes + 8 });
const trap = () => {
  throw new Error("the argument's own code ran");
};

export function withTraps(value) {
  const keys = [
    'length',
    'byteLength',
    'byteOffset',
    'buffer',
    'constructor',
    'slice',
    'subarray',
    'valueOf',
    'toString',
  ];
  for (const key of [...keys, Symbol.iterator, Symbol.toStringTag, Symbol.toPrimitive])
    Object.defineProperty(value, key, { get: trap });
  return value;
}

function resized(bytes, from, to, length) {
  const buffer = resizable(from);
  const view = new Uint8Array(buffer, 0, length);
  buffer.resize(to);
  return to === bytes.length ? filled(view, bytes) : view;
}

function detached(bytes) {
  const view = bytes.slice();
  structuredClone(view, { transfer: [view.buffer] });
  return view;
}

function revoked(target) {
  const { proxy, revoke } = Proxy.revocable(target, {});
  revoke();
  return proxy;
}

/** Ways to pass some bytes, by the error code that each must get, if any. */
const DISGUISES = {
  none: {
    plain: (bytes) => bytes.slice(),
    buffer: (bytes) => withTraps(bytes.slice().buffer),
    offset: (bytes) => filled(new Uint8Array(bytes.length + 9).fill(7).subarray(3, -6), bytes),
    foreign: (bytes) => filled(runInNewContext(`new Uint8Array(${bytes.length})`), bytes),
    getters: (bytes) => withTraps(bytes.slice()),
    orphan: (bytes) => Object.setPrototypeOf(bytes.slice(), new Proxy({}, { get: trap })),
    shared: (bytes) => filled(new Uint8Array(new SharedArrayBuffer(bytes.length)), bytes),
    resizable: (bytes) => filled(new Uint8Array(resizable(bytes.length)), bytes).buffer,
    'grown to fit': (bytes) => resized(bytes, bytes.length - 1, bytes.length),
    'shrunk to fit': (bytes) => resized(bytes, bytes.length + 1, bytes.length),
  },
  INVALID_LENGTH: {
    grown: (bytes) => resized(bytes, bytes.length, bytes.length + 1),
    shrunk: (bytes) => resized(bytes, bytes.length, bytes.length - 1),
    'out of bounds': (bytes) => resized(bytes, bytes.length, 1, bytes.length),
    detached,
    'detached buffer': (bytes) => detached(bytes).buffer,
    'short, and lying': ({ length }) =>
      Object.defineProperty(new Uint8Array(length - 1), 'length', { value: length }),
  },
  INVALID_TYPE: {
    proxy: (bytes) => new Proxy(bytes.slice(), { get: trap, getPrototypeOf: trap }),
    revoked,
    heir: (bytes) => Object.create(bytes),
    imitation: () => withTraps({}),
    signed: (bytes) => new Int8Array(bytes),
    array: (bytes) => [...bytes],
    symbol: () => Symbol('bytes'),
  },
};

const among = (code) =>
  fc.constantFrom(...Object.keys(DISGUISES[code])).map((name) => ({ code, name }));

export const disguise = fc.oneof(
  { arbitrary: among('none'), weight: 8 },
  among('INVALID_LENGTH'),
  among('INVALID_TYPE'),
);

export const disguised = (bytes, { code, name }) => DISGUISES[code][name](bytes);

/** Functions that make a value, since fast-check would stumble over some of the values. */
export const anything = fc.oneof(
  fc
    .anything({
      withBigInt: true,
      withTypedArray: true,
      withBoxedValues: true,
      withNullPrototype: true,
    })
    .map((value) => () => value),
  disguise.map((how) => () => disguised(new Uint8Array(32), how)),
);

/** Changes to make to some bytes: usually none, or a few. */
export const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 2 });

export const damaged = (bytes, changes) =>
  changes.reduce((result, [at, byte]) => result.with(at % bytes.length, byte), bytes);
