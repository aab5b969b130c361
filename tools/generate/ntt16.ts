/** Tables for src/arith/ntt16.h, with reductions placed by interval analysis of every coefficient. */
import { header, table } from './c.ts';
import {
  BETA,
  INT16_MAX,
  barrettBound,
  bestReduction,
  montgomeryBound,
  qInverse,
} from './mod16.ts';
import type { ProductBound } from './mod16.ts';
import { at, centre, inverse, range } from './modular.ts';
import { buildNetwork, rowTables } from './network.ts';
import type { Butterfly, Network } from './network.ts';

export interface Plan16 {
  name: string;
  inverse?: boolean;
  inputBound: number;
}

export interface Ring16 {
  name: string;
  q: number;
  /** Once or twice the number of twiddles: in the second case the transform stops a layer early. */
  n: number;
  /** Ψ_rev. */
  twiddles: number[];
  /** For X^n - X^(n/2) + 1, whose twiddle in layer 0 is a sixth root of unity. */
  trinomial?: boolean;
  /** The transformed values stay zipped. */
  zipped?: boolean;
  /** Whether base-case products need the γ of each block, X^k - γ. */
  leaves?: boolean;
  plans: Plan16[];
}

interface Direction {
  twiddles: number[];
  scale: number;
}

function directionOf({ q, twiddles, trinomial }: Ring16, isInverse: boolean): Direction {
  if (!isInverse) return { twiddles: twiddles.map((w) => centre(w, q)), scale: 1 };
  const scale = centre(BETA * inverse(twiddles.length, q), q);
  const inverses = twiddles.map((w) => centre(inverse(w, q), q));
  // Layer 0 sent (u, v) to halves whose difference is 2ζ·v, or (2ζ - 1)·v in the trinomial ring.
  inverses[1] = centre(2 * scale * inverse(2 * at(twiddles, 1) - (trinomial ? 1 : 0), q), q);
  return { twiddles: inverses, scale };
}

const sixthRoot = ({ trinomial, twiddles, q }: Ring16): number =>
  trinomial ? centre(at(twiddles, 1), q) : 0;

const hasTinyInput = (ring: Ring16, plan: Plan16): boolean =>
  ring.trinomial === true && plan.inputBound * Math.abs(sixthRoot(ring)) < ring.q / 2;

/** Follows the bound of every coefficient, and reduces a register only where it would overflow. */
function placeReductions(
  ring: Ring16,
  plan: Plan16,
  network: Network,
  productBound: ProductBound,
): { reduce: number[]; outputBound: number } {
  const { twiddles, scale } = directionOf(ring, plan.inverse ?? false);
  const reduced = bestReduction(ring.q).bound;
  const times = (bound: number, w: number): number =>
    bound > INT16_MAX ? Infinity : productBound(bound, w, ring.q);
  const bounds = ring.twiddles.map(() => plan.inputBound);

  function results(butterfly: Butterfly, layer: number, mask: number): [number, number] {
    const a = (mask >> butterfly.uRegister) & 1 ? reduced : at(bounds, butterfly.u);
    const b = (mask >> butterfly.vRegister) & 1 ? reduced : at(bounds, butterfly.v);
    const w = at(twiddles, butterfly.node);
    if (ring.trinomial && layer === 0) {
      const half = Math.ceil((times(a + b, w) + ring.q) / 2);
      if (plan.inverse) return [times(a + b, scale) + half, times(a + b, w)];
      const product = hasTinyInput(ring, plan) ? b * Math.abs(w) : times(b, w);
      return [a + product, a + b + product];
    }
    if (plan.inverse) return [layer === 0 ? times(a + b, scale) : a + b, times(a + b, w)];
    return [a + times(b, w), a + times(b, w)];
  }

  const reduce = network.layers.map(() => 0);
  const order = range(network.layers.length);
  for (const layer of plan.inverse ? order.toReversed() : order) {
    for (const register of range(8)) {
      const group = at(network.layers, layer).filter(({ uRegister }) => uRegister === register);
      if (group.length === 0) continue;
      const [u, v] = [1 << register, 1 << at(group, 0).vRegister];
      const worst = (mask: number): number =>
        Math.max(...group.flatMap((butterfly) => results(butterfly, layer, mask)));
      const mask = [0, worst(u) <= worst(v) ? u : v, u | v].find((m) => worst(m) <= INT16_MAX);
      if (mask === undefined) throw new Error(`${plan.name} overflows in layer ${layer}`);
      reduce[layer] = at(reduce, layer) | mask;
      for (const butterfly of group) {
        [bounds[butterfly.u], bounds[butterfly.v]] = results(butterfly, layer, mask);
      }
    }
  }
  return { reduce, outputBound: Math.max(...bounds) };
}

/** A table of constants, as rows for the vector builds and in Montgomery form for the scalar one. */
function tables(name: string, q: number, values: number[], unitRows: number[][]): string {
  const rows = unitRows.map((row) =>
    range(8).map((lane) => at(values, at(row, Math.floor((lane * row.length) / 8)))),
  );
  const montgomery = values.map((w) => centre(w * BETA, q));
  const companions = `NTT16_COMPANIONS(${name}, ${q}, ROWS(COMPANION))`;
  return `#if NK_VECTOR
${rowTables(name, rows, { prefix: 'ROW', factor: 'FACTOR', companions })}
#else
${table(`int16_t ${name}[]`, montgomery)}
#endif`;
}

/** The last layer splits X^2k - w² into X^k - w and X^k + w. */
function leafTables({ name, q, n, twiddles, zipped }: Ring16): string {
  const gammas = twiddles.slice(twiddles.length / 2).flatMap((w) => [centre(w, q), centre(-w, q)]);
  const perRow = (8 * twiddles.length) / n;
  const rows = range(n / 8).map((row) =>
    range(perRow).map((i) => (zipped ? (row & ~1) * perRow + 2 * i + (row & 1) : row * perRow + i)),
  );
  return tables(`${name.toUpperCase()}_LEAVES`, q, gammas, rows);
}

const tableName = ({ name }: Ring16, isInverse: boolean): string =>
  `${name.toUpperCase()}_${isInverse ? 'INVERSE_' : ''}TWIDDLES`;

function planText(ring: Ring16, network: Network, plan: Plan16): string {
  const isInverse = plan.inverse ?? false;
  const schedule = (productBound: ProductBound): string => {
    const { reduce, outputBound } = placeReductions(ring, plan, network, productBound);
    const masks = reduce.map((mask) => `0x${mask.toString(16).padStart(2, '0')}`);
    return `.reduce = {${masks.join(', ')}}, .output_bound = ${outputBound},`;
  };
  // The scalar butterfly adds a product, below 0.75 q, to a value reduced below 0.51 q.
  const scalarBound = isInverse
    ? (ring.trinomial ? 2 : 1) * (ring.q - 1)
    : Math.ceil(1.26 * ring.q);
  const rows = (name: string): string => `.twiddles = {${name}_FACTORS, ${name}_COMPANIONS},`;
  const unit = (2 * ring.n) / ring.twiddles.length;
  const shape = `.outer_layers = ${network.outerLayers}, .unit = ${unit}, .zipped = ${ring.zipped ?? false}`;
  const ownRows = `  .shape = {${shape}},\n  ${rows(tableName(ring, isInverse))}`;
  const mirroredRows = `#if NK_SMALL
  .shape = {${shape}, .mirrored = true},
  ${rows(tableName(ring, false))} .first_twiddle = ${at(directionOf(ring, true).twiddles, 1)},
#else
${ownRows}
#endif`;
  return `static const ntt16_plan ${plan.name} __attribute__((unused)) = {
  .modulus = &MODULUS_${ring.q}, .n = ${ring.n}, .layers = ${network.layers.length},
  .inverse = ${isInverse}, .scale = ${directionOf(ring, isInverse).scale}, .input_bound = ${plan.inputBound},
  .sixth_root = ${sixthRoot(ring)}, .tiny_input = ${hasTinyInput(ring, plan)},
#if NK_VECTOR
${isInverse && unit === 4 && !ring.trinomial ? mirroredRows : ownRows}
#if VEC_HAS_MUL_HIGH
  ${schedule(montgomeryBound)}
#else
  ${schedule(barrettBound)}
#endif
#else
  .twiddles = ${tableName(ring, isInverse)}, .output_bound = ${scalarBound},
#endif
};`;
}

export function ntt16Header(ring: Ring16): string {
  const { q, n, twiddles } = ring;
  const network = buildNetwork(Math.log2(twiddles.length), n === twiddles.length ? 2 : 4);
  return header(
    ['../src/arith/ntt16.h', `modulus_${q}.h`],
    [
      `#define FACTOR(w) MOD16_FACTOR(w, ${q}, ${qInverse(q)})`,
      `#define COMPANION(w) MOD16_COMPANION(w, ${q}, ${qInverse(q)})`,
      ...[false, true].map((isInverse) =>
        tables(tableName(ring, isInverse), q, directionOf(ring, isInverse).twiddles, network.rows),
      ),
      ...(ring.leaves ? [leafTables(ring)] : []),
      '#undef FACTOR\n#undef COMPANION',
      ...ring.plans.map((plan) => planText(ring, network, plan)),
    ].join('\n\n'),
  );
}
