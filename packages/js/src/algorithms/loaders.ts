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
  'SLH-DSA-SHA2-128s': typeof import('../schemes/signature/slh-sha256.js').slh_dsa_sha2_128s;
  'SLH-DSA-SHA2-128f': typeof import('../schemes/signature/slh-sha256.js').slh_dsa_sha2_128f;
  'SLH-DSA-SHA2-192s': typeof import('../schemes/signature/slh-sha512.js').slh_dsa_sha2_192s;
  'SLH-DSA-SHA2-192f': typeof import('../schemes/signature/slh-sha512.js').slh_dsa_sha2_192f;
  'SLH-DSA-SHA2-256s': typeof import('../schemes/signature/slh-sha512.js').slh_dsa_sha2_256s;
  'SLH-DSA-SHA2-256f': typeof import('../schemes/signature/slh-sha512.js').slh_dsa_sha2_256f;
  'SLH-DSA-SHAKE-128s': typeof import('../schemes/signature/slh-shake.js').slh_dsa_shake_128s;
  'SLH-DSA-SHAKE-128f': typeof import('../schemes/signature/slh-shake.js').slh_dsa_shake_128f;
  'SLH-DSA-SHAKE-192s': typeof import('../schemes/signature/slh-shake.js').slh_dsa_shake_192s;
  'SLH-DSA-SHAKE-192f': typeof import('../schemes/signature/slh-shake.js').slh_dsa_shake_192f;
  'SLH-DSA-SHAKE-256s': typeof import('../schemes/signature/slh-shake.js').slh_dsa_shake_256s;
  'SLH-DSA-SHAKE-256f': typeof import('../schemes/signature/slh-shake.js').slh_dsa_shake_256f;
  'ML-DSA-44-Ed25519': typeof import('../adapters/composite/composite.js').ml_dsa44_ed25519;
  'ML-DSA-44-ES256': typeof import('../adapters/composite/composite.js').ml_dsa44_p256;
  'ML-DSA-65-Ed25519': typeof import('../adapters/composite/composite.js').ml_dsa65_ed25519;
  'ML-DSA-65-ES256': typeof import('../adapters/composite/composite.js').ml_dsa65_p256;
  'ML-DSA-65-ES384': typeof import('../adapters/composite/composite.js').ml_dsa65_p384;
  'ML-DSA-87-ES384': typeof import('../adapters/composite/composite.js').ml_dsa87_p384;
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
  'SLH-DSA-SHA2-128s': async () => (await import('./lazy-slh-sha256.js')).slh_dsa_sha2_128s,
  'SLH-DSA-SHA2-128f': async () => (await import('./lazy-slh-sha256.js')).slh_dsa_sha2_128f,
  'SLH-DSA-SHA2-192s': async () => (await import('./lazy-slh-sha512.js')).slh_dsa_sha2_192s,
  'SLH-DSA-SHA2-192f': async () => (await import('./lazy-slh-sha512.js')).slh_dsa_sha2_192f,
  'SLH-DSA-SHA2-256s': async () => (await import('./lazy-slh-sha512.js')).slh_dsa_sha2_256s,
  'SLH-DSA-SHA2-256f': async () => (await import('./lazy-slh-sha512.js')).slh_dsa_sha2_256f,
  'SLH-DSA-SHAKE-128s': async () => (await import('./lazy-slh-shake.js')).slh_dsa_shake_128s,
  'SLH-DSA-SHAKE-128f': async () => (await import('./lazy-slh-shake.js')).slh_dsa_shake_128f,
  'SLH-DSA-SHAKE-192s': async () => (await import('./lazy-slh-shake.js')).slh_dsa_shake_192s,
  'SLH-DSA-SHAKE-192f': async () => (await import('./lazy-slh-shake.js')).slh_dsa_shake_192f,
  'SLH-DSA-SHAKE-256s': async () => (await import('./lazy-slh-shake.js')).slh_dsa_shake_256s,
  'SLH-DSA-SHAKE-256f': async () => (await import('./lazy-slh-shake.js')).slh_dsa_shake_256f,
  'ML-DSA-44-Ed25519': async () => (await import('./lazy-composite.js')).ml_dsa44_ed25519,
  'ML-DSA-44-ES256': async () => (await import('./lazy-composite.js')).ml_dsa44_p256,
  'ML-DSA-65-Ed25519': async () => (await import('./lazy-composite.js')).ml_dsa65_ed25519,
  'ML-DSA-65-ES256': async () => (await import('./lazy-composite.js')).ml_dsa65_p256,
  'ML-DSA-65-ES384': async () => (await import('./lazy-composite.js')).ml_dsa65_p384,
  'ML-DSA-87-ES384': async () => (await import('./lazy-composite.js')).ml_dsa87_p384,
};
