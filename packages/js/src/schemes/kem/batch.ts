/** A KEM's three steps on lists. */
import { NttkitError } from '../../runtime/errors.js';
import type { BatchKem, KeyPair } from './types.js';
import { describe } from '../../runtime/bytes.js';
import type { Engine } from '../../runtime/engine.js';
import type { Operation } from '../../runtime/fields.js';
import { batchOperation } from '../../runtime/marshal.js';
import type { Bytes } from '../../runtime/types.js';

const LARGEST_BATCH = 100_000;

function checkedCount(count: unknown): number {
  if (typeof count !== 'number')
    throw new NttkitError('INVALID_TYPE', `count must be a number, got ${describe(count)}`);
  if (Number.isInteger(count) && count >= 0 && count <= LARGEST_BATCH) return count;
  const message = `count must be an integer from 0 to ${LARGEST_BATCH}, got ${count}`;
  throw new NttkitError('INVALID_PARAMETER', message);
}

/** A copy, so that no getter runs inside a call. */
function checkedList(list: unknown, name: string): unknown[] {
  let length: unknown;
  try {
    if (Array.isArray(list)) ({ length } = list);
  } catch {
    // A revoked proxy is no array either.
  }
  if (typeof length !== 'number')
    throw new NttkitError('INVALID_TYPE', `${name} must be an array, got ${describe(list)}`);
  if (length > LARGEST_BATCH) {
    const message = `${name} must have at most ${LARGEST_BATCH} elements, got ${length}`;
    throw new NttkitError('INVALID_LENGTH', message);
  }
  const copy: unknown[] = [];
  for (let i = 0; i < length; i++) copy.push((list as unknown[])[i]);
  return copy;
}

/** The error for a status, given which form of key the call took. */
export type ExplainKey = (status: number, key: 'publicKey' | 'secretKey' | 'seed') => NttkitError;

export interface BatchRecipe<Pair, Keys> {
  readonly steps: {
    readonly keygen_many: Operation<[seeds?: unknown[]], Keys>;
    readonly encapsulate_many: Operation<[keys: unknown[], coins?: unknown[]], [Bytes, Bytes]>;
    readonly decapsulate_many: Operation<[cipherTexts: unknown[], secretKey: unknown], [Bytes]>;
  };
  readonly explain: ExplainKey;
  readonly pair: (keys: Keys) => Pair;
  /** Replaces a pair whose seed was refused. */
  readonly retry: () => Pair;
  /** These take the bytes out of a `Key`, where the scheme has those. */
  readonly publicOf?: (key: unknown) => unknown;
  readonly secretOf?: (key: unknown) => unknown;
}

const asItIs = (key: unknown): unknown => key;

export function batchKem<Pair extends KeyPair, Keys extends Bytes[]>(
  engine: () => Engine,
  { steps, explain, pair, retry, publicOf = asItIs, secretOf = asItIs }: BatchRecipe<Pair, Keys>,
): Pick<BatchKem<unknown>, 'encapsulateMany' | 'decapsulateMany'> & {
  keygenMany(count: number): Pair[];
} {
  const onSecret = (status: number): NttkitError => explain(status, 'secretKey');
  const keygen = batchOperation(engine, steps.keygen_many, onSecret, pair);
  const encapsulate = batchOperation(
    engine,
    steps.encapsulate_many,
    (status) => explain(status, 'publicKey'),
    ([cipherText, sharedSecret]) => ({ cipherText, sharedSecret }),
  );
  const decapsulate = batchOperation(engine, steps.decapsulate_many, onSecret, ([one]) => one);
  return {
    keygenMany: (count) =>
      keygen(checkedCount(count)).map((each) => (each instanceof NttkitError ? retry() : each)),
    encapsulateMany(publicKeys) {
      const refusals: NttkitError[] = [];
      const list = checkedList(publicKeys, 'publicKeys').map((key, i) => {
        try {
          return publicOf(key);
        } catch (error) {
          if (!(error instanceof NttkitError)) throw error;
          // It keeps its place, and its result is dropped.
          return (refusals[i] = error);
        }
      });
      return Object.assign(encapsulate(list.length, list), refusals);
    },
    decapsulateMany(cipherTexts, secretKey) {
      const list = checkedList(cipherTexts, 'cipherTexts');
      return decapsulate(list.length, list, secretOf(secretKey));
    },
  };
}
