/**
 * Arithmetic on transformed values. The CRT holds integers of a limited size, and Nussbaumer's
 * transform a limited degree. So each value carries a bound on what it stands for, and goes back
 * through its coefficients only when a result would not fit.
 */
import * as steps from '../generated/ring_steps.js';
import { roomOf, runsInLanes } from './algorithms.js';
import type { Plan, Room } from './algorithms.js';
import { resultFormatOf } from './coefficients.js';
import type { Cell } from './heap.js';
import type { Operand, Runner } from './run.js';

const { ADD, AUTOMORPHISM, DOT_TERMS, FORWARD, INVERSE, POINTWISE, SCALE, TRANSFORMED } = steps;

interface Value extends Room {
  readonly cell: Cell;
}

/** What it holds may be replaced by a smaller form of the same polynomial, or by a result. */
export interface Place {
  value: Value;
}

/** Each puts its result in `out`, which may be an operand, or else in a new place. */
export interface Domain {
  /** Runs a step that transforms its operand. */
  enter(step: number, operand: Operand, out?: Place): Place;
  /** Runs a step whose result is coefficients or residues, and lends that to `use`. */
  through<T>(step: number, operand: Operand, use: (cell: Cell) => T, factor?: bigint): T;
  /** Runs ADD, SUBTRACT or POINTWISE. */
  combine(step: number, a: Place, b: Place, out?: Place): Place;
  scale(a: Place, factor: bigint, out?: Place): Place;
  automorphism(a: Place, k: bigint, out?: Place): Place;
  dot(as: Place[], bs: Place[], out?: Place): Place;
}

export function transformedDomain(runner: Runner, plan: Plan): Domain {
  const room = roomOf(plan);
  const reduced = Number(plan.q - 1n);
  const resultFormat = resultFormatOf(plan.q);
  const inLanes = runsInLanes(plan);

  const fits = (magnitude: number, factors: number): boolean =>
    magnitude <= room.magnitude && factors <= room.factors;

  function put(out: Place | undefined, cell: Cell, magnitude: number, factors: number): Place {
    const value = { cell, magnitude, factors };
    if (!out) return { value };
    const old = out.value.cell;
    out.value = value;
    if (old !== cell) old.free();
    return out;
  }

  /** Where a result can be written over what `out` holds. With a bound, a cut must not part the two. */
  const overwritten = (out: Place | undefined): Cell | undefined =>
    room.magnitude === Infinity && room.factors === Infinity ? out?.value.cell : undefined;

  const enter: Domain['enter'] = (step, operand, out) =>
    put(out, runner.toCell(overwritten(out), TRANSFORMED, step, operand), reduced, 1);

  const through: Domain['through'] = (step, operand, use, factor) => {
    const cell = runner.toCell(undefined, resultFormat, step, operand, undefined, factor);
    try {
      return use(cell);
    } finally {
      cell.free();
    }
  };

  const reduce = (a: Place): Place =>
    through(INVERSE, a.value.cell, (cell) => enter(FORWARD, cell, a));

  function combine(step: number, a: Place, b: Place, out?: Place): Place {
    const [x, y] = [a.value, b.value];
    const isProduct = step === POINTWISE;
    const magnitude = isProduct ? plan.n * x.magnitude * y.magnitude : x.magnitude + y.magnitude;
    const factors = isProduct ? x.factors + y.factors : Math.max(x.factors, y.factors);
    if (fits(magnitude, factors)) {
      // The schemes' own products read their operands while they write.
      const into = isProduct && !inLanes ? undefined : overwritten(out);
      return put(out, runner.toCell(into, TRANSFORMED, step, x.cell, y.cell), magnitude, factors);
    }
    // Two reduced values always fit.
    const isFirst = factors > room.factors ? x.factors >= y.factors : x.magnitude >= y.magnitude;
    reduce(isFirst ? a : b);
    return combine(step, a, b, out);
  }

  function scale(a: Place, factor: bigint, out?: Place): Place {
    const times = Math.max(Number(factor), 1);
    if (!fits(a.value.magnitude * times, 1)) reduce(a);
    const { cell, magnitude, factors } = a.value;
    const scaled = runner.toCell(overwritten(out), TRANSFORMED, SCALE, cell, undefined, factor);
    return put(out, scaled, magnitude * times, factors);
  }

  function automorphism(a: Place, k: bigint, out?: Place): Place {
    const { cell, magnitude, factors } = a.value;
    if (!inLanes) {
      const back = (permuted: Cell): Place => enter(FORWARD, permuted, out);
      return through(INVERSE, cell, (coefficients) => through(AUTOMORPHISM, coefficients, back, k));
    }
    const into = out === a ? undefined : overwritten(out);
    return put(
      out,
      runner.toCell(into, TRANSFORMED, AUTOMORPHISM, cell, undefined, k),
      magnitude,
      factors,
    );
  }

  /** Adds some products to a sum that is the caller's own, in one pass if they fit. */
  function addProducts(sum: Place | undefined, as: Place[], bs: Place[], into = sum): Place {
    let { magnitude, factors } = sum?.value ?? { magnitude: 0, factors: 1 };
    const terms: Cell[] = [];
    as.forEach(({ value: x }, i) => {
      const y = (bs[i] as Place).value;
      magnitude += plan.n * x.magnitude * y.magnitude;
      factors = Math.max(factors, x.factors + y.factors);
      terms.push(x.cell, y.cell);
    });
    if (inLanes && fits(magnitude, factors))
      return put(into, runner.dot(overwritten(into), sum?.value.cell, terms), magnitude, factors);
    const total = as.reduce((soFar: Place | undefined, a, i) => {
      const product = combine(POINTWISE, a, bs[i] as Place);
      if (!soFar) return product;
      combine(ADD, soFar, product, soFar);
      product.value.cell.free();
      return soFar;
    }, sum) as Place;
    return put(into, total.value.cell, total.value.magnitude, total.value.factors);
  }

  function dot(as: Place[], bs: Place[], out?: Place): Place {
    if (as.length <= DOT_TERMS) return addProducts(undefined, as, bs, out);
    let sum: Place | undefined;
    for (let at = 0; at < as.length; at += DOT_TERMS)
      sum = addProducts(sum, as.slice(at, at + DOT_TERMS), bs.slice(at, at + DOT_TERMS));
    const { cell, magnitude, factors } = (sum as Place).value;
    return put(out, cell, magnitude, factors);
  }

  return { enter, through, combine, scale, automorphism, dot };
}
