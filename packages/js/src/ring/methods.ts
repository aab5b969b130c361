/**
 * A ring's methods. Each reads its options and its arrays first, which may run the caller's code, and
 * looks at transformed values only then. Nothing is written before all of that has passed.
 */
import * as steps from '../generated/ring_steps.js';
import { describe, lengthOf, typedArrayKind } from '../runtime/bytes.js';
import { NttkitError } from '../runtime/errors.js';
import { areAbsent, attempt, readOptions } from '../runtime/options.js';
import { exact } from '../runtime/surplus.js';
import { isLaneNtt } from './algorithms.js';
import { copyOfWords, hasNarrowResults, residueOf, wordsOf } from './coefficients.js';
import type { Words } from './coefficients.js';
import type { RingPlan } from './plan.js';
import type { Operand, Runner } from './run.js';
import { transformedDomain } from './transformed.js';
import type { Place } from './transformed.js';
import type { AnyPolynomial, Ring } from './types.js';

export type AnyRing = Ring<number | bigint, AnyPolynomial>;

const MOST_TERMS = 2 ** 20;

/** A ring's own function behind `values()`, which also tells its values from another ring's. */
type Owner = (value: Value, options: unknown) => AnyPolynomial;

let insideOf: (value: unknown) => { owner: Owner; place: Place } | undefined;

/** What a program holds of a transformed value. */
class Value {
  readonly #inside: { owner: Owner; place: Place };

  constructor(owner: Owner, place: Place) {
    this.#inside = { owner, place };
  }

  values(...given: unknown[]): AnyPolynomial {
    return exact('values', (options: unknown) => this.#inside.owner(this, options))(
      ...(given as [unknown]),
    );
  }

  clean(): void {
    this.#inside.place.value.cell.free();
  }

  static {
    insideOf = (value) =>
      typeof value === 'object' && value !== null && #inside in value ? value.#inside : undefined;
  }
}

const outOf = (options: unknown): unknown =>
  areAbsent(options) ? undefined : readOptions(options, ['out']).out;

function listOf(list: unknown, name: string): unknown[] {
  if (!attempt(() => Array.isArray(list), name)) {
    const message = `${name} must be an array of transformed values, got ${describe(list)}`;
    throw new NttkitError('INVALID_TYPE', message);
  }
  const { length } = list as unknown[];
  if (length >= 1 && length <= MOST_TERMS)
    return Array.from({ length }, (_, i) => (list as unknown[])[i]);
  const message = `${name} must have from 1 to ${MOST_TERMS} values, got ${length}`;
  throw new NttkitError('INVALID_LENGTH', message);
}

/** `forResidues` runs the steps from RECIPROCAL on. */
export function buildRing(
  runner: Runner,
  plan: RingPlan,
  forResidues = runner,
): Omit<AnyRing, 'backend'> {
  const { n, q, given, polynomial, algorithm, splitting, order } = plan;
  const domain = transformedDomain(runner, plan);
  const kind = hasNarrowResults(q) ? 'Int32Array' : 'BigUint64Array';
  const read = (value: unknown, name: string): Words => wordsOf(value, name, n, q);

  function needSplitting(what: string): void {
    if (typeof splitting !== 'string') return;
    throw new NttkitError('UNSUPPORTED', `${what} needs a ring that splits, and ${splitting}`);
  }

  function placeOf(value: unknown, name: string): Place {
    const inside = insideOf(value);
    if (inside?.owner !== valuesOf) {
      const got = inside ? "another ring's" : describe(value);
      const message = `${name} must be a value from this ring's forward(), got ${got}`;
      throw new NttkitError('INVALID_TYPE', message);
    }
    if (inside.place.value.cell.valid) return inside.place;
    throw new NttkitError('ALREADY_USED', `${name} was cleaned, or cut short while it was written`);
  }

  function arrayOut(out: unknown): AnyPolynomial | undefined {
    if (out === undefined) return undefined;
    if (typedArrayKind(out) !== kind) {
      const got = insideOf(out) ? 'a transformed value' : describe(out);
      throw new NttkitError('INVALID_TYPE', `options.out must be this ring's ${kind}, got ${got}`);
    }
    const length = lengthOf(out as Uint8Array);
    if (length === n) return out as AnyPolynomial;
    throw new NttkitError(
      'INVALID_LENGTH',
      `options.out must have ${n} coefficients, got ${length}`,
    );
  }

  const placeOut = (out: unknown): Place | undefined =>
    out === undefined ? undefined : placeOf(out, 'options.out');

  const valueOf = (place: Place, out: unknown): unknown => out ?? new Value(valuesOf, place);

  function valuesOf(value: Value, options: unknown): AnyPolynomial {
    needSplitting('values()');
    const out = arrayOut(outOf(options));
    const { cell } = placeOf(value, 'this value').value;
    const last = (step: number, operand: Operand): AnyPolynomial =>
      order === 'natural'
        ? domain.through(step, operand, (residues) => runner.toArray(out, steps.REVERSE, residues))
        : forResidues.toArray(out, step, operand);
    if (isLaneNtt(plan)) return last(steps.UNPACK, cell);
    return domain.through(steps.INVERSE, cell, (coefficients) =>
      last(steps.RESIDUES, coefficients),
    );
  }

  function onCoefficients(step: number, a: unknown, b: unknown, out: unknown): AnyPolynomial {
    const first = read(a, 'a');
    // Reading a plain b could change a typed array that came before it.
    const kept = Array.isArray(b) && first === a ? copyOfWords(first) : first;
    const second = read(b, 'b');
    return runner.toArray(arrayOut(out), step, kept, second);
  }

  const onValues = (step: number, a: unknown, b: unknown, out: unknown): unknown =>
    valueOf(domain.combine(step, placeOf(a, 'a'), placeOf(b, 'b'), placeOut(out)), out);

  const linear = (step: number) => (a: unknown, b: unknown, options: unknown) =>
    (insideOf(a) ? onValues : onCoefficients)(step, a, b, outOf(options));

  function withFactor(step: number, a: unknown, factor: bigint, out: unknown): AnyPolynomial {
    const words = read(a, 'a');
    return runner.toArray(arrayOut(out), step, words, undefined, factor);
  }

  const methods = {
    multiply: (a: unknown, b: unknown, options: unknown) =>
      onCoefficients(steps.MULTIPLY, a, b, outOf(options)),
    add: linear(steps.ADD),
    subtract: linear(steps.SUBTRACT),
    forward(a: unknown, options: unknown) {
      const [out, words] = [outOf(options), read(a, 'a')];
      return valueOf(domain.enter(steps.FORWARD, words, placeOut(out)), out);
    },
    inverse: (a: unknown, options: unknown) =>
      runner.toArray(arrayOut(outOf(options)), steps.INVERSE, placeOf(a, 'a').value.cell),
    pointwise: (a: unknown, b: unknown, options: unknown) =>
      onValues(steps.POINTWISE, a, b, outOf(options)),
    dot(as: unknown, bs: unknown, options: unknown) {
      const [out, first, second] = [outOf(options), listOf(as, 'as'), listOf(bs, 'bs')];
      if (first.length !== second.length) {
        const message = `bs must have ${first.length} values, one for each of the first list, got ${second.length}`;
        throw new NttkitError('INVALID_LENGTH', message);
      }
      const places = (list: unknown[], name: string): Place[] =>
        list.map((value, i) => placeOf(value, `${name}[${i}]`));
      return valueOf(domain.dot(places(first, 'as'), places(second, 'bs'), placeOut(out)), out);
    },
    scale(a: unknown, c: unknown, options: unknown) {
      const [out, factor] = [outOf(options), residueOf(c, 'c', q)];
      if (!insideOf(a)) return withFactor(steps.SCALE, a, factor, out);
      return valueOf(domain.scale(placeOf(a, 'a'), factor, placeOut(out)), out);
    },
    automorphism(a: unknown, exponent: unknown, options: unknown) {
      if (polynomial === 'trinomial')
        throw new NttkitError('UNSUPPORTED', 'automorphism() needs a negacyclic or a cyclic ring');
      const [out, k] = [outOf(options), residueOf(exponent, 'k', BigInt(2 * n))];
      if (k % 2n === 0n)
        throw new NttkitError('INVALID_PARAMETER', 'k must be odd, got an even one');
      if (!insideOf(a)) return withFactor(steps.AUTOMORPHISM, a, k, out);
      return valueOf(domain.automorphism(placeOf(a, 'a'), k, placeOut(out)), out);
    },
    twist: (a: unknown, g: unknown, options: unknown) =>
      withFactor(steps.TWIST, a, residueOf(g, 'g', q), outOf(options)),
    reciprocal(a: unknown, options: unknown) {
      needSplitting('reciprocal()');
      const out = outOf(options);
      if (!insideOf(a)) {
        const words = read(a, 'a');
        return forResidues.toArray(arrayOut(out), steps.RECIPROCAL, words);
      }
      const [{ value }, into] = [placeOf(a, 'a'), placeOut(out)];
      const result = domain.through(steps.INVERSE, value.cell, (coefficients) =>
        forResidues.toArray(undefined, steps.RECIPROCAL, coefficients),
      );
      return valueOf(domain.enter(steps.FORWARD, result, into), out);
    },
    fromValues(residues: unknown, options: unknown) {
      needSplitting('fromValues()');
      const [out, words] = [outOf(options), read(residues, 'residues')];
      const into = placeOut(out);
      const enter = (operand: Operand): Place =>
        isLaneNtt(plan)
          ? domain.enter(steps.PACK, operand, into)
          : domain.enter(
              steps.FORWARD,
              forResidues.toArray(undefined, steps.INTERPOLATE, operand),
              into,
            );
      return valueOf(
        order === 'natural' ? domain.through(steps.REVERSE, words, enter) : enter(words),
        out,
      );
    },
  };

  const likeQ = typeof given === 'bigint' ? BigInt : Number;
  return {
    n,
    q: given,
    polynomial,
    algorithm,
    order,
    splitting:
      typeof splitting === 'string'
        ? undefined
        : Object.freeze({ ...splitting, root: likeQ(splitting.root) }),
    ...(methods as unknown as Pick<AnyRing, keyof typeof methods>),
  };
}
