// Written by `npm run generate`. Do not edit.
import type { Operation } from '../runtime/fields.js';
import type { Bytes } from '../runtime/types.js';

const seed_0 = {"name":"seed","bytes":32,"random":true};
const publicKey_1 = {"name":"publicKey","bytes":1248};
const secretKey_2 = {"name":"secretKey","bytes":2496};
const seed_3 = {"name":"seed","bytes":32,"random":true,"each":true};
const statuses_4 = {"name":"statuses","bytes":1,"each":true};
const publicKey_5 = {"name":"publicKey","bytes":1248,"each":true};
const secretKey_6 = {"name":"secretKey","bytes":2496,"each":true};
const coins_7 = {"name":"coins","bytes":32,"random":true};
const cipherText_8 = {"name":"cipherText","bytes":1248};
const sharedSecret_9 = {"name":"sharedSecret","bytes":32};
const coins_10 = {"name":"coins","bytes":32,"random":true,"each":true};
const cipherText_11 = {"name":"cipherText","bytes":1248,"each":true};
const sharedSecret_12 = {"name":"sharedSecret","bytes":32,"each":true};
const cipherText_13 = {"name":"cipherText","bytes":1280};
const cipherText_14 = {"name":"cipherText","bytes":1280,"each":true};

export const nttru_keygen: Operation<[seed?: unknown], [publicKey: Bytes, secretKey: Bytes]> =
  { index: 1, inputs: [seed_0], outputs: [publicKey_1, secretKey_2] };

export const nttru_keygen_many: Operation<[seed?: unknown[]], [publicKey: Bytes, secretKey: Bytes]> =
  { index: 2, inputs: [seed_3], outputs: [statuses_4, publicKey_5, secretKey_6] };

export const nttru_public_key: Operation<[secretKey: unknown], [publicKey: Bytes]> =
  { index: 3, inputs: [secretKey_2], outputs: [publicKey_1] };

export const nttru768_encapsulate: Operation<[publicKey: unknown, coins?: unknown], [cipherText: Bytes, sharedSecret: Bytes]> =
  { index: 4, inputs: [publicKey_1, coins_7], outputs: [cipherText_8, sharedSecret_9] };

export const nttru768_encapsulate_many: Operation<[publicKey: unknown[], coins?: unknown[]], [cipherText: Bytes, sharedSecret: Bytes]> =
  { index: 5, inputs: [publicKey_5, coins_10], outputs: [statuses_4, cipherText_11, sharedSecret_12] };

export const nttru768_decapsulate: Operation<[cipherText: unknown, secretKey: unknown], [sharedSecret: Bytes]> =
  { index: 6, inputs: [cipherText_8, secretKey_2], outputs: [sharedSecret_9] };

export const nttru768_decapsulate_many: Operation<[cipherText: unknown[], secretKey: unknown], [sharedSecret: Bytes]> =
  { index: 7, inputs: [cipherText_11, secretKey_2], outputs: [statuses_4, sharedSecret_12] };

export const nttru768_ext_encapsulate: Operation<[publicKey: unknown, coins?: unknown], [cipherText: Bytes, sharedSecret: Bytes]> =
  { index: 8, inputs: [publicKey_1, coins_7], outputs: [cipherText_13, sharedSecret_9] };

export const nttru768_ext_encapsulate_many: Operation<[publicKey: unknown[], coins?: unknown[]], [cipherText: Bytes, sharedSecret: Bytes]> =
  { index: 9, inputs: [publicKey_5, coins_10], outputs: [statuses_4, cipherText_14, sharedSecret_12] };

export const nttru768_ext_decapsulate: Operation<[cipherText: unknown, secretKey: unknown], [sharedSecret: Bytes]> =
  { index: 10, inputs: [cipherText_13, secretKey_2], outputs: [sharedSecret_9] };

export const nttru768_ext_decapsulate_many: Operation<[cipherText: unknown[], secretKey: unknown], [sharedSecret: Bytes]> =
  { index: 11, inputs: [cipherText_14, secretKey_2], outputs: [statuses_4, sharedSecret_12] };
