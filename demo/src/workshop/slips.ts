/** Says what is wrong with a result, and names the usual mistakes. */
import { createRing } from 'nttkit/ring';
import { at, list, mod, range, same, show } from '../numbers.ts';
import { OWN_RING } from '../race/heats.ts';
import { TOY, reversed } from './cases.ts';
import type { Case } from './cases.ts';
import type { Name } from './steps.ts';

type Slip = [result: ArrayLike<number>, why: string];

const TOO_LARGE =
  'A product has passed 2⁵³, where JavaScript starts to round. Reduce its factors first.';
const BITS = 'Bit operations and Math.imul keep only 32 bits of a product.';
const ORDER =
  'The values are in bit-reversed order from the one wanted. Neither transform needs a reordering.';

const inOtherOrder = (values: ArrayLike<number>): number[] =>
  range(values.length).map((i) => at(values, reversed(i, values.length)));

function slipsOf(name: Name, { args, q, right }: Case): Slip[] {
  const [u, v, w] = args as [number, number, number];
  if (name === 'mulMod')
    return [
      [[u * v], TOO_LARGE],
      [[(u * v) | 0], BITS],
      [[Math.imul(u, v)], BITS],
    ];
  if (name === 'butterfly')
    return [
      [right.toReversed(), 'The sum comes first, and then the difference.'],
      [
        [u + v, w * (u - v)],
        'That is the inverse butterfly. Here w multiplies v, before the sums.',
      ],
      [[u + w * v, u], 'The second result has used the new u. Keep the old one.'],
    ];

  const [[a, b], n] = [args as [number[], number[]], right.length];
  const ring = createRing({ n, q });
  const unchanged: Slip = [a, 'It gives its input back.'];
  const unscaled: Slip = [
    right.map((x) => x * n),
    `Every value is ${n} times too large: the factor 1/n is missing.`,
  ];
  if (name === 'forward')
    return [
      unchanged,
      [inOtherOrder(right), ORDER],
      [ring.forward(inOtherOrder(a)).values(), ORDER],
    ];
  if (name === 'inverse')
    return [
      unchanged,
      unscaled,
      [inOtherOrder(right), ORDER],
      [ring.inverse(ring.fromValues(inOtherOrder(a))), ORDER],
    ];
  return [
    unchanged,
    unscaled,
    [inOtherOrder(right), ORDER],
    [ring.forward(right).values(), 'These are the product’s slots. Transform them back.'],
    [a.map((x, i) => x * at(b, i)), 'Only transformed values multiply slot by slot.'],
    [
      createRing({ n, q, polynomial: 'cyclic' }).multiply(a, b),
      'What wraps around must change its sign, since Xⁿ = −1.',
    ],
  ];
}

function shapeFault(name: Name, value: unknown, length: number): string | undefined {
  const wanted = name === 'mulMod' ? 'a number' : `a list of ${length} numbers`;
  const isList = Array.isArray(value);
  const fits = name === 'mulMod' ? typeof value === 'number' : isList && value.length === length;
  if (!fits) {
    const given = isList ? `a list of ${value.length}` : `${value}`.slice(0, 20);
    return `gives ${given}, and not ${wanted}.${value === 'undefined' ? ' Is a return missing?' : ''}`;
  }
  const odd = [value].flat().find((x) => !Number.isInteger(x));
  if (odd === undefined) return undefined;
  const why =
    odd === 'a bigint'
      ? 'Turn it back with Number().'
      : Number.isFinite(odd)
        ? 'Modulo q, dividing is multiplying by an inverse, and / will not do.'
        : 'Does an index run past the end of a list, or is an argument missing?';
  return `gives ${`${odd}`.slice(0, 20)} where a whole number belongs. ${why}`;
}

function causeOf(name: Name, each: Case, given: number[]): string {
  const { q, right } = each;
  const isGiven = (values: ArrayLike<number>): boolean =>
    given.every((x, i) => mod(x, q) === mod(at(values, i), q));
  if (isGiven(right))
    return given.some((x) => x < 0)
      ? 'That is a negative remainder: JavaScript’s % keeps the sign. Add q to it.'
      : 'That is congruent, but not yet reduced to the range from 0 to q − 1.';
  const slip = slipsOf(name, each).find(([result]) => isGiven(result));
  if (slip) return slip[1];
  // The cases go from small to large, so all with a smaller q have passed.
  return q === OWN_RING.q
    ? 'It is right modulo small primes. So a product has probably passed 2⁵³, where JavaScript starts to round, or 2³¹ in a bit operation.'
    : '';
}

/** Undefined if the value is right. */
export function faultIn(name: Name, each: Case, value: unknown): string | undefined {
  const { label, right } = each;
  const shape = shapeFault(name, value, right.length);
  if (shape) return `${label} ${shape}`;
  const given = [value].flat() as number[];
  if (same(given, right)) return undefined;
  const i = given.findIndex((x, j) => x !== right[j]);
  const difference =
    right.length > 1 && right.length <= TOY.n
      ? `${list(given)}, where nttkit has ${list(right)}`
      : `${show(at(given, i))}${right.length > 1 ? ` at index ${i}` : ''}, where nttkit has ${show(at(right, i))}`;
  return `${label} gives ${difference}. ${causeOf(name, each, given)}`.trim();
}
