// Written by `npm run generate`. Do not edit.
/** The names that JWK and WebCrypto use. MLKEM768-X25519 is X-Wing. Later releases may add names. */
export type KeyAlgorithm =
  | 'ML-KEM-512'
  | 'ML-KEM-768'
  | 'ML-KEM-1024'
  | 'MLKEM768-X25519'
  | 'MLKEM768-P256'
  | 'MLKEM1024-P384'
  | 'ML-DSA-44'
  | 'ML-DSA-65'
  | 'ML-DSA-87'
  | 'SLH-DSA-SHA2-128s'
  | 'SLH-DSA-SHA2-128f'
  | 'SLH-DSA-SHA2-192s'
  | 'SLH-DSA-SHA2-192f'
  | 'SLH-DSA-SHA2-256s'
  | 'SLH-DSA-SHA2-256f'
  | 'SLH-DSA-SHAKE-128s'
  | 'SLH-DSA-SHAKE-128f'
  | 'SLH-DSA-SHAKE-192s'
  | 'SLH-DSA-SHAKE-192f'
  | 'SLH-DSA-SHAKE-256s'
  | 'SLH-DSA-SHAKE-256f'
  | 'ML-DSA-44-Ed25519'
  | 'ML-DSA-44-ES256'
  | 'ML-DSA-65-Ed25519'
  | 'ML-DSA-65-ES256'
  | 'ML-DSA-65-ES384'
  | 'ML-DSA-87-ES384';

/** Those that nttkit/webcrypto adds. Later releases may add names. */
export type AddedAlgorithm =
  | 'ML-KEM-512'
  | 'ML-KEM-768'
  | 'ML-KEM-1024'
  | 'MLKEM768-X25519'
  | 'MLKEM768-P256'
  | 'MLKEM1024-P384'
  | 'ML-DSA-44'
  | 'ML-DSA-65'
  | 'ML-DSA-87';
