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

export const ring_sizes: Operation<[request: unknown], [lengths: Bytes]> =
  { index: 1, inputs: [request_0], outputs: [lengths_1] };

export const ring_table: Operation<[request: unknown, tableBytes: number, workBytes: number], [table: Resident]> =
  { index: 2, inputs: [request_0], outputs: [table_2, work_3] };

export const ring_run: Operation<[request: unknown, table: Resident, a: unknown, b: unknown, resultBytes: number, workBytes: number], [result: Bytes]> =
  { index: 3, inputs: [request_0, table_2, a_4, b_5], outputs: [result_6, work_3] };
