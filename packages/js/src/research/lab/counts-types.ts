/**
 * 'nussbaumer' is Knuth's form of it. 'matrix-exchange' is that of the thesis's Table 4.2, and
 * 'matrix-exchange-prepared' that of Table 4.3. 'ntt' is arranged as in NewHope's reference code.
 */
export type CountedAlgorithm =
  | 'nussbaumer'
  | 'matrix-exchange'
  | 'matrix-exchange-prepared'
  | 'karatsuba'
  | 'schoolbook'
  | 'ntt';

export interface CountOptions {
  algorithm: CountedAlgorithm;
  /** A power of two from 4 to 4096. */
  n: number;
  /** Odd and below 2^31; by default 12289. For 'ntt', a prime that is 1 modulo 2n. */
  q?: number;
  /**
   * For 'nussbaumer', any of the thesis's sections 4.1 to 4.4: 1 divides once in each inverse
   * transform, 2 rids that transform of negations, 3 skips one pointwise product, and 4 divides
   * once in all, which supersedes 1.
   */
  optimisations?: readonly (1 | 2 | 3 | 4)[];
  /** For 'nussbaumer', what computes the pointwise products. By default it recurses. */
  secondary?: 'nussbaumer' | 'karatsuba' | 'schoolbook';
  /** n integers each. By default, a fixed pair. The counts do not depend on them. */
  a?: ArrayLike<number | bigint>;
  b?: ArrayLike<number | bigint>;
}

export interface Operations {
  /** With subtractions and negations. */
  additions: number;
  /** Of two values that depend on the operands. */
  multiplications: number;
  constantMultiplications: number;
}

export interface OperationCounts {
  total: Operations;
  /** In the order in which they ran. */
  phases: (Operations & {
    name: 'forward a' | 'forward b' | 'pointwise' | 'inverse' | 'correction' | 'product' | 'fold';
  })[];
  /** The operands, and what the counted run made of them modulo X^n + 1. All are in [0, q). */
  a: Int32Array;
  b: Int32Array;
  product: Int32Array;
}
