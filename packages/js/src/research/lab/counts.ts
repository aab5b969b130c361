/** The ring operations of one product, counted as in van der Lubbe's thesis. */
import { NttkitError } from '../../runtime/errors.js';
import { checkChoice, checkNumber } from '../../runtime/choices.js';
import { split } from '../../ring/splitting.js';
import { describe } from '../../runtime/bytes.js';
import type { CountOptions, OperationCounts, Operations } from './counts-types.js';
import { count } from './generated/models.js';
import { optionsOf, checkRange, residues } from './models-arguments.js';
import { loadModels } from './models-module.js';

const MAX_N = 4096;
const SECONDARY = ['nussbaumer', 'karatsuba', 'schoolbook'] as const;

/** Bit i - 1 stands for optimisation i. */
function maskOf(optimisations: unknown): number {
  if (!Array.isArray(optimisations)) {
    const message = `optimisations must be an array such as [1, 2], got ${describe(optimisations)}`;
    throw new NttkitError('INVALID_TYPE', message);
  }
  const length = checkRange(optimisations.length, 'optimisations.length', 0, 4);
  let mask = 0;
  for (let i = 0; i < length; i++)
    mask |= 1 << (checkRange(optimisations[i], `optimisations[${i}]`, 1, 4) - 1);
  return mask;
}

function rootFor(n: number, q: number): number {
  const splitting = split(n, BigInt(q), 'negacyclic');
  if (typeof splitting !== 'string' && splitting.degree === 1) return Number(splitting.root);
  const message = `algorithm 'ntt' needs a prime q that is 1 modulo 2n = ${2 * n}, got ${q}`;
  throw new NttkitError('UNSUPPORTED', message);
}

/** Lehmer's generator, which is enough for operands without a pattern. */
function sampleOperand(n: number, seed: number): number[] {
  return Array.from({ length: n }, () => (seed = (seed * 48271) % (2 ** 31 - 1)));
}

export function countOperations(given: CountOptions): OperationCounts {
  const names = ['algorithm', 'n', 'q', 'optimisations', 'secondary', 'a', 'b'] as const;
  const options = optionsOf(given, [...names]);
  const { q: modulus = 12289, optimisations = [], secondary: inner = 'nussbaumer' } = options;
  const algorithm = checkChoice(options.algorithm, 'algorithm', [
    ...SECONDARY,
    'matrix-exchange',
    'matrix-exchange-prepared',
    'ntt',
  ]);
  const n = checkNumber(
    options.n,
    'n',
    `a power of two from 4 to ${MAX_N}`,
    (x) => x >= 4 && x <= MAX_N && (x & (x - 1)) === 0,
  );
  const q = checkNumber(
    modulus,
    'q',
    'odd, from 3 to 2^31 - 1',
    (x) => x >= 3 && x < 2 ** 31 && x % 2 === 1,
  );
  const mask = maskOf(optimisations);
  const secondary = checkChoice(inner, 'secondary', SECONDARY);
  if (algorithm !== 'nussbaumer' && (mask !== 0 || secondary !== 'nussbaumer')) {
    const option = mask === 0 ? 'secondary' : 'optimisations';
    throw new NttkitError(
      'UNSUPPORTED',
      `${option} needs algorithm 'nussbaumer', got '${algorithm}'`,
    );
  }
  const psi = algorithm === 'ntt' ? rootFor(n, q) : 0;
  const { a: left = sampleOperand(n, 1), b: right = sampleOperand(n, 1 << 20) } = options;
  const a = Uint32Array.from(residues(left, 'a', n, q));
  const b = Uint32Array.from(residues(right, 'b', n, q));

  loadModels();
  const [phases, product]: [OperationCounts['phases'], number[]] = JSON.parse(
    count(algorithm, mask, secondary, q, psi, a, b),
  );
  const sum = (kind: keyof Operations): number => phases.reduce((x, phase) => x + phase[kind], 0);
  return {
    total: {
      additions: sum('additions'),
      multiplications: sum('multiplications'),
      constantMultiplications: sum('constantMultiplications'),
    },
    phases,
    a: Int32Array.from(a),
    b: Int32Array.from(b),
    product: Int32Array.from(product),
  };
}
