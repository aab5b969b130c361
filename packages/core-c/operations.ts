/**
 * Every call from JavaScript into C. `npm run generate` turns this into the wasm exports, the
 * addon's tables and the TypeScript frame layouts. A family is one wasm module.
 */
import { mlKem, mlKemProbe, xWing, xWingProbe } from './operations/ml-kem.ts';
import { newhope, newhopeProbe, nussbaumer, nussbaumerProbe } from './operations/newhope.ts';
import { nttru, nttruProbe } from './operations/nttru.ts';
import { ringLwe, ringLweProbe } from './operations/ring-lwe.ts';
import { ring } from './operations/ring.ts';

export interface Operation {
  name: string;
  /** The C function, which takes `parameters`, then the outputs, then the inputs. */
  call: string;
  parameters?: string;
  /** Sizes in bytes. */
  inputs: Record<string, number>;
  outputs: Record<string, number>;
  /** How many bytes of stack to wipe afterwards. `npm run test:c` checks that it is enough. */
  stack: number;
}

export interface Family {
  name: string;
  headers: string[];
  operations: Operation[];
  /** Nussbaumer's kernels need vectors of at most 32 bytes. */
  narrow?: boolean;
  /** A probe opens a family's kernels to tests and benchmarks, and is not published. */
  probe?: boolean;
}

export const STATUSES = [
  'OK',
  'MESSAGE_OUT_OF_RANGE',
  'KEY_OUT_OF_RANGE',
  'NOT_INVERTIBLE',
  'REJECTED',
  'KEY_HASH_MISMATCH',
  'WRONG_KEY',
  'LOW_ORDER_POINT',
  'BAD_REQUEST',
];

export const FAMILIES: Family[] = [mlKem, xWing, newhope, nussbaumer, nttru, ringLwe, ring];

export const PROBES: Family[] = [
  mlKemProbe,
  xWingProbe,
  newhopeProbe,
  nussbaumerProbe,
  nttruProbe,
  ringLweProbe,
];
