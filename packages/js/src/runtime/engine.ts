/** What the rest of the runtime needs from a backend, be it wasm or the addon. */
import type { BackendName, Bytes } from './types.js';

/**
 * Each call is the first words of a frame. They share one block of memory, so that a call reads
 * what the one before it wrote. The checksum is of the words up to `end`, and scratch lies beyond.
 */
export type KnownAnswer = [checksum: number, end: number, ...calls: number[][]];

/** A family of operations, loaded on one backend. */
export interface Engine {
  readonly backend: BackendName;
  /**
   * The bytes that C works on, which start with the frame. If there were fewer than `bytes`, the
   * earlier views and their contents are lost.
   */
  memory(bytes: number): Uint8Array;
  /** Runs the operation that the frame names, wipes the stack, and returns a status. */
  run(): number;
}

/** As text for decodeWasm, or already compiled where a runtime compiles only what is imported. */
export type Wasm = string | WebAssembly.Module;

/** What a file of embedded/ exports. */
export type CodeModule =
  | { readonly wasm: Wasm; readonly adapt?: Family['adapt'] }
  | { instantiate(): WebAssembly.Exports };

/** The operations of one wasm module. */
export interface Family {
  readonly name: string;
  readonly simd128: Wasm;
  readonly known: KnownAnswer;
  /** Fits those bytes to the engine, where it compiles them itself. */
  readonly adapt?: ((code: Bytes) => Bytes) | undefined;
}
