// Written by `npm run generate`. Do not edit.
import { family } from '../embedded/slh_shake.family.js';
import { slh_shake_update, slh_dsa_shake_128s_keygen, slh_dsa_shake_128s_public_key, slh_dsa_shake_128s_start_randomizer, slh_dsa_shake_128s_randomizer, slh_dsa_shake_128s_start_digest, slh_dsa_shake_128s_sign, slh_dsa_shake_128s_verify, slh_dsa_shake_128f_keygen, slh_dsa_shake_128f_public_key, slh_dsa_shake_128f_start_randomizer, slh_dsa_shake_128f_randomizer, slh_dsa_shake_128f_start_digest, slh_dsa_shake_128f_sign, slh_dsa_shake_128f_verify, slh_dsa_shake_192s_keygen, slh_dsa_shake_192s_public_key, slh_dsa_shake_192s_start_randomizer, slh_dsa_shake_192s_randomizer, slh_dsa_shake_192s_start_digest, slh_dsa_shake_192s_sign, slh_dsa_shake_192s_verify, slh_dsa_shake_192f_keygen, slh_dsa_shake_192f_public_key, slh_dsa_shake_192f_start_randomizer, slh_dsa_shake_192f_randomizer, slh_dsa_shake_192f_start_digest, slh_dsa_shake_192f_sign, slh_dsa_shake_192f_verify, slh_dsa_shake_256s_keygen, slh_dsa_shake_256s_public_key, slh_dsa_shake_256s_start_randomizer, slh_dsa_shake_256s_randomizer, slh_dsa_shake_256s_start_digest, slh_dsa_shake_256s_sign, slh_dsa_shake_256s_verify, slh_dsa_shake_256f_keygen, slh_dsa_shake_256f_public_key, slh_dsa_shake_256f_start_randomizer, slh_dsa_shake_256f_randomizer, slh_dsa_shake_256f_start_digest, slh_dsa_shake_256f_sign, slh_dsa_shake_256f_verify } from '../generated/slh_shake.js';

export const slh_dsa_shake_128s = {
  name: 'slh_dsa_shake_128s',
  algorithm: 'SLH-DSA-SHAKE-128s',
  status: 'standard',
  lengths: {"seed":48,"publicKey":32,"secretKey":64,"signature":7856,"signRand":16},
  family,
  steps: {
    update: slh_shake_update,
    keygen: slh_dsa_shake_128s_keygen,
    public_key: slh_dsa_shake_128s_public_key,
    start_randomizer: slh_dsa_shake_128s_start_randomizer,
    randomizer: slh_dsa_shake_128s_randomizer,
    start_digest: slh_dsa_shake_128s_start_digest,
    sign: slh_dsa_shake_128s_sign,
    verify: slh_dsa_shake_128s_verify,
  },
} as const;

export const slh_dsa_shake_128f = {
  name: 'slh_dsa_shake_128f',
  algorithm: 'SLH-DSA-SHAKE-128f',
  status: 'standard',
  lengths: {"seed":48,"publicKey":32,"secretKey":64,"signature":17088,"signRand":16},
  family,
  steps: {
    update: slh_shake_update,
    keygen: slh_dsa_shake_128f_keygen,
    public_key: slh_dsa_shake_128f_public_key,
    start_randomizer: slh_dsa_shake_128f_start_randomizer,
    randomizer: slh_dsa_shake_128f_randomizer,
    start_digest: slh_dsa_shake_128f_start_digest,
    sign: slh_dsa_shake_128f_sign,
    verify: slh_dsa_shake_128f_verify,
  },
} as const;

export const slh_dsa_shake_192s = {
  name: 'slh_dsa_shake_192s',
  algorithm: 'SLH-DSA-SHAKE-192s',
  status: 'standard',
  lengths: {"seed":72,"publicKey":48,"secretKey":96,"signature":16224,"signRand":24},
  family,
  steps: {
    update: slh_shake_update,
    keygen: slh_dsa_shake_192s_keygen,
    public_key: slh_dsa_shake_192s_public_key,
    start_randomizer: slh_dsa_shake_192s_start_randomizer,
    randomizer: slh_dsa_shake_192s_randomizer,
    start_digest: slh_dsa_shake_192s_start_digest,
    sign: slh_dsa_shake_192s_sign,
    verify: slh_dsa_shake_192s_verify,
  },
} as const;

export const slh_dsa_shake_192f = {
  name: 'slh_dsa_shake_192f',
  algorithm: 'SLH-DSA-SHAKE-192f',
  status: 'standard',
  lengths: {"seed":72,"publicKey":48,"secretKey":96,"signature":35664,"signRand":24},
  family,
  steps: {
    update: slh_shake_update,
    keygen: slh_dsa_shake_192f_keygen,
    public_key: slh_dsa_shake_192f_public_key,
    start_randomizer: slh_dsa_shake_192f_start_randomizer,
    randomizer: slh_dsa_shake_192f_randomizer,
    start_digest: slh_dsa_shake_192f_start_digest,
    sign: slh_dsa_shake_192f_sign,
    verify: slh_dsa_shake_192f_verify,
  },
} as const;

export const slh_dsa_shake_256s = {
  name: 'slh_dsa_shake_256s',
  algorithm: 'SLH-DSA-SHAKE-256s',
  status: 'standard',
  lengths: {"seed":96,"publicKey":64,"secretKey":128,"signature":29792,"signRand":32},
  family,
  steps: {
    update: slh_shake_update,
    keygen: slh_dsa_shake_256s_keygen,
    public_key: slh_dsa_shake_256s_public_key,
    start_randomizer: slh_dsa_shake_256s_start_randomizer,
    randomizer: slh_dsa_shake_256s_randomizer,
    start_digest: slh_dsa_shake_256s_start_digest,
    sign: slh_dsa_shake_256s_sign,
    verify: slh_dsa_shake_256s_verify,
  },
} as const;

export const slh_dsa_shake_256f = {
  name: 'slh_dsa_shake_256f',
  algorithm: 'SLH-DSA-SHAKE-256f',
  status: 'standard',
  lengths: {"seed":96,"publicKey":64,"secretKey":128,"signature":49856,"signRand":32},
  family,
  steps: {
    update: slh_shake_update,
    keygen: slh_dsa_shake_256f_keygen,
    public_key: slh_dsa_shake_256f_public_key,
    start_randomizer: slh_dsa_shake_256f_start_randomizer,
    randomizer: slh_dsa_shake_256f_randomizer,
    start_digest: slh_dsa_shake_256f_start_digest,
    sign: slh_dsa_shake_256f_sign,
    verify: slh_dsa_shake_256f_verify,
  },
} as const;
