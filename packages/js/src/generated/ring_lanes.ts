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
const sum_7 = {"name":"sum","bytes":34603008,"variable":true};
const a0_8 = {"name":"a0","bytes":34603008,"variable":true};
const b0_9 = {"name":"b0","bytes":34603008,"variable":true};
const a1_10 = {"name":"a1","bytes":34603008,"variable":true};
const b1_11 = {"name":"b1","bytes":34603008,"variable":true};
const a2_12 = {"name":"a2","bytes":34603008,"variable":true};
const b2_13 = {"name":"b2","bytes":34603008,"variable":true};
const a3_14 = {"name":"a3","bytes":34603008,"variable":true};
const b3_15 = {"name":"b3","bytes":34603008,"variable":true};

export const ring_lanes_sizes: Operation<[request: unknown], [lengths: Bytes]> =
  { index: 1, inputs: [request_0], outputs: [lengths_1] };

export const ring_lanes_table: Operation<[request: unknown, tableBytes: number, workBytes: number], [table: Resident]> =
  { index: 2, inputs: [request_0], outputs: [table_2, work_3] };

export const ring_lanes_run: Operation<[request: unknown, table: Resident, a: unknown, b: unknown, resultBytes: number, workBytes: number], [result: Bytes]> =
  { index: 3, inputs: [request_0, table_2, a_4, b_5], outputs: [result_6, work_3] };

export const ring_lanes_dot: Operation<[request: unknown, table: Resident, sum: unknown, a0: unknown, b0: unknown, a1: unknown, b1: unknown, a2: unknown, b2: unknown, a3: unknown, b3: unknown, resultBytes: number], [result: Bytes]> =
  { index: 4, inputs: [request_0, table_2, sum_7, a0_8, b0_9, a1_10, b1_11, a2_12, b2_13, a3_14, b3_15], outputs: [result_6] };
