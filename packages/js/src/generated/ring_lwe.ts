// Written by `npm run generate`. Do not edit.
import { layout } from '../runtime/layout.js';

/** (seed) → (publicKey, secretKey) */
export const ring_lwe_p1_keygen = /* @__PURE__ */ layout('ring_lwe_p1_keygen', [32], [448, 416]);

/** (publicKey, message, coins) → (cipherText) */
export const ring_lwe_p1_encrypt = /* @__PURE__ */ layout('ring_lwe_p1_encrypt', [448, 32, 32], [832]);

/** (cipherText, secretKey) → (message) */
export const ring_lwe_p1_decrypt = /* @__PURE__ */ layout('ring_lwe_p1_decrypt', [832, 416], [32]);

/** (seed) → (publicKey, secretKey) */
export const ring_lwe_p2_keygen = /* @__PURE__ */ layout('ring_lwe_p2_keygen', [32], [928, 896]);

/** (publicKey, message, coins) → (cipherText) */
export const ring_lwe_p2_encrypt = /* @__PURE__ */ layout('ring_lwe_p2_encrypt', [928, 64, 32], [1792]);

/** (cipherText, secretKey) → (message) */
export const ring_lwe_p2_decrypt = /* @__PURE__ */ layout('ring_lwe_p2_decrypt', [1792, 896], [64]);
