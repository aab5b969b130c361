// Written by `npm run generate`. Do not edit.
/** The scheme of each kind of key. */
export interface Schemes {
  'ML-KEM-512': typeof import('../schemes/kem/ml-kem.js').ml_kem512;
  'ML-KEM-768': typeof import('../schemes/kem/ml-kem.js').ml_kem768;
  'ML-KEM-1024': typeof import('../schemes/kem/ml-kem.js').ml_kem1024;
  'MLKEM768-X25519': typeof import('../schemes/kem/x-wing.js').ml_kem768_x25519;
  'MLKEM768-P256': typeof import('../schemes/kem/p256.js').ml_kem768_p256;
  'MLKEM1024-P384': typeof import('../schemes/kem/p384.js').ml_kem1024_p384;
  'ML-DSA-44': typeof import('../schemes/signature/ml-dsa.js').ml_dsa44;
  'ML-DSA-65': typeof import('../schemes/signature/ml-dsa.js').ml_dsa65;
  'ML-DSA-87': typeof import('../schemes/signature/ml-dsa.js').ml_dsa87;
}

/** A page then fetches only the schemes that its keys need. */
export const LOADERS: { [Name in keyof Schemes]: () => Promise<Schemes[Name]> } = {
  'ML-KEM-512': async () => (await import('./lazy-ml-kem.js')).ml_kem512,
  'ML-KEM-768': async () => (await import('./lazy-ml-kem.js')).ml_kem768,
  'ML-KEM-1024': async () => (await import('./lazy-ml-kem.js')).ml_kem1024,
  'MLKEM768-X25519': async () => (await import('./lazy-x-wing.js')).ml_kem768_x25519,
  'MLKEM768-P256': async () => (await import('./lazy-p256.js')).ml_kem768_p256,
  'MLKEM1024-P384': async () => (await import('./lazy-p384.js')).ml_kem1024_p384,
  'ML-DSA-44': async () => (await import('./lazy-ml-dsa.js')).ml_dsa44,
  'ML-DSA-65': async () => (await import('./lazy-ml-dsa.js')).ml_dsa65,
  'ML-DSA-87': async () => (await import('./lazy-ml-dsa.js')).ml_dsa87,
};
