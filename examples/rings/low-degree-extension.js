// A STARK prover's first step: from a column's values on a subgroup to its values on a larger coset.
import { createRing } from 'nttkit/ring';

export const BABY_BEAR = 15 * 2 ** 27 + 1;
/** It generates the field's multiplicative group. */
export const SHIFT = 31;

/** The column has its values at 1, ω, ω², …, and the result at SHIFT times the powers of `root`. */
export function createExtender(n, blowUp) {
  const field = { q: BABY_BEAR, polynomial: 'cyclic', order: 'natural' };
  const large = createRing({ ...field, n: n * blowUp });
  const { root } = large.splitting;
  const small = createRing({
    ...field,
    n,
    root: BigInt(root) ** BigInt(blowUp) % BigInt(BABY_BEAR),
  });
  // The coefficients, with zeros after them.
  const padded = new Int32Array(large.n);
  const coefficients = padded.subarray(0, n);
  const [narrow, wide] = [small.forward(coefficients), large.forward(padded)];

  function extend(column, out) {
    small.inverse(small.fromValues(column, { out: narrow }), { out: coefficients });
    small.twist(coefficients, SHIFT, { out: coefficients });
    return large.forward(padded, { out: wide }).values({ out });
  }
  return { extend, root };
}
