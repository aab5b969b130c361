/**
 * Moves vector constants into memory. V8 builds each from two 64-bit immediates wherever it is used,
 * in three to five instructions where a load takes one, and Binaryen undoes what C can do about it.
 */
import { SIMD, leb, readModule, rewriteModule, writeBody } from './binary.ts';
import type { Instruction } from './binary.ts';

const [I32_CONST, END, V128_CONST, LOAD64_SPLAT] = [0x41, 0x0b, SIMD + 0x0c, 0x0a];

/** The 8 bytes that a constant has twice, if it does. Zero is as quick to make as to load. */
function halfOf({ op, args }: Instruction): string | undefined {
  if (op !== V128_CONST || args.every((byte) => byte === 0)) return undefined;
  const hex = Buffer.from(args as number[]).toString('hex');
  return hex.endsWith(hex.slice(0, 16)) ? hex.slice(0, 16) : undefined;
}

/** The first `room` bytes of memory must be unused. */
export function poolConstants(wasm: Uint8Array, room: number): Buffer {
  const { functions } = readModule(wasm);
  const pool = [
    ...new Set(functions.flatMap(({ code }) => code.flatMap((op) => halfOf(op) ?? []))),
  ];
  if (8 * pool.length > room) throw new Error(`${pool.length} constants do not fit`);
  function load(instruction: Instruction): number[] {
    const half = halfOf(instruction);
    if (half === undefined) return [...instruction.bytes];
    return [I32_CONST, 0, SIMD >> 8, LOAD64_SPLAT, 3, ...leb(8 * pool.indexOf(half))];
  }
  const data = [...Buffer.from(pool.join(''), 'hex')];
  return rewriteModule(wasm, {
    bodies: functions.map(({ locals, code }) => writeBody(locals, code.flatMap(load))),
    data: [[0, I32_CONST, 0, END, ...leb(data.length), ...data]],
  });
}
