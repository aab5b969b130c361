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
const seed_9 = {"name":"seed","bytes":64,"random":true};
const publicKey_10 = {"name":"publicKey","bytes":800};
const secretKey_11 = {"name":"secretKey","bytes":1632};
const seedCopy_12 = {"name":"seedCopy","bytes":64};
const seed_13 = {"name":"seed","bytes":64,"random":true,"each":true};
const statuses_14 = {"name":"statuses","bytes":1,"each":true};
const publicKey_15 = {"name":"publicKey","bytes":800,"each":true};
const secretKey_16 = {"name":"secretKey","bytes":1632,"each":true};
const seedCopy_17 = {"name":"seedCopy","bytes":64,"each":true};
const coins_18 = {"name":"coins","bytes":32,"random":true};
const cipherText_19 = {"name":"cipherText","bytes":768};
const sharedSecret_20 = {"name":"sharedSecret","bytes":32};
const coins_21 = {"name":"coins","bytes":32,"random":true,"each":true};
const cipherText_22 = {"name":"cipherText","bytes":768,"each":true};
const sharedSecret_23 = {"name":"sharedSecret","bytes":32,"each":true};
const secretKey_24 = {"name":"secretKey","bytes":1632,"or":64};
const prepared_key_25 = {"name":"prepared key","struct":0,"resident":true};
const prepared_key_26 = {"name":"prepared key","struct":1,"resident":true};
const publicKey_27 = {"name":"publicKey","bytes":1184};
const secretKey_28 = {"name":"secretKey","bytes":2400};
const publicKey_29 = {"name":"publicKey","bytes":1184,"each":true};
const secretKey_30 = {"name":"secretKey","bytes":2400,"each":true};
const cipherText_31 = {"name":"cipherText","bytes":1088};
const cipherText_32 = {"name":"cipherText","bytes":1088,"each":true};
const secretKey_33 = {"name":"secretKey","bytes":2400,"or":64};
const prepared_key_34 = {"name":"prepared key","struct":2,"resident":true};
const prepared_key_35 = {"name":"prepared key","struct":3,"resident":true};
const publicKey_36 = {"name":"publicKey","bytes":1568};
const secretKey_37 = {"name":"secretKey","bytes":3168};
const publicKey_38 = {"name":"publicKey","bytes":1568,"each":true};
const secretKey_39 = {"name":"secretKey","bytes":3168,"each":true};
const cipherText_40 = {"name":"cipherText","bytes":1568};
const cipherText_41 = {"name":"cipherText","bytes":1568,"each":true};
const secretKey_42 = {"name":"secretKey","bytes":3168,"or":64};
const prepared_key_43 = {"name":"prepared key","struct":4,"resident":true};
const prepared_key_44 = {"name":"prepared key","struct":5,"resident":true};
const a_45 = {"name":"a","bytes":512};
const result_46 = {"name":"result","bytes":512};
const a_47 = {"name":"a","bytes":2048};
const b_48 = {"name":"b","bytes":2048};
const k_49 = {"name":"k","bytes":1};
const d_50 = {"name":"d","bytes":1};
const compressed_51 = {"name":"compressed","bytes":512};
const decompressed_52 = {"name":"decompressed","bytes":512};
const bytes_53 = {"name":"bytes","bytes":192};
const eta_54 = {"name":"eta","bytes":1};
const state_55 = {"name":"state","bytes":200};
const result_56 = {"name":"result","bytes":200};
const message_57 = {"name":"message","bytes":1024};
const requests_58 = {"name":"requests","bytes":48};
const outputs_59 = {"name":"outputs","bytes":6144};

export const ml_kem_compare: Operation<[a: unknown, b: unknown, runs: number], [differ: Bytes]> =
  { index: 1, inputs: [a_0, b_1, runs_2], outputs: [differ_3] };

export const ml_kem_shake_start: Operation<[runs: number], [state: Resident]> =
  { index: 2, inputs: [runs_2], outputs: [state_4] };

export const ml_kem_shake_absorb: Operation<[state: Resident, position: number, piece: unknown, runs: number], []> =
  { index: 3, inputs: [state_5, position_6, piece_7, runs_2], outputs: [] };

export const ml_kem_shake_squeeze: Operation<[state: Resident, position: number, runs: number, hashBytes: number], [hash: Bytes]> =
  { index: 4, inputs: [state_4, position_6, runs_2], outputs: [hash_8] };

export const ml_kem512_keygen: Operation<[seed: unknown, runs: number], [publicKey: Bytes, secretKey: Bytes, seedCopy: Bytes]> =
  { index: 5, inputs: [seed_9, runs_2], outputs: [publicKey_10, secretKey_11, seedCopy_12] };

export const ml_kem512_keygen_many: Operation<[seed: unknown[], runs: number], [publicKey: Bytes, secretKey: Bytes, seedCopy: Bytes]> =
  { index: 6, inputs: [seed_13, runs_2], outputs: [statuses_14, publicKey_15, secretKey_16, seedCopy_17] };

export const ml_kem512_encapsulate: Operation<[publicKey: unknown, coins: unknown, runs: number], [cipherText: Bytes, sharedSecret: Bytes]> =
  { index: 7, inputs: [publicKey_10, coins_18, runs_2], outputs: [cipherText_19, sharedSecret_20] };

export const ml_kem512_encapsulate_many: Operation<[publicKey: unknown[], coins: unknown[], runs: number], [cipherText: Bytes, sharedSecret: Bytes]> =
  { index: 8, inputs: [publicKey_15, coins_21, runs_2], outputs: [statuses_14, cipherText_22, sharedSecret_23] };

export const ml_kem512_decapsulate: Operation<[cipherText: unknown, secretKey: unknown, runs: number], [sharedSecret: Bytes]> =
  { index: 9, inputs: [cipherText_19, secretKey_24, runs_2], outputs: [sharedSecret_20] };

export const ml_kem512_decapsulate_many: Operation<[cipherText: unknown[], secretKey: unknown, runs: number], [sharedSecret: Bytes]> =
  { index: 10, inputs: [cipherText_22, secretKey_24, runs_2], outputs: [statuses_14, sharedSecret_23] };

export const ml_kem512_public_key: Operation<[secretKey: unknown, runs: number], [publicKey: Bytes]> =
  { index: 11, inputs: [secretKey_24, runs_2], outputs: [publicKey_10] };

export const ml_kem512_prepare: Operation<[publicKey: unknown, runs: number], [prepared_key: Resident]> =
  { index: 12, inputs: [publicKey_10, runs_2], outputs: [prepared_key_25] };

export const ml_kem512_prepare_secret: Operation<[secretKey: unknown, runs: number], [prepared_key: Resident]> =
  { index: 13, inputs: [secretKey_24, runs_2], outputs: [prepared_key_26] };

export const ml_kem512_encapsulate_prepared: Operation<[prepared_key: Resident, coins: unknown, runs: number], [cipherText: Bytes, sharedSecret: Bytes]> =
  { index: 14, inputs: [prepared_key_25, coins_18, runs_2], outputs: [cipherText_19, sharedSecret_20] };

export const ml_kem512_decapsulate_prepared: Operation<[cipherText: unknown, prepared_key: Resident, runs: number], [sharedSecret: Bytes]> =
  { index: 15, inputs: [cipherText_19, prepared_key_26, runs_2], outputs: [sharedSecret_20] };

export const ml_kem512_decapsulate_matching: Operation<[prepared_key: Resident, cipherText: unknown, secretKey: unknown, runs: number], [sharedSecret: Bytes]> =
  { index: 16, inputs: [prepared_key_25, cipherText_19, secretKey_24, runs_2], outputs: [sharedSecret_20] };

export const ml_kem768_keygen: Operation<[seed: unknown, runs: number], [publicKey: Bytes, secretKey: Bytes, seedCopy: Bytes]> =
  { index: 17, inputs: [seed_9, runs_2], outputs: [publicKey_27, secretKey_28, seedCopy_12] };

export const ml_kem768_keygen_many: Operation<[seed: unknown[], runs: number], [publicKey: Bytes, secretKey: Bytes, seedCopy: Bytes]> =
  { index: 18, inputs: [seed_13, runs_2], outputs: [statuses_14, publicKey_29, secretKey_30, seedCopy_17] };

export const ml_kem768_encapsulate: Operation<[publicKey: unknown, coins: unknown, runs: number], [cipherText: Bytes, sharedSecret: Bytes]> =
  { index: 19, inputs: [publicKey_27, coins_18, runs_2], outputs: [cipherText_31, sharedSecret_20] };

export const ml_kem768_encapsulate_many: Operation<[publicKey: unknown[], coins: unknown[], runs: number], [cipherText: Bytes, sharedSecret: Bytes]> =
  { index: 20, inputs: [publicKey_29, coins_21, runs_2], outputs: [statuses_14, cipherText_32, sharedSecret_23] };

export const ml_kem768_decapsulate: Operation<[cipherText: unknown, secretKey: unknown, runs: number], [sharedSecret: Bytes]> =
  { index: 21, inputs: [cipherText_31, secretKey_33, runs_2], outputs: [sharedSecret_20] };

export const ml_kem768_decapsulate_many: Operation<[cipherText: unknown[], secretKey: unknown, runs: number], [sharedSecret: Bytes]> =
  { index: 22, inputs: [cipherText_32, secretKey_33, runs_2], outputs: [statuses_14, sharedSecret_23] };

export const ml_kem768_public_key: Operation<[secretKey: unknown, runs: number], [publicKey: Bytes]> =
  { index: 23, inputs: [secretKey_33, runs_2], outputs: [publicKey_27] };

export const ml_kem768_prepare: Operation<[publicKey: unknown, runs: number], [prepared_key: Resident]> =
  { index: 24, inputs: [publicKey_27, runs_2], outputs: [prepared_key_34] };

export const ml_kem768_prepare_secret: Operation<[secretKey: unknown, runs: number], [prepared_key: Resident]> =
  { index: 25, inputs: [secretKey_33, runs_2], outputs: [prepared_key_35] };

export const ml_kem768_encapsulate_prepared: Operation<[prepared_key: Resident, coins: unknown, runs: number], [cipherText: Bytes, sharedSecret: Bytes]> =
  { index: 26, inputs: [prepared_key_34, coins_18, runs_2], outputs: [cipherText_31, sharedSecret_20] };

export const ml_kem768_decapsulate_prepared: Operation<[cipherText: unknown, prepared_key: Resident, runs: number], [sharedSecret: Bytes]> =
  { index: 27, inputs: [cipherText_31, prepared_key_35, runs_2], outputs: [sharedSecret_20] };

export const ml_kem768_decapsulate_matching: Operation<[prepared_key: Resident, cipherText: unknown, secretKey: unknown, runs: number], [sharedSecret: Bytes]> =
  { index: 28, inputs: [prepared_key_34, cipherText_31, secretKey_33, runs_2], outputs: [sharedSecret_20] };

export const ml_kem1024_keygen: Operation<[seed: unknown, runs: number], [publicKey: Bytes, secretKey: Bytes, seedCopy: Bytes]> =
  { index: 29, inputs: [seed_9, runs_2], outputs: [publicKey_36, secretKey_37, seedCopy_12] };

export const ml_kem1024_keygen_many: Operation<[seed: unknown[], runs: number], [publicKey: Bytes, secretKey: Bytes, seedCopy: Bytes]> =
  { index: 30, inputs: [seed_13, runs_2], outputs: [statuses_14, publicKey_38, secretKey_39, seedCopy_17] };

export const ml_kem1024_encapsulate: Operation<[publicKey: unknown, coins: unknown, runs: number], [cipherText: Bytes, sharedSecret: Bytes]> =
  { index: 31, inputs: [publicKey_36, coins_18, runs_2], outputs: [cipherText_40, sharedSecret_20] };

export const ml_kem1024_encapsulate_many: Operation<[publicKey: unknown[], coins: unknown[], runs: number], [cipherText: Bytes, sharedSecret: Bytes]> =
  { index: 32, inputs: [publicKey_38, coins_21, runs_2], outputs: [statuses_14, cipherText_41, sharedSecret_23] };

export const ml_kem1024_decapsulate: Operation<[cipherText: unknown, secretKey: unknown, runs: number], [sharedSecret: Bytes]> =
  { index: 33, inputs: [cipherText_40, secretKey_42, runs_2], outputs: [sharedSecret_20] };

export const ml_kem1024_decapsulate_many: Operation<[cipherText: unknown[], secretKey: unknown, runs: number], [sharedSecret: Bytes]> =
  { index: 34, inputs: [cipherText_41, secretKey_42, runs_2], outputs: [statuses_14, sharedSecret_23] };

export const ml_kem1024_public_key: Operation<[secretKey: unknown, runs: number], [publicKey: Bytes]> =
  { index: 35, inputs: [secretKey_42, runs_2], outputs: [publicKey_36] };

export const ml_kem1024_prepare: Operation<[publicKey: unknown, runs: number], [prepared_key: Resident]> =
  { index: 36, inputs: [publicKey_36, runs_2], outputs: [prepared_key_43] };

export const ml_kem1024_prepare_secret: Operation<[secretKey: unknown, runs: number], [prepared_key: Resident]> =
  { index: 37, inputs: [secretKey_42, runs_2], outputs: [prepared_key_44] };

export const ml_kem1024_encapsulate_prepared: Operation<[prepared_key: Resident, coins: unknown, runs: number], [cipherText: Bytes, sharedSecret: Bytes]> =
  { index: 38, inputs: [prepared_key_43, coins_18, runs_2], outputs: [cipherText_40, sharedSecret_20] };

export const ml_kem1024_decapsulate_prepared: Operation<[cipherText: unknown, prepared_key: Resident, runs: number], [sharedSecret: Bytes]> =
  { index: 39, inputs: [cipherText_40, prepared_key_44, runs_2], outputs: [sharedSecret_20] };

export const ml_kem1024_decapsulate_matching: Operation<[prepared_key: Resident, cipherText: unknown, secretKey: unknown, runs: number], [sharedSecret: Bytes]> =
  { index: 40, inputs: [prepared_key_43, cipherText_40, secretKey_42, runs_2], outputs: [sharedSecret_20] };

export const mlkem_forward: Operation<[a: unknown, runs: number], [result: Bytes]> =
  { index: 41, inputs: [a_45, runs_2], outputs: [result_46] };

export const mlkem_inverse: Operation<[a: unknown, runs: number], [result: Bytes]> =
  { index: 42, inputs: [a_45, runs_2], outputs: [result_46] };

export const inner_product: Operation<[a: unknown, b: unknown, k: unknown, runs: number], [result: Bytes]> =
  { index: 43, inputs: [a_47, b_48, k_49, runs_2], outputs: [result_46] };

export const compress: Operation<[a: unknown, d: unknown, runs: number], [compressed: Bytes, decompressed: Bytes]> =
  { index: 44, inputs: [a_45, d_50, runs_2], outputs: [compressed_51, decompressed_52] };

export const noise: Operation<[bytes: unknown, eta: unknown, runs: number], [result: Bytes]> =
  { index: 45, inputs: [bytes_53, eta_54, runs_2], outputs: [result_46] };

export const keccak_alone: Operation<[state: unknown, runs: number], [result: Bytes]> =
  { index: 46, inputs: [state_55, runs_2], outputs: [result_56] };

export const keccak_vectors: Operation<[state: unknown, runs: number], [result: Bytes]> =
  { index: 47, inputs: [state_55, runs_2], outputs: [result_56] };

export const service: Operation<[message: unknown, requests: unknown, runs: number], [outputs: Bytes]> =
  { index: 48, inputs: [message_57, requests_58, runs_2], outputs: [outputs_59] };
