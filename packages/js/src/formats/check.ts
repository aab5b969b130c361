/** Turns stored parts into one checked key. Secrets are compared in C. */
import type { Schemes } from '../algorithms/loaders.js';
import { NttkitError } from '../runtime/errors.js';
import { defaultEngineOf } from '../runtime/scheme.js';
import type { Bytes } from '../runtime/types.js';
import { comparer } from '../schemes/compare.js';
import type { Kem, PreparableKem } from '../schemes/kem/types.js';
import { schemeNamed } from './algorithms.js';
import type { Algorithm, Part } from './algorithms.js';
import type { Key } from './types.js';

type Scheme = Schemes[keyof Schemes];

const differ = (scheme: Scheme | Kem, a?: Bytes, b?: Bytes): boolean =>
  !!a && !!b && comparer(() => defaultEngineOf(scheme))(a, b);

function checkKemKey(kem: Kem, publicKey: Bytes, secretKey: Bytes | undefined): void {
  // This runs every check of a public key. Its result protects nothing, so any valid coins will do.
  const coins = new Uint8Array(kem.lengths.msgRand).fill(1);
  const { cipherText, sharedSecret } = kem.encapsulate(publicKey, coins);
  // The stored hash does not cover the secret vector, so FIPS 203 adds this pairwise test.
  if (secretKey && differ(kem, kem.decapsulate(cipherText, secretKey), sharedSecret)) {
    const message = 'secretKey is damaged: it cannot decapsulate what its public key encapsulates';
    throw new NttkitError('INVALID_KEY', message);
  }
}

/** Checks a part, and derives from it what can be derived. */
async function complete(scheme: Scheme, { kind, bytes }: Part): Promise<Key> {
  const { algorithm } = scheme;
  if (kind === 'seed') return (scheme as PreparableKem).keygen(bytes);
  const secretKey = kind === 'expanded' ? bytes.slice() : undefined;
  // For a signing key this is the whole check, and any bytes are a public key.
  const publicKey = secretKey ? await scheme.getPublicKey(secretKey) : bytes.slice();
  if ('encapsulate' in scheme) checkKemKey(scheme, publicKey, secretKey);
  return { algorithm, publicKey, ...(secretKey && { secretKey }) };
}

const agree = (scheme: Scheme, a: Key, b: Key): boolean =>
  a.publicKey.every((byte, i) => byte === b.publicKey[i]) &&
  !differ(scheme, a.secretKey, b.secretKey);

/** The one that has the most. Throws `conflict` unless they are all the same key. */
const merge = (scheme: Scheme, keys: Key[], conflict: string): Key =>
  keys.reduce((a, b) => {
    if (!agree(scheme, a, b)) throw new NttkitError('INVALID_KEY', conflict);
    return a.seed || !b.secretKey ? a : b;
  });

export interface Checker {
  /** A `hint` is a seed that is taken only if it fits the parts. */
  keyOf(parts: readonly Part[], conflict: string, hint?: Bytes): Promise<Key>;
  merge(keys: Key[], conflict: string): Key;
  /** Refuses parts that are nothing but a seed of zeros, as one is once it is wiped. */
  checkLive(parts: readonly Part[]): void;
}

export async function checkerFor({ name }: Algorithm): Promise<Checker> {
  const scheme = await schemeNamed(name);
  return {
    async keyOf(parts, conflict, hint) {
      const keys = await Promise.all(parts.map((part) => complete(scheme, part)));
      const key = merge(scheme, keys, conflict);
      const hinted = hint && (await complete(scheme, { kind: 'seed', bytes: hint }));
      return hinted && agree(scheme, key, hinted) ? hinted : key;
    },
    merge: (keys, conflict) => merge(scheme, keys, conflict),
    checkLive(parts) {
      const isWiped = ({ bytes }: Part): boolean =>
        !differ(scheme, bytes, new Uint8Array(bytes.length));
      if (parts.every(({ kind }) => kind === 'seed') && parts.some(isWiped))
        throw new NttkitError('INVALID_KEY', 'the seed is all zeros, as one is once it is wiped');
    },
  };
}
