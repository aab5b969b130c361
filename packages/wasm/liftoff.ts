/**
 * Works around a fault in Liftoff, V8's baseline compiler, on x86-64 without AVX. If it gives the
 * result of i16x8.q15mulr_sat_s (or, in Node 20, of i8x16.swizzle) the register of the second
 * operand, it overwrites that operand first, and keys come out wrong with no error.
 *
 * It always prefers the register of the first operand if no local holds that. So each of those
 * instructions gets a copy of its first operand, made by a shuffle that the optimising compiler
 * drops. This cannot be done in C, where the compiler would share or hoist the copies.
 */
const SECTION = { type: 1, import: 2, function: 3, code: 10 };
const SIMD = 0xfd;
const [SHUFFLE, SWIZZLE, Q15MULR] = [0x0d, 0x0e, 0x82];
const [LOCAL_GET, LOCAL_SET, LOCAL_TEE] = [0x20, 0x21, 0x22];
const V128 = 0x7b;

class Reader {
  at = 0;
  readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }
  get done(): boolean {
    return this.at >= this.bytes.length;
  }
  take(count: number): Uint8Array {
    return this.bytes.subarray(this.at, (this.at += count));
  }
  byte(): number {
    return this.bytes[this.at++] ?? 0;
  }
  /** An unsigned LEB128. It also steps over a signed one. */
  number(): number {
    const byte = this.byte();
    return byte < 0x80 ? byte : byte - 0x80 + 0x80 * this.number();
  }
  list<T>(read: () => T): T[] {
    return Array.from({ length: this.number() }, read);
  }
}

const leb = (value: number): number[] =>
  value < 0x80 ? [value] : [0x80 | (value & 0x7f), ...leb(value >>> 7)];

function sized(...pieces: (Uint8Array | number[])[]): Buffer {
  const contents = Buffer.concat(pieces.map((piece) => Uint8Array.from(piece)));
  return Buffer.concat([Uint8Array.from(leb(contents.length)), contents]);
}

type Immediates = [first: number, last: number, numbers: number, bytes?: number][];

/** What follows each opcode that C compiles to, by ranges. The first match counts. */
// prettier-ignore
const PLAIN: Immediates = [
  [0x00, 0x01, 0], [0x02, 0x04, 1], [0x05, 0x05, 0], [0x0b, 0x0b, 0], [0x0c, 0x0d, 1],
  [0x0f, 0x0f, 0], [0x10, 0x10, 1], [0x11, 0x11, 2], [0x1a, 0x1b, 0], [0x20, 0x24, 1],
  [0x28, 0x3e, 2], [0x3f, 0x42, 1], [0x45, 0xc4, 0],
];
// prettier-ignore
const PREFIXED: Record<number, Immediates> = {
  0xfc: [[0, 7, 0], [10, 10, 2], [11, 11, 1]],
  [SIMD]: [[0, 11, 2], [12, 13, 0, 16], [21, 34, 0, 1], [84, 91, 2, 1], [92, 93, 2], [14, 255, 0]],
};
const BR_TABLE = 0x0e;

/** Steps over one instruction, and says whether it is one of the two. */
function skipInstruction(code: Reader): boolean {
  const first = code.byte();
  if (first === BR_TABLE) {
    code.list(() => code.number());
    code.number();
    return false;
  }
  const prefixed = PREFIXED[first];
  const opcode = prefixed ? code.number() : first;
  const found = (prefixed ?? PLAIN).find(([low, high]) => low <= opcode && opcode <= high);
  if (!found) throw new Error(`liftoff.ts does not know the opcode ${first} ${opcode}`);
  for (let i = 0; i < found[2]; i++) code.number();
  code.take(found[3] ?? 0);
  return first === SIMD && (opcode === SWIZZLE || opcode === Q15MULR);
}

function patchFunction(body: Uint8Array, parameters: number): Buffer {
  const code = new Reader(body);
  const locals = code.list(() => [code.number(), code.byte()] as const);
  const used = locals.reduce((sum, [count]) => sum + count, parameters);
  const [a, b] = [leb(used), leb(used + 1)];
  const identity = [SIMD, SHUFFLE, ...Array(16).keys()];
  const copyFirst = [LOCAL_SET, b, LOCAL_TEE, a, LOCAL_GET, a, identity, LOCAL_GET, b].flat();

  const pieces = [];
  let copied = code.at;
  while (!code.done) {
    const start = code.at;
    if (!skipInstruction(code)) continue;
    pieces.push(body.subarray(copied, start), copyFirst);
    copied = start;
  }
  if (pieces.length === 0) return sized(body);
  const declared = locals.flatMap(([count, type]) => [...leb(count), type]);
  return sized(leb(locals.length + 1), declared, [2, V128], ...pieces, body.subarray(copied));
}

/** The same module, with those copies and the two locals that they need. */
export function guardAgainstLiftoff(wasm: Uint8Array): Buffer {
  const module = new Reader(wasm);
  const output = [module.take(8)];
  let parametersOfType: number[] = [];
  let parameters: number[] = [];
  while (!module.done) {
    const id = module.byte();
    const section = new Reader(module.take(module.number()));
    let contents: (Uint8Array | number[])[] = [section.bytes];
    if (id === SECTION.import) throw new Error('a module must import nothing');
    if (id === SECTION.type) {
      parametersOfType = section.list(() => {
        section.byte();
        const { length } = section.take(section.number());
        section.take(section.number());
        return length;
      });
    } else if (id === SECTION.function) {
      parameters = section.list(() => parametersOfType[section.number()] ?? 0);
    } else if (id === SECTION.code) {
      const bodies = section.list(() => section.take(section.number()));
      contents = [
        leb(bodies.length),
        ...bodies.map((body, i) => patchFunction(body, parameters[i] ?? 0)),
      ];
    }
    output.push(Uint8Array.of(id), sized(...contents));
  }
  return Buffer.concat(output);
}
