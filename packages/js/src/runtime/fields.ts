/**
 * An operation, as `npm run generate` hands it to the marshaller. tools/records/describe.ts says
 * what each trait means, and include/nttkit.h how a frame is laid out.
 */

export interface Field {
  readonly name: string;
  /** The size, or the limit of a variable one. */
  readonly bytes?: number;
  /** A second size that is accepted. */
  readonly or?: number;
  /** In place of `bytes`: which of the sizes that the compiler reports. */
  readonly struct?: number;
  readonly variable?: boolean;
  readonly random?: boolean;
  readonly each?: boolean;
  readonly word?: boolean;
  readonly resident?: boolean;
  readonly changed?: boolean;
  readonly scratch?: boolean;
}

/** The arguments are the inputs, and then the size of each variable output. */
export interface Operation<Arguments extends unknown[] = never, Results = unknown> {
  /** Its place in its family's table. */
  readonly index: number;
  readonly inputs: readonly Field[];
  readonly outputs: readonly Field[];
  /** Only a type. */
  readonly signature?: (...inputs: Arguments) => Results;
}

export const sizeOf = ({ inputs, outputs }: Operation, name: string): number =>
  [...inputs, ...outputs].find((field) => field.name === name)?.bytes as number;

/** The operation's index, the count of a batch, and an offset and a size for each field. */
export const HEADER_BYTES = 128;

export const aligned = (bytes: number): number => (bytes + 63) & -64;
