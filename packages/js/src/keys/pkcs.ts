/** SPKI (RFC 5280) and PKCS#8 (RFC 5958), filled as RFC 9935 and the X-Wing draft say. */
import type { Bytes } from '../types.js';
import { ALGORITHMS, NIST_ARC, storedPart } from './algorithms.js';
import type { Algorithm, Part, StoredKey } from './algorithms.js';
import { BIT_STRING, INTEGER, OCTET_STRING, OID, SEQUENCE } from './der.js';
import { membersOf, readElement, writeElement } from './der.js';
import type { Element } from './der.js';
import { certificate, damaged, encrypted, invalid, otherKey } from './refusals.js';

const SEED_FORM = 0x80;
const ATTRIBUTES = 0xa0;
const PUBLIC_KEY = 0x81;

/** The keys that are most often mistaken for ours, by how their identifiers begin. */
const OTHER_KEYS: [what: string, prefix: number[]][] = [
  ['an RSA key', [0x2a, 0x86, 0x48, 0x86, 0xf7, 0x0d, 1, 1]],
  ['an EC key', [0x2a, 0x86, 0x48, 0xce, 0x3d, 2, 1]],
  ['an X25519 key', [0x2b, 0x65, 110]],
  ['an X448 key', [0x2b, 0x65, 111]],
  ['an Ed25519 key', [0x2b, 0x65, 112]],
  ['an Ed448 key', [0x2b, 0x65, 113]],
  ['an ML-DSA-44 key', [...NIST_ARC, 3, 17]],
  ['an ML-DSA-65 key', [...NIST_ARC, 3, 18]],
  ['an ML-DSA-87 key', [...NIST_ARC, 3, 19]],
];

const startsWith = (body: Bytes, prefix: readonly number[]): boolean =>
  prefix.every((byte, i) => body[i] === byte);

const hasTags = (elements: Element[], ...tags: number[]): boolean =>
  tags.every((tag, i) => elements[i]?.tag === tag);

function readAlgorithm(identifier: Element | undefined): Algorithm {
  const [oid, ...parameters] = membersOf(identifier);
  if (oid?.tag !== OID) throw damaged('it names no algorithm');
  const algorithm = ALGORITHMS.find(
    (known) => known.oid.length === oid.body.length && startsWith(oid.body, known.oid),
  );
  if (!algorithm) throw otherKey(OTHER_KEYS.find(([, start]) => startsWith(oid.body, start))?.[0]);
  if (parameters.length > 0)
    throw damaged(`${algorithm.name} takes no parameters, but it has some`);
  return algorithm;
}

function readPublicPart(algorithm: Algorithm, { body }: Element): Part {
  if (body[0] !== 0) throw damaged('its public key is not a whole number of bytes');
  return storedPart(algorithm, 'publicKey', body.subarray(1));
}

function readPrivateParts(algorithm: Algorithm, { body }: Element): Part[] {
  const { expanded } = algorithm.lengths;
  if (!expanded) return [storedPart(algorithm, 'seed', body)];
  // Some early software wrote these, and their first byte is no tag.
  if (body.length === algorithm.lengths.seed || body.length === expanded)
    throw invalid(
      'has a private key with no tag, from before RFC 9935: `openssl pkey` converts it',
    );

  const form = readElement(body);
  if (form.tag === SEED_FORM) return [storedPart(algorithm, 'seed', form.body)];
  if (form.tag === OCTET_STRING) return [storedPart(algorithm, 'expanded', form.body)];
  const halves = membersOf(form);
  if (halves.length !== 2 || !hasTags(halves, OCTET_STRING, OCTET_STRING))
    throw damaged('its private key is in none of the forms seed, expanded and both');
  return halves.map((half, i) => storedPart(algorithm, i === 0 ? 'seed' : 'expanded', half.body));
}

function readPkcs8(fields: Element[]): StoredKey {
  const [version, identifier, key, ...rest] = fields as [Element, Element, Element, ...Element[]];
  const algorithm = readAlgorithm(identifier);
  const parts = readPrivateParts(algorithm, key);
  if (hasTags(rest, ATTRIBUTES)) rest.shift();
  // Only the second version can hold the public key as well, and X-Wing forbids that.
  const hasPublicKey = hasTags(rest, PUBLIC_KEY) && algorithm.lengths.expanded !== undefined;
  if (hasPublicKey) parts.push(readPublicPart(algorithm, rest.shift() as Element));
  if (rest.length > 0) throw damaged('it has a field that its PKCS#8 may not have');
  if (!(hasPublicKey ? ['1'] : ['0', '1']).includes(version.body.slice(0, 2).join()))
    throw damaged('its PKCS#8 has the wrong version');
  return { algorithm, parts };
}

export function readDer(der: Bytes): StoredKey {
  const fields = membersOf(readElement(der));
  if (hasTags(fields, INTEGER, SEQUENCE, OCTET_STRING)) return readPkcs8(fields);
  if (fields.length === 2 && hasTags(fields, SEQUENCE, BIT_STRING)) {
    const algorithm = readAlgorithm(fields[0]);
    return { algorithm, parts: [readPublicPart(algorithm, fields[1] as Element)] };
  }
  if (hasTags(fields, SEQUENCE, OCTET_STRING)) throw encrypted();
  if (hasTags(fields, SEQUENCE, SEQUENCE, BIT_STRING)) throw certificate();
  if (hasTags(fields, INTEGER, INTEGER)) throw otherKey('an RSA or DSA key');
  if (hasTags(fields, INTEGER, OCTET_STRING)) throw otherKey('an EC key');
  if (hasTags(fields, INTEGER, SEQUENCE) && fields[0]?.body[0] === 3)
    throw otherKey('a PKCS#12 archive');
  throw invalid('holds DER that is neither SPKI nor PKCS#8');
}

const identifierOf = ({ oid }: Algorithm): Bytes => writeElement(SEQUENCE, writeElement(OID, oid));

export const writeSpki = (algorithm: Algorithm, publicKey: Bytes): Bytes =>
  writeElement(SEQUENCE, identifierOf(algorithm), writeElement(BIT_STRING, [0], publicKey));

function writePrivateParts(algorithm: Algorithm, parts: Part[]): Bytes {
  if (parts.length > 1)
    return writeElement(SEQUENCE, ...parts.map(({ bytes }) => writeElement(OCTET_STRING, bytes)));
  const [{ kind, bytes }] = parts as [Part];
  if (!algorithm.lengths.expanded) return bytes;
  return writeElement(kind === 'seed' ? SEED_FORM : OCTET_STRING, bytes);
}

/** `parts` are the seed, the expanded key, or both in that order. */
export const writePkcs8 = (algorithm: Algorithm, parts: Part[]): Bytes =>
  writeElement(
    SEQUENCE,
    writeElement(INTEGER, [0]),
    identifierOf(algorithm),
    writeElement(OCTET_STRING, writePrivateParts(algorithm, parts)),
  );
