/** SLH-DSA (FIPS 205): signatures that rest on a hash function alone. */
export type * from '../schemes/signature/types.js';
export { slh_dsa_sha2_128s, slh_dsa_sha2_128f } from '../schemes/signature/slh-sha256.js';
export {
  slh_dsa_sha2_192s,
  slh_dsa_sha2_192f,
  slh_dsa_sha2_256s,
  slh_dsa_sha2_256f,
} from '../schemes/signature/slh-sha512.js';
export {
  slh_dsa_shake_128s,
  slh_dsa_shake_128f,
  slh_dsa_shake_192s,
  slh_dsa_shake_192f,
  slh_dsa_shake_256s,
  slh_dsa_shake_256f,
} from '../schemes/signature/slh-shake.js';
