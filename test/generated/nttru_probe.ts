// Written by `npm run generate`. Do not edit.
import type { Operation } from '../../packages/js/src/runtime/fields.js';
import type { Bytes } from '../../packages/js/src/runtime/types.js';

const seed_0 = {"name":"seed","bytes":32,"random":true};
const runs_1 = {"name":"runs","bytes":4,"word":true};
const publicKey_2 = {"name":"publicKey","bytes":1248};
const secretKey_3 = {"name":"secretKey","bytes":2496};
const seed_4 = {"name":"seed","bytes":32,"random":true,"each":true};
const statuses_5 = {"name":"statuses","bytes":1,"each":true};
const publicKey_6 = {"name":"publicKey","bytes":1248,"each":true};
const secretKey_7 = {"name":"secretKey","bytes":2496,"each":true};
const coins_8 = {"name":"coins","bytes":32,"random":true};
const cipherText_9 = {"name":"cipherText","bytes":1248};
const sharedSecret_10 = {"name":"sharedSecret","bytes":32};
const coins_11 = {"name":"coins","bytes":32,"random":true,"each":true};
const cipherText_12 = {"name":"cipherText","bytes":1248,"each":true};
const sharedSecret_13 = {"name":"sharedSecret","bytes":32,"each":true};
const cipherText_14 = {"name":"cipherText","bytes":1280};
const cipherText_15 = {"name":"cipherText","bytes":1280,"each":true};
const small_16 = {"name":"small","bytes":768};
const result_17 = {"name":"result","bytes":1536};
const a_18 = {"name":"a","bytes":1536};
const residues_19 = {"name":"residues","bytes":768};
const b_20 = {"name":"b","bytes":1536};
const c_21 = {"name":"c","bytes":1536};
const product_22 = {"name":"product","bytes":1536};
const sum_23 = {"name":"sum","bytes":1536};
const invertible_24 = {"name":"invertible","bytes":1};
const message_25 = {"name":"message","bytes":512};
const bytes_26 = {"name":"bytes","bytes":4};
const hash_27 = {"name":"hash","bytes":64};
const key_28 = {"name":"key","bytes":32};
const blocks_29 = {"name":"blocks","bytes":4};
const stream_30 = {"name":"stream","bytes":4096};
const f_31 = {"name":"f","bytes":768};
const g3_32 = {"name":"g3","bytes":768};
const h_33 = {"name":"h","bytes":1536};
const fHat_34 = {"name":"fHat","bytes":1536};
const r_35 = {"name":"r","bytes":768};
const m_36 = {"name":"m","bytes":768};

export const nttru_keygen: Operation<[seed: unknown, runs: number], [publicKey: Bytes, secretKey: Bytes]> =
  { index: 1, inputs: [seed_0, runs_1], outputs: [publicKey_2, secretKey_3] };

export const nttru_keygen_many: Operation<[seed: unknown[], runs: number], [publicKey: Bytes, secretKey: Bytes]> =
  { index: 2, inputs: [seed_4, runs_1], outputs: [statuses_5, publicKey_6, secretKey_7] };

export const nttru_public_key: Operation<[secretKey: unknown, runs: number], [publicKey: Bytes]> =
  { index: 3, inputs: [secretKey_3, runs_1], outputs: [publicKey_2] };

export const nttru768_encapsulate: Operation<[publicKey: unknown, coins: unknown, runs: number], [cipherText: Bytes, sharedSecret: Bytes]> =
  { index: 4, inputs: [publicKey_2, coins_8, runs_1], outputs: [cipherText_9, sharedSecret_10] };

export const nttru768_encapsulate_many: Operation<[publicKey: unknown[], coins: unknown[], runs: number], [cipherText: Bytes, sharedSecret: Bytes]> =
  { index: 5, inputs: [publicKey_6, coins_11, runs_1], outputs: [statuses_5, cipherText_12, sharedSecret_13] };

export const nttru768_decapsulate: Operation<[cipherText: unknown, secretKey: unknown, runs: number], [sharedSecret: Bytes]> =
  { index: 6, inputs: [cipherText_9, secretKey_3, runs_1], outputs: [sharedSecret_10] };

export const nttru768_decapsulate_many: Operation<[cipherText: unknown[], secretKey: unknown, runs: number], [sharedSecret: Bytes]> =
  { index: 7, inputs: [cipherText_12, secretKey_3, runs_1], outputs: [statuses_5, sharedSecret_13] };

export const nttru768_ext_encapsulate: Operation<[publicKey: unknown, coins: unknown, runs: number], [cipherText: Bytes, sharedSecret: Bytes]> =
  { index: 8, inputs: [publicKey_2, coins_8, runs_1], outputs: [cipherText_14, sharedSecret_10] };

export const nttru768_ext_encapsulate_many: Operation<[publicKey: unknown[], coins: unknown[], runs: number], [cipherText: Bytes, sharedSecret: Bytes]> =
  { index: 9, inputs: [publicKey_6, coins_11, runs_1], outputs: [statuses_5, cipherText_15, sharedSecret_13] };

export const nttru768_ext_decapsulate: Operation<[cipherText: unknown, secretKey: unknown, runs: number], [sharedSecret: Bytes]> =
  { index: 10, inputs: [cipherText_14, secretKey_3, runs_1], outputs: [sharedSecret_10] };

export const nttru768_ext_decapsulate_many: Operation<[cipherText: unknown[], secretKey: unknown, runs: number], [sharedSecret: Bytes]> =
  { index: 11, inputs: [cipherText_15, secretKey_3, runs_1], outputs: [statuses_5, sharedSecret_13] };

export const forward: Operation<[small: unknown, runs: number], [result: Bytes]> =
  { index: 12, inputs: [small_16, runs_1], outputs: [result_17] };

export const forward_ternary: Operation<[small: unknown, runs: number], [result: Bytes]> =
  { index: 13, inputs: [small_16, runs_1], outputs: [result_17] };

export const inverse: Operation<[a: unknown, runs: number], [result: Bytes]> =
  { index: 14, inputs: [a_18, runs_1], outputs: [result_17] };

export const mod3: Operation<[a: unknown, runs: number], [residues: Bytes]> =
  { index: 15, inputs: [a_18, runs_1], outputs: [residues_19] };

export const multiply: Operation<[a: unknown, b: unknown, c: unknown, runs: number], [product: Bytes, sum: Bytes]> =
  { index: 16, inputs: [a_18, b_20, c_21, runs_1], outputs: [product_22, sum_23] };

export const invert: Operation<[a: unknown, runs: number], [result: Bytes, invertible: Bytes]> =
  { index: 17, inputs: [a_18, runs_1], outputs: [result_17, invertible_24] };

export const sha512: Operation<[message: unknown, bytes: unknown, runs: number], [hash: Bytes]> =
  { index: 18, inputs: [message_25, bytes_26, runs_1], outputs: [hash_27] };

export const aes: Operation<[key: unknown, blocks: unknown, runs: number], [stream: Bytes]> =
  { index: 19, inputs: [key_28, blocks_29, runs_1], outputs: [stream_30] };

export const make_keys: Operation<[f: unknown, g3: unknown, runs: number], [h: Bytes, fHat: Bytes]> =
  { index: 20, inputs: [f_31, g3_32, runs_1], outputs: [h_33, fHat_34] };

export const encrypt: Operation<[h: unknown, r: unknown, m: unknown, runs: number], [c: Bytes]> =
  { index: 21, inputs: [h_33, r_35, m_36, runs_1], outputs: [c_21] };

export const decrypt: Operation<[c: unknown, fHat: unknown, runs: number], [m: Bytes]> =
  { index: 22, inputs: [c_21, fHat_34, runs_1], outputs: [m_36] };
