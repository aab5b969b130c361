// Written by `npm run generate`. Do not edit.
import { layout } from '../../packages/js/src/runtime/layout.js';

/** (seed) → (publicKey, secretKey, seedCopy) */
export const ml_kem512_keygen = /* @__PURE__ */ layout('ml_kem512_keygen', [64, 4], [800, 1632, 64]);

/** (secretKey, isSeed) → (publicKey) */
export const ml_kem512_public_key = /* @__PURE__ */ layout('ml_kem512_public_key', [1632, 1, 4], [800]);

/** (publicKey, coins) → (cipherText, sharedSecret) */
export const ml_kem512_encapsulate = /* @__PURE__ */ layout('ml_kem512_encapsulate', [800, 32, 4], [768, 32]);

/** (cipherText, secretKey, isSeed) → (sharedSecret) */
export const ml_kem512_decapsulate = /* @__PURE__ */ layout('ml_kem512_decapsulate', [768, 1632, 1, 4], [32]);

/** (publicKey) → (prepared) */
export const ml_kem512_prepare = /* @__PURE__ */ layout('ml_kem512_prepare', [800, 4], [3520]);

/** (secretKey, isSeed) → (preparedSecret) */
export const ml_kem512_prepare_secret = /* @__PURE__ */ layout('ml_kem512_prepare_secret', [1632, 1, 4], [4672]);

/** (prepared, coins) → (cipherText, sharedSecret) */
export const ml_kem512_encapsulate_prepared = /* @__PURE__ */ layout('ml_kem512_encapsulate_prepared', [3520, 32, 4], [768, 32]);

/** (cipherText, preparedSecret) → (sharedSecret) */
export const ml_kem512_decapsulate_prepared = /* @__PURE__ */ layout('ml_kem512_decapsulate_prepared', [768, 4672, 4], [32]);

/** (prepared, cipherText, secretKey, isSeed) → (sharedSecret) */
export const ml_kem512_decapsulate_matching = /* @__PURE__ */ layout('ml_kem512_decapsulate_matching', [3520, 768, 1632, 1, 4], [32]);

/** (seed) → (publicKey, secretKey, seedCopy) */
export const ml_kem768_keygen = /* @__PURE__ */ layout('ml_kem768_keygen', [64, 4], [1184, 2400, 64]);

/** (secretKey, isSeed) → (publicKey) */
export const ml_kem768_public_key = /* @__PURE__ */ layout('ml_kem768_public_key', [2400, 1, 4], [1184]);

/** (publicKey, coins) → (cipherText, sharedSecret) */
export const ml_kem768_encapsulate = /* @__PURE__ */ layout('ml_kem768_encapsulate', [1184, 32, 4], [1088, 32]);

/** (cipherText, secretKey, isSeed) → (sharedSecret) */
export const ml_kem768_decapsulate = /* @__PURE__ */ layout('ml_kem768_decapsulate', [1088, 2400, 1, 4], [32]);

/** (publicKey) → (prepared) */
export const ml_kem768_prepare = /* @__PURE__ */ layout('ml_kem768_prepare', [1184, 4], [6976]);

/** (secretKey, isSeed) → (preparedSecret) */
export const ml_kem768_prepare_secret = /* @__PURE__ */ layout('ml_kem768_prepare_secret', [2400, 1, 4], [8704]);

/** (prepared, coins) → (cipherText, sharedSecret) */
export const ml_kem768_encapsulate_prepared = /* @__PURE__ */ layout('ml_kem768_encapsulate_prepared', [6976, 32, 4], [1088, 32]);

/** (cipherText, preparedSecret) → (sharedSecret) */
export const ml_kem768_decapsulate_prepared = /* @__PURE__ */ layout('ml_kem768_decapsulate_prepared', [1088, 8704, 4], [32]);

/** (prepared, cipherText, secretKey, isSeed) → (sharedSecret) */
export const ml_kem768_decapsulate_matching = /* @__PURE__ */ layout('ml_kem768_decapsulate_matching', [6976, 1088, 2400, 1, 4], [32]);

/** (seed) → (publicKey, secretKey, seedCopy) */
export const ml_kem1024_keygen = /* @__PURE__ */ layout('ml_kem1024_keygen', [64, 4], [1568, 3168, 64]);

/** (secretKey, isSeed) → (publicKey) */
export const ml_kem1024_public_key = /* @__PURE__ */ layout('ml_kem1024_public_key', [3168, 1, 4], [1568]);

/** (publicKey, coins) → (cipherText, sharedSecret) */
export const ml_kem1024_encapsulate = /* @__PURE__ */ layout('ml_kem1024_encapsulate', [1568, 32, 4], [1568, 32]);

/** (cipherText, secretKey, isSeed) → (sharedSecret) */
export const ml_kem1024_decapsulate = /* @__PURE__ */ layout('ml_kem1024_decapsulate', [1568, 3168, 1, 4], [32]);

/** (publicKey) → (prepared) */
export const ml_kem1024_prepare = /* @__PURE__ */ layout('ml_kem1024_prepare', [1568, 4], [11584]);

/** (secretKey, isSeed) → (preparedSecret) */
export const ml_kem1024_prepare_secret = /* @__PURE__ */ layout('ml_kem1024_prepare_secret', [3168, 1, 4], [13888]);

/** (prepared, coins) → (cipherText, sharedSecret) */
export const ml_kem1024_encapsulate_prepared = /* @__PURE__ */ layout('ml_kem1024_encapsulate_prepared', [11584, 32, 4], [1568, 32]);

/** (cipherText, preparedSecret) → (sharedSecret) */
export const ml_kem1024_decapsulate_prepared = /* @__PURE__ */ layout('ml_kem1024_decapsulate_prepared', [1568, 13888, 4], [32]);

/** (prepared, cipherText, secretKey, isSeed) → (sharedSecret) */
export const ml_kem1024_decapsulate_matching = /* @__PURE__ */ layout('ml_kem1024_decapsulate_matching', [11584, 1568, 3168, 1, 4], [32]);

/** (secret, otherSecret) → (differ) */
export const ml_kem_compare = /* @__PURE__ */ layout('ml_kem_compare', [3168, 3168, 4], [1]);

/** (secretState, secretBlock) → (secretState) */
export const ml_kem_absorb = /* @__PURE__ */ layout('ml_kem_absorb', [200, 136, 4], [200]);

/** (count, seed) → (statuses, publicKey, secretKey, seedCopy) */
export const ml_kem512_keygen_many = /* @__PURE__ */ layout('ml_kem512_keygen_many', [1, 1024, 4], [16, 12800, 26112, 1024]);

/** (count, publicKey, coins) → (statuses, cipherText, sharedSecret) */
export const ml_kem512_encapsulate_many = /* @__PURE__ */ layout('ml_kem512_encapsulate_many', [1, 12800, 512, 4], [16, 12288, 512]);

/** (count, cipherText, secretKey, isSeed) → (statuses, sharedSecret) */
export const ml_kem512_decapsulate_many = /* @__PURE__ */ layout('ml_kem512_decapsulate_many', [1, 12288, 1632, 1, 4], [16, 512]);

/** (count, seed) → (statuses, publicKey, secretKey, seedCopy) */
export const ml_kem768_keygen_many = /* @__PURE__ */ layout('ml_kem768_keygen_many', [1, 1024, 4], [16, 18944, 38400, 1024]);

/** (count, publicKey, coins) → (statuses, cipherText, sharedSecret) */
export const ml_kem768_encapsulate_many = /* @__PURE__ */ layout('ml_kem768_encapsulate_many', [1, 18944, 512, 4], [16, 17408, 512]);

/** (count, cipherText, secretKey, isSeed) → (statuses, sharedSecret) */
export const ml_kem768_decapsulate_many = /* @__PURE__ */ layout('ml_kem768_decapsulate_many', [1, 17408, 2400, 1, 4], [16, 512]);

/** (count, seed) → (statuses, publicKey, secretKey, seedCopy) */
export const ml_kem1024_keygen_many = /* @__PURE__ */ layout('ml_kem1024_keygen_many', [1, 1024, 4], [16, 25088, 50688, 1024]);

/** (count, publicKey, coins) → (statuses, cipherText, sharedSecret) */
export const ml_kem1024_encapsulate_many = /* @__PURE__ */ layout('ml_kem1024_encapsulate_many', [1, 25088, 512, 4], [16, 25088, 512]);

/** (count, cipherText, secretKey, isSeed) → (statuses, sharedSecret) */
export const ml_kem1024_decapsulate_many = /* @__PURE__ */ layout('ml_kem1024_decapsulate_many', [1, 25088, 3168, 1, 4], [16, 512]);

/** (a) → (result) */
export const mlkem_forward = /* @__PURE__ */ layout('mlkem_forward', [512, 4], [512]);

/** (a) → (result) */
export const mlkem_inverse = /* @__PURE__ */ layout('mlkem_inverse', [512, 4], [512]);

/** (a, b, k) → (result) */
export const inner_product = /* @__PURE__ */ layout('inner_product', [2048, 2048, 1, 4], [512]);

/** (a, d) → (compressed, decompressed) */
export const compress = /* @__PURE__ */ layout('compress', [512, 1, 4], [512, 512]);

/** (bytes, eta) → (result) */
export const noise = /* @__PURE__ */ layout('noise', [192, 1, 4], [512]);

/** (state) → (result) */
export const keccak_alone = /* @__PURE__ */ layout('keccak_alone', [200, 4], [200]);

/** (state) → (result) */
export const keccak_vectors = /* @__PURE__ */ layout('keccak_vectors', [200, 4], [200]);

/** (message, jobs) → (outputs) */
export const queue = /* @__PURE__ */ layout('queue', [1024, 48, 4], [6144]);
