// The speed targets. Each is a ratio of two cases from the same rounds.
export const X = 'X25519 in node:crypto (X)';

const atMost = (row, limits) =>
  Object.entries(limits).map(([backend, limit]) => ({
    label: `${row} @ ${backend}, in X`,
    numerator: `${row} @ ${backend}`,
    denominator: X,
    atMost: limit,
  }));

const fasterThan = (row, peer, limits) =>
  Object.entries(limits).map(([backend, limit]) => ({
    label: `${row} @ ${backend}, speed-up over ${peer}`,
    numerator: `${row} @ ${peer}`,
    denominator: `${row} @ ${backend}`,
    atLeast: limit,
  }));

/** For Node 20, in which X is defined. */
export const TARGETS = [
  ...atMost('nttru768 cycle, C', { avx2: 0.14 }),
  ...atMost('nttru768 cycle, API', { simd128: 1.0, avx2: 0.3 }),
  ...atMost('newhope1024 cycle, API', { simd128: 1.7, avx2: 0.9 }),
  ...atMost('ln16 cycle, API', { simd128: 2.2, avx2: 1.1 }),
  ...fasterThan('K-RED NTT, n = 1024, C', 'wasm-scalar', { simd128: 2 }),
  ...atMost('K-RED NTT, n = 1024, C', { avx2: 0.04 }),
  ...atMost('16-bit NTT, n = 1024, C', { simd128: 0.04, avx2: 0.015 }),
];
