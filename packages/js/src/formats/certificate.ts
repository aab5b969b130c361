/** The key in an X.509 certificate (RFC 5280). Nothing else in it is checked. */
import type { StoredKey } from './algorithms.js';
import { BIT_STRING, INTEGER, SEQUENCE, hasTags, membersOf } from './der.js';
import type { Element } from './der.js';
import { isSpki, readSpki } from './pkcs.js';
import { checkCount, damaged, invalid, unsupported, withOpenssl } from './refusals.js';

const VERSION = 0xa0;

/** Requests and revocation lists have this shape too. */
export const isSigned = (fields: Element[]): boolean =>
  hasTags(fields, SEQUENCE, SEQUENCE, BIT_STRING);

function readCertificate(fields: Element[]): { issuer: string; subject: string; key: Element[] } {
  if (!isSigned(fields)) throw invalid('has a block labelled CERTIFICATE that holds none');
  const signed = membersOf(fields[0]);
  if (hasTags(signed, VERSION)) signed.shift();
  if (!hasTags(signed, INTEGER, SEQUENCE, SEQUENCE, SEQUENCE, SEQUENCE, SEQUENCE)) {
    throw unsupported(
      'a certificate request or a revocation list: take the key from a request with ' +
        withOpenssl('req -in request.pem -pubkey -noout'),
    );
  }
  const [, , issuer, , subject, key] = signed;
  if (!isSpki(membersOf(key))) throw damaged('its certificate has no public key');
  return { issuer: `${issuer?.body}`, subject: `${subject?.body}`, key: membersOf(key) };
}

/** A chain stands for its leaf, in whatever order it comes. */
export function readCertificates(chain: Element[][]): StoredKey[] {
  checkCount(chain.length);
  const certificates = chain.map(readCertificate);
  const leaves = certificates.filter(({ subject }) =>
    certificates.every((other) => other.issuer !== subject || other.subject === subject),
  );
  if (leaves.length === 0) throw invalid('has certificates that issue each other, and no leaf');
  return leaves.map(({ key }) => readSpki(key, 'a certificate for '));
}
