// Written by `npm run generate`. Do not edit.
import type { Layout } from '../../packages/js/src/runtime/engine.js';

/** (seed) → (publicKey, secretKey, seedCopy) */
export const ml_kem512_keygen = {
  name: 'ml_kem512_keygen',
  bytes: 2688,
  inputs: [[0,64],[64,4]],
  outputs: [[128,800],[960,1632],[2624,64]],
} as const satisfies Layout;

/** (secretKey, isSeed) → (publicKey) */
export const ml_kem512_public_key = {
  name: 'ml_kem512_public_key',
  bytes: 2624,
  inputs: [[0,1632],[1664,1],[1728,4]],
  outputs: [[1792,800]],
} as const satisfies Layout;

/** (publicKey, coins) → (cipherText, sharedSecret) */
export const ml_kem512_encapsulate = {
  name: 'ml_kem512_encapsulate',
  bytes: 1792,
  inputs: [[0,800],[832,32],[896,4]],
  outputs: [[960,768],[1728,32]],
} as const satisfies Layout;

/** (cipherText, secretKey, isSeed) → (sharedSecret) */
export const ml_kem512_decapsulate = {
  name: 'ml_kem512_decapsulate',
  bytes: 2624,
  inputs: [[0,768],[768,1632],[2432,1],[2496,4]],
  outputs: [[2560,32]],
} as const satisfies Layout;

/** (publicKey) → (prepared) */
export const ml_kem512_prepare = {
  name: 'ml_kem512_prepare',
  bytes: 4416,
  inputs: [[0,800],[832,4]],
  outputs: [[896,3520]],
} as const satisfies Layout;

/** (secretKey, isSeed) → (preparedSecret) */
export const ml_kem512_prepare_secret = {
  name: 'ml_kem512_prepare_secret',
  bytes: 6464,
  inputs: [[0,1632],[1664,1],[1728,4]],
  outputs: [[1792,4672]],
} as const satisfies Layout;

/** (prepared, coins) → (cipherText, sharedSecret) */
export const ml_kem512_encapsulate_prepared = {
  name: 'ml_kem512_encapsulate_prepared',
  bytes: 4480,
  inputs: [[0,3520],[3520,32],[3584,4]],
  outputs: [[3648,768],[4416,32]],
} as const satisfies Layout;

/** (cipherText, preparedSecret) → (sharedSecret) */
export const ml_kem512_decapsulate_prepared = {
  name: 'ml_kem512_decapsulate_prepared',
  bytes: 5568,
  inputs: [[0,768],[768,4672],[5440,4]],
  outputs: [[5504,32]],
} as const satisfies Layout;

/** (prepared, cipherText, secretKey, isSeed) → (sharedSecret) */
export const ml_kem512_decapsulate_matching = {
  name: 'ml_kem512_decapsulate_matching',
  bytes: 6144,
  inputs: [[0,3520],[3520,768],[4288,1632],[5952,1],[6016,4]],
  outputs: [[6080,32]],
} as const satisfies Layout;

/** (seed) → (publicKey, secretKey, seedCopy) */
export const ml_kem768_keygen = {
  name: 'ml_kem768_keygen',
  bytes: 3840,
  inputs: [[0,64],[64,4]],
  outputs: [[128,1184],[1344,2400],[3776,64]],
} as const satisfies Layout;

/** (secretKey, isSeed) → (publicKey) */
export const ml_kem768_public_key = {
  name: 'ml_kem768_public_key',
  bytes: 3776,
  inputs: [[0,2400],[2432,1],[2496,4]],
  outputs: [[2560,1184]],
} as const satisfies Layout;

/** (publicKey, coins) → (cipherText, sharedSecret) */
export const ml_kem768_encapsulate = {
  name: 'ml_kem768_encapsulate',
  bytes: 2496,
  inputs: [[0,1184],[1216,32],[1280,4]],
  outputs: [[1344,1088],[2432,32]],
} as const satisfies Layout;

/** (cipherText, secretKey, isSeed) → (sharedSecret) */
export const ml_kem768_decapsulate = {
  name: 'ml_kem768_decapsulate',
  bytes: 3712,
  inputs: [[0,1088],[1088,2400],[3520,1],[3584,4]],
  outputs: [[3648,32]],
} as const satisfies Layout;

/** (publicKey) → (prepared) */
export const ml_kem768_prepare = {
  name: 'ml_kem768_prepare',
  bytes: 8256,
  inputs: [[0,1184],[1216,4]],
  outputs: [[1280,6976]],
} as const satisfies Layout;

/** (secretKey, isSeed) → (preparedSecret) */
export const ml_kem768_prepare_secret = {
  name: 'ml_kem768_prepare_secret',
  bytes: 11264,
  inputs: [[0,2400],[2432,1],[2496,4]],
  outputs: [[2560,8704]],
} as const satisfies Layout;

/** (prepared, coins) → (cipherText, sharedSecret) */
export const ml_kem768_encapsulate_prepared = {
  name: 'ml_kem768_encapsulate_prepared',
  bytes: 8256,
  inputs: [[0,6976],[6976,32],[7040,4]],
  outputs: [[7104,1088],[8192,32]],
} as const satisfies Layout;

/** (cipherText, preparedSecret) → (sharedSecret) */
export const ml_kem768_decapsulate_prepared = {
  name: 'ml_kem768_decapsulate_prepared',
  bytes: 9920,
  inputs: [[0,1088],[1088,8704],[9792,4]],
  outputs: [[9856,32]],
} as const satisfies Layout;

/** (prepared, cipherText, secretKey, isSeed) → (sharedSecret) */
export const ml_kem768_decapsulate_matching = {
  name: 'ml_kem768_decapsulate_matching',
  bytes: 10688,
  inputs: [[0,6976],[6976,1088],[8064,2400],[10496,1],[10560,4]],
  outputs: [[10624,32]],
} as const satisfies Layout;

/** (seed) → (publicKey, secretKey, seedCopy) */
export const ml_kem1024_keygen = {
  name: 'ml_kem1024_keygen',
  bytes: 4992,
  inputs: [[0,64],[64,4]],
  outputs: [[128,1568],[1728,3168],[4928,64]],
} as const satisfies Layout;

/** (secretKey, isSeed) → (publicKey) */
export const ml_kem1024_public_key = {
  name: 'ml_kem1024_public_key',
  bytes: 4928,
  inputs: [[0,3168],[3200,1],[3264,4]],
  outputs: [[3328,1568]],
} as const satisfies Layout;

/** (publicKey, coins) → (cipherText, sharedSecret) */
export const ml_kem1024_encapsulate = {
  name: 'ml_kem1024_encapsulate',
  bytes: 3392,
  inputs: [[0,1568],[1600,32],[1664,4]],
  outputs: [[1728,1568],[3328,32]],
} as const satisfies Layout;

/** (cipherText, secretKey, isSeed) → (sharedSecret) */
export const ml_kem1024_decapsulate = {
  name: 'ml_kem1024_decapsulate',
  bytes: 4992,
  inputs: [[0,1568],[1600,3168],[4800,1],[4864,4]],
  outputs: [[4928,32]],
} as const satisfies Layout;

/** (publicKey) → (prepared) */
export const ml_kem1024_prepare = {
  name: 'ml_kem1024_prepare',
  bytes: 13248,
  inputs: [[0,1568],[1600,4]],
  outputs: [[1664,11584]],
} as const satisfies Layout;

/** (secretKey, isSeed) → (preparedSecret) */
export const ml_kem1024_prepare_secret = {
  name: 'ml_kem1024_prepare_secret',
  bytes: 17216,
  inputs: [[0,3168],[3200,1],[3264,4]],
  outputs: [[3328,13888]],
} as const satisfies Layout;

/** (prepared, coins) → (cipherText, sharedSecret) */
export const ml_kem1024_encapsulate_prepared = {
  name: 'ml_kem1024_encapsulate_prepared',
  bytes: 13376,
  inputs: [[0,11584],[11584,32],[11648,4]],
  outputs: [[11712,1568],[13312,32]],
} as const satisfies Layout;

/** (cipherText, preparedSecret) → (sharedSecret) */
export const ml_kem1024_decapsulate_prepared = {
  name: 'ml_kem1024_decapsulate_prepared',
  bytes: 15616,
  inputs: [[0,1568],[1600,13888],[15488,4]],
  outputs: [[15552,32]],
} as const satisfies Layout;

/** (prepared, cipherText, secretKey, isSeed) → (sharedSecret) */
export const ml_kem1024_decapsulate_matching = {
  name: 'ml_kem1024_decapsulate_matching',
  bytes: 16576,
  inputs: [[0,11584],[11584,1568],[13184,3168],[16384,1],[16448,4]],
  outputs: [[16512,32]],
} as const satisfies Layout;

/** (secret, otherSecret) → (differ) */
export const ml_kem_compare = {
  name: 'ml_kem_compare',
  bytes: 6528,
  inputs: [[0,3168],[3200,3168],[6400,4]],
  outputs: [[6464,1]],
} as const satisfies Layout;

/** (secretState, secretBlock) → (secretState) */
export const ml_kem_absorb = {
  name: 'ml_kem_absorb',
  bytes: 768,
  inputs: [[0,200],[256,136],[448,4]],
  outputs: [[512,200]],
} as const satisfies Layout;

/** (a) → (result) */
export const mlkem_forward = {
  name: 'mlkem_forward',
  bytes: 1088,
  inputs: [[0,512],[512,4]],
  outputs: [[576,512]],
} as const satisfies Layout;

/** (a) → (result) */
export const mlkem_inverse = {
  name: 'mlkem_inverse',
  bytes: 1088,
  inputs: [[0,512],[512,4]],
  outputs: [[576,512]],
} as const satisfies Layout;

/** (a, b, k) → (result) */
export const inner_product = {
  name: 'inner_product',
  bytes: 4736,
  inputs: [[0,2048],[2048,2048],[4096,1],[4160,4]],
  outputs: [[4224,512]],
} as const satisfies Layout;

/** (a, d) → (compressed, decompressed) */
export const compress = {
  name: 'compress',
  bytes: 1664,
  inputs: [[0,512],[512,1],[576,4]],
  outputs: [[640,512],[1152,512]],
} as const satisfies Layout;

/** (bytes, eta) → (result) */
export const noise = {
  name: 'noise',
  bytes: 832,
  inputs: [[0,192],[192,1],[256,4]],
  outputs: [[320,512]],
} as const satisfies Layout;

/** (message, jobs) → (outputs) */
export const queue = {
  name: 'queue',
  bytes: 7296,
  inputs: [[0,1024],[1024,48],[1088,4]],
  outputs: [[1152,6144]],
} as const satisfies Layout;
