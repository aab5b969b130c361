// Written by `npm run generate`. Do not edit.
import { layout } from '../runtime/layout.js';

/** (seed) → (message, secret) */
export const newhope_q2047_offer = /* @__PURE__ */ layout('newhope_q2047_offer', [64], [1440, 1408]);

/** (message, coins) → (reply, sharedSecret) */
export const newhope_q2047_accept = /* @__PURE__ */ layout('newhope_q2047_accept', [1440, 32], [1664, 32]);

/** (reply, secret) → (sharedSecret) */
export const newhope_q2047_finish = /* @__PURE__ */ layout('newhope_q2047_finish', [1664, 1408], [32]);

/** (seed) → (message, secret) */
export const newhope_q8191_offer = /* @__PURE__ */ layout('newhope_q8191_offer', [64], [1696, 1664]);

/** (message, coins) → (reply, sharedSecret) */
export const newhope_q8191_accept = /* @__PURE__ */ layout('newhope_q8191_accept', [1696, 32], [1920, 32]);

/** (reply, secret) → (sharedSecret) */
export const newhope_q8191_finish = /* @__PURE__ */ layout('newhope_q8191_finish', [1920, 1664], [32]);
