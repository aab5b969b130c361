// Whole exchanges through the public API, with the real random generator, in several workers.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Options } from './checks.ts';
import { report } from './coverage.ts';

const CYCLES: [entry: string, cycles: Record<string, number>][] = [
  ['nttkit/ml-kem', { ml_kem768: 1e7, ml_kem512: 1e5, ml_kem1024: 1e5 }],
  ['nttkit/nttru', { nttru768: 1e7, nttru768_ext: 1e5 }],
  ['nttkit/hybrid', { ml_kem768_x25519: 1e5, ml_kem768_p256: 1e5, ml_kem1024_p384: 1e4 }],
  ['nttkit/tls', { X25519MLKEM768: 1e5, SecP256r1MLKEM768: 1e4, SecP384r1MLKEM1024: 1e4 }],
  ['nttkit/newhope', { newhope1024: 1e6, ln16: 1e6, newhope_q2047: 1e6, newhope_q8191: 1e6 }],
];
const MIB = 2 ** 20;
/** Room for the garbage collector. In the long runs, a leak of 6 bytes a cycle would exceed it. */
const ALLOWED_GROWTH = 32 * MIB;

export async function loadScheme(
  entry: string,
  name: string,
  cycles: number,
  fault?: string,
): Promise<string> {
  const workers = Math.max(2, availableParallelism());
  const count = Math.ceil(cycles / workers);
  // 64 bits of each public key and secret. Filling makes the pages resident from the start.
  const fingerprints = new Uint8Array(new SharedArrayBuffer(16 * count * workers)).fill(1);
  const peaks = new Float64Array(new SharedArrayBuffer(8 * 5));
  const results = await Promise.all(
    Array.from({ length: workers }, async (_, i) => {
      const workerData = { entry, name, first: i * count, count, fingerprints, peaks, fault };
      const worker = new Worker(new URL('load-worker.mjs', import.meta.url), {
        workerData,
        execArgv: [],
        // V8 would enlarge it in steps, late in a run too, which looks like a leak.
        resourceLimits: { maxYoungGenerationSizeMb: 6 },
      });
      return (await once(worker, 'message'))[0];
    }),
  );

  const sorted = new BigUint64Array(fingerprints.buffer).toSorted();
  assert.ok(!results.some((result) => result.disagreements), `${name}: the two sides disagreed`);
  assert.ok(!sorted.some((x, i) => x === sorted[i + 1]), `${name}: a key was repeated`);
  const [, early = NaN, , , late = NaN] = peaks;
  const memory = `${Math.round(early / MIB)} MiB early and ${Math.round(late / MIB)} MiB late`;
  assert.ok(late - early < ALLOWED_GROWTH, `${name}: memory grew, ${memory}`);
  return `${count * workers} cycles on ${results[0].backend} in ${workers} workers, ${memory}`;
}

export async function load({ only }: Options): Promise<void> {
  for (const [entry, schemes] of CYCLES) {
    for (const [name, cycles] of Object.entries(schemes)) {
      if (only(name)) report(`${name}: ${await loadScheme(entry, name, cycles)}`);
    }
  }
}
