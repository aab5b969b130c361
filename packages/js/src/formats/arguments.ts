/** Checks the arguments of nttkit/keys. */
import { NttkitError } from '../runtime/errors.js';
import { fieldsOf, readOptional, readOptions } from '../runtime/options.js';
import { checkChoice } from '../runtime/choices.js';
import { bytes, copyOf, describe, isBytes } from '../runtime/bytes.js';
import type { Bytes } from '../runtime/types.js';
import { seedBehind } from '../schemes/key.js';
import { NAMES, algorithmNamed } from './algorithms.js';
import type { Algorithm, Part, StoredKey } from './algorithms.js';
import { utf8 } from './platform.js';

const MOST_PASSPHRASE_BYTES = 2 ** 16;

/** What is longer than any name may be a key in the wrong place, so it is not quoted. */
const oneOf = <const T extends string>(value: unknown, name: string, choices: readonly T[]): T =>
  checkChoice(typeof value === 'string' && value.length > 16 ? '…' : value, name, choices);

export function readKeyLike(key: unknown): StoredKey {
  const fields = fieldsOf(key, 'key', ['algorithm', 'publicKey', 'secretKey', 'seed', 'kty']);
  if (typeof fields.algorithm === 'object' || (!fields.algorithm && fields.kty !== undefined)) {
    const message =
      'key.algorithm must be a name: pass a JWK or a CryptoKey through importKey first';
    throw new NttkitError('INVALID_TYPE', message);
  }
  const algorithm = algorithmNamed(oneOf(fields.algorithm, 'key.algorithm', NAMES)) as Algorithm;
  const { publicKey, seed, expanded = seed } = algorithm.lengths;
  const sizes = [
    ['publicKey', publicKey],
    ['secretKey', expanded, seed],
    ['seed', seed],
  ] as const;
  const parts = sizes.flatMap(([name, length, otherLength]): Part[] => {
    if (name === 'seed') fields.seed ??= seedBehind(fields.secretKey);
    if (fields[name] === undefined) return [];
    const copy = new Uint8Array(bytes(fields[name], `key.${name}`, length, otherLength));
    const kind = name === 'publicKey' ? name : copy.length === seed ? 'seed' : 'expanded';
    return [{ kind, bytes: copy }];
  });
  if (parts.length === 0)
    throw new NttkitError('INVALID_TYPE', 'key must have a publicKey, a secretKey or a seed');
  return { algorithm, parts };
}

/** Text is taken as UTF-8, and is not normalised, as in OpenSSL. */
function readPassphrase(value: unknown): Bytes | undefined {
  if (value === undefined) return undefined;
  if (value === '') return new Uint8Array(0);
  if (typeof value === 'string' || isBytes(value)) {
    const given = typeof value === 'string' ? utf8(value) : value;
    return copyOf(given, 'options.passphrase', MOST_PASSPHRASE_BYTES);
  }
  const message = `options.passphrase must be a string or a Uint8Array, got ${describe(value)}`;
  throw new NttkitError('INVALID_TYPE', message);
}

function readKid(value: unknown): string | undefined {
  if (value === undefined || typeof value === 'string') return value;
  throw new NttkitError('INVALID_TYPE', `options.kid must be a string, got ${describe(value)}`);
}

export const pointless = (option: string, reason: string): NttkitError =>
  new NttkitError('INVALID_PARAMETER', `options.${option} can have no effect: ${reason}`);

export function readImportOptions(options: unknown) {
  const given = readOptional(options, ['passphrase', 'kid']);
  return { passphrase: readPassphrase(given.passphrase), kid: readKid(given.kid) };
}

const FIXED = 'a passphrase always gives AES-256-CBC, and 600,000 iterations of PBKDF2';

export function readExportOptions(options: unknown) {
  const given = readOptions(options, ['part', 'format', 'form', 'passphrase', 'kid'], {
    cipher: FIXED,
    iterations: FIXED,
    kdf: FIXED,
  });
  const part = oneOf(given.part, 'options.part', ['public', 'private']);
  const format = oneOf(given.format, 'options.format', ['age', 'pem', 'der', 'jwk']);
  const form = oneOf(given.form ?? 'seed', 'options.form', ['seed', 'expanded', 'both']);
  const [passphrase, kid] = [readPassphrase(given.passphrase), readKid(given.kid)];

  const seedOnly = { jwk: 'a JWK', age: 'an age key', pem: '', der: '' }[format];
  if (part === 'private' && seedOnly && form !== 'seed')
    throw new NttkitError('UNSUPPORTED', `${seedOnly} has only the seed form`);
  if (kid !== undefined && format !== 'jwk') throw pointless('kid', 'only a JWK has one');
  if (passphrase) {
    if (part === 'public') throw pointless('passphrase', 'a public key is not encrypted');
    if (seedOnly) throw pointless('passphrase', `${seedOnly} is not encrypted, so use PEM or DER`);
    if (passphrase.length === 0) throw pointless('passphrase', 'it is empty');
  }
  return { part, format, form, passphrase, kid };
}
