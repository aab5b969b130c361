/** The rings that have a 16-bit NTT. A plan is one direction, for inputs up to a bound. */
import { negacyclicTwiddles, trinomialTwiddles } from './modular.ts';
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
  {
    // One of the three strands: see src/research/nttru/trinomial.h.
    name: 'nttru',
    q: 7681,
    n: 256,
    twiddles: trinomialTwiddles(7681, 20, 8),
    trinomial: true,
    zipped: true,
    leaves: true,
    plans: [
      { name: 'NTTRU_FORWARD', inputBound: 3840 },
      { name: 'NTTRU_FORWARD_TERNARY', inputBound: 1 },
      { name: 'NTTRU_FORWARD_SMALL', inputBound: 4 },
      { name: 'NTTRU_INVERSE', inverse: true, inputBound: 7680 },
    ],
  },
  {
    name: 'ml_kem',
    q: 3329,
    n: 256,
    twiddles: negacyclicTwiddles(3329, 17, 7),
    leaves: true,
    plans: [
      { name: 'ML_KEM_FORWARD', inputBound: 3328 },
      { name: 'ML_KEM_INVERSE', inverse: true, inputBound: 3328 },
    ],
  },
  ...[
    { name: 'p1', q: 7681, n: 256, root: 62 },
    { name: 'p2', q: 12289, n: 512, root: 49 },
  ].map(({ name, q, n, root }) => ({
    name,
    q,
    n,
    twiddles: negacyclicTwiddles(q, root, Math.log2(n)),
    plans: [
      { name: `${name.toUpperCase()}_FORWARD`, inputBound: q - 1 },
      { name: `${name.toUpperCase()}_INVERSE`, inverse: true, inputBound: q - 1 },
    ],
  })),
];

/** The moduli of Nussbaumer's kernels, which have no NTT. */
export const MERSENNE_MODULI = [2047, 8191];
