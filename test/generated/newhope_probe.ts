// Written by `npm run generate`. Do not edit.
import type { Layout } from '../../packages/js/src/runtime/engine.js';

/** (seed) → (message, secret) */
export const newhope1024_offer = {
  name: 'newhope1024_offer',
  bytes: 3776,
  inputs: [[0,64],[64,4]],
  outputs: [[128,1824],[1984,1792]],
} as const satisfies Layout;

/** (message, coins) → (reply, sharedSecret) */
export const newhope1024_accept = {
  name: 'newhope1024_accept',
  bytes: 4096,
  inputs: [[0,1824],[1856,32],[1920,4]],
  outputs: [[1984,2048],[4032,32]],
} as const satisfies Layout;

/** (reply, secret) → (sharedSecret) */
export const newhope1024_finish = {
  name: 'newhope1024_finish',
  bytes: 3968,
  inputs: [[0,2048],[2048,1792],[3840,4]],
  outputs: [[3904,32]],
} as const satisfies Layout;

/** (seed) → (message, secret) */
export const ln16_offer = {
  name: 'ln16_offer',
  bytes: 3776,
  inputs: [[0,64],[64,4]],
  outputs: [[128,1824],[1984,1792]],
} as const satisfies Layout;

/** (message, coins) → (reply, sharedSecret) */
export const ln16_accept = {
  name: 'ln16_accept',
  bytes: 4096,
  inputs: [[0,1824],[1856,32],[1920,4]],
  outputs: [[1984,2048],[4032,32]],
} as const satisfies Layout;

/** (reply, secret) → (sharedSecret) */
export const ln16_finish = {
  name: 'ln16_finish',
  bytes: 3968,
  inputs: [[0,2048],[2048,1792],[3840,4]],
  outputs: [[3904,32]],
} as const satisfies Layout;

/** (seed) → (a) */
export const newhope1024_parse = {
  name: 'newhope1024_parse',
  bytes: 2176,
  inputs: [[0,32],[64,4]],
  outputs: [[128,2048]],
} as const satisfies Layout;

/** (key, index) → (z) */
export const newhope1024_noise = {
  name: 'newhope1024_noise',
  bytes: 2240,
  inputs: [[0,32],[64,1],[128,4]],
  outputs: [[192,2048]],
} as const satisfies Layout;

/** (v, dither) → (r) */
export const newhope1024_help_rec = {
  name: 'newhope1024_help_rec',
  bytes: 4224,
  inputs: [[0,2048],[2048,32],[2112,4]],
  outputs: [[2176,2048]],
} as const satisfies Layout;

/** (v, r) → (bits) */
export const newhope1024_rec = {
  name: 'newhope1024_rec',
  bytes: 4224,
  inputs: [[0,2048],[2048,2048],[4096,4]],
  outputs: [[4160,32]],
} as const satisfies Layout;

/** (reply, secret) → (bits) */
export const newhope1024_reconcile = {
  name: 'newhope1024_reconcile',
  bytes: 3968,
  inputs: [[0,2048],[2048,1792],[3840,4]],
  outputs: [[3904,32]],
} as const satisfies Layout;

/** (seed) → (a) */
export const ln16_parse = {
  name: 'ln16_parse',
  bytes: 2176,
  inputs: [[0,32],[64,4]],
  outputs: [[128,2048]],
} as const satisfies Layout;

/** (key, index) → (z) */
export const ln16_noise = {
  name: 'ln16_noise',
  bytes: 2240,
  inputs: [[0,32],[64,1],[128,4]],
  outputs: [[192,2048]],
} as const satisfies Layout;

/** (v, dither) → (r) */
export const ln16_help_rec = {
  name: 'ln16_help_rec',
  bytes: 4224,
  inputs: [[0,2048],[2048,32],[2112,4]],
  outputs: [[2176,2048]],
} as const satisfies Layout;

/** (v, r) → (bits) */
export const ln16_rec = {
  name: 'ln16_rec',
  bytes: 4224,
  inputs: [[0,2048],[2048,2048],[4096,4]],
  outputs: [[4160,32]],
} as const satisfies Layout;

/** (reply, secret) → (bits) */
export const ln16_reconcile = {
  name: 'ln16_reconcile',
  bytes: 3968,
  inputs: [[0,2048],[2048,1792],[3840,4]],
  outputs: [[3904,32]],
} as const satisfies Layout;

/** (a) → (result) */
export const kred_256_forward = {
  name: 'kred_256_forward',
  bytes: 2112,
  inputs: [[0,1024],[1024,4]],
  outputs: [[1088,1024]],
} as const satisfies Layout;

/** (a) → (result) */
export const kred_256_inverse = {
  name: 'kred_256_inverse',
  bytes: 2112,
  inputs: [[0,1024],[1024,4]],
  outputs: [[1088,1024]],
} as const satisfies Layout;

/** (a, psi) → (forward, inverse) */
export const reference_256 = {
  name: 'reference_256',
  bytes: 3200,
  inputs: [[0,1024],[1024,4],[1088,4]],
  outputs: [[1152,1024],[2176,1024]],
} as const satisfies Layout;

/** (a) → (result) */
export const kred_512_forward = {
  name: 'kred_512_forward',
  bytes: 4160,
  inputs: [[0,2048],[2048,4]],
  outputs: [[2112,2048]],
} as const satisfies Layout;

/** (a) → (result) */
export const kred_512_inverse = {
  name: 'kred_512_inverse',
  bytes: 4160,
  inputs: [[0,2048],[2048,4]],
  outputs: [[2112,2048]],
} as const satisfies Layout;

/** (a, psi) → (forward, inverse) */
export const reference_512 = {
  name: 'reference_512',
  bytes: 6272,
  inputs: [[0,2048],[2048,4],[2112,4]],
  outputs: [[2176,2048],[4224,2048]],
} as const satisfies Layout;

/** (a) → (result) */
export const kred_1024_forward = {
  name: 'kred_1024_forward',
  bytes: 8256,
  inputs: [[0,4096],[4096,4]],
  outputs: [[4160,4096]],
} as const satisfies Layout;

/** (a) → (result) */
export const kred_1024_inverse = {
  name: 'kred_1024_inverse',
  bytes: 8256,
  inputs: [[0,4096],[4096,4]],
  outputs: [[4160,4096]],
} as const satisfies Layout;

/** (a, psi) → (forward, inverse) */
export const reference_1024 = {
  name: 'reference_1024',
  bytes: 12416,
  inputs: [[0,4096],[4096,4],[4160,4]],
  outputs: [[4224,4096],[8320,4096]],
} as const satisfies Layout;

/** (a) → (result) */
export const ntt16_forward = {
  name: 'ntt16_forward',
  bytes: 4160,
  inputs: [[0,2048],[2048,4]],
  outputs: [[2112,2048]],
} as const satisfies Layout;

/** (a) → (result) */
export const ntt16_forward_noise = {
  name: 'ntt16_forward_noise',
  bytes: 4160,
  inputs: [[0,2048],[2048,4]],
  outputs: [[2112,2048]],
} as const satisfies Layout;

/** (a) → (result) */
export const ntt16_inverse = {
  name: 'ntt16_inverse',
  bytes: 4160,
  inputs: [[0,2048],[2048,4]],
  outputs: [[2112,2048]],
} as const satisfies Layout;

/** (a, b) → (product) */
export const kred_pointwise = {
  name: 'kred_pointwise',
  bytes: 10304,
  inputs: [[0,2048],[2048,4096],[6144,4]],
  outputs: [[6208,4096]],
} as const satisfies Layout;

/** (v, s) → (ofV, once, twice) */
export const k_red = {
  name: 'k_red',
  bytes: 18496,
  inputs: [[0,4096],[4096,2048],[6144,4]],
  outputs: [[6208,4096],[10304,4096],[14400,4096]],
} as const satisfies Layout;

/** (a, b) → (canonicalB, product, plusB) */
export const poly16 = {
  name: 'poly16',
  bytes: 10304,
  inputs: [[0,2048],[2048,2048],[4096,4]],
  outputs: [[4160,2048],[6208,2048],[8256,2048]],
} as const satisfies Layout;

/** (values, d) → (packed, unpacked) */
export const pack = {
  name: 'pack',
  bytes: 1600,
  inputs: [[0,512],[512,1],[576,4]],
  outputs: [[640,448],[1088,512]],
} as const satisfies Layout;

/** (message, bytes, rate, suffix) → (output) */
export const keccak = {
  name: 'keccak',
  bytes: 1216,
  inputs: [[0,512],[512,4],[576,1],[640,1],[704,4]],
  outputs: [[768,400]],
} as const satisfies Layout;

/** (a) → (result) */
export const permute_one = {
  name: 'permute_one',
  bytes: 576,
  inputs: [[0,200],[256,4]],
  outputs: [[320,200]],
} as const satisfies Layout;

/** (a) → (result) */
export const permute_eight = {
  name: 'permute_eight',
  bytes: 3264,
  inputs: [[0,1600],[1600,4]],
  outputs: [[1664,1600]],
} as const satisfies Layout;

/** (key, nonce) → (stream) */
export const chacha20 = {
  name: 'chacha20',
  bytes: 1408,
  inputs: [[0,32],[64,8],[128,4]],
  outputs: [[192,1216]],
} as const satisfies Layout;
