/** How often the schemes fail, for any parameters within the limits. */
import { NttkitError } from '../../runtime/errors.js';
import { checkChoice, checkNumber } from '../../runtime/choices.js';
import { describe } from '../../runtime/bytes.js';
import { nttru_failure, reconciliation_failure, ring_lwe_failure } from './generated/models.js';
import { optionsOf, checkRange } from './models-arguments.js';
import { loadModels } from './models-module.js';

/**
 * Logarithms to base 2, since the probabilities can be too small for a number. They are at most 0,
 * and -Infinity where the noise can never be large enough.
 */
export interface FailureBound {
  /** That one given bit or coefficient is wrong. */
  log2Each: number;
  /** That any is: the union bound. */
  log2Any: number;
}

const boundOf = ([log2Each = NaN, log2Any = NaN]: Float64Array): FailureBound => ({
  log2Each,
  log2Any,
});

const checkOdd = (q: unknown): number =>
  checkNumber(q, 'q', 'odd, from 17 to 65535', (x) => x >= 17 && x <= 65535 && x % 2 === 1);

export function reconciliationFailure(given: {
  /** From 3 to 65535. */
  q: number;
  /** The noise is ψk, for k from 1 to 256. */
  k: number;
}): FailureBound {
  const options = optionsOf(given, ['q', 'k']);
  const [q, k] = [checkRange(options.q, 'q', 3, 65535), checkRange(options.k, 'k', 1, 256)];
  loadModels();
  return boundOf(reconciliation_failure(q, k));
}

export function nttruFailure(
  given: {
    /** Even, from 2 to 4096. */
    n?: number;
    /** Odd, from 17 to 65535. */
    q?: number;
    /** The lemma takes it from β₂, which is 'binomial'. The proof needs it uniform. */
    message?: 'binomial' | 'uniform';
  } = {},
): FailureBound & {
  /** Table 5: the probabilities that ab + b′(a + a′) is -3 to 3, with all four from β₂. */
  term: number[];
} {
  const options = optionsOf(given, ['n', 'q', 'message']);
  const { n = 768, q = 7681, message = 'binomial' } = options;
  checkNumber(n, 'n', 'even, from 2 to 4096', (x) => x >= 2 && x <= 4096 && x % 2 === 0);
  checkOdd(q);
  checkChoice(message, 'message', ['binomial', 'uniform']);
  loadModels();
  const result = nttru_failure(n, q, message === 'uniform');
  return { ...boundOf(result), term: [...result.subarray(2)] };
}

export function ringLweFailure(given: {
  /** From 16 to 4096. */
  n: number;
  /** Odd, from 17 to 65535. */
  q: number;
  /** The Gaussian's σ·√(2π), from 2 to 32. */
  s: number;
  /** The distribution of r2. By default 'binary', as in `ring_lwe_p1` and `ring_lwe_p2`. */
  secret?: 'binary' | 'gaussian';
}): FailureBound {
  const options = optionsOf(given, ['n', 'q', 's', 'secret']);
  const { n, q, s, secret = 'binary' } = options;
  checkRange(n, 'n', 16, 4096);
  checkOdd(q);
  if (typeof s !== 'number')
    throw new NttkitError('INVALID_TYPE', `s must be a number, got ${describe(s)}`);
  if (!(s >= 2 && s <= 32))
    throw new NttkitError('INVALID_PARAMETER', `s must be from 2 to 32, got ${s}`);
  checkChoice(secret, 'secret', ['binary', 'gaussian']);
  loadModels();
  return boundOf(ring_lwe_failure(n, q, s, secret === 'binary'));
}
