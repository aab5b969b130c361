/** ML-KEM and the hybrids have the same operations in C, and so one wrapper. */
import type { ml_kem768 } from '../../algorithms/ml_kem.js';
import { KEY_HASH_MISMATCH, KEY_OUT_OF_RANGE } from '../../generated/status.js';
import { bytes } from '../../runtime/bytes.js';
import type { Engine, Family } from '../../runtime/engine.js';
import { NttkitError, outOfRange } from '../../runtime/errors.js';
import type { Operation } from '../../runtime/fields.js';
import { operation } from '../../runtime/marshal.js';
import type { Explain } from '../../runtime/marshal.js';
import { createScheme, kems } from '../../runtime/scheme.js';
import { exactMethods } from '../../runtime/surplus.js';
import type { Bytes, Status } from '../../runtime/types.js';
import { keyBytes, liveSecretReader, wholeKey } from '../key.js';
import { batchKem } from './batch.js';
import type { ExplainKey } from './batch.js';
import type { KemLengths, KeyAlgorithm, PreparedPublicKey, PreparedSecretKey } from './types.js';
import type { StandardKem, WholeKey } from './types.js';

/** A hybrid's secret key is its seed, so it has no third. */
type Keys = [Bytes, Bytes] | [Bytes, Bytes, Bytes];

export interface KemRecord {
  readonly name: string;
  readonly algorithm: KeyAlgorithm;
  readonly status: Status;
  readonly family: Family;
  readonly lengths: KemLengths;
  readonly steps: Omit<typeof ml_kem768.steps, 'keygen' | 'keygen_many'> & {
    readonly keygen: Operation<[seed?: unknown], Keys>;
    readonly keygen_many: Operation<[seeds?: unknown[]], Keys>;
  };
}

export const explainMlKem: ExplainKey = (status, key) => {
  if (status === KEY_OUT_OF_RANGE) return outOfRange('INVALID_KEY', key, 3329);
  const problem =
    status === KEY_HASH_MISMATCH
      ? 'is damaged: its stored hash is not that of its public key'
      : 'does not belong to the prepared public key';
  return new NttkitError('INVALID_KEY', `${key} ${problem}`);
};

function build(
  record: KemRecord,
  type: string,
  explain: ExplainKey,
  engine: () => Engine,
): Omit<StandardKem, 'backend'> {
  const { name, algorithm, lengths, steps } = record;
  const onPublic: Explain = (status) => explain(status, 'publicKey');
  const onSecret: Explain = (status) => explain(status, 'secretKey');
  const generate = operation(engine, steps.keygen, (status) => explain(status, 'seed'));
  const getPublicKey = operation(engine, steps.public_key, onSecret);
  const encapsulate = operation(engine, steps.encapsulate, onPublic);
  const decapsulate = operation(engine, steps.decapsulate, onSecret);
  const prepare = operation(engine, steps.prepare, onPublic);
  const prepareSecret = operation(engine, steps.prepare_secret, onSecret);
  const encapsulatePrepared = operation(engine, steps.encapsulate_prepared, onPublic);
  const decapsulatePrepared = operation(engine, steps.decapsulate_prepared, onSecret);
  const decapsulateMatching = operation(engine, steps.decapsulate_matching, onSecret);

  const publicOf = (key: unknown): unknown => keyBytes(algorithm, key, 'publicKey');
  const secretOf = (key: unknown): unknown => keyBytes(algorithm, key, 'secretKey');
  const liveSecretOf = liveSecretReader(engine, record, getPublicKey);
  const pair = (keys: Keys): WholeKey => wholeKey(algorithm, keys);
  const keygen = (seed?: unknown): WholeKey => pair(generate(seed));

  return {
    name,
    algorithm,
    status: record.status,
    info: Object.freeze({ type }),
    lengths: Object.freeze(lengths),
    keygen,
    getPublicKey: (key) => getPublicKey(liveSecretOf(key))[0],
    encapsulate(key, coins) {
      const [cipherText, sharedSecret] = encapsulate(publicOf(key), coins);
      return { cipherText, sharedSecret };
    },
    decapsulate: (cipherText, key) => decapsulate(cipherText, secretOf(key))[0],
    prepare(source) {
      const publicKey = new Uint8Array(bytes(publicOf(source), 'publicKey', lengths.publicKey));
      const [prepared] = prepare(publicKey);
      return exactMethods<PreparedPublicKey>({
        algorithm,
        publicKey,
        clean: () => prepared.clean(),
        encapsulate(coins) {
          const [cipherText, sharedSecret] = encapsulatePrepared(prepared, coins);
          return { cipherText, sharedSecret };
        },
        decapsulate: (cipherText, key) =>
          decapsulateMatching(prepared, cipherText, secretOf(key))[0],
      });
    },
    prepareSecret(key) {
      const [prepared] = prepareSecret(secretOf(key));
      return exactMethods<PreparedSecretKey>({
        algorithm,
        clean: () => prepared.clean(),
        decapsulate: (cipherText) => decapsulatePrepared(cipherText, prepared)[0],
      });
    },
    ...batchKem(engine, { steps, explain, pair, retry: keygen, publicOf, secretOf }),
  };
}

export const standardKem = (record: KemRecord, type: string, explain: ExplainKey): StandardKem =>
  (kems[record.algorithm] = createScheme<StandardKem>({
    family: record.family,
    build: (engine) => build(record, type, explain, engine),
  }));
