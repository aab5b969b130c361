import type { BackendName } from './types.js';

/** Later releases may add algorithms. */
export type RingAlgorithm = 'ntt' | 'k-red' | 'compact' | 'nussbaumer' | 'karatsuba' | 'schoolbook';

/** X^n + 1, or X^n - X^(n/2) + 1. */
export type RingPolynomial = 'negacyclic' | 'trinomial';

export interface RingOptions {
  /** A power of two from 2 to 32768. A trinomial ring also takes three times one, up to 4096. */
  readonly n: number;
  /** Odd, from 3 to 2^31 - 1. */
  readonly q: number;
  /** By default `'auto'`, the fastest that applies. */
  readonly algorithm?: RingAlgorithm | 'auto' | undefined;
  /** By default `'negacyclic'`. */
  readonly polynomial?: RingPolynomial | undefined;
}

/** n integers, the constant term first, in an array or typed array. They need not be reduced. */
export type Coefficients = ArrayLike<number | bigint>;

/** n coefficients in [0, q). This is `Int32Array<ArrayBuffer>`, spelled for any TypeScript. */
export type Polynomial = ReturnType<typeof Int32Array.of>;

/** A polynomial in an algorithm's own domain. Only the ring that made it accepts it. */
export interface Transformed {
  /** The residues, in the order that `Splitting` describes. Throws if the ring does not split. */
  values(): Polynomial;
}

/**
 * A ring splits into `blocks` fields, each modulo X^degree - γ. Block i has γ = root^(2·brv(i) + 1),
 * where brv reverses log2(blocks) bits; NTTRU's ring has the order of its wire format's definition.
 */
export interface Splitting {
  readonly blocks: number;
  readonly degree: number;
  /** The smallest root of unity of order 2·blocks, or NTTRU's 20. */
  readonly root: number;
}

export interface Ring {
  readonly n: number;
  readonly q: number;
  readonly polynomial: RingPolynomial;
  /** The one in use, also when `'auto'` chose it. */
  readonly algorithm: RingAlgorithm;
  /** Undefined if the ring does not split. */
  readonly splitting: Splitting | undefined;
  readonly backend: BackendName;
  multiply(a: Coefficients, b: Coefficients): Polynomial;
  add(a: Coefficients, b: Coefficients): Polynomial;
  add(a: Transformed, b: Transformed): Transformed;
  subtract(a: Coefficients, b: Coefficients): Polynomial;
  subtract(a: Transformed, b: Transformed): Transformed;
  forward(a: Coefficients): Transformed;
  inverse(a: Transformed): Polynomial;
  /** The product, on transformed values. */
  pointwise(a: Transformed, b: Transformed): Transformed;
  /** 1/a. Throws if the ring does not split, or if a has no reciprocal. */
  reciprocal(a: Coefficients): Polynomial;
  reciprocal(a: Transformed): Transformed;
}
