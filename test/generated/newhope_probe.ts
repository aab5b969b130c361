// Written by `npm run generate`. Do not edit.
import { layout } from '../../packages/js/src/runtime/layout.js';

/** (seed) → (message, secret) */
export const newhope1024_offer = /* @__PURE__ */ layout('newhope1024_offer', [64, 4], [1824, 1792]);

/** (message, coins) → (reply, sharedSecret) */
export const newhope1024_accept = /* @__PURE__ */ layout('newhope1024_accept', [1824, 32, 4], [2048, 32]);

/** (reply, secret) → (sharedSecret) */
export const newhope1024_finish = /* @__PURE__ */ layout('newhope1024_finish', [2048, 1792, 4], [32]);

/** (seed) → (message, secret) */
export const ln16_offer = /* @__PURE__ */ layout('ln16_offer', [64, 4], [1824, 1792]);

/** (message, coins) → (reply, sharedSecret) */
export const ln16_accept = /* @__PURE__ */ layout('ln16_accept', [1824, 32, 4], [2048, 32]);

/** (reply, secret) → (sharedSecret) */
export const ln16_finish = /* @__PURE__ */ layout('ln16_finish', [2048, 1792, 4], [32]);

/** (seed) → (a) */
export const newhope1024_parse = /* @__PURE__ */ layout('newhope1024_parse', [32, 4], [2048]);

/** (key, index) → (z) */
export const newhope1024_noise = /* @__PURE__ */ layout('newhope1024_noise', [32, 1, 4], [2048]);

/** (v, dither) → (r) */
export const newhope1024_help_rec = /* @__PURE__ */ layout('newhope1024_help_rec', [2048, 32, 4], [2048]);

/** (v, r) → (bits) */
export const newhope1024_rec = /* @__PURE__ */ layout('newhope1024_rec', [2048, 2048, 4], [32]);

/** (reply, secret) → (bits) */
export const newhope1024_reconcile = /* @__PURE__ */ layout('newhope1024_reconcile', [2048, 1792, 4], [32]);

/** (seed) → (a) */
export const ln16_parse = /* @__PURE__ */ layout('ln16_parse', [32, 4], [2048]);

/** (key, index) → (z) */
export const ln16_noise = /* @__PURE__ */ layout('ln16_noise', [32, 1, 4], [2048]);

/** (v, dither) → (r) */
export const ln16_help_rec = /* @__PURE__ */ layout('ln16_help_rec', [2048, 32, 4], [2048]);

/** (v, r) → (bits) */
export const ln16_rec = /* @__PURE__ */ layout('ln16_rec', [2048, 2048, 4], [32]);

/** (reply, secret) → (bits) */
export const ln16_reconcile = /* @__PURE__ */ layout('ln16_reconcile', [2048, 1792, 4], [32]);

/** (a) → (result) */
export const kred_256_forward = /* @__PURE__ */ layout('kred_256_forward', [1024, 4], [1024]);

/** (a) → (result) */
export const kred_256_inverse = /* @__PURE__ */ layout('kred_256_inverse', [1024, 4], [1024]);

/** (a, psi) → (forward, inverse) */
export const reference_256 = /* @__PURE__ */ layout('reference_256', [1024, 4, 4], [1024, 1024]);

/** (a) → (result) */
export const kred_512_forward = /* @__PURE__ */ layout('kred_512_forward', [2048, 4], [2048]);

/** (a) → (result) */
export const kred_512_inverse = /* @__PURE__ */ layout('kred_512_inverse', [2048, 4], [2048]);

/** (a, psi) → (forward, inverse) */
export const reference_512 = /* @__PURE__ */ layout('reference_512', [2048, 4, 4], [2048, 2048]);

/** (a) → (result) */
export const kred_1024_forward = /* @__PURE__ */ layout('kred_1024_forward', [4096, 4], [4096]);

/** (a) → (result) */
export const kred_1024_inverse = /* @__PURE__ */ layout('kred_1024_inverse', [4096, 4], [4096]);

/** (a, psi) → (forward, inverse) */
export const reference_1024 = /* @__PURE__ */ layout('reference_1024', [4096, 4, 4], [4096, 4096]);

/** (a) → (result) */
export const ntt16_forward = /* @__PURE__ */ layout('ntt16_forward', [2048, 4], [2048]);

/** (a) → (result) */
export const ntt16_forward_noise = /* @__PURE__ */ layout('ntt16_forward_noise', [2048, 4], [2048]);

/** (a) → (result) */
export const ntt16_inverse = /* @__PURE__ */ layout('ntt16_inverse', [2048, 4], [2048]);

/** (a, b) → (product) */
export const kred_pointwise = /* @__PURE__ */ layout('kred_pointwise', [2048, 4096, 4], [4096]);

/** (v, s) → (ofV, once, twice) */
export const k_red = /* @__PURE__ */ layout('k_red', [4096, 2048, 4], [4096, 4096, 4096]);

/** (a, b) → (canonicalB, product, plusB) */
export const poly16 = /* @__PURE__ */ layout('poly16', [2048, 2048, 4], [2048, 2048, 2048]);

/** (values, d) → (packed, unpacked) */
export const pack = /* @__PURE__ */ layout('pack', [512, 1, 4], [448, 512]);

/** (message, bytes, rate, suffix) → (output) */
export const keccak = /* @__PURE__ */ layout('keccak', [512, 4, 1, 1, 4], [400]);

/** (a) → (result) */
export const permute_one = /* @__PURE__ */ layout('permute_one', [200, 4], [200]);

/** (a) → (result) */
export const permute_eight = /* @__PURE__ */ layout('permute_eight', [1600, 4], [1600]);

/** (key, nonce) → (stream) */
export const chacha20 = /* @__PURE__ */ layout('chacha20', [32, 8, 4], [1216]);

/** (key, nonce) → (stream) */
export const chacha20_long = /* @__PURE__ */ layout('chacha20_long', [32, 8, 4], [4096]);
