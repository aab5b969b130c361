// Written by `npm run generate`. Do not edit.
import type { Layout } from '../../packages/js/src/runtime/engine.js';

/** (seed) → (publicKey, secretKey) */
export const ml_kem768_x25519_keygen = {
  name: 'ml_kem768_x25519_keygen',
  bytes: 1408,
  inputs: [[0,32],[64,4]],
  outputs: [[128,1216],[1344,32]],
} as const satisfies Layout;

/** (secretKey) → (publicKey) */
export const ml_kem768_x25519_public_key = {
  name: 'ml_kem768_x25519_public_key',
  bytes: 1344,
  inputs: [[0,32],[64,4]],
  outputs: [[128,1216]],
} as const satisfies Layout;

/** (publicKey, coins) → (cipherText, sharedSecret) */
export const ml_kem768_x25519_encapsulate = {
  name: 'ml_kem768_x25519_encapsulate',
  bytes: 2560,
  inputs: [[0,1216],[1216,64],[1280,4]],
  outputs: [[1344,1120],[2496,32]],
} as const satisfies Layout;

/** (cipherText, secretKey) → (sharedSecret) */
export const ml_kem768_x25519_decapsulate = {
  name: 'ml_kem768_x25519_decapsulate',
  bytes: 1344,
  inputs: [[0,1120],[1152,32],[1216,4]],
  outputs: [[1280,32]],
} as const satisfies Layout;

/** (publicKey) → (prepared) */
export const ml_kem768_x25519_prepare = {
  name: 'ml_kem768_x25519_prepare',
  bytes: 8320,
  inputs: [[0,1216],[1216,4]],
  outputs: [[1280,7040]],
} as const satisfies Layout;

/** (secretKey) → (preparedSecret) */
export const ml_kem768_x25519_prepare_secret = {
  name: 'ml_kem768_x25519_prepare_secret',
  bytes: 8896,
  inputs: [[0,32],[64,4]],
  outputs: [[128,8768]],
} as const satisfies Layout;

/** (prepared, coins) → (cipherText, sharedSecret) */
export const ml_kem768_x25519_encapsulate_prepared = {
  name: 'ml_kem768_x25519_encapsulate_prepared',
  bytes: 8384,
  inputs: [[0,7040],[7040,64],[7104,4]],
  outputs: [[7168,1120],[8320,32]],
} as const satisfies Layout;

/** (cipherText, preparedSecret) → (sharedSecret) */
export const ml_kem768_x25519_decapsulate_prepared = {
  name: 'ml_kem768_x25519_decapsulate_prepared',
  bytes: 10048,
  inputs: [[0,1120],[1152,8768],[9920,4]],
  outputs: [[9984,32]],
} as const satisfies Layout;

/** (prepared, cipherText, secretKey) → (sharedSecret) */
export const ml_kem768_x25519_decapsulate_matching = {
  name: 'ml_kem768_x25519_decapsulate_matching',
  bytes: 8384,
  inputs: [[0,7040],[7040,1120],[8192,32],[8256,4]],
  outputs: [[8320,32]],
} as const satisfies Layout;

/** (secret, otherSecret) → (differ) */
export const x_wing_compare = {
  name: 'x_wing_compare',
  bytes: 256,
  inputs: [[0,32],[64,32],[128,4]],
  outputs: [[192,1]],
} as const satisfies Layout;

/** (secretState, secretBlock) → (secretState) */
export const x_wing_absorb = {
  name: 'x_wing_absorb',
  bytes: 768,
  inputs: [[0,200],[256,136],[448,4]],
  outputs: [[512,200]],
} as const satisfies Layout;

/** (scalar, u) → (result) */
export const x25519 = {
  name: 'x25519',
  bytes: 256,
  inputs: [[0,32],[64,32],[128,4]],
  outputs: [[192,32]],
} as const satisfies Layout;

/** (scalar) → (result) */
export const x25519_base = {
  name: 'x25519_base',
  bytes: 192,
  inputs: [[0,32],[64,4]],
  outputs: [[128,32]],
} as const satisfies Layout;
