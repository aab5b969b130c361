// Written by `npm run generate`. Do not edit.
export const ml_dsa44_ed25519 = {
  name: 'ml_dsa44_ed25519',
  algorithm: 'ML-DSA-44-Ed25519',
  status: 'draft',
  label: 'COMPSIG-MLDSA44-Ed25519-SHA512',
  prehash: 'SHA-512',
  lengths: {"publicKey":1344,"secretKey":64,"signature":2484},
} as const;

export const ml_dsa44_p256 = {
  name: 'ml_dsa44_p256',
  algorithm: 'ML-DSA-44-ES256',
  status: 'draft',
  label: 'COMPSIG-MLDSA44-ECDSA-P256-SHA256',
  prehash: 'SHA-256',
  lengths: {"publicKey":1377,"secretKey":83,"signature":2492},
} as const;

export const ml_dsa65_ed25519 = {
  name: 'ml_dsa65_ed25519',
  algorithm: 'ML-DSA-65-Ed25519',
  status: 'draft',
  label: 'COMPSIG-MLDSA65-Ed25519-SHA512',
  prehash: 'SHA-512',
  lengths: {"publicKey":1984,"secretKey":64,"signature":3373},
} as const;

export const ml_dsa65_p256 = {
  name: 'ml_dsa65_p256',
  algorithm: 'ML-DSA-65-ES256',
  status: 'draft',
  label: 'COMPSIG-MLDSA65-ECDSA-P256-SHA512',
  prehash: 'SHA-512',
  lengths: {"publicKey":2017,"secretKey":83,"signature":3381},
} as const;

export const ml_dsa65_p384 = {
  name: 'ml_dsa65_p384',
  algorithm: 'ML-DSA-65-ES384',
  status: 'draft',
  label: 'COMPSIG-MLDSA65-ECDSA-P384-SHA512',
  prehash: 'SHA-512',
  lengths: {"publicKey":2049,"secretKey":96,"signature":3413},
} as const;

export const ml_dsa87_p384 = {
  name: 'ml_dsa87_p384',
  algorithm: 'ML-DSA-87-ES384',
  status: 'draft',
  label: 'COMPSIG-MLDSA87-ECDSA-P384-SHA512',
  prehash: 'SHA-512',
  lengths: {"publicKey":2689,"secretKey":96,"signature":4731},
} as const;
