/** Keys as SPKI, PKCS#8, PEM, JWK and age's strings. */
import { NttkitError } from '../runtime/errors.js';
import type { ExportOptions, ImportOptions, Key, KeyFormats, KeyLike } from './types.js';
import { writeAge } from './age.js';
import { PART_NAMES } from './algorithms.js';
import type { Algorithm, Part, StoredKey } from './algorithms.js';
import { pointless, readExportOptions, readImportOptions, readKeyLike } from './arguments.js';
import { toBase64Url } from './base64.js';
import { checkerFor } from './check.js';
import { checkIterations, decrypt, encrypt } from './encrypted.js';
import type { EncryptedKey } from './encrypted.js';
import { exportHandle } from './handles.js';
import { readInput } from './input.js';
import { readJwks, writeJwk } from './jwk.js';
import { writePem } from './pem.js';
import { writePkcs8, writeSpki } from './pkcs.js';
import { platformSubtle, utf8 } from './platform.js';
import { unsupported } from './refusals.js';
import type { Bytes, BytesLike } from '../runtime/types.js';

export type * from './types.js';

async function unlock(
  keys: (StoredKey | EncryptedKey)[],
  passphrase: Bytes | undefined,
): Promise<StoredKey[]> {
  const locked = keys.filter((key) => 'cipherText' in key);
  if (locked.length === 0) {
    if (passphrase) throw pointless('passphrase', 'input is not encrypted');
    return keys as StoredKey[];
  }
  checkIterations(locked);
  if (!passphrase) throw unsupported('an encrypted key: pass { passphrase } to importKey');
  return Promise.all(keys.map((key) => ('cipherText' in key ? decrypt(key, passphrase) : key)));
}

/**
 * Reads and checks one key. `input` is a file's text or bytes (PEM, DER, a certificate, JSON or age),
 * a JWK or a set of them, a KeyObject or a CryptoKey. A certificate is not verified.
 */
export function importKey(
  input: string | BytesLike | object,
  options?: ImportOptions,
): Promise<Key>;
// This lets `files.map(importKey)` compile.
export function importKey(input: string | BytesLike | object): Promise<Key>;
export async function importKey(input: unknown, options?: unknown): Promise<Key> {
  const { passphrase, kid } = readImportOptions(options);
  const exported = exportHandle(input);
  const contents = readInput(exported ? await exported : input);
  const isJwk = 'jwks' in contents;
  if (kid !== undefined && !isJwk) throw pointless('kid', 'input is not a JWK or a set of them');
  const stored = await unlock(isJwk ? readJwks(contents.jwks, kid) : contents.keys, passphrase);

  const cure = isJwk && kid === undefined ? 'choose one with options.kid' : 'keep one of them';
  const twoKeys = `input holds two different keys: ${cure}`;
  const [{ algorithm }] = stored as [StoredKey];
  if (stored.some((key) => key.algorithm !== algorithm))
    throw new NttkitError('INVALID_KEY', twoKeys);

  const { complete, merge } = await checkerFor(algorithm);
  const keys = stored.map(({ parts }) => {
    const names = parts.map(({ kind }) => `its ${PART_NAMES[kind]}`).join(' and ');
    return merge(parts.map(complete), `input is inconsistent: ${names} do not match`);
  });
  return merge(keys, twoKeys);
}

async function check({ algorithm, parts }: StoredKey): Promise<Key> {
  const { complete, merge } = await checkerFor(algorithm);
  return merge(parts.map(complete), 'key is inconsistent: its parts are of different keys');
}

const FORMS = { seed: ['seed'], expanded: ['expanded'], both: ['seed', 'expanded'] } as const;

function privatePart({ name, lengths }: Algorithm, key: Key, kind: 'seed' | 'expanded'): Part {
  if (!key.secretKey)
    throw new NttkitError('INVALID_KEY', 'key is a public key, so it has no private part');
  if (kind === 'expanded' && !lengths.expanded) {
    const known = name === 'MLKEM768-X25519' ? 'X-Wing' : name;
    throw new NttkitError('UNSUPPORTED', `an ${known} key has only the seed form`);
  }
  const found = kind === 'seed' ? key.seed : key.secretKey;
  if (found) return { kind, bytes: found };
  throw new NttkitError(
    'UNSUPPORTED',
    'key has only its expanded form, from which the seed cannot be recovered: ' +
      `export it as PEM or DER, with form: 'expanded'`,
  );
}

/** Checks a key, and writes its public or private part. */
export function exportKey<Format extends keyof KeyFormats>(
  key: KeyLike,
  options: ExportOptions<Format>,
): Promise<KeyFormats[Format]>;
export async function exportKey(
  key: unknown,
  options: unknown,
): Promise<KeyFormats[keyof KeyFormats]> {
  const { part, format, form, passphrase, kid } = readExportOptions(options);
  const stored = readKeyLike(key);
  const { algorithm } = stored;
  const checked = await check(stored);
  const { publicKey } = checked;
  const secrets =
    part === 'public' ? [] : FORMS[form].map((kind) => privatePart(algorithm, checked, kind));
  const seed = secrets[0]?.bytes;
  if (format === 'jwk')
    return { ...writeJwk(algorithm, publicKey, seed), ...(kid !== undefined && { kid }) };
  if (format === 'age')
    return writeAge(algorithm.name, seed ? 'seed' : 'publicKey', seed ?? publicKey);

  const plain =
    part === 'public' ? writeSpki(algorithm, publicKey) : writePkcs8(algorithm, secrets);
  const der = passphrase ? await encrypt(plain, passphrase) : plain;
  const label = `${passphrase ? 'ENCRYPTED ' : ''}${part.toUpperCase()} KEY`;
  return format === 'der' ? der : writePem(label, der);
}

/** The SHA-256 thumbprint (RFC 7638) of the key's JWK, in base64url. It covers only the public key. */
export async function thumbprint(key: KeyLike): Promise<string> {
  const stored = readKeyLike(key);
  const { alg, kty, pub } = writeJwk(stored.algorithm, (await check(stored)).publicKey);
  const digest = await platformSubtle().digest('SHA-256', utf8(JSON.stringify({ alg, kty, pub })));
  return toBase64Url(new Uint8Array(digest));
}
