// Written by `npm run generate`. Do not edit.
import { family } from '../embedded/newhope.family.js';
import { newhope1024_offer, newhope1024_accept, newhope1024_finish, ln16_offer, ln16_accept, ln16_finish } from '../generated/newhope.js';

export const newhope1024 = {
  name: 'newhope1024',
  status: 'research',
  q: 12289,
  lengths: {"seed":64,"coins":32,"offer":1824,"reply":2048,"sharedSecret":32},
  family,
  steps: {
    offer: newhope1024_offer,
    accept: newhope1024_accept,
    finish: newhope1024_finish,
  },
} as const;

export const ln16 = {
  name: 'ln16',
  status: 'research',
  q: 12289,
  lengths: {"seed":64,"coins":32,"offer":1824,"reply":2048,"sharedSecret":32},
  family,
  steps: {
    offer: ln16_offer,
    accept: ln16_accept,
    finish: ln16_finish,
  },
} as const;
