/** Which algorithms fit a ring, which is the fastest, and how much a transformed value can hold. */
import { CAPACITIES, MAX_N } from '../generated/ring_steps.js';
import type { RingAlgorithm, RingPolynomial, Splitting } from './types.js';
import { twoPowerOf } from './primes.js';

export interface Shape {
  readonly n: number;
  readonly q: bigint;
  readonly polynomial: RingPolynomial;
  /** A string says why the ring does not split. */
  readonly splitting: Splitting<bigint> | string;
}

export interface Plan extends Shape {
  readonly algorithm: RingAlgorithm;
}

/** The moduli of the papers' kernels. */
const isNarrow = (q: bigint): boolean => q % 2n === 1n && q < 2n ** 31n;

const degreeOf = ({ splitting }: Shape): number =>
  typeof splitting === 'string' ? Infinity : splitting.degree;

/** Whether src/ring/lane_steps.h runs it in lanes, with the residues as its transformed values. */
export const isLaneNtt = (plan: Plan): boolean => plan.algorithm === 'ntt' && degreeOf(plan) === 1;

export const runsInLanes = (plan: Plan): boolean => plan.algorithm === 'crt' || isLaneNtt(plan);

/** Whether it belongs to the family ring_lanes. */
export const needsLanes = (plan: Plan): boolean => runsInLanes(plan) || !isNarrow(plan.q);

/** Why an algorithm does not fit a ring, if it does not. */
export function obstacle(shape: Shape, algorithm: RingAlgorithm): string | undefined {
  const { n, q, polynomial, splitting } = shape;
  if (n > MAX_N && algorithm !== 'ntt') return `it takes n up to ${MAX_N}`;
  if (algorithm === 'crt' || algorithm === 'karatsuba' || algorithm === 'schoolbook')
    return undefined;
  if (algorithm !== 'ntt' && polynomial !== 'negacyclic') return 'it works only modulo X^n + 1';
  if (algorithm !== 'ntt' && !isNarrow(q)) return `it needs an odd q below 2^31, got ${q}`;
  if (algorithm === 'nussbaumer') return undefined;
  if (typeof splitting === 'string') return splitting;
  if (algorithm === 'compact' && splitting.degree > 1) {
    return `it needs q ≡ 1 modulo 2n = ${2 * n}, and q = ${q} allows n up to ${splitting.blocks}`;
  }
  const twos = twoPowerOf(q);
  const k = (q - 1n) / twos;
  if (algorithm === 'k-red' && k > twos) {
    return `it needs q = k·2^m + 1 with k < 2^m, and ${q} = ${k}·2^${Math.log2(Number(twos))} + 1`;
  }
  return undefined;
}

/** The thresholds are where the measured times cross. */
export function fastest(shape: Shape): RingAlgorithm {
  const { n, q, polynomial } = shape;
  if (n <= 16) return 'schoolbook';
  if (degreeOf(shape) === 1) return 'ntt';
  // The schemes' own kernels.
  if (polynomial === 'trinomial') return degreeOf(shape) === 3 ? 'ntt' : 'crt';
  if (polynomial === 'negacyclic' && n === 256 && q === 3329n) return 'ntt';
  if (polynomial === 'negacyclic' && n === 1024 && (q === 2047n || q === 8191n))
    return 'nussbaumer';
  return 'crt';
}

/** The CRT leaves room to add this many products before it has to reduce them. */
const PRODUCTS_IN_A_SUM = 8;

export const crtPrimes = ({ n, q }: Shape): number =>
  1 + CAPACITIES.findIndex((capacity) => capacity >= PRODUCTS_IN_A_SUM * n * Number(q - 1n) ** 2);

/** What a transformed value may stand for, before it is reduced modulo q and the polynomial. */
export interface Room {
  /** The magnitude of a coefficient. */
  readonly magnitude: number;
  /** How many polynomials have been multiplied. */
  readonly factors: number;
}

export function roomOf(plan: Plan): Room {
  const { algorithm, polynomial } = plan;
  const isCrt = algorithm === 'crt';
  return {
    magnitude: isCrt ? (CAPACITIES[crtPrimes(plan) - 1] as number) : Infinity,
    factors: algorithm === 'nussbaumer' || (isCrt && polynomial === 'trinomial') ? 2 : Infinity,
  };
}
