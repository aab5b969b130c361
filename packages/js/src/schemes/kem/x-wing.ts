import { ml_kem768_x25519 as record } from '../../algorithms/x_wing.js';
import type { HybridKem } from './types.js';
import { hybridKem } from './hybrid.js';

/** X-Wing, also called MLKEM768-X25519. It is not the key exchange of TLS or SSH: see nttkit/tls. */
export const ml_kem768_x25519: HybridKem = /* @__PURE__ */ hybridKem(record);
