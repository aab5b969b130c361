/** The names of the keys that are most often mistaken for ours. */

const NIST_SIGNATURES = '2.16.840.1.101.3.4.3';
const PKIX = '1.3.6.1.5.5.7.6';
const COMPOSITE_KEM = 'a composite ML-KEM key (LAMPS), another construction than the hybrid KEMs';
const COMPOSITE_DSA = 'a composite ML-DSA key (LAMPS)';
const KYBER = 'a Kyber key, or a draft ML-KEM key, from before FIPS 203';

/** An arc, and perhaps the range of the number that follows it. */
const BY_OID: [what: string, arc: string, first?: number, last?: number][] = [
  ['an RSA key', '1.2.840.113549.1.1'],
  ['a DSA key', '1.2.840.10040.4.1'],
  ['an EC key', '1.2.840.10045.2.1'],
  ['an X25519 key', '1.3.101.110'],
  ['an X448 key', '1.3.101.111'],
  ['an Ed25519 key', '1.3.101.112'],
  ['an Ed448 key', '1.3.101.113'],
  ['an SLH-DSA key', NIST_SIGNATURES, 20, 31],
  ['a HashSLH-DSA key', NIST_SIGNATURES, 35, 46],
  [COMPOSITE_DSA, PKIX, 37, 54],
  [COMPOSITE_KEM, PKIX, 55, 66],
  [COMPOSITE_KEM, '2.16.840.1.114027.80.5'],
  [COMPOSITE_DSA, '2.16.840.1.114027.80', 8, 9],
  [KYBER, '1.3.6.1.4.1.22554.5.6'],
  [KYBER, '1.3.6.1.4.1.2.267.8'],
  ['a Dilithium key, from before FIPS 204', '1.3.6.1.4.1.2.267.7'],
  ['a draft ML-DSA key, from before FIPS 204', '1.3.6.1.4.1.2.267.12'],
  ['a Falcon key', '1.3.9999.3'],
  ['a Classic McEliece key', '1.0.18033.2.2.6'],
  ['a FrodoKEM key', '1.0.18033.2.2.7'],
];

export function neighbourWithOid(oid: string): string {
  const found = BY_OID.find(([, arc, first, last = 0]) => {
    const next = parseInt(oid.slice(arc.length + 1));
    return `${oid}.`.startsWith(`${arc}.`) && (!first || (next >= first && next <= last));
  });
  return `${found?.[0] ?? 'a key of another algorithm'} (OID ${oid})`;
}

const BY_NAME: [what: string, name: RegExp][] = [
  ['an RSA key', /^RSA/],
  ['a DSA key', /^DSA\b/],
  ['an EC key', /^EC(DSA|DH)?\b/],
  ['an OKP key, such as X25519 or Ed25519', /^(OKP|X25519|X448|Ed25519|Ed448)\b/i],
  ['a symmetric key', /^(oct|AES|HMAC|HKDF|PBKDF2|ChaCha20)\b/],
  ['an OpenSSH key', /^OPENSSH\b/],
  ['a PGP key', /^PGP\b/],
  ['an SLH-DSA key', /^(SLH-DSA|SPHINCS)/i],
  ['a Falcon key', /^(FN-DSA|Falcon)/i],
  [COMPOSITE_DSA, /^ML-?DSA-?\d\d-(RS|PS|ES|EC|Ed)/i],
  [COMPOSITE_KEM, /^ML-?KEM-?\d+-.*-SHA3/i],
  [KYBER, /^(CRYSTALS-)?Kyber/i],
  ['a Dilithium key, from before FIPS 204', /^(CRYDI|(CRYSTALS-)?Dilithium)/i],
];

/** `name` is a PEM label, a JWK's `kty` or `alg`, or the name of a WebCrypto algorithm. */
export const neighbourNamed = (name: unknown): string | undefined =>
  typeof name === 'string'
    ? BY_NAME.find(([, pattern]) => pattern.test(name.slice(0, 100)))?.[0]
    : undefined;
