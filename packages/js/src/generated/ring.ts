// Written by `npm run generate`. Do not edit.
import { layout } from '../runtime/layout.js';

/** (request, body) → () */
export const ring_run = /* @__PURE__ */ layout('ring_run', [28, 787456], []);
