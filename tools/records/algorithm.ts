/**
 * The one record of an algorithm. `npm run generate` writes packages/js/src/algorithms from these:
 * its names as types, its loader, and its row in the tables of key files, HPKE, age and WebCrypto.
 */
import type { Status } from '../../packages/js/src/runtime/types.ts';
import type { KeyFacts } from '../../packages/js/src/formats/algorithm.ts';
import { fieldsOf } from './describe.ts';
import type { Family, Operation } from './describe.ts';

export interface Algorithm {
  /** The name of its export. */
  name: string;
  kind: 'kem' | 'signature' | 'composite' | 'exchange' | 'encryption';
  status: Status;
  /** The file of packages/js/src/entries that exports it. */
  entry: string;
  /** The module of packages/js/src that makes it. */
  wrapper: string;
  /** Each has a `step`. Algorithms may share one. */
  operations: Operation[];
  /** Only for one that is made of others, and has no operations to give them. */
  lengths?: Record<string, number>;
  /** Whatever else its wrapper needs to know. */
  constants?: Record<string, number | string>;
  /** With these, its keys are `Key`s and have files. */
  key?: KeyFacts;
}

export interface SchemeFamily extends Family {
  algorithms: Algorithm[];
}

export const familyOf = (family: Omit<SchemeFamily, 'operations'>): SchemeFamily => ({
  ...family,
  operations: [...new Set(family.algorithms.flatMap(({ operations }) => operations))],
});

/** Where each member of a scheme's `lengths` comes from: a step, or any, and its field, or a number. */
const LENGTHS: Record<Algorithm['kind'], Record<string, string | number>> = {
  kem: {
    seed: 'keygen seed',
    publicKey: 'keygen publicKey',
    secretKey: 'keygen secretKey',
    cipherText: 'encapsulate cipherText',
    msg: 32,
    msgRand: 'encapsulate coins',
  },
  signature: {
    seed: 'keygen seed',
    publicKey: 'keygen publicKey',
    secretKey: 'keygen secretKey',
    signature: 'sign signature',
    signRand: '* rnd',
  },
  composite: {},
  exchange: {
    seed: 'offer seed',
    coins: 'accept coins',
    offer: 'accept message',
    reply: 'accept reply',
    sharedSecret: 'accept sharedSecret',
  },
  encryption: {
    seed: 'keygen seed',
    coins: 'encrypt coins',
    publicKey: 'keygen publicKey',
    secretKey: 'keygen secretKey',
    cipherText: 'encrypt cipherText',
    message: 'encrypt message',
  },
};

export function lengthsOf({ name, kind, operations, lengths }: Algorithm): Record<string, number> {
  if (lengths) return lengths;
  function sizeAt(place: string): number {
    const [step, field] = place.split(' ');
    const fields = operations
      .filter((each) => step === '*' || each.step === step)
      .flatMap(fieldsOf);
    const size = fields.find((each) => each.name === field)?.size;
    if (typeof size === 'number') return size;
    throw new Error(`${name} needs a step ${step} whose ${field} has a fixed size`);
  }
  return Object.fromEntries(
    Object.entries(LENGTHS[kind]).map(([length, from]) => [
      length,
      typeof from === 'number' ? from : sizeAt(from),
    ]),
  );
}
