/** The constants of src/curve, and the combs: multiples of each curve's base point. */
import { header, hex64, table } from '../c.ts';
import { at, range } from '../modular.ts';

const TEETH = 4;
const ENTRIES = 2 ** (TEETH - 1);

type Point = [x: bigint, y: bigint];

function field(p: bigint) {
  const mod = (x: bigint): bigint => ((x % p) + p) % p;
  function power(base: bigint, exponent: bigint): bigint {
    if (exponent === 0n) return 1n;
    const half = power(mod(base * base), exponent >> 1n);
    return exponent & 1n ? mod(half * base) : half;
  }
  return { mod, power, divide: (a: bigint, b: bigint) => mod(a * power(mod(b), p - 2n)) };
}

interface Curve {
  p: bigint;
  order: bigint;
  base: Point;
  /** The base point's coordinates, as a peer would send them. */
  baseBytes: bigint[];
  add(a: Point, b: Point): Point;
  negate(a: Point): Point;
  /** What a comb stores of a point. */
  entry(a: Point): bigint[];
}

const bitLength = (x: bigint): number => x.toString(2).length;
const wordCount = (p: bigint): number => Math.ceil(bitLength(p) / 64);

const digits = (x: bigint, bits: number, count: number): bigint[] =>
  range(count).map((i) => BigInt.asUintN(bits, x >> BigInt(bits * i)));

const constant = (name: string, x: bigint, p: bigint): string =>
  table(`uint64_t ${name}[FIELD_WORDS]`, digits(x, 64, wordCount(p)).map(hex64), 4);

/** What comb.h needs, for `count` combs. */
function combs({ p, base, add, negate, entry }: Curve, count: number): string {
  const words = wordCount(p);
  const spacing = (64 * words) / (count * TEETH);
  const teeth = [base];
  while (teeth.length < count * TEETH) {
    teeth.push(range(spacing).reduce((sum) => add(sum, sum), at(teeth, teeth.length - 1)));
  }
  function entryWords(comb: number, index: number): bigint[] {
    const terms = teeth
      .slice(comb * TEETH, (comb + 1) * TEETH)
      .map((tooth, t) => (t === TEETH - 1 || (index >> t) & 1 ? tooth : negate(tooth)));
    return entry(terms.reduce(add)).flatMap((value) => digits(value, 64, words));
  }
  const entries = range(ENTRIES).map((index) => range(count).map((c) => entryWords(c, index)));
  const fields = entry(base).length;
  const rows = range(fields * words).map((w) => {
    const lanes = entries.map(
      (ofCombs) => `{${ofCombs.map((all) => hex64(at(all, w))).join(', ')}}`,
    );
    return `{${lanes.join(',\n   ')}}`;
  });
  return `enum { COMB_COUNT = ${count}, COMB_TEETH = ${TEETH}, COMB_SPACING = ${spacing}, COMB_ENTRIES = ${ENTRIES}, COMB_FIELDS = ${fields} };

// By word, entry and comb, so that one load gives each lane a word from its own comb.
${table('uint64_t COMBS[COMB_FIELDS * FIELD_WORDS][COMB_ENTRIES][COMB_COUNT]', rows, 1).replace('NK_TABLE_DATA', 'NK_SHARED_DATA')}`;
}

/** What inverse.h and exchange.h need of any curve, and then its own. */
function curveHeader({ p, order, baseBytes }: Curve, own: string): string {
  // The odd numbers modulo 2^30 have order 2^29.
  const minusInverse = field(2n ** 30n).power(2n ** 30n - (p % 2n ** 30n), 2n ** 29n - 1n);
  return header(
    ['../src/vec/words.h'],
    `enum { FIELD_BITS = ${bitLength(p)}, FIELD_WORDS = ${wordCount(p)} };

// p in digits of 30 bits, and -1/p modulo 2^30.
static const int32_t PRIME_DIGITS[] = {${digits(p, 30, Math.floor(bitLength(p) / 30) + 1).join(', ')}};
static const uint32_t MINUS_PRIME_INVERSE = ${minusInverse};

${table('uint8_t BASE_POINT[]', baseBytes.map(String), 16)}

// Of the base point.
${constant('ORDER', order, p)}

${own}`,
  );
}

function curve25519(): string {
  const p = 2n ** 255n - 19n;
  const order = 2n ** 252n + 27742317777372353535851937790883648493n;
  const { mod, power, divide } = field(p);
  const d = divide(-121665n, 121666n);
  function add([x1, y1]: Point, [x2, y2]: Point): Point {
    const t = d * x1 * x2 * y1 * y2;
    return [divide(x1 * y2 + y1 * x2, 1n + t), divide(y1 * y2 + x1 * x2, 1n - t)];
  }
  function squareRoots(square: bigint): bigint[] {
    const root = power(mod(square), (p + 3n) / 8n);
    const candidates = [root, mod(root * power(2n, (p - 1n) / 4n))];
    return candidates.filter((x) => mod(x * x - square) === 0n).flatMap((x) => [x, mod(-x)]);
  }
  // u = 9 is y = 4/5. The sign of x does not affect u.
  const y = divide(4n, 5n);
  const base: Point = [at(squareRoots(divide(y * y - 1n, d * y * y + 1n)), 0), y];

  // A point of order 8 doubles to y = 0, so x² = -y², and d·y⁴ + 2y² = 1.
  const orderEight = squareRoots(1n + d)
    .flatMap((root) => squareRoots(divide(root - 1n, d)))
    .map((value) => divide(1n + value, 1n - value));
  const lowOrder = [0n, 1n, ...orderEight, p - 1n, p, p + 1n];
  const encodings = lowOrder.map((u) => `{${digits(u, 64, 4).map(hex64).join(', ')}}`);
  const curve: Curve = {
    p,
    order,
    base,
    baseBytes: digits(9n, 8, 32),
    add,
    negate: ([px, py]) => [-px, py],
    entry: ([px, py]) => [divide(py + px, 2n), divide(py - px, 2n), mod(d * px * py)],
  };
  return curveHeader(
    curve,
    `${constant('TWICE_D', mod(2n * d), p)}

// Every u below 2^255 of a point whose order divides 8, on the curve or its twist.
${table('uint64_t LOW_ORDER_POINTS[][FIELD_WORDS]', encodings, 1)}

// Half the combs take 3 KiB from a page, and add a tenth to this multiplication.
#ifdef __wasm__
${combs(curve, 4)}
#else
${combs(curve, 8)}
#endif`,
  );
}

interface NistCurve {
  bits: number;
  /** p is 2^bits plus these. */
  terms: [sign: number, exponent: number][];
  /** The width of a limb, where the multiplier takes 32 bits and where it takes more. */
  radices: [narrow: number, wide: number];
  b: bigint;
  order: bigint;
  base: Point;
}

function nistCurve({ bits, terms, radices, b, order, base }: NistCurve): string {
  const p = terms.reduce((sum, [s, e]) => sum + (BigInt(s) << BigInt(e)), 1n << BigInt(bits));
  const { mod, divide } = field(p);
  function add([x1, y1]: Point, [x2, y2]: Point): Point {
    const slope = x1 === x2 ? divide(3n * x1 * x1 - 3n, 2n * y1) : divide(y2 - y1, x2 - x1);
    const x = mod(slope * slope - x1 - x2);
    return [x, mod(slope * (x1 - x) - y1)];
  }
  function forRadix(radix: number): string {
    const r = 1n << BigInt(radix * Math.ceil((bits + 4) / radix));
    return `enum { FE_RADIX = ${radix} };
${constant('R_SQUARED', mod(r * r), p)}
${constant('CURVE_B', mod(b * r), p)}`;
  }
  const curve: Curve = {
    p,
    order,
    base,
    baseBytes: base.flatMap((value) => digits(value, 8, bits / 8).toReversed()),
    add,
    negate: ([x, y]) => [x, mod(-y)],
    entry: (point) => point,
  };
  return curveHeader(
    curve,
    `${constant('PRIME', p, p)}

// p - 2^FIELD_BITS, as signs and exponents.
static const int PRIME_TERMS[][2] = {${terms.map((term) => `{${term.join(', ')}}`).join(', ')}};
enum { PRIME_HAS_TERM_32 = ${terms.some(([, exponent]) => exponent === 32)} };

// b is in Montgomery's form.
#if FACTOR_BITS == 32
${forRadix(radices[0])}
#else
${forRadix(radices[1])}
#endif

${combs(curve, 8)}`,
  );
}

// prettier-ignore
const P256: NistCurve = {
  bits: 256,
  terms: [[-1, 224], [1, 192], [1, 96], [-1, 0]],
  radices: [29, 52],
  b: 0x5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604bn,
  order: 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551n,
  base: [
    0x6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296n,
    0x4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5n,
  ],
};

// prettier-ignore
const P384: NistCurve = {
  bits: 384,
  terms: [[-1, 128], [-1, 96], [1, 32], [-1, 0]],
  radices: [28, 52],
  b: 0xb3312fa7e23ee7e4988e056be3f82d19181d9c6efe8141120314088f5013875ac656398d8a2ed19d2a85c8edd3ec2aefn,
  order: 0xffffffffffffffffffffffffffffffffffffffffffffffffc7634d81f4372ddf581a0db248b0a77aecec196accc52973n,
  base: [
    0xaa87ca22be8b05378eb1c71ef320ad746e1d3b628ba79b9859f741e082542a385502f25dbf55296c3a545e3872760ab7n,
    0x3617de4a96262c6f5d9e98bf9292dc29f8f41dbd289a147ce9da3113b5f0b8c00a60b1ce1d7e819d7a431d7c90ea0e5fn,
  ],
};

export const files = {
  'curve_25519.h': curve25519(),
  'curve_p256.h': nistCurve(P256),
  'curve_p384.h': nistCurve(P384),
};
