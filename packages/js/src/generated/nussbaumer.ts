// Written by `npm run generate`. Do not edit.
import type { Operation } from '../runtime/fields.js';
import type { Bytes } from '../types.js';

const seed_0 = {"name":"seed","bytes":64,"random":true};
const message_1 = {"name":"message","bytes":1440};
const secret_2 = {"name":"secret","bytes":1408,"reused":true};
const coins_3 = {"name":"coins","bytes":32,"random":true};
const reply_4 = {"name":"reply","bytes":1664};
const sharedSecret_5 = {"name":"sharedSecret","bytes":32};
const secret_6 = {"name":"secret","bytes":1408};
const message_7 = {"name":"message","bytes":1696};
const secret_8 = {"name":"secret","bytes":1664,"reused":true};
const reply_9 = {"name":"reply","bytes":1920};
const secret_10 = {"name":"secret","bytes":1664};

export const newhope_q2047_offer: Operation<[seed: unknown, secret: Bytes], [message: Bytes]> =
  { index: 1, inputs: [seed_0], outputs: [message_1, secret_2] };

export const newhope_q2047_accept: Operation<[message: unknown, coins?: unknown], [reply: Bytes, sharedSecret: Bytes]> =
  { index: 2, inputs: [message_1, coins_3], outputs: [reply_4, sharedSecret_5] };

export const newhope_q2047_finish: Operation<[reply: unknown, secret: unknown], [sharedSecret: Bytes]> =
  { index: 3, inputs: [reply_4, secret_6], outputs: [sharedSecret_5] };

export const newhope_q8191_offer: Operation<[seed: unknown, secret: Bytes], [message: Bytes]> =
  { index: 4, inputs: [seed_0], outputs: [message_7, secret_8] };

export const newhope_q8191_accept: Operation<[message: unknown, coins?: unknown], [reply: Bytes, sharedSecret: Bytes]> =
  { index: 5, inputs: [message_7, coins_3], outputs: [reply_9, sharedSecret_5] };

export const newhope_q8191_finish: Operation<[reply: unknown, secret: unknown], [sharedSecret: Bytes]> =
  { index: 6, inputs: [reply_9, secret_10], outputs: [sharedSecret_5] };
