// Written by `npm run generate`. Do not edit.
import type { Resident } from '../runtime/arena.js';
import type { Operation } from '../runtime/fields.js';
import type { Bytes } from '../runtime/types.js';

const a_0 = {"name":"a","bytes":8192,"variable":true};
const b_1 = {"name":"b","bytes":8192,"variable":true};
const differ_2 = {"name":"differ","bytes":1};
const state_3 = {"name":"state","bytes":200,"resident":true};
const state_4 = {"name":"state","bytes":200,"resident":true,"changed":true};
const position_5 = {"name":"position","bytes":4,"word":true};
const piece_6 = {"name":"piece","bytes":65536,"variable":true};
const hash_7 = {"name":"hash","bytes":1024,"variable":true};

export const compare: Operation<[a: unknown, b: unknown], [differ: Bytes]> =
  { index: 1, inputs: [a_0, b_1], outputs: [differ_2] };

export const shake_start: Operation<[], [state: Resident]> =
  { index: 2, inputs: [], outputs: [state_3] };

export const shake_absorb: Operation<[state: Resident, position: number, piece: unknown], []> =
  { index: 3, inputs: [state_4, position_5, piece_6], outputs: [] };

export const shake_squeeze: Operation<[state: Resident, position: number, hashBytes: number], [hash: Bytes]> =
  { index: 4, inputs: [state_3, position_5], outputs: [hash_7] };
