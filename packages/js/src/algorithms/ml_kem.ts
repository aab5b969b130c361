// Written by `npm run generate`. Do not edit.
import { family } from '../embedded/ml_kem.family.js';
import { ml_kem512_keygen, ml_kem512_keygen_many, ml_kem512_encapsulate, ml_kem512_encapsulate_many, ml_kem512_decapsulate, ml_kem512_decapsulate_many, ml_kem512_public_key, ml_kem512_prepare, ml_kem512_prepare_secret, ml_kem512_encapsulate_prepared, ml_kem512_decapsulate_prepared, ml_kem512_decapsulate_matching, ml_kem768_keygen, ml_kem768_keygen_many, ml_kem768_encapsulate, ml_kem768_encapsulate_many, ml_kem768_decapsulate, ml_kem768_decapsulate_many, ml_kem768_public_key, ml_kem768_prepare, ml_kem768_prepare_secret, ml_kem768_encapsulate_prepared, ml_kem768_decapsulate_prepared, ml_kem768_decapsulate_matching, ml_kem1024_keygen, ml_kem1024_keygen_many, ml_kem1024_encapsulate, ml_kem1024_encapsulate_many, ml_kem1024_decapsulate, ml_kem1024_decapsulate_many, ml_kem1024_public_key, ml_kem1024_prepare, ml_kem1024_prepare_secret, ml_kem1024_encapsulate_prepared, ml_kem1024_decapsulate_prepared, ml_kem1024_decapsulate_matching } from '../generated/ml_kem.js';

export const ml_kem512 = {
  name: 'ml_kem512',
  algorithm: 'ML-KEM-512',
  status: 'standard',
  lengths: {"seed":64,"publicKey":800,"secretKey":1632,"cipherText":768,"msg":32,"msgRand":32},
  family,
  steps: {
    keygen: ml_kem512_keygen,
    keygen_many: ml_kem512_keygen_many,
    encapsulate: ml_kem512_encapsulate,
    encapsulate_many: ml_kem512_encapsulate_many,
    decapsulate: ml_kem512_decapsulate,
    decapsulate_many: ml_kem512_decapsulate_many,
    public_key: ml_kem512_public_key,
    prepare: ml_kem512_prepare,
    prepare_secret: ml_kem512_prepare_secret,
    encapsulate_prepared: ml_kem512_encapsulate_prepared,
    decapsulate_prepared: ml_kem512_decapsulate_prepared,
    decapsulate_matching: ml_kem512_decapsulate_matching,
  },
} as const;

export const ml_kem768 = {
  name: 'ml_kem768',
  algorithm: 'ML-KEM-768',
  status: 'standard',
  lengths: {"seed":64,"publicKey":1184,"secretKey":2400,"cipherText":1088,"msg":32,"msgRand":32},
  family,
  steps: {
    keygen: ml_kem768_keygen,
    keygen_many: ml_kem768_keygen_many,
    encapsulate: ml_kem768_encapsulate,
    encapsulate_many: ml_kem768_encapsulate_many,
    decapsulate: ml_kem768_decapsulate,
    decapsulate_many: ml_kem768_decapsulate_many,
    public_key: ml_kem768_public_key,
    prepare: ml_kem768_prepare,
    prepare_secret: ml_kem768_prepare_secret,
    encapsulate_prepared: ml_kem768_encapsulate_prepared,
    decapsulate_prepared: ml_kem768_decapsulate_prepared,
    decapsulate_matching: ml_kem768_decapsulate_matching,
  },
} as const;

export const ml_kem1024 = {
  name: 'ml_kem1024',
  algorithm: 'ML-KEM-1024',
  status: 'standard',
  lengths: {"seed":64,"publicKey":1568,"secretKey":3168,"cipherText":1568,"msg":32,"msgRand":32},
  family,
  steps: {
    keygen: ml_kem1024_keygen,
    keygen_many: ml_kem1024_keygen_many,
    encapsulate: ml_kem1024_encapsulate,
    encapsulate_many: ml_kem1024_encapsulate_many,
    decapsulate: ml_kem1024_decapsulate,
    decapsulate_many: ml_kem1024_decapsulate_many,
    public_key: ml_kem1024_public_key,
    prepare: ml_kem1024_prepare,
    prepare_secret: ml_kem1024_prepare_secret,
    encapsulate_prepared: ml_kem1024_encapsulate_prepared,
    decapsulate_prepared: ml_kem1024_decapsulate_prepared,
    decapsulate_matching: ml_kem1024_decapsulate_matching,
  },
} as const;
