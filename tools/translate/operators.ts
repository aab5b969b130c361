/**
 * Wasm's integer instructions as JavaScript expressions on signed 32-bit words. A 64-bit value is two
 * of them. No expression here branches or indexes, so the translation does so just where the wasm does.
 */

/** Its words, the low one first. Each is an expression with no effects. */
export type Value = string[];

/** Gives a name for an expression, so that it is computed once. */
export type Name = (expression: string) => string;

type Operator = (name: Name, ...operands: Value[]) => Value;
type Pair = [low: string, high: string];
type Term = { low: string; double: string; terms: number };

export const isConstant = (word: string): boolean => /^\(?-?\d+\)?$/.test(word);
export const constant = (x: number): string => (x < 0 ? `(${x})` : `${x}`);
const numberOf = (word: string): number => Number(word.replaceAll(/[()]/g, ''));

const and = (a: string, b: string): string =>
  a === '0' || b === '0' ? '0' : b === '(-1)' ? a : `(${a}&${b})`;
const joining =
  (sign: string) =>
  (a: string, b: string): string =>
    a === '0' ? b : b === '0' ? a : `(${a}${sign}${b})`;
const [or, xor] = [joining('|'), joining('^')];

function sum(...terms: string[]): string {
  const others = terms.filter((term) => term !== '0');
  return others.length > 1 ? `(${others.join('+')}|0)` : (others[0] ?? '0');
}

const imul = (a: string, b: string): string => (a === '0' || b === '0' ? '0' : `imul(${a},${b})`);
const unsigned = (a: string): string => (isConstant(a) ? `${numberOf(a) >>> 0}` : `(${a}>>>0)`);

/** It ends so that `conditionOf` can take the conversion off again. */
const truth = (test: string): string => `((${test})|0)`;
export const conditionOf = (word: string): string => {
  const [, inner] = /^\((\(.*\))\|0\)$/.exec(word) ?? [];
  return inner !== undefined && isBalanced(inner.slice(1, -1)) ? inner : word;
};

function isBalanced(text: string): boolean {
  let depth = 0;
  return [...text].every((each) => (depth += each === '(' ? 1 : each === ')' ? -1 : 0) >= 0);
}

const below = (a: string, b: string): string => truth(`${unsigned(a)}<${unsigned(b)}`);

const shifted = (a: string, sign: string, bits: number): string =>
  bits === 0 || a === '0' ? a : `(${a}${sign}${bits})`;

/** The 32 bits of high‖low from bit `from` on. */
const window = (low: string, high: string, from: number): string =>
  from === 0 ? low : or(shifted(low, '>>>', from), shifted(high, '<<', 32 - from));

/** The same for a count that is not known, of which only five bits matter. */
const slidingWindow = (low: string, high: string, from: string): string =>
  `(${low}>>>${from}|${high}<<1<<~${from})`;

/** Bits `count` to `count + 63` of four words, for a count from 0 to 63. */
function extract(name: Name, words: string[], count: string): Pair {
  if (isConstant(count)) {
    const bits = numberOf(count) & 63;
    const [a = '', b = '', c = ''] = words.slice(bits >> 5);
    return [window(a, b, bits & 31), window(b, c, bits & 31)];
  }
  const [from, mask] = [name(count), name(`(${count}<<26>>31)`)];
  const [a = '', b = '', c = ''] = [0, 1, 2].map((i) => {
    const [near, far] = words.slice(i) as Pair;
    return name(xor(near, and(xor(near, far), mask)));
  });
  return [slidingWindow(a, b, from), slidingWindow(b, c, from)];
}

function shiftLeft(name: Name, [low, high]: Pair, count: string): Pair {
  if (isConstant(count)) {
    const bits = numberOf(count) & 63;
    return bits === 0 ? [low, high] : extract(name, ['0', '0', low, high], `${64 - bits}`);
  }
  // By one bit less, from a value that has moved down by one.
  const words = ['0', shifted(low, '<<', 31), window(low, high, 1), shifted(high, '>>>', 1)];
  return extract(name, words.map(name), `(~${count})`);
}

/** For a sum of products, a double near it. A column then needs no carries until it is read. */
const estimates = new WeakMap<Value, { double: string; terms: number }>();
/** Each is below 2^64, so that many leave the double within 2^24. */
const MOST_TERMS = 64;

/** Less its low word, the double rounds to the high one. */
function estimated(low: string, double: string, terms: number): Pair {
  const value: Pair = [low, `((${double}-${unsigned(low)})*${2 ** -32}+.5|0)`];
  estimates.set(value, { double, terms });
  return value;
}

function add(name: Name, x: Pair, y: Pair): Pair {
  if (estimates.has(x) || estimates.has(y)) {
    const [a, b] = [x, y].map((value) => {
      const [low, high] = [name(value[0]), value[1]];
      const double = high === '0' ? unsigned(low) : `${unsigned(high)}*${2 ** 32}+${unsigned(low)}`;
      return { low, double, terms: 1, ...estimates.get(value) };
    }) as [Term, Term];
    const terms = a.terms + b.terms;
    if (terms <= MOST_TERMS)
      return estimated(name(sum(a.low, b.low)), `${a.double}+${b.double}`, terms);
  }
  const [[a, aHigh], [b, bHigh]] = [x, y];
  if (a === '0' || b === '0') return [sum(a, b), sum(aHigh, bHigh)];
  const first = name(isConstant(b) ? b : a);
  const low = name(sum(first, isConstant(b) ? a : b));
  return [low, sum(aHigh, bHigh, below(low, first))];
}

function multiply(name: Name, [x, xHigh]: Pair, [y, yHigh]: Pair): Pair {
  const [a, b] = [name(x), name(y)];
  const product = estimated(name(imul(a, b)), `${unsigned(a)}*${unsigned(b)}`, 1);
  if (xHigh === '0' && yHigh === '0') return product;
  return [product[0], sum(product[1], imul(a, yHigh), imul(xHigh, b))];
}

function less(name: Name, a: Pair, b: Pair, isSigned: boolean): string {
  const [x, y] = [name(a[1]), name(b[1])];
  const above = isSigned ? truth(`${x}<${y}`) : below(x, y);
  return or(above, and(truth(`${x}==${y}`), below(a[0], b[0])));
}

/** Their places after `eq` and `ne`, in both widths: lt, gt, le and ge, each signed and unsigned. */
const ORDERS = ['<', '>', '<=', '>='].flatMap((sign) =>
  [true, false].map((is) => [sign, is] as const),
);

const on32 =
  (make: (a: string, b: string, name: Name) => string): Operator =>
  (name, [a = ''] = [], [b = ''] = []) => [make(a, b, name)];

const on64 =
  (make: (name: Name, a: Pair, b: Pair) => Value): Operator =>
  (name, a = [], b = []) =>
    make(name, a as Pair, b as Pair);

const named = (name: Name, pair: Pair): Pair => pair.map(name) as Pair;
const wordwise = (join: typeof and): Operator =>
  on64((_, a, b) => [join(a[0], b[0]), join(a[1], b[1])]);
const extended = (word: string, name: Name): Pair => [(word = name(word)), `(${word}>>31)`];
const trailing = (a: string): string => `(32-clz(~${a}&${a}-1))`;
const divided = (sign: string): Operator =>
  on64((name, a, b) => [name(`narrow(wide(${a})${sign}wide(${b}))`), name('high')]);

export const UNARY: Record<number, Operator> = {
  0x45: on32((a) => truth(`!${conditionOf(a)}`)),
  0x50: on64((_, a) => [truth(`!${or(...a)}`)]),
  0x67: on32((a) => `clz(${a})`),
  0x68: on32((a, _, name) => trailing(name(a))),
  0x69: on32((a) => `ones(${a})`),
  0x79: on64((name, [low, high]) => {
    const top = name(`clz(${high})`);
    return [sum(top, `(clz(${low})&-(${top}>>5))`), '0'];
  }),
  0x7a: on64((name, [low, high]) => {
    const bottom = name(trailing(name(low)));
    return [sum(bottom, `(${trailing(name(high))}&-(${bottom}>>5))`), '0'];
  }),
  0x7b: on64((_, a) => [sum(`ones(${a[0]})`, `ones(${a[1]})`), '0']),
  0xa7: on64((_, [low]) => [low]),
  0xac: on64((name, [low]) => extended(low, name)),
  0xad: on64((_, [low]) => [low, '0']),
  0xc0: on32((a) => `(${a}<<24>>24)`),
  0xc1: on32((a) => `(${a}<<16>>16)`),
  0xc2: on64((name, [low]) => extended(`(${low}<<24>>24)`, name)),
  0xc3: on64((name, [low]) => extended(`(${low}<<16>>16)`, name)),
  0xc4: on64((name, [low]) => extended(low, name)),
};

export const BINARY: Record<number, Operator> = {
  0x46: on32((a, b) => truth(`${a}==${b}`)),
  0x47: on32((a, b) => truth(`${a}!=${b}`)),
  0x51: on64((_, a, b) => [truth(`!${or(xor(a[0], b[0]), xor(a[1], b[1]))}`)]),
  0x52: on64((_, a, b) => [truth(`${or(xor(a[0], b[0]), xor(a[1], b[1]))}!=0`)]),
  ...Object.fromEntries(
    ORDERS.flatMap(([sign, isSigned], i) => [
      [0x48 + i, on32((a, b) => truth(isSigned ? a + sign + b : unsigned(a) + sign + unsigned(b)))],
      [
        0x53 + i,
        on64((name, a, b) => {
          const strict = ['<', '>='].includes(sign)
            ? less(name, a, b, isSigned)
            : less(name, b, a, isSigned);
          return [sign.endsWith('=') ? xor(strict, '1') : strict];
        }),
      ],
    ]),
  ),
  0x6a: on32((a, b) => sum(a, b)),
  0x6b: on32((a, b) => `(${a}-${b}|0)`),
  0x6c: on32(imul),
  0x6d: on32((a, b) => `(${a}/${b}|0)`),
  0x6e: on32((a, b) => `(${unsigned(a)}/${unsigned(b)}|0)`),
  0x6f: on32((a, b) => `(${a}%${b}|0)`),
  0x70: on32((a, b) => `(${unsigned(a)}%${unsigned(b)}|0)`),
  0x71: on32(and),
  0x72: on32(or),
  0x73: on32(xor),
  0x74: on32((a, b) => `(${a}<<${b})`),
  0x75: on32((a, b) => `(${a}>>${b})`),
  0x76: on32((a, b) => `(${a}>>>${b}|0)`),
  0x77: on32((a, b, name) => `(${(a = name(a))}<<${(b = name(b))}|${a}>>>32-${b})`),
  0x78: on32((a, b, name) => `(${(a = name(a))}>>>${(b = name(b))}|${a}<<32-${b})`),
  0x7c: on64(add),
  0x7d: on64((name, [x, xHigh], [y, yHigh]) => {
    const [a, b] = [name(x), name(y)];
    return [`(${a}-${b}|0)`, `(${xHigh}-${yHigh}-${below(a, b)}|0)`];
  }),
  0x7e: on64(multiply),
  0x80: divided('/'),
  0x82: divided('%'),
  0x83: wordwise(and),
  0x84: wordwise(or),
  0x85: wordwise(xor),
  0x86: on64((name, a, [count]) => shiftLeft(name, named(name, a), count)),
  0x87: on64((name, a, [count]) => {
    const [low, high] = named(name, a);
    const bits = isConstant(count) ? numberOf(count) & 63 : undefined;
    const sign = `(${high}>>31)`;
    if (bits === undefined) return extract(name, [low, high, name(sign), name(sign)], count);
    return bits < 32
      ? [window(low, high, bits), shifted(high, '>>', bits)]
      : [shifted(high, '>>', bits - 32), sign];
  }),
  0x88: on64((name, a, [count]) => extract(name, [...named(name, a), '0', '0'], count)),
  0x89: on64((name, a, [count]) => {
    const words = named(name, a);
    const right = isConstant(count) ? `${-numberOf(count) & 63}` : `(0-${count}|0)`;
    return extract(name, [...words, ...words], right);
  }),
  0x8a: on64((name, a, [count]) => extract(name, [...(a = named(name, a)), ...a], count)),
};

/** What those expressions call, each with a pattern that shows its use. */
export const HELPERS: [use: RegExp, source: string][] = [
  [/imul|clz/, 'const { imul, clz32: clz } = Math;'],
  [
    /ones\(/,
    `function ones(x) {
      x -= (x >>> 1) & 0x55555555;
      x = (x & 0x33333333) + ((x >>> 2) & 0x33333333);
      return Math.imul((x + (x >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
    }`,
  ],
  // Only public values are divided.
  [
    /narrow\(/,
    `const wide = (low, top) => (BigInt(top >>> 0) << BigInt(32)) | BigInt(low >>> 0);
    const narrow = (x) => ((high = Number(x >> BigInt(32)) | 0), Number(BigInt.asIntN(32, x)));`,
  ],
];
