/** Calls as plain blocks of bytes, with their residents inside, for checks that go below the marshaller. */
import { createHash } from 'node:crypto';
import type { Engine } from '../../packages/js/src/runtime/engine.ts';
import { HEADER_BYTES, aligned } from '../../packages/js/src/runtime/fields.ts';
import { fieldsOf, indexOf, structsOf } from '../records/describe.ts';
import type { Family, NamedField, Operation } from '../records/describe.ts';

export type Span = [offset: number, bytes: number];

export interface PlacedField extends NamedField {
  offset: number;
  bytes: number;
}

export interface Frame {
  name: string;
  before: Uint8Array;
  fields: PlacedField[];
}

export interface Sample extends Frame {
  status: number;
  /** As much of the frame as every backend must agree on. */
  after: Uint8Array;
  /** Where the secret inputs and outputs lie. */
  secrets: Span[];
  /** Whether it is a call as an honest party makes it. */
  honest: boolean;
  /** Calls of one operation with the same kind and status take the same path through the code. */
  kind: string;
}

export const seeded = (label: string, outputLength: number): Uint8Array =>
  createHash('shake128', { outputLength }).update(label).digest();

/** Runs a frame, and leaves the engine's memory wiped. */
export function runFrame(
  engine: Engine,
  before: Uint8Array,
): { status: number; after: Uint8Array } {
  const memory = engine.memory(before.length);
  memory.set(before);
  const result = { status: engine.run(), after: memory.slice(0, before.length) };
  memory.fill(0, 0, before.length);
  return result;
}

/** The bytes of an input, the value of a word, or the size of a variable output. */
export type Values = Record<string, Uint8Array | number | undefined>;

export interface Caller {
  /** Of a field that is not variable, or of one element of it. */
  sizeOf(field: NamedField): number;
  frame(operation: Operation, values: Values, count?: number): Frame;
  /** The bytes from the first scratch field on are not compared, nor those from `compared` on. */
  call(frame: Frame, how?: { honest?: boolean; kind?: string; compared?: number }): Sample;
}

export function callerOf(family: Family, engine: Engine): Caller {
  const structs = structsOf(family);
  const reported = new Uint32Array(runFrame(engine, new Uint8Array(HEADER_BYTES)).after.buffer);

  function sizeOf({ size, sample }: NamedField): number {
    if (typeof size === 'string') return reported[1 + structs.indexOf(size)] as number;
    if (typeof size === 'number') return size;
    return 'most' in size ? (sample ?? 0) : size.either[0];
  }

  function frame(operation: Operation, values: Values, count = 1): Frame {
    let end = HEADER_BYTES;
    const fields = fieldsOf(operation).map((field): PlacedField => {
      const given = field.word === undefined ? values[field.name] : undefined;
      const usual = sizeOf(field) * (field.each ? count : 1);
      const bytes = typeof given === 'object' ? given.length : (given ?? usual);
      end += aligned(bytes);
      return { ...field, offset: end - aligned(bytes), bytes };
    });
    const before = new Uint8Array(end);
    const words = new Uint32Array(before.buffer);
    const places = fields.flatMap(({ offset, bytes }) => [offset, bytes]);
    words.set([indexOf(family, operation.name), count, ...places]);
    for (const { name, offset, word, sample } of fields) {
      const given = values[name];
      if (typeof given === 'object') before.set(given, offset);
      else if (word !== undefined) words[offset / 4] = given ?? sample ?? 0;
    }
    return { name: operation.name, before, fields };
  }

  const call: Caller['call'] = (made, { honest = false, kind = '', compared } = {}) => {
    const { status, after } = runFrame(engine, made.before);
    const end = compared ?? made.fields.find((field) => field.scratch)?.offset;
    const secrets = made.fields
      .filter(({ secret }) => secret)
      .map(({ offset, bytes }): Span => [offset, bytes]);
    return { ...made, status, after: after.subarray(0, end), secrets, honest, kind };
  };
  return { sizeOf, frame, call };
}

export const valueIn = (frame: Uint8Array, { offset, bytes }: PlacedField): Uint8Array =>
  frame.subarray(offset, offset + bytes);

export const fieldNamed = ({ fields }: Frame, name: string): PlacedField =>
  fields.findLast((field) => field.name === name) as PlacedField;
