// Written by `npm run generate`. Do not edit.
import type { Operation } from '../runtime/fields.js';
import type { Bytes } from '../runtime/types.js';

const seed_0 = {"name":"seed","bytes":64,"random":true};
const message_1 = {"name":"message","bytes":1824};
const secret_2 = {"name":"secret","bytes":1792};
const coins_3 = {"name":"coins","bytes":32,"random":true};
const reply_4 = {"name":"reply","bytes":2048};
const sharedSecret_5 = {"name":"sharedSecret","bytes":32};

export const newhope1024_offer: Operation<[seed?: unknown], [message: Bytes, secret: Bytes]> =
  { index: 1, inputs: [seed_0], outputs: [message_1, secret_2] };

export const newhope1024_accept: Operation<[message: unknown, coins?: unknown], [reply: Bytes, sharedSecret: Bytes]> =
  { index: 2, inputs: [message_1, coins_3], outputs: [reply_4, sharedSecret_5] };

export const newhope1024_finish: Operation<[reply: unknown, secret: unknown], [sharedSecret: Bytes]> =
  { index: 3, inputs: [reply_4, secret_2], outputs: [sharedSecret_5] };

export const ln16_offer: Operation<[seed?: unknown], [message: Bytes, secret: Bytes]> =
  { index: 4, inputs: [seed_0], outputs: [message_1, secret_2] };

export const ln16_accept: Operation<[message: unknown, coins?: unknown], [reply: Bytes, sharedSecret: Bytes]> =
  { index: 5, inputs: [message_1, coins_3], outputs: [reply_4, sharedSecret_5] };

export const ln16_finish: Operation<[reply: unknown, secret: unknown], [sharedSecret: Bytes]> =
  { index: 6, inputs: [reply_4, secret_2], outputs: [sharedSecret_5] };
