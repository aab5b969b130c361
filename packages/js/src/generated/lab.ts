// Written by `npm run generate`. Do not edit.
import type { Layout } from '../runtime/engine.js';

/** (request, body) → () */
export const ring_run = {
  name: 'ring_run',
  bytes: 787520,
  inputs: [[0,28],[64,787456]],
  outputs: [],
} as const satisfies Layout;

/** (request, body) → () */
export const lab_trinomial = {
  name: 'lab_trinomial',
  bytes: 787520,
  inputs: [[0,28],[64,787456]],
  outputs: [],
} as const satisfies Layout;

/** (qAndK, seed) → (a, alice, bob, hints) */
export const lab_exchange = {
  name: 'lab_exchange',
  bytes: 20736,
  inputs: [[0,8],[64,32]],
  outputs: [[128,2048],[2176,8224],[10432,8224],[18688,2048]],
} as const satisfies Layout;

/** (operands) → (results) */
export const lab_reductions = {
  name: 'lab_reductions',
  bytes: 128,
  inputs: [[0,12]],
  outputs: [[64,12]],
} as const satisfies Layout;
