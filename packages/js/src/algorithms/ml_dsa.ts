// Written by `npm run generate`. Do not edit.
import { family } from '../embedded/ml_dsa.family.js';
import { ml_dsa44_keygen, ml_dsa44_public_key, ml_dsa44_sign, ml_dsa44_verify, ml_dsa44_prepare_secret, ml_dsa44_prepare, ml_dsa44_sign_prepared, ml_dsa44_verify_prepared, ml_dsa65_keygen, ml_dsa65_public_key, ml_dsa65_sign, ml_dsa65_verify, ml_dsa65_prepare_secret, ml_dsa65_prepare, ml_dsa65_sign_prepared, ml_dsa65_verify_prepared, ml_dsa87_keygen, ml_dsa87_public_key, ml_dsa87_sign, ml_dsa87_verify, ml_dsa87_prepare_secret, ml_dsa87_prepare, ml_dsa87_sign_prepared, ml_dsa87_verify_prepared } from '../generated/ml_dsa.js';

export const ml_dsa44 = {
  name: 'ml_dsa44',
  algorithm: 'ML-DSA-44',
  status: 'standard',
  shortestDigest: 32,
  lengths: {"seed":32,"publicKey":1312,"secretKey":2560,"signature":2420,"signRand":32},
  family,
  steps: {
    keygen: ml_dsa44_keygen,
    public_key: ml_dsa44_public_key,
    sign: ml_dsa44_sign,
    verify: ml_dsa44_verify,
    prepare_secret: ml_dsa44_prepare_secret,
    prepare: ml_dsa44_prepare,
    sign_prepared: ml_dsa44_sign_prepared,
    verify_prepared: ml_dsa44_verify_prepared,
  },
} as const;

export const ml_dsa65 = {
  name: 'ml_dsa65',
  algorithm: 'ML-DSA-65',
  status: 'standard',
  shortestDigest: 48,
  lengths: {"seed":32,"publicKey":1952,"secretKey":4032,"signature":3309,"signRand":32},
  family,
  steps: {
    keygen: ml_dsa65_keygen,
    public_key: ml_dsa65_public_key,
    sign: ml_dsa65_sign,
    verify: ml_dsa65_verify,
    prepare_secret: ml_dsa65_prepare_secret,
    prepare: ml_dsa65_prepare,
    sign_prepared: ml_dsa65_sign_prepared,
    verify_prepared: ml_dsa65_verify_prepared,
  },
} as const;

export const ml_dsa87 = {
  name: 'ml_dsa87',
  algorithm: 'ML-DSA-87',
  status: 'standard',
  shortestDigest: 64,
  lengths: {"seed":32,"publicKey":2592,"secretKey":4896,"signature":4627,"signRand":32},
  family,
  steps: {
    keygen: ml_dsa87_keygen,
    public_key: ml_dsa87_public_key,
    sign: ml_dsa87_sign,
    verify: ml_dsa87_verify,
    prepare_secret: ml_dsa87_prepare_secret,
    prepare: ml_dsa87_prepare,
    sign_prepared: ml_dsa87_sign_prepared,
    verify_prepared: ml_dsa87_verify_prepared,
  },
} as const;
