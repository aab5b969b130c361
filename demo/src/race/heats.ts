/** A heat is one piece of work on every backend. The page's worker and the local server both run them. */
import type { BackendName } from 'nttkit/backends';
import { withBackend } from 'nttkit/backends';
import { createRing } from 'nttkit/ring';
import type { RingAlgorithm } from 'nttkit/ring';
import { cycleCase, productCase } from '../../../packages/timing/cases.ts';
import { measure, quantile } from '../../../packages/timing/harness.ts';
import type { Case } from '../../../packages/timing/harness.ts';
import { SCHEMES } from '../../../packages/timing/schemes.ts';

const ALGORITHMS: RingAlgorithm[] = [
  'ntt',
  'k-red',
  'compact',
  'nussbaumer',
  'karatsuba',
  'schoolbook',
];
export const RING = { n: 1024, q: 12289 };
export const SCHEDULE = { rounds: 9, slice: 20, warmUp: 8 };

export const SCHEME_HEATS = SCHEMES.map(({ name }) => name);
export const PRODUCT_HEATS: string[] = ALGORITHMS;
export const HEATS = [...SCHEME_HEATS, ...PRODUCT_HEATS];

/** In microseconds. `low` and `high` are the quartiles of the rounds. */
export interface Timing {
  heat: string;
  contender: string;
  median: number;
  low: number;
  high: number;
}

export interface Timings {
  machine: string;
  timings: Timing[];
}

async function caseOf(heat: string, backend: BackendName): Promise<Case> {
  const scheme = SCHEMES.find(({ name }) => name === heat);
  if (scheme) return cycleCase(backend, await withBackend(scheme, backend));
  const ring = createRing({ ...RING, algorithm: heat as RingAlgorithm });
  const judge = createRing({ ...RING, algorithm: heat === 'ntt' ? 'nussbaumer' : 'ntt' });
  return productCase(backend, await withBackend(ring, backend), judge);
}

export async function runHeat(
  heat: string,
  backends: BackendName[],
  peers: Case[] = [],
): Promise<Timing[]> {
  const ours = await Promise.all(backends.map((backend) => caseOf(heat, backend)));
  const samples = await measure([...ours, ...peers], SCHEDULE);
  return Object.entries(samples).map(([contender, times]) => {
    const at = (fraction: number): number => Number(quantile(times, fraction).toPrecision(4));
    return { heat, contender, median: at(0.5), low: at(0.25), high: at(0.75) };
  });
}
