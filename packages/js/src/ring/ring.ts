/** Polynomial arithmetic for any modulus up to 2^64, by seven algorithms. */
import { family as papersFamily } from '../embedded/ring.family.js';
import { family as lanesFamily } from '../embedded/ring_lanes.family.js';
import { ring_run, ring_sizes, ring_table } from '../generated/ring.js';
import * as lanes from '../generated/ring_lanes.js';
import type { Engine } from '../runtime/engine.js';
import { defaultEngine } from '../runtime/load.js';
import { createScheme } from '../runtime/scheme.js';
import { exact } from '../runtime/surplus.js';
import { needsLanes } from './algorithms.js';
import { buildRing } from './methods.js';
import type { AnyRing } from './methods.js';
import { largestPrimes, planRing } from './plan.js';
import type { RingPlan } from './plan.js';
import { stepRunner } from './run.js';
import type { AnyPolynomial, Polynomial, Ring, RingOptions } from './types.js';

export type * from './types.js';

const PAPERS = {
  family: papersFamily,
  operations: { sizes: ring_sizes, table: ring_table, run: ring_run },
};
const LANES = {
  family: lanesFamily,
  operations: {
    sizes: lanes.ring_lanes_sizes,
    table: lanes.ring_lanes_table,
    run: lanes.ring_lanes_run,
    dot: lanes.ring_lanes_dot,
  },
};

function ringOn(engine: () => Engine, plan: RingPlan): Omit<AnyRing, 'backend'> {
  if (!needsLanes(plan)) {
    // These kernels keep values in a backend's own order, and a restored snapshot chooses anew.
    let first: Engine | undefined;
    return buildRing(
      stepRunner(() => (first ??= engine()), PAPERS.operations, plan),
      plan,
    );
  }
  const runner = stepRunner(engine, LANES.operations, plan);
  if (plan.polynomial !== 'trinomial') return buildRing(runner, plan);
  // Only NTTRU's own kernels know its residues, which are the same on every backend.
  return buildRing(
    runner,
    plan,
    stepRunner(() => defaultEngine(PAPERS.family), PAPERS.operations, plan),
  );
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
    build: (engine) => ringOn(engine, plan),
  });
}

/**
 * Z_q[X] modulo X^n + 1, X^n - 1 or X^n - X^(n/2) + 1. Results are an Int32Array where q ≤ 2^31, and
 * otherwise a BigUint64Array. Types cannot see the size of q, so `P` lets you say which.
 */
export const createRing = /* @__PURE__ */ exact('createRing', ringOf);

/** The largest primes below 2^bits that are 1 modulo 2n, the largest first. */
export const findPrimes = /* @__PURE__ */ exact('findPrimes', largestPrimes);
