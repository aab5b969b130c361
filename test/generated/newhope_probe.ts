// Written by `npm run generate`. Do not edit.
import type { Operation } from '../../packages/js/src/runtime/fields.js';
import type { Bytes } from '../../packages/js/src/runtime/types.js';

const seed_0 = {"name":"seed","bytes":64,"random":true};
const runs_1 = {"name":"runs","bytes":4,"word":true};
const message_2 = {"name":"message","bytes":1824};
const secret_3 = {"name":"secret","bytes":1792};
const coins_4 = {"name":"coins","bytes":32,"random":true};
const reply_5 = {"name":"reply","bytes":2048};
const sharedSecret_6 = {"name":"sharedSecret","bytes":32};
const seed_7 = {"name":"seed","bytes":32};
const a_8 = {"name":"a","bytes":2048};
const key_9 = {"name":"key","bytes":32};
const index_10 = {"name":"index","bytes":1};
const z_11 = {"name":"z","bytes":2048};
const v_12 = {"name":"v","bytes":2048};
const dither_13 = {"name":"dither","bytes":32};
const r_14 = {"name":"r","bytes":2048};
const bits_15 = {"name":"bits","bytes":32};
const a_16 = {"name":"a","bytes":1024};
const result_17 = {"name":"result","bytes":1024};
const psi_18 = {"name":"psi","bytes":4};
const forward_19 = {"name":"forward","bytes":1024};
const inverse_20 = {"name":"inverse","bytes":1024};
const result_21 = {"name":"result","bytes":2048};
const forward_22 = {"name":"forward","bytes":2048};
const inverse_23 = {"name":"inverse","bytes":2048};
const a_24 = {"name":"a","bytes":4096};
const result_25 = {"name":"result","bytes":4096};
const forward_26 = {"name":"forward","bytes":4096};
const inverse_27 = {"name":"inverse","bytes":4096};
const b_28 = {"name":"b","bytes":4096};
const product_29 = {"name":"product","bytes":4096};
const v_30 = {"name":"v","bytes":4096};
const s_31 = {"name":"s","bytes":2048};
const ofV_32 = {"name":"ofV","bytes":4096};
const once_33 = {"name":"once","bytes":4096};
const twice_34 = {"name":"twice","bytes":4096};
const b_35 = {"name":"b","bytes":2048};
const canonicalB_36 = {"name":"canonicalB","bytes":2048};
const product_37 = {"name":"product","bytes":2048};
const plusB_38 = {"name":"plusB","bytes":2048};
const values_39 = {"name":"values","bytes":512};
const d_40 = {"name":"d","bytes":1};
const packed_41 = {"name":"packed","bytes":448};
const unpacked_42 = {"name":"unpacked","bytes":512};
const message_43 = {"name":"message","bytes":512};
const bytes_44 = {"name":"bytes","bytes":4};
const rate_45 = {"name":"rate","bytes":1};
const suffix_46 = {"name":"suffix","bytes":1};
const output_47 = {"name":"output","bytes":400};
const a_48 = {"name":"a","bytes":200};
const result_49 = {"name":"result","bytes":200};
const a_50 = {"name":"a","bytes":1600};
const result_51 = {"name":"result","bytes":1600};
const nonce_52 = {"name":"nonce","bytes":8};
const stream_53 = {"name":"stream","bytes":1216};
const stream_54 = {"name":"stream","bytes":4096};

export const newhope1024_offer: Operation<[seed: unknown, runs: number], [message: Bytes, secret: Bytes]> =
  { index: 1, inputs: [seed_0, runs_1], outputs: [message_2, secret_3] };

export const newhope1024_accept: Operation<[message: unknown, coins: unknown, runs: number], [reply: Bytes, sharedSecret: Bytes]> =
  { index: 2, inputs: [message_2, coins_4, runs_1], outputs: [reply_5, sharedSecret_6] };

export const newhope1024_finish: Operation<[reply: unknown, secret: unknown, runs: number], [sharedSecret: Bytes]> =
  { index: 3, inputs: [reply_5, secret_3, runs_1], outputs: [sharedSecret_6] };

export const ln16_offer: Operation<[seed: unknown, runs: number], [message: Bytes, secret: Bytes]> =
  { index: 4, inputs: [seed_0, runs_1], outputs: [message_2, secret_3] };

export const ln16_accept: Operation<[message: unknown, coins: unknown, runs: number], [reply: Bytes, sharedSecret: Bytes]> =
  { index: 5, inputs: [message_2, coins_4, runs_1], outputs: [reply_5, sharedSecret_6] };

export const ln16_finish: Operation<[reply: unknown, secret: unknown, runs: number], [sharedSecret: Bytes]> =
  { index: 6, inputs: [reply_5, secret_3, runs_1], outputs: [sharedSecret_6] };

export const newhope1024_parse: Operation<[seed: unknown, runs: number], [a: Bytes]> =
  { index: 7, inputs: [seed_7, runs_1], outputs: [a_8] };

export const newhope1024_noise: Operation<[key: unknown, index: unknown, runs: number], [z: Bytes]> =
  { index: 8, inputs: [key_9, index_10, runs_1], outputs: [z_11] };

export const newhope1024_help_rec: Operation<[v: unknown, dither: unknown, runs: number], [r: Bytes]> =
  { index: 9, inputs: [v_12, dither_13, runs_1], outputs: [r_14] };

export const newhope1024_rec: Operation<[v: unknown, r: unknown, runs: number], [bits: Bytes]> =
  { index: 10, inputs: [v_12, r_14, runs_1], outputs: [bits_15] };

export const newhope1024_reconcile: Operation<[reply: unknown, secret: unknown, runs: number], [bits: Bytes]> =
  { index: 11, inputs: [reply_5, secret_3, runs_1], outputs: [bits_15] };

export const ln16_parse: Operation<[seed: unknown, runs: number], [a: Bytes]> =
  { index: 12, inputs: [seed_7, runs_1], outputs: [a_8] };

export const ln16_noise: Operation<[key: unknown, index: unknown, runs: number], [z: Bytes]> =
  { index: 13, inputs: [key_9, index_10, runs_1], outputs: [z_11] };

export const ln16_help_rec: Operation<[v: unknown, dither: unknown, runs: number], [r: Bytes]> =
  { index: 14, inputs: [v_12, dither_13, runs_1], outputs: [r_14] };

export const ln16_rec: Operation<[v: unknown, r: unknown, runs: number], [bits: Bytes]> =
  { index: 15, inputs: [v_12, r_14, runs_1], outputs: [bits_15] };

export const ln16_reconcile: Operation<[reply: unknown, secret: unknown, runs: number], [bits: Bytes]> =
  { index: 16, inputs: [reply_5, secret_3, runs_1], outputs: [bits_15] };

export const kred_256_forward: Operation<[a: unknown, runs: number], [result: Bytes]> =
  { index: 17, inputs: [a_16, runs_1], outputs: [result_17] };

export const kred_256_inverse: Operation<[a: unknown, runs: number], [result: Bytes]> =
  { index: 18, inputs: [a_16, runs_1], outputs: [result_17] };

export const reference_256: Operation<[a: unknown, psi: unknown, runs: number], [forward: Bytes, inverse: Bytes]> =
  { index: 19, inputs: [a_16, psi_18, runs_1], outputs: [forward_19, inverse_20] };

export const kred_512_forward: Operation<[a: unknown, runs: number], [result: Bytes]> =
  { index: 20, inputs: [a_8, runs_1], outputs: [result_21] };

export const kred_512_inverse: Operation<[a: unknown, runs: number], [result: Bytes]> =
  { index: 21, inputs: [a_8, runs_1], outputs: [result_21] };

export const reference_512: Operation<[a: unknown, psi: unknown, runs: number], [forward: Bytes, inverse: Bytes]> =
  { index: 22, inputs: [a_8, psi_18, runs_1], outputs: [forward_22, inverse_23] };

export const kred_1024_forward: Operation<[a: unknown, runs: number], [result: Bytes]> =
  { index: 23, inputs: [a_24, runs_1], outputs: [result_25] };

export const kred_1024_inverse: Operation<[a: unknown, runs: number], [result: Bytes]> =
  { index: 24, inputs: [a_24, runs_1], outputs: [result_25] };

export const reference_1024: Operation<[a: unknown, psi: unknown, runs: number], [forward: Bytes, inverse: Bytes]> =
  { index: 25, inputs: [a_24, psi_18, runs_1], outputs: [forward_26, inverse_27] };

export const ntt16_forward: Operation<[a: unknown, runs: number], [result: Bytes]> =
  { index: 26, inputs: [a_8, runs_1], outputs: [result_21] };

export const ntt16_forward_noise: Operation<[a: unknown, runs: number], [result: Bytes]> =
  { index: 27, inputs: [a_8, runs_1], outputs: [result_21] };

export const ntt16_inverse: Operation<[a: unknown, runs: number], [result: Bytes]> =
  { index: 28, inputs: [a_8, runs_1], outputs: [result_21] };

export const kred_pointwise: Operation<[a: unknown, b: unknown, runs: number], [product: Bytes]> =
  { index: 29, inputs: [a_8, b_28, runs_1], outputs: [product_29] };

export const k_red: Operation<[v: unknown, s: unknown, runs: number], [ofV: Bytes, once: Bytes, twice: Bytes]> =
  { index: 30, inputs: [v_30, s_31, runs_1], outputs: [ofV_32, once_33, twice_34] };

export const poly16: Operation<[a: unknown, b: unknown, runs: number], [canonicalB: Bytes, product: Bytes, plusB: Bytes]> =
  { index: 31, inputs: [a_8, b_35, runs_1], outputs: [canonicalB_36, product_37, plusB_38] };

export const pack: Operation<[values: unknown, d: unknown, runs: number], [packed: Bytes, unpacked: Bytes]> =
  { index: 32, inputs: [values_39, d_40, runs_1], outputs: [packed_41, unpacked_42] };

export const keccak: Operation<[message: unknown, bytes: unknown, rate: unknown, suffix: unknown, runs: number], [output: Bytes]> =
  { index: 33, inputs: [message_43, bytes_44, rate_45, suffix_46, runs_1], outputs: [output_47] };

export const permute_one: Operation<[a: unknown, runs: number], [result: Bytes]> =
  { index: 34, inputs: [a_48, runs_1], outputs: [result_49] };

export const permute_eight: Operation<[a: unknown, runs: number], [result: Bytes]> =
  { index: 35, inputs: [a_50, runs_1], outputs: [result_51] };

export const chacha20: Operation<[key: unknown, nonce: unknown, runs: number], [stream: Bytes]> =
  { index: 36, inputs: [key_9, nonce_52, runs_1], outputs: [stream_53] };

export const chacha20_long: Operation<[key: unknown, nonce: unknown, runs: number], [stream: Bytes]> =
  { index: 37, inputs: [key_9, nonce_52, runs_1], outputs: [stream_54] };
