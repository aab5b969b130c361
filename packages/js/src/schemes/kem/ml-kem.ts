/** ML-KEM (FIPS 203). A wrong ciphertext is no error: it gives an unrelated secret. */
import * as records from '../../algorithms/ml_kem.js';
import type { Bytes } from '../../runtime/types.js';
import { explainMlKem, standardKem } from './standard.js';
import type { KemRecord } from './standard.js';
import type { KeyPair, StandardKem } from './types.js';

export type * from './types.js';

export interface MlKemKeyPair extends KeyPair {
  /** d ‖ z, 64 bytes. It serves wherever `secretKey` does, and is just as secret. */
  seed: Bytes;
}

export interface MlKem extends StandardKem {}

const mlKem = (record: KemRecord): MlKem => standardKem(record, 'ml-kem', explainMlKem);

/** ML-KEM-512, security category 1. */
export const ml_kem512: MlKem = /* @__PURE__ */ mlKem(records.ml_kem512);

/** ML-KEM-768, security category 3: the set that FIPS 203 recommends. */
export const ml_kem768: MlKem = /* @__PURE__ */ mlKem(records.ml_kem768);

/** ML-KEM-1024, security category 5. */
export const ml_kem1024: MlKem = /* @__PURE__ */ mlKem(records.ml_kem1024);
