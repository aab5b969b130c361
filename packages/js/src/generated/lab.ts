// Written by `npm run generate`. Do not edit.
import type { Resident } from '../runtime/arena.js';
import type { Operation } from '../runtime/fields.js';
import type { Bytes } from '../runtime/types.js';

const request_0 = {"name":"request","struct":0};
const lengths_1 = {"name":"lengths","struct":1};
const table_2 = {"name":"table","bytes":34603008,"variable":true,"resident":true};
const work_3 = {"name":"work","bytes":34603008,"variable":true,"scratch":true};
const a_4 = {"name":"a","bytes":34603008,"variable":true};
const b_5 = {"name":"b","bytes":34603008,"variable":true};
const result_6 = {"name":"result","bytes":34603008,"variable":true};
const input_7 = {"name":"input","bytes":4096,"variable":true};
const qAndK_8 = {"name":"qAndK","bytes":8};
const seed_9 = {"name":"seed","bytes":32,"random":true};
const a_10 = {"name":"a","bytes":2048};
const alice_11 = {"name":"alice","struct":2};
const bob_12 = {"name":"bob","struct":2};
const hints_13 = {"name":"hints","bytes":2048};
const operands_14 = {"name":"operands","bytes":12};
const results_15 = {"name":"results","bytes":12};

export const ring_sizes: Operation<[request: unknown], [lengths: Bytes]> =
  { index: 1, inputs: [request_0], outputs: [lengths_1] };

export const ring_table: Operation<[request: unknown, tableBytes: number, workBytes: number], [table: Resident]> =
  { index: 2, inputs: [request_0], outputs: [table_2, work_3] };

export const ring_run: Operation<[request: unknown, table: Resident, a: unknown, b: unknown, resultBytes: number, workBytes: number], [result: Bytes]> =
  { index: 3, inputs: [request_0, table_2, a_4, b_5], outputs: [result_6, work_3] };

export const lab_trinomial: Operation<[request: unknown, input: unknown], []> =
  { index: 4, inputs: [request_0, input_7], outputs: [] };

export const lab_exchange: Operation<[qAndK: unknown, seed?: unknown], [a: Bytes, alice: Bytes, bob: Bytes, hints: Bytes]> =
  { index: 5, inputs: [qAndK_8, seed_9], outputs: [a_10, alice_11, bob_12, hints_13] };

export const lab_reductions: Operation<[operands: unknown], [results: Bytes]> =
  { index: 6, inputs: [operands_14], outputs: [results_15] };
