import { WASM_FLAGS } from '../../build/targets.ts';

export const variants = { simd128: WASM_FLAGS.simd128 };

export const faults = {
  'unreduced-row': {
    variant: 'simd128',
    claim: 'mldsa_verification',
    edit: ['src/mldsa/mldsa.h', '(w + i, &w_hat)', '(w + i, v_hat)'],
  },
};
