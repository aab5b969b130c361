/** Makes `Key`s, and takes from an argument the bytes that a call needs. */
import { bytes, isBytes, lengthOf, quote, typedArrayKind } from '../runtime/bytes.js';
import type { Engine } from '../runtime/engine.js';
import { NttkitError } from '../runtime/errors.js';
import { attempt } from '../runtime/options.js';
import type { Bytes } from '../runtime/types.js';
import { comparer } from './compare.js';
import type { KeyAlgorithm, KeyLike, WholeKey } from './key-types.js';

/** A secret key carries its seed here, so that a copy of its `Key` by `...` can still be exported. */
const SEED = /* @__PURE__ */ Symbol.for('nttkit.seed');

/** Only a hint: whoever owns the two arrays may have changed either. */
export const seedBehind = (secretKey: unknown): Bytes | undefined => Object(secretKey)[SEED];

/** Where the secret key is its seed, the seed is a copy: wiping one must not lose the other. */
export function wholeKey(
  algorithm: KeyAlgorithm,
  [publicKey, secretKey, seed]: readonly [Bytes, Bytes, Bytes?],
): WholeKey {
  if (seed) Object.defineProperty(secretKey, SEED, { value: seed });
  return Object.defineProperty({ algorithm, publicKey, secretKey }, 'seed', {
    value: seed ?? secretKey.slice(),
    writable: true,
    configurable: true,
  }) as WholeKey;
}

/** What is no `Key` is given back as it is, for the marshaller to check. */
export function keyBytes(
  algorithm: KeyAlgorithm,
  given: unknown,
  part: 'publicKey' | 'secretKey',
): unknown {
  if (typedArrayKind(given)) return given;
  const key: KeyLike = Object(given);
  const named: unknown = attempt(() => key.algorithm, part);
  if (typeof named !== 'string') return given;
  const found = attempt(() => key[part] ?? (part === 'secretKey' ? key.seed : undefined), part);
  if (named === algorithm && found !== undefined) return found;
  const got = named === algorithm ? `one with no ${part}` : `one of ${quote(named)}`;
  throw new NttkitError('INVALID_KEY', `${part} must be a key of ${algorithm}, got ${got}`);
}

/**
 * `keyBytes` for a call that gives a signature or a public key. Anyone has the key of a seed that
 * was wiped, so zeros are refused, unless they come in a `Key` with their own public key.
 */
export function liveSecretReader(
  engine: () => Engine,
  {
    algorithm,
    lengths,
  }: { algorithm: KeyAlgorithm; lengths: Record<'seed' | 'secretKey', number> },
  publicKeyOf: (seed: Bytes) => [Bytes],
): (given: unknown) => Uint8Array {
  const differ = comparer(engine);
  const zeros = new Uint8Array(lengths.seed);
  return (given) => {
    const found = keyBytes(algorithm, given, 'secretKey');
    const secret = bytes(found, 'secretKey', lengths.secretKey, lengths.seed);
    if (lengthOf(secret) !== lengths.seed || differ(secret, zeros)) return secret;
    const own = attempt(() => (given as KeyLike).publicKey, 'secretKey');
    if (isBytes(own) && !differ(own, publicKeyOf(zeros)[0])) return zeros;
    throw new NttkitError('INVALID_KEY', 'secretKey is all zeros, as a seed is once it is wiped');
  };
}
