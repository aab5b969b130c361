// Written by `npm run generate`. Do not edit.
import { layout } from '../../packages/js/src/runtime/layout.js';

/** (seed) → (publicKey, secretKey) */
export const ring_lwe_p1_keygen = /* @__PURE__ */ layout('ring_lwe_p1_keygen', [32, 4], [448, 416]);

/** (publicKey, message, coins) → (cipherText) */
export const ring_lwe_p1_encrypt = /* @__PURE__ */ layout('ring_lwe_p1_encrypt', [448, 32, 32, 4], [832]);

/** (cipherText, secretKey) → (message) */
export const ring_lwe_p1_decrypt = /* @__PURE__ */ layout('ring_lwe_p1_decrypt', [832, 416, 4], [32]);

/** (seed) → (publicKey, secretKey) */
export const ring_lwe_p2_keygen = /* @__PURE__ */ layout('ring_lwe_p2_keygen', [32, 4], [928, 896]);

/** (publicKey, message, coins) → (cipherText) */
export const ring_lwe_p2_encrypt = /* @__PURE__ */ layout('ring_lwe_p2_encrypt', [928, 64, 32, 4], [1792]);

/** (cipherText, secretKey) → (message) */
export const ring_lwe_p2_decrypt = /* @__PURE__ */ layout('ring_lwe_p2_decrypt', [1792, 896, 4], [64]);

/** (key) → (samples) */
export const ring_lwe_p1_gaussian = /* @__PURE__ */ layout('ring_lwe_p1_gaussian', [32, 4], [8192]);

/** (bits) → (sample, used) */
export const ring_lwe_p1_walk = /* @__PURE__ */ layout('ring_lwe_p1_walk', [64, 4], [2, 4]);

/** (key) → (samples) */
export const ring_lwe_p2_gaussian = /* @__PURE__ */ layout('ring_lwe_p2_gaussian', [32, 4], [8192]);

/** (bits) → (sample, used) */
export const ring_lwe_p2_walk = /* @__PURE__ */ layout('ring_lwe_p2_walk', [64, 4], [2, 4]);
