/** Where an operation's inputs and outputs lie in its frame. The generator uses this for C too. */

export type Field = readonly [offset: number, bytes: number];

type Fields<Sizes> = { readonly [I in keyof Sizes]: Field };

export interface Layout<Inputs = readonly number[], Outputs = readonly number[]> {
  readonly name: string;
  readonly bytes: number;
  readonly inputs: Fields<Inputs>;
  readonly outputs: Fields<Outputs>;
}

const FIELD_ALIGNMENT = 64;

export function layout<const I extends readonly number[], const O extends readonly number[]>(
  name: string,
  inputSizes: I,
  outputSizes: O,
): Layout<I, O> {
  let bytes = 0;
  const place = (size: number): Field => {
    const offset = bytes;
    bytes += Math.ceil(size / FIELD_ALIGNMENT) * FIELD_ALIGNMENT;
    return [offset, size];
  };
  const [inputs, outputs] = [
    inputSizes.map(place) as Fields<I>,
    outputSizes.map(place) as Fields<O>,
  ];
  return { name, bytes, inputs, outputs };
}
