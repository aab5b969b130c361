import type { SchemeFamily } from './algorithm.ts';
import { open, scratch, secret, upTo } from './describe.ts';
import type { Family, Operation } from './describe.ts';

/** Those up to POINTWISE have two operands, and those from RECIPROCAL on need the algorithm NTT. */
export const RING_STEPS = [
  'MULTIPLY',
  'ADD',
  'SUBTRACT',
  'POINTWISE',
  'FORWARD',
  'INVERSE',
  'TABLE',
  'SCALE',
  'AUTOMORPHISM',
  'TWIST',
  // Of the residues' order.
  'REVERSE',
  'RECIPROCAL',
  // From coefficients to residues, and back.
  'RESIDUES',
  'INTERPOLATE',
  // From residues to a transformed value, and back, where that is only a change of size.
  'PACK',
  'UNPACK',
];
export const RING_ALGORITHMS = [
  'ntt',
  'k-red',
  'compact',
  'nussbaumer',
  'karatsuba',
  'schoolbook',
  'crt',
];
export const RING_POLYNOMIALS = ['negacyclic', 'cyclic', 'trinomial'];
export const RING_FORMATS = ['INT32', 'UINT32', 'INT64', 'UINT64', 'TRANSFORMED'];
export const RING_LIMITS = { MAX_N: 2 ** 17, MAX_SPLIT_N: 2 ** 20, MAX_PRIMES: 5, DOT_TERMS: 4 };

/** The largest cyclic ring takes nearly this much for its table. */
const MOST_BYTES = 33 * RING_LIMITS.MAX_SPLIT_N;

const request = open('sizeof(ring_request)');
const words = secret(upTo(MOST_BYTES));
const table = open(upTo(MOST_BYTES), { resident: true });
const work = scratch(MOST_BYTES);

/** See src/ring/operations.h. packages/js/src/ring/heap.ts makes these calls, and not the marshaller. */
const operationsOf = (family: string, stack: number): Operation[] => [
  {
    name: `${family}_sizes`,
    call: 'ring_sizes',
    inputs: { request },
    outputs: { lengths: open('sizeof(ring_lengths)') },
    stack: 1024,
  },
  {
    name: `${family}_table`,
    call: 'ring_table',
    inputs: { request },
    outputs: { table, work },
    stack,
  },
  {
    name: `${family}_run`,
    call: 'ring_run',
    inputs: { request, table, a: words, b: words },
    outputs: { result: words, work },
    stack,
  },
];

const dot: Operation = {
  name: 'ring_lanes_dot',
  call: 'ring_dot',
  inputs: {
    request,
    table,
    sum: words,
    ...Object.fromEntries(
      Array.from({ length: 2 * RING_LIMITS.DOT_TERMS }, (_, i) => [
        `${'ab'[i % 2]}${i >> 1}`,
        words,
      ]),
    ),
  },
  outputs: { result: words },
  stack: 2048,
};

export const ring: SchemeFamily = {
  name: 'ring',
  headers: ['src/ring/papers.h'],
  narrow: true,
  firstUse: [3329n],
  divides: 'sizes and q',
  algorithms: [],
  operations: operationsOf('ring', 24 * 1024),
};

const ringLanes: SchemeFamily = {
  name: 'ring_lanes',
  headers: ['src/ring/lane_steps.h'],
  extensions: ['ifma'],
  divides: 'sizes and q',
  algorithms: [],
  fuses: true,
  // One for each kind of lane: 32 bits, doubles or IFMA, and 64 bits.
  firstUse: [1073479681n, 1125899903827969n, 4611686018425815041n],
  operations: [...operationsOf('ring_lanes', 12 * 1024), dot],
};

export const families = [ring, ringLanes];
export const probes: Family[] = [];
