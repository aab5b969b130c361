// Written by `npm run generate`. Do not edit.
import type { Layout } from '../runtime/engine.js';

/** (seed) → (message, secret) */
export const newhope_q2047_offer = {
  name: 'newhope_q2047_offer',
  bytes: 2944,
  inputs: [[0,64]],
  outputs: [[64,1440],[1536,1408]],
} as const satisfies Layout;

/** (message, coins) → (reply, sharedSecret) */
export const newhope_q2047_accept = {
  name: 'newhope_q2047_accept',
  bytes: 3264,
  inputs: [[0,1440],[1472,32]],
  outputs: [[1536,1664],[3200,32]],
} as const satisfies Layout;

/** (reply, secret) → (sharedSecret) */
export const newhope_q2047_finish = {
  name: 'newhope_q2047_finish',
  bytes: 3136,
  inputs: [[0,1664],[1664,1408]],
  outputs: [[3072,32]],
} as const satisfies Layout;

/** (seed) → (message, secret) */
export const newhope_q8191_offer = {
  name: 'newhope_q8191_offer',
  bytes: 3456,
  inputs: [[0,64]],
  outputs: [[64,1696],[1792,1664]],
} as const satisfies Layout;

/** (message, coins) → (reply, sharedSecret) */
export const newhope_q8191_accept = {
  name: 'newhope_q8191_accept',
  bytes: 3776,
  inputs: [[0,1696],[1728,32]],
  outputs: [[1792,1920],[3712,32]],
} as const satisfies Layout;

/** (reply, secret) → (sharedSecret) */
export const newhope_q8191_finish = {
  name: 'newhope_q8191_finish',
  bytes: 3648,
  inputs: [[0,1920],[1920,1664]],
  outputs: [[3584,32]],
} as const satisfies Layout;
