/** The public-key encryption of Roy et al.'s Ring-LWE processor. For study only. */
import * as records from '../algorithms/ring_lwe.js';
import { outOfRange } from '../runtime/errors.js';
import { KEY_OUT_OF_RANGE } from '../generated/status.js';
import type { KeyPair } from '../schemes/kem/types.js';
import { operation } from '../runtime/marshal.js';
import type { Explain } from '../runtime/marshal.js';
import { createScheme } from '../runtime/scheme.js';
import type { Bytes, BytesLike, Scheme } from '../runtime/types.js';

/**
 * Do not protect anything with this. It has no chosen-ciphertext security, a changed ciphertext
 * goes unnoticed, and its Knuth-Yao sampler is variable-time.
 */
export interface RingLwe extends Scheme {
  /** In bytes. */
  readonly lengths: Readonly<
    Record<'seed' | 'coins' | 'publicKey' | 'secretKey' | 'cipherText' | 'message', number>
  >;
  keygen(seed?: BytesLike): KeyPair;
  /** Gives the ciphertext. The message has exactly `lengths.message` bytes. */
  encrypt(publicKey: BytesLike, message: BytesLike, coins?: BytesLike): Bytes;
  /** Gives the message, or now and then, with no error, one with a wrong bit. */
  decrypt(cipherText: BytesLike, secretKey: BytesLike): Bytes;
}

function ringLwe(record: typeof records.ring_lwe_p1 | typeof records.ring_lwe_p2): RingLwe {
  const { name, q, family, lengths, steps } = record;
  const explainFor =
    (key: string): Explain =>
    (status) =>
      status === KEY_OUT_OF_RANGE
        ? outOfRange('INVALID_KEY', key, q)
        : outOfRange('INVALID_MESSAGE', 'cipherText', q);

  return createScheme<RingLwe>({
    family,
    build(engine) {
      const keygen = operation(engine, steps.keygen);
      const encrypt = operation(engine, steps.encrypt, explainFor('publicKey'));
      const decrypt = operation(engine, steps.decrypt, explainFor('secretKey'));
      return {
        name,
        status: record.status,
        lengths: Object.freeze(lengths),
        keygen(seed) {
          const [publicKey, secretKey] = keygen(seed);
          return { publicKey, secretKey };
        },
        encrypt: (publicKey, message, coins) => encrypt(publicKey, message, coins)[0],
        decrypt: (cipherText, secretKey) => decrypt(cipherText, secretKey)[0],
      };
    },
  });
}

/**
 * n = 256, q = 7681, for messages of 32 bytes. Insecure: its key has about 44 bits of strength, not
 * the paper's 128. About 3.7 messages in a million decrypt wrongly. It has a variable-time sampler
 * and no chosen-ciphertext security.
 */
export const ring_lwe_p1: RingLwe = /* @__PURE__ */ ringLwe(records.ring_lwe_p1);

/**
 * n = 512, q = 12289, for messages of 64 bytes. Its key has about 103 bits of strength, not the
 * paper's 256. About 9.9 messages in a million decrypt wrongly. It has a variable-time sampler and no
 * chosen-ciphertext security.
 */
export const ring_lwe_p2: RingLwe = /* @__PURE__ */ ringLwe(records.ring_lwe_p2);
