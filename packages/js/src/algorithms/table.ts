// Written by `npm run generate`. Do not edit.
import type { Row } from '../formats/algorithm.js';
import type { KeyAlgorithm } from './names.js';

export type Algorithm = Row<KeyAlgorithm>;

export const ml_kem512: Algorithm = {
  name: 'ML-KEM-512',
  aliases: /^(MLKEM512|ML-?KEM-?512\+A128KW|HPKE-11(-KE)?)$/,
  oid: '2.16.840.1.101.3.4.4.1',
  pkcs8: 'choice',
  hpke: 64,
  webCrypto: 'all',
  use: 'enc',
  lengths: { publicKey: 800, seed: 64, expanded: 1632 }
};

export const ml_kem768: Algorithm = {
  name: 'ML-KEM-768',
  aliases: /^(MLKEM768|ML-?KEM-?768\+A192KW|HPKE-12(-KE)?)$/,
  oid: '2.16.840.1.101.3.4.4.2',
  pkcs8: 'choice',
  hpke: 65,
  webCrypto: 'all',
  use: 'enc',
  lengths: { publicKey: 1184, seed: 64, expanded: 2400 }
};

export const ml_kem1024: Algorithm = {
  name: 'ML-KEM-1024',
  aliases: /^(MLKEM1024|ML-?KEM-?1024\+A256KW|HPKE-13(-KE)?)$/,
  oid: '2.16.840.1.101.3.4.4.3',
  pkcs8: 'choice',
  hpke: 66,
  webCrypto: 'all',
  use: 'enc',
  lengths: { publicKey: 1568, seed: 64, expanded: 3168 }
};

export const ml_kem768_x25519: Algorithm = {
  name: 'MLKEM768-X25519',
  aliases: /^(X-Wing|HPKE-9(-KE)?)$/,
  formerly: /^HPKE-1[01](-KE)?$/,
  oid: '1.3.6.1.4.1.62253.25722',
  pkcs8: 'seed',
  hpke: 25722,
  age: { publicKey: 'age1pq', seed: 'age-secret-key-pq-' },
  webCrypto: 'no der',
  use: 'enc',
  lengths: { publicKey: 1216, seed: 32 }
};

export const ml_kem768_p256: Algorithm = {
  name: 'MLKEM768-P256',
  aliases: /^HPKE-8(-KE)?$/,
  formerly: /^HPKE-9(-KE)?$/,
  hpke: 80,
  age: { publicKey: 'age1tagpq' },
  webCrypto: 'no der',
  use: 'enc',
  lengths: { publicKey: 1249, seed: 32 }
};

export const ml_kem1024_p384: Algorithm = {
  name: 'MLKEM1024-P384',
  aliases: /^HPKE-10(-KE)?$/,
  formerly: /^HPKE-1[23](-KE)?$/,
  hpke: 81,
  webCrypto: 'no der',
  use: 'enc',
  lengths: { publicKey: 1665, seed: 32 }
};

export const ml_dsa44: Algorithm = {
  name: 'ML-DSA-44',
  oid: '2.16.840.1.101.3.4.3.17',
  prehashOid: '2.16.840.1.101.3.4.3.32',
  pkcs8: 'choice',
  cose: -48,
  webCrypto: 'all',
  use: 'sig',
  lengths: { publicKey: 1312, seed: 32, expanded: 2560 }
};

export const ml_dsa65: Algorithm = {
  name: 'ML-DSA-65',
  oid: '2.16.840.1.101.3.4.3.18',
  prehashOid: '2.16.840.1.101.3.4.3.33',
  pkcs8: 'choice',
  cose: -49,
  webCrypto: 'all',
  use: 'sig',
  lengths: { publicKey: 1952, seed: 32, expanded: 4032 }
};

export const ml_dsa87: Algorithm = {
  name: 'ML-DSA-87',
  oid: '2.16.840.1.101.3.4.3.19',
  prehashOid: '2.16.840.1.101.3.4.3.34',
  pkcs8: 'choice',
  cose: -50,
  webCrypto: 'all',
  use: 'sig',
  lengths: { publicKey: 2592, seed: 32, expanded: 4896 }
};

export const slh_dsa_sha2_128s: Algorithm = {
  name: 'SLH-DSA-SHA2-128s',
  oid: '2.16.840.1.101.3.4.3.20',
  prehashOid: '2.16.840.1.101.3.4.3.35',
  pkcs8: 'expanded',
  use: 'sig',
  lengths: { publicKey: 32, seed: 48, expanded: 64 }
};

export const slh_dsa_sha2_128f: Algorithm = {
  name: 'SLH-DSA-SHA2-128f',
  oid: '2.16.840.1.101.3.4.3.21',
  prehashOid: '2.16.840.1.101.3.4.3.36',
  pkcs8: 'expanded',
  use: 'sig',
  lengths: { publicKey: 32, seed: 48, expanded: 64 }
};

export const slh_dsa_sha2_192s: Algorithm = {
  name: 'SLH-DSA-SHA2-192s',
  oid: '2.16.840.1.101.3.4.3.22',
  prehashOid: '2.16.840.1.101.3.4.3.37',
  pkcs8: 'expanded',
  use: 'sig',
  lengths: { publicKey: 48, seed: 72, expanded: 96 }
};

export const slh_dsa_sha2_192f: Algorithm = {
  name: 'SLH-DSA-SHA2-192f',
  oid: '2.16.840.1.101.3.4.3.23',
  prehashOid: '2.16.840.1.101.3.4.3.38',
  pkcs8: 'expanded',
  use: 'sig',
  lengths: { publicKey: 48, seed: 72, expanded: 96 }
};

export const slh_dsa_sha2_256s: Algorithm = {
  name: 'SLH-DSA-SHA2-256s',
  oid: '2.16.840.1.101.3.4.3.24',
  prehashOid: '2.16.840.1.101.3.4.3.39',
  pkcs8: 'expanded',
  use: 'sig',
  lengths: { publicKey: 64, seed: 96, expanded: 128 }
};

export const slh_dsa_sha2_256f: Algorithm = {
  name: 'SLH-DSA-SHA2-256f',
  oid: '2.16.840.1.101.3.4.3.25',
  prehashOid: '2.16.840.1.101.3.4.3.40',
  pkcs8: 'expanded',
  use: 'sig',
  lengths: { publicKey: 64, seed: 96, expanded: 128 }
};

export const slh_dsa_shake_128s: Algorithm = {
  name: 'SLH-DSA-SHAKE-128s',
  oid: '2.16.840.1.101.3.4.3.26',
  prehashOid: '2.16.840.1.101.3.4.3.41',
  pkcs8: 'expanded',
  use: 'sig',
  lengths: { publicKey: 32, seed: 48, expanded: 64 }
};

export const slh_dsa_shake_128f: Algorithm = {
  name: 'SLH-DSA-SHAKE-128f',
  oid: '2.16.840.1.101.3.4.3.27',
  prehashOid: '2.16.840.1.101.3.4.3.42',
  pkcs8: 'expanded',
  use: 'sig',
  lengths: { publicKey: 32, seed: 48, expanded: 64 }
};

export const slh_dsa_shake_192s: Algorithm = {
  name: 'SLH-DSA-SHAKE-192s',
  oid: '2.16.840.1.101.3.4.3.28',
  prehashOid: '2.16.840.1.101.3.4.3.43',
  pkcs8: 'expanded',
  use: 'sig',
  lengths: { publicKey: 48, seed: 72, expanded: 96 }
};

export const slh_dsa_shake_192f: Algorithm = {
  name: 'SLH-DSA-SHAKE-192f',
  oid: '2.16.840.1.101.3.4.3.29',
  prehashOid: '2.16.840.1.101.3.4.3.44',
  pkcs8: 'expanded',
  use: 'sig',
  lengths: { publicKey: 48, seed: 72, expanded: 96 }
};

export const slh_dsa_shake_256s: Algorithm = {
  name: 'SLH-DSA-SHAKE-256s',
  oid: '2.16.840.1.101.3.4.3.30',
  prehashOid: '2.16.840.1.101.3.4.3.45',
  pkcs8: 'expanded',
  use: 'sig',
  lengths: { publicKey: 64, seed: 96, expanded: 128 }
};

export const slh_dsa_shake_256f: Algorithm = {
  name: 'SLH-DSA-SHAKE-256f',
  oid: '2.16.840.1.101.3.4.3.31',
  prehashOid: '2.16.840.1.101.3.4.3.46',
  pkcs8: 'expanded',
  use: 'sig',
  lengths: { publicKey: 64, seed: 96, expanded: 128 }
};

export const ml_dsa44_ed25519: Algorithm = {
  name: 'ML-DSA-44-Ed25519',
  aliases: /^MLDSA44-Ed25519-SHA512$/,
  oid: '1.3.6.1.5.5.7.6.39',
  pkcs8: 'expanded',
  use: 'sig',
  lengths: { publicKey: 1344, expanded: 64 }
};

export const ml_dsa44_p256: Algorithm = {
  name: 'ML-DSA-44-ES256',
  aliases: /^MLDSA44-ECDSA-P256-SHA256$/,
  oid: '1.3.6.1.5.5.7.6.40',
  pkcs8: 'expanded',
  noJwk: true,
  use: 'sig',
  lengths: { publicKey: 1377, expanded: 83 }
};

export const ml_dsa65_ed25519: Algorithm = {
  name: 'ML-DSA-65-Ed25519',
  aliases: /^MLDSA65-Ed25519-SHA512$/,
  oid: '1.3.6.1.5.5.7.6.48',
  pkcs8: 'expanded',
  use: 'sig',
  lengths: { publicKey: 1984, expanded: 64 }
};

export const ml_dsa65_p256: Algorithm = {
  name: 'ML-DSA-65-ES256',
  aliases: /^MLDSA65-ECDSA-P256-SHA512$/,
  oid: '1.3.6.1.5.5.7.6.45',
  pkcs8: 'expanded',
  noJwk: true,
  use: 'sig',
  lengths: { publicKey: 2017, expanded: 83 }
};

export const ml_dsa65_p384: Algorithm = {
  name: 'ML-DSA-65-ES384',
  aliases: /^MLDSA65-ECDSA-P384-SHA512$/,
  oid: '1.3.6.1.5.5.7.6.46',
  pkcs8: 'expanded',
  noJwk: true,
  use: 'sig',
  lengths: { publicKey: 2049, expanded: 96 }
};

export const ml_dsa87_p384: Algorithm = {
  name: 'ML-DSA-87-ES384',
  aliases: /^MLDSA87-ECDSA-P384-SHA512$/,
  oid: '1.3.6.1.5.5.7.6.49',
  pkcs8: 'expanded',
  noJwk: true,
  use: 'sig',
  lengths: { publicKey: 2689, expanded: 96 }
};

export const ALGORITHMS: readonly Algorithm[] = [ml_kem512, ml_kem768, ml_kem1024, ml_kem768_x25519, ml_kem768_p256, ml_kem1024_p384, ml_dsa44, ml_dsa65, ml_dsa87, slh_dsa_sha2_128s, slh_dsa_sha2_128f, slh_dsa_sha2_192s, slh_dsa_sha2_192f, slh_dsa_sha2_256s, slh_dsa_sha2_256f, slh_dsa_shake_128s, slh_dsa_shake_128f, slh_dsa_shake_192s, slh_dsa_shake_192f, slh_dsa_shake_256s, slh_dsa_shake_256f, ml_dsa44_ed25519, ml_dsa44_p256, ml_dsa65_ed25519, ml_dsa65_p256, ml_dsa65_p384, ml_dsa87_p384];
