/** The probability matrices and lookup tables of src/research/ring_lwe/knuth_yao.h. */
import { header, hex64, table } from './c.ts';
import { range } from './modular.ts';

const PRECISION = 400n;
const ONE = 1n << PRECISION;
const MISS = 0x80;

function series(first: bigint, next: (term: bigint, i: bigint) => bigint): bigint {
  let sum = 0n;
  for (let i = 1n, term = first; term !== 0n; term = next(term, i++)) sum += term;
  return sum;
}

const PI = series(2n * ONE, (term, i) => (term * i) / (2n * i + 1n));

/** exp(-π·x²/s²), with s in hundredths. */
function density(x: number, s: number): bigint {
  const exponent = (PI * BigInt(10_000 * x * x)) / BigInt(s * s);
  return (ONE * ONE) / series(ONE, (term, i) => (term * exponent) / (i * ONE));
}

/** Column c has, at bit x, binary digit c + 1 of the probability of magnitude x. */
function probabilityMatrix(s: number, n: number): bigint[] {
  const weights = range(200).map((x) => (x === 0 ? 1n : 2n) * density(x, s));
  const total = weights.reduce((a, b) => a + b);
  const rows = Math.floor((12 * s) / 100 / Math.sqrt(2 * Math.PI)) + 1;
  const probabilities = weights.slice(0, rows).map((weight) => (weight * ONE) / total);

  // Enough columns that the 3n samples of an encryption miss with probability below 2^-90.
  const columns: bigint[] = [];
  for (let missing = ONE; missing * BigInt(3 * n) >= ONE >> 90n;) {
    const shift = PRECISION - BigInt(columns.length + 1);
    const digits = probabilities.map((p) => (p >> shift) & 1n);
    columns.push(digits.reduce((column, digit, x) => column | (digit << BigInt(x)), 0n));
    missing -= digits.reduce((a, b) => a + b) << shift;
  }
  return columns;
}

/** A magnitude, or MISS plus the distance after these columns. */
function walk(columns: bigint[], bits: number, start: number): number {
  let distance = start;
  for (const [i, column] of columns.entries()) {
    distance = 2 * distance + ((bits >> i) & 1);
    for (let row = 63; row >= 0; row--) {
      distance -= Number((column >> BigInt(row)) & 1n);
      if (distance < 0) return row;
    }
  }
  return MISS + distance;
}

function sampler(name: string, s: number, n: number): string {
  const matrix = probabilityMatrix(s, n);
  const first = range(256).map((bits) => walk(matrix.slice(0, 8), bits, 0));
  const second = range(32 * (Math.max(...first) - MISS + 1)).map((i) =>
    walk(matrix.slice(8, 13), i % 32, i >> 5),
  );
  return `// s = ${s / 100}
${table(`uint64_t ${name}_MATRIX[]`, matrix.map(hex64), 4)}
${table(`uint8_t ${name}_FIRST[]`, first)}
${table(`uint8_t ${name}_SECOND[]`, second)}
static const knuth_yao_tables ${name} = {${matrix.length}, ${name}_MATRIX, ${name}_FIRST, ${name}_SECOND};`;
}

export const knuthYaoHeader = (): string =>
  header(
    ['../src/research/ring_lwe/knuth_yao.h'],
    `${sampler('KNUTH_YAO_P1', 1132, 256)}\n\n${sampler('KNUTH_YAO_P2', 1218, 512)}`,
  );
