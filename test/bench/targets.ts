// The speed targets. Each is a ratio of two cases from the same rounds.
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

const mlKem = (who) => `${who} @ ml_kem768 cycle`;
const xWing = (who) => `${who} @ ml_kem768_x25519 cycle`;

/** By the part of the benchmark that measures them. X is defined in Node 20. */
export const TARGETS = {
  own: [
    ...atMost('ml_kem768 cycle, C', { avx2: 1.1 }),
    ...atMost('nttru768 cycle, C', { avx2: 0.14 }),
    ...atMost('nttru768 cycle, API', { simd128: 1.0, avx2: 0.3 }),
    ...atMost('newhope1024 cycle, API', { simd128: 1.7, avx2: 0.9 }),
    ...atMost('ln16 cycle, API', { simd128: 2.2, avx2: 1.1 }),
    ...fasterThan('wasm-scalar', (backend) => `K-RED NTT, n = 1024, C @ ${backend}`, {
      simd128: 2,
    }),
    ...atMost('K-RED NTT, n = 1024, C', { avx2: 0.04 }),
    ...atMost('Nussbaumer product, n = 1024, q = 2047, C', { simd128: 0.25, avx2: 0.08 }),
    ...atMost('16-bit NTT, n = 1024, C', { simd128: 0.04, avx2: 0.015 }),
  ],
  node: [
    ...fasterThan('@oqs/liboqs-js', mlKem, { simd128: 2.5, avx2: 4.5 }),
    ...fasterThan('libsodium-wrappers', xWing, { simd128: 1.8, avx2: 3.5 }),
  ],
  node26: fasterThan('node:crypto, KeyObjects', mlKem, { simd128: 1.3, avx2: 2.3 }),
  chromium: fasterThan('WebCrypto', mlKem, { simd128: 2 }),
};
