// Written by `npm run generate`. Do not edit.
import { layout } from '../../packages/js/src/runtime/layout.js';

/** (seed) → (publicKey, secretKey) */
export const nttru_keygen = /* @__PURE__ */ layout('nttru_keygen', [32, 4], [1248, 2496]);

/** (secretKey) → (publicKey) */
export const nttru_public_key = /* @__PURE__ */ layout('nttru_public_key', [2496, 4], [1248]);

/** (publicKey, coins) → (cipherText, sharedSecret) */
export const nttru768_encapsulate = /* @__PURE__ */ layout('nttru768_encapsulate', [1248, 32, 4], [1248, 32]);

/** (cipherText, secretKey) → (sharedSecret) */
export const nttru768_decapsulate = /* @__PURE__ */ layout('nttru768_decapsulate', [1248, 2496, 4], [32]);

/** (publicKey, coins) → (cipherText, sharedSecret) */
export const nttru768_ext_encapsulate = /* @__PURE__ */ layout('nttru768_ext_encapsulate', [1248, 32, 4], [1280, 32]);

/** (cipherText, secretKey) → (sharedSecret) */
export const nttru768_ext_decapsulate = /* @__PURE__ */ layout('nttru768_ext_decapsulate', [1280, 2496, 4], [32]);

/** (count, seed) → (statuses, publicKey, secretKey) */
export const nttru_keygen_many = /* @__PURE__ */ layout('nttru_keygen_many', [1, 512, 4], [16, 19968, 39936]);

/** (count, publicKey, coins) → (statuses, cipherText, sharedSecret) */
export const nttru768_encapsulate_many = /* @__PURE__ */ layout('nttru768_encapsulate_many', [1, 19968, 512, 4], [16, 19968, 512]);

/** (count, cipherText, secretKey) → (statuses, sharedSecret) */
export const nttru768_decapsulate_many = /* @__PURE__ */ layout('nttru768_decapsulate_many', [1, 19968, 2496, 4], [16, 512]);

/** (count, publicKey, coins) → (statuses, cipherText, sharedSecret) */
export const nttru768_ext_encapsulate_many = /* @__PURE__ */ layout('nttru768_ext_encapsulate_many', [1, 19968, 512, 4], [16, 20480, 512]);

/** (count, cipherText, secretKey) → (statuses, sharedSecret) */
export const nttru768_ext_decapsulate_many = /* @__PURE__ */ layout('nttru768_ext_decapsulate_many', [1, 20480, 2496, 4], [16, 512]);

/** (small) → (result) */
export const forward = /* @__PURE__ */ layout('forward', [768, 4], [1536]);

/** (small) → (result) */
export const forward_ternary = /* @__PURE__ */ layout('forward_ternary', [768, 4], [1536]);

/** (a) → (result) */
export const inverse = /* @__PURE__ */ layout('inverse', [1536, 4], [1536]);

/** (a) → (residues) */
export const mod3 = /* @__PURE__ */ layout('mod3', [1536, 4], [768]);

/** (a, b, c) → (product, sum) */
export const multiply = /* @__PURE__ */ layout('multiply', [1536, 1536, 1536, 4], [1536, 1536]);

/** (a) → (result, invertible) */
export const invert = /* @__PURE__ */ layout('invert', [1536, 4], [1536, 1]);

/** (message, bytes) → (hash) */
export const sha512 = /* @__PURE__ */ layout('sha512', [512, 4, 4], [64]);

/** (key, blocks) → (stream) */
export const aes = /* @__PURE__ */ layout('aes', [32, 4, 4], [4096]);

/** (f, g3) → (h, fHat) */
export const make_keys = /* @__PURE__ */ layout('make_keys', [768, 768, 4], [1536, 1536]);

/** (h, r, m) → (c) */
export const encrypt = /* @__PURE__ */ layout('encrypt', [1536, 768, 768, 4], [1536]);

/** (c, fHat) → (m) */
export const decrypt = /* @__PURE__ */ layout('decrypt', [1536, 1536, 4], [768]);
