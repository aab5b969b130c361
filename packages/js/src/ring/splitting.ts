/** How far a ring splits, and with which root of unity. */
import type { RingPolynomial, Splitting } from '../ring-types.js';

export function isPrime(q: number): boolean {
  for (let d = 3; d * d <= q; d += 2) if (q % d === 0) return false;
  return true;
}

export function power(base: bigint, exponent: number, q: bigint): bigint {
  if (exponent === 0) return 1n;
  const half = power((base * base) % q, exponent >> 1, q);
  return exponent & 1 ? (half * base) % q : half;
}

/** The roots of that order are the odd powers of any one of them. */
function smallestRoot(prime: number, order: number): number {
  const q = BigInt(prime);
  let nonSquare = 2n;
  while (power(nonSquare, (prime - 1) / 2, q) === 1n) nonSquare++;
  let root = power(nonSquare, (prime - 1) / order, q);
  const step = root * root;
  let smallest = root;
  for (let i = 1; i < order / 2; i++) {
    root = (root * step) % q;
    if (root < smallest) smallest = root;
  }
  return Number(smallest);
}

/** The largest power of two that divides q - 1. */
export const twoPowerOf = (q: number): number => (q - 1) & (1 - q);

/** The splitting, or why there is none. */
export function split(n: number, q: number, polynomial: RingPolynomial): Splitting | string {
  if (polynomial === 'trinomial') {
    if (n === 768 && q === 7681) return { blocks: 256, degree: 3, root: 20 };
    return "the only trinomial ring with a transform here is NTTRU's, n = 768 and q = 7681";
  }
  if (!isPrime(q)) return `q = ${q} is not prime`;
  if (q % 4 === 3) return `q = ${q} has no square root of -1, since it is 3 modulo 4`;
  const blocks = Math.min(n, twoPowerOf(q) / 2);
  return { blocks, degree: n / blocks, root: smallestRoot(q, 2 * blocks) };
}
