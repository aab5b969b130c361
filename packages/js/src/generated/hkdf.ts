// Written by `npm run generate`. Do not edit.
import type { Operation } from '../runtime/fields.js';
import type { Bytes } from '../runtime/types.js';

const kemId_0 = {"name":"kemId","bytes":4,"word":true};
const aeadId_1 = {"name":"aeadId","bytes":4,"word":true};
const sharedSecret_2 = {"name":"sharedSecret","bytes":32};
const info_3 = {"name":"info","bytes":65536,"variable":true};
const key_4 = {"name":"key","bytes":32};
const nonce_5 = {"name":"nonce","bytes":12};
const message_6 = {"name":"message","bytes":2048,"variable":true};
const hash_7 = {"name":"hash","bytes":32};
const salt_8 = {"name":"salt","bytes":64,"variable":true};
const ikm_9 = {"name":"ikm","bytes":2048,"variable":true};
const prk_10 = {"name":"prk","bytes":32};

export const hkdf_key_schedule: Operation<[kemId: number, aeadId: number, sharedSecret: unknown, info: unknown], [key: Bytes, nonce: Bytes]> =
  { index: 1, inputs: [kemId_0, aeadId_1, sharedSecret_2, info_3], outputs: [key_4, nonce_5] };

export const hkdf_hash: Operation<[message: unknown], [hash: Bytes]> =
  { index: 2, inputs: [message_6], outputs: [hash_7] };

export const hkdf_extract: Operation<[salt: unknown, ikm: unknown], [prk: Bytes]> =
  { index: 3, inputs: [salt_8, ikm_9], outputs: [prk_10] };
