// Written by `npm run generate`. Do not edit.
import type { Layout } from '../runtime/engine.js';

/** (request, body) → () */
export const ring_run = {
  name: 'ring_run',
  bytes: 787520,
  inputs: [[0,28],[64,787456]],
  outputs: [],
} as const satisfies Layout;
