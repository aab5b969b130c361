// The NTT in lanes and the CRT, for nttkit/ring.
export const variants = { scalar: [] };

const fault = (claim: string, ...edit: string[]) => ({ variant: 'scalar', claim, edit });

export const faults = {
  'lane-too-narrow': fault(
    'lane_products',
    'src/ring/lane_prime.h',
    'q >> 30 == 0',
    'q >> 31 == 0',
  ),
  'missed-fold': fault(
    'lane_products',
    'src/arith/lane_ntt.h',
    '*x = lane_fold(m, sum)',
    '*x = sum',
  ),
  'unfolded-dot': fault(
    'lane_products',
    'src/ring/lane_prime.h',
    'lane_canonical(m, lane_fold(m, high))',
    'lane_canonical(m, high)',
  ),
  'unfolded-half': fault('crt_inputs', 'src/ring/crt.h', 'lane_fold(&m, below)', 'below'),
};
