/** Checks a ring's options, and chooses its algorithm. */
import { NttkitError } from '../runtime/errors.js';
import { ALGORITHMS, MAX_N, MAX_SPLIT_N, POLYNOMIALS } from '../generated/ring_steps.js';
import { readOptions } from '../runtime/options.js';
import type { PrimeOptions, RingOptions, RingOrder, RingPolynomial } from './types.js';
import { describe } from '../runtime/bytes.js';
import { fastest, obstacle } from './algorithms.js';
import type { Plan } from './algorithms.js';
import { checkChoice, checkNumber } from '../runtime/choices.js';
import { isPrime } from './primes.js';
import { split } from './splitting.js';

const isPowerOfTwo = (x: number): boolean => (x & (x - 1)) === 0;

function checkDegree(n: unknown, polynomial: RingPolynomial): number {
  const isTrinomial = polynomial === 'trinomial';
  const most = isTrinomial ? MAX_N : MAX_SPLIT_N;
  return checkNumber(
    n,
    'n',
    isTrinomial ? `2^k or 3·2^k, even and at most ${most}` : `a power of two from 2 to ${most}`,
    (x) =>
      x >= 2 && x <= most && x % 2 === 0 && isPowerOfTwo(isTrinomial && x % 3 === 0 ? x / 3 : x),
  );
}

/** The order of the root of unity that splits a ring fully. */
const fullOrder = (n: number, polynomial: RingPolynomial): bigint =>
  BigInt(polynomial === 'cyclic' ? n : 2 * n);

function checkInteger(
  value: unknown,
  name: string,
  min: bigint,
  max: bigint,
  range: string,
): bigint {
  if (typeof value !== 'number' && typeof value !== 'bigint') {
    const message = `${name} must be a number or a bigint, got ${describe(value)}`;
    throw new NttkitError('INVALID_TYPE', message);
  }
  const isInteger = typeof value === 'bigint' || Number.isInteger(value);
  if (!isInteger || value < min || value > max) {
    // Printing a huge bigint would take long.
    const isHuge = typeof value === 'bigint' && BigInt.asIntN(256, value) !== value;
    const message = `${name} must be an integer from ${range}, got ${isHuge ? 'a huge one' : value}`;
    throw new NttkitError('INVALID_PARAMETER', message);
  }
  if (typeof value === 'bigint' || Number.isSafeInteger(value)) return BigInt(value);
  throw new NttkitError(
    'INVALID_PARAMETER',
    `${name} must be a bigint from 2^53 on, such as 2n ** 64n: a number that large may have been rounded, got ${value}`,
  );
}

export interface RingPlan extends Plan {
  /** q, as it came. */
  readonly given: number | bigint;
  readonly order: RingOrder;
}

export function planRing(options: RingOptions<number | bigint>): RingPlan {
  const given = readOptions(options, ['n', 'q', 'polynomial', 'algorithm', 'root', 'order']);
  const { polynomial: wanted = 'negacyclic', algorithm: asked = 'auto' } = given;
  const polynomial = checkChoice(wanted, 'polynomial', POLYNOMIALS);
  const n = checkDegree(given.n, polynomial);
  const q = checkInteger(given.q, 'q', 2n, 2n ** 64n, '2 to 2^64');
  if (n > MAX_N && (q % fullOrder(n, polynomial) !== 1n || !isPrime(q))) {
    const message = `n must be at most ${MAX_N}, unless q is a prime that is 1 modulo ${fullOrder(n, polynomial)}, got ${n}`;
    throw new NttkitError('INVALID_PARAMETER', message);
  }
  const order = checkChoice(given.order === undefined ? 'bit-reversed' : given.order, 'order', [
    'bit-reversed',
    'natural',
  ]);
  const algorithm = checkChoice(asked, 'algorithm', ['auto', ...ALGORITHMS]);
  const root =
    given.root === undefined
      ? undefined
      : checkInteger(given.root, 'root', 1n, q - 1n, '1 to q - 1');
  const splitting = split(n, q, polynomial, root);
  if (root !== undefined && typeof splitting === 'string')
    throw new NttkitError('UNSUPPORTED', `root needs a ring that splits, and ${splitting}`);
  if (order === 'natural' && (typeof splitting === 'string' || polynomial === 'trinomial')) {
    const reason = typeof splitting === 'string' ? splitting : "NTTRU's residues have their own";
    throw new NttkitError(
      'UNSUPPORTED',
      `the natural order needs a ring that splits, and ${reason}`,
    );
  }

  const shape = { n, q, polynomial, splitting, order, given: given.q as number | bigint };
  if (algorithm === 'auto') return { ...shape, algorithm: fastest(shape) };
  const reason = obstacle(shape, algorithm);
  if (reason === undefined) return { ...shape, algorithm };
  const fitting = ALGORITHMS.filter((other) => obstacle(shape, other) === undefined);
  throw new NttkitError(
    'UNSUPPORTED',
    `algorithm '${algorithm}' does not fit this ring: ${reason}. These do: ${fitting.join(', ')}`,
  );
}

const MOST_PRIMES = 1000;

/** The largest primes below 2^bits that are 1 modulo 2n, the largest first. Each splits the ring fully. */
export function largestPrimes(options: PrimeOptions): bigint[] {
  const given = readOptions(options, ['n', 'bits', 'count']);
  const step = fullOrder(checkDegree(given.n, 'negacyclic'), 'negacyclic');
  const bits = checkNumber(given.bits, 'bits', 'from 2 to 64', (x) => x >= 2 && x <= 64);
  const count = checkNumber(
    given.count === undefined ? 1 : given.count,
    'count',
    `from 1 to ${MOST_PRIMES}`,
    (x) => x >= 1 && x <= MOST_PRIMES,
  );
  const primes = [];
  for (let q = 2n ** BigInt(bits) + 1n - step; q > 1n && primes.length < count; q -= step)
    if (isPrime(q)) primes.push(q);
  if (primes.length === count) return primes;
  const message = `count must be at most ${primes.length}, since no more primes below 2^${bits} are 1 modulo ${step}, got ${count}`;
  throw new NttkitError('INVALID_PARAMETER', message);
}
