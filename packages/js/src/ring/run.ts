/**
 * Runs the steps of src/ring/request.h. C says once for each kind of call how large its
 * buffers are. A ring's tables are made on first use, and stay where C reads them.
 */
import { NttkitError } from '../runtime/errors.js';
import type * as layouts from '../generated/ring.js';
import {
  ALGORITHMS,
  POLYNOMIALS,
  RECIPROCAL,
  TABLE,
  TRANSFORMED,
} from '../generated/ring_steps.js';
import { NOT_INVERTIBLE } from '../generated/status.js';
import type { Resident } from '../runtime/arena.js';
import type { Engine } from '../runtime/engine.js';
import { operation } from '../runtime/marshal.js';
import type { Bytes } from '../runtime/types.js';
import { crtPrimes } from './algorithms.js';
import type { Plan } from './algorithms.js';
import type { Operand } from './coefficients.js';

/** One family's operations. */
export interface RingOperations {
  readonly sizes: typeof layouts.ring_sizes;
  readonly table: typeof layouts.ring_table;
  readonly run: typeof layouts.ring_run;
}

export type RunStep = (step: number, a: Operand, b?: Operand) => Bytes;

/** Reciprocals and residues come from the NTT, whatever multiplies. */
export const planOfStep = (plan: Plan, step: number): Plan =>
  step >= RECIPROCAL ? { ...plan, algorithm: 'ntt' } : plan;

export function requestFor(plan: Plan, step: number, formats: number[] = []): Uint8Array {
  const { n, q, polynomial, algorithm, splitting } = plan;
  const { blocks, root } = typeof splitting === 'string' ? { blocks: 0, root: 0n } : splitting;
  const request = BigUint64Array.of(0n, 0n, 0n, 0n, q, root).buffer;
  const ring = [ALGORITHMS.indexOf(algorithm), POLYNOMIALS.indexOf(polynomial), n, blocks];
  new Uint32Array(request).set([step, ...ring, crtPrimes(plan), ...formats]);
  return new Uint8Array(request);
}

/** C's ring_lengths. */
export type Lengths = [out: number, a: number, b: number, table: number, work: number];

const explain = (status: number): Error =>
  status === NOT_INVERTIBLE
    ? new NttkitError(
        'INVALID_PARAMETER',
        'a has no reciprocal: one of its residues is zero or divides zero',
      )
    : new Error(`unexpected status ${status}`);

interface Call {
  readonly request: Uint8Array;
  readonly table: Resident;
  readonly outBytes: number;
  readonly workBytes: number;
}

const NOTHING: Operand = { bytes: new Uint8Array(0), format: 0 };
const FORMATS = TRANSFORMED + 1;

export function stepRunner(engine: () => Engine, operations: RingOperations, plan: Plan): RunStep {
  const sizes = operation(engine, operations.sizes);
  const makeTable = operation(engine, operations.table);
  const run = operation(engine, operations.run, explain);
  const lengthsOf = (request: Uint8Array): Lengths =>
    [...new Uint32Array(sizes(request)[0].buffer)] as Lengths;

  const tables = new Map<string, Resident>();
  function tableFor(own: Plan, bytes: number): Resident {
    const key = bytes > 0 ? own.algorithm : 'none';
    if (!tables.has(key)) {
      const request = requestFor(own, TABLE);
      tables.set(key, makeTable(request, bytes, bytes && lengthsOf(request)[4])[0]);
    }
    return tables.get(key) as Resident;
  }

  function prepare(step: number, formats: number[]): Call {
    const own = planOfStep(plan, step);
    const request = requestFor(own, step, formats);
    const [outBytes, , , tableBytes, workBytes] = lengthsOf(request);
    return { request, table: tableFor(own, tableBytes), outBytes, workBytes };
  }

  const calls: Call[] = [];
  return (step, a, b = NOTHING) => {
    const kind = (step * FORMATS + a.format) * FORMATS + b.format;
    const call = (calls[kind] ??= prepare(step, [a.format, b.format]));
    return run(call.request, call.table, a.bytes, b.bytes, call.outBytes, call.workBytes)[0];
  };
}
