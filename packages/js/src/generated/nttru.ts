// Written by `npm run generate`. Do not edit.
import { layout } from '../runtime/layout.js';

/** (seed) → (publicKey, secretKey) */
export const nttru_keygen = /* @__PURE__ */ layout('nttru_keygen', [32], [1248, 2496]);

/** (secretKey) → (publicKey) */
export const nttru_public_key = /* @__PURE__ */ layout('nttru_public_key', [2496], [1248]);

/** (publicKey, coins) → (cipherText, sharedSecret) */
export const nttru768_encapsulate = /* @__PURE__ */ layout('nttru768_encapsulate', [1248, 32], [1248, 32]);

/** (cipherText, secretKey) → (sharedSecret) */
export const nttru768_decapsulate = /* @__PURE__ */ layout('nttru768_decapsulate', [1248, 2496], [32]);

/** (publicKey, coins) → (cipherText, sharedSecret) */
export const nttru768_ext_encapsulate = /* @__PURE__ */ layout('nttru768_ext_encapsulate', [1248, 32], [1280, 32]);

/** (cipherText, secretKey) → (sharedSecret) */
export const nttru768_ext_decapsulate = /* @__PURE__ */ layout('nttru768_ext_decapsulate', [1280, 2496], [32]);

/** (count, seed) → (statuses, publicKey, secretKey) */
export const nttru_keygen_many = /* @__PURE__ */ layout('nttru_keygen_many', [1, 512], [16, 19968, 39936]);

/** (count, publicKey, coins) → (statuses, cipherText, sharedSecret) */
export const nttru768_encapsulate_many = /* @__PURE__ */ layout('nttru768_encapsulate_many', [1, 19968, 512], [16, 19968, 512]);

/** (count, cipherText, secretKey) → (statuses, sharedSecret) */
export const nttru768_decapsulate_many = /* @__PURE__ */ layout('nttru768_decapsulate_many', [1, 19968, 2496], [16, 512]);

/** (count, publicKey, coins) → (statuses, cipherText, sharedSecret) */
export const nttru768_ext_encapsulate_many = /* @__PURE__ */ layout('nttru768_ext_encapsulate_many', [1, 19968, 512], [16, 20480, 512]);

/** (count, cipherText, secretKey) → (statuses, sharedSecret) */
export const nttru768_ext_decapsulate_many = /* @__PURE__ */ layout('nttru768_ext_decapsulate_many', [1, 20480, 2496], [16, 512]);
