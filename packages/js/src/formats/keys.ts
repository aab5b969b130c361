/** Keys as SPKI, PKCS#8, PEM, JWK, COSE and age's strings. */
import type { Schemes } from '../algorithms/loaders.js';
import { NttkitError } from '../runtime/errors.js';
import { exactAsync } from '../runtime/surplus.js';
import type { Bytes, BytesLike } from '../runtime/types.js';
import { writeAge } from './age.js';
import { NAMES, algorithmNamed, partName, privateKind, schemeNamed } from './algorithms.js';
import type { Algorithm, Part, StoredKey } from './algorithms.js';
import {
  oneOf,
  pointless,
  readExportOptions,
  readImportOptions,
  readKeyLike,
} from './arguments.js';
import { toBase64Url } from './base64.js';
import { checkerFor } from './check.js';
import { writeCose } from './cose.js';
import { checkIterations, decrypt, encrypt } from './encrypted.js';
import type { EncryptedKey } from './encrypted.js';
import { readHandle } from './handles.js';
import { readInput } from './input.js';
import { readJwks, writeJwk } from './jwk.js';
import { writePem } from './pem.js';
import { writePkcs8, writeSpki } from './pkcs.js';
import { platformSubtle, utf8 } from './platform.js';
import { unsupported } from './refusals.js';
import type { AnyKey, ExportOptions, ImportOptions, Key, KeyFormats } from './types.js';

export type * from './types.js';
export type { Schemes };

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
 * Reads and checks one key. `input` is a file's text or bytes (PEM, DER, a certificate, JSON, COSE or
 * age), a JWK or a set of them, a KeyObject or a CryptoKey. A certificate is not verified.
 */
export const importKey: {
  (input: string | BytesLike | object, options?: ImportOptions): Promise<Key>;
  // This lets `files.map(importKey)` compile.
  (input: string | BytesLike | object): Promise<Key>;
} = /* @__PURE__ */ exactAsync('importKey', async (input: unknown, options?: unknown) => {
  const { passphrase, kid } = readImportOptions(options);
  const handle = readHandle(input, 'input');
  const contents = handle ? { keys: [await handle] } : readInput(input);
  const isJwk = 'jwks' in contents;
  if (kid !== undefined && !isJwk) throw pointless('kid', 'input is not a JWK or a set of them');
  const stored = await unlock(isJwk ? readJwks(contents.jwks, kid) : contents.keys, passphrase);

  const cure = isJwk && kid === undefined ? 'choose one with options.kid' : 'keep one of them';
  const twoKeys = `input holds two different keys: ${cure}`;
  const [{ algorithm }] = stored as [StoredKey];
  if (stored.some((key) => key.algorithm !== algorithm))
    throw new NttkitError('INVALID_KEY', twoKeys);

  const { keyOf, merge } = await checkerFor(algorithm);
  const keys = stored.map(({ parts }) => {
    const names = parts.map(({ kind }) => `its ${partName(algorithm, kind)}`).join(' and ');
    return keyOf(parts, `input is inconsistent: ${names} do not match`);
  });
  return merge(await Promise.all(keys), twoKeys);
});

/** `given` is read before this returns. */
async function checked(given: unknown, isPublic: boolean): Promise<[Algorithm, Key]> {
  const handle = readHandle(given, 'key', isPublic);
  const stored: ReturnType<typeof readKeyLike> = handle ? await handle : readKeyLike(given);
  const { keyOf, checkLive } = await checkerFor(stored.algorithm);
  checkLive(stored.parts);
  const conflict = 'key is inconsistent: its parts are of different keys';
  return [stored.algorithm, await keyOf(stored.parts, conflict, stored.hint)];
}

function privatePart(key: Key, kind: 'seed' | 'expanded'): Part {
  const found = kind === 'seed' ? key.seed : key.secretKey;
  if (found) return { kind, bytes: found };
  if (!key.secretKey)
    throw new NttkitError('INVALID_KEY', 'key is a public key, so it has no private part');
  throw new NttkitError(
    'UNSUPPORTED',
    'key has only its expanded form, from which the seed cannot be recovered: ' +
      `export it as PEM or DER, with form: 'expanded'`,
  );
}

async function write(given: unknown, options: unknown): Promise<KeyFormats[keyof KeyFormats]> {
  const { part, format, form, passphrase, kid, plain } = readExportOptions(options);
  const [algorithm, key] = await checked(given, part === 'public');
  const usual = privateKind(algorithm);
  if (part === 'private' && form && form !== usual && (plain || algorithm.pkcs8 !== 'choice')) {
    const what = algorithm.pkcs8 === 'choice' ? plain : `a key of ${algorithm.name}`;
    throw new NttkitError('UNSUPPORTED', `${what} has only the ${usual} form`);
  }
  const kinds = form === 'both' ? (['seed', 'expanded'] as const) : [form ?? usual];
  const secrets = part === 'public' ? [] : kinds.map((kind) => privatePart(key, kind));
  const halves = [algorithm, key.publicKey, secrets[0]?.bytes] as const;
  if (format === 'jwk') return { ...writeJwk(...halves), ...(kid !== undefined && { kid }) };
  if (format === 'cose') return writeCose(...halves, kid);
  if (format === 'age') return writeAge(...halves);

  const clear =
    part === 'public' ? writeSpki(algorithm, key.publicKey) : writePkcs8(algorithm, secrets);
  const der = passphrase ? await encrypt(clear, passphrase) : clear;
  const label = `${passphrase ? 'ENCRYPTED ' : ''}${part.toUpperCase()} KEY`;
  return format === 'der' ? der : writePem(label, der);
}

/** Checks a key, and writes its public or private part. */
export const exportKey = /* @__PURE__ */ exactAsync('exportKey', write) as <
  Format extends keyof KeyFormats,
>(
  key: AnyKey,
  options: ExportOptions<Format>,
) => Promise<KeyFormats[Format]>;

/** The SHA-256 thumbprint (RFC 7638) of the key's JWK, in base64url. It covers only the public key. */
export const thumbprint = /* @__PURE__ */ exactAsync(
  'thumbprint',
  async (key: AnyKey): Promise<string> => {
    const [algorithm, { publicKey }] = await checked(key, true);
    const { alg, kty, pub } = writeJwk(algorithm, publicKey);
    const json = utf8(JSON.stringify({ alg, kty, pub }));
    return toBase64Url(new Uint8Array(await platformSubtle().digest('SHA-256', json)));
  },
);

/** The scheme of a key's `algorithm`. Its code is imported now, if it was not before. */
export const loadScheme = /* @__PURE__ */ exactAsync(
  'loadScheme',
  async <Name extends keyof Schemes>(algorithm: Name): Promise<Schemes[Name]> => {
    const alias = typeof algorithm === 'string' ? algorithmNamed(algorithm)?.name : undefined;
    return schemeNamed((alias ?? oneOf(algorithm, 'algorithm', NAMES)) as Name);
  },
);
