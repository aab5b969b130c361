// Runs a wasm function on intervals. Constant-time code has one path, so one run covers all inputs,
// and a branch or an address that is not known is an error.
import { BULK, SIMD, readModule } from '../../wasm/binary.ts';
import type { Instruction, WasmFunction } from '../../wasm/binary.ts';
import { CONSTRUCTORS } from '../../wasm/compile.ts';
import type { Cell, Value } from './intervals.ts';
import { ARITHMETIC } from './interval-ops.ts';
import {
  between,
  exactly,
  fromCells,
  isKnown,
  known,
  signed,
  toCells,
  unsigned,
} from './intervals.ts';

/** A loop's branches go to its start, and a block's to its end. */
interface Label {
  start?: number;
  end?: number;
}

interface Step extends Instruction {
  labels?: Label[];
  constant?: Value;
  arithmetic?: (...operands: Value[]) => Value;
}

const BYTES = Array.from({ length: 256 }, (_, byte) => ({
  value: exactly(BigInt(byte)),
  index: 0,
}));
const ZERO = exactly(0n);
const number = (x: Value): number => Number(BigInt.asUintN(32, known(x)));

/** What contracts.h imports. */
const IMPORTS: Record<string, (...operands: Value[]) => Value> = {
  between: (low, high) => between(known(signed(low, 32)), known(signed(high, 32))),
  largest(x) {
    const { low, high } = signed(x, 32);
    return exactly(-low > high ? -low : high);
  },
  is_known: (x) => exactly(isKnown(x) ? 1n : 0n),
};

/** Unoptimised code loads signed values like this too, and extends their sign afterwards. */
function zeroExtended(x: Value, bits: number): Value {
  if (Array.isArray(x)) return [...x, ...toCells(ZERO, 4 - bits / 8)];
  if (isKnown(x) || x.low >= 0n) return unsigned(x, bits);
  return [...toCells(x, bits / 8), ...toCells(ZERO, 4 - bits / 8)];
}

/** From opcode 0x28 and 0x36: the bytes of each load and store, and how a load extends them. */
type Load = [bytes: number, extend?: typeof zeroExtended];
const narrowLoads = (...sizes: number[]): Load[] =>
  sizes.flatMap((bytes): Load[] => [
    [bytes, signed],
    [bytes, zeroExtended],
  ]);
const LOADS: Load[] = [[4], [8], [4], [8], ...narrowLoads(1, 2), ...narrowLoads(1, 2, 4)];
const STORES = [4, 8, 4, 8, 1, 2, 1, 2, 4];

/** Gives each branch the place that it goes to. Unoptimised code has no `if`, and no block results. */
function resolveBranches(code: Step[]): void {
  const open: Label[] = [{ end: code.length }];
  for (const [at, instruction] of code.entries()) {
    const { op, args } = instruction;
    if (op === 0x02 || op === 0x03) open.push({ start: op === 0x03 ? at : undefined });
    else if (op === 0x0b) (open.pop() as Label).end = at;
    else if (op >= 0x0c && op <= 0x0e)
      instruction.labels = args.map((depth) => open.at(-1 - Number(depth)) as Label);
    else if (op === 0x41 || op === 0x42) instruction.constant = exactly(args[0] as bigint);
    instruction.arithmetic = ARITHMETIC.get(op) as Step['arithmetic'];
  }
}

/** The names of a module's exported functions, and a way to analyse one. */
export function analyser(bytes: Uint8Array<ArrayBuffer>): {
  names: string[];
  analyse(name: string): void;
} {
  const { imports, globals, functions } = readModule(bytes);
  for (const { code } of functions) resolveBranches(code);
  // The engine lays out the data and fills the tables. An exported function's name is its index.
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), {
    analyser: IMPORTS,
  });
  (exports[CONSTRUCTORS] as () => void)();
  const indexOf = (exported: unknown): number => Number((exported as () => void).name);
  const table = exports['__indirect_function_table'] as WebAssembly.Table;

  function analyse(name: string): void {
    const memory = Array.from(
      new Uint8Array((exports['memory'] as WebAssembly.Memory).buffer),
      (byte) => BYTES[byte] as Cell,
    );
    const variables = globals.map((value): Value => exactly(BigInt(value)));
    const stack: Value[] = [];
    const pop = (): Value => stack.pop() as Value;
    const address = ({ args }: Step): number => number(pop()) + (args[1] as number);
    const load = (at: number, count: number): Cell[] => memory.slice(at, at + count);
    const store = (cells: Cell[], at: number): void =>
      cells.forEach((cell, i) => (memory[at + i] = cell));

    function access(instruction: Step): void {
      const { op } = instruction;
      const args = instruction.args as [number, ...number[]];
      const simd = op - SIMD;
      if (LOADS[op - 0x28]) {
        const [count, extend] = LOADS[op - 0x28] as Load;
        const value = fromCells(load(address(instruction), count));
        stack.push(extend ? extend(value, 8 * count) : value);
      } else if (STORES[op - 0x36] || simd === 0x0b) {
        store(toCells(pop(), STORES[op - 0x36] ?? 16), address(instruction));
      } else if (op === BULK + 10 || op === BULK + 11) {
        const [to, from, count] = stack.splice(-3).map(number) as [number, number, number];
        store(op === BULK + 10 ? load(from, count) : Array(count).fill(BYTES[from & 0xff]), to);
      } else if (simd === 0) {
        stack.push(load(address(instruction), 16));
      } else if (simd >= 0x07 && simd <= 0x0a) {
        const count = 2 ** (simd - 0x07);
        stack.push(
          Array(16 / count)
            .fill(load(address(instruction), count))
            .flat(),
        );
      } else if (simd === 0x18 || simd === 0x19) {
        const lane = fromCells(toCells(pop(), 16).slice(2 * args[0], 2 * args[0] + 2));
        stack.push((simd === 0x18 ? signed : zeroExtended)(lane, 16));
      } else if (simd === 0x1a) {
        const [vector, lane] = stack.splice(-2) as [Cell[], Value];
        stack.push(vector.toSpliced(2 * args[0], 2, ...toCells(lane, 2)));
      } else if (simd === 0x0c || simd === 0x0d) {
        const cells = simd === 0x0c ? BYTES : stack.splice(-2).flat();
        stack.push(args.map((i) => cells[i] as Cell));
      } else {
        throw new Error(`the analyser lacks opcode 0x${op.toString(16)}`);
      }
    }

    function call(index: number): void {
      const imported = imports[index];
      const { parameters, locals, code } = (imported ??
        functions[index - imports.length]) as WasmFunction;
      const values = stack.splice(stack.length - parameters.length);
      if (imported) return void stack.push(IMPORTS[imported.name]?.(...values) as Value);
      for (const _ of locals) values.push(ZERO);
      const target = (label?: Label): number => label?.start ?? (label?.end as number);
      for (let at = 0; at < code.length; at++) {
        const instruction = code[at] as Step;
        const { arithmetic } = instruction;
        const labels = instruction.labels as Label[];
        const args = instruction.args as [number];
        switch (instruction.op) {
          case 0x00:
            throw new Error('range: an ASSERT fails');
          case 0x02:
          case 0x03:
          case 0x0b:
            break;
          case 0x0c:
            at = target(labels[0]);
            break;
          case 0x0d:
            if (number(pop())) at = target(labels[0]);
            break;
          case 0x0e:
            at = target(labels[number(pop())] ?? labels.at(-1));
            break;
          case 0x0f:
            return;
          case 0x10:
            call(args[0]);
            break;
          case 0x11:
            call(indexOf(table.get(number(pop()))));
            break;
          case 0x1a:
            pop();
            break;
          case 0x1b:
            stack.splice(number(pop()) ? -1 : -2, 1);
            break;
          case 0x20:
            stack.push(values[args[0]] as Value);
            break;
          case 0x21:
            values[args[0]] = pop();
            break;
          case 0x22:
            values[args[0]] = stack.at(-1) as Value;
            break;
          case 0x23:
            stack.push(variables[args[0]] as Value);
            break;
          case 0x24:
            variables[args[0]] = pop();
            break;
          case 0x41:
          case 0x42:
            stack.push(instruction.constant as Value);
            break;
          default:
            if (arithmetic) stack.push(arithmetic(...stack.splice(-arithmetic.length)));
            else access(instruction);
        }
      }
    }
    call(indexOf(exports[name]));
  }
  return { names: Object.keys(exports).filter((name) => name.startsWith('claim_')), analyse };
}
