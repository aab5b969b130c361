// Written by `npm run generate`. Do not edit.
import type { Resident } from '../../packages/js/src/runtime/arena.js';
import type { Operation } from '../../packages/js/src/runtime/fields.js';
import type { Bytes } from '../../packages/js/src/runtime/types.js';

const a_0 = {"name":"a","bytes":8192,"variable":true};
const b_1 = {"name":"b","bytes":8192,"variable":true};
const runs_2 = {"name":"runs","bytes":4,"word":true};
const differ_3 = {"name":"differ","bytes":1};
const state_4 = {"name":"state","bytes":200,"resident":true};
const state_5 = {"name":"state","bytes":200,"resident":true,"changed":true};
const position_6 = {"name":"position","bytes":4,"word":true};
const piece_7 = {"name":"piece","bytes":65536,"variable":true};
const hash_8 = {"name":"hash","bytes":1024,"variable":true};
const seed_9 = {"name":"seed","bytes":32,"random":true};
const publicKey_10 = {"name":"publicKey","bytes":1312};
const secretKey_11 = {"name":"secretKey","bytes":2560};
const seedCopy_12 = {"name":"seedCopy","bytes":32};
const secretKey_13 = {"name":"secretKey","bytes":2560,"or":32};
const framing_14 = {"name":"framing","bytes":268,"variable":true};
const message_15 = {"name":"message","bytes":8192,"variable":true};
const rnd_16 = {"name":"rnd","bytes":32,"random":true};
const signature_17 = {"name":"signature","bytes":2420};
const valid_18 = {"name":"valid","bytes":1};
const key_19 = {"name":"key","struct":0,"resident":true};
const tr_20 = {"name":"tr","bytes":64};
const key_21 = {"name":"key","struct":1,"resident":true};
const publicKey_22 = {"name":"publicKey","bytes":1952};
const secretKey_23 = {"name":"secretKey","bytes":4032};
const secretKey_24 = {"name":"secretKey","bytes":4032,"or":32};
const signature_25 = {"name":"signature","bytes":3309};
const key_26 = {"name":"key","struct":2,"resident":true};
const key_27 = {"name":"key","struct":3,"resident":true};
const publicKey_28 = {"name":"publicKey","bytes":2592};
const secretKey_29 = {"name":"secretKey","bytes":4896};
const secretKey_30 = {"name":"secretKey","bytes":4896,"or":32};
const signature_31 = {"name":"signature","bytes":4627};
const key_32 = {"name":"key","struct":4,"resident":true};
const key_33 = {"name":"key","struct":5,"resident":true};
const a_34 = {"name":"a","bytes":32768};
const t1_35 = {"name":"t1","bytes":16384};
const t0_36 = {"name":"t0","bytes":16384};
const w1_37 = {"name":"w1","bytes":16384};
const w0_38 = {"name":"w0","bytes":32768};
const hinted_39 = {"name":"hinted","bytes":16384};
const r0_40 = {"name":"r0","bytes":1024};
const ct0_41 = {"name":"ct0","bytes":1024};
const w1_42 = {"name":"w1","bytes":512};
const h_43 = {"name":"h","bytes":512};
const seed_44 = {"name":"seed","bytes":64};
const s_45 = {"name":"s","bytes":512};
const largest_46 = {"name":"largest","bytes":4,"word":true};
const product_47 = {"name":"product","bytes":1024};
const block_48 = {"name":"block","bytes":208};
const wanted_49 = {"name":"wanted","bytes":4,"word":true};
const values_50 = {"name":"values","bytes":1024};
const count_51 = {"name":"count","bytes":4};
const seed_52 = {"name":"seed","bytes":32};
const mu_53 = {"name":"mu","bytes":64};
const rnd_54 = {"name":"rnd","bytes":32};
const attempts_55 = {"name":"attempts","bytes":4,"word":true};
const a_56 = {"name":"a","bytes":1024};
const bound_57 = {"name":"bound","bytes":4,"word":true};
const reaches_58 = {"name":"reaches","bytes":1};
const forward_59 = {"name":"forward","bytes":1024};
const back_60 = {"name":"back","bytes":1024};
const a_61 = {"name":"a","bytes":7168};
const b_62 = {"name":"b","bytes":7168};
const result_63 = {"name":"result","bytes":1024};
const seed_64 = {"name":"seed","bytes":34};
const values_65 = {"name":"values","bytes":2048};

export const ml_dsa_compare: Operation<[a: unknown, b: unknown, runs: number], [differ: Bytes]> =
  { index: 1, inputs: [a_0, b_1, runs_2], outputs: [differ_3] };

export const ml_dsa_shake_start: Operation<[runs: number], [state: Resident]> =
  { index: 2, inputs: [runs_2], outputs: [state_4] };

export const ml_dsa_shake_absorb: Operation<[state: Resident, position: number, piece: unknown, runs: number], []> =
  { index: 3, inputs: [state_5, position_6, piece_7, runs_2], outputs: [] };

export const ml_dsa_shake_squeeze: Operation<[state: Resident, position: number, runs: number, hashBytes: number], [hash: Bytes]> =
  { index: 4, inputs: [state_4, position_6, runs_2], outputs: [hash_8] };

export const ml_dsa44_keygen: Operation<[seed: unknown, runs: number], [publicKey: Bytes, secretKey: Bytes, seedCopy: Bytes]> =
  { index: 5, inputs: [seed_9, runs_2], outputs: [publicKey_10, secretKey_11, seedCopy_12] };

export const ml_dsa44_public_key: Operation<[secretKey: unknown, runs: number], [publicKey: Bytes]> =
  { index: 6, inputs: [secretKey_13, runs_2], outputs: [publicKey_10] };

export const ml_dsa44_sign: Operation<[secretKey: unknown, framing: unknown, message: unknown, rnd: unknown, runs: number], [signature: Bytes]> =
  { index: 7, inputs: [secretKey_13, framing_14, message_15, rnd_16, runs_2], outputs: [signature_17] };

export const ml_dsa44_verify: Operation<[signature: unknown, framing: unknown, message: unknown, publicKey: unknown, runs: number], [valid: Bytes]> =
  { index: 8, inputs: [signature_17, framing_14, message_15, publicKey_10, runs_2], outputs: [valid_18] };

export const ml_dsa44_prepare_secret: Operation<[secretKey: unknown, runs: number], [key: Resident, tr: Bytes]> =
  { index: 9, inputs: [secretKey_13, runs_2], outputs: [key_19, tr_20] };

export const ml_dsa44_prepare: Operation<[publicKey: unknown, runs: number], [key: Resident, tr: Bytes]> =
  { index: 10, inputs: [publicKey_10, runs_2], outputs: [key_21, tr_20] };

export const ml_dsa44_sign_prepared: Operation<[framing: unknown, message: unknown, rnd: unknown, key: Resident, runs: number], [signature: Bytes]> =
  { index: 11, inputs: [framing_14, message_15, rnd_16, key_19, runs_2], outputs: [signature_17] };

export const ml_dsa44_verify_prepared: Operation<[signature: unknown, framing: unknown, message: unknown, key: Resident, runs: number], [valid: Bytes]> =
  { index: 12, inputs: [signature_17, framing_14, message_15, key_21, runs_2], outputs: [valid_18] };

export const ml_dsa65_keygen: Operation<[seed: unknown, runs: number], [publicKey: Bytes, secretKey: Bytes, seedCopy: Bytes]> =
  { index: 13, inputs: [seed_9, runs_2], outputs: [publicKey_22, secretKey_23, seedCopy_12] };

export const ml_dsa65_public_key: Operation<[secretKey: unknown, runs: number], [publicKey: Bytes]> =
  { index: 14, inputs: [secretKey_24, runs_2], outputs: [publicKey_22] };

export const ml_dsa65_sign: Operation<[secretKey: unknown, framing: unknown, message: unknown, rnd: unknown, runs: number], [signature: Bytes]> =
  { index: 15, inputs: [secretKey_24, framing_14, message_15, rnd_16, runs_2], outputs: [signature_25] };

export const ml_dsa65_verify: Operation<[signature: unknown, framing: unknown, message: unknown, publicKey: unknown, runs: number], [valid: Bytes]> =
  { index: 16, inputs: [signature_25, framing_14, message_15, publicKey_22, runs_2], outputs: [valid_18] };

export const ml_dsa65_prepare_secret: Operation<[secretKey: unknown, runs: number], [key: Resident, tr: Bytes]> =
  { index: 17, inputs: [secretKey_24, runs_2], outputs: [key_26, tr_20] };

export const ml_dsa65_prepare: Operation<[publicKey: unknown, runs: number], [key: Resident, tr: Bytes]> =
  { index: 18, inputs: [publicKey_22, runs_2], outputs: [key_27, tr_20] };

export const ml_dsa65_sign_prepared: Operation<[framing: unknown, message: unknown, rnd: unknown, key: Resident, runs: number], [signature: Bytes]> =
  { index: 19, inputs: [framing_14, message_15, rnd_16, key_26, runs_2], outputs: [signature_25] };

export const ml_dsa65_verify_prepared: Operation<[signature: unknown, framing: unknown, message: unknown, key: Resident, runs: number], [valid: Bytes]> =
  { index: 20, inputs: [signature_25, framing_14, message_15, key_27, runs_2], outputs: [valid_18] };

export const ml_dsa87_keygen: Operation<[seed: unknown, runs: number], [publicKey: Bytes, secretKey: Bytes, seedCopy: Bytes]> =
  { index: 21, inputs: [seed_9, runs_2], outputs: [publicKey_28, secretKey_29, seedCopy_12] };

export const ml_dsa87_public_key: Operation<[secretKey: unknown, runs: number], [publicKey: Bytes]> =
  { index: 22, inputs: [secretKey_30, runs_2], outputs: [publicKey_28] };

export const ml_dsa87_sign: Operation<[secretKey: unknown, framing: unknown, message: unknown, rnd: unknown, runs: number], [signature: Bytes]> =
  { index: 23, inputs: [secretKey_30, framing_14, message_15, rnd_16, runs_2], outputs: [signature_31] };

export const ml_dsa87_verify: Operation<[signature: unknown, framing: unknown, message: unknown, publicKey: unknown, runs: number], [valid: Bytes]> =
  { index: 24, inputs: [signature_31, framing_14, message_15, publicKey_28, runs_2], outputs: [valid_18] };

export const ml_dsa87_prepare_secret: Operation<[secretKey: unknown, runs: number], [key: Resident, tr: Bytes]> =
  { index: 25, inputs: [secretKey_30, runs_2], outputs: [key_32, tr_20] };

export const ml_dsa87_prepare: Operation<[publicKey: unknown, runs: number], [key: Resident, tr: Bytes]> =
  { index: 26, inputs: [publicKey_28, runs_2], outputs: [key_33, tr_20] };

export const ml_dsa87_sign_prepared: Operation<[framing: unknown, message: unknown, rnd: unknown, key: Resident, runs: number], [signature: Bytes]> =
  { index: 27, inputs: [framing_14, message_15, rnd_16, key_32, runs_2], outputs: [signature_31] };

export const ml_dsa87_verify_prepared: Operation<[signature: unknown, framing: unknown, message: unknown, key: Resident, runs: number], [valid: Bytes]> =
  { index: 28, inputs: [signature_31, framing_14, message_15, key_33, runs_2], outputs: [valid_18] };

export const round_44: Operation<[a: unknown, runs: number], [t1: Bytes, t0: Bytes, w1: Bytes, w0: Bytes, hinted: Bytes]> =
  { index: 29, inputs: [a_34, runs_2], outputs: [t1_35, t0_36, w1_37, w0_38, hinted_39] };

export const make_hint_44: Operation<[r0: unknown, ct0: unknown, w1: unknown, runs: number], [h: Bytes]> =
  { index: 30, inputs: [r0_40, ct0_41, w1_42, runs_2], outputs: [h_43] };

export const challenge_product_44: Operation<[seed: unknown, s: unknown, largest: number, runs: number], [product: Bytes]> =
  { index: 31, inputs: [seed_44, s_45, largest_46, runs_2], outputs: [product_47] };

export const bounded_block_44: Operation<[block: unknown, wanted: number, runs: number], [values: Bytes, count: Bytes]> =
  { index: 32, inputs: [block_48, wanted_49, runs_2], outputs: [values_50, count_51] };

export const round_65: Operation<[a: unknown, runs: number], [t1: Bytes, t0: Bytes, w1: Bytes, w0: Bytes, hinted: Bytes]> =
  { index: 33, inputs: [a_34, runs_2], outputs: [t1_35, t0_36, w1_37, w0_38, hinted_39] };

export const make_hint_65: Operation<[r0: unknown, ct0: unknown, w1: unknown, runs: number], [h: Bytes]> =
  { index: 34, inputs: [r0_40, ct0_41, w1_42, runs_2], outputs: [h_43] };

export const challenge_product_65: Operation<[seed: unknown, s: unknown, largest: number, runs: number], [product: Bytes]> =
  { index: 35, inputs: [seed_44, s_45, largest_46, runs_2], outputs: [product_47] };

export const bounded_block_65: Operation<[block: unknown, wanted: number, runs: number], [values: Bytes, count: Bytes]> =
  { index: 36, inputs: [block_48, wanted_49, runs_2], outputs: [values_50, count_51] };

export const round_87: Operation<[a: unknown, runs: number], [t1: Bytes, t0: Bytes, w1: Bytes, w0: Bytes, hinted: Bytes]> =
  { index: 37, inputs: [a_34, runs_2], outputs: [t1_35, t0_36, w1_37, w0_38, hinted_39] };

export const make_hint_87: Operation<[r0: unknown, ct0: unknown, w1: unknown, runs: number], [h: Bytes]> =
  { index: 38, inputs: [r0_40, ct0_41, w1_42, runs_2], outputs: [h_43] };

export const challenge_product_87: Operation<[seed: unknown, s: unknown, largest: number, runs: number], [product: Bytes]> =
  { index: 39, inputs: [seed_44, s_45, largest_46, runs_2], outputs: [product_47] };

export const bounded_block_87: Operation<[block: unknown, wanted: number, runs: number], [values: Bytes, count: Bytes]> =
  { index: 40, inputs: [block_48, wanted_49, runs_2], outputs: [values_50, count_51] };

export const mldsa_sign_at_most: Operation<[seed: unknown, mu: unknown, rnd: unknown, attempts: number, runs: number], [signature: Bytes]> =
  { index: 41, inputs: [seed_52, mu_53, rnd_54, attempts_55, runs_2], outputs: [signature_17] };

export const mldsa_norm_reaches: Operation<[a: unknown, bound: number, runs: number], [reaches: Bytes]> =
  { index: 42, inputs: [a_56, bound_57, runs_2], outputs: [reaches_58] };

export const mldsa_transforms: Operation<[a: unknown, runs: number], [forward: Bytes, back: Bytes]> =
  { index: 43, inputs: [a_56, runs_2], outputs: [forward_59, back_60] };

export const mldsa_row: Operation<[a: unknown, b: unknown, runs: number], [result: Bytes]> =
  { index: 44, inputs: [a_61, b_62, runs_2], outputs: [result_63] };

export const mldsa_uniform_block: Operation<[block: unknown, wanted: number, runs: number], [values: Bytes, count: Bytes]> =
  { index: 45, inputs: [block_48, wanted_49, runs_2], outputs: [values_50, count_51] };

export const mldsa_long_entry: Operation<[seed: unknown, runs: number], [values: Bytes]> =
  { index: 46, inputs: [seed_64, runs_2], outputs: [values_65] };
