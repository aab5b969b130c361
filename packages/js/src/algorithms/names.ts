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
  | 'ML-DSA-87';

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
