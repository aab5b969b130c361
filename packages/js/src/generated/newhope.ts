// Written by `npm run generate`. Do not edit.
import type { Layout } from '../runtime/engine.js';

/** (seed) → (message, secret) */
export const newhope1024_offer = {
  name: 'newhope1024_offer',
  bytes: 3712,
  inputs: [[0,64]],
  outputs: [[64,1824],[1920,1792]],
} as const satisfies Layout;

/** (message, coins) → (reply, sharedSecret) */
export const newhope1024_accept = {
  name: 'newhope1024_accept',
  bytes: 4032,
  inputs: [[0,1824],[1856,32]],
  outputs: [[1920,2048],[3968,32]],
} as const satisfies Layout;

/** (reply, secret) → (sharedSecret) */
export const newhope1024_finish = {
  name: 'newhope1024_finish',
  bytes: 3904,
  inputs: [[0,2048],[2048,1792]],
  outputs: [[3840,32]],
} as const satisfies Layout;

/** (seed) → (message, secret) */
export const ln16_offer = {
  name: 'ln16_offer',
  bytes: 3712,
  inputs: [[0,64]],
  outputs: [[64,1824],[1920,1792]],
} as const satisfies Layout;

/** (message, coins) → (reply, sharedSecret) */
export const ln16_accept = {
  name: 'ln16_accept',
  bytes: 4032,
  inputs: [[0,1824],[1856,32]],
  outputs: [[1920,2048],[3968,32]],
} as const satisfies Layout;

/** (reply, secret) → (sharedSecret) */
export const ln16_finish = {
  name: 'ln16_finish',
  bytes: 3904,
  inputs: [[0,2048],[2048,1792]],
  outputs: [[3840,32]],
} as const satisfies Layout;
