// Written by `npm run generate`. Do not edit.
import type { Layout } from '../runtime/engine.js';

/** (seed) → (publicKey, secretKey) */
export const ml_kem768_x25519_keygen = {
  name: 'ml_kem768_x25519_keygen',
  bytes: 1344,
  inputs: [[0,32]],
  outputs: [[64,1216],[1280,32]],
} as const satisfies Layout;

/** (secretKey) → (publicKey) */
export const ml_kem768_x25519_public_key = {
  name: 'ml_kem768_x25519_public_key',
  bytes: 1280,
  inputs: [[0,32]],
  outputs: [[64,1216]],
} as const satisfies Layout;

/** (publicKey, coins) → (cipherText, sharedSecret) */
export const ml_kem768_x25519_encapsulate = {
  name: 'ml_kem768_x25519_encapsulate',
  bytes: 2496,
  inputs: [[0,1216],[1216,64]],
  outputs: [[1280,1120],[2432,32]],
} as const satisfies Layout;

/** (cipherText, secretKey) → (sharedSecret) */
export const ml_kem768_x25519_decapsulate = {
  name: 'ml_kem768_x25519_decapsulate',
  bytes: 1280,
  inputs: [[0,1120],[1152,32]],
  outputs: [[1216,32]],
} as const satisfies Layout;

/** (publicKey) → (prepared) */
export const ml_kem768_x25519_prepare = {
  name: 'ml_kem768_x25519_prepare',
  bytes: 8256,
  inputs: [[0,1216]],
  outputs: [[1216,7040]],
} as const satisfies Layout;

/** (secretKey) → (preparedSecret) */
export const ml_kem768_x25519_prepare_secret = {
  name: 'ml_kem768_x25519_prepare_secret',
  bytes: 8832,
  inputs: [[0,32]],
  outputs: [[64,8768]],
} as const satisfies Layout;

/** (prepared, coins) → (cipherText, sharedSecret) */
export const ml_kem768_x25519_encapsulate_prepared = {
  name: 'ml_kem768_x25519_encapsulate_prepared',
  bytes: 8320,
  inputs: [[0,7040],[7040,64]],
  outputs: [[7104,1120],[8256,32]],
} as const satisfies Layout;

/** (cipherText, preparedSecret) → (sharedSecret) */
export const ml_kem768_x25519_decapsulate_prepared = {
  name: 'ml_kem768_x25519_decapsulate_prepared',
  bytes: 9984,
  inputs: [[0,1120],[1152,8768]],
  outputs: [[9920,32]],
} as const satisfies Layout;

/** (prepared, cipherText, secretKey) → (sharedSecret) */
export const ml_kem768_x25519_decapsulate_matching = {
  name: 'ml_kem768_x25519_decapsulate_matching',
  bytes: 8320,
  inputs: [[0,7040],[7040,1120],[8192,32]],
  outputs: [[8256,32]],
} as const satisfies Layout;

/** (secret, otherSecret) → (differ) */
export const x_wing_compare = {
  name: 'x_wing_compare',
  bytes: 192,
  inputs: [[0,32],[64,32]],
  outputs: [[128,1]],
} as const satisfies Layout;

/** (secretState, secretBlock) → (secretState) */
export const x_wing_absorb = {
  name: 'x_wing_absorb',
  bytes: 704,
  inputs: [[0,200],[256,136]],
  outputs: [[448,200]],
} as const satisfies Layout;
