// Written by `npm run generate`. Do not edit.
import { family } from '../embedded/x_wing.family.js';
import { ml_kem768_x25519_keygen, ml_kem768_x25519_keygen_many, ml_kem768_x25519_encapsulate, ml_kem768_x25519_encapsulate_many, ml_kem768_x25519_decapsulate, ml_kem768_x25519_decapsulate_many, ml_kem768_x25519_public_key, ml_kem768_x25519_prepare, ml_kem768_x25519_prepare_secret, ml_kem768_x25519_encapsulate_prepared, ml_kem768_x25519_decapsulate_prepared, ml_kem768_x25519_decapsulate_matching, X25519MLKEM768_offer, X25519MLKEM768_accept, X25519MLKEM768_finish } from '../generated/x_wing.js';

export const ml_kem768_x25519 = {
  name: 'ml_kem768_x25519',
  algorithm: 'MLKEM768-X25519',
  status: 'draft',
  curve: 'X25519',
  lengths: {"seed":32,"publicKey":1216,"secretKey":32,"cipherText":1120,"msg":32,"msgRand":64},
  family,
  steps: {
    keygen: ml_kem768_x25519_keygen,
    keygen_many: ml_kem768_x25519_keygen_many,
    encapsulate: ml_kem768_x25519_encapsulate,
    encapsulate_many: ml_kem768_x25519_encapsulate_many,
    decapsulate: ml_kem768_x25519_decapsulate,
    decapsulate_many: ml_kem768_x25519_decapsulate_many,
    public_key: ml_kem768_x25519_public_key,
    prepare: ml_kem768_x25519_prepare,
    prepare_secret: ml_kem768_x25519_prepare_secret,
    encapsulate_prepared: ml_kem768_x25519_encapsulate_prepared,
    decapsulate_prepared: ml_kem768_x25519_decapsulate_prepared,
    decapsulate_matching: ml_kem768_x25519_decapsulate_matching,
  },
} as const;

export const X25519MLKEM768 = {
  name: 'X25519MLKEM768',
  status: 'standard',
  curve: 'X25519',
  group: 4588,
  lengths: {"seed":96,"coins":64,"offer":1216,"reply":1120,"sharedSecret":64},
  steps: {
    offer: X25519MLKEM768_offer,
    accept: X25519MLKEM768_accept,
    finish: X25519MLKEM768_finish,
  },
} as const;
