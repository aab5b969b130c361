/** Every algorithm, and every call from JavaScript into C. A family is one translation unit, and one wasm module. */
import type { Algorithm, SchemeFamily } from './algorithm.ts';
import { composites } from './composite.ts';
import type { Family } from './describe.ts';
import * as hkdf from './hkdf.ts';
import * as hybrid from './hybrid.ts';
import * as mlDsa from './ml-dsa.ts';
import * as mlKem from './ml-kem.ts';
import * as newhope from './newhope.ts';
import * as nttru from './nttru.ts';
import * as ringLwe from './ring-lwe.ts';
import * as ring from './ring.ts';
import * as slhDsa from './slh-dsa.ts';

export const STATUSES = [
  'OK',
  'MESSAGE_OUT_OF_RANGE',
  'KEY_OUT_OF_RANGE',
  'NOT_INVERTIBLE',
  'REJECTED',
  'KEY_HASH_MISMATCH',
  'WRONG_KEY',
  'BAD_REQUEST',
  'INVALID_POINT',
  'NO_SCALAR',
  'KEY_MALFORMED',
];

const SUBJECTS: { families: SchemeFamily[]; probes: Family[] }[] = [
  mlKem,
  hybrid,
  hkdf,
  mlDsa,
  slhDsa,
  nttru,
  newhope,
  ringLwe,
  ring,
];

export const FAMILIES: SchemeFamily[] = SUBJECTS.flatMap(({ families }) => families);
export const PROBES: Family[] = SUBJECTS.flatMap(({ probes }) => probes);
export const ALGORITHMS: Algorithm[] = [
  ...FAMILIES.flatMap(({ algorithms }) => algorithms),
  ...composites,
];
