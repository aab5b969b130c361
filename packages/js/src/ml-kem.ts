/** ML-KEM (FIPS 203). A wrong ciphertext is no error: it gives an unrelated secret. */
import { wasm } from './embedded/ml_kem.simd128.js';
import * as layouts from './generated/ml_kem.js';
import type { BatchKem, KeyPair, PreparableKem } from './kem.js';
import { batchKem } from './runtime/batch.js';
import { bytes, lengthOf } from './runtime/bytes.js';
import { operation } from './runtime/engine.js';
import type { Family } from './runtime/engine.js';
import { errorFor, preparableKem } from './runtime/prepared-kem.js';
import { bytesOrRandom } from './runtime/random.js';
import { createScheme } from './runtime/scheme.js';
import type { Bytes, BytesLike } from './types.js';

export type * from './kem.js';

export interface MlKemKeyPair extends KeyPair {
  /** d ‖ z, 64 bytes. It serves wherever `secretKey` does, and is just as secret. */
  seed: Bytes;
}

export interface MlKem extends PreparableKem, BatchKem {
  keygen(seed?: BytesLike): MlKemKeyPair;
  keygenMany(count: number): MlKemKeyPair[];
}

const family: Family = { name: 'ml_kem', simd128: wasm };

const SEED_BYTES = 64;
const IS_SEED = Uint8Array.of(1);
const IS_EXPANDED = Uint8Array.of(0);

function mlKem(name: 'ml_kem512' | 'ml_kem768' | 'ml_kem1024'): MlKem {
  const generating = layouts[`${name}_keygen`];
  const lengths = Object.freeze({
    secretKey: generating.outputs[1][1],
    publicKey: generating.outputs[0][1],
    cipherText: layouts[`${name}_encapsulate`].outputs[0][1],
    seed: SEED_BYTES,
    msg: 32,
    msgRand: 32,
  });
  function secretInputs(value: unknown): Uint8Array[] {
    const key = bytes(value, 'secretKey', lengths.secretKey, SEED_BYTES);
    return [key, lengthOf(key) === SEED_BYTES ? IS_SEED : IS_EXPANDED];
  }
  return createScheme<MlKem>({
    family,
    build(engine) {
      const generate = operation(engine, generating);
      function keygen(given?: BytesLike): MlKemKeyPair {
        const [publicKey, secretKey, seed] = generate(bytesOrRandom(given, 'seed', SEED_BYTES));
        return { publicKey, secretKey, seed };
      }
      return {
        name,
        status: 'standard',
        info: Object.freeze({ type: 'ml-kem' }),
        lengths,
        keygen,
        ...preparableKem(engine, (step) => layouts[`${name}_${step}`], lengths, secretInputs),
        ...batchKem(engine, {
          layouts: {
            keygen: layouts[`${name}_keygen_many`],
            encapsulate: layouts[`${name}_encapsulate_many`],
            decapsulate: layouts[`${name}_decapsulate_many`],
          },
          lengths,
          explain: errorFor,
          secretInputs,
          pair: (output) => ({ publicKey: output(0), secretKey: output(1), seed: output(2) }),
          keygen,
        }),
      };
    },
  });
}

/** ML-KEM-512, security category 1. */
export const ml_kem512: MlKem = /* @__PURE__ */ mlKem('ml_kem512');

/** ML-KEM-768, security category 3: the set that FIPS 203 recommends. */
export const ml_kem768: MlKem = /* @__PURE__ */ mlKem('ml_kem768');

/** ML-KEM-1024, security category 5. */
export const ml_kem1024: MlKem = /* @__PURE__ */ mlKem('ml_kem1024');
