// The 16-bit kernels, K-RED, and the scalar kernels over mod32.h.
import { WASM_FLAGS } from '../../build/targets.ts';
import { RINGS } from '../../generate/rings.ts';

const plans = RINGS.flatMap((ring) => ring.plans.map(({ name }) => `X(${name})`));
const scalar = [`-DNTT16_PLANS(X)=${plans.join(' ')}`];

/** The vector kernels have one schedule of reductions for each product by a twiddle. */
export const variants = {
  scalar,
  barrett: [...scalar, ...WASM_FLAGS.simd128],
  montgomery: [...scalar, ...WASM_FLAGS.simd128, '-DWITH_MUL_HIGH'],
};

export const faults = {
  'missed-reduction': {
    variant: 'montgomery',
    claim: 'NTTRU_INVERSE',
    edit: [
      'src/arith/ntt16.h',
      'plan->reduce[site.layer] >> site.u_register',
      'plan->reduce[site.layer] >> site.u_register >> 1',
    ],
  },
  'missed-scalar-reduction': {
    variant: 'scalar',
    claim: 'P2_FORWARD',
    edit: ['src/arith/ntt16.h', 'reduced = barrett_reduce(m, a)', 'reduced = a'],
  },
  'late-fold': {
    variant: 'barrett',
    claim: 'nussbaumer_8191',
    edit: [
      'src/research/newhope/nussbaumer_vector.h',
      '*bound * growth <= INT16_MAX',
      '*bound * growth <= UINT16_MAX',
    ],
  },
  'late-k-red': {
    variant: 'scalar',
    claim: 'general_rings',
    edit: ['src/ring/kred_general.h', '1ULL << (__builtin_clz(mod.q) + 31)', 'INT64_MAX'],
  },
};
