/** Checks a ring's options, and chooses its algorithm. */
import { NttkitError } from '../runtime/errors.js';
import { ALGORITHMS, MAX_N, POLYNOMIALS } from '../generated/ring_steps.js';
import { readOptions } from '../runtime/options.js';
import type { RingOptions, RingPolynomial } from './types.js';
import { describe } from '../runtime/bytes.js';
import { fastest, obstacle } from './algorithms.js';
import type { Plan } from './algorithms.js';
import { checkChoice, checkNumber } from '../runtime/choices.js';
import { split } from './splitting.js';

const isPowerOfTwo = (x: number): boolean => (x & (x - 1)) === 0;

function checkDegree(n: unknown, polynomial: RingPolynomial): number {
  const isTrinomial = polynomial === 'trinomial';
  return checkNumber(
    n,
    'n',
    isTrinomial ? `2^k or 3·2^k, even and at most ${MAX_N}` : `a power of two from 2 to ${MAX_N}`,
    (x) =>
      x >= 2 && x <= MAX_N && x % 2 === 0 && isPowerOfTwo(isTrinomial && x % 3 === 0 ? x / 3 : x),
  );
}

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

/** The plan, and q as it was given. */
export function planRing(options: RingOptions<number | bigint>): Plan & { given: number | bigint } {
  const given = readOptions(options, ['n', 'q', 'polynomial', 'algorithm', 'root']);
  const { polynomial: wanted = 'negacyclic', algorithm: asked = 'auto' } = given;
  const polynomial = checkChoice(wanted, 'polynomial', POLYNOMIALS);
  const n = checkDegree(given.n, polynomial);
  const q = checkInteger(given.q, 'q', 2n, 2n ** 64n, '2 to 2^64');
  const algorithm = checkChoice(asked, 'algorithm', ['auto', ...ALGORITHMS]);
  const root =
    given.root === undefined
      ? undefined
      : checkInteger(given.root, 'root', 1n, q - 1n, '1 to q - 1');
  const splitting = split(n, q, polynomial, root);
  if (root !== undefined && typeof splitting === 'string')
    throw new NttkitError('UNSUPPORTED', `root needs a ring that splits, and ${splitting}`);

  const shape = { n, q, polynomial, splitting, given: given.q as number | bigint };
  if (algorithm === 'auto') return { ...shape, algorithm: fastest(shape) };
  const reason = obstacle(shape, algorithm);
  if (reason === undefined) return { ...shape, algorithm };
  const fitting = ALGORITHMS.filter((other) => obstacle(shape, other) === undefined);
  throw new NttkitError(
    'UNSUPPORTED',
    `algorithm '${algorithm}' does not fit this ring: ${reason}. These do: ${fitting.join(', ')}`,
  );
}
