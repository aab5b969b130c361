// Written by `npm run generate`. Do not edit.
import { family } from '../embedded/nussbaumer.family.js';
import { newhope_q2047_offer, newhope_q2047_accept, newhope_q2047_finish, newhope_q8191_offer, newhope_q8191_accept, newhope_q8191_finish } from '../generated/nussbaumer.js';

export const newhope_q2047 = {
  name: 'newhope_q2047',
  status: 'research',
  q: 2047,
  lengths: {"seed":64,"coins":32,"offer":1440,"reply":1664,"sharedSecret":32},
  family,
  steps: {
    offer: newhope_q2047_offer,
    accept: newhope_q2047_accept,
    finish: newhope_q2047_finish,
  },
} as const;

export const newhope_q8191 = {
  name: 'newhope_q8191',
  status: 'research',
  q: 8191,
  lengths: {"seed":64,"coins":32,"offer":1696,"reply":1920,"sharedSecret":32},
  family,
  steps: {
    offer: newhope_q8191_offer,
    accept: newhope_q8191_accept,
    finish: newhope_q8191_finish,
  },
} as const;
