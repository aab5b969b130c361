/** Lyubashevsky and Seiler's NTTRU. It is research: unstandardised, and it has successors. */
import { wasm } from './embedded/nttru.simd128.js';
import { NttkitError, outOfRange } from './errors.js';
import * as layouts from './generated/nttru.js';
import { REJECTED } from './generated/status.js';
import type { BatchKem, Kem, KeyPair } from './kem.js';
import { batchKem } from './runtime/batch.js';
import { bytes } from './runtime/bytes.js';
import { operation } from './runtime/engine.js';
import type { Engine, Explain, Family, Input } from './runtime/engine.js';
import { RANDOM, bytesOrRandom } from './runtime/random.js';
import { createScheme } from './runtime/scheme.js';

export type { BatchKem, Encapsulation, Kem, KemLengths, KeyPair } from './kem.js';

const family: Family = { name: 'nttru', simd128: wasm };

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

/** One seed in 2^30.7 gives an f with no inverse, and the next attempt starts afresh. */
function keygenWithRetry(engine: () => Engine): Kem['keygen'] {
  const attempt = operation(engine, layouts.nttru_keygen, notInvertible);
  function firstOf(seeds: Input[]): KeyPair {
    try {
      const [publicKey, secretKey] = attempt(seeds[0] as Input);
      return { publicKey, secretKey };
    } catch (error) {
      if (seeds.length === 1 || (error as NttkitError).code !== 'INVALID_PARAMETER') throw error;
      return firstOf(seeds.slice(1));
    }
  }
  return (seed) => {
    // Five failures in a row have probability 2^-153, unless the generator is broken.
    if (seed === undefined) return firstOf([RANDOM, RANDOM, RANDOM, RANDOM, RANDOM]);
    const copy = new Uint8Array(bytes(seed, 'seed', 32, 64));
    try {
      return firstOf(copy.length === 32 ? [copy] : [copy.subarray(0, 32), copy.subarray(32)]);
    } finally {
      copy.fill(0);
    }
  };
}

function nttru(name: 'nttru768' | 'nttru768_ext'): BatchKem {
  const decapsulating = layouts[`${name}_decapsulate`];
  const lengths = Object.freeze({
    seed: 32,
    publicKey: layouts.nttru_keygen.outputs[0][1],
    secretKey: layouts.nttru_keygen.outputs[1][1],
    cipherText: decapsulating.inputs[0][1],
    msg: 32,
    msgRand: 32,
  });
  const secretInput = (value: unknown): Uint8Array => bytes(value, 'secretKey', lengths.secretKey);
  return createScheme<BatchKem>({
    family,
    build(engine) {
      const encapsulate = operation(engine, layouts[`${name}_encapsulate`], onPublic);
      const decapsulate = operation(engine, decapsulating, onSecret);
      const getPublicKey = operation(engine, layouts.nttru_public_key, onSecret);
      const keygen = keygenWithRetry(engine);
      return {
        name,
        status: 'research',
        info: Object.freeze({ type: 'nttru' }),
        lengths,
        keygen,
        encapsulate(publicKey, coins) {
          const [cipherText, sharedSecret] = encapsulate(
            bytes(publicKey, 'publicKey', lengths.publicKey),
            bytesOrRandom(coins, 'coins', lengths.msgRand),
          );
          return { cipherText, sharedSecret };
        },
        decapsulate: (cipherText, secretKey) =>
          decapsulate(
            bytes(cipherText, 'cipherText', lengths.cipherText),
            secretInput(secretKey),
          )[0],
        getPublicKey: (secretKey) => getPublicKey(secretInput(secretKey))[0],
        ...batchKem(engine, {
          layouts: {
            keygen: layouts.nttru_keygen_many,
            encapsulate: layouts[`${name}_encapsulate_many`],
            decapsulate: layouts[`${name}_decapsulate_many`],
          },
          lengths,
          explain,
          secretInputs: (secretKey) => [secretInput(secretKey)],
          pair: (output) => ({ publicKey: output(0), secretKey: output(1) }),
          keygen,
        }),
      };
    },
  });
}

/**
 * NTTRU, byte for byte with the authors' program. `decapsulate` throws on a bad ciphertext. The
 * paper's proof does not cover this form, and the secret is bound to neither key nor ciphertext.
 */
export const nttru768: BatchKem = /* @__PURE__ */ nttru('nttru768');

/**
 * NTTRU with the message-space reduction of section 2.4, which the paper's proof covers. The choice
 * of hashes is ours and unreviewed. Use a key with this scheme or with `nttru768`, never both.
 */
export const nttru768_ext: BatchKem = /* @__PURE__ */ nttru('nttru768_ext');
