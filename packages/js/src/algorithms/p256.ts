// Written by `npm run generate`. Do not edit.
import { family } from '../embedded/p256.family.js';
import { ml_kem768_p256_keygen, ml_kem768_p256_keygen_many, ml_kem768_p256_encapsulate, ml_kem768_p256_encapsulate_many, ml_kem768_p256_decapsulate, ml_kem768_p256_decapsulate_many, ml_kem768_p256_public_key, ml_kem768_p256_prepare, ml_kem768_p256_prepare_secret, ml_kem768_p256_encapsulate_prepared, ml_kem768_p256_decapsulate_prepared, ml_kem768_p256_decapsulate_matching, SecP256r1MLKEM768_offer, SecP256r1MLKEM768_accept, SecP256r1MLKEM768_finish } from '../generated/p256.js';

export const ml_kem768_p256 = {
  name: 'ml_kem768_p256',
  algorithm: 'MLKEM768-P256',
  status: 'draft',
  curve: 'P-256',
  lengths: {"seed":32,"publicKey":1249,"secretKey":32,"cipherText":1153,"msg":32,"msgRand":160},
  family,
  steps: {
    keygen: ml_kem768_p256_keygen,
    keygen_many: ml_kem768_p256_keygen_many,
    encapsulate: ml_kem768_p256_encapsulate,
    encapsulate_many: ml_kem768_p256_encapsulate_many,
    decapsulate: ml_kem768_p256_decapsulate,
    decapsulate_many: ml_kem768_p256_decapsulate_many,
    public_key: ml_kem768_p256_public_key,
    prepare: ml_kem768_p256_prepare,
    prepare_secret: ml_kem768_p256_prepare_secret,
    encapsulate_prepared: ml_kem768_p256_encapsulate_prepared,
    decapsulate_prepared: ml_kem768_p256_decapsulate_prepared,
    decapsulate_matching: ml_kem768_p256_decapsulate_matching,
  },
} as const;

export const SecP256r1MLKEM768 = {
  name: 'SecP256r1MLKEM768',
  status: 'standard',
  curve: 'P-256',
  group: 4587,
  lengths: {"seed":96,"coins":64,"offer":1249,"reply":1153,"sharedSecret":64},
  steps: {
    offer: SecP256r1MLKEM768_offer,
    accept: SecP256r1MLKEM768_accept,
    finish: SecP256r1MLKEM768_finish,
  },
} as const;
