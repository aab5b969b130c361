// Written by `npm run generate`. Do not edit.
import type { Layout } from '../runtime/engine.js';

/** (seed) → (publicKey, secretKey, seedCopy) */
export const ml_kem512_keygen = {
  name: 'ml_kem512_keygen',
  bytes: 2624,
  inputs: [[0,64]],
  outputs: [[64,800],[896,1632],[2560,64]],
} as const satisfies Layout;

/** (secretKey, isSeed) → (publicKey) */
export const ml_kem512_public_key = {
  name: 'ml_kem512_public_key',
  bytes: 2560,
  inputs: [[0,1632],[1664,1]],
  outputs: [[1728,800]],
} as const satisfies Layout;

/** (publicKey, coins) → (cipherText, sharedSecret) */
export const ml_kem512_encapsulate = {
  name: 'ml_kem512_encapsulate',
  bytes: 1728,
  inputs: [[0,800],[832,32]],
  outputs: [[896,768],[1664,32]],
} as const satisfies Layout;

/** (cipherText, secretKey, isSeed) → (sharedSecret) */
export const ml_kem512_decapsulate = {
  name: 'ml_kem512_decapsulate',
  bytes: 2560,
  inputs: [[0,768],[768,1632],[2432,1]],
  outputs: [[2496,32]],
} as const satisfies Layout;

/** (publicKey) → (prepared) */
export const ml_kem512_prepare = {
  name: 'ml_kem512_prepare',
  bytes: 4352,
  inputs: [[0,800]],
  outputs: [[832,3520]],
} as const satisfies Layout;

/** (secretKey, isSeed) → (preparedSecret) */
export const ml_kem512_prepare_secret = {
  name: 'ml_kem512_prepare_secret',
  bytes: 6400,
  inputs: [[0,1632],[1664,1]],
  outputs: [[1728,4672]],
} as const satisfies Layout;

/** (prepared, coins) → (cipherText, sharedSecret) */
export const ml_kem512_encapsulate_prepared = {
  name: 'ml_kem512_encapsulate_prepared',
  bytes: 4416,
  inputs: [[0,3520],[3520,32]],
  outputs: [[3584,768],[4352,32]],
} as const satisfies Layout;

/** (cipherText, preparedSecret) → (sharedSecret) */
export const ml_kem512_decapsulate_prepared = {
  name: 'ml_kem512_decapsulate_prepared',
  bytes: 5504,
  inputs: [[0,768],[768,4672]],
  outputs: [[5440,32]],
} as const satisfies Layout;

/** (prepared, cipherText, secretKey, isSeed) → (sharedSecret) */
export const ml_kem512_decapsulate_matching = {
  name: 'ml_kem512_decapsulate_matching',
  bytes: 6080,
  inputs: [[0,3520],[3520,768],[4288,1632],[5952,1]],
  outputs: [[6016,32]],
} as const satisfies Layout;

/** (seed) → (publicKey, secretKey, seedCopy) */
export const ml_kem768_keygen = {
  name: 'ml_kem768_keygen',
  bytes: 3776,
  inputs: [[0,64]],
  outputs: [[64,1184],[1280,2400],[3712,64]],
} as const satisfies Layout;

/** (secretKey, isSeed) → (publicKey) */
export const ml_kem768_public_key = {
  name: 'ml_kem768_public_key',
  bytes: 3712,
  inputs: [[0,2400],[2432,1]],
  outputs: [[2496,1184]],
} as const satisfies Layout;

/** (publicKey, coins) → (cipherText, sharedSecret) */
export const ml_kem768_encapsulate = {
  name: 'ml_kem768_encapsulate',
  bytes: 2432,
  inputs: [[0,1184],[1216,32]],
  outputs: [[1280,1088],[2368,32]],
} as const satisfies Layout;

/** (cipherText, secretKey, isSeed) → (sharedSecret) */
export const ml_kem768_decapsulate = {
  name: 'ml_kem768_decapsulate',
  bytes: 3648,
  inputs: [[0,1088],[1088,2400],[3520,1]],
  outputs: [[3584,32]],
} as const satisfies Layout;

/** (publicKey) → (prepared) */
export const ml_kem768_prepare = {
  name: 'ml_kem768_prepare',
  bytes: 8192,
  inputs: [[0,1184]],
  outputs: [[1216,6976]],
} as const satisfies Layout;

/** (secretKey, isSeed) → (preparedSecret) */
export const ml_kem768_prepare_secret = {
  name: 'ml_kem768_prepare_secret',
  bytes: 11200,
  inputs: [[0,2400],[2432,1]],
  outputs: [[2496,8704]],
} as const satisfies Layout;

/** (prepared, coins) → (cipherText, sharedSecret) */
export const ml_kem768_encapsulate_prepared = {
  name: 'ml_kem768_encapsulate_prepared',
  bytes: 8192,
  inputs: [[0,6976],[6976,32]],
  outputs: [[7040,1088],[8128,32]],
} as const satisfies Layout;

/** (cipherText, preparedSecret) → (sharedSecret) */
export const ml_kem768_decapsulate_prepared = {
  name: 'ml_kem768_decapsulate_prepared',
  bytes: 9856,
  inputs: [[0,1088],[1088,8704]],
  outputs: [[9792,32]],
} as const satisfies Layout;

/** (prepared, cipherText, secretKey, isSeed) → (sharedSecret) */
export const ml_kem768_decapsulate_matching = {
  name: 'ml_kem768_decapsulate_matching',
  bytes: 10624,
  inputs: [[0,6976],[6976,1088],[8064,2400],[10496,1]],
  outputs: [[10560,32]],
} as const satisfies Layout;

/** (seed) → (publicKey, secretKey, seedCopy) */
export const ml_kem1024_keygen = {
  name: 'ml_kem1024_keygen',
  bytes: 4928,
  inputs: [[0,64]],
  outputs: [[64,1568],[1664,3168],[4864,64]],
} as const satisfies Layout;

/** (secretKey, isSeed) → (publicKey) */
export const ml_kem1024_public_key = {
  name: 'ml_kem1024_public_key',
  bytes: 4864,
  inputs: [[0,3168],[3200,1]],
  outputs: [[3264,1568]],
} as const satisfies Layout;

/** (publicKey, coins) → (cipherText, sharedSecret) */
export const ml_kem1024_encapsulate = {
  name: 'ml_kem1024_encapsulate',
  bytes: 3328,
  inputs: [[0,1568],[1600,32]],
  outputs: [[1664,1568],[3264,32]],
} as const satisfies Layout;

/** (cipherText, secretKey, isSeed) → (sharedSecret) */
export const ml_kem1024_decapsulate = {
  name: 'ml_kem1024_decapsulate',
  bytes: 4928,
  inputs: [[0,1568],[1600,3168],[4800,1]],
  outputs: [[4864,32]],
} as const satisfies Layout;

/** (publicKey) → (prepared) */
export const ml_kem1024_prepare = {
  name: 'ml_kem1024_prepare',
  bytes: 13184,
  inputs: [[0,1568]],
  outputs: [[1600,11584]],
} as const satisfies Layout;

/** (secretKey, isSeed) → (preparedSecret) */
export const ml_kem1024_prepare_secret = {
  name: 'ml_kem1024_prepare_secret',
  bytes: 17152,
  inputs: [[0,3168],[3200,1]],
  outputs: [[3264,13888]],
} as const satisfies Layout;

/** (prepared, coins) → (cipherText, sharedSecret) */
export const ml_kem1024_encapsulate_prepared = {
  name: 'ml_kem1024_encapsulate_prepared',
  bytes: 13312,
  inputs: [[0,11584],[11584,32]],
  outputs: [[11648,1568],[13248,32]],
} as const satisfies Layout;

/** (cipherText, preparedSecret) → (sharedSecret) */
export const ml_kem1024_decapsulate_prepared = {
  name: 'ml_kem1024_decapsulate_prepared',
  bytes: 15552,
  inputs: [[0,1568],[1600,13888]],
  outputs: [[15488,32]],
} as const satisfies Layout;

/** (prepared, cipherText, secretKey, isSeed) → (sharedSecret) */
export const ml_kem1024_decapsulate_matching = {
  name: 'ml_kem1024_decapsulate_matching',
  bytes: 16512,
  inputs: [[0,11584],[11584,1568],[13184,3168],[16384,1]],
  outputs: [[16448,32]],
} as const satisfies Layout;

/** (secret, otherSecret) → (differ) */
export const ml_kem_compare = {
  name: 'ml_kem_compare',
  bytes: 6464,
  inputs: [[0,3168],[3200,3168]],
  outputs: [[6400,1]],
} as const satisfies Layout;

/** (secretState, secretBlock) → (secretState) */
export const ml_kem_absorb = {
  name: 'ml_kem_absorb',
  bytes: 704,
  inputs: [[0,200],[256,136]],
  outputs: [[448,200]],
} as const satisfies Layout;
