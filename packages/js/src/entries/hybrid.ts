/** ML-KEM with a curve: secure as long as either is. A secret key is its 32-byte seed. */
export type * from '../schemes/kem/types.js';
export { ml_kem768_p256 } from '../schemes/kem/p256.js';
export { ml_kem1024_p384 } from '../schemes/kem/p384.js';
export { ml_kem768_x25519 } from '../schemes/kem/x-wing.js';
