// Written by `npm run generate`. Do not edit.
import type { Layout } from '../../packages/js/src/runtime/engine.js';

/** (seed) → (publicKey, secretKey) */
export const ring_lwe_p1_keygen = {
  name: 'ring_lwe_p1_keygen',
  bytes: 1024,
  inputs: [[0,32],[64,4]],
  outputs: [[128,448],[576,416]],
} as const satisfies Layout;

/** (publicKey, message, coins) → (cipherText) */
export const ring_lwe_p1_encrypt = {
  name: 'ring_lwe_p1_encrypt',
  bytes: 1472,
  inputs: [[0,448],[448,32],[512,32],[576,4]],
  outputs: [[640,832]],
} as const satisfies Layout;

/** (cipherText, secretKey) → (message) */
export const ring_lwe_p1_decrypt = {
  name: 'ring_lwe_p1_decrypt',
  bytes: 1408,
  inputs: [[0,832],[832,416],[1280,4]],
  outputs: [[1344,32]],
} as const satisfies Layout;

/** (seed) → (publicKey, secretKey) */
export const ring_lwe_p2_keygen = {
  name: 'ring_lwe_p2_keygen',
  bytes: 1984,
  inputs: [[0,32],[64,4]],
  outputs: [[128,928],[1088,896]],
} as const satisfies Layout;

/** (publicKey, message, coins) → (cipherText) */
export const ring_lwe_p2_encrypt = {
  name: 'ring_lwe_p2_encrypt',
  bytes: 2944,
  inputs: [[0,928],[960,64],[1024,32],[1088,4]],
  outputs: [[1152,1792]],
} as const satisfies Layout;

/** (cipherText, secretKey) → (message) */
export const ring_lwe_p2_decrypt = {
  name: 'ring_lwe_p2_decrypt',
  bytes: 2816,
  inputs: [[0,1792],[1792,896],[2688,4]],
  outputs: [[2752,64]],
} as const satisfies Layout;

/** (key) → (samples) */
export const ring_lwe_p1_gaussian = {
  name: 'ring_lwe_p1_gaussian',
  bytes: 8320,
  inputs: [[0,32],[64,4]],
  outputs: [[128,8192]],
} as const satisfies Layout;

/** (bits) → (sample, used) */
export const ring_lwe_p1_walk = {
  name: 'ring_lwe_p1_walk',
  bytes: 256,
  inputs: [[0,64],[64,4]],
  outputs: [[128,2],[192,4]],
} as const satisfies Layout;

/** (key) → (samples) */
export const ring_lwe_p2_gaussian = {
  name: 'ring_lwe_p2_gaussian',
  bytes: 8320,
  inputs: [[0,32],[64,4]],
  outputs: [[128,8192]],
} as const satisfies Layout;

/** (bits) → (sample, used) */
export const ring_lwe_p2_walk = {
  name: 'ring_lwe_p2_walk',
  bytes: 256,
  inputs: [[0,64],[64,4]],
  outputs: [[128,2],[192,4]],
} as const satisfies Layout;
