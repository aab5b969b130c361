/** Tables for src/research/newhope/kred_ntt.h, and the proof that its values stay small enough. */
import { header, table } from './c.ts';
import { at, centre, inverse, negacyclicTwiddles, power } from './modular.ts';
import { buildNetwork, rowTables } from './network.ts';
import type { Network } from './network.ts';

const K = 3;
const BASE = 2 ** 12;
const Q = K * BASE + 1;
const PSI_1024 = 1945;
const INPUT_BOUND = 126977;
const EXTRA_LAYER = { forward: 7, inverse: 4 };

/**
 * The power of k that Algorithm 4 takes out. A key exchange brings k^7 into it and two K-REDs
 * follow; its own extra layer and its last layer add one each. This is the paper's k^-11.
 */
const EXPONENT_REMOVED = 7 + 2 + 2;

const kRedBound = (bound: number): number => K * (BASE - 1) + Math.ceil(bound / BASE);
const kRed2xBound = (bound: number): number => K * K * (BASE - 1) + Math.ceil(bound / BASE ** 2);

/** The vector product splits its operand into two 16-bit halves, each with its own worst case. */
function productBound(bound: number, s: number): number {
  if (bound >= 2 ** 27) throw new Error('a K-RED operand can reach 2^27');
  return (bound + BASE) * Math.abs(s);
}

function outputBound(network: Network, twiddles: number[], scale: number | undefined): number {
  const bounds = twiddles.map(() => INPUT_BOUND);
  const layers = [...network.layers.entries()];
  for (const [layer, butterflies] of scale === undefined ? layers : layers.toReversed()) {
    const extra = layer === (scale === undefined ? EXTRA_LAYER.forward : EXTRA_LAYER.inverse);
    const reduceProduct = extra ? kRed2xBound : kRedBound;
    for (const { u, v, node } of butterflies) {
      const [a, b, s] = [at(bounds, u), at(bounds, v), at(twiddles, node)];
      if (scale === undefined) {
        bounds[u] = bounds[v] = (extra ? kRedBound(a) : a) + reduceProduct(productBound(b, s));
      } else {
        const sum = extra ? kRedBound(a + b) : a + b;
        bounds[u] = layer === 0 ? kRedBound(productBound(sum, scale)) : sum;
        bounds[v] = reduceProduct(productBound(a + b, s));
      }
    }
  }
  return Math.max(...bounds);
}

/** `scale` is given for the inverse transform only. */
function planText(name: string, network: Network, twiddles: number[], scale?: number): string {
  const rows = network.rows.map((row) => row.map((node) => at(twiddles, node)));
  const companions = `NK_TABLE_DATA network_row ${name}_COMPANIONS[] = {ROWS(KRED_COMPANION)};`;
  return `#if NK_VECTOR
${rowTables(name, rows, { prefix: 'KRED_ROW', factor: 'KRED_FACTOR', companions })}
#else
${table(`int16_t ${name}_TWIDDLES[]`, twiddles)}
#endif

static const kred_plan ${name} __attribute__((unused)) = {
  .layers = ${network.layers.length}, .inverse = ${scale !== undefined}, .scale = ${scale ?? 1},
  .output_bound = ${outputBound(network, twiddles, scale)},
#if NK_VECTOR
  .twiddles = {${name}_FACTORS, ${name}_COMPANIONS},
#else
  .twiddles = ${name}_TWIDDLES,
#endif
};`;
}

export function kredHeader(n: number): string {
  const layers = Math.log2(n);
  const network = buildNetwork(layers, 4);
  const psi = power(PSI_1024, 1024 / n, Q);
  const psiRev = negacyclicTwiddles(Q, psi, layers);
  const scale = centre(inverse(n * K ** EXPONENT_REMOVED, Q), Q);
  const forward = psiRev.map((w) => centre(w * inverse(K, Q), Q));
  const backward = psiRev.map((w, i) =>
    centre(inverse(w, Q) * (i === 1 ? scale : inverse(K, Q)), Q),
  );
  return header(
    ['../src/research/newhope/kred_ntt.h'],
    `_Static_assert(KRED_INPUT_BOUND == ${INPUT_BOUND} && KRED_FORWARD_EXTRA_LAYER == ${EXTRA_LAYER.forward} &&
               KRED_INVERSE_EXTRA_LAYER == ${EXTRA_LAYER.inverse} && KRED_EXPONENT_REMOVED == ${EXPONENT_REMOVED},
               "the bounds were proved for these");

enum { KRED_${n}_PSI = ${psi} };

${planText(`KRED_${n}_FORWARD`, network, forward)}

${planText(`KRED_${n}_INVERSE`, network, backward, scale)}`,
  );
}
