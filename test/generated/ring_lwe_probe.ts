// Written by `npm run generate`. Do not edit.
import type { Operation } from '../../packages/js/src/runtime/fields.js';
import type { Bytes } from '../../packages/js/src/runtime/types.js';

const seed_0 = {"name":"seed","bytes":32,"random":true};
const runs_1 = {"name":"runs","bytes":4,"word":true};
const publicKey_2 = {"name":"publicKey","bytes":448};
const secretKey_3 = {"name":"secretKey","bytes":416};
const message_4 = {"name":"message","bytes":32};
const coins_5 = {"name":"coins","bytes":32,"random":true};
const cipherText_6 = {"name":"cipherText","bytes":832};
const publicKey_7 = {"name":"publicKey","bytes":928};
const secretKey_8 = {"name":"secretKey","bytes":896};
const message_9 = {"name":"message","bytes":64};
const cipherText_10 = {"name":"cipherText","bytes":1792};
const key_11 = {"name":"key","bytes":32};
const samples_12 = {"name":"samples","bytes":8192};
const bits_13 = {"name":"bits","bytes":64};
const sample_14 = {"name":"sample","bytes":2};
const used_15 = {"name":"used","bytes":4};

export const ring_lwe_p1_keygen: Operation<[seed: unknown, runs: number], [publicKey: Bytes, secretKey: Bytes]> =
  { index: 1, inputs: [seed_0, runs_1], outputs: [publicKey_2, secretKey_3] };

export const ring_lwe_p1_encrypt: Operation<[publicKey: unknown, message: unknown, coins: unknown, runs: number], [cipherText: Bytes]> =
  { index: 2, inputs: [publicKey_2, message_4, coins_5, runs_1], outputs: [cipherText_6] };

export const ring_lwe_p1_decrypt: Operation<[cipherText: unknown, secretKey: unknown, runs: number], [message: Bytes]> =
  { index: 3, inputs: [cipherText_6, secretKey_3, runs_1], outputs: [message_4] };

export const ring_lwe_p2_keygen: Operation<[seed: unknown, runs: number], [publicKey: Bytes, secretKey: Bytes]> =
  { index: 4, inputs: [seed_0, runs_1], outputs: [publicKey_7, secretKey_8] };

export const ring_lwe_p2_encrypt: Operation<[publicKey: unknown, message: unknown, coins: unknown, runs: number], [cipherText: Bytes]> =
  { index: 5, inputs: [publicKey_7, message_9, coins_5, runs_1], outputs: [cipherText_10] };

export const ring_lwe_p2_decrypt: Operation<[cipherText: unknown, secretKey: unknown, runs: number], [message: Bytes]> =
  { index: 6, inputs: [cipherText_10, secretKey_8, runs_1], outputs: [message_9] };

export const ring_lwe_p1_gaussian: Operation<[key: unknown, runs: number], [samples: Bytes]> =
  { index: 7, inputs: [key_11, runs_1], outputs: [samples_12] };

export const ring_lwe_p1_walk: Operation<[bits: unknown, runs: number], [sample: Bytes, used: Bytes]> =
  { index: 8, inputs: [bits_13, runs_1], outputs: [sample_14, used_15] };

export const ring_lwe_p2_gaussian: Operation<[key: unknown, runs: number], [samples: Bytes]> =
  { index: 9, inputs: [key_11, runs_1], outputs: [samples_12] };

export const ring_lwe_p2_walk: Operation<[bits: unknown, runs: number], [sample: Bytes, used: Bytes]> =
  { index: 10, inputs: [bits_13, runs_1], outputs: [sample_14, used_15] };
