// Written by `npm run generate`. Do not edit.
import type { Resident } from '../runtime/arena.js';
import type { Operation } from '../runtime/fields.js';
import type { Bytes } from '../runtime/types.js';

const a_0 = {"name":"a","bytes":8192,"variable":true};
const b_1 = {"name":"b","bytes":8192,"variable":true};
const differ_2 = {"name":"differ","bytes":1};
const state_3 = {"name":"state","bytes":200,"resident":true};
const state_4 = {"name":"state","bytes":200,"resident":true,"changed":true};
const position_5 = {"name":"position","bytes":4,"word":true};
const piece_6 = {"name":"piece","bytes":65536,"variable":true};
const hash_7 = {"name":"hash","bytes":1024,"variable":true};
const seed_8 = {"name":"seed","bytes":64,"random":true};
const publicKey_9 = {"name":"publicKey","bytes":800};
const secretKey_10 = {"name":"secretKey","bytes":1632};
const seedCopy_11 = {"name":"seedCopy","bytes":64};
const seed_12 = {"name":"seed","bytes":64,"random":true,"each":true};
const statuses_13 = {"name":"statuses","bytes":1,"each":true};
const publicKey_14 = {"name":"publicKey","bytes":800,"each":true};
const secretKey_15 = {"name":"secretKey","bytes":1632,"each":true};
const seedCopy_16 = {"name":"seedCopy","bytes":64,"each":true};
const coins_17 = {"name":"coins","bytes":32,"random":true};
const cipherText_18 = {"name":"cipherText","bytes":768};
const sharedSecret_19 = {"name":"sharedSecret","bytes":32};
const coins_20 = {"name":"coins","bytes":32,"random":true,"each":true};
const cipherText_21 = {"name":"cipherText","bytes":768,"each":true};
const sharedSecret_22 = {"name":"sharedSecret","bytes":32,"each":true};
const secretKey_23 = {"name":"secretKey","bytes":1632,"or":64};
const prepared_key_24 = {"name":"prepared key","struct":0,"resident":true};
const prepared_key_25 = {"name":"prepared key","struct":1,"resident":true};
const publicKey_26 = {"name":"publicKey","bytes":1184};
const secretKey_27 = {"name":"secretKey","bytes":2400};
const publicKey_28 = {"name":"publicKey","bytes":1184,"each":true};
const secretKey_29 = {"name":"secretKey","bytes":2400,"each":true};
const cipherText_30 = {"name":"cipherText","bytes":1088};
const cipherText_31 = {"name":"cipherText","bytes":1088,"each":true};
const secretKey_32 = {"name":"secretKey","bytes":2400,"or":64};
const prepared_key_33 = {"name":"prepared key","struct":2,"resident":true};
const prepared_key_34 = {"name":"prepared key","struct":3,"resident":true};
const publicKey_35 = {"name":"publicKey","bytes":1568};
const secretKey_36 = {"name":"secretKey","bytes":3168};
const publicKey_37 = {"name":"publicKey","bytes":1568,"each":true};
const secretKey_38 = {"name":"secretKey","bytes":3168,"each":true};
const cipherText_39 = {"name":"cipherText","bytes":1568};
const cipherText_40 = {"name":"cipherText","bytes":1568,"each":true};
const secretKey_41 = {"name":"secretKey","bytes":3168,"or":64};
const prepared_key_42 = {"name":"prepared key","struct":4,"resident":true};
const prepared_key_43 = {"name":"prepared key","struct":5,"resident":true};

export const ml_kem_compare: Operation<[a: unknown, b: unknown], [differ: Bytes]> =
  { index: 1, inputs: [a_0, b_1], outputs: [differ_2] };

export const ml_kem_shake_start: Operation<[], [state: Resident]> =
  { index: 2, inputs: [], outputs: [state_3] };

export const ml_kem_shake_absorb: Operation<[state: Resident, position: number, piece: unknown], []> =
  { index: 3, inputs: [state_4, position_5, piece_6], outputs: [] };

export const ml_kem_shake_squeeze: Operation<[state: Resident, position: number, hashBytes: number], [hash: Bytes]> =
  { index: 4, inputs: [state_3, position_5], outputs: [hash_7] };

export const ml_kem512_keygen: Operation<[seed?: unknown], [publicKey: Bytes, secretKey: Bytes, seedCopy: Bytes]> =
  { index: 5, inputs: [seed_8], outputs: [publicKey_9, secretKey_10, seedCopy_11] };

export const ml_kem512_keygen_many: Operation<[seed?: unknown[]], [publicKey: Bytes, secretKey: Bytes, seedCopy: Bytes]> =
  { index: 6, inputs: [seed_12], outputs: [statuses_13, publicKey_14, secretKey_15, seedCopy_16] };

export const ml_kem512_encapsulate: Operation<[publicKey: unknown, coins?: unknown], [cipherText: Bytes, sharedSecret: Bytes]> =
  { index: 7, inputs: [publicKey_9, coins_17], outputs: [cipherText_18, sharedSecret_19] };

export const ml_kem512_encapsulate_many: Operation<[publicKey: unknown[], coins?: unknown[]], [cipherText: Bytes, sharedSecret: Bytes]> =
  { index: 8, inputs: [publicKey_14, coins_20], outputs: [statuses_13, cipherText_21, sharedSecret_22] };

export const ml_kem512_decapsulate: Operation<[cipherText: unknown, secretKey: unknown], [sharedSecret: Bytes]> =
  { index: 9, inputs: [cipherText_18, secretKey_23], outputs: [sharedSecret_19] };

export const ml_kem512_decapsulate_many: Operation<[cipherText: unknown[], secretKey: unknown], [sharedSecret: Bytes]> =
  { index: 10, inputs: [cipherText_21, secretKey_23], outputs: [statuses_13, sharedSecret_22] };

export const ml_kem512_public_key: Operation<[secretKey: unknown], [publicKey: Bytes]> =
  { index: 11, inputs: [secretKey_23], outputs: [publicKey_9] };

export const ml_kem512_prepare: Operation<[publicKey: unknown], [prepared_key: Resident]> =
  { index: 12, inputs: [publicKey_9], outputs: [prepared_key_24] };

export const ml_kem512_prepare_secret: Operation<[secretKey: unknown], [prepared_key: Resident]> =
  { index: 13, inputs: [secretKey_23], outputs: [prepared_key_25] };

export const ml_kem512_encapsulate_prepared: Operation<[prepared_key: Resident, coins?: unknown], [cipherText: Bytes, sharedSecret: Bytes]> =
  { index: 14, inputs: [prepared_key_24, coins_17], outputs: [cipherText_18, sharedSecret_19] };

export const ml_kem512_decapsulate_prepared: Operation<[cipherText: unknown, prepared_key: Resident], [sharedSecret: Bytes]> =
  { index: 15, inputs: [cipherText_18, prepared_key_25], outputs: [sharedSecret_19] };

export const ml_kem512_decapsulate_matching: Operation<[prepared_key: Resident, cipherText: unknown, secretKey: unknown], [sharedSecret: Bytes]> =
  { index: 16, inputs: [prepared_key_24, cipherText_18, secretKey_23], outputs: [sharedSecret_19] };

export const ml_kem768_keygen: Operation<[seed?: unknown], [publicKey: Bytes, secretKey: Bytes, seedCopy: Bytes]> =
  { index: 17, inputs: [seed_8], outputs: [publicKey_26, secretKey_27, seedCopy_11] };

export const ml_kem768_keygen_many: Operation<[seed?: unknown[]], [publicKey: Bytes, secretKey: Bytes, seedCopy: Bytes]> =
  { index: 18, inputs: [seed_12], outputs: [statuses_13, publicKey_28, secretKey_29, seedCopy_16] };

export const ml_kem768_encapsulate: Operation<[publicKey: unknown, coins?: unknown], [cipherText: Bytes, sharedSecret: Bytes]> =
  { index: 19, inputs: [publicKey_26, coins_17], outputs: [cipherText_30, sharedSecret_19] };

export const ml_kem768_encapsulate_many: Operation<[publicKey: unknown[], coins?: unknown[]], [cipherText: Bytes, sharedSecret: Bytes]> =
  { index: 20, inputs: [publicKey_28, coins_20], outputs: [statuses_13, cipherText_31, sharedSecret_22] };

export const ml_kem768_decapsulate: Operation<[cipherText: unknown, secretKey: unknown], [sharedSecret: Bytes]> =
  { index: 21, inputs: [cipherText_30, secretKey_32], outputs: [sharedSecret_19] };

export const ml_kem768_decapsulate_many: Operation<[cipherText: unknown[], secretKey: unknown], [sharedSecret: Bytes]> =
  { index: 22, inputs: [cipherText_31, secretKey_32], outputs: [statuses_13, sharedSecret_22] };

export const ml_kem768_public_key: Operation<[secretKey: unknown], [publicKey: Bytes]> =
  { index: 23, inputs: [secretKey_32], outputs: [publicKey_26] };

export const ml_kem768_prepare: Operation<[publicKey: unknown], [prepared_key: Resident]> =
  { index: 24, inputs: [publicKey_26], outputs: [prepared_key_33] };

export const ml_kem768_prepare_secret: Operation<[secretKey: unknown], [prepared_key: Resident]> =
  { index: 25, inputs: [secretKey_32], outputs: [prepared_key_34] };

export const ml_kem768_encapsulate_prepared: Operation<[prepared_key: Resident, coins?: unknown], [cipherText: Bytes, sharedSecret: Bytes]> =
  { index: 26, inputs: [prepared_key_33, coins_17], outputs: [cipherText_30, sharedSecret_19] };

export const ml_kem768_decapsulate_prepared: Operation<[cipherText: unknown, prepared_key: Resident], [sharedSecret: Bytes]> =
  { index: 27, inputs: [cipherText_30, prepared_key_34], outputs: [sharedSecret_19] };

export const ml_kem768_decapsulate_matching: Operation<[prepared_key: Resident, cipherText: unknown, secretKey: unknown], [sharedSecret: Bytes]> =
  { index: 28, inputs: [prepared_key_33, cipherText_30, secretKey_32], outputs: [sharedSecret_19] };

export const ml_kem1024_keygen: Operation<[seed?: unknown], [publicKey: Bytes, secretKey: Bytes, seedCopy: Bytes]> =
  { index: 29, inputs: [seed_8], outputs: [publicKey_35, secretKey_36, seedCopy_11] };

export const ml_kem1024_keygen_many: Operation<[seed?: unknown[]], [publicKey: Bytes, secretKey: Bytes, seedCopy: Bytes]> =
  { index: 30, inputs: [seed_12], outputs: [statuses_13, publicKey_37, secretKey_38, seedCopy_16] };

export const ml_kem1024_encapsulate: Operation<[publicKey: unknown, coins?: unknown], [cipherText: Bytes, sharedSecret: Bytes]> =
  { index: 31, inputs: [publicKey_35, coins_17], outputs: [cipherText_39, sharedSecret_19] };

export const ml_kem1024_encapsulate_many: Operation<[publicKey: unknown[], coins?: unknown[]], [cipherText: Bytes, sharedSecret: Bytes]> =
  { index: 32, inputs: [publicKey_37, coins_20], outputs: [statuses_13, cipherText_40, sharedSecret_22] };

export const ml_kem1024_decapsulate: Operation<[cipherText: unknown, secretKey: unknown], [sharedSecret: Bytes]> =
  { index: 33, inputs: [cipherText_39, secretKey_41], outputs: [sharedSecret_19] };

export const ml_kem1024_decapsulate_many: Operation<[cipherText: unknown[], secretKey: unknown], [sharedSecret: Bytes]> =
  { index: 34, inputs: [cipherText_40, secretKey_41], outputs: [statuses_13, sharedSecret_22] };

export const ml_kem1024_public_key: Operation<[secretKey: unknown], [publicKey: Bytes]> =
  { index: 35, inputs: [secretKey_41], outputs: [publicKey_35] };

export const ml_kem1024_prepare: Operation<[publicKey: unknown], [prepared_key: Resident]> =
  { index: 36, inputs: [publicKey_35], outputs: [prepared_key_42] };

export const ml_kem1024_prepare_secret: Operation<[secretKey: unknown], [prepared_key: Resident]> =
  { index: 37, inputs: [secretKey_41], outputs: [prepared_key_43] };

export const ml_kem1024_encapsulate_prepared: Operation<[prepared_key: Resident, coins?: unknown], [cipherText: Bytes, sharedSecret: Bytes]> =
  { index: 38, inputs: [prepared_key_42, coins_17], outputs: [cipherText_39, sharedSecret_19] };

export const ml_kem1024_decapsulate_prepared: Operation<[cipherText: unknown, prepared_key: Resident], [sharedSecret: Bytes]> =
  { index: 39, inputs: [cipherText_39, prepared_key_43], outputs: [sharedSecret_19] };

export const ml_kem1024_decapsulate_matching: Operation<[prepared_key: Resident, cipherText: unknown, secretKey: unknown], [sharedSecret: Bytes]> =
  { index: 40, inputs: [prepared_key_42, cipherText_39, secretKey_41], outputs: [sharedSecret_19] };
