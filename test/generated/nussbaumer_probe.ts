// Written by `npm run generate`. Do not edit.
import type { Operation } from '../../packages/js/src/runtime/fields.js';
import type { Bytes } from '../../packages/js/src/runtime/types.js';

const seed_0 = {"name":"seed","bytes":64,"random":true};
const runs_1 = {"name":"runs","bytes":4,"word":true};
const message_2 = {"name":"message","bytes":1440};
const secret_3 = {"name":"secret","bytes":1408};
const coins_4 = {"name":"coins","bytes":32,"random":true};
const reply_5 = {"name":"reply","bytes":1664};
const sharedSecret_6 = {"name":"sharedSecret","bytes":32};
const message_7 = {"name":"message","bytes":1696};
const secret_8 = {"name":"secret","bytes":1664};
const reply_9 = {"name":"reply","bytes":1920};
const seed_10 = {"name":"seed","bytes":32};
const a_11 = {"name":"a","bytes":2048};
const key_12 = {"name":"key","bytes":32};
const index_13 = {"name":"index","bytes":1};
const z_14 = {"name":"z","bytes":2048};
const v_15 = {"name":"v","bytes":2048};
const dither_16 = {"name":"dither","bytes":32};
const r_17 = {"name":"r","bytes":2048};
const bits_18 = {"name":"bits","bytes":32};
const reply_19 = {"name":"reply","bytes":2048};
const secret_20 = {"name":"secret","bytes":1792};
const b_21 = {"name":"b","bytes":2048};
const product_22 = {"name":"product","bytes":2048};
const seed_23 = {"name":"seed","bytes":64};
const coins_24 = {"name":"coins","bytes":32};
const alice_25 = {"name":"alice","bytes":32};
const bob_26 = {"name":"bob","bytes":32};

export const newhope_q2047_offer: Operation<[seed: unknown, runs: number], [message: Bytes, secret: Bytes]> =
  { index: 1, inputs: [seed_0, runs_1], outputs: [message_2, secret_3] };

export const newhope_q2047_accept: Operation<[message: unknown, coins: unknown, runs: number], [reply: Bytes, sharedSecret: Bytes]> =
  { index: 2, inputs: [message_2, coins_4, runs_1], outputs: [reply_5, sharedSecret_6] };

export const newhope_q2047_finish: Operation<[reply: unknown, secret: unknown, runs: number], [sharedSecret: Bytes]> =
  { index: 3, inputs: [reply_5, secret_3, runs_1], outputs: [sharedSecret_6] };

export const newhope_q8191_offer: Operation<[seed: unknown, runs: number], [message: Bytes, secret: Bytes]> =
  { index: 4, inputs: [seed_0, runs_1], outputs: [message_7, secret_8] };

export const newhope_q8191_accept: Operation<[message: unknown, coins: unknown, runs: number], [reply: Bytes, sharedSecret: Bytes]> =
  { index: 5, inputs: [message_7, coins_4, runs_1], outputs: [reply_9, sharedSecret_6] };

export const newhope_q8191_finish: Operation<[reply: unknown, secret: unknown, runs: number], [sharedSecret: Bytes]> =
  { index: 6, inputs: [reply_9, secret_8, runs_1], outputs: [sharedSecret_6] };

export const newhope_q2047_parse: Operation<[seed: unknown, runs: number], [a: Bytes]> =
  { index: 7, inputs: [seed_10, runs_1], outputs: [a_11] };

export const newhope_q2047_noise: Operation<[key: unknown, index: unknown, runs: number], [z: Bytes]> =
  { index: 8, inputs: [key_12, index_13, runs_1], outputs: [z_14] };

export const newhope_q2047_help_rec: Operation<[v: unknown, dither: unknown, runs: number], [r: Bytes]> =
  { index: 9, inputs: [v_15, dither_16, runs_1], outputs: [r_17] };

export const newhope_q2047_rec: Operation<[v: unknown, r: unknown, runs: number], [bits: Bytes]> =
  { index: 10, inputs: [v_15, r_17, runs_1], outputs: [bits_18] };

export const newhope_q2047_reconcile: Operation<[reply: unknown, secret: unknown, runs: number], [bits: Bytes]> =
  { index: 11, inputs: [reply_19, secret_20, runs_1], outputs: [bits_18] };

export const newhope_q8191_parse: Operation<[seed: unknown, runs: number], [a: Bytes]> =
  { index: 12, inputs: [seed_10, runs_1], outputs: [a_11] };

export const newhope_q8191_noise: Operation<[key: unknown, index: unknown, runs: number], [z: Bytes]> =
  { index: 13, inputs: [key_12, index_13, runs_1], outputs: [z_14] };

export const newhope_q8191_help_rec: Operation<[v: unknown, dither: unknown, runs: number], [r: Bytes]> =
  { index: 14, inputs: [v_15, dither_16, runs_1], outputs: [r_17] };

export const newhope_q8191_rec: Operation<[v: unknown, r: unknown, runs: number], [bits: Bytes]> =
  { index: 15, inputs: [v_15, r_17, runs_1], outputs: [bits_18] };

export const newhope_q8191_reconcile: Operation<[reply: unknown, secret: unknown, runs: number], [bits: Bytes]> =
  { index: 16, inputs: [reply_19, secret_20, runs_1], outputs: [bits_18] };

export const nussbaumer_2047: Operation<[a: unknown, b: unknown, runs: number], [product: Bytes]> =
  { index: 17, inputs: [a_11, b_21, runs_1], outputs: [product_22] };

export const nussbaumer_8191: Operation<[a: unknown, b: unknown, runs: number], [product: Bytes]> =
  { index: 18, inputs: [a_11, b_21, runs_1], outputs: [product_22] };

export const as_printed: Operation<[seed: unknown, coins: unknown, runs: number], [alice: Bytes, bob: Bytes]> =
  { index: 19, inputs: [seed_23, coins_24, runs_1], outputs: [alice_25, bob_26] };
