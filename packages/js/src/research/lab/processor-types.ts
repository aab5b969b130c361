import type { Bytes, BytesLike } from '../../runtime/types.js';

/** 'toy' is the n = 16 of the paper's Table 2, with the modulus and the sampler of P1. */
export type ProcessorRing = 'ring_lwe_p1' | 'ring_lwe_p2' | 'toy';

/** Keys, messages and ciphertexts have the format of the scheme of the same name. */
export interface ProcessorOptions {
  ring: ProcessorRing;
  /** Assembly text: at most 65,536 characters and 256 instructions. */
  program: string;
  /** Up to 64 inputs for LOAD, by name, of n integers each. */
  polynomials?: Readonly<Record<string, ArrayLike<number | bigint>>>;
  /** Gives LOAD `publicKey.a` and `publicKey.p`. */
  publicKey?: BytesLike;
  /** Gives LOAD `secretKey.r2`. */
  secretKey?: BytesLike;
  /** 32 bytes that stand for both keys, as in the scheme's `keygen`. */
  seed?: BytesLike;
  /** Gives LOAD `cipherText.c1` and `cipherText.c2`. */
  cipherText?: BytesLike;
  /** n/8 bytes, for ENCODE-LOAD. */
  message?: BytesLike;
  /** 32 bytes, for GAUSSIAN-LOAD. By default they are random, and drawn once. */
  coins?: BytesLike;
}

/** The `cause` of the error for a program that does not assemble. */
export interface ProgramMistake {
  /** From 1. */
  line: number;
  reason: string;
}

/** Entries 2j and 2j + 1 of each list are the low and the high half of word j. */
export interface MemoryBlock {
  /** A transform takes 'bit-reversed' and leaves 'natural'. Null if empty, or within a transform. */
  order: 'bit-reversed' | 'natural' | null;
  values: number[];
  /** Which entry of Algorithm 2's array A each value is: the subscripts of Table 2. */
  indices: number[];
}

export interface ProcessorButterfly {
  block: number;
  /** The loop counters of Algorithm 2. */
  m: number;
  j: number;
  k: number;
  /** Of the word (u, t) that it read. */
  address: number;
  twiddle: number;
  inputs: [u: number, t: number];
  /** u + twiddle·t and u - twiddle·t */
  outputs: [sum: number, difference: number];
  /** The addresses written: none while the result waits for its partner, then both, swapped. */
  written: number[];
}

export interface ProcessorCycles {
  /** All of `derived`, plus `quoted`. Like Table 1, it leaves out `transfer`. */
  total: number;
  /** Counted as the model runs. */
  derived: Record<'butterflies' | 'scaling' | 'arithmetic' | 'rearranging' | 'sampling', number>;
  /** The transforms' fixed costs, taken from the paper. It gives none for 'toy'. */
  quoted: number;
  /** LOAD, ENCODE-LOAD and READ. */
  transfer: number;
}

/** What one READ gave. */
export interface ProcessorOutput {
  block: number;
  /** In natural order, whichever order the block is in. */
  coefficients: number[];
  /** The words as they lie in memory, at ⌈log q⌉ bits a coefficient. */
  packed: Bytes;
  /** One bit for each coefficient: 1 if it is further than q/4 from zero. */
  decoded: Bytes;
}

/** A copy, which later steps leave alone. */
export interface ProcessorState {
  /** The steps taken. One starts an instruction; a transform's butterflies and scaling add more. */
  position: number;
  /** The instructions finished. */
  pc: number;
  /** Of the instruction in progress or else the next one, from 1. Null at the end. */
  line: number | null;
  done: boolean;
  /** The instruction register and the next three are as the last step used them. */
  instruction: string | null;
  /** The number of transforms that run together. */
  iteration: number;
  /** Block indices. Within a transform they rotate, to put the current block first. */
  readQueue: number[];
  writeQueue: number[];
  /** M0 to M5 */
  memory: MemoryBlock[];
  /** The table of up to four twiddles. */
  twiddles: number[];
  /** The last step, if it was one. */
  butterfly: ProcessorButterfly | null;
  /** How often the butterflies have waited for new twiddles. The quoted cycles cover that. */
  stalls: number;
  /** The work of the Knuth-Yao unit so far. */
  sampler: Record<'firstLookups' | 'secondLookups' | 'scans' | 'scannedBits', number>;
  cycles: ProcessorCycles;
  outputs: ProcessorOutput[];
}

export interface Processor {
  readonly n: number;
  readonly q: number;
  /** A transform's entry i, in natural order, is the value at psi^(2i + 1). */
  readonly psi: number;
  /** The position at the end of the program. */
  readonly steps: number;
  state(): ProcessorState;
  /** To the end of an instruction, or with 'butterfly' by one step. At the end, it stays there. */
  step(unit?: 'instruction' | 'butterfly'): ProcessorState;
  /** To any position from 0 to `steps`, forwards or backwards. */
  seek(position: number): ProcessorState;
  /** To the end. */
  run(): ProcessorState;
}
