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

export const ALGORITHMS: readonly Algorithm[] = [ml_kem512, ml_kem768, ml_kem1024, ml_kem768_x25519, ml_kem768_p256, ml_kem1024_p384, ml_dsa44, ml_dsa65, ml_dsa87];
