// Written by `npm run generate`. Do not edit.
import { layout } from '../runtime/layout.js';

/** (request, body) → () */
export const ring_run = /* @__PURE__ */ layout('ring_run', [28, 787456], []);

/** (request, body) → () */
export const lab_trinomial = /* @__PURE__ */ layout('lab_trinomial', [28, 787456], []);

/** (qAndK, seed) → (a, alice, bob, hints) */
export const lab_exchange = /* @__PURE__ */ layout('lab_exchange', [8, 32], [2048, 8224, 8224, 2048]);

/** (operands) → (results) */
export const lab_reductions = /* @__PURE__ */ layout('lab_reductions', [12], [12]);
