/** NTTRU's arithmetic with every value in view, in any trinomial ring that splits into cubics. */
import { traceTransform } from 'nttkit/lab';
import { createRing } from 'nttkit/ring';
import { factorConstants } from '../ntt/factors.ts';
import { at, centre, centred, inverseOf, mod, range } from '../numbers.ts';
import { randomFrom } from '../random.ts';

export interface Size {
  readonly n: number;
  readonly q: number;
}

const polynomial = 'trinomial';

export const SIZES = {
  toy: { label: 'Toy: n = 12, q = 13', n: 12, q: 13, polynomial },
  real: { label: 'NTTRU: n = 768, q = 7681', n: 768, q: 7681, polynomial },
} as const;

export const multiply = ({ n, q }: Size, a: ArrayLike<number>, b: ArrayLike<number>): number[] => [
  ...createRing({ n, q, polynomial }).multiply(a, b),
];

export interface Block {
  /** The block is a remainder modulo X³ − γ. */
  gamma: number;
  remainder: number[];
  /** The remainder times this is the plain number `norm`. */
  adjugate: number[];
  norm: number;
  /** Undefined if the norm is 0. */
  inverse: number[] | undefined;
}

export function invertBlock(remainder: number[], gamma: number, q: number): Block {
  const [a = 0, b = 0, c = 0] = remainder;
  const [x, y, z] = [a * a - gamma * b * c, gamma * c * c - a * b, b * b - a * c].map((each) =>
    mod(each, q),
  ) as [number, number, number];
  const norm = mod(a * x + gamma * (b * z + c * y), q);
  const scale = norm === 0 ? undefined : inverseOf(norm, q);
  const inverse = scale === undefined ? undefined : [x, y, z].map((each) => mod(each * scale, q));
  return { gamma, remainder, adjugate: [x, y, z], norm, inverse };
}

export function invert(
  { n, q }: Size,
  f: number[],
): { blocks: Block[]; inverse: number[] | undefined } {
  const trace = traceTransform({ n, q, polynomial, input: f });
  const { values } = at(trace.stages, -1);
  const blocks = at(factorConstants(trace, q), -1).map((gamma, i) =>
    invertBlock(values.slice(3 * i, 3 * i + 3), gamma, q),
  );
  const input = blocks.flatMap(({ inverse }) => inverse ?? []);
  if (input.length < n) return { blocks, inverse: undefined };
  const { stages } = traceTransform({ n, q, polynomial, direction: 'inverse', input });
  return { blocks, inverse: [...at(stages, -1).values] };
}

/** ψ2 modulo 3, as in the paper. */
const short = (n: number, ...seed: (string | number)[]): number[] =>
  centred(randomFrom(...seed).binomial(n, 2), 3);

export const secretOf = (n: number, seed: number, attempt = 0): number[] =>
  short(n, 'f', seed, attempt).map((x, i) => 3 * x + Number(i === 0));

export interface Trip {
  f: number[];
  g: number[];
  /** 3g/f modulo q. */
  h: number[];
  r: number[];
  m: number[];
  c: number[];
  /** f·c modulo q, centred. */
  seen: number[];
  /** 3·g·r + f·m over the integers. */
  exact: number[];
  decrypted: number[];
}

export function roundTrip(size: Size, seed: number, attempt = 0): Trip {
  const { n, q } = size;
  const f = secretOf(n, seed, attempt);
  const { inverse } = invert(size, f);
  if (inverse === undefined) return roundTrip(size, seed, attempt + 1);
  const [g, r, m] = [short(n, 'g', seed), short(n, 'r', seed), short(n, 'm', seed)];
  const g3 = g.map((x) => 3 * x);
  const h = multiply(size, g3, inverse);
  const c = multiply(size, h, r).map((x, i) => mod(x + at(m, i), q));
  const seen = centred(multiply(size, f, c), q);
  // No coefficient comes near half of this modulus, so nothing is reduced.
  const wide = { n, q: 1_000_003 };
  const [gr, fm] = [multiply(wide, g3, r), multiply(wide, f, m)];
  const exact = range(n).map((i) => centre(at(gr, i) + at(fm, i), wide.q));
  return { f, g, h, r, m, c, seen, exact, decrypted: centred(seen, 3) };
}
