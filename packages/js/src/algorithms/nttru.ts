// Written by `npm run generate`. Do not edit.
import { family } from '../embedded/nttru.family.js';
import { nttru_keygen, nttru_keygen_many, nttru_public_key, nttru768_encapsulate, nttru768_encapsulate_many, nttru768_decapsulate, nttru768_decapsulate_many, nttru768_ext_encapsulate, nttru768_ext_encapsulate_many, nttru768_ext_decapsulate, nttru768_ext_decapsulate_many } from '../generated/nttru.js';

export const nttru768 = {
  name: 'nttru768',
  status: 'research',
  lengths: {"seed":32,"publicKey":1248,"secretKey":2496,"cipherText":1248,"msg":32,"msgRand":32},
  family,
  steps: {
    keygen: nttru_keygen,
    keygen_many: nttru_keygen_many,
    public_key: nttru_public_key,
    encapsulate: nttru768_encapsulate,
    encapsulate_many: nttru768_encapsulate_many,
    decapsulate: nttru768_decapsulate,
    decapsulate_many: nttru768_decapsulate_many,
  },
} as const;

export const nttru768_ext = {
  name: 'nttru768_ext',
  status: 'research',
  lengths: {"seed":32,"publicKey":1248,"secretKey":2496,"cipherText":1280,"msg":32,"msgRand":32},
  family,
  steps: {
    keygen: nttru_keygen,
    keygen_many: nttru_keygen_many,
    public_key: nttru_public_key,
    encapsulate: nttru768_ext_encapsulate,
    encapsulate_many: nttru768_ext_encapsulate_many,
    decapsulate: nttru768_ext_decapsulate,
    decapsulate_many: nttru768_ext_decapsulate_many,
  },
} as const;
