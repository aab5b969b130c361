/** The rings that have a 16-bit NTT. A plan is one direction, for inputs up to a bound. */
import { negacyclicTwiddles } from './modular.ts';
import type { Ring16 } from './ntt16.ts';

export const RINGS: Ring16[] = [
  {
    name: 'newhope',
    q: 12289,
    n: 1024,
    twiddles: negacyclicTwiddles(12289, 7, 10),
    plans: [
      { name: 'NEWHOPE_FORWARD', inputBound: 12288 },
      { name: 'NEWHOPE_FORWARD_NOISE', inputBound: 16 },
      { name: 'NEWHOPE_INVERSE', inverse: true, inputBound: 12288 },
    ],
  },
];
