// The speed targets. Each is a ratio of two cases from the same rounds.
import { availableParallelism } from 'node:os';
import { BACKENDS } from '../../packages/js/src/runtime/names.ts';
import { HASH_COUNTS } from './sums.ts';

export const X = 'X25519 in node:crypto (X)';

const atMost = (row, limits) =>
  Object.entries(limits).map(([backend, limit]) => ({
    label: `${row} @ ${backend}, in X`,
    numerator: `${row} @ ${backend}`,
    denominator: X,
    atMost: limit,
  }));

const fasterThan = (peer, id, limits) =>
  Object.entries(limits).map(([backend, limit]) => ({
    label: `${id(backend)}, speed-up over ${peer}`,
    numerator: id(peer),
    denominator: id(backend),
    atLeast: limit,
  }));

/** Where `limit` gives nothing, the ratio is only reported. */
const onEachBackend = (label, numerator, denominator, limit = () => undefined) =>
  BACKENDS.map((backend) => ({
    label: `${label} @ ${backend}`,
    numerator: `${numerator} @ ${backend}`,
    denominator: `${denominator} @ ${backend}`,
    atLeast: limit(backend),
  }));

export const BATCH_STEPS = ['keygen', 'encapsulate', 'decapsulate'];

const cores = availableParallelism();
const powersOfTwo = [1, 2, 4, 8, 16, 32, 64].filter((count) => count < cores);
export const THREAD_COUNTS = [...powersOfTwo, cores, 2 * cores];

const mlKem = (who) => `${who} @ ml_kem768 cycle`;
const xWing = (who) => `${who} @ ml_kem768_x25519 cycle`;

/** By the part of the benchmark that measures them. X is defined in Node 20. */
export const TARGETS = {
  own: [
    ...atMost('ml_kem768 cycle, C', { avx2: 1.1, avx512: 0.7 }),
    ...atMost('nttru768 cycle, C', { avx2: 0.14, avx512: 0.11 }),
    ...atMost('nttru768 cycle, API', { simd128: 1.0, avx2: 0.3, avx512: 0.25 }),
    ...atMost('newhope1024 cycle, API', { simd128: 1.7, avx2: 0.9, avx512: 0.7 }),
    ...atMost('ln16 cycle, API', { simd128: 2.2, avx2: 1.1 }),
    ...fasterThan('avx2', (backend) => `ln16 cycle, API @ ${backend}`, { avx512: 1 }),
    ...fasterThan('wasm-scalar', (backend) => `K-RED NTT, n = 1024, C @ ${backend}`, {
      simd128: 2,
    }),
    ...atMost('K-RED NTT, n = 1024, C', { avx2: 0.04 }),
    ...atMost('Nussbaumer product, n = 1024, q = 2047, C', { simd128: 0.25, avx2: 0.08 }),
    ...atMost('16-bit NTT, n = 1024, C', { simd128: 0.04, avx2: 0.015 }),
    ...Object.keys(HASH_COUNTS).flatMap((name) =>
      onEachBackend(`${name} over its floor`, `${name} cycle, API`, `${name} floor`),
    ),
  ],
  batch: ['ml_kem768', 'nttru768'].flatMap((name) =>
    [...BATCH_STEPS, 'cycle']
      .map((step) => `${name} ${step}`)
      .flatMap((row) =>
        onEachBackend(
          `${row}, speed-up of a batch`,
          `${row}, singly`,
          `${row}, batched`,
          (backend) => (row === 'ml_kem768 cycle' && backend === 'avx512' ? 1.5 : 1),
        ),
      ),
  ),
  workers: THREAD_COUNTS.slice(1).flatMap((count) =>
    onEachBackend(
      `speed-up of ${count} threads`,
      'ml_kem768 cycle, threads: 1',
      `ml_kem768 cycle, threads: ${count}`,
    ),
  ),
  node: [
    ...fasterThan('@oqs/liboqs-js', mlKem, { simd128: 2.5, avx2: 4.5, avx512: 7 }),
    ...fasterThan('libsodium-wrappers', xWing, { simd128: 1.8, avx2: 3.5 }),
    ...fasterThan('avx2', xWing, { avx512: 1 }),
  ],
  node26: fasterThan('node:crypto, KeyObjects', mlKem, { simd128: 1.3, avx2: 2.3, avx512: 3.5 }),
  chromium: fasterThan('WebCrypto', mlKem, { simd128: 2 }),
};
