import { ml_kem768_p256 as record } from '../../algorithms/p256.js';
import type { HybridKem } from './types.js';
import { hybridKem } from './hybrid.js';

/** MLKEM768-P256. It is not the key exchange of TLS or SSH: see nttkit/tls. */
export const ml_kem768_p256: HybridKem = /* @__PURE__ */ hybridKem(record);
