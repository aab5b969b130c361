// Written by `npm run generate`. Do not edit.
import type { Layout } from '../../packages/js/src/runtime/engine.js';

/** (seed) → (publicKey, secretKey) */
export const nttru_keygen = {
  name: 'nttru_keygen',
  bytes: 3904,
  inputs: [[0,32],[64,4]],
  outputs: [[128,1248],[1408,2496]],
} as const satisfies Layout;

/** (secretKey) → (publicKey) */
export const nttru_public_key = {
  name: 'nttru_public_key',
  bytes: 3840,
  inputs: [[0,2496],[2496,4]],
  outputs: [[2560,1248]],
} as const satisfies Layout;

/** (publicKey, coins) → (cipherText, sharedSecret) */
export const nttru768_encapsulate = {
  name: 'nttru768_encapsulate',
  bytes: 2752,
  inputs: [[0,1248],[1280,32],[1344,4]],
  outputs: [[1408,1248],[2688,32]],
} as const satisfies Layout;

/** (cipherText, secretKey) → (sharedSecret) */
export const nttru768_decapsulate = {
  name: 'nttru768_decapsulate',
  bytes: 3904,
  inputs: [[0,1248],[1280,2496],[3776,4]],
  outputs: [[3840,32]],
} as const satisfies Layout;

/** (publicKey, coins) → (cipherText, sharedSecret) */
export const nttru768_ext_encapsulate = {
  name: 'nttru768_ext_encapsulate',
  bytes: 2752,
  inputs: [[0,1248],[1280,32],[1344,4]],
  outputs: [[1408,1280],[2688,32]],
} as const satisfies Layout;

/** (cipherText, secretKey) → (sharedSecret) */
export const nttru768_ext_decapsulate = {
  name: 'nttru768_ext_decapsulate',
  bytes: 3904,
  inputs: [[0,1280],[1280,2496],[3776,4]],
  outputs: [[3840,32]],
} as const satisfies Layout;

/** (small) → (result) */
export const forward = {
  name: 'forward',
  bytes: 2368,
  inputs: [[0,768],[768,4]],
  outputs: [[832,1536]],
} as const satisfies Layout;

/** (small) → (result) */
export const forward_ternary = {
  name: 'forward_ternary',
  bytes: 2368,
  inputs: [[0,768],[768,4]],
  outputs: [[832,1536]],
} as const satisfies Layout;

/** (a) → (result) */
export const inverse = {
  name: 'inverse',
  bytes: 3136,
  inputs: [[0,1536],[1536,4]],
  outputs: [[1600,1536]],
} as const satisfies Layout;

/** (a) → (residues) */
export const mod3 = {
  name: 'mod3',
  bytes: 2368,
  inputs: [[0,1536],[1536,4]],
  outputs: [[1600,768]],
} as const satisfies Layout;

/** (a, b, c) → (product, sum) */
export const multiply = {
  name: 'multiply',
  bytes: 7744,
  inputs: [[0,1536],[1536,1536],[3072,1536],[4608,4]],
  outputs: [[4672,1536],[6208,1536]],
} as const satisfies Layout;

/** (a) → (result, invertible) */
export const invert = {
  name: 'invert',
  bytes: 3200,
  inputs: [[0,1536],[1536,4]],
  outputs: [[1600,1536],[3136,1]],
} as const satisfies Layout;

/** (message, bytes) → (hash) */
export const sha512 = {
  name: 'sha512',
  bytes: 704,
  inputs: [[0,512],[512,4],[576,4]],
  outputs: [[640,64]],
} as const satisfies Layout;

/** (key, blocks) → (stream) */
export const aes = {
  name: 'aes',
  bytes: 4288,
  inputs: [[0,32],[64,4],[128,4]],
  outputs: [[192,4096]],
} as const satisfies Layout;

/** (f, g3) → (h, fHat) */
export const make_keys = {
  name: 'make_keys',
  bytes: 4672,
  inputs: [[0,768],[768,768],[1536,4]],
  outputs: [[1600,1536],[3136,1536]],
} as const satisfies Layout;

/** (h, r, m) → (c) */
export const encrypt = {
  name: 'encrypt',
  bytes: 4672,
  inputs: [[0,1536],[1536,768],[2304,768],[3072,4]],
  outputs: [[3136,1536]],
} as const satisfies Layout;

/** (c, fHat) → (m) */
export const decrypt = {
  name: 'decrypt',
  bytes: 3904,
  inputs: [[0,1536],[1536,1536],[3072,4]],
  outputs: [[3136,768]],
} as const satisfies Layout;
