// Written by `npm run generate`. Do not edit.
import type { Operation } from '../runtime/fields.js';
import type { Bytes } from '../runtime/types.js';

const seed_0 = {"name":"seed","bytes":64,"random":true};
const message_1 = {"name":"message","bytes":1440};
const secret_2 = {"name":"secret","bytes":1408};
const coins_3 = {"name":"coins","bytes":32,"random":true};
const reply_4 = {"name":"reply","bytes":1664};
const sharedSecret_5 = {"name":"sharedSecret","bytes":32};
const message_6 = {"name":"message","bytes":1696};
const secret_7 = {"name":"secret","bytes":1664};
const reply_8 = {"name":"reply","bytes":1920};

export const newhope_q2047_offer: Operation<[seed?: unknown], [message: Bytes, secret: Bytes]> =
  { index: 1, inputs: [seed_0], outputs: [message_1, secret_2] };

export const newhope_q2047_accept: Operation<[message: unknown, coins?: unknown], [reply: Bytes, sharedSecret: Bytes]> =
  { index: 2, inputs: [message_1, coins_3], outputs: [reply_4, sharedSecret_5] };

export const newhope_q2047_finish: Operation<[reply: unknown, secret: unknown], [sharedSecret: Bytes]> =
  { index: 3, inputs: [reply_4, secret_2], outputs: [sharedSecret_5] };

export const newhope_q8191_offer: Operation<[seed?: unknown], [message: Bytes, secret: Bytes]> =
  { index: 4, inputs: [seed_0], outputs: [message_6, secret_7] };

export const newhope_q8191_accept: Operation<[message: unknown, coins?: unknown], [reply: Bytes, sharedSecret: Bytes]> =
  { index: 5, inputs: [message_6, coins_3], outputs: [reply_8, sharedSecret_5] };

export const newhope_q8191_finish: Operation<[reply: unknown, secret: unknown], [sharedSecret: Bytes]> =
  { index: 6, inputs: [reply_8, secret_7], outputs: [sharedSecret_5] };
