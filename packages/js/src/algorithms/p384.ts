// Written by `npm run generate`. Do not edit.
import { family } from '../embedded/p384.family.js';
import { ml_kem1024_p384_keygen, ml_kem1024_p384_keygen_many, ml_kem1024_p384_encapsulate, ml_kem1024_p384_encapsulate_many, ml_kem1024_p384_decapsulate, ml_kem1024_p384_decapsulate_many, ml_kem1024_p384_public_key, ml_kem1024_p384_prepare, ml_kem1024_p384_prepare_secret, ml_kem1024_p384_encapsulate_prepared, ml_kem1024_p384_decapsulate_prepared, ml_kem1024_p384_decapsulate_matching, SecP384r1MLKEM1024_offer, SecP384r1MLKEM1024_accept, SecP384r1MLKEM1024_finish } from '../generated/p384.js';

export const ml_kem1024_p384 = {
  name: 'ml_kem1024_p384',
  algorithm: 'MLKEM1024-P384',
  status: 'draft',
  curve: 'P-384',
  lengths: {"seed":32,"publicKey":1665,"secretKey":32,"cipherText":1665,"msg":32,"msgRand":80},
  family,
  steps: {
    keygen: ml_kem1024_p384_keygen,
    keygen_many: ml_kem1024_p384_keygen_many,
    encapsulate: ml_kem1024_p384_encapsulate,
    encapsulate_many: ml_kem1024_p384_encapsulate_many,
    decapsulate: ml_kem1024_p384_decapsulate,
    decapsulate_many: ml_kem1024_p384_decapsulate_many,
    public_key: ml_kem1024_p384_public_key,
    prepare: ml_kem1024_p384_prepare,
    prepare_secret: ml_kem1024_p384_prepare_secret,
    encapsulate_prepared: ml_kem1024_p384_encapsulate_prepared,
    decapsulate_prepared: ml_kem1024_p384_decapsulate_prepared,
    decapsulate_matching: ml_kem1024_p384_decapsulate_matching,
  },
} as const;

export const SecP384r1MLKEM1024 = {
  name: 'SecP384r1MLKEM1024',
  status: 'standard',
  curve: 'P-384',
  group: 4589,
  lengths: {"seed":112,"coins":80,"offer":1665,"reply":1665,"sharedSecret":80},
  steps: {
    offer: SecP384r1MLKEM1024_offer,
    accept: SecP384r1MLKEM1024_accept,
    finish: SecP384r1MLKEM1024_finish,
  },
} as const;
