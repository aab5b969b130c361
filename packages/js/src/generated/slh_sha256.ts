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
const signature_17 = {"name":"signature","bytes":1488};

export const slh_sha256_compare: Operation<[a: unknown, b: unknown], [differ: Bytes]> =
  { index: 1, inputs: [a_0, b_1], outputs: [differ_2] };

export const slh_sha256_update: Operation<[message: Resident, position: Resident, piece: unknown], []> =
  { index: 2, inputs: [message_3, position_4, piece_5], outputs: [] };

export const slh_dsa_sha2_128s_keygen: Operation<[seed?: unknown], [publicKey: Bytes, secretKey: Bytes, seedCopy: Bytes]> =
  { index: 3, inputs: [seed_6], outputs: [publicKey_7, secretKey_8, seedCopy_9] };

export const slh_dsa_sha2_128s_public_key: Operation<[secretKey: unknown], [publicKey: Bytes]> =
  { index: 4, inputs: [secretKey_8], outputs: [publicKey_7] };

export const slh_dsa_sha2_128s_start_randomizer: Operation<[secretKey: unknown, rnd?: unknown], [message: Resident, position: Resident]> =
  { index: 5, inputs: [secretKey_8, rnd_10], outputs: [message_11, position_12] };

export const slh_dsa_sha2_128s_randomizer: Operation<[message: Resident, position: Resident], [r: Bytes]> =
  { index: 6, inputs: [message_11, position_12], outputs: [r_13] };

export const slh_dsa_sha2_128s_start_digest: Operation<[r: unknown, publicKey: unknown], [message: Resident, position: Resident]> =
  { index: 7, inputs: [r_13, publicKey_7], outputs: [message_11, position_12] };

export const slh_dsa_sha2_128s_sign: Operation<[secretKey: unknown, r: unknown, message: Resident, position: Resident], [signature: Bytes]> =
  { index: 8, inputs: [secretKey_8, r_13, message_11, position_12], outputs: [signature_14] };

export const slh_dsa_sha2_128s_verify: Operation<[signature: unknown, publicKey: unknown, message: Resident, position: Resident], [valid: Bytes]> =
  { index: 9, inputs: [signature_14, publicKey_7, message_11, position_12], outputs: [valid_15] };

export const slh_dsa_sha2_128f_keygen: Operation<[seed?: unknown], [publicKey: Bytes, secretKey: Bytes, seedCopy: Bytes]> =
  { index: 10, inputs: [seed_6], outputs: [publicKey_7, secretKey_8, seedCopy_9] };

export const slh_dsa_sha2_128f_public_key: Operation<[secretKey: unknown], [publicKey: Bytes]> =
  { index: 11, inputs: [secretKey_8], outputs: [publicKey_7] };

export const slh_dsa_sha2_128f_start_randomizer: Operation<[secretKey: unknown, rnd?: unknown], [message: Resident, position: Resident]> =
  { index: 12, inputs: [secretKey_8, rnd_10], outputs: [message_11, position_12] };

export const slh_dsa_sha2_128f_randomizer: Operation<[message: Resident, position: Resident], [r: Bytes]> =
  { index: 13, inputs: [message_11, position_12], outputs: [r_13] };

export const slh_dsa_sha2_128f_start_digest: Operation<[r: unknown, publicKey: unknown], [message: Resident, position: Resident]> =
  { index: 14, inputs: [r_13, publicKey_7], outputs: [message_11, position_12] };

export const slh_dsa_sha2_128f_sign: Operation<[secretKey: unknown, r: unknown, message: Resident, position: Resident], [signature: Bytes]> =
  { index: 15, inputs: [secretKey_8, r_13, message_11, position_12], outputs: [signature_16] };

export const slh_dsa_sha2_128f_verify: Operation<[signature: unknown, publicKey: unknown, message: Resident, position: Resident], [valid: Bytes]> =
  { index: 16, inputs: [signature_16, publicKey_7, message_11, position_12], outputs: [valid_15] };

export const slh_sha256_tiny_keygen: Operation<[seed?: unknown], [publicKey: Bytes, secretKey: Bytes, seedCopy: Bytes]> =
  { index: 17, inputs: [seed_6], outputs: [publicKey_7, secretKey_8, seedCopy_9] };

export const slh_sha256_tiny_public_key: Operation<[secretKey: unknown], [publicKey: Bytes]> =
  { index: 18, inputs: [secretKey_8], outputs: [publicKey_7] };

export const slh_sha256_tiny_start_randomizer: Operation<[secretKey: unknown, rnd?: unknown], [message: Resident, position: Resident]> =
  { index: 19, inputs: [secretKey_8, rnd_10], outputs: [message_11, position_12] };

export const slh_sha256_tiny_randomizer: Operation<[message: Resident, position: Resident], [r: Bytes]> =
  { index: 20, inputs: [message_11, position_12], outputs: [r_13] };

export const slh_sha256_tiny_start_digest: Operation<[r: unknown, publicKey: unknown], [message: Resident, position: Resident]> =
  { index: 21, inputs: [r_13, publicKey_7], outputs: [message_11, position_12] };

export const slh_sha256_tiny_sign: Operation<[secretKey: unknown, r: unknown, message: Resident, position: Resident], [signature: Bytes]> =
  { index: 22, inputs: [secretKey_8, r_13, message_11, position_12], outputs: [signature_17] };

export const slh_sha256_tiny_verify: Operation<[signature: unknown, publicKey: unknown, message: Resident, position: Resident], [valid: Bytes]> =
  { index: 23, inputs: [signature_17, publicKey_7, message_11, position_12], outputs: [valid_15] };
