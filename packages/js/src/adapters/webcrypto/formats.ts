/** Reads and writes stand-in keys. The draft is stricter about its formats than nttkit/keys is. */
import { storedPart } from '../../formats/algorithms.js';
import type { Algorithm, Part } from '../../formats/algorithms.js';
import { checkerFor } from '../../formats/check.js';
import { membersOf, readElement } from '../../formats/der.js';
import { readJwk, writeJwk } from '../../formats/jwk.js';
import { isPkcs8, isSpki, readPkcs8, readSpki, writePkcs8, writeSpki } from '../../formats/pkcs.js';
import type { Held, Purpose } from '../../formats/stand-in.js';
import { describe } from '../../runtime/bytes.js';
import type { Bytes } from '../../runtime/types.js';
import { USAGES, checkUsages, fail, isBufferSource, isObject, mistyped } from './arguments.js';
import { readBytes, readList, refusingWith } from './arguments.js';
import { algorithmOf, makeKey } from './schemes.js';
import type { JsonWebKey, KeyFormat } from './types.js';

type BinaryFormat = Exclude<KeyFormat, 'jwk'>;

/** Which half of a key a format holds. The hybrids have no DER, though X-Wing has an OID. */
function typeIn(format: BinaryFormat, { name, webCrypto }: Algorithm): 'public' | 'private' {
  if (format === 'raw-public' || (format === 'spki' && webCrypto === 'all')) return 'public';
  if (format === 'raw-seed' || (format === 'pkcs8' && webCrypto === 'all')) return 'private';
  return fail('NotSupportedError', `${name} has no format ${format}`);
}

function readBinary(format: BinaryFormat, data: Bytes, algorithm: Algorithm): readonly Part[] {
  if (format.startsWith('raw'))
    return [storedPart(algorithm, format === 'raw-seed' ? 'seed' : 'publicKey', data)];
  const [fits, read] = format === 'spki' ? [isSpki, readSpki] : [isPkcs8, readPkcs8];
  const fields = membersOf(readElement(data));
  if (!fits(fields)) fail('DataError', `keyData is not ${format}`);
  const { algorithm: found, parts, isIrregular } = read(fields);
  if (found !== algorithm) fail('DataError', `keyData is for ${found.name}, not ${algorithm.name}`);
  if (isIrregular)
    fail(
      'DataError',
      'keyData has a layout or an OID that the draft lacks: convert it with nttkit/keys',
    );
  if (parts[0]?.kind === 'expanded')
    fail('NotSupportedError', 'keyData has only the expanded key, and WebCrypto needs the seed');
  return parts;
}

/** Copies the members that matter, as the types that WebIDL gives them. */
function copyJwk(data: unknown): JsonWebKey {
  if (isBufferSource(data) || !isObject(data ?? {})) mistyped('keyData', 'a JWK', describe(data));
  const { kty, alg, use, pub, priv, ext, key_ops } = (data ?? {}) as Record<string, unknown>;
  const texts = Object.entries({ kty, alg, use, pub, priv }).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, `${value}`]],
  );
  return {
    ...Object.fromEntries(texts),
    ext: ext === undefined || Boolean(ext),
    key_ops: key_ops === undefined ? undefined : readList(key_ops, 'key_ops').map(String),
  };
}

/** A copy, as the type that `format` calls for. */
export const readKeyData = (format: KeyFormat, data: unknown): JsonWebKey | Bytes =>
  format === 'jwk' ? copyJwk(data) : readBytes(data, 'keyData');

/** JOSE's name for a set of ML-KEM with key wrapping. */
const WRAPPING = /^(ML-KEM-512\+A128|ML-KEM-768\+A192|ML-KEM-1024\+A256)KW$/;

function readStrictJwk(jwk: JsonWebKey, purpose: Purpose): readonly Part[] {
  const refuse = (problem: string): never => fail('DataError', `the JWK's ${problem}`);
  const [algorithm, { extractable, usages }] = [algorithmOf(purpose), purpose];
  const { kty, alg = '', use = algorithm.use, key_ops: allowed = usages, pub, priv } = jwk;
  if (kty !== 'AKP') refuse('"kty" is not "AKP"');
  if ((WRAPPING.test(alg) ? alg.split('+')[0] : alg) !== algorithm.name)
    refuse(`"alg" is not "${algorithm.name}"`);
  if (usages.length > 0 && use !== algorithm.use) refuse(`"use" is not "${algorithm.use}"`);
  if (new Set(allowed).size < allowed.length) refuse('"key_ops" has a repeat');
  if (usages.some((usage) => !allowed.includes(usage))) refuse('"key_ops" lacks a usage');
  if (extractable && !jwk.ext) refuse('"ext" is false, so the key cannot be extractable');
  if (/[^\w-]/.test(`${pub}${priv}`)) refuse('"pub" or "priv" is not unpadded base64url');
  return readJwk({ kty, alg, pub, priv }).parts;
}

/** `data` is from readKeyData, and is wiped. */
export function importStandIn(
  format: KeyFormat,
  data: JsonWebKey | Bytes,
  asked: Purpose,
): Promise<CryptoKey> {
  const algorithm = algorithmOf(asked);
  const [jwk, bytes] = [data as JsonWebKey, data as Bytes];
  const type =
    format === 'jwk' ? (jwk.priv === undefined ? 'public' : 'private') : typeIn(format, algorithm);
  const what = `a ${type} ${algorithm.name} key`;
  const purpose = {
    ...asked,
    usages: checkUsages(asked.usages, USAGES[algorithm.use][type], what),
  };
  return refusingWith('DataError', async () => {
    const parts =
      format === 'jwk' ? readStrictJwk(jwk, purpose) : readBinary(format, bytes, algorithm);
    const { keyOf, checkLive } = await checkerFor(algorithm);
    if (format === 'raw-seed') checkLive(parts);
    const key = await keyOf(parts, 'keyData is inconsistent: its parts are of different keys');
    key.secretKey?.fill(0);
    if (format !== 'jwk') bytes.fill(0);
    return makeKey(purpose, key.publicKey, key.seed);
  });
}

export async function exportStandIn(
  format: KeyFormat,
  held: Held,
): Promise<JsonWebKey | ArrayBuffer> {
  const [algorithm, { extractable, usages, publicKey }] = [algorithmOf(held), held];
  if (!extractable) fail('InvalidAccessError', 'key is not extractable');
  const seed = await refusingWith('OperationError', () => held.seed?.());
  if (format === 'jwk')
    return { ...writeJwk(algorithm, publicKey, seed), key_ops: [...usages], ext: extractable };
  const type = typeIn(format, algorithm);
  if ((type === 'private') !== (seed !== undefined))
    fail('InvalidAccessError', `the format ${format} is only for a ${type} key`);
  if (format === 'spki') return writeSpki(algorithm, publicKey).buffer;
  if (format === 'pkcs8' && seed)
    return writePkcs8(algorithm, [{ kind: 'seed', bytes: seed }]).buffer;
  return (seed ?? publicKey).slice().buffer;
}
