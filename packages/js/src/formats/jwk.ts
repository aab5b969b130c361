/** JSON Web Keys of the type AKP (RFC 9964), alone and in sets. */
import { NttkitError } from '../runtime/errors.js';
import type { Jwk } from './types.js';
import { fieldsOf } from '../runtime/options.js';
import type { Bytes } from '../runtime/types.js';
import { ALGORITHMS, NAMES, algorithmNamed, privateKind, storedPart } from './algorithms.js';
import type { Algorithm, StoredKey } from './algorithms.js';
import { fromBase64, toBase64Url } from './base64.js';
import { neighbourNamed } from './neighbours.js';
import { checkCount, damaged, invalid, irregular, otherKey, unsupported } from './refusals.js';

// prettier-ignore
const MEMBERS = [
  'kty', 'alg', 'use', 'key_ops', 'kid', 'pub', 'priv',
  'keys', 'ciphertext', 'publicKey', 'secretKey', 'seed',
] as const;

/** The members of a JWK, and those that tell other objects apart. They are not yet checked. */
export type JwkMembers = Record<(typeof MEMBERS)[number], unknown>;

/** More than any part of any key needs. */
const MOST_CHARACTERS = 8192;
const MOST_ELEMENTS = 10_000;

const AGREEMENT = ['deriveKey', 'deriveBits'];

/** What each half of a key does, in the words of WebCrypto and of RFC 7517. */
const OPERATIONS = {
  enc: {
    public: ['encapsulateKey', 'encapsulateBits', 'encrypt', 'wrapKey'],
    private: ['decapsulateKey', 'decapsulateBits', 'decrypt', 'unwrapKey', ...AGREEMENT],
  },
  sig: { public: ['verify'], private: ['sign'] },
};

function elementsOf(list: unknown, name: string): unknown[] {
  const { length } = fieldsOf(list, name, ['length']);
  if (typeof length !== 'number') throw irregular(`${name} is not an array`);
  if (length > MOST_ELEMENTS) {
    const message = `${name} must have at most ${MOST_ELEMENTS} elements, got ${length}`;
    throw new NttkitError('INVALID_LENGTH', message);
  }
  const indices = Array.from({ length }, (_, i) => `${i}`);
  return Object.values(fieldsOf(list, name, indices));
}

/** An object as a list of JWKs: those of a set, or itself. */
export function jwksIn(value: unknown): JwkMembers[] {
  const members = fieldsOf(value, 'input', MEMBERS);
  if (members.kty !== undefined || typeof members.keys !== 'object') return [members];
  const keys = elementsOf(members.keys, 'input.keys');
  if (keys.length === 0) throw invalid('is a JWK set with no keys');
  return keys.map((key, i) => fieldsOf(key, `input.keys[${i}]`, MEMBERS));
}

function notJwk({ ciphertext, publicKey, secretKey, seed }: Partial<JwkMembers>): NttkitError {
  if (ciphertext !== undefined)
    return unsupported('an encrypted key in a JWE: decrypt it with a JOSE library first');
  const isRaw = (publicKey ?? secretKey ?? seed) !== undefined;
  const hint = isRaw ? ': it has raw keys, which a scheme takes as they are' : '';
  return new NttkitError(
    'INVALID_TYPE',
    `input is an object with no "kty", so it is no JWK${hint}`,
  );
}

function readAlgorithm(jwk: Partial<JwkMembers>): Algorithm {
  const { kty, alg } = jwk;
  if (kty === undefined) throw notJwk(jwk);
  const algorithm = typeof alg === 'string' ? algorithmNamed(alg) : undefined;
  const neighbour = neighbourNamed(kty) ?? (algorithm ? undefined : neighbourNamed(alg));
  if (neighbour) throw otherKey(neighbour);
  if (kty !== 'AKP') throw unsupported('a JWK whose "kty" is not "AKP"');
  if (typeof alg !== 'string')
    throw irregular(`its JWK needs an "alg", one of ${NAMES.join(', ')}`);
  if (!algorithm) throw unsupported(`a JWK whose "alg" is none of ${NAMES.join(', ')}`);
  if (algorithm.noJwk)
    throw unsupported(
      `a composite ML-DSA key, ${algorithm.name}, as a JWK, whose form is not settled`,
    );
  return algorithm;
}

function checkPurpose({ name, use }: Algorithm, jwk: Partial<JwkMembers>): void {
  if (jwk.use !== undefined && jwk.use !== use)
    throw invalid(`is a JWK whose "use" is not "${use}"`);
  if (jwk.key_ops === undefined) return;
  if (typeof jwk.key_ops !== 'object' || jwk.key_ops === null)
    throw irregular('the "key_ops" of its JWK is not an array');
  const allowed = elementsOf(jwk.key_ops, 'input.key_ops');
  // A public JWK is often a private one less its "priv". WebCrypto writes [] for no usages.
  const isPublic = jwk.priv === undefined;
  const fitting = [...(isPublic ? OPERATIONS[use].public : []), ...OPERATIONS[use].private];
  if (fitting.some((one) => allowed.includes(one)) || (isPublic && allowed.length === 0)) return;
  const key = `${isPublic ? 'public' : 'private'} ${name} key`;
  throw invalid(`is a JWK whose "key_ops" allows nothing that a ${key} does`);
}

function decode(value: unknown, name: string): Bytes {
  if (value === undefined) throw irregular(`its JWK has no "${name}"`);
  const bytes = typeof value === 'string' && value.length <= MOST_CHARACTERS && fromBase64(value);
  if (!bytes) throw damaged(`the "${name}" of its JWK is not a key in base64url`);
  return bytes;
}

export function readJwk(jwk: Partial<JwkMembers>): StoredKey {
  const named = readAlgorithm(jwk);
  checkPurpose(named, jwk);
  const publicKey = decode(jwk.pub, 'pub');
  // No two KEMs have public keys of one length.
  const algorithm =
    ALGORITHMS.find(
      ({ formerly, lengths }) =>
        formerly?.test(`${jwk.alg}`) && lengths.publicKey === publicKey.length,
    ) ?? named;
  const parts = [storedPart(algorithm, 'publicKey', publicKey)];
  if (jwk.priv !== undefined)
    parts.push(storedPart(algorithm, privateKind(algorithm), decode(jwk.priv, 'priv')));
  return { algorithm, parts };
}

export function readJwks(all: JwkMembers[], kid: string | undefined): StoredKey[] {
  const chosen = all.filter((jwk) => kid === undefined || jwk.kid === kid);
  if (chosen.length === 0)
    throw invalid(`has no JWK whose "kid" is options.kid, among the ${all.length} that it holds`);
  try {
    checkCount(chosen.length);
    return chosen.map(readJwk);
  } catch (error) {
    if (error instanceof NttkitError && kid === undefined && all.length > 1)
      error.message += `. It has ${all.length} JWKs: choose one with options.kid`;
    throw error;
  }
}

export function writeJwk({ name, noJwk }: Algorithm, publicKey: Bytes, secret?: Bytes): Jwk {
  if (noJwk)
    throw new NttkitError('UNSUPPORTED', `the JWK of ${name} is not settled: use PEM or DER`);
  const priv = secret && { priv: toBase64Url(secret) };
  return { kty: 'AKP', alg: name, pub: toBase64Url(publicKey), ...priv };
}
