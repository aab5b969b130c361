// Written by `npm run generate`. Do not edit.
import { family } from '../embedded/ring_lwe.family.js';
import { ring_lwe_p1_keygen, ring_lwe_p1_encrypt, ring_lwe_p1_decrypt, ring_lwe_p2_keygen, ring_lwe_p2_encrypt, ring_lwe_p2_decrypt } from '../generated/ring_lwe.js';

export const ring_lwe_p1 = {
  name: 'ring_lwe_p1',
  status: 'study',
  q: 7681,
  lengths: {"seed":32,"coins":32,"publicKey":448,"secretKey":416,"cipherText":832,"message":32},
  family,
  steps: {
    keygen: ring_lwe_p1_keygen,
    encrypt: ring_lwe_p1_encrypt,
    decrypt: ring_lwe_p1_decrypt,
  },
} as const;

export const ring_lwe_p2 = {
  name: 'ring_lwe_p2',
  status: 'study',
  q: 12289,
  lengths: {"seed":32,"coins":32,"publicKey":928,"secretKey":896,"cipherText":1792,"message":64},
  family,
  steps: {
    keygen: ring_lwe_p2_keygen,
    encrypt: ring_lwe_p2_encrypt,
    decrypt: ring_lwe_p2_decrypt,
  },
} as const;
