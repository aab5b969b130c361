// Written by `npm run generate`. Do not edit.
import { layout } from '../runtime/layout.js';

/** (seed) → (publicKey, secretKey, seedCopy) */
export const ml_kem512_keygen = /* @__PURE__ */ layout('ml_kem512_keygen', [64], [800, 1632, 64]);

/** (secretKey, isSeed) → (publicKey) */
export const ml_kem512_public_key = /* @__PURE__ */ layout('ml_kem512_public_key', [1632, 1], [800]);

/** (publicKey, coins) → (cipherText, sharedSecret) */
export const ml_kem512_encapsulate = /* @__PURE__ */ layout('ml_kem512_encapsulate', [800, 32], [768, 32]);

/** (cipherText, secretKey, isSeed) → (sharedSecret) */
export const ml_kem512_decapsulate = /* @__PURE__ */ layout('ml_kem512_decapsulate', [768, 1632, 1], [32]);

/** (publicKey) → (prepared) */
export const ml_kem512_prepare = /* @__PURE__ */ layout('ml_kem512_prepare', [800], [3520]);

/** (secretKey, isSeed) → (preparedSecret) */
export const ml_kem512_prepare_secret = /* @__PURE__ */ layout('ml_kem512_prepare_secret', [1632, 1], [4672]);

/** (prepared, coins) → (cipherText, sharedSecret) */
export const ml_kem512_encapsulate_prepared = /* @__PURE__ */ layout('ml_kem512_encapsulate_prepared', [3520, 32], [768, 32]);

/** (cipherText, preparedSecret) → (sharedSecret) */
export const ml_kem512_decapsulate_prepared = /* @__PURE__ */ layout('ml_kem512_decapsulate_prepared', [768, 4672], [32]);

/** (prepared, cipherText, secretKey, isSeed) → (sharedSecret) */
export const ml_kem512_decapsulate_matching = /* @__PURE__ */ layout('ml_kem512_decapsulate_matching', [3520, 768, 1632, 1], [32]);

/** (seed) → (publicKey, secretKey, seedCopy) */
export const ml_kem768_keygen = /* @__PURE__ */ layout('ml_kem768_keygen', [64], [1184, 2400, 64]);

/** (secretKey, isSeed) → (publicKey) */
export const ml_kem768_public_key = /* @__PURE__ */ layout('ml_kem768_public_key', [2400, 1], [1184]);

/** (publicKey, coins) → (cipherText, sharedSecret) */
export const ml_kem768_encapsulate = /* @__PURE__ */ layout('ml_kem768_encapsulate', [1184, 32], [1088, 32]);

/** (cipherText, secretKey, isSeed) → (sharedSecret) */
export const ml_kem768_decapsulate = /* @__PURE__ */ layout('ml_kem768_decapsulate', [1088, 2400, 1], [32]);

/** (publicKey) → (prepared) */
export const ml_kem768_prepare = /* @__PURE__ */ layout('ml_kem768_prepare', [1184], [6976]);

/** (secretKey, isSeed) → (preparedSecret) */
export const ml_kem768_prepare_secret = /* @__PURE__ */ layout('ml_kem768_prepare_secret', [2400, 1], [8704]);

/** (prepared, coins) → (cipherText, sharedSecret) */
export const ml_kem768_encapsulate_prepared = /* @__PURE__ */ layout('ml_kem768_encapsulate_prepared', [6976, 32], [1088, 32]);

/** (cipherText, preparedSecret) → (sharedSecret) */
export const ml_kem768_decapsulate_prepared = /* @__PURE__ */ layout('ml_kem768_decapsulate_prepared', [1088, 8704], [32]);

/** (prepared, cipherText, secretKey, isSeed) → (sharedSecret) */
export const ml_kem768_decapsulate_matching = /* @__PURE__ */ layout('ml_kem768_decapsulate_matching', [6976, 1088, 2400, 1], [32]);

/** (seed) → (publicKey, secretKey, seedCopy) */
export const ml_kem1024_keygen = /* @__PURE__ */ layout('ml_kem1024_keygen', [64], [1568, 3168, 64]);

/** (secretKey, isSeed) → (publicKey) */
export const ml_kem1024_public_key = /* @__PURE__ */ layout('ml_kem1024_public_key', [3168, 1], [1568]);

/** (publicKey, coins) → (cipherText, sharedSecret) */
export const ml_kem1024_encapsulate = /* @__PURE__ */ layout('ml_kem1024_encapsulate', [1568, 32], [1568, 32]);

/** (cipherText, secretKey, isSeed) → (sharedSecret) */
export const ml_kem1024_decapsulate = /* @__PURE__ */ layout('ml_kem1024_decapsulate', [1568, 3168, 1], [32]);

/** (publicKey) → (prepared) */
export const ml_kem1024_prepare = /* @__PURE__ */ layout('ml_kem1024_prepare', [1568], [11584]);

/** (secretKey, isSeed) → (preparedSecret) */
export const ml_kem1024_prepare_secret = /* @__PURE__ */ layout('ml_kem1024_prepare_secret', [3168, 1], [13888]);

/** (prepared, coins) → (cipherText, sharedSecret) */
export const ml_kem1024_encapsulate_prepared = /* @__PURE__ */ layout('ml_kem1024_encapsulate_prepared', [11584, 32], [1568, 32]);

/** (cipherText, preparedSecret) → (sharedSecret) */
export const ml_kem1024_decapsulate_prepared = /* @__PURE__ */ layout('ml_kem1024_decapsulate_prepared', [1568, 13888], [32]);

/** (prepared, cipherText, secretKey, isSeed) → (sharedSecret) */
export const ml_kem1024_decapsulate_matching = /* @__PURE__ */ layout('ml_kem1024_decapsulate_matching', [11584, 1568, 3168, 1], [32]);

/** (secret, otherSecret) → (differ) */
export const ml_kem_compare = /* @__PURE__ */ layout('ml_kem_compare', [3168, 3168], [1]);

/** (secretState, secretBlock) → (secretState) */
export const ml_kem_absorb = /* @__PURE__ */ layout('ml_kem_absorb', [200, 136], [200]);

/** (count, seed) → (statuses, publicKey, secretKey, seedCopy) */
export const ml_kem512_keygen_many = /* @__PURE__ */ layout('ml_kem512_keygen_many', [1, 1024], [16, 12800, 26112, 1024]);

/** (count, publicKey, coins) → (statuses, cipherText, sharedSecret) */
export const ml_kem512_encapsulate_many = /* @__PURE__ */ layout('ml_kem512_encapsulate_many', [1, 12800, 512], [16, 12288, 512]);

/** (count, cipherText, secretKey, isSeed) → (statuses, sharedSecret) */
export const ml_kem512_decapsulate_many = /* @__PURE__ */ layout('ml_kem512_decapsulate_many', [1, 12288, 1632, 1], [16, 512]);

/** (count, seed) → (statuses, publicKey, secretKey, seedCopy) */
export const ml_kem768_keygen_many = /* @__PURE__ */ layout('ml_kem768_keygen_many', [1, 1024], [16, 18944, 38400, 1024]);

/** (count, publicKey, coins) → (statuses, cipherText, sharedSecret) */
export const ml_kem768_encapsulate_many = /* @__PURE__ */ layout('ml_kem768_encapsulate_many', [1, 18944, 512], [16, 17408, 512]);

/** (count, cipherText, secretKey, isSeed) → (statuses, sharedSecret) */
export const ml_kem768_decapsulate_many = /* @__PURE__ */ layout('ml_kem768_decapsulate_many', [1, 17408, 2400, 1], [16, 512]);

/** (count, seed) → (statuses, publicKey, secretKey, seedCopy) */
export const ml_kem1024_keygen_many = /* @__PURE__ */ layout('ml_kem1024_keygen_many', [1, 1024], [16, 25088, 50688, 1024]);

/** (count, publicKey, coins) → (statuses, cipherText, sharedSecret) */
export const ml_kem1024_encapsulate_many = /* @__PURE__ */ layout('ml_kem1024_encapsulate_many', [1, 25088, 512], [16, 25088, 512]);

/** (count, cipherText, secretKey, isSeed) → (statuses, sharedSecret) */
export const ml_kem1024_decapsulate_many = /* @__PURE__ */ layout('ml_kem1024_decapsulate_many', [1, 25088, 3168, 1], [16, 512]);
