/**
 * How a call from JavaScript into C is described. From this come the C entries, the TypeScript
 * types, the checks of arguments, and the marks of the safety checks.
 */
import type { Extension } from '../build/targets.ts';

/**
 * In bytes: a number, a C expression for the size of a structure, `upTo` or `either`. After a field
 * of the last two kinds, the C function takes its size too.
 */
export type Size = number | string | { most: number } | { either: [number, number] };

export const upTo = (most: number): Size => ({ most });
export const either = (usual: number, other: number): Size => ({ either: [usual, other] });

interface Traits {
  /** Drawn from the CSPRNG when the argument is undefined. */
  random?: boolean;
  /** In a batch, one for the call. */
  once?: boolean;
  /** It stays in C's memory between calls, behind a handle. It may move, so it holds no pointers. */
  resident?: boolean;
  /** A resident input that the call writes to. If the call fails, the resident is cleaned. */
  changed?: boolean;
  /** The size of a variable field in the sample calls of the checks, or the value of a word. */
  sample?: number;
}

export interface Field extends Traits {
  size: Size;
  secret: boolean;
  /** In a batch, one for each element, one after another. */
  each?: boolean;
  /** A number in JavaScript and a uint32_t in C, and this is its limit. */
  word?: number;
  /** An output that is only room to work in. */
  scratch?: boolean;
}

export const secret = (size: Size, traits?: Traits): Field => ({ size, secret: true, ...traits });

/** Public: branches and addresses may depend on it. */
export const open = (size: Size, traits?: Traits): Field => ({ size, secret: false, ...traits });

export const word = (most = 2 ** 32 - 1, sample = 0): Field => ({
  ...open(4, { sample }),
  word: most,
});

export const scratch = (most: number, sample?: number): Field => ({
  ...secret(upTo(most), { sample }),
  scratch: true,
});

export type Fields = Record<string, Field>;

export interface Operation {
  name: string;
  /** What an algorithm's wrapper calls it, such as `keygen`. */
  step?: string;
  /** The C function. It takes `parameters`, the outputs, a batch's count, and the inputs. */
  call: string;
  parameters?: string;
  /** By the names that errors give them. */
  inputs: Fields;
  outputs: Fields;
  /** The bytes of native stack to wipe afterwards. `npm run test:c` says if more are used. */
  stack: number;
  /** It takes milliseconds or more. The checks may leave it to a quicker one with the same `call`. */
  slow?: boolean;
  batch?: boolean;
  /** In a probe: its last input says how many times to run, and C does not get it. */
  repeated?: boolean;
}

export interface Family {
  name: string;
  headers: string[];
  /** Lines of C after them, such as the structures that its operations' `parameters` name. */
  declarations?: string[];
  operations: Operation[];
  /**
   * The known-answer test that each backend passes on first use: operations, each of which takes the
   * outputs of those before it, or the moduli of a ring's products. Keep it near a millisecond.
   */
  firstUse?: (string | bigint)[];
  /** Its wasm is compiled for size, since its time goes into a few kernels. */
  small?: boolean;
  /** The sources in which `mutants` plants faults for it. */
  mutated?: RegExp;
  /** The fuzzer also dwells on the ends of its keys and messages, where points and hints lie. */
  parses?: boolean;
  /** The public values that it divides. Any other family must have no division at all. */
  divides?: string;
  /** Nussbaumer's kernels need vectors of at most 32 bytes. */
  narrow?: boolean;
  /** It is compiled again for each of these, and for no other. */
  extensions?: Extension[];
  /** Its `simd128` has code for relaxed SIMD's fused multiply-add too. See runtime/relaxed.ts. */
  fuses?: boolean;
  /** For that, its curve is compiled a second time. See src/vec/words.h. */
  hasCurve?: boolean;
  /** It makes no claim to constant time. */
  variableTime?: boolean;
  /** A probe opens a family's kernels to tests and benchmarks, and is not published. */
  probe?: boolean;
}

/** How many elements one call into C takes: enough to fill eight ways of Keccak twice. */
export const BATCH = 16;

const widen = (fields: Fields): Fields =>
  Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [name, { ...field, each: !field.once }]),
  );

/**
 * The operation, and the same with a count, as `<name>_many`. Each element then has a status of its
 * own, and that of the call is about the fields that are `once`.
 */
export const withBatch = (single: Operation, moreStack: number): Operation[] => [
  single,
  {
    ...single,
    name: `${single.name}_many`,
    step: `${single.step}_many`,
    call: `${single.call}_many`,
    inputs: widen(single.inputs),
    outputs: widen({ statuses: open(1), ...single.outputs }),
    stack: single.stack + moreStack,
    batch: true,
  },
];

export interface NamedField extends Field {
  name: string;
  input: boolean;
}

/** In the order of the frame's header. */
export const fieldsOf = ({ inputs, outputs }: Operation): NamedField[] =>
  [inputs, outputs].flatMap((side) =>
    Object.entries(side).map(([name, field]) => ({ ...field, name, input: side === inputs })),
  );

/** The C expressions whose values an engine reports, in order. */
export const structsOf = ({ operations }: Family): string[] => [
  ...new Set(
    operations.flatMap(fieldsOf).flatMap(({ size }) => (typeof size === 'string' ? size : [])),
  ),
];

/** Index 0 asks for those sizes. */
export const indexOf = ({ operations }: Family, name: string): number =>
  1 + operations.findIndex((operation) => operation.name === name);
