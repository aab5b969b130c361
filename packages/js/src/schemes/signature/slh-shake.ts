import * as records from '../../algorithms/slh_shake.js';
import { slhDsa } from './hash-based.js';
import type { SlhDsa } from './types.js';

/** Security category 1, with small signatures, and slow signing. */
export const slh_dsa_shake_128s: SlhDsa = /* @__PURE__ */ slhDsa(records.slh_dsa_shake_128s);

/** Security category 1, with faster signing, and larger signatures. */
export const slh_dsa_shake_128f: SlhDsa = /* @__PURE__ */ slhDsa(records.slh_dsa_shake_128f);

/** Security category 3, with small signatures, and slow signing. */
export const slh_dsa_shake_192s: SlhDsa = /* @__PURE__ */ slhDsa(records.slh_dsa_shake_192s);

/** Security category 3, with faster signing, and larger signatures. */
export const slh_dsa_shake_192f: SlhDsa = /* @__PURE__ */ slhDsa(records.slh_dsa_shake_192f);

/** Security category 5, with small signatures, and slow signing. */
export const slh_dsa_shake_256s: SlhDsa = /* @__PURE__ */ slhDsa(records.slh_dsa_shake_256s);

/** Security category 5, with faster signing, and larger signatures. */
export const slh_dsa_shake_256f: SlhDsa = /* @__PURE__ */ slhDsa(records.slh_dsa_shake_256f);
