/** Reads and rewrites as much of WebAssembly's binary format as our C modules use, and throws on the rest. */

export const SECTION = {
  type: 1,
  import: 2,
  function: 3,
  memory: 5,
  global: 6,
  export: 7,
  start: 8,
  element: 9,
  code: 10,
  data: 11,
  dataCount: 12,
};
export const TYPE = { i32: 0x7f, i64: 0x7e, f32: 0x7d, f64: 0x7c, v128: 0x7b };

/** An opcode with a prefix is 256·prefix + its number. */
export const BULK = 0xfc00;
export const SIMD = 0xfd00;
export const RELAXED_NMADD = SIMD + 0x108;

export const within = (op: number, first: number, last: number): boolean =>
  op >= first && op <= last;

export interface Instruction {
  op: number;
  args: (number | bigint)[];
  bytes: Uint8Array;
}

export interface Signature {
  parameters: number[];
  results: number[];
}

export interface WasmFunction extends Signature {
  locals: number[];
  code: Instruction[];
}

interface Module {
  sections: { id: number; body: Uint8Array }[];
  imports: (Signature & { name: string })[];
  /** Their initial values. */
  globals: Instruction['args'];
  functions: (WasmFunction & { type: number })[];
  /** The index of what each name exports. */
  exports: Map<string, number>;
  types: Signature[];
  /** Of memory, at the start. */
  pages: number;
  start: number | undefined;
  elements: { at: number; functions: number[] }[];
  data: { at: number; bytes: Uint8Array }[];
}

class Reader {
  at = 0;
  readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }
  get done(): boolean {
    return this.at >= this.bytes.length;
  }
  byte = (): number => this.bytes[this.at++] ?? 0;
  take = (count: number): Uint8Array => this.bytes.subarray(this.at, (this.at += count));
  number = (): number => Number(this.leb(false));
  sized = (): Uint8Array => this.take(this.number());
  vector = <T>(read: (reader: Reader) => T): T[] =>
    Array.from({ length: this.number() }, () => read(this));
  leb(signed: boolean): bigint {
    let [value, bits, byte] = [0n, 0n, 0];
    do {
      byte = this.byte();
      value |= BigInt(byte & 0x7f) << bits;
      bits += 7n;
    } while (byte & 0x80);
    return signed ? BigInt.asIntN(Number(bits), value) : value;
  }
}

export const leb = (n: number): number[] => (n < 0x80 ? [n] : [0x80 | (n & 0x7f), ...leb(n >>> 7)]);

function immediates(op: number, reader: Reader): Instruction['args'] {
  const numbers = (count: number): number[] => Array.from({ length: count }, reader.number);
  if (within(op, 0x02, 0x04) || within(op, 0x41, 0x42)) return [reader.leb(true)];
  if ([0x0c, 0x0d, 0x10, BULK + 11].includes(op) || within(op, 0x20, 0x24)) return numbers(1);
  if (op === 0x44) return [...reader.take(8)];
  if (op === 0x0e) return [...reader.vector(reader.number), reader.number()];
  if (op === 0x11 || op === BULK + 10) return numbers(2);
  // Loads and stores have an alignment and an offset, and some also a lane.
  if (within(op, 0x28, 0x3e) || within(op - SIMD, 0, 0x0b) || within(op - SIMD, 0x5c, 0x5d))
    return numbers(2);
  if (within(op - SIMD, 0x54, 0x5b)) return numbers(3);
  if (within(op - SIMD, 0x0c, 0x0d)) return [...reader.take(16)];
  if (within(op - SIMD, 0x15, 0x22)) return numbers(1);
  const plain = [0x00, 0x01, 0x05, 0x0b, 0x0f, 0x1a, 0x1b].includes(op) || within(op, 0x45, 0xc4);
  if (plain || within(op - SIMD, 0, 0xff) || op === RELAXED_NMADD) return [];
  throw new Error(`unknown opcode 0x${op.toString(16)}`);
}

function readInstruction(reader: Reader): Instruction {
  const start = reader.at;
  const first = reader.byte();
  const op = first === 0xfc || first === 0xfd ? 256 * first + reader.number() : first;
  return { op, args: immediates(op, reader), bytes: reader.bytes.subarray(start, reader.at) };
}

export function readModule(bytes: Uint8Array): Module {
  const sections: Module['sections'] = [];
  for (const reader = new Reader(bytes.subarray(8)); !reader.done;)
    sections.push({ id: reader.byte(), body: reader.sized() });
  const items = <T>(id: number, read: (reader: Reader) => T): T[] => {
    const section = sections.find((candidate) => candidate.id === id);
    return section ? new Reader(section.body).vector(read) : [];
  };

  const types = items(SECTION.type, ({ byte, vector }) => {
    byte();
    return { parameters: vector(byte), results: vector(byte) };
  });
  const imports = items(SECTION.import, ({ sized, byte, number }) => {
    const [, name, kind] = [sized(), sized(), byte()];
    if (kind !== 0) throw new Error('an import that is not a function');
    return { name: Buffer.from(name).toString(), ...(types[number()] as Signature) };
  });
  const globals = items(SECTION.global, (reader) => {
    const [, { args }] = [reader.take(2), readInstruction(reader), reader.byte()];
    return args[0] ?? 0;
  });
  const signatures = items(SECTION.function, ({ number }) => number());
  const functions = items(SECTION.code, ({ sized }) => new Reader(sized())).map((reader, i) => {
    const locals = reader.vector(({ number, byte }) => Array<number>(number()).fill(byte())).flat();
    const code = [];
    while (!reader.done) code.push(readInstruction(reader));
    const type = signatures[i] as number;
    return { ...(types[type] as Signature), type, locals, code };
  });
  const exports = items(SECTION.export, ({ sized, byte, number }): [string, number] => {
    const [name, , index] = [sized(), byte(), number()];
    return [Buffer.from(name).toString(), index];
  });
  /** Where an active segment of table 0 or memory 0 goes. */
  function placeOf(reader: Reader): number {
    const [kind, { args }] = [reader.number(), readInstruction(reader), reader.byte()];
    if (kind !== 0) throw new Error('a segment that is not active');
    return Number(args[0]);
  }
  const start = sections.find(({ id }) => id === SECTION.start);
  return {
    sections,
    imports,
    globals,
    functions,
    exports: new Map(exports),
    types,
    pages: items(SECTION.memory, ({ number }) => (number(), number()))[0] ?? 0,
    start: start && new Reader(start.body).number(),
    elements: items(SECTION.element, (reader) => ({
      at: placeOf(reader),
      functions: reader.vector(reader.number),
    })),
    data: items(SECTION.data, (reader) => ({ at: placeOf(reader), bytes: reader.sized() })),
  };
}

/** A function's body, from the types of its locals and the bytes of its code. */
export function writeBody(locals: number[], code: number[]): Buffer {
  const starts = [...locals.keys()].filter((i) => locals[i] !== locals[i - 1]);
  const runs = starts.flatMap((start, i) => [
    ...leb((starts[i + 1] ?? locals.length) - start),
    locals[start] ?? 0,
  ]);
  return Buffer.from([leb(starts.length), runs, code].flat());
}

const withSize = (body: Uint8Array): Buffer => Buffer.concat([Buffer.from(leb(body.length)), body]);

type Extended = 'functions' | 'globals' | 'exports' | 'data';

/** The module with new bodies for its functions, and more types of functions, globals and exports, all as bytes. */
export function rewriteModule(
  bytes: Uint8Array,
  { bodies, ...added }: { bodies: Buffer[] } & Partial<Record<Extended, number[][]>>,
): Buffer {
  function extended(vector: Uint8Array, items: (number[] | Buffer)[]): Buffer {
    const reader = new Reader(vector);
    const parts = [leb(reader.number() + items.length), vector.subarray(reader.at), ...items];
    return Buffer.concat(parts.map((part) => Uint8Array.from(part)));
  }
  const sections = readModule(bytes).sections.flatMap(({ id, body }) => {
    if (id === SECTION.code)
      return [Buffer.of(id), withSize(extended(Buffer.of(0), bodies.map(withSize)))];
    if (id === SECTION.dataCount) {
      const count = new Reader(body).number() + (added.data?.length ?? 0);
      return [Buffer.of(id), withSize(Buffer.from(leb(count)))];
    }
    const items = {
      [SECTION.data]: added.data,
      [SECTION.function]: added.functions,
      [SECTION.global]: added.globals,
      [SECTION.export]: added.exports,
    }[id];
    return [Buffer.of(id), withSize(items ? extended(body, items) : body)];
  });
  return Buffer.concat([bytes.subarray(0, 8), ...sections]);
}

/** The module with only these exports. The one called `start` then runs at instantiation. */
export function withInterface(bytes: Uint8Array, kept: string[], start: string): Buffer {
  const { sections, exports } = readModule(bytes);
  const written = sections.flatMap(({ id, body }) => {
    if (id !== SECTION.export) return [Buffer.of(id), withSize(body)];
    const entries = new Reader(body)
      .vector(({ sized, byte, number }) => ({ name: sized(), rest: [byte(), ...leb(number())] }))
      .filter(({ name }) => kept.includes(Buffer.from(name).toString()))
      .map(({ name, rest }) => [...withSize(name), ...rest]);
    return [
      Buffer.of(id),
      withSize(Buffer.from([leb(entries.length), ...entries].flat())),
      Buffer.of(SECTION.start),
      withSize(Buffer.from(leb(exports.get(start) as number))),
    ];
  });
  return Buffer.concat([bytes.subarray(0, 8), ...written]);
}
