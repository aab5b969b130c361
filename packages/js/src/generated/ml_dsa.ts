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
const publicKey_9 = {"name":"publicKey","bytes":1312};
const secretKey_10 = {"name":"secretKey","bytes":2560};
const seedCopy_11 = {"name":"seedCopy","bytes":32};
const secretKey_12 = {"name":"secretKey","bytes":2560,"or":32};
const framing_13 = {"name":"framing","bytes":268,"variable":true};
const message_14 = {"name":"message","bytes":8192,"variable":true};
const rnd_15 = {"name":"rnd","bytes":32,"random":true};
const signature_16 = {"name":"signature","bytes":2420};
const valid_17 = {"name":"valid","bytes":1};
const key_18 = {"name":"key","struct":0,"resident":true};
const tr_19 = {"name":"tr","bytes":64};
const key_20 = {"name":"key","struct":1,"resident":true};
const publicKey_21 = {"name":"publicKey","bytes":1952};
const secretKey_22 = {"name":"secretKey","bytes":4032};
const secretKey_23 = {"name":"secretKey","bytes":4032,"or":32};
const signature_24 = {"name":"signature","bytes":3309};
const key_25 = {"name":"key","struct":2,"resident":true};
const key_26 = {"name":"key","struct":3,"resident":true};
const publicKey_27 = {"name":"publicKey","bytes":2592};
const secretKey_28 = {"name":"secretKey","bytes":4896};
const secretKey_29 = {"name":"secretKey","bytes":4896,"or":32};
const signature_30 = {"name":"signature","bytes":4627};
const key_31 = {"name":"key","struct":4,"resident":true};
const key_32 = {"name":"key","struct":5,"resident":true};

export const ml_dsa_compare: Operation<[a: unknown, b: unknown], [differ: Bytes]> =
  { index: 1, inputs: [a_0, b_1], outputs: [differ_2] };

export const ml_dsa_shake_start: Operation<[], [state: Resident]> =
  { index: 2, inputs: [], outputs: [state_3] };

export const ml_dsa_shake_absorb: Operation<[state: Resident, position: number, piece: unknown], []> =
  { index: 3, inputs: [state_4, position_5, piece_6], outputs: [] };

export const ml_dsa_shake_squeeze: Operation<[state: Resident, position: number, hashBytes: number], [hash: Bytes]> =
  { index: 4, inputs: [state_3, position_5], outputs: [hash_7] };

export const ml_dsa44_keygen: Operation<[seed?: unknown], [publicKey: Bytes, secretKey: Bytes, seedCopy: Bytes]> =
  { index: 5, inputs: [seed_8], outputs: [publicKey_9, secretKey_10, seedCopy_11] };

export const ml_dsa44_public_key: Operation<[secretKey: unknown], [publicKey: Bytes]> =
  { index: 6, inputs: [secretKey_12], outputs: [publicKey_9] };

export const ml_dsa44_sign: Operation<[secretKey: unknown, framing: unknown, message: unknown, rnd?: unknown], [signature: Bytes]> =
  { index: 7, inputs: [secretKey_12, framing_13, message_14, rnd_15], outputs: [signature_16] };

export const ml_dsa44_verify: Operation<[signature: unknown, framing: unknown, message: unknown, publicKey: unknown], [valid: Bytes]> =
  { index: 8, inputs: [signature_16, framing_13, message_14, publicKey_9], outputs: [valid_17] };

export const ml_dsa44_prepare_secret: Operation<[secretKey: unknown], [key: Resident, tr: Bytes]> =
  { index: 9, inputs: [secretKey_12], outputs: [key_18, tr_19] };

export const ml_dsa44_prepare: Operation<[publicKey: unknown], [key: Resident, tr: Bytes]> =
  { index: 10, inputs: [publicKey_9], outputs: [key_20, tr_19] };

export const ml_dsa44_sign_prepared: Operation<[framing: unknown, message: unknown, rnd: unknown, key: Resident], [signature: Bytes]> =
  { index: 11, inputs: [framing_13, message_14, rnd_15, key_18], outputs: [signature_16] };

export const ml_dsa44_verify_prepared: Operation<[signature: unknown, framing: unknown, message: unknown, key: Resident], [valid: Bytes]> =
  { index: 12, inputs: [signature_16, framing_13, message_14, key_20], outputs: [valid_17] };

export const ml_dsa65_keygen: Operation<[seed?: unknown], [publicKey: Bytes, secretKey: Bytes, seedCopy: Bytes]> =
  { index: 13, inputs: [seed_8], outputs: [publicKey_21, secretKey_22, seedCopy_11] };

export const ml_dsa65_public_key: Operation<[secretKey: unknown], [publicKey: Bytes]> =
  { index: 14, inputs: [secretKey_23], outputs: [publicKey_21] };

export const ml_dsa65_sign: Operation<[secretKey: unknown, framing: unknown, message: unknown, rnd?: unknown], [signature: Bytes]> =
  { index: 15, inputs: [secretKey_23, framing_13, message_14, rnd_15], outputs: [signature_24] };

export const ml_dsa65_verify: Operation<[signature: unknown, framing: unknown, message: unknown, publicKey: unknown], [valid: Bytes]> =
  { index: 16, inputs: [signature_24, framing_13, message_14, publicKey_21], outputs: [valid_17] };

export const ml_dsa65_prepare_secret: Operation<[secretKey: unknown], [key: Resident, tr: Bytes]> =
  { index: 17, inputs: [secretKey_23], outputs: [key_25, tr_19] };

export const ml_dsa65_prepare: Operation<[publicKey: unknown], [key: Resident, tr: Bytes]> =
  { index: 18, inputs: [publicKey_21], outputs: [key_26, tr_19] };

export const ml_dsa65_sign_prepared: Operation<[framing: unknown, message: unknown, rnd: unknown, key: Resident], [signature: Bytes]> =
  { index: 19, inputs: [framing_13, message_14, rnd_15, key_25], outputs: [signature_24] };

export const ml_dsa65_verify_prepared: Operation<[signature: unknown, framing: unknown, message: unknown, key: Resident], [valid: Bytes]> =
  { index: 20, inputs: [signature_24, framing_13, message_14, key_26], outputs: [valid_17] };

export const ml_dsa87_keygen: Operation<[seed?: unknown], [publicKey: Bytes, secretKey: Bytes, seedCopy: Bytes]> =
  { index: 21, inputs: [seed_8], outputs: [publicKey_27, secretKey_28, seedCopy_11] };

export const ml_dsa87_public_key: Operation<[secretKey: unknown], [publicKey: Bytes]> =
  { index: 22, inputs: [secretKey_29], outputs: [publicKey_27] };

export const ml_dsa87_sign: Operation<[secretKey: unknown, framing: unknown, message: unknown, rnd?: unknown], [signature: Bytes]> =
  { index: 23, inputs: [secretKey_29, framing_13, message_14, rnd_15], outputs: [signature_30] };

export const ml_dsa87_verify: Operation<[signature: unknown, framing: unknown, message: unknown, publicKey: unknown], [valid: Bytes]> =
  { index: 24, inputs: [signature_30, framing_13, message_14, publicKey_27], outputs: [valid_17] };

export const ml_dsa87_prepare_secret: Operation<[secretKey: unknown], [key: Resident, tr: Bytes]> =
  { index: 25, inputs: [secretKey_29], outputs: [key_31, tr_19] };

export const ml_dsa87_prepare: Operation<[publicKey: unknown], [key: Resident, tr: Bytes]> =
  { index: 26, inputs: [publicKey_27], outputs: [key_32, tr_19] };

export const ml_dsa87_sign_prepared: Operation<[framing: unknown, message: unknown, rnd: unknown, key: Resident], [signature: Bytes]> =
  { index: 27, inputs: [framing_13, message_14, rnd_15, key_31], outputs: [signature_30] };

export const ml_dsa87_verify_prepared: Operation<[signature: unknown, framing: unknown, message: unknown, key: Resident], [valid: Bytes]> =
  { index: 28, inputs: [signature_30, framing_13, message_14, key_32], outputs: [valid_17] };
