import { open, upTo } from './describe.ts';
import type { Family } from './describe.ts';
import { ring } from './ring.ts';

export const LAB_LIMITS = { MAX_N: 1024, MAX_NOISE: 256 };

/** The hooks of src/trace.h name a stage by its place here. */
export const STAGE_KINDS = [
  'input',
  'reorder',
  'cooley-tukey',
  'gentleman-sande',
  'trinomial-split',
  'trinomial-merge',
  'scale',
  'twist',
];

const [POLY, SIDE] = [open(2048), open('sizeof(exchange_side)')];

/** nttkit/ring with its trace hooks on, and more. It is scalar wasm only, and keeps no secret. */
export const lab: Family = {
  name: 'lab',
  headers: [
    'src/research/lab/exchange.h',
    'src/research/lab/reductions.h',
    'src/research/lab/trinomial.h',
  ],
  operations: [
    ...ring.operations,
    {
      name: 'lab_trinomial',
      call: 'lab_trinomial',
      inputs: { request: open('sizeof(ring_request)'), input: open(upTo(4 * LAB_LIMITS.MAX_N)) },
      outputs: {},
      stack: 0,
    },
    {
      name: 'lab_exchange',
      call: 'lab_exchange',
      inputs: { qAndK: open(8), seed: open(32, { random: true }) },
      outputs: { a: POLY, alice: SIDE, bob: SIDE, hints: POLY },
      stack: 0,
    },
    {
      name: 'lab_reductions',
      call: 'lab_reductions',
      inputs: { operands: open(12) },
      outputs: { results: open(12) },
      stack: 0,
    },
  ],
};
