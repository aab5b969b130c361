/** Reads and writes stand-in keys. The draft is stricter about its formats than nttkit/keys is. */
import { storedPart } from '../../formats/algorithms.js';
import type { Algorithm, Part } from '../../formats/algorithms.js';
import { fromBase64 } from '../../formats/base64.js';
import { checkerFor } from '../../formats/check.js';
import { membersOf, readElement } from '../../formats/der.js';
import { isPkcs8, isSpki, readPkcs8, readSpki, writePkcs8, writeSpki } from '../../formats/pkcs.js';
import { describe } from '../../runtime/bytes.js';
import type { Bytes } from '../../runtime/types.js';
import type { JsonWebKey, KeyFormat } from './types.js';
import { USAGES, checkUsages, fail, isBufferSource, isObject, mistyped } from './arguments.js';
import { readBytes, readList, refusingWith } from './arguments.js';
import { checkExtractable, jwkOf, standIn } from './stand-in.js';
import type { Held } from './stand-in.js';

type BinaryFormat = Exclude<KeyFormat, 'jwk'>;

/** Which half of a key a format holds. The hybrids have no DER, though X-Wing has an OID. */
function typeIn(format: BinaryFormat, { name, lengths }: Algorithm): 'public' | 'private' {
  if (format === 'raw-public' || (format === 'spki' && lengths.expanded)) return 'public';
  if (format === 'raw-seed' || (format === 'pkcs8' && lengths.expanded)) return 'private';
  return fail('NotSupportedError', `${name} has no format ${format}`);
}

function readBinary(format: BinaryFormat, data: Bytes, algorithm: Algorithm): readonly Part[] {
  if (format.startsWith('raw'))
    return [storedPart(algorithm, format === 'raw-seed' ? 'seed' : 'publicKey', data)];
  const [fits, read] = format === 'spki' ? [isSpki, readSpki] : [isPkcs8, readPkcs8];
  const fields = membersOf(readElement(data));
  if (!fits(fields)) fail('DataError', `keyData is not ${format}`);
  const { algorithm: found, parts, isEarly } = read(fields);
  if (found !== algorithm) fail('DataError', `keyData is for ${found.name}, not ${algorithm.name}`);
  if (isEarly)
    fail('DataError', 'keyData has a layout from before the RFCs: convert it with nttkit/keys');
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

/** JOSE's name for a set of ML-KEM with key wrapping. */
const WRAPPING = /^(ML-KEM-512\+A128|ML-KEM-768\+A192|ML-KEM-1024\+A256)KW$/;

function readJwk(jwk: JsonWebKey, { algorithm, extractable, usages }: Purpose): Part[] {
  const refuse = (problem: string): never => fail('DataError', `the JWK's ${problem}`);
  const { kty, alg = '', use = algorithm.use, key_ops: allowed = usages } = jwk;
  if (kty !== 'AKP') refuse('"kty" is not "AKP"');
  if ((WRAPPING.test(alg) ? alg.split('+')[0] : alg) !== algorithm.name)
    refuse(`"alg" is not "${algorithm.name}"`);
  if (usages.length > 0 && use !== algorithm.use) refuse(`"use" is not "${algorithm.use}"`);
  if (new Set(allowed).size < allowed.length) refuse('"key_ops" has a repeat');
  if (usages.some((usage) => !allowed.includes(usage))) refuse('"key_ops" lacks a usage');
  if (extractable && !jwk.ext) refuse('"ext" is false, so the key cannot be extractable');

  const part = (member: 'pub' | 'priv', kind: Part['kind']): Part => {
    const text = jwk[member] ?? refuse(`"${member}" is missing`);
    const bytes = /^[\w-]*$/.test(text) ? fromBase64(text) : undefined;
    return storedPart(algorithm, kind, bytes ?? refuse(`"${member}" is not unpadded base64url`));
  };
  return [part('pub', 'publicKey'), ...(jwk.priv === undefined ? [] : [part('priv', 'seed')])];
}

type Purpose = Pick<Held, 'algorithm' | 'extractable'> & { readonly usages: string[] };

/** `data` is copied before this returns. */
export function importStandIn(
  format: KeyFormat,
  data: unknown,
  asked: Purpose,
): Promise<CryptoKey> {
  const { algorithm, extractable } = asked;
  const jwk = format === 'jwk' ? copyJwk(data) : {};
  const bytes = format === 'jwk' ? new Uint8Array(0) : readBytes(data, 'keyData');
  const type =
    format === 'jwk' ? (jwk.priv === undefined ? 'public' : 'private') : typeIn(format, algorithm);
  const what = `a ${type} ${algorithm.name} key`;
  const usages = checkUsages(asked.usages, USAGES[algorithm.use][type], what);
  return refusingWith('DataError', async () => {
    const parts =
      format === 'jwk' ? readJwk(jwk, { ...asked, usages }) : readBinary(format, bytes, algorithm);
    const { complete, merge } = await checkerFor(algorithm);
    const conflict = 'keyData is inconsistent: its parts are of different keys';
    const { publicKey, secretKey, seed } = merge(parts.map(complete), conflict);
    for (const spent of [bytes, secretKey]) spent?.fill(0);
    return standIn({ algorithm, extractable, usages, publicKey, seed });
  });
}

export function exportStandIn(format: KeyFormat, held: Held): JsonWebKey | ArrayBuffer {
  checkExtractable(held);
  if (format === 'jwk') return jwkOf(held);
  const { algorithm, publicKey, seed } = held;
  const type = typeIn(format, algorithm);
  if ((type === 'private') !== (seed !== undefined))
    fail('InvalidAccessError', `the format ${format} is only for a ${type} key`);
  if (format === 'spki') return writeSpki(algorithm, publicKey).buffer;
  if (format === 'pkcs8' && seed)
    return writePkcs8(algorithm, [{ kind: 'seed', bytes: seed }]).buffer;
  return (seed ?? publicKey).slice().buffer;
}
