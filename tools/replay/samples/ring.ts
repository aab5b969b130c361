import type { Family } from '../../records/describe.ts';
import type { Caller, Sample } from '../frames.ts';
import { ringCalls } from '../ring-calls.ts';
import type { SampleRing } from '../ring-calls.ts';

const rings: SampleRing[] = [
  // The schemes' kernels come first, so that the slow checks take them.
  { n: 256, q: 3329 },
  ...[1024, 512, 256].map((n): SampleRing => ({ n, q: 12289, algorithm: 'k-red' })),
  ...[2047, 8191].map((q): SampleRing => ({ n: 1024, q, algorithm: 'nussbaumer' })),
  ...[768, 2, 6].map((n): SampleRing => ({ n, q: 7681, polynomial: 'trinomial' })),
  ...[64, 2, 4, 16].flatMap((n) => [5, 2013265921].map((q) => ({ n, q }))),
  { n: 64, q: 17, polynomial: 'cyclic' },
  { n: 8192, q: 13, algorithm: 'ntt' },
  { n: 8192, q: 13, algorithm: 'nussbaumer' },
  { n: 32768, q: 2013265921, algorithm: 'k-red' },
];

export const calls = (family: Family, caller: Caller): Generator<Sample> =>
  ringCalls(family, caller, { rings, mutated: [{ n: 32, q: 97 }], kindOf: ({ q }) => `${q}` });
