export { NttkitError } from '../runtime/errors.js';
export type { ErrorCode } from '../runtime/errors.js';
export * from '../schemes/kem/ml-kem.js';
// Not through hybrid.ts: Node spends a few milliseconds on each level of imports.
export { ml_kem768_p256 } from '../schemes/kem/p256.js';
export { ml_kem1024_p384 } from '../schemes/kem/p384.js';
export { ml_kem768_x25519 } from '../schemes/kem/x-wing.js';
export type { BackendName, Bytes, BytesLike, Scheme, Status } from '../runtime/types.js';
