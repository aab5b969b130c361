/** Polynomial arithmetic for any modulus up to 2^64, by seven algorithms. */
import { wasm as papersWasm } from '../embedded/ring.simd128.js';
import { wasm as lanesWasm } from '../embedded/ring_lanes.simd128.js';
import { NttkitError } from '../runtime/errors.js';
import { ring_run, ring_sizes, ring_table } from '../generated/ring.js';
import { ring_lanes_run, ring_lanes_sizes, ring_lanes_table } from '../generated/ring_lanes.js';
import * as steps from '../generated/ring_steps.js';
import { isLaneNtt, needsLanes } from './algorithms.js';
import type { Plan } from './algorithms.js';
import { hasNarrowResults, operandOf } from './coefficients.js';
import type { Operand } from './coefficients.js';
import { planRing } from './plan.js';
import { stepRunner } from './run.js';
import type { RunStep } from './run.js';
import { transformedDomain } from './transformed.js';
import type { Slot, Value } from './transformed.js';
import type { AnyPolynomial, Polynomial, Ring, RingOptions, Transformed } from './types.js';
import { describe } from '../runtime/bytes.js';
import type { Engine } from '../runtime/engine.js';
import { defaultEngine } from '../runtime/load.js';
import { createScheme } from '../runtime/scheme.js';
import { exact } from '../runtime/surplus.js';
import type { Bytes } from '../runtime/types.js';

export type * from './types.js';

const PAPERS = {
  family: { name: 'ring', simd128: papersWasm },
  operations: { sizes: ring_sizes, table: ring_table, run: ring_run },
};
const LANES = {
  family: { name: 'ring_lanes', simd128: lanesWasm },
  operations: { sizes: ring_lanes_sizes, table: ring_lanes_table, run: ring_lanes_run },
};

type AnyRing = Ring<number | bigint, AnyPolynomial>;

const hidden = new WeakMap<object, Slot & { readonly owner: object }>();

const isTransformed = (value: unknown): boolean => hidden.has(value as object);

function runnerFor(engine: () => Engine, plan: Plan): RunStep {
  if (!needsLanes(plan)) {
    // These kernels keep values in a backend's own order, and a restored snapshot chooses anew.
    let first: Engine | undefined;
    return stepRunner(() => (first ??= engine()), PAPERS.operations, plan);
  }
  const run = stepRunner(engine, LANES.operations, plan);
  if (plan.polynomial !== 'trinomial') return run;
  // Only NTTRU's own kernels know its residues, which are the same on every backend.
  const nttru = stepRunner(() => defaultEngine(PAPERS.family), PAPERS.operations, plan);
  return (step, a, b) => (step >= steps.RECIPROCAL ? nttru : run)(step, a, b);
}

function buildRing(run: RunStep, plan: ReturnType<typeof planRing>): Omit<AnyRing, 'backend'> {
  const { n, q, given, polynomial, algorithm, splitting } = plan;
  const { enter, coefficientsOf, combine } = transformedDomain(run, plan);
  const isNarrow = hasNarrowResults(q);
  const read = (value: unknown, name: string): Operand => operandOf(value, name, n, q);
  const result = ({ buffer }: Bytes): AnyPolynomial =>
    isNarrow ? new Int32Array(buffer) : new BigUint64Array(buffer);

  function needSplitting(what: string): void {
    if (typeof splitting !== 'string') return;
    throw new NttkitError('UNSUPPORTED', `${what} needs a ring that splits, and ${splitting}`);
  }

  function wrap(value: Value): Transformed<AnyPolynomial> {
    const slot = { owner: run, value };
    const wrapped = Object.freeze({
      values: exact('values', (): AnyPolynomial => {
        needSplitting('values()');
        if (isLaneNtt(plan)) return result(run(steps.UNPACK, slot.value));
        return result(run(steps.RESIDUES, coefficientsOf(slot.value)));
      }),
    });
    hidden.set(wrapped, slot);
    return wrapped;
  }

  function unwrap(value: unknown, name: string): Slot {
    const slot = hidden.get(value as object);
    if (slot?.owner === run) return slot;
    const got = slot ? "another ring's" : describe(value);
    throw new NttkitError(
      'INVALID_TYPE',
      `${name} must be a value from this ring's forward(), got ${got}`,
    );
  }

  /** Reading b may run the caller's code, which could change a typed array that came before it. */
  function onBoth(step: number, a: unknown, b: unknown): AnyPolynomial {
    const first = read(a, 'a');
    const isExposed = Array.isArray(b) && !Array.isArray(a);
    const kept = isExposed ? { ...first, bytes: first.bytes.slice() } : first;
    return result(run(step, kept, read(b, 'b')));
  }

  const onTransformed = (step: number, a: unknown, b: unknown): Transformed<AnyPolynomial> =>
    wrap(combine(step, unwrap(a, 'a'), unwrap(b, 'b')));

  const linear = (step: number) =>
    ((a: unknown, b: unknown) =>
      isTransformed(a) ? onTransformed(step, a, b) : onBoth(step, a, b)) as AnyRing['add'];

  const forward = (a: unknown): Transformed<AnyPolynomial> =>
    wrap(enter(steps.FORWARD, read(a, 'a')));
  const inverse = (a: unknown): AnyPolynomial => result(run(steps.INVERSE, unwrap(a, 'a').value));

  function reciprocal(a: unknown): AnyPolynomial | Transformed<AnyPolynomial> {
    needSplitting('reciprocal()');
    if (isTransformed(a)) return forward(reciprocal(inverse(a)));
    return result(run(steps.RECIPROCAL, read(a, 'a')));
  }

  function fromValues(residues: unknown): Transformed<AnyPolynomial> {
    needSplitting('fromValues()');
    const operand = read(residues, 'residues');
    if (isLaneNtt(plan)) return wrap(enter(steps.PACK, operand));
    return forward(result(run(steps.INTERPOLATE, operand)));
  }

  const likeQ = typeof given === 'bigint' ? BigInt : Number;
  return {
    n,
    q: given,
    polynomial,
    algorithm,
    splitting:
      typeof splitting === 'string'
        ? undefined
        : Object.freeze({ ...splitting, root: likeQ(splitting.root) }),
    multiply: (a, b) => onBoth(steps.MULTIPLY, a, b),
    add: linear(steps.ADD),
    subtract: linear(steps.SUBTRACT),
    forward,
    inverse,
    pointwise: (a, b) => onTransformed(steps.POINTWISE, a, b),
    reciprocal: reciprocal as AnyRing['reciprocal'],
    fromValues,
  };
}

function ringOf<P extends AnyPolynomial = Polynomial>(options: RingOptions): Ring<number, P>;
function ringOf<P extends AnyPolynomial = AnyPolynomial>(
  options: RingOptions<bigint>,
): Ring<bigint, P>;
function ringOf<P extends AnyPolynomial = AnyPolynomial>(
  options: RingOptions<number | bigint>,
): Ring<number | bigint, P>;
// `ReturnType` and `Parameters` see only the last signature.
function ringOf(options: RingOptions): Ring;
function ringOf(options: RingOptions<number | bigint>): AnyRing {
  const plan = planRing(options);
  return createScheme<AnyRing>({
    family: (needsLanes(plan) ? LANES : PAPERS).family,
    build: (engine) => buildRing(runnerFor(engine, plan), plan),
  });
}

/**
 * Z_q[X] modulo X^n + 1, X^n - 1 or X^n - X^(n/2) + 1. Results are an Int32Array where q ≤ 2^31, and
 * otherwise a BigUint64Array. Types cannot see the size of q, so `P` lets you say which.
 */
export const createRing = /* @__PURE__ */ exact('createRing', ringOf);
