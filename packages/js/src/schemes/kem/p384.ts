import { ml_kem1024_p384 as record } from '../../algorithms/p384.js';
import type { HybridKem } from './types.js';
import { hybridKem } from './hybrid.js';

/** MLKEM1024-P384. It is not the key exchange of TLS or SSH: see nttkit/tls. */
export const ml_kem1024_p384: HybridKem = /* @__PURE__ */ hybridKem(record);
