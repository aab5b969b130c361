import * as records from '../../algorithms/slh_sha256.js';
import { slhDsa } from './hash-based.js';
import type { SlhDsa } from './types.js';

/** Security category 1, with small signatures, and slow signing. */
export const slh_dsa_sha2_128s: SlhDsa = /* @__PURE__ */ slhDsa(records.slh_dsa_sha2_128s);

/** Security category 1, with faster signing, and larger signatures. */
export const slh_dsa_sha2_128f: SlhDsa = /* @__PURE__ */ slhDsa(records.slh_dsa_sha2_128f);
