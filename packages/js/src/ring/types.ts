import type { BackendName } from '../runtime/types.js';

/** Later releases may add algorithms. */
export type RingAlgorithm =
  'ntt' | 'crt' | 'k-red' | 'compact' | 'nussbaumer' | 'karatsuba' | 'schoolbook';

/** X^n + 1, X^n - 1, or X^n - X^(n/2) + 1. */
export type RingPolynomial = 'negacyclic' | 'cyclic' | 'trinomial';

export interface RingOptions<Q extends number | bigint = number> {
  /** A power of two from 2 to 2^17, or to 2^20 if q splits the ring fully. A trinomial ring also takes three times one. */
  readonly n: number;
  /** From 2 to 2^64. From 2^53 on it must be a bigint. */
  readonly q: Q;
  /** By default `'auto'`, the fastest that applies. */
  readonly algorithm?: RingAlgorithm | 'auto' | undefined;
  /** By default `'negacyclic'`. */
  readonly polynomial?: RingPolynomial | undefined;
  /** Replaces the smallest root of unity in `splitting`, and must have the same order. */
  readonly root?: number | bigint | undefined;
  /** Of `values()` and `fromValues()`. By default `'bit-reversed'`, which is the faster. */
  readonly order?: RingOrder | undefined;
}

export type RingOrder = 'bit-reversed' | 'natural';

export interface PrimeOptions {
  readonly n: number;
  /** From 2 to 64. */
  readonly bits: number;
  /** By default 1. */
  readonly count?: number | undefined;
}

/** `out` gets the result, and is returned. It may be an operand. A number is the index from a list's `map`. */
export type Into<Result> = { readonly out?: Result | undefined } | number;

/** n integers, the constant term first, in an array or typed array. They need not be reduced. */
export type Coefficients = ArrayLike<number | bigint>;

/** n coefficients in [0, q), for q ≤ 2^31. This is `Int32Array<ArrayBuffer>`, spelled for any TypeScript. */
export type Polynomial = ReturnType<typeof Int32Array.of>;

/** The same for a larger q. */
export type WidePolynomial = ReturnType<typeof BigUint64Array.of>;

export type AnyPolynomial = Polynomial | WidePolynomial;

/** A polynomial in an algorithm's own domain. Only the ring that made it accepts it. */
export interface Transformed<P extends AnyPolynomial = Polynomial> {
  /** The residues, in the order that `Splitting` describes. Throws if the ring does not split. */
  values(options?: Into<P>): P;
  /** Frees it at once. Later calls throw. A forgotten one is freed too. */
  clean(): void;
}

/**
 * A ring splits into `blocks` residues, each modulo X^degree - γ. Block i has γ = root^(2·brv(i) + 1),
 * or in a cyclic ring root^brv(i), where brv reverses log2(blocks) bits, or in the natural order is i. NTTRU's ring has the order
 * of its wire format's definition.
 */
export interface Splitting<Q extends number | bigint = number> {
  readonly blocks: number;
  readonly degree: number;
  /** Its order is 2·blocks, or in a cyclic ring blocks. By default the smallest, or NTTRU's 20. */
  readonly root: Q;
}

/** `Q` is the type that q was given in, and `P` that of the results. */
export interface Ring<Q extends number | bigint = number, P extends AnyPolynomial = Polynomial> {
  readonly n: number;
  readonly q: Q;
  readonly polynomial: RingPolynomial;
  /** The one in use, also when `'auto'` chose it. */
  readonly algorithm: RingAlgorithm;
  /** Undefined if the ring does not split. */
  readonly splitting: Splitting<Q> | undefined;
  readonly backend: BackendName;
  readonly order: RingOrder;
  multiply(a: Coefficients, b: Coefficients, options?: Into<P>): P;
  add(a: Coefficients, b: Coefficients, options?: Into<P>): P;
  add(a: Transformed<P>, b: Transformed<P>, options?: Into<Transformed<P>>): Transformed<P>;
  subtract(a: Coefficients, b: Coefficients, options?: Into<P>): P;
  subtract(a: Transformed<P>, b: Transformed<P>, options?: Into<Transformed<P>>): Transformed<P>;
  forward(a: Coefficients, options?: Into<Transformed<P>>): Transformed<P>;
  inverse(a: Transformed<P>, options?: Into<P>): P;
  /** The product, on transformed values. */
  pointwise(a: Transformed<P>, b: Transformed<P>, options?: Into<Transformed<P>>): Transformed<P>;
  /** The sum of the products of two lists of transformed values. */
  dot(
    as: readonly Transformed<P>[],
    bs: readonly Transformed<P>[],
    options?: Into<Transformed<P>>,
  ): Transformed<P>;
  /** c·a, for an integer c. */
  scale(a: Coefficients, c: number | bigint, options?: Into<P>): P;
  scale(a: Transformed<P>, c: number | bigint, options?: Into<Transformed<P>>): Transformed<P>;
  /** a(X^k), for an odd k. A trinomial ring has none. */
  automorphism(a: Coefficients, k: number | bigint, options?: Into<P>): P;
  automorphism(
    a: Transformed<P>,
    k: number | bigint,
    options?: Into<Transformed<P>>,
  ): Transformed<P>;
  /** a(g·X): coefficient i times g^i. */
  twist(a: Coefficients, g: number | bigint, options?: Into<P>): P;
  /** 1/a. Throws if the ring does not split, or if a has no reciprocal. */
  reciprocal(a: Coefficients, options?: Into<P>): P;
  reciprocal(a: Transformed<P>, options?: Into<Transformed<P>>): Transformed<P>;
  /** The opposite of `values()`. Throws if the ring does not split. */
  fromValues(residues: Coefficients, options?: Into<Transformed<P>>): Transformed<P>;
}
