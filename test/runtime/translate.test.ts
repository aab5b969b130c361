// Every integer instruction, translated, against the engine's own wasm. The C uses only some.
import { expect, test } from 'vitest';
import { translate } from '../../tools/translate/module.ts';
import { BINARY, UNARY } from '../../tools/translate/operators.ts';
import { leb, within, writeBody } from '../../tools/wasm/binary.ts';
import { range, seeded } from '../support/data.ts';

const ENDS = [0n, 1n, 31n, 32n, 33n, 63n, 64n, 2n ** 31n, 2n ** 32n - 1n, 2n ** 32n, 2n ** 63n];
const VALUES = [
  ...ENDS.flatMap((x) => [x, BigInt.asUintN(64, ~x)]),
  ...new BigUint64Array(new Uint8Array(seeded('translate').bytes(64)).buffer),
];

const takes64 = (op) =>
  within(op, 0x50, 0x5a) || within(op, 0x79, 0x8a) || op === 0xa7 || within(op, 0xc2, 0xc4);
const gives64 = (op) => within(op, 0x79, 0x8a) || within(op, 0xac, 0xad) || within(op, 0xc2, 0xc4);
const signed = (x) =>
  x >= -64n && x < 64n ? [Number(x & 127n)] : [Number(x & 127n) | 128, ...signed(x >> 7n)];

const section = (id, ...body) => [id, ...leb(body.flat().length), ...body.flat()];

/** `run` works on the words at 0 and 8, and leaves its result at 16. */
function moduleOf(code) {
  const body = writeBody([], [0x41, 16, ...code, 0x37, 3, 0, 0x0b]);
  const name = (text) => [text.length, ...Buffer.from(text)];
  return Uint8Array.from([
    ...Buffer.from('0061736d01000000', 'hex'),
    ...section(1, 1, 0x60, 0, 0),
    ...section(3, 1, 0),
    ...section(5, 1, 0, 1),
    ...section(7, 2, name('memory'), 2, 0, name('run'), 0, 0),
    ...section(10, 1, leb(body.length), [...body]),
  ]);
}

function expectSame(code, pairs) {
  const wasm = moduleOf(code);
  const results = [
    new WebAssembly.Instance(new WebAssembly.Module(wasm)).exports,
    new Function(translate(wasm))(),
  ].map(({ memory, run }) => {
    const words = new BigUint64Array(memory.buffer);
    return pairs.map((pair) => (words.set(pair), run(), words[2]));
  });
  expect(results[1]).toEqual(results[0]);
}

const ALL = VALUES.flatMap((a) => VALUES.map((b) => [a, b]));

test.each(Object.keys({ ...UNARY, ...BINARY }).map(Number))('opcode %i', (op) => {
  const operand = (at) => [0x41, at, ...(takes64(op) ? [0x29, 3, 0] : [0x28, 2, 0])];
  const ending = [op, ...(gives64(op) ? [] : [0xad])];
  // A division by 0 traps, and one by -1 may.
  const divides = within(op, 0x6d, 0x70) || within(op, 0x7f, 0x82);
  const isFit = (b) => !divides || ![0n, -1n].includes(BigInt.asIntN(32, b));
  const second = op in BINARY ? operand(8) : [];
  expectSame(
    [...operand(0), ...second, ...ending],
    ALL.filter(([, b]) => isFit(b)),
  );
  for (const b of op in BINARY ? VALUES.filter(isFit) : []) {
    const constant = [
      takes64(op) ? 0x42 : 0x41,
      ...signed(BigInt.asIntN(takes64(op) ? 64 : 32, b)),
    ];
    expectSame(
      [...operand(0), ...constant, ...ending],
      VALUES.map((a) => [a, b]),
    );
  }
});

test.each([1, 9, 64, 70])('a sum of %i products of 32 bits wraps as it should', (count) => {
  const product = [0x41, 0, 0x35, 2, 0, 0x41, 8, 0x35, 2, 0, 0x7e, 0x7c];
  expectSame([0x41, 0, 0x29, 3, 0, ...range(count).flatMap(() => product)], ALL);
});
