// The three fields and their group laws, for each kind of multiplier in vec/words.h.
export const variants = Object.fromEntries(
  ['x25519', 'p256', 'p384'].flatMap((curve) =>
    [32, 52, 64, 'fused'].map((bits) => [
      `${curve}-${bits}`,
      [
        `-DCURVE="../../src/curve/${curve}.h"`,
        `-DIS_${curve.toUpperCase()}`,
        ...(bits === 'fused' ? ['-DMULTIPLIER=52', '-DNK_FUSED_WORDS'] : [`-DMULTIPLIER=${bits}`]),
      ],
    ]),
  ),
);

export const faults = {
  'loose-ladder': {
    variant: 'x25519-32',
    claim: 'curve_ladder',
    edit: ['src/curve/x25519.h', 'fe_add(&a, &a, &aa);', 'fe_add(&a, &a, &e);'],
  },
  'uncarried-factor': {
    variant: 'p256-52',
    claim: 'curve_products',
    edit: ['src/curve/field_nist.h', 'FE_RADIX == 52 ? carry_limbs', 'false ? carry_limbs'],
  },
  'inexact-product': {
    variant: 'x25519-fused',
    claim: 'curve_products',
    edit: [
      'src/curve/field25519.h',
      'low = x.limbs[i] & limb_mask(i);',
      'low = x.limbs[i] & (2 * limb_mask(i) - (1 << 20));',
    ],
  },
  'small-loan': {
    variant: 'p384-32',
    claim: 'curve_products',
    edit: ['src/curve/field_nist.h', '? 59 : 56', '? 30 : 56'],
  },
};
