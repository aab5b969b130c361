// Reductions of 16-bit lanes modulo q = 2^k - 1, for k from 11 to 13.
#pragma once

#include "../../vec/vec.h"

// Shift and add: 2^k ≡ 1. Any value gives one in [-16, q + 15].
NK_INLINE vec mersenne_fold(int q, vec a) {
  return v16_add(v_and(a, v16_splat(q)), v16_sar(a, __builtin_ctz(q + 1)));
}

// Any value gives one of magnitude at most (q - 1)/2.
NK_INLINE vec mersenne_centre(int q, vec a) {
  a = mersenne_fold(q, a);
  return v16_sub(a, v_and(v16_greater(a, v16_splat(q / 2)), v16_splat(q)));
}
