// Written by `npm run generate`. Do not edit.
import { family } from '../embedded/slh_sha256.family.js';
import { slh_sha256_update, slh_dsa_sha2_128s_keygen, slh_dsa_sha2_128s_public_key, slh_dsa_sha2_128s_start_randomizer, slh_dsa_sha2_128s_randomizer, slh_dsa_sha2_128s_start_digest, slh_dsa_sha2_128s_sign, slh_dsa_sha2_128s_verify, slh_dsa_sha2_128f_keygen, slh_dsa_sha2_128f_public_key, slh_dsa_sha2_128f_start_randomizer, slh_dsa_sha2_128f_randomizer, slh_dsa_sha2_128f_start_digest, slh_dsa_sha2_128f_sign, slh_dsa_sha2_128f_verify } from '../generated/slh_sha256.js';

export const slh_dsa_sha2_128s = {
  name: 'slh_dsa_sha2_128s',
  algorithm: 'SLH-DSA-SHA2-128s',
  status: 'standard',
  lengths: {"seed":48,"publicKey":32,"secretKey":64,"signature":7856,"signRand":16},
  family,
  steps: {
    update: slh_sha256_update,
    keygen: slh_dsa_sha2_128s_keygen,
    public_key: slh_dsa_sha2_128s_public_key,
    start_randomizer: slh_dsa_sha2_128s_start_randomizer,
    randomizer: slh_dsa_sha2_128s_randomizer,
    start_digest: slh_dsa_sha2_128s_start_digest,
    sign: slh_dsa_sha2_128s_sign,
    verify: slh_dsa_sha2_128s_verify,
  },
} as const;

export const slh_dsa_sha2_128f = {
  name: 'slh_dsa_sha2_128f',
  algorithm: 'SLH-DSA-SHA2-128f',
  status: 'standard',
  lengths: {"seed":48,"publicKey":32,"secretKey":64,"signature":17088,"signRand":16},
  family,
  steps: {
    update: slh_sha256_update,
    keygen: slh_dsa_sha2_128f_keygen,
    public_key: slh_dsa_sha2_128f_public_key,
    start_randomizer: slh_dsa_sha2_128f_start_randomizer,
    randomizer: slh_dsa_sha2_128f_randomizer,
    start_digest: slh_dsa_sha2_128f_start_digest,
    sign: slh_dsa_sha2_128f_sign,
    verify: slh_dsa_sha2_128f_verify,
  },
} as const;
