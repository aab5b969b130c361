// Written by `npm run generate`. Do not edit.
import type { Layout } from '../runtime/engine.js';

/** (seed) → (publicKey, secretKey) */
export const nttru_keygen = {
  name: 'nttru_keygen',
  bytes: 3840,
  inputs: [[0,32]],
  outputs: [[64,1248],[1344,2496]],
} as const satisfies Layout;

/** (secretKey) → (publicKey) */
export const nttru_public_key = {
  name: 'nttru_public_key',
  bytes: 3776,
  inputs: [[0,2496]],
  outputs: [[2496,1248]],
} as const satisfies Layout;

/** (publicKey, coins) → (cipherText, sharedSecret) */
export const nttru768_encapsulate = {
  name: 'nttru768_encapsulate',
  bytes: 2688,
  inputs: [[0,1248],[1280,32]],
  outputs: [[1344,1248],[2624,32]],
} as const satisfies Layout;

/** (cipherText, secretKey) → (sharedSecret) */
export const nttru768_decapsulate = {
  name: 'nttru768_decapsulate',
  bytes: 3840,
  inputs: [[0,1248],[1280,2496]],
  outputs: [[3776,32]],
} as const satisfies Layout;

/** (publicKey, coins) → (cipherText, sharedSecret) */
export const nttru768_ext_encapsulate = {
  name: 'nttru768_ext_encapsulate',
  bytes: 2688,
  inputs: [[0,1248],[1280,32]],
  outputs: [[1344,1280],[2624,32]],
} as const satisfies Layout;

/** (cipherText, secretKey) → (sharedSecret) */
export const nttru768_ext_decapsulate = {
  name: 'nttru768_ext_decapsulate',
  bytes: 3840,
  inputs: [[0,1280],[1280,2496]],
  outputs: [[3776,32]],
} as const satisfies Layout;
