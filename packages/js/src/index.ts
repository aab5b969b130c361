export { NttkitError } from './errors.js';
export type { ErrorCode } from './errors.js';
export type { Encapsulation, Kem, KemLengths, KeyPair } from './kem.js';
export type { BackendName, Bytes, BytesLike, Scheme, Status } from './types.js';
