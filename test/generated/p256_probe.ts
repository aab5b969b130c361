// Written by `npm run generate`. Do not edit.
import type { Operation } from '../../packages/js/src/runtime/fields.js';
import type { Bytes } from '../../packages/js/src/runtime/types.js';

const count_0 = {"name":"count","bytes":4,"word":true};
const keys_1 = {"name":"keys","bytes":512};
const peers_2 = {"name":"peers","bytes":1040};
const runs_3 = {"name":"runs","bytes":4,"word":true};
const secrets_4 = {"name":"secrets","bytes":512};
const points_5 = {"name":"points","bytes":1040};
const a_6 = {"name":"a","bytes":32};
const b_7 = {"name":"b","bytes":32};
const product_8 = {"name":"product","bytes":32};
const square_9 = {"name":"square","bytes":32};
const quotient_10 = {"name":"quotient","bytes":32};

export const p256_exchange: Operation<[count: number, keys: unknown, peers: unknown, runs: number], [secrets: Bytes, points: Bytes]> =
  { index: 1, inputs: [count_0, keys_1, peers_2, runs_3], outputs: [secrets_4, points_5] };

export const p256_field: Operation<[a: unknown, b: unknown, runs: number], [product: Bytes, square: Bytes, quotient: Bytes]> =
  { index: 2, inputs: [a_6, b_7, runs_3], outputs: [product_8, square_9, quotient_10] };
