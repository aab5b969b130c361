/** Tells the DER structures that hold a key apart, and names the others. */
import type { Bytes } from '../runtime/types.js';
import type { StoredKey } from './algorithms.js';
import { isSigned, readCertificates } from './certificate.js';
import { INTEGER, OCTET_STRING, OID, SEQUENCE, hasTags, membersOf, readElement } from './der.js';
import { isEncrypted, readEncrypted } from './encrypted.js';
import type { EncryptedKey } from './encrypted.js';
import { isPkcs8, isSpki, readPkcs8, readSpki } from './pkcs.js';
import { invalid, otherKey, unsupported, withOpenssl } from './refusals.js';

export function readDer(der: Bytes): StoredKey | EncryptedKey {
  const fields = membersOf(readElement(der));
  if (isPkcs8(fields)) return readPkcs8(fields);
  if (isSpki(fields)) return readSpki(fields);
  if (isEncrypted(fields)) return readEncrypted(fields);
  if (isSigned(fields)) return readCertificates([fields])[0] as StoredKey;
  if (hasTags(fields, INTEGER, INTEGER)) throw otherKey('an RSA or DSA key');
  if (hasTags(fields, INTEGER, OCTET_STRING)) throw otherKey('an EC key');
  if (hasTags(fields, INTEGER, SEQUENCE) && fields[0]?.body[0] === 3) {
    const command = withOpenssl('pkcs12 -in key.p12 -nocerts');
    throw unsupported(`a PKCS#12 archive: take its key out with ${command}`);
  }
  if (hasTags(fields, OID, 0xa0)) throw unsupported('a PKCS#7 or CMS message, not a key');
  throw invalid('holds DER that is neither SPKI nor PKCS#8');
}
