/** A model of src/arith/mod16.h: the constants of a modulus, and how large each result can be. */
import { header } from './c.ts';
import { centre, inverse, range } from './modular.ts';

export const BETA = 2 ** 16;
export const INT16_MAX = 2 ** 15 - 1;

/** The largest magnitude of a·w, given that of a. */
export type ProductBound = (bound: number, w: number, q: number) => number;

export const montgomeryBound: ProductBound = (bound, w, q) =>
  Math.floor((bound * Math.abs(centre(w * BETA, q))) / BETA + q / 2);

export const barrettBound: ProductBound = (bound, w, q) =>
  Math.floor((bound * Math.abs(centre(w * 2 ** 15, q))) / 2 ** 15 + q / 2);

export interface Reduction {
  drop: number;
  multiplier: number;
  shift: number;
  /** The largest magnitude that v16_reduce returns, over all 2^16 inputs. */
  bound: number;
}

function tryReduction(q: number, drop: number, shift: number): Reduction {
  const multiplier = Math.round(2 ** (drop + shift) / q);
  let bound = 0;
  for (let a = -INT16_MAX - 1; a <= INT16_MAX; a++) {
    const scaled = (a >> drop) * multiplier + 2 ** (shift - 1);
    if (Math.abs(scaled) > INT16_MAX) return { drop, multiplier, shift, bound: Infinity };
    bound = Math.max(bound, Math.abs(a - (scaled >> shift) * q));
  }
  return { drop, multiplier, shift, bound };
}

export function bestReduction(q: number): Reduction {
  const best = range(10)
    .flatMap((drop) => range(14).map((i) => tryReduction(q, drop, i + 1)))
    .reduce((a, b) => (b.bound < a.bound ? b : a));
  if (best.bound >= 0.6 * q) throw new Error(`no reduction modulo ${q} stays below 0.6 q`);
  return best;
}

export const qInverse = (q: number): number => (inverse(q, BETA) << 16) >> 16;

export function modulusHeader(q: number): string {
  const { drop, multiplier, shift, bound } = bestReduction(q);
  return header(
    ['../src/arith/mod16.h'],
    `static const modulus16 MODULUS_${q} = {
  .q = ${q}, .q_inverse = ${qInverse(q)}, .beta = ${centre(BETA, q)}, .beta_inverse = ${centre(inverse(BETA, q), q)},
  .quotient = {.drop = ${drop}, .multiplier = ${multiplier}, .shift = ${shift}}, .reduced_bound = ${bound},
};`,
  );
}
