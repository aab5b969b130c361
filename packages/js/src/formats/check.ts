/** Turns stored parts into one checked key. Secrets are compared in C. */
import { defaultEngineOf } from '../runtime/scheme.js';
import { comparer } from '../schemes/compare.js';
import { NttkitError } from '../runtime/errors.js';
import type { Kem } from '../schemes/kem/types.js';
import type { Key } from './types.js';
import type { MlDsa } from '../schemes/signature/types.js';
import type { Bytes } from '../runtime/types.js';
import { schemeOf } from './algorithms.js';
import type { Algorithm, Part } from './algorithms.js';

export interface Checker {
  /** Checks a part, and derives from it what can be derived. */
  complete(part: Part): Key;
  /** One key with all that these have. Throws `conflict` unless they are the same key. */
  merge(keys: Key[], conflict: string): Key;
}

const secretsDiffer = (scheme: Kem | MlDsa, a: Bytes, b: Bytes): boolean =>
  comparer(() => defaultEngineOf(scheme))(a, b);

function checkKemKey(kem: Kem, publicKey: Bytes, secretKey: Bytes | undefined): void {
  // This runs every check of a public key. Its result protects nothing, so any valid coins will do.
  const coins = new Uint8Array(kem.lengths.msgRand).fill(1);
  const { cipherText, sharedSecret } = kem.encapsulate(publicKey, coins);
  // The stored hash does not cover the secret vector, so FIPS 203 adds this pairwise test.
  if (secretKey && secretsDiffer(kem, kem.decapsulate(cipherText, secretKey), sharedSecret)) {
    const message = 'secretKey is damaged: it cannot decapsulate what its public key encapsulates';
    throw new NttkitError('INVALID_KEY', message);
  }
}

function createChecker({ name: algorithm }: Algorithm, scheme: Kem | MlDsa): Checker {
  const differ = (a?: Bytes, b?: Bytes): boolean => !!a && !!b && secretsDiffer(scheme, a, b);

  return {
    complete({ kind, bytes }) {
      if (kind === 'seed') {
        const { publicKey, secretKey } = scheme.keygen(bytes);
        return { algorithm, publicKey, secretKey, seed: bytes.slice() };
      }
      const secretKey = kind === 'expanded' ? bytes.slice() : undefined;
      // For ML-DSA this is the whole check, and any bytes are a public key.
      const publicKey = secretKey ? scheme.getPublicKey(secretKey) : bytes.slice();
      if ('encapsulate' in scheme) checkKemKey(scheme, publicKey, secretKey);
      return { algorithm, publicKey, ...(secretKey && { secretKey }) };
    },
    merge: (keys, conflict) =>
      keys.reduce((a, b) => {
        if (
          a.publicKey.some((byte, i) => byte !== b.publicKey[i]) ||
          differ(a.secretKey, b.secretKey)
        )
          throw new NttkitError('INVALID_KEY', conflict);
        return { ...a, ...b };
      }),
  };
}

export const checkerFor = async (algorithm: Algorithm): Promise<Checker> =>
  createChecker(algorithm, await schemeOf(algorithm));
