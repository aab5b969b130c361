// Written by `npm run generate`. Do not edit.
import type { Operation } from '../runtime/fields.js';
import type { Bytes } from '../runtime/types.js';

const seed_0 = {"name":"seed","bytes":32,"random":true};
const publicKey_1 = {"name":"publicKey","bytes":448};
const secretKey_2 = {"name":"secretKey","bytes":416};
const message_3 = {"name":"message","bytes":32};
const coins_4 = {"name":"coins","bytes":32,"random":true};
const cipherText_5 = {"name":"cipherText","bytes":832};
const publicKey_6 = {"name":"publicKey","bytes":928};
const secretKey_7 = {"name":"secretKey","bytes":896};
const message_8 = {"name":"message","bytes":64};
const cipherText_9 = {"name":"cipherText","bytes":1792};

export const ring_lwe_p1_keygen: Operation<[seed?: unknown], [publicKey: Bytes, secretKey: Bytes]> =
  { index: 1, inputs: [seed_0], outputs: [publicKey_1, secretKey_2] };

export const ring_lwe_p1_encrypt: Operation<[publicKey: unknown, message: unknown, coins?: unknown], [cipherText: Bytes]> =
  { index: 2, inputs: [publicKey_1, message_3, coins_4], outputs: [cipherText_5] };

export const ring_lwe_p1_decrypt: Operation<[cipherText: unknown, secretKey: unknown], [message: Bytes]> =
  { index: 3, inputs: [cipherText_5, secretKey_2], outputs: [message_3] };

export const ring_lwe_p2_keygen: Operation<[seed?: unknown], [publicKey: Bytes, secretKey: Bytes]> =
  { index: 4, inputs: [seed_0], outputs: [publicKey_6, secretKey_7] };

export const ring_lwe_p2_encrypt: Operation<[publicKey: unknown, message: unknown, coins?: unknown], [cipherText: Bytes]> =
  { index: 5, inputs: [publicKey_6, message_8, coins_4], outputs: [cipherText_9] };

export const ring_lwe_p2_decrypt: Operation<[cipherText: unknown, secretKey: unknown], [message: Bytes]> =
  { index: 6, inputs: [cipherText_9, secretKey_7], outputs: [message_8] };
