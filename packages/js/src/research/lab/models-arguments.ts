/** Checks that the models share. Each copies what it reads, so that later changes do not count. */
import { narrowWords } from '../../ring/coefficients.js';
import { checkNumber } from '../../runtime/choices.js';
import { readOptions } from '../../runtime/options.js';

/** A copy of the options, whose values are still to be checked. */
export const optionsOf = <T extends object>(options: T, names: (keyof T & string)[]): T =>
  readOptions(options, names) as T;

export const checkRange = (value: unknown, name: string, min: number, max: number): number =>
  checkNumber(value, name, `an integer from ${min} to ${max}`, (x) => x >= min && x <= max);

/** In [0, q). */
export function residues(value: unknown, name: string, n: number, q: number): number[] {
  const words = narrowWords(value, name, n, q);
  return Array.from({ length: n }, (_, i) => (((words[i] as number) % q) + q) % q);
}
