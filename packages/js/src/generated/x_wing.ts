// Written by `npm run generate`. Do not edit.
import { layout } from '../runtime/layout.js';

/** (seed) → (publicKey, secretKey) */
export const ml_kem768_x25519_keygen = /* @__PURE__ */ layout('ml_kem768_x25519_keygen', [32], [1216, 32]);

/** (secretKey) → (publicKey) */
export const ml_kem768_x25519_public_key = /* @__PURE__ */ layout('ml_kem768_x25519_public_key', [32], [1216]);

/** (publicKey, coins) → (cipherText, sharedSecret) */
export const ml_kem768_x25519_encapsulate = /* @__PURE__ */ layout('ml_kem768_x25519_encapsulate', [1216, 64], [1120, 32]);

/** (cipherText, secretKey) → (sharedSecret) */
export const ml_kem768_x25519_decapsulate = /* @__PURE__ */ layout('ml_kem768_x25519_decapsulate', [1120, 32], [32]);

/** (publicKey) → (prepared) */
export const ml_kem768_x25519_prepare = /* @__PURE__ */ layout('ml_kem768_x25519_prepare', [1216], [7040]);

/** (secretKey) → (preparedSecret) */
export const ml_kem768_x25519_prepare_secret = /* @__PURE__ */ layout('ml_kem768_x25519_prepare_secret', [32], [8768]);

/** (prepared, coins) → (cipherText, sharedSecret) */
export const ml_kem768_x25519_encapsulate_prepared = /* @__PURE__ */ layout('ml_kem768_x25519_encapsulate_prepared', [7040, 64], [1120, 32]);

/** (cipherText, preparedSecret) → (sharedSecret) */
export const ml_kem768_x25519_decapsulate_prepared = /* @__PURE__ */ layout('ml_kem768_x25519_decapsulate_prepared', [1120, 8768], [32]);

/** (prepared, cipherText, secretKey) → (sharedSecret) */
export const ml_kem768_x25519_decapsulate_matching = /* @__PURE__ */ layout('ml_kem768_x25519_decapsulate_matching', [7040, 1120, 32], [32]);

/** (secret, otherSecret) → (differ) */
export const x_wing_compare = /* @__PURE__ */ layout('x_wing_compare', [32, 32], [1]);

/** (secretState, secretBlock) → (secretState) */
export const x_wing_absorb = /* @__PURE__ */ layout('x_wing_absorb', [200, 136], [200]);
