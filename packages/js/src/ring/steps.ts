/**
 * Runs the steps of src/scheme/ring.h. Their sizes depend on n, so all rings share one large frame,
 * and each call fills and wipes only the part that it uses. A ring holds nothing outside the
 * JavaScript heap.
 */
import { NttkitError } from '../errors.js';
import { ring_run } from '../generated/ring.js';
import { ALGORITHMS, RECIPROCAL, TABLE } from '../generated/ring_steps.js';
import { NOT_INVERTIBLE, OK } from '../generated/status.js';
import type { Engine } from '../runtime/engine.js';
import type { Words } from './coefficients.js';
import type { Plan } from './plan.js';
import type { Polynomial } from '../ring-types.js';

const BODY = ring_run.inputs[1][0] / 4;

const frames = new WeakMap<Engine, { words: Int32Array; run: () => number }>();

function frameOf(engine: Engine): { words: Int32Array; run: () => number } {
  let bound = frames.get(engine);
  if (bound === undefined) {
    const { frame, run } = engine.bind(ring_run);
    bound = { words: new Int32Array(frame.buffer, frame.byteOffset, frame.length / 4), run };
    frames.set(engine, bound);
  }
  return bound;
}

/** The words of a transformed value. */
export const transformedSize = ({ n, algorithm }: Plan): number =>
  algorithm === 'nussbaumer' ? 2 * n : n;

/** The words of the frame that a call can touch. */
export const wordsUsed = ({ n, polynomial }: Plan): number =>
  BODY + (polynomial === 'trinomial' ? 14 * n : 6 * n + 256);

/** Reciprocals, residues and the table come from the NTT, whatever multiplies. */
export function requestFor(plan: Plan, step: number): number[] {
  const { n, q, polynomial, splitting } = plan;
  const { blocks, root } = typeof splitting === 'string' ? { blocks: 0, root: 0 } : splitting;
  const algorithm = ALGORITHMS.indexOf(step >= RECIPROCAL ? 'ntt' : plan.algorithm);
  return [step, algorithm, n, q, Number(polynomial === 'trinomial'), blocks, root];
}

export type RunStep = (step: number, resultWords: number, a: Words, b?: Words) => Polynomial;

export function stepRunner(engine: () => Engine, plan: Plan): RunStep {
  const { n, polynomial, algorithm } = plan;
  let table: Polynomial | undefined;

  const runStep: RunStep = (step, resultWords, a, b) => {
    const needsTable =
      step !== TABLE &&
      polynomial === 'negacyclic' &&
      (step >= RECIPROCAL || algorithm === 'ntt' || algorithm === 'k-red');
    if (needsTable) table ??= runStep(TABLE, n, []);
    const { words, run } = frameOf(engine());
    try {
      words.set(requestFor(plan, step));
      words.set(a, BODY);
      if (b) words.set(b, BODY + transformedSize(plan));
      if (needsTable && table) words.set(table, BODY + 2 * n);
      const status = run();
      if (status === NOT_INVERTIBLE)
        throw new NttkitError(
          'INVALID_PARAMETER',
          'a has no reciprocal: one of its residues is zero',
        );
      if (status !== OK) throw new Error(`unexpected status ${status}`);
      return words.slice(BODY, BODY + resultWords);
    } finally {
      words.fill(0, 0, wordsUsed(plan));
    }
  };
  return runStep;
}
