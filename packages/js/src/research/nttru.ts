/** Lyubashevsky and Seiler's NTTRU. It is research: unstandardised, and it has successors. */
import * as records from '../algorithms/nttru.js';
import { NttkitError, outOfRange } from '../runtime/errors.js';
import { REJECTED } from '../generated/status.js';
import type { BatchKem, Kem, KeyPair } from '../schemes/kem/types.js';
import { batchKem } from '../schemes/kem/batch.js';
import { bytes } from '../runtime/bytes.js';
import type { Engine } from '../runtime/engine.js';
import { operation } from '../runtime/marshal.js';
import type { Explain } from '../runtime/marshal.js';
import { createScheme } from '../runtime/scheme.js';

export type { BatchKem, Encapsulation, Kem, KemLengths, KeyPair } from '../schemes/kem/types.js';

const explain = (status: number, key: string): NttkitError =>
  status === REJECTED
    ? new NttkitError('REJECTED', 'cipherText was rejected: it is damaged, or for another key')
    : outOfRange('INVALID_KEY', key, 7681);

const onPublic: Explain = (status) => explain(status, 'publicKey');
const onSecret: Explain = (status) => explain(status, 'secretKey');

const notInvertible: Explain = () =>
  new NttkitError(
    'INVALID_PARAMETER',
    'seed gives an f with no inverse: use another, or 64 bytes whose second half is a new attempt',
  );

/** Five failures in a row have probability 2^-153, unless the generator is broken. */
const RANDOM_SEEDS = [undefined, undefined, undefined, undefined, undefined];

/** One seed in 2^30.7 gives an f with no inverse, and the next attempt starts afresh. */
function keygenWithRetry(engine: () => Engine): Kem['keygen'] {
  const attempt = operation(engine, records.nttru768.steps.keygen, notInvertible);
  function firstOf(seeds: (Uint8Array | undefined)[]): KeyPair {
    try {
      const [publicKey, secretKey] = attempt(seeds[0]);
      return { publicKey, secretKey };
    } catch (error) {
      if (seeds.length === 1 || (error as NttkitError).code !== 'INVALID_PARAMETER') throw error;
      return firstOf(seeds.slice(1));
    }
  }
  return (seed) => {
    if (seed === undefined) return firstOf(RANDOM_SEEDS);
    const copy = new Uint8Array(bytes(seed, 'seed', 32, 64));
    try {
      return firstOf(copy.length === 32 ? [copy] : [copy.subarray(0, 32), copy.subarray(32)]);
    } finally {
      copy.fill(0);
    }
  };
}

function nttru(record: typeof records.nttru768 | typeof records.nttru768_ext): BatchKem {
  const { name, status, family, lengths, steps } = record;
  return createScheme<BatchKem>({
    family,
    build(engine) {
      const encapsulate = operation(engine, steps.encapsulate, onPublic);
      const decapsulate = operation(engine, steps.decapsulate, onSecret);
      const getPublicKey = operation(engine, steps.public_key, onSecret);
      const keygen = keygenWithRetry(engine);
      return {
        name,
        status,
        info: Object.freeze({ type: 'nttru' }),
        lengths: Object.freeze(lengths),
        keygen,
        encapsulate(publicKey, coins) {
          const [cipherText, sharedSecret] = encapsulate(publicKey, coins);
          return { cipherText, sharedSecret };
        },
        decapsulate: (cipherText, secretKey) => decapsulate(cipherText, secretKey)[0],
        getPublicKey(secretKey) {
          const [publicKey] = getPublicKey(secretKey);
          // Anyone could read what is encapsulated to zeros.
          if (publicKey.some(Boolean)) return publicKey;
          throw new NttkitError('INVALID_KEY', 'secretKey gives all zeros, as once it is wiped');
        },
        ...batchKem(engine, {
          steps,
          explain,
          pair: ([publicKey, secretKey]) => ({ publicKey, secretKey }),
          retry: keygen,
        }),
      };
    },
  });
}

/**
 * NTTRU, byte for byte with the authors' program. `decapsulate` throws on a bad ciphertext. The
 * paper's proof does not cover this form, and the secret is bound to neither key nor ciphertext.
 */
export const nttru768: BatchKem = /* @__PURE__ */ nttru(records.nttru768);

/**
 * NTTRU with the message-space reduction of section 2.4, which the paper's proof covers. The choice
 * of hashes is ours and unreviewed. Use a key with this scheme or with `nttru768`, never both.
 */
export const nttru768_ext: BatchKem = /* @__PURE__ */ nttru(records.nttru768_ext);
