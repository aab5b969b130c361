import type { Family } from '../../records/describe.ts';
import type { Caller, Sample } from '../frames.ts';
import { ringCalls } from '../ring-calls.ts';
import type { SampleRing } from '../ring-calls.ts';

const GOLDILOCKS = 2n ** 64n - 2n ** 32n + 1n;

/** One for each kind of lane. */
const PRIMES = [12289, 1073479681, 2013265921, 1125899903827969, 4611686018425815041n, GOLDILOCKS];

const rings: SampleRing[] = [
  ...PRIMES.flatMap((q): SampleRing[] => [
    { n: 512, q, algorithm: 'ntt' },
    { n: 8, q, algorithm: 'ntt', polynomial: 'cyclic' },
    { n: 2048, q, algorithm: 'ntt' },
  ]),
  { n: 256, q: 8192, algorithm: 'crt' },
  { n: 128, q: 2 ** 32, algorithm: 'crt', polynomial: 'cyclic' },
  { n: 4, q: 2n ** 64n },
  { n: 32, q: 2n ** 64n - 59n },
  { n: 48, q: 1000, polynomial: 'trinomial' },
];

const mutated: SampleRing[] = [
  { n: 16, q: 97 },
  { n: 4, q: 2n ** 64n - 59n },
];

export const calls = (family: Family, caller: Caller): Generator<Sample> =>
  ringCalls(family, caller, { rings, mutated, kindOf: ({ n, q }) => `${n} ${q}` });
