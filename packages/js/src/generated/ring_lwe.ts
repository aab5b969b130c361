// Written by `npm run generate`. Do not edit.
import type { Layout } from '../runtime/engine.js';

/** (seed) → (publicKey, secretKey) */
export const ring_lwe_p1_keygen = {
  name: 'ring_lwe_p1_keygen',
  bytes: 960,
  inputs: [[0,32]],
  outputs: [[64,448],[512,416]],
} as const satisfies Layout;

/** (publicKey, message, coins) → (cipherText) */
export const ring_lwe_p1_encrypt = {
  name: 'ring_lwe_p1_encrypt',
  bytes: 1408,
  inputs: [[0,448],[448,32],[512,32]],
  outputs: [[576,832]],
} as const satisfies Layout;

/** (cipherText, secretKey) → (message) */
export const ring_lwe_p1_decrypt = {
  name: 'ring_lwe_p1_decrypt',
  bytes: 1344,
  inputs: [[0,832],[832,416]],
  outputs: [[1280,32]],
} as const satisfies Layout;

/** (seed) → (publicKey, secretKey) */
export const ring_lwe_p2_keygen = {
  name: 'ring_lwe_p2_keygen',
  bytes: 1920,
  inputs: [[0,32]],
  outputs: [[64,928],[1024,896]],
} as const satisfies Layout;

/** (publicKey, message, coins) → (cipherText) */
export const ring_lwe_p2_encrypt = {
  name: 'ring_lwe_p2_encrypt',
  bytes: 2880,
  inputs: [[0,928],[960,64],[1024,32]],
  outputs: [[1088,1792]],
} as const satisfies Layout;

/** (cipherText, secretKey) → (message) */
export const ring_lwe_p2_decrypt = {
  name: 'ring_lwe_p2_decrypt',
  bytes: 2752,
  inputs: [[0,1792],[1792,896]],
  outputs: [[2688,64]],
} as const satisfies Layout;
