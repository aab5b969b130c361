// The pre-hash variants of FIPS 204 and FIPS 205, under NIST's names.
import { createHash } from 'node:crypto';

export function prehashed(hashAlg, message) {
  const prehash = hashAlg.replace('SHA2-', 'SHA-').replace('SHAKE-', 'SHAKE');
  const outputLength = { SHAKE128: 32, SHAKE256: 64 }[prehash];
  const name = prehash.replace(/^SHA-512\//, 'sha512-');
  return [createHash(name, { outputLength }).update(message).digest(), prehash];
}

/** In the order of their OIDs. */
const HASHES =
  'SHA-256 SHA-384 SHA-512 SHA-224 SHA-512/224 SHA-512/256 SHA3-224 SHA3-256 SHA3-384 SHA3-512 SHAKE128 SHAKE256';

/** M′. */
export const prehashFramed = (context, prehash, digest) =>
  Buffer.concat([
    Buffer.of(1, context.length),
    context,
    Buffer.from('06096086480165030402', 'hex'),
    Buffer.of(1 + HASHES.split(' ').indexOf(prehash)),
    digest,
  ]);
