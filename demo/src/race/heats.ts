/** A heat is one piece of work on every backend. This list loads none of the code that runs them. */
import { quantile } from '../../../packages/timing/harness.ts';

export const RING = { n: 1024, q: 12289 };
/** The workshop's heat, and its ring, which is ML-DSA's. */
export const OWN_HEAT = 'workshop';
export const OWN_RING = { n: 256, q: 8380417 };
export const SCHEDULE = { rounds: 9, slice: 20, warmUp: 8 };

export interface Group {
  readonly title: string;
  /** What one run does. */
  readonly work: string;
  /** Labels, by the library's name for the scheme or algorithm. */
  readonly heats: Record<string, string>;
}

const EXCHANGE = 'One run makes a key pair, encapsulates and decapsulates.';

export const GROUPS = {
  kems: {
    title: 'ML-KEM',
    work: EXCHANGE,
    heats: { ml_kem512: 'ML-KEM-512', ml_kem768: 'ML-KEM-768', ml_kem1024: 'ML-KEM-1024' },
  },
  hybrids: {
    title: 'Hybrids',
    work: EXCHANGE,
    heats: {
      ml_kem768_x25519: 'X-Wing',
      ml_kem768_p256: 'ML-KEM-768 + P-256',
      ml_kem1024_p384: 'ML-KEM-1024 + P-384',
    },
  },
  signatures: {
    title: 'ML-DSA',
    work: 'One run makes a key pair, signs and verifies.',
    heats: { ml_dsa44: 'ML-DSA-44', ml_dsa65: 'ML-DSA-65', ml_dsa87: 'ML-DSA-87' },
  },
  papers: {
    title: 'The papers’ schemes',
    work: 'One run is a whole exchange, both sides.',
    heats: {
      nttru768: 'NTTRU',
      nttru768_ext: 'NTTRU, extended',
      newhope1024: 'NewHope',
      ln16: 'NewHope by K-RED',
      newhope_q2047: 'NewHope, q = 2047',
      newhope_q8191: 'NewHope, q = 8191',
      ring_lwe_p1: 'Ring-LWE P1',
      ring_lwe_p2: 'Ring-LWE P2',
    },
  },
  products: {
    title: 'Products',
    work: `One run multiplies two polynomials, with n = ${RING.n} and q = ${RING.q}. In this ring only the NTT and K-RED have vector code.`,
    heats: {
      ntt: 'NTT',
      'k-red': 'NTT by K-RED',
      compact: 'Roy et al.’s NTT',
      nussbaumer: 'Nussbaumer',
      karatsuba: 'Karatsuba',
      schoolbook: 'Schoolbook',
    },
  },
  workshop: {
    title: 'The workshop',
    work: `One run multiplies two polynomials, with n = ${OWN_RING.n} and q = ${OWN_RING.q}. Your own product takes part once it has passed the workshop.`,
    heats: { [OWN_HEAT]: 'ML-DSA’s ring' },
  },
} satisfies Record<string, Group>;

export const LABELS: Record<string, string> = Object.assign(
  {},
  ...Object.values(GROUPS).map(({ heats }) => heats),
);
export const HEATS = Object.keys(LABELS);
export const PRODUCT_HEATS = Object.keys(GROUPS.products.heats);
export const RING_HEATS = [...PRODUCT_HEATS, OWN_HEAT];
export const SCHEME_HEATS = HEATS.filter((heat) => !RING_HEATS.includes(heat));

/** Where each contender runs, and what its name means. */
export const CONTENDERS = {
  avx512: ['native', 'Machine code with the 512-bit vectors of newer x86 processors.'],
  avx2: ['native', 'Machine code with the 256-bit vectors of most x86 processors.'],
  neon: ['native', 'Machine code with the 128-bit vectors of Arm processors.'],
  'native-scalar': ['native', 'Machine code that takes one value at a time.'],
  simd128: ['page', 'WebAssembly with 128-bit vectors. A page gets this one by default.'],
  'wasm-scalar': ['page', 'WebAssembly that takes one value at a time.'],
  js: ['page', 'The same code turned into JavaScript, for where WebAssembly is off.'],
  noble: ['peer', 'Another library, noble-post-quantum, written in JavaScript.'],
  WebCrypto: ['peer', 'The browser’s own ML-KEM, if it has one.'],
  Yours: ['own', 'The product that you wrote in the workshop.'],
} as const;

export type Contender = keyof typeof CONTENDERS;

export const kindOf = (contender: Contender): 'native' | 'page' | 'peer' | 'own' =>
  CONTENDERS[contender][0];

export const PEERS = ['noble', 'WebCrypto'] as const;
export type Peer = (typeof PEERS)[number];

/** In microseconds. `low` and `high` are the quartiles of the rounds. */
export interface Timing {
  heat: string;
  contender: Contender;
  median: number;
  low: number;
  high: number;
}

export interface Timings {
  machine: string;
  timings: Timing[];
}

export const timingsOf = (heat: string, samples: Record<string, number[]>): Timing[] =>
  Object.entries(samples).map(([id, times]) => {
    const at = (fraction: number): number => Number(quantile(times, fraction).toPrecision(4));
    return { heat, contender: id as Contender, median: at(0.5), low: at(0.25), high: at(0.75) };
  });
