/**
 * One wasm function as JavaScript. The operand stack holds expressions, which get a variable only
 * where they are needed twice, or where a statement would change what they read.
 */
import { BULK, TYPE, within } from '../wasm/binary.ts';
import type { Instruction, Signature, WasmFunction } from '../wasm/binary.ts';
import { load, readsState, store } from './memory.ts';
import { BINARY, UNARY, conditionOf, constant, isConstant } from './operators.ts';
import type { Value } from './operators.ts';

const [BLOCK, LOOP, IF, ELSE, END] = [0x02, 0x03, 0x04, 0x05, 0x0b];

interface Frame {
  op: number;
  /** The variables that get its result. */
  result: Value;
  height: number;
  /** Temporaries below this number belong to the code around it. */
  floor: number;
}

export interface Callees {
  functions: Signature[];
  types: Signature[];
}

const wordsOf = (type: number | undefined): number =>
  type === TYPE.i64 ? 2 : type === TYPE.i32 ? 1 : 0;

export function functionSource(own: WasmFunction, index: number, callees: Callees): string {
  const locals = [...own.parameters, ...own.locals].map((type, i) =>
    [`a${i}`, `b${i}`].slice(0, wordsOf(type)),
  );
  const [lines, stack, frames]: [string[], Value[], Frame[]] = [[], [], []];
  /** Words of locals that are known to be zero here. That spares most products their upper halves. */
  const zeros = new Set<string>();
  let [temporaries, most, isReached] = [0, 0, true];

  const pop = (): Value => stack.pop() as Value;
  const popAll = (count: number): Value[] => stack.splice(stack.length - count);
  const temporary = (): string => ((most = Math.max(most, temporaries + 1)), `t${temporaries++}`);
  function copy(word: string): string {
    const variable = temporary();
    lines.push(`${variable}=${word};`);
    return variable;
  }
  const name = (word: string): string =>
    isConstant(word) || /^[abt]\d+$/.test(word) ? word : copy(word);

  /** Computes now what is on the stack and could change. */
  function settle(couldChange: (word: string) => boolean): void {
    for (const [i, value] of stack.entries())
      if (value.some(couldChange))
        stack[i] = value.map((word) => (couldChange(word) ? copy(word) : word));
  }

  function assign(variables: Value, value: Value): void {
    const isRead =
      (variable = '') =>
      (word: string) =>
        RegExp(`\\b${variable}\\b`).test(word);
    const words = value.map((word, i) => (i > 0 && isRead(variables[0])(word) ? copy(word) : word));
    for (const variable of variables) settle(isRead(variable));
    variables.forEach((variable, i) => {
      if (variable !== words[i]) lines.push(`${variable}=${words[i]};`);
    });
  }

  function setLocal(variables: Value): void {
    const value = pop();
    assign(variables, value);
    variables.forEach((each, i) => (value[i] === '0' ? zeros.add(each) : zeros.delete(each)));
  }
  const getLocal = (variables: Value): number =>
    stack.push(variables.map((each) => (zeros.has(each) ? '0' : each)));

  function call(target: string, { parameters, results }: Signature): void {
    const source = `${target}(${popAll(parameters.length).flat()})`;
    settle(readsState);
    if (results.length === 0) lines.push(`${source};`);
    else stack.push([source, 'high'].slice(0, wordsOf(results[0])).map(copy));
  }

  function leaving(): string {
    const [low, high] = own.results.length > 0 ? (stack.at(-1) as Value) : [];
    return `${high === undefined ? '' : `high=${high};`}return ${low ?? ''};`;
  }

  function jump(depth: number): string {
    const level = frames.length - 1 - depth;
    const frame = frames[level];
    if (frame === undefined) return leaving();
    if (frame.op === LOOP) return `continue L${level};`;
    const moves = frame.result.map((variable, i) => `${variable}=${stack.at(-1)?.[i]};`);
    return `${moves.join('')}break L${level};`;
  }

  function open(op: number, type: number): void {
    const condition = op === IF ? conditionOf(pop()[0] as string) : '';
    settle((word) => !isConstant(word) && !/^t\d+$/.test(word));
    const result = Array.from({ length: wordsOf(type & 0x7f) }, temporary);
    lines.push(
      `L${frames.length}:${op === IF ? `if(${condition})` : op === LOOP ? 'for(;;)' : ''}{`,
    );
    frames.push({ op, result, height: stack.length, floor: temporaries });
    if (op === LOOP) zeros.clear();
  }

  function close(op: number): void {
    const frame = frames.at(-1);
    if (frame === undefined) return void (isReached && lines.push(leaving()));
    if (isReached && frame.result.length > 0) assign(frame.result, pop());
    stack.length = frame.height;
    lines.push(op === ELSE ? '}else{' : frame.op === LOOP && isReached ? 'break}' : '}');
    zeros.clear();
    isReached = true;
    if (op === ELSE) return;
    frames.pop();
    if (frame.result.length > 0) stack.push(frame.result);
  }

  function stop(statement: string): void {
    lines.push(statement);
    isReached = false;
  }

  function translate({ op, args: given }: Instruction): unknown {
    const args = given.map(Number);
    const [first = 0] = args;
    const local = locals[first] as Value;
    if (op in UNARY) return stack.push(UNARY[op]?.(name, pop()) as Value);
    if (op in BINARY) return stack.push(BINARY[op]?.(name, ...popAll(2)) as Value);
    if (within(op, 0x28, 0x35)) return stack.push(load(op, args, pop(), name));
    if (within(op, 0x36, 0x3e)) {
      const [address, value] = popAll(2) as [Value, Value];
      settle(readsState);
      return lines.push(`${store(op, args, address, value, name)};`);
    }
    if (within(op, BULK + 10, BULK + 11)) {
      const [to, from, count] = popAll(3).flat().map(name);
      settle(readsState);
      const isCopy = op === BULK + 10;
      const range = isCopy ? `${to},${from},${from}+${count}` : `${from},${to},${to}+${count}`;
      return lines.push(`Uint8s.${isCopy ? 'copyWithin' : 'fill'}(${range});`);
    }
    switch (op) {
      case 0x00:
        return stop('throw new Error("unreachable");');
      case 0x01:
        return undefined;
      case BLOCK:
      case LOOP:
      case IF:
        return open(op, first);
      case ELSE:
      case END:
        return close(op);
      case 0x0c:
        return stop(jump(first));
      case 0x0d:
        return lines.push(`if(${conditionOf(pop()[0] as string)}){${jump(first)}}`);
      case 0x0e: {
        const [chosen] = pop();
        const cases = args.map(
          (depth, i) => `${i < args.length - 1 ? `case ${i}` : 'default'}:${jump(depth)}`,
        );
        return stop(`switch(${chosen}){${cases.join('')}}`);
      }
      case 0x0f:
        return stop(leaving());
      case 0x10:
        return call(`f${first}`, callees.functions[first] as Signature);
      case 0x11:
        return call(name(`table[${pop()}]`), callees.types[first] as Signature);
      case 0x1a:
        return pop();
      case 0x1b: {
        // The checks count `select` as a branch, so its condition is public.
        const [a, b, [test = '']] = popAll(3) as [Value, Value, Value];
        const condition = a.length > 1 ? name(test) : conditionOf(test);
        return stack.push(
          a.map((word, i) => (word === b[i] ? word : `(${condition}?${word}:${b[i]})`)),
        );
      }
      case 0x20:
        return getLocal(local);
      case 0x21:
        return setLocal(local);
      case 0x22:
        setLocal(local);
        return getLocal(local);
      case 0x23:
        return stack.push([`g${first}`]);
      case 0x24:
        return assign([`g${first}`], pop());
      case 0x41:
        return stack.push([constant(first)]);
      case 0x42: {
        const wide = BigInt(given[0] ?? 0);
        return stack.push([wide, wide >> 32n].map((x) => constant(Number(BigInt.asIntN(32, x)))));
      }
      default:
        throw new Error(`no translation of opcode 0x${op.toString(16)}`);
    }
  }

  let skipped = 0;
  for (const instruction of own.code) {
    const { op } = instruction;
    if (isReached || (skipped === 0 && (op === END || op === ELSE))) translate(instruction);
    else skipped += within(op, BLOCK, IF) ? 1 : op === END ? -1 : 0;
    const { height = 0, floor = 0 } = frames.at(-1) ?? {};
    if (stack.length === height) temporaries = floor;
  }

  const variables = [
    ...locals.slice(own.parameters.length).flat(),
    ...Array.from({ length: most }, (_, i) => `t${i}`),
  ];
  const declared = variables.length > 0 ? `var ${variables.map((each) => `${each}=0`)};` : '';
  return `function f${index}(${locals.slice(0, own.parameters.length).flat()}){${declared}\n${lines.join('\n')}}`;
}
