// Written by `npm run generate`. Do not edit.
export const MULTIPLY = 0;
export const ADD = 1;
export const SUBTRACT = 2;
export const FORWARD = 3;
export const INVERSE = 4;
export const POINTWISE = 5;
export const RECIPROCAL = 6;
export const RESIDUES = 7;
export const TABLE = 8;
export const MAX_N = 32768;
export const MAX_TRINOMIAL_N = 4096;
export const ALGORITHMS = ["ntt","k-red","compact","nussbaumer","karatsuba","schoolbook"] as const;
