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
export const oneOf = <const T extends string>(
  value: unknown,
  name: string,
  choices: readonly T[],
): T => checkChoice(typeof value === 'string' && value.length > 21 ? '…' : value, name, choices);

/** `hint` is the seed that came along with `secretKey`. Either may have been changed since. */
export function readKeyLike(key: unknown): StoredKey & { readonly hint?: Bytes | undefined } {
  const fields = fieldsOf(key, 'key', ['algorithm', 'publicKey', 'secretKey', 'seed', 'kty']);
  if (!fields.algorithm && fields.kty !== undefined)
    throw new NttkitError('INVALID_TYPE', 'key is a JWK: pass it through importKey first');
  const algorithm = algorithmNamed(oneOf(fields.algorithm, 'key.algorithm', NAMES)) as Algorithm;
  const { publicKey, seed, expanded = seed } = algorithm.lengths;
  const sizes = [
    ['publicKey', publicKey],
    ['secretKey', expanded, seed],
    ['seed', seed],
  ] as const;
  const parts = sizes.flatMap(([name, length = 0, otherLength]): Part[] => {
    if (fields[name] === undefined) return [];
    const copy = new Uint8Array(bytes(fields[name], `key.${name}`, length, otherLength));
    const kind = name === 'publicKey' ? name : copy.length === seed ? 'seed' : 'expanded';
    return [{ kind, bytes: copy }];
  });
  if (parts.length === 0) {
    const message =
      'key must have a publicKey, a secretKey or a seed, and a prepared secret key has none';
    throw new NttkitError('INVALID_TYPE', message);
  }
  const hint = fields.seed === undefined ? seedBehind(fields.secretKey) : undefined;
  return { algorithm, parts, hint: hint?.length === seed ? hint?.slice() : undefined };
}

/** Text is taken as UTF-8, and is not normalised, as in OpenSSL. */
function readPassphrase(value: unknown): Bytes {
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
  const { passphrase, kid } = readOptional(options, ['passphrase', 'kid']);
  return {
    passphrase: passphrase === undefined ? undefined : readPassphrase(passphrase),
    kid: readKid(kid),
  };
}

const FIXED = 'a passphrase always gives AES-256-CBC, and 600,000 iterations of PBKDF2';

export function readExportOptions(options: unknown) {
  const given = readOptions(options, ['part', 'format', 'form', 'passphrase', 'kid'], {
    cipher: FIXED,
    iterations: FIXED,
    kdf: FIXED,
  });
  const part = oneOf(given.part, 'options.part', ['public', 'private']);
  const format = oneOf(given.format, 'options.format', ['age', 'pem', 'der', 'jwk', 'cose']);
  const form =
    given.form === undefined || given.form === null
      ? undefined
      : oneOf(given.form, 'options.form', ['seed', 'expanded', 'both']);
  // A variable that is not set must not give a key in the clear.
  const passphrase = 'passphrase' in given ? readPassphrase(given.passphrase) : undefined;
  const kid = readKid(given.kid);

  const plain = { jwk: 'a JWK', cose: 'a COSE key', age: 'an age key', pem: '', der: '' }[format];
  if (kid !== undefined && format !== 'jwk' && format !== 'cose')
    throw pointless('kid', 'only a JWK or a COSE key has one');
  if (passphrase) {
    if (part === 'public') throw pointless('passphrase', 'a public key is not encrypted');
    if (plain) throw pointless('passphrase', `${plain} is not encrypted, so use PEM or DER`);
    if (passphrase.length === 0) throw pointless('passphrase', 'it is empty');
  }
  return { part, format, form, passphrase, kid, plain };
}
