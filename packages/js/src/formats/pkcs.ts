/** SPKI (RFC 5280) and PKCS#8 (RFC 5958), filled as RFC 9935, RFC 9881 and the X-Wing draft say. */
import { NttkitError } from '../runtime/errors.js';
import type { Bytes } from '../runtime/types.js';
import { ALGORITHMS, storedPart } from './algorithms.js';
import type { Algorithm, Part, StoredKey } from './algorithms.js';
import { BIT_STRING, INTEGER, OCTET_STRING, SEQUENCE, hasTags, readIdentifier } from './der.js';
import { writeElement, writeIdentifier } from './der.js';
import type { Element } from './der.js';
import { neighbourWithOid } from './neighbours.js';
import { readPrivateKey, writePrivateKey } from './private-key.js';
import { damaged, irregular, otherKey } from './refusals.js';

const ATTRIBUTES = 0xa0;
const PUBLIC_KEY = 0x81;

function readAlgorithm(identifier: Element | undefined, holder = ''): Omit<StoredKey, 'parts'> {
  const [oid, ...parameters] = readIdentifier(identifier);
  const algorithm = ALGORITHMS.find((known) => known.oid === oid || known.prehashOid === oid);
  if (!algorithm) throw otherKey(holder + neighbourWithOid(oid));
  if (parameters.length > 0)
    throw irregular(`${algorithm.name} takes no parameters, but it has some`);
  return { algorithm, isIrregular: oid !== algorithm.oid };
}

function readPublicPart(algorithm: Algorithm, { body }: Element): Part {
  if (body[0] !== 0) throw damaged('its public key is not a whole number of bytes');
  return storedPart(algorithm, 'publicKey', body.subarray(1));
}

export const isSpki = (fields: Element[]): boolean =>
  fields.length === 2 && hasTags(fields, SEQUENCE, BIT_STRING);

/** `holder` goes before the name of a key that we do not have. */
export function readSpki([identifier, key]: Element[], holder?: string): StoredKey {
  const named = readAlgorithm(identifier, holder);
  return { ...named, parts: [readPublicPart(named.algorithm, key as Element)] };
}

export const isPkcs8 = (fields: Element[]): boolean =>
  hasTags(fields, INTEGER, SEQUENCE, OCTET_STRING);

export function readPkcs8(fields: Element[]): StoredKey {
  const [version, identifier, field, ...rest] = fields as [Element, Element, Element, ...Element[]];
  const { algorithm, isIrregular } = readAlgorithm(identifier);
  const key = readPrivateKey(algorithm, field.body);
  if (hasTags(rest, ATTRIBUTES)) rest.shift();
  // X-Wing forbids the public key here.
  const bundled =
    hasTags(rest, PUBLIC_KEY) && algorithm.pkcs8 !== 'seed' ? rest.shift() : undefined;
  if (rest.length > 0) throw irregular('it has a field that its PKCS#8 may not have');
  const number = version.body.slice(0, 2).join();
  if (number !== '0' && number !== '1') throw irregular('its PKCS#8 has the wrong version');
  if (!bundled) return { ...key, isIrregular: isIrregular || key.isIrregular };
  // wolfSSL leaves out the count of unused bits, and may write the version that has no such field.
  const isBare = bundled.body.length === algorithm.lengths.publicKey;
  const part = isBare
    ? storedPart(algorithm, 'publicKey', bundled.body)
    : readPublicPart(algorithm, bundled);
  return {
    algorithm,
    parts: [...key.parts, part],
    isIrregular: isIrregular || key.isIrregular || isBare || number === '0',
  };
}

function identifierOf({ name, oid }: Algorithm): Bytes {
  if (oid) return writeIdentifier(oid);
  const message = `${name} has no OID, and so no PEM or DER: export it with format: 'jwk'`;
  throw new NttkitError('UNSUPPORTED', message);
}

export const writeSpki = (algorithm: Algorithm, publicKey: Bytes): Bytes =>
  writeElement(SEQUENCE, identifierOf(algorithm), writeElement(BIT_STRING, [0], publicKey));

export const writePkcs8 = (algorithm: Algorithm, parts: readonly Part[]): Bytes =>
  writeElement(
    SEQUENCE,
    writeElement(INTEGER, [0]),
    identifierOf(algorithm),
    writeElement(OCTET_STRING, writePrivateKey(algorithm, parts)),
  );
