// Written by `npm run generate`. Do not edit.
import type { Layout } from '../../packages/js/src/runtime/engine.js';

/** (seed) → (message, secret) */
export const newhope_q2047_offer = {
  name: 'newhope_q2047_offer',
  bytes: 3008,
  inputs: [[0,64],[64,4]],
  outputs: [[128,1440],[1600,1408]],
} as const satisfies Layout;

/** (message, coins) → (reply, sharedSecret) */
export const newhope_q2047_accept = {
  name: 'newhope_q2047_accept',
  bytes: 3328,
  inputs: [[0,1440],[1472,32],[1536,4]],
  outputs: [[1600,1664],[3264,32]],
} as const satisfies Layout;

/** (reply, secret) → (sharedSecret) */
export const newhope_q2047_finish = {
  name: 'newhope_q2047_finish',
  bytes: 3200,
  inputs: [[0,1664],[1664,1408],[3072,4]],
  outputs: [[3136,32]],
} as const satisfies Layout;

/** (seed) → (message, secret) */
export const newhope_q8191_offer = {
  name: 'newhope_q8191_offer',
  bytes: 3520,
  inputs: [[0,64],[64,4]],
  outputs: [[128,1696],[1856,1664]],
} as const satisfies Layout;

/** (message, coins) → (reply, sharedSecret) */
export const newhope_q8191_accept = {
  name: 'newhope_q8191_accept',
  bytes: 3840,
  inputs: [[0,1696],[1728,32],[1792,4]],
  outputs: [[1856,1920],[3776,32]],
} as const satisfies Layout;

/** (reply, secret) → (sharedSecret) */
export const newhope_q8191_finish = {
  name: 'newhope_q8191_finish',
  bytes: 3712,
  inputs: [[0,1920],[1920,1664],[3584,4]],
  outputs: [[3648,32]],
} as const satisfies Layout;

/** (seed) → (a) */
export const newhope_q2047_parse = {
  name: 'newhope_q2047_parse',
  bytes: 2176,
  inputs: [[0,32],[64,4]],
  outputs: [[128,2048]],
} as const satisfies Layout;

/** (key, index) → (z) */
export const newhope_q2047_noise = {
  name: 'newhope_q2047_noise',
  bytes: 2240,
  inputs: [[0,32],[64,1],[128,4]],
  outputs: [[192,2048]],
} as const satisfies Layout;

/** (v, dither) → (r) */
export const newhope_q2047_help_rec = {
  name: 'newhope_q2047_help_rec',
  bytes: 4224,
  inputs: [[0,2048],[2048,32],[2112,4]],
  outputs: [[2176,2048]],
} as const satisfies Layout;

/** (v, r) → (bits) */
export const newhope_q2047_rec = {
  name: 'newhope_q2047_rec',
  bytes: 4224,
  inputs: [[0,2048],[2048,2048],[4096,4]],
  outputs: [[4160,32]],
} as const satisfies Layout;

/** (reply, secret) → (bits) */
export const newhope_q2047_reconcile = {
  name: 'newhope_q2047_reconcile',
  bytes: 3968,
  inputs: [[0,2048],[2048,1792],[3840,4]],
  outputs: [[3904,32]],
} as const satisfies Layout;

/** (seed) → (a) */
export const newhope_q8191_parse = {
  name: 'newhope_q8191_parse',
  bytes: 2176,
  inputs: [[0,32],[64,4]],
  outputs: [[128,2048]],
} as const satisfies Layout;

/** (key, index) → (z) */
export const newhope_q8191_noise = {
  name: 'newhope_q8191_noise',
  bytes: 2240,
  inputs: [[0,32],[64,1],[128,4]],
  outputs: [[192,2048]],
} as const satisfies Layout;

/** (v, dither) → (r) */
export const newhope_q8191_help_rec = {
  name: 'newhope_q8191_help_rec',
  bytes: 4224,
  inputs: [[0,2048],[2048,32],[2112,4]],
  outputs: [[2176,2048]],
} as const satisfies Layout;

/** (v, r) → (bits) */
export const newhope_q8191_rec = {
  name: 'newhope_q8191_rec',
  bytes: 4224,
  inputs: [[0,2048],[2048,2048],[4096,4]],
  outputs: [[4160,32]],
} as const satisfies Layout;

/** (reply, secret) → (bits) */
export const newhope_q8191_reconcile = {
  name: 'newhope_q8191_reconcile',
  bytes: 3968,
  inputs: [[0,2048],[2048,1792],[3840,4]],
  outputs: [[3904,32]],
} as const satisfies Layout;

/** (a, b) → (product) */
export const nussbaumer_2047 = {
  name: 'nussbaumer_2047',
  bytes: 6208,
  inputs: [[0,2048],[2048,2048],[4096,4]],
  outputs: [[4160,2048]],
} as const satisfies Layout;

/** (a, b) → (product) */
export const nussbaumer_8191 = {
  name: 'nussbaumer_8191',
  bytes: 6208,
  inputs: [[0,2048],[2048,2048],[4096,4]],
  outputs: [[4160,2048]],
} as const satisfies Layout;

/** (seed, coins) → (alice, bob) */
export const as_printed = {
  name: 'as_printed',
  bytes: 320,
  inputs: [[0,64],[64,32],[128,4]],
  outputs: [[192,32],[256,32]],
} as const satisfies Layout;
