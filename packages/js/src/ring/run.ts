/**
 * Runs the steps of src/ring/operations.h. C says once for each kind of call how large its buffers
 * are, and that fixes the frame. A ring's tables are made on first use.
 */
import { INT32, POINTWISE, REVERSE, TABLE, TRANSFORMED, UINT64 } from '../generated/ring_steps.js';
import { NOT_INVERTIBLE, OK } from '../generated/status.js';
import { lengthOf } from '../runtime/bytes.js';
import type { Engine } from '../runtime/engine.js';
import { NttkitError } from '../runtime/errors.js';
import { HEADER_BYTES, aligned } from '../runtime/fields.js';
import type { Operation } from '../runtime/fields.js';
import type { Plan } from './algorithms.js';
import { formatOf, resultFormatOf } from './coefficients.js';
import type { Words } from './coefficients.js';
import { Cell, heapOf } from './heap.js';
import type { Heap } from './heap.js';
import { FACTOR, planOfStep, requestFor } from './request.js';
import type { Lengths } from './request.js';
import type { AnyPolynomial } from './types.js';

/** One family's operations. */
export type RingOperations = Record<'sizes' | 'table' | 'run', Operation> & { dot?: Operation };

export type Operand = Cell | Words;

/** A step's operands, and its factor where it has one. */
type Step = [step: number, a: Operand, b?: Operand | undefined, factor?: bigint | undefined];

export interface Runner {
  /** Gives coefficients or residues, in `out` if there is one. */
  toArray(out: AnyPolynomial | undefined, ...step: Step): AnyPolynomial;
  /** Leaves the result where it is. The caller knows whether this step may overwrite an operand. */
  toCell(into: Cell | undefined, format: number, ...step: Step): Cell;
  /** `sum` plus the products of up to DOT_TERMS pairs, which lie in turn in `terms`. */
  dot(into: Cell | undefined, sum: Cell | undefined, terms: Cell[]): Cell;
}

const FORMATS = TRANSFORMED + 1;
/** The request follows the header. */
const PREAMBLE_BYTES = HEADER_BYTES + 64;
/** Of the header's words, for the fields of `run`. A field's size follows its offset. */
const [TABLE_AT, A_AT, B_AT, RESULT_AT] = [4, 6, 8, 10];

interface Frame {
  /** The header and the request. */
  readonly preamble: Int32Array;
  readonly bytes: number;
}

/** The fields after the request lie in turn. A negative size is that of a field in the heap. */
function frameOf({ index }: Operation, request: Uint8Array, sizes: number[]): Frame {
  const preamble = new Int32Array(PREAMBLE_BYTES / 4);
  let bytes = PREAMBLE_BYTES;
  const places = sizes.flatMap((size) => {
    const at = bytes;
    bytes += aligned(Math.max(size, 0));
    return [at, Math.abs(size)];
  });
  preamble.set([index, 1, HEADER_BYTES, request.length, ...places]);
  new Uint8Array(preamble.buffer).set(request, HEADER_BYTES);
  return { preamble, bytes };
}

interface Call extends Frame {
  readonly table: Cell;
  readonly outBytes: number;
  /** The result's place in the frame, for the views that it was made from. */
  result?: { views: Heap['views']; words: AnyPolynomial };
}

function check(status: number): void {
  if (status === OK) return;
  if (status !== NOT_INVERTIBLE) throw new Error(`unexpected status ${status}`);
  const message = 'a has no reciprocal: one of its residues is zero or divides zero';
  throw new NttkitError('INVALID_PARAMETER', message);
}

const offsetOf = (cell: Cell): number => cell.slot?.at as number;
const { set } = Object.getPrototypeOf(Int32Array.prototype) as Int32Array;

export function stepRunner(engine: () => Engine, operations: RingOperations, plan: Plan): Runner {
  const resultFormat = resultFormatOf(plan.q);
  let current: Heap | undefined;

  function begin(frame: Frame, cells: Cell[]): Heap {
    const now = engine();
    const heap = current?.engine === now ? current : (current = heapOf(now));
    heap.enter(frame.bytes, cells);
    heap.views[INT32].set(frame.preamble);
    return heap;
  }

  /** Runs a call that writes `cell`, which is of no use if that is cut short. */
  function write(heap: Heap, cell: Cell, field: number): Cell {
    heap.views[INT32][field] = offsetOf(cell);
    cell.valid = false;
    check(heap.engine.run());
    cell.valid = true;
    return cell;
  }

  function lengthsOf(request: Uint8Array): Lengths {
    const heap = begin(frameOf(operations.sizes, request, [20]), []);
    check(heap.engine.run());
    return [...heap.views[INT32].subarray(PREAMBLE_BYTES / 4, PREAMBLE_BYTES / 4 + 5)] as Lengths;
  }

  const tables = new Map<string, Cell>();
  function tableFor(own: Plan, bytes: number): Cell {
    const key = bytes > 0 ? own.algorithm : 'none';
    if (!tables.has(key)) {
      const [request, table] = [requestFor(own, TABLE), new Cell(bytes, TRANSFORMED)];
      const frame = frameOf(operations.table, request, [-bytes, bytes && lengthsOf(request)[4]]);
      tables.set(key, write(begin(frame, [table]), table, TABLE_AT));
    }
    return tables.get(key) as Cell;
  }

  function prepare(step: number, formats: number[]): Call {
    const own = planOfStep(plan, step);
    const request = requestFor(own, step, formats);
    const [outBytes, a, b, tableBytes, work] = lengthsOf(request);
    const [aBytes, bBytes] = [a, b].map((size, i) => (formats[i] === TRANSFORMED ? -size : size));
    const sizes = [-tableBytes, aBytes, bBytes, outBytes, work] as number[];
    return {
      ...frameOf(operations.run, request, sizes),
      table: tableFor(own, tableBytes),
      outBytes,
    };
  }

  const calls: Call[] = [];
  const formatOfOperand = (operand: Operand | undefined): number =>
    operand instanceof Cell ? operand.format : operand ? (formatOf(operand) as number) : 0;

  function callFor(step: number, a: Operand, b: Operand | undefined): Call {
    const [first, second] = [formatOfOperand(a), formatOfOperand(b)];
    return (calls[(step * FORMATS + first) * FORMATS + second] ??= prepare(step, [first, second]));
  }

  function put(heap: Heap, operand: Operand | undefined, field: number): void {
    const header = heap.views[INT32];
    if (operand instanceof Cell) header[field] = offsetOf(operand);
    else if (operand) {
      // The caller's code may have run since the length was checked.
      if (lengthOf(operand as never) !== plan.n)
        throw new NttkitError('INVALID_LENGTH', 'an array changed its length during the call');
      const view = heap.views[formatOf(operand) as 0];
      view.set(operand as Int32Array, (header[field] as number) / view.BYTES_PER_ELEMENT);
    }
  }

  function start(call: Call, a: Operand, b?: Operand, factor?: bigint, result?: Cell): Heap {
    const cells = [call.table];
    if (a instanceof Cell) cells.push(a);
    if (b instanceof Cell) cells.push(b);
    if (result) cells.push(result);
    const heap = begin(call, cells);
    heap.views[INT32][TABLE_AT] = offsetOf(call.table);
    if (factor !== undefined) heap.views[UINT64][HEADER_BYTES / 8 + FACTOR] = factor;
    put(heap, a, A_AT);
    put(heap, b, B_AT);
    return heap;
  }

  return {
    toArray(out, step, a, b, factor) {
      const call = callFor(step, a, b);
      const { views, engine: running } = start(call, a, b, factor);
      check(running.run());
      if (call.result?.views !== views) {
        const view = views[resultFormat];
        const at = (call.preamble[RESULT_AT] as number) / view.BYTES_PER_ELEMENT;
        call.result = { views, words: view.subarray(at, at + plan.n) as AnyPolynomial };
      }
      const { words } = call.result;
      if (out) set.call(out, words as Int32Array);
      return (
        out ??
        (resultFormat === INT32
          ? new Int32Array(words as Int32Array)
          : new BigUint64Array(words as BigUint64Array))
      );
    },
    toCell(into, format, step, a, b, factor) {
      const call = callFor(step, a, b);
      const cell = into ?? new Cell(call.outBytes, step === REVERSE ? formatOfOperand(a) : format);
      return write(start(call, a, b, factor, cell), cell, RESULT_AT);
    },
    dot(into, sum, terms) {
      const call = callFor(POINTWISE, terms[0] as Cell, terms[0]);
      const cell = into ?? new Cell(call.outBytes, TRANSFORMED);
      const heap = begin(call, [call.table, ...terms, sum ?? cell, cell]);
      const header = heap.views[INT32];
      const { index, inputs } = operations.dot as Operation;
      header[0] = index;
      const fields = [call.table, sum, ...terms];
      for (let i = 1; i <= inputs.length; i++) {
        const field = i < inputs.length ? fields[i - 1] : cell;
        header[2 * i + 2] = field ? offsetOf(field) : HEADER_BYTES;
        header[2 * i + 3] = field?.size ?? 0;
      }
      return write(heap, cell, 2 * inputs.length + 2);
    },
  };
}
