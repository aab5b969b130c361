/** Wasm's loads and stores, on typed arrays. What is not aligned goes through a DataView. */
import type { Name, Value } from './operators.ts';

const KINDS = ['Int8', 'Uint8', 'Int16', 'Uint16', 'Int32'] as const;
type Kind = (typeof KINDS)[number];

/** From opcode 0x28 on: what is read, and whether the value has 64 bits. */
const LOADS: (readonly [Kind, 'whole' | 'signed' | 'unsigned' | undefined] | undefined)[] = [
  ['Int32', undefined],
  ['Int32', 'whole'],
  undefined,
  undefined,
  ...KINDS.slice(0, 4).map((kind) => [kind, undefined] as const),
  ...KINDS.map((kind) => [kind, kind.startsWith('Int') ? 'signed' : 'unsigned'] as const),
  ['Int32', 'unsigned'],
];

/** From opcode 0x36 on: what is written, and how many words. */
const STORES: (readonly [Kind, number] | undefined)[] = [
  ['Int32', 1],
  ['Int32', 2],
  undefined,
  undefined,
  ...(['Uint8', 'Int16', 'Uint8', 'Int16', 'Int32'] as const).map((kind) => [kind, 1] as const),
];

const shiftOf = (kind: Kind): number => (kind.endsWith('8') ? 0 : kind.endsWith('16') ? 1 : 2);

/** Reads a word at each of `count` places, or with `words` gives the statements that write them. */
function access(kind: Kind, count: number, [base = '']: Value, args: number[], name: Name) {
  const [alignment = 0, offset = 0] = args;
  const shift = shiftOf(kind);
  const address = offset === 0 ? base : `${base}+${offset}`;
  const isAligned = alignment >= shift;
  const place = isAligned && shift > 0 ? `${address}>>${shift}` : address;
  const first = count > 1 ? name(`(${place})`) : place;
  const places = [first, `${first}+${isAligned ? 1 : 4}`].slice(0, count);
  return (words?: Value): string[] =>
    places.map((at, i) => {
      if (isAligned) return `${kind}s[${at}]${words ? `=${words[i]}` : ''}`;
      return words ? `view.set${kind}(${at},${words[i]},true)` : `view.get${kind}(${at},true)`;
    });
}

export function load(op: number, args: number[], address: Value, name: Name): Value {
  const [kind, width] = LOADS[op - 0x28] ?? [];
  if (!kind) throw new Error('a load of floating point');
  const [low = '', high = ''] = access(kind, width === 'whole' ? 2 : 1, address, args, name)();
  if (width !== 'signed') return width ? [low, width === 'whole' ? high : '0'] : [low];
  const word = name(low);
  return [word, `(${word}>>31)`];
}

export function store(
  op: number,
  args: number[],
  address: Value,
  value: Value,
  name: Name,
): string {
  const [kind, count = 0] = STORES[op - 0x36] ?? [];
  if (!kind) throw new Error('a store of floating point');
  // The first word's store could change what the second reads.
  const words =
    count > 1 ? value.map((word, i) => (i > 0 && readsState(word) ? name(word) : word)) : value;
  return access(kind, count, address, args, name)(words).join(';');
}

/** Whether a store or a call could change what the expression gives. */
export const readsState = (word: string): boolean => /\[|view\.|\bg\d|\bhigh\b/.test(word);

/** Declares the views, and `memory` with as much of WebAssembly.Memory as the runtime uses. */
export const memorySource = (
  pages: number,
): string => `let view, ${KINDS.map((kind) => `${kind}s`)};
function attach(buffer) {
  view = new DataView(buffer);
  ${KINDS.map((kind) => `${kind}s = new ${kind}Array(buffer);`).join('\n')}
}
attach(new ArrayBuffer(${pages * 2 ** 16}));
const memory = {
  get buffer() { return view.buffer; },
  grow(pages) {
    const larger = new Uint8Array(Uint8s.length + 65536 * pages);
    larger.set(Uint8s);
    // What is left behind may hold keys.
    const old = Uint8s;
    attach(larger.buffer);
    old.fill(0);
  },
};`;
