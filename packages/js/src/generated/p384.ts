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
const seed_8 = {"name":"seed","bytes":32,"random":true};
const publicKey_9 = {"name":"publicKey","bytes":1665};
const secretKey_10 = {"name":"secretKey","bytes":32};
const seed_11 = {"name":"seed","bytes":32,"random":true,"each":true};
const statuses_12 = {"name":"statuses","bytes":1,"each":true};
const publicKey_13 = {"name":"publicKey","bytes":1665,"each":true};
const secretKey_14 = {"name":"secretKey","bytes":32,"each":true};
const coins_15 = {"name":"coins","bytes":80,"random":true};
const cipherText_16 = {"name":"cipherText","bytes":1665};
const sharedSecret_17 = {"name":"sharedSecret","bytes":32};
const coins_18 = {"name":"coins","bytes":80,"random":true,"each":true};
const cipherText_19 = {"name":"cipherText","bytes":1665,"each":true};
const sharedSecret_20 = {"name":"sharedSecret","bytes":32,"each":true};
const prepared_key_21 = {"name":"prepared key","struct":0,"resident":true};
const prepared_key_22 = {"name":"prepared key","struct":1,"resident":true};
const seed_23 = {"name":"seed","bytes":112,"random":true};
const message_24 = {"name":"message","bytes":1665};
const offer_25 = {"name":"offer","struct":1,"resident":true};
const reply_26 = {"name":"reply","bytes":1665};
const sharedSecret_27 = {"name":"sharedSecret","bytes":80};
const scalar_28 = {"name":"scalar","bytes":48};
const point_29 = {"name":"point","bytes":97};

export const p384_compare: Operation<[a: unknown, b: unknown], [differ: Bytes]> =
  { index: 1, inputs: [a_0, b_1], outputs: [differ_2] };

export const p384_shake_start: Operation<[], [state: Resident]> =
  { index: 2, inputs: [], outputs: [state_3] };

export const p384_shake_absorb: Operation<[state: Resident, position: number, piece: unknown], []> =
  { index: 3, inputs: [state_4, position_5, piece_6], outputs: [] };

export const p384_shake_squeeze: Operation<[state: Resident, position: number, hashBytes: number], [hash: Bytes]> =
  { index: 4, inputs: [state_3, position_5], outputs: [hash_7] };

export const ml_kem1024_p384_keygen: Operation<[seed?: unknown], [publicKey: Bytes, secretKey: Bytes]> =
  { index: 5, inputs: [seed_8], outputs: [publicKey_9, secretKey_10] };

export const ml_kem1024_p384_keygen_many: Operation<[seed?: unknown[]], [publicKey: Bytes, secretKey: Bytes]> =
  { index: 6, inputs: [seed_11], outputs: [statuses_12, publicKey_13, secretKey_14] };

export const ml_kem1024_p384_encapsulate: Operation<[publicKey: unknown, coins?: unknown], [cipherText: Bytes, sharedSecret: Bytes]> =
  { index: 7, inputs: [publicKey_9, coins_15], outputs: [cipherText_16, sharedSecret_17] };

export const ml_kem1024_p384_encapsulate_many: Operation<[publicKey: unknown[], coins?: unknown[]], [cipherText: Bytes, sharedSecret: Bytes]> =
  { index: 8, inputs: [publicKey_13, coins_18], outputs: [statuses_12, cipherText_19, sharedSecret_20] };

export const ml_kem1024_p384_decapsulate: Operation<[cipherText: unknown, secretKey: unknown], [sharedSecret: Bytes]> =
  { index: 9, inputs: [cipherText_16, secretKey_10], outputs: [sharedSecret_17] };

export const ml_kem1024_p384_decapsulate_many: Operation<[cipherText: unknown[], secretKey: unknown], [sharedSecret: Bytes]> =
  { index: 10, inputs: [cipherText_19, secretKey_10], outputs: [statuses_12, sharedSecret_20] };

export const ml_kem1024_p384_public_key: Operation<[secretKey: unknown], [publicKey: Bytes]> =
  { index: 11, inputs: [secretKey_10], outputs: [publicKey_9] };

export const ml_kem1024_p384_prepare: Operation<[publicKey: unknown], [prepared_key: Resident]> =
  { index: 12, inputs: [publicKey_9], outputs: [prepared_key_21] };

export const ml_kem1024_p384_prepare_secret: Operation<[secretKey: unknown], [prepared_key: Resident]> =
  { index: 13, inputs: [secretKey_10], outputs: [prepared_key_22] };

export const ml_kem1024_p384_encapsulate_prepared: Operation<[prepared_key: Resident, coins?: unknown], [cipherText: Bytes, sharedSecret: Bytes]> =
  { index: 14, inputs: [prepared_key_21, coins_15], outputs: [cipherText_16, sharedSecret_17] };

export const ml_kem1024_p384_decapsulate_prepared: Operation<[cipherText: unknown, prepared_key: Resident], [sharedSecret: Bytes]> =
  { index: 15, inputs: [cipherText_16, prepared_key_22], outputs: [sharedSecret_17] };

export const ml_kem1024_p384_decapsulate_matching: Operation<[prepared_key: Resident, cipherText: unknown, secretKey: unknown], [sharedSecret: Bytes]> =
  { index: 16, inputs: [prepared_key_21, cipherText_16, secretKey_10], outputs: [sharedSecret_17] };

export const SecP384r1MLKEM1024_offer: Operation<[seed?: unknown], [message: Bytes, offer: Resident]> =
  { index: 17, inputs: [seed_23], outputs: [message_24, offer_25] };

export const SecP384r1MLKEM1024_accept: Operation<[message: unknown, coins?: unknown], [reply: Bytes, sharedSecret: Bytes]> =
  { index: 18, inputs: [message_24, coins_15], outputs: [reply_26, sharedSecret_27] };

export const SecP384r1MLKEM1024_finish: Operation<[reply: unknown, offer: Resident], [sharedSecret: Bytes]> =
  { index: 19, inputs: [reply_26, offer_25], outputs: [sharedSecret_27] };

export const p384_point: Operation<[scalar: unknown], [point: Bytes]> =
  { index: 20, inputs: [scalar_28], outputs: [point_29] };
