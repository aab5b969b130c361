// Written by `npm run generate`. Do not edit.
import { layout } from '../runtime/layout.js';

/** (seed) → (message, secret) */
export const newhope1024_offer = /* @__PURE__ */ layout('newhope1024_offer', [64], [1824, 1792]);

/** (message, coins) → (reply, sharedSecret) */
export const newhope1024_accept = /* @__PURE__ */ layout('newhope1024_accept', [1824, 32], [2048, 32]);

/** (reply, secret) → (sharedSecret) */
export const newhope1024_finish = /* @__PURE__ */ layout('newhope1024_finish', [2048, 1792], [32]);

/** (seed) → (message, secret) */
export const ln16_offer = /* @__PURE__ */ layout('ln16_offer', [64], [1824, 1792]);

/** (message, coins) → (reply, sharedSecret) */
export const ln16_accept = /* @__PURE__ */ layout('ln16_accept', [1824, 32], [2048, 32]);

/** (reply, secret) → (sharedSecret) */
export const ln16_finish = /* @__PURE__ */ layout('ln16_finish', [2048, 1792], [32]);
