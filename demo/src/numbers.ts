/** Small helpers for showing numbers and polynomials. The arithmetic that matters is the library's. */
import type { RingPolynomial } from 'nttkit/ring';

export const range = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

export const mod = (x: number, q: number): number => ((x % q) + q) % q;

export const centre = (x: number, q: number): number => mod(x + (q >> 1), q) - (q >> 1);

export const sum = (values: readonly number[]): number => values.reduce((total, x) => total + x, 0);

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

/** For TeX: brackets a negative number. */
export const term = (x: number): string => (x < 0 ? `(${x})` : `${x}`);

export const hex = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

const superscript = (x: number): string =>
  `${x}`.replaceAll(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(+digit));

export const powerOf = (base: string, exponent: number): string =>
  exponent === 0 ? '1' : exponent === 1 ? base : base + superscript(exponent);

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

/** Reads coefficients as people type them. Missing ones are zero. */
export function readPolynomial(typed: string | undefined, example: number[]): Typed {
  const text = typed ?? example.join(' ');
  const words = text
    .replaceAll('−', '-')
    .split(/[\s,;[\]()]+/)
    .filter(Boolean);
  const bad = words.find((word) => !/^[+-]?\d{1,4}$/.test(word));
  let problem: string | undefined;
  if (bad !== undefined)
    problem = `“${bad.slice(0, 12)}” is not a whole number from −9999 to 9999.`;
  else if (words.length > example.length)
    problem = `This ring takes ${example.length} coefficients, not ${words.length}.`;
  const coefficients = problem ? example : example.map((_, i) => Number(words[i] ?? 0) + 0);
  return {
    text,
    coefficients,
    problem: problem && `${problem} The figure shows an example until that is mended.`,
  };
}
