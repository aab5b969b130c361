// Written by `npm run generate`. Do not edit.
import type { Resident } from '../runtime/arena.js';
import type { Operation } from '../runtime/fields.js';
import type { Bytes } from '../runtime/types.js';

const a_0 = {"name":"a","bytes":8192,"variable":true};
const b_1 = {"name":"b","bytes":8192,"variable":true};
const differ_2 = {"name":"differ","bytes":1};
const message_3 = {"name":"message","struct":0,"resident":true,"changed":true};
const position_4 = {"name":"position","struct":1,"resident":true,"changed":true};
const piece_5 = {"name":"piece","bytes":65536,"variable":true};
const seed_6 = {"name":"seed","bytes":48,"random":true};
const publicKey_7 = {"name":"publicKey","bytes":32};
const secretKey_8 = {"name":"secretKey","bytes":64};
const seedCopy_9 = {"name":"seedCopy","bytes":48};
const rnd_10 = {"name":"rnd","bytes":16,"random":true};
const message_11 = {"name":"message","struct":0,"resident":true};
const position_12 = {"name":"position","struct":1,"resident":true};
const r_13 = {"name":"r","bytes":16};
const signature_14 = {"name":"signature","bytes":7856};
const valid_15 = {"name":"valid","bytes":1};
const signature_16 = {"name":"signature","bytes":17088};
const seed_17 = {"name":"seed","bytes":72,"random":true};
const publicKey_18 = {"name":"publicKey","bytes":48};
const secretKey_19 = {"name":"secretKey","bytes":96};
const seedCopy_20 = {"name":"seedCopy","bytes":72};
const rnd_21 = {"name":"rnd","bytes":24,"random":true};
const r_22 = {"name":"r","bytes":24};
const signature_23 = {"name":"signature","bytes":16224};
const signature_24 = {"name":"signature","bytes":35664};
const seed_25 = {"name":"seed","bytes":96,"random":true};
const publicKey_26 = {"name":"publicKey","bytes":64};
const secretKey_27 = {"name":"secretKey","bytes":128};
const seedCopy_28 = {"name":"seedCopy","bytes":96};
const rnd_29 = {"name":"rnd","bytes":32,"random":true};
const r_30 = {"name":"r","bytes":32};
const signature_31 = {"name":"signature","bytes":29792};
const signature_32 = {"name":"signature","bytes":49856};
const signature_33 = {"name":"signature","bytes":3000};

export const slh_shake_compare: Operation<[a: unknown, b: unknown], [differ: Bytes]> =
  { index: 1, inputs: [a_0, b_1], outputs: [differ_2] };

export const slh_shake_update: Operation<[message: Resident, position: Resident, piece: unknown], []> =
  { index: 2, inputs: [message_3, position_4, piece_5], outputs: [] };

export const slh_dsa_shake_128s_keygen: Operation<[seed?: unknown], [publicKey: Bytes, secretKey: Bytes, seedCopy: Bytes]> =
  { index: 3, inputs: [seed_6], outputs: [publicKey_7, secretKey_8, seedCopy_9] };

export const slh_dsa_shake_128s_public_key: Operation<[secretKey: unknown], [publicKey: Bytes]> =
  { index: 4, inputs: [secretKey_8], outputs: [publicKey_7] };

export const slh_dsa_shake_128s_start_randomizer: Operation<[secretKey: unknown, rnd?: unknown], [message: Resident, position: Resident]> =
  { index: 5, inputs: [secretKey_8, rnd_10], outputs: [message_11, position_12] };

export const slh_dsa_shake_128s_randomizer: Operation<[message: Resident, position: Resident], [r: Bytes]> =
  { index: 6, inputs: [message_11, position_12], outputs: [r_13] };

export const slh_dsa_shake_128s_start_digest: Operation<[r: unknown, publicKey: unknown], [message: Resident, position: Resident]> =
  { index: 7, inputs: [r_13, publicKey_7], outputs: [message_11, position_12] };

export const slh_dsa_shake_128s_sign: Operation<[secretKey: unknown, r: unknown, message: Resident, position: Resident], [signature: Bytes]> =
  { index: 8, inputs: [secretKey_8, r_13, message_11, position_12], outputs: [signature_14] };

export const slh_dsa_shake_128s_verify: Operation<[signature: unknown, publicKey: unknown, message: Resident, position: Resident], [valid: Bytes]> =
  { index: 9, inputs: [signature_14, publicKey_7, message_11, position_12], outputs: [valid_15] };

export const slh_dsa_shake_128f_keygen: Operation<[seed?: unknown], [publicKey: Bytes, secretKey: Bytes, seedCopy: Bytes]> =
  { index: 10, inputs: [seed_6], outputs: [publicKey_7, secretKey_8, seedCopy_9] };

export const slh_dsa_shake_128f_public_key: Operation<[secretKey: unknown], [publicKey: Bytes]> =
  { index: 11, inputs: [secretKey_8], outputs: [publicKey_7] };

export const slh_dsa_shake_128f_start_randomizer: Operation<[secretKey: unknown, rnd?: unknown], [message: Resident, position: Resident]> =
  { index: 12, inputs: [secretKey_8, rnd_10], outputs: [message_11, position_12] };

export const slh_dsa_shake_128f_randomizer: Operation<[message: Resident, position: Resident], [r: Bytes]> =
  { index: 13, inputs: [message_11, position_12], outputs: [r_13] };

export const slh_dsa_shake_128f_start_digest: Operation<[r: unknown, publicKey: unknown], [message: Resident, position: Resident]> =
  { index: 14, inputs: [r_13, publicKey_7], outputs: [message_11, position_12] };

export const slh_dsa_shake_128f_sign: Operation<[secretKey: unknown, r: unknown, message: Resident, position: Resident], [signature: Bytes]> =
  { index: 15, inputs: [secretKey_8, r_13, message_11, position_12], outputs: [signature_16] };

export const slh_dsa_shake_128f_verify: Operation<[signature: unknown, publicKey: unknown, message: Resident, position: Resident], [valid: Bytes]> =
  { index: 16, inputs: [signature_16, publicKey_7, message_11, position_12], outputs: [valid_15] };

export const slh_dsa_shake_192s_keygen: Operation<[seed?: unknown], [publicKey: Bytes, secretKey: Bytes, seedCopy: Bytes]> =
  { index: 17, inputs: [seed_17], outputs: [publicKey_18, secretKey_19, seedCopy_20] };

export const slh_dsa_shake_192s_public_key: Operation<[secretKey: unknown], [publicKey: Bytes]> =
  { index: 18, inputs: [secretKey_19], outputs: [publicKey_18] };

export const slh_dsa_shake_192s_start_randomizer: Operation<[secretKey: unknown, rnd?: unknown], [message: Resident, position: Resident]> =
  { index: 19, inputs: [secretKey_19, rnd_21], outputs: [message_11, position_12] };

export const slh_dsa_shake_192s_randomizer: Operation<[message: Resident, position: Resident], [r: Bytes]> =
  { index: 20, inputs: [message_11, position_12], outputs: [r_22] };

export const slh_dsa_shake_192s_start_digest: Operation<[r: unknown, publicKey: unknown], [message: Resident, position: Resident]> =
  { index: 21, inputs: [r_22, publicKey_18], outputs: [message_11, position_12] };

export const slh_dsa_shake_192s_sign: Operation<[secretKey: unknown, r: unknown, message: Resident, position: Resident], [signature: Bytes]> =
  { index: 22, inputs: [secretKey_19, r_22, message_11, position_12], outputs: [signature_23] };

export const slh_dsa_shake_192s_verify: Operation<[signature: unknown, publicKey: unknown, message: Resident, position: Resident], [valid: Bytes]> =
  { index: 23, inputs: [signature_23, publicKey_18, message_11, position_12], outputs: [valid_15] };

export const slh_dsa_shake_192f_keygen: Operation<[seed?: unknown], [publicKey: Bytes, secretKey: Bytes, seedCopy: Bytes]> =
  { index: 24, inputs: [seed_17], outputs: [publicKey_18, secretKey_19, seedCopy_20] };

export const slh_dsa_shake_192f_public_key: Operation<[secretKey: unknown], [publicKey: Bytes]> =
  { index: 25, inputs: [secretKey_19], outputs: [publicKey_18] };

export const slh_dsa_shake_192f_start_randomizer: Operation<[secretKey: unknown, rnd?: unknown], [message: Resident, position: Resident]> =
  { index: 26, inputs: [secretKey_19, rnd_21], outputs: [message_11, position_12] };

export const slh_dsa_shake_192f_randomizer: Operation<[message: Resident, position: Resident], [r: Bytes]> =
  { index: 27, inputs: [message_11, position_12], outputs: [r_22] };

export const slh_dsa_shake_192f_start_digest: Operation<[r: unknown, publicKey: unknown], [message: Resident, position: Resident]> =
  { index: 28, inputs: [r_22, publicKey_18], outputs: [message_11, position_12] };

export const slh_dsa_shake_192f_sign: Operation<[secretKey: unknown, r: unknown, message: Resident, position: Resident], [signature: Bytes]> =
  { index: 29, inputs: [secretKey_19, r_22, message_11, position_12], outputs: [signature_24] };

export const slh_dsa_shake_192f_verify: Operation<[signature: unknown, publicKey: unknown, message: Resident, position: Resident], [valid: Bytes]> =
  { index: 30, inputs: [signature_24, publicKey_18, message_11, position_12], outputs: [valid_15] };

export const slh_dsa_shake_256s_keygen: Operation<[seed?: unknown], [publicKey: Bytes, secretKey: Bytes, seedCopy: Bytes]> =
  { index: 31, inputs: [seed_25], outputs: [publicKey_26, secretKey_27, seedCopy_28] };

export const slh_dsa_shake_256s_public_key: Operation<[secretKey: unknown], [publicKey: Bytes]> =
  { index: 32, inputs: [secretKey_27], outputs: [publicKey_26] };

export const slh_dsa_shake_256s_start_randomizer: Operation<[secretKey: unknown, rnd?: unknown], [message: Resident, position: Resident]> =
  { index: 33, inputs: [secretKey_27, rnd_29], outputs: [message_11, position_12] };

export const slh_dsa_shake_256s_randomizer: Operation<[message: Resident, position: Resident], [r: Bytes]> =
  { index: 34, inputs: [message_11, position_12], outputs: [r_30] };

export const slh_dsa_shake_256s_start_digest: Operation<[r: unknown, publicKey: unknown], [message: Resident, position: Resident]> =
  { index: 35, inputs: [r_30, publicKey_26], outputs: [message_11, position_12] };

export const slh_dsa_shake_256s_sign: Operation<[secretKey: unknown, r: unknown, message: Resident, position: Resident], [signature: Bytes]> =
  { index: 36, inputs: [secretKey_27, r_30, message_11, position_12], outputs: [signature_31] };

export const slh_dsa_shake_256s_verify: Operation<[signature: unknown, publicKey: unknown, message: Resident, position: Resident], [valid: Bytes]> =
  { index: 37, inputs: [signature_31, publicKey_26, message_11, position_12], outputs: [valid_15] };

export const slh_dsa_shake_256f_keygen: Operation<[seed?: unknown], [publicKey: Bytes, secretKey: Bytes, seedCopy: Bytes]> =
  { index: 38, inputs: [seed_25], outputs: [publicKey_26, secretKey_27, seedCopy_28] };

export const slh_dsa_shake_256f_public_key: Operation<[secretKey: unknown], [publicKey: Bytes]> =
  { index: 39, inputs: [secretKey_27], outputs: [publicKey_26] };

export const slh_dsa_shake_256f_start_randomizer: Operation<[secretKey: unknown, rnd?: unknown], [message: Resident, position: Resident]> =
  { index: 40, inputs: [secretKey_27, rnd_29], outputs: [message_11, position_12] };

export const slh_dsa_shake_256f_randomizer: Operation<[message: Resident, position: Resident], [r: Bytes]> =
  { index: 41, inputs: [message_11, position_12], outputs: [r_30] };

export const slh_dsa_shake_256f_start_digest: Operation<[r: unknown, publicKey: unknown], [message: Resident, position: Resident]> =
  { index: 42, inputs: [r_30, publicKey_26], outputs: [message_11, position_12] };

export const slh_dsa_shake_256f_sign: Operation<[secretKey: unknown, r: unknown, message: Resident, position: Resident], [signature: Bytes]> =
  { index: 43, inputs: [secretKey_27, r_30, message_11, position_12], outputs: [signature_32] };

export const slh_dsa_shake_256f_verify: Operation<[signature: unknown, publicKey: unknown, message: Resident, position: Resident], [valid: Bytes]> =
  { index: 44, inputs: [signature_32, publicKey_26, message_11, position_12], outputs: [valid_15] };

export const slh_shake_tiny_keygen: Operation<[seed?: unknown], [publicKey: Bytes, secretKey: Bytes, seedCopy: Bytes]> =
  { index: 45, inputs: [seed_17], outputs: [publicKey_18, secretKey_19, seedCopy_20] };

export const slh_shake_tiny_public_key: Operation<[secretKey: unknown], [publicKey: Bytes]> =
  { index: 46, inputs: [secretKey_19], outputs: [publicKey_18] };

export const slh_shake_tiny_start_randomizer: Operation<[secretKey: unknown, rnd?: unknown], [message: Resident, position: Resident]> =
  { index: 47, inputs: [secretKey_19, rnd_21], outputs: [message_11, position_12] };

export const slh_shake_tiny_randomizer: Operation<[message: Resident, position: Resident], [r: Bytes]> =
  { index: 48, inputs: [message_11, position_12], outputs: [r_22] };

export const slh_shake_tiny_start_digest: Operation<[r: unknown, publicKey: unknown], [message: Resident, position: Resident]> =
  { index: 49, inputs: [r_22, publicKey_18], outputs: [message_11, position_12] };

export const slh_shake_tiny_sign: Operation<[secretKey: unknown, r: unknown, message: Resident, position: Resident], [signature: Bytes]> =
  { index: 50, inputs: [secretKey_19, r_22, message_11, position_12], outputs: [signature_33] };

export const slh_shake_tiny_verify: Operation<[signature: unknown, publicKey: unknown, message: Resident, position: Resident], [valid: Bytes]> =
  { index: 51, inputs: [signature_33, publicKey_18, message_11, position_12], outputs: [valid_15] };
