/** Small helpers for showing numbers and polynomials. The arithmetic that matters is the library's. */
import type { RingPolynomial } from 'nttkit/ring';

export const range = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

export const mod = (x: number, q: number): number => ((x % q) + q) % q;

export const centre = (x: number, q: number): number => mod(x + (q >> 1), q) - (q >> 1);

export const sum = (values: readonly number[]): number => values.reduce((total, x) => total + x, 0);

export const centred = (values: ArrayLike<number>, q: number): number[] =>
  Array.from(values, (x) => centre(x, q));

export const largest = (values: readonly number[]): number =>
  values.reduce((most, x) => Math.max(most, Math.abs(x)), 0);

/** For a small q, and an x that has no factor in common with it. */
export const inverseOf = (x: number, q: number): number =>
  range(q).findIndex((y) => mod(x * y, q) === 1);

/** The bits of some bytes, the lowest first. */
export const bitsOf = (bytes: Uint8Array): number[] =>
  range(8 * bytes.length).map((i) => (at(bytes, i >> 3) >> (i & 7)) & 1);

/** Cuts bits into numbers of `width` bits, the lowest first. */
export const fieldsOf = (bits: readonly number[], width: number): number[] =>
  range(bits.length / width).map((i) => sum(range(width).map((j) => at(bits, width * i + j) << j)));

export const same = (a: ArrayLike<number>, b: ArrayLike<number>): boolean =>
  `${Array.from(a)}` === `${Array.from(b)}`;

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** An element that must exist. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index < 0 ? items.length + index : index];
  if (item === undefined) throw new RangeError(`no element ${index} among ${items.length}`);
  return item;
}

/** With a true minus sign, and commas from six digits on. */
export const show = (x: number): string =>
  (x < 0 ? '−' : '') +
  (Math.abs(x) < 100_000 ? `${Math.abs(x)}` : Math.abs(x).toLocaleString('en'));

export const list = (values: ArrayLike<number>): string =>
  `(${Array.from(values, show).join(', ')})`;

/** For TeX: brackets a negative number. */
export const term = (x: number): string => (x < 0 ? `(${x})` : `${x}`);

export const hex = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

/** Without its padding of zeros, and with a dot for each control character. */
export const textOf = (bytes: Uint8Array): string =>
  new TextDecoder()
    .decode(bytes)
    .replace(/\0+$/, '')
    .replaceAll(/\p{Cc}/gu, '·');

const superscript = (x: number): string =>
  `${x}`.replaceAll(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(+digit));

export const powerOf = (base: string, exponent: number): string =>
  exponent === 0 ? '1' : exponent === 1 ? base : base + superscript(exponent);

export const powersOfX = (count: number): string[] => range(count).map((i) => powerOf('X', i));

export const modulusText = (n: number, polynomial: RingPolynomial = 'negacyclic'): string =>
  `${powerOf('X', n)}${polynomial === 'trinomial' ? ` − ${powerOf('X', n / 2)}` : ''} + 1`;

export function polynomialTex(coefficients: ArrayLike<number>): string {
  const terms = Array.from(coefficients, (c, i) => {
    const unknown = i === 0 ? '' : i === 1 ? 'X' : `X^{${i}}`;
    return c === 0
      ? ''
      : `${c < 0 ? '-' : '+'}${Math.abs(c) === 1 && i > 0 ? '' : Math.abs(c)}${unknown}`;
  });
  return terms.join('').replace(/^\+/, '') || '0';
}

/** Repeatable values in [0, bound), so that a link shows the same figure to everyone. */
export function scattered(count: number, bound: number, seed = 1): number[] {
  let state = seed;
  return range(count).map(() => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  });
}

export const seedBytes = (count: number, seed: number): Uint8Array =>
  Uint8Array.from(scattered(count, 256, seed));

export interface Typed {
  readonly text: string;
  /** n values: what was typed, or the example while that has a problem. */
  readonly coefficients: number[];
  readonly problem: string | undefined;
}

/** Reads whole numbers as people type them, or says what is wrong. */
export function readNumbers(text: string, limit: number): number[] | string {
  const words = text
    .normalize('NFKC')
    .replaceAll(/[−–]/g, '-')
    .split(/[\s,;[\]()]+/)
    .filter(Boolean);
  const bad = words.find((word) => !/^[+-]?\d+$/.test(word) || Math.abs(+word) > limit);
  if (bad === undefined) return words.map((word) => Number(word) + 0);
  const bounds = limit < Number.MAX_SAFE_INTEGER ? ` from −${limit} to ${limit}` : '';
  return `“${bad.slice(0, 12)}” is not a whole number${bounds}.`;
}

/** Missing coefficients are zero. */
export function readPolynomial(typed: string | undefined, example: number[]): Typed {
  const text = typed ?? example.join(' ');
  const given = readNumbers(text, 9999);
  if (typeof given !== 'string' && given.length <= example.length)
    return { text, coefficients: example.map((_, i) => given[i] ?? 0), problem: undefined };
  const problem =
    typeof given === 'string'
      ? given
      : `This ring takes ${example.length} coefficients, not ${given.length}.`;
  return {
    text,
    coefficients: example,
    problem: `${problem} The figure shows an example until that is mended.`,
  };
}
