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
const publicKey_10 = {"name":"publicKey","bytes":1216};
const secretKey_11 = {"name":"secretKey","bytes":32};
const seed_12 = {"name":"seed","bytes":32,"random":true,"each":true};
const statuses_13 = {"name":"statuses","bytes":1,"each":true};
const publicKey_14 = {"name":"publicKey","bytes":1216,"each":true};
const secretKey_15 = {"name":"secretKey","bytes":32,"each":true};
const coins_16 = {"name":"coins","bytes":64,"random":true};
const cipherText_17 = {"name":"cipherText","bytes":1120};
const sharedSecret_18 = {"name":"sharedSecret","bytes":32};
const coins_19 = {"name":"coins","bytes":64,"random":true,"each":true};
const cipherText_20 = {"name":"cipherText","bytes":1120,"each":true};
const sharedSecret_21 = {"name":"sharedSecret","bytes":32,"each":true};
const prepared_key_22 = {"name":"prepared key","struct":0,"resident":true};
const prepared_key_23 = {"name":"prepared key","struct":1,"resident":true};
const seed_24 = {"name":"seed","bytes":96,"random":true};
const message_25 = {"name":"message","bytes":1216};
const offer_26 = {"name":"offer","struct":1,"resident":true};
const reply_27 = {"name":"reply","bytes":1120};
const sharedSecret_28 = {"name":"sharedSecret","bytes":64};
const count_29 = {"name":"count","bytes":4,"word":true};
const keys_30 = {"name":"keys","bytes":512};
const peers_31 = {"name":"peers","bytes":512};
const secrets_32 = {"name":"secrets","bytes":512};
const points_33 = {"name":"points","bytes":512};
const a_34 = {"name":"a","bytes":32};
const b_35 = {"name":"b","bytes":32};
const product_36 = {"name":"product","bytes":32};
const square_37 = {"name":"square","bytes":32};
const quotient_38 = {"name":"quotient","bytes":32};

export const x_wing_compare: Operation<[a: unknown, b: unknown, runs: number], [differ: Bytes]> =
  { index: 1, inputs: [a_0, b_1, runs_2], outputs: [differ_3] };

export const x_wing_shake_start: Operation<[runs: number], [state: Resident]> =
  { index: 2, inputs: [runs_2], outputs: [state_4] };

export const x_wing_shake_absorb: Operation<[state: Resident, position: number, piece: unknown, runs: number], []> =
  { index: 3, inputs: [state_5, position_6, piece_7, runs_2], outputs: [] };

export const x_wing_shake_squeeze: Operation<[state: Resident, position: number, runs: number, hashBytes: number], [hash: Bytes]> =
  { index: 4, inputs: [state_4, position_6, runs_2], outputs: [hash_8] };

export const ml_kem768_x25519_keygen: Operation<[seed: unknown, runs: number], [publicKey: Bytes, secretKey: Bytes]> =
  { index: 5, inputs: [seed_9, runs_2], outputs: [publicKey_10, secretKey_11] };

export const ml_kem768_x25519_keygen_many: Operation<[seed: unknown[], runs: number], [publicKey: Bytes, secretKey: Bytes]> =
  { index: 6, inputs: [seed_12, runs_2], outputs: [statuses_13, publicKey_14, secretKey_15] };

export const ml_kem768_x25519_encapsulate: Operation<[publicKey: unknown, coins: unknown, runs: number], [cipherText: Bytes, sharedSecret: Bytes]> =
  { index: 7, inputs: [publicKey_10, coins_16, runs_2], outputs: [cipherText_17, sharedSecret_18] };

export const ml_kem768_x25519_encapsulate_many: Operation<[publicKey: unknown[], coins: unknown[], runs: number], [cipherText: Bytes, sharedSecret: Bytes]> =
  { index: 8, inputs: [publicKey_14, coins_19, runs_2], outputs: [statuses_13, cipherText_20, sharedSecret_21] };

export const ml_kem768_x25519_decapsulate: Operation<[cipherText: unknown, secretKey: unknown, runs: number], [sharedSecret: Bytes]> =
  { index: 9, inputs: [cipherText_17, secretKey_11, runs_2], outputs: [sharedSecret_18] };

export const ml_kem768_x25519_decapsulate_many: Operation<[cipherText: unknown[], secretKey: unknown, runs: number], [sharedSecret: Bytes]> =
  { index: 10, inputs: [cipherText_20, secretKey_11, runs_2], outputs: [statuses_13, sharedSecret_21] };

export const ml_kem768_x25519_public_key: Operation<[secretKey: unknown, runs: number], [publicKey: Bytes]> =
  { index: 11, inputs: [secretKey_11, runs_2], outputs: [publicKey_10] };

export const ml_kem768_x25519_prepare: Operation<[publicKey: unknown, runs: number], [prepared_key: Resident]> =
  { index: 12, inputs: [publicKey_10, runs_2], outputs: [prepared_key_22] };

export const ml_kem768_x25519_prepare_secret: Operation<[secretKey: unknown, runs: number], [prepared_key: Resident]> =
  { index: 13, inputs: [secretKey_11, runs_2], outputs: [prepared_key_23] };

export const ml_kem768_x25519_encapsulate_prepared: Operation<[prepared_key: Resident, coins: unknown, runs: number], [cipherText: Bytes, sharedSecret: Bytes]> =
  { index: 14, inputs: [prepared_key_22, coins_16, runs_2], outputs: [cipherText_17, sharedSecret_18] };

export const ml_kem768_x25519_decapsulate_prepared: Operation<[cipherText: unknown, prepared_key: Resident, runs: number], [sharedSecret: Bytes]> =
  { index: 15, inputs: [cipherText_17, prepared_key_23, runs_2], outputs: [sharedSecret_18] };

export const ml_kem768_x25519_decapsulate_matching: Operation<[prepared_key: Resident, cipherText: unknown, secretKey: unknown, runs: number], [sharedSecret: Bytes]> =
  { index: 16, inputs: [prepared_key_22, cipherText_17, secretKey_11, runs_2], outputs: [sharedSecret_18] };

export const X25519MLKEM768_offer: Operation<[seed: unknown, runs: number], [message: Bytes, offer: Resident]> =
  { index: 17, inputs: [seed_24, runs_2], outputs: [message_25, offer_26] };

export const X25519MLKEM768_accept: Operation<[message: unknown, coins: unknown, runs: number], [reply: Bytes, sharedSecret: Bytes]> =
  { index: 18, inputs: [message_25, coins_16, runs_2], outputs: [reply_27, sharedSecret_28] };

export const X25519MLKEM768_finish: Operation<[reply: unknown, offer: Resident, runs: number], [sharedSecret: Bytes]> =
  { index: 19, inputs: [reply_27, offer_26, runs_2], outputs: [sharedSecret_28] };

export const x25519_exchange: Operation<[count: number, keys: unknown, peers: unknown, runs: number], [secrets: Bytes, points: Bytes]> =
  { index: 20, inputs: [count_29, keys_30, peers_31, runs_2], outputs: [secrets_32, points_33] };

export const x25519_field: Operation<[a: unknown, b: unknown, runs: number], [product: Bytes, square: Bytes, quotient: Bytes]> =
  { index: 21, inputs: [a_34, b_35, runs_2], outputs: [product_36, square_37, quotient_38] };
