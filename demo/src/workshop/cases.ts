/** The calls that each step is checked on. The library gives the right results. */
import { createRing } from 'nttkit/ring';
import { at, list, range, show } from '../numbers.ts';
import { OWN_RING } from '../race/heats.ts';
import { randomFrom } from '../random.ts';
import type { Random } from '../random.ts';
import type { Name } from './steps.ts';

export interface Case {
  /** The call, in a few words. */
  label: string;
  args: (number | number[])[];
  q: number;
  right: number[];
}

export const TOY = { n: 8, q: 17 };
/** Small ones first, so that a mistake shows where it can be followed. Only the last can pass 2^53. */
const RINGS = [TOY, { n: 16, q: 97 }, { n: 256, q: 7681 }, OWN_RING];

export const reversed = (index: number, n: number): number =>
  range(Math.log2(n)).reduce((bits, i) => 2 * bits + ((index >> i) & 1), 0);

function times(a: number, b: number, q: number): number {
  return at(createRing({ n: 2, q }).multiply([a, 0], [b, 0]), 0);
}

/** zetas[k] is the root to the power of k's bits reversed, and inverses[k] is 1 over that. */
export function tablesOf({ n, q }: typeof TOY): [zetas: number[], inverses: number[]] {
  const root = Number(createRing({ n, q }).splitting?.root);
  const powers = [1];
  while (powers.length <= 2 * n) powers.push((at(powers, -1) * root) % q);
  const exponents = range(n).map((k) => reversed(k, n));
  return [exponents.map((e) => at(powers, e)), exponents.map((e) => at(powers, 2 * n - e))];
}

const called = (name: Name, args: number[]): string => name + list(args);

function products(random: Random): Case[] {
  const [{ q }, most] = [OWN_RING, 2 ** 31 - 1];
  return [
    [...random.integers(2, 5, 16), 17],
    [0, 5, 17],
    [-random.integer(1, 16), random.integer(1, 16), 17],
    [-17, 3, 17],
    [q - 1, q - 1, q],
    ...range(20).map(() => [...random.integers(2, 1 - q, q - 1), q]),
    ...range(20).map(() => [...random.integers(2, -most, most), q]),
    [most, -most, q],
  ].map((args) => {
    const [a, b, modulus] = args as [number, number, number];
    return { label: called('mulMod', args), args, q: modulus, right: [times(a, b, modulus)] };
  });
}

function butterflies(random: Random): Case[] {
  return [TOY.q, OWN_RING.q].flatMap((q) => {
    const ring = createRing({ n: 2, q });
    const edges = [
      [0, 1, 1],
      [1, 1, 1],
      [q - 1, q - 1, q - 1],
    ];
    return [...range(10).map(() => random.integers(3, 1, q - 1)), ...edges].map((values) => {
      const [u, v, w] = values as [number, number, number];
      const right = [...ring.add([u, u], ring.scale([v, -v], w))];
      return { label: called('butterfly', [...values, q]), args: [...values, q], q, right };
    });
  });
}

function polynomials(name: Name, random: Random): Case[] {
  return RINGS.flatMap(({ n, q }) => {
    const [ring, [zetas, inverses]] = [createRing({ n, q }), tablesOf({ n, q })];
    const any = (): number[] => random.integers(n, 0, q - 1);
    const inputs: [string, number[]][] = [
      ['random values', random.integers(n, 1, q - 1)],
      ['other random values', any()],
      ['zeros', range(n).fill(0)],
      ['a single 1 at the end', range(n).map((i) => Number(i === n - 1))],
      [`${show(q - 1)} everywhere`, range(n).fill(q - 1)],
    ];
    return inputs.map(([kind, a]): Case => {
      const b = any();
      const given =
        n > TOY.n ? kind : `a = ${list(a)}${name === 'multiply' ? `, b = ${list(b)}` : ''}`;
      const label = `${name}, with n = ${n}, q = ${q} and ${given},`;
      if (name === 'forward')
        return { label, q, args: [a, zetas, q], right: [...ring.forward(a).values()] };
      if (name === 'inverse')
        return { label, q, args: [a, inverses, q], right: [...ring.inverse(ring.fromValues(a))] };
      return { label, q, args: [a, b, zetas, inverses, q], right: [...ring.multiply(a, b)] };
    });
  });
}

export function casesOf(name: Name, seed: number): Case[] {
  const random = randomFrom('workshop', name, seed);
  if (name === 'mulMod') return products(random);
  return name === 'butterfly' ? butterflies(random) : polynomials(name, random);
}
