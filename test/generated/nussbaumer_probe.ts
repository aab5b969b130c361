// Written by `npm run generate`. Do not edit.
import { layout } from '../../packages/js/src/runtime/layout.js';

/** (seed) → (message, secret) */
export const newhope_q2047_offer = /* @__PURE__ */ layout('newhope_q2047_offer', [64, 4], [1440, 1408]);

/** (message, coins) → (reply, sharedSecret) */
export const newhope_q2047_accept = /* @__PURE__ */ layout('newhope_q2047_accept', [1440, 32, 4], [1664, 32]);

/** (reply, secret) → (sharedSecret) */
export const newhope_q2047_finish = /* @__PURE__ */ layout('newhope_q2047_finish', [1664, 1408, 4], [32]);

/** (seed) → (message, secret) */
export const newhope_q8191_offer = /* @__PURE__ */ layout('newhope_q8191_offer', [64, 4], [1696, 1664]);

/** (message, coins) → (reply, sharedSecret) */
export const newhope_q8191_accept = /* @__PURE__ */ layout('newhope_q8191_accept', [1696, 32, 4], [1920, 32]);

/** (reply, secret) → (sharedSecret) */
export const newhope_q8191_finish = /* @__PURE__ */ layout('newhope_q8191_finish', [1920, 1664, 4], [32]);

/** (seed) → (a) */
export const newhope_q2047_parse = /* @__PURE__ */ layout('newhope_q2047_parse', [32, 4], [2048]);

/** (key, index) → (z) */
export const newhope_q2047_noise = /* @__PURE__ */ layout('newhope_q2047_noise', [32, 1, 4], [2048]);

/** (v, dither) → (r) */
export const newhope_q2047_help_rec = /* @__PURE__ */ layout('newhope_q2047_help_rec', [2048, 32, 4], [2048]);

/** (v, r) → (bits) */
export const newhope_q2047_rec = /* @__PURE__ */ layout('newhope_q2047_rec', [2048, 2048, 4], [32]);

/** (reply, secret) → (bits) */
export const newhope_q2047_reconcile = /* @__PURE__ */ layout('newhope_q2047_reconcile', [2048, 1792, 4], [32]);

/** (seed) → (a) */
export const newhope_q8191_parse = /* @__PURE__ */ layout('newhope_q8191_parse', [32, 4], [2048]);

/** (key, index) → (z) */
export const newhope_q8191_noise = /* @__PURE__ */ layout('newhope_q8191_noise', [32, 1, 4], [2048]);

/** (v, dither) → (r) */
export const newhope_q8191_help_rec = /* @__PURE__ */ layout('newhope_q8191_help_rec', [2048, 32, 4], [2048]);

/** (v, r) → (bits) */
export const newhope_q8191_rec = /* @__PURE__ */ layout('newhope_q8191_rec', [2048, 2048, 4], [32]);

/** (reply, secret) → (bits) */
export const newhope_q8191_reconcile = /* @__PURE__ */ layout('newhope_q8191_reconcile', [2048, 1792, 4], [32]);

/** (a, b) → (product) */
export const nussbaumer_2047 = /* @__PURE__ */ layout('nussbaumer_2047', [2048, 2048, 4], [2048]);

/** (a, b) → (product) */
export const nussbaumer_8191 = /* @__PURE__ */ layout('nussbaumer_8191', [2048, 2048, 4], [2048]);

/** (seed, coins) → (alice, bob) */
export const as_printed = /* @__PURE__ */ layout('as_printed', [64, 32, 4], [32, 32]);
