import * as records from '../../algorithms/slh_sha512.js';
import { slhDsa } from './hash-based.js';
import type { SlhDsa } from './types.js';

/** Security category 3, with small signatures, and slow signing. */
export const slh_dsa_sha2_192s: SlhDsa = /* @__PURE__ */ slhDsa(records.slh_dsa_sha2_192s);

/** Security category 3, with faster signing, and larger signatures. */
export const slh_dsa_sha2_192f: SlhDsa = /* @__PURE__ */ slhDsa(records.slh_dsa_sha2_192f);

/** Security category 5, with small signatures, and slow signing. */
export const slh_dsa_sha2_256s: SlhDsa = /* @__PURE__ */ slhDsa(records.slh_dsa_sha2_256s);

/** Security category 5, with faster signing, and larger signatures. */
export const slh_dsa_sha2_256f: SlhDsa = /* @__PURE__ */ slhDsa(records.slh_dsa_sha2_256f);
