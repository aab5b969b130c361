/** The one place where bytes enter and leave C, for wasm and the addon alike. */
import { OK } from '../generated/status.js';
import type { BackendName, Bytes } from '../types.js';
import { bytes as checkedBytes } from './bytes.js';
import type { Field, Layout } from './layout.js';
import { RANDOM, reserveRandom, takeRandom } from './random.js';
import type { Wasm } from './wasm.js';

export interface Binding {
  readonly frame: Uint8Array;
  /** Returns a status. */
  readonly run: () => number;
}

/** The operations of one wasm module. */
export interface Family {
  readonly name: string;
  readonly simd128: Wasm;
}

/** A family, loaded on one backend. */
export interface Engine {
  readonly backend: BackendName;
  bind(layout: Layout): Binding;
}

export type Input = Uint8Array | typeof RANDOM;
type Each<Fields, T> = { -readonly [I in keyof Fields]: T };
export type Call<L extends Layout> = (
  ...inputs: Each<L['inputs'], Input> & Input[]
) => Each<L['outputs'], Bytes>;

/** Turns a status other than OK into the error to throw. */
export type Explain = (status: number) => Error;

const unexpected: Explain = (status) => new Error(`unexpected status ${status}`);

/** This is a little quicker than `slice`. */
const copy = (view: Uint8Array): Bytes => new Uint8Array(view);

function connect(engine: Engine, layout: Layout, explain: Explain): (inputs: Input[]) => Bytes[] {
  const { frame, run } = engine.bind(layout);
  const view = ([at, bytes]: Field): Uint8Array => frame.subarray(at, at + bytes);
  const [fields, outputs] = [layout.inputs.map(view), layout.outputs.map(view)];
  return (inputs) => {
    let random = 0;
    for (let i = 0; i < fields.length; i++) {
      if (inputs[i] === RANDOM) random += (fields[i] as Uint8Array).length;
    }
    if (random > 0 && reserveRandom(random)) {
      // A polyfill could have resized an argument since it was checked.
      for (const [i, field] of fields.entries())
        if (inputs[i] !== RANDOM) checkedBytes(inputs[i], 'an argument', field.length);
    }
    try {
      for (let i = 0; i < fields.length; i++) {
        const input = inputs[i] as Input;
        const field = fields[i] as Uint8Array;
        if (input === RANDOM) takeRandom(field);
        else field.set(input);
      }
      const status = run();
      if (status !== OK) throw explain(status);
      return outputs.map(copy);
    } finally {
      frame.fill(0);
    }
  };
}

/** A function that takes checked inputs and returns copies of the outputs. It binds on first use. */
export function operation<L extends Layout>(
  engine: () => Engine,
  layout: L,
  explain = unexpected,
): Call<L> {
  let call: ReturnType<typeof connect> | undefined;
  return ((...inputs: Input[]) => (call ??= connect(engine(), layout, explain))(inputs)) as Call<L>;
}
