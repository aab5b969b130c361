/** The names of the keys that are most often mistaken for ours. */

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

/** The composite signatures that nttkit lacks, by the last number of their OID. */
const COMPOSITES: Record<string, string> = {
  37: '44-RSA2048-PSS-SHA256',
  38: '44-RSA2048-PKCS15-SHA256',
  41: '65-RSA3072-PSS-SHA512',
  42: '65-RSA3072-PKCS15-SHA512',
  43: '65-RSA4096-PSS-SHA512',
  44: '65-RSA4096-PKCS15-SHA512',
  47: '65-ECDSA-brainpoolP256r1-SHA512',
  50: '87-ECDSA-brainpoolP384r1-SHA512',
  51: '87-Ed448-SHAKE256',
  52: '87-RSA3072-PSS-SHA512',
  53: '87-RSA4096-PSS-SHA512',
  54: '87-ECDSA-P521-SHA512',
};

export function neighbourWithOid(oid: string): string {
  const composite = oid.startsWith(`${PKIX}.`) && COMPOSITES[oid.slice(PKIX.length + 1)];
  if (composite) return `a composite ML-DSA key, MLDSA${composite} (OID ${oid})`;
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
  ['a SPHINCS+ key, from before FIPS 205', /^SPHINCS/i],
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
