/** The request of src/ring/request.h, which tells C the ring and the step. */
import { ALGORITHMS, POLYNOMIALS, RECIPROCAL } from '../generated/ring_steps.js';
import { crtPrimes } from './algorithms.js';
import type { Plan } from './algorithms.js';

/** C's ring_lengths. */
export type Lengths = [out: number, a: number, b: number, table: number, work: number];

/** Which of the request's 64-bit words is the factor. */
export const FACTOR = 6;

/** Reciprocals and residues come from the NTT, whatever multiplies. */
export const planOfStep = (plan: Plan, step: number): Plan =>
  step >= RECIPROCAL ? { ...plan, algorithm: 'ntt' } : plan;

export function requestFor(
  plan: Plan,
  step: number,
  formats: number[] = [],
  factor = 0n,
): Uint8Array {
  const { n, q, polynomial, algorithm, splitting } = plan;
  const { blocks, root } = typeof splitting === 'string' ? { blocks: 0, root: 0n } : splitting;
  const request = BigUint64Array.of(0n, 0n, 0n, 0n, q, root, factor).buffer;
  const ring = [ALGORITHMS.indexOf(algorithm), POLYNOMIALS.indexOf(polynomial), n, blocks];
  new Uint32Array(request).set([step, ...ring, crtPrimes(plan), ...formats]);
  return new Uint8Array(request);
}
