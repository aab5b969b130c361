/** How far a ring splits, and with which root of unity. */
import { NttkitError } from '../runtime/errors.js';
import type { RingPolynomial, Splitting } from './types.js';
import { isPrime, power, rootOfUnity, twoPowerOf } from './primes.js';

const NTTRU = { blocks: 256, degree: 3, root: 20n };

/** The roots of that order are the odd powers of any one of them. */
function smallestRoot(q: bigint, order: number): bigint {
  let root = rootOfUnity(q, order);
  const step = (root * root) % q;
  let smallest = root;
  for (let i = 1; i < order / 2; i++) {
    root = (root * step) % q;
    if (root < smallest) smallest = root;
  }
  return smallest;
}

function checkOrder(root: bigint, order: number, q: bigint): bigint {
  if (power(root, BigInt(order / 2), q) === q - 1n) return root;
  let actual = 1n;
  for (let x = root; x !== 1n && actual < q; x = (x * x) % q) actual *= 2n;
  const has = actual < q ? `has order ${actual}` : 'has an order that is no power of two';
  throw new NttkitError(
    'INVALID_PARAMETER',
    `root must have order ${order} modulo ${q}, as ${smallestRoot(q, order)} does, and ${root} ${has}`,
  );
}

/** The splitting, or why there is none. A root that is given must have the right order. */
export function split(
  n: number,
  q: bigint,
  polynomial: RingPolynomial,
  root?: bigint,
): Splitting<bigint> | string {
  if (polynomial === 'trinomial') {
    if (n !== 768 || q !== 7681n)
      return "the only trinomial ring with a transform here is NTTRU's, n = 768 and q = 7681";
    if (root === undefined || root === NTTRU.root) return NTTRU;
    throw new NttkitError('UNSUPPORTED', `NTTRU's ring works only with root 20, got ${root}`);
  }
  if (!isPrime(q)) return `q = ${q} is not prime`;
  if (q === 2n) return 'q = 2 has no root of unity but 1';
  if (polynomial === 'negacyclic' && q % 4n === 3n)
    return `q = ${q} has no square root of -1, since it is 3 modulo 4`;
  const twist = polynomial === 'cyclic' ? 1 : 2;
  const order = Math.min(twist * n, Number(twoPowerOf(q)));
  return {
    blocks: order / twist,
    degree: (twist * n) / order,
    root: root === undefined ? smallestRoot(q, order) : checkOrder(root, order, q),
  };
}
