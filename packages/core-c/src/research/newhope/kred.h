// Longa and Naehrig's reductions for q = k·2^m + 1 = 12289. Each K-RED multiplies by k modulo q.
#pragma once

#include "../../vec/vec.h"

enum { KRED_K = 3, KRED_M = 12, KRED_MASK = (1 << KRED_M) - 1, KRED_Q = (KRED_K << KRED_M) + 1 };

// k·c, of magnitude below q + |c|/2^m. Needs |c| < 2^42.
NK_INLINE int32_t k_red(int64_t c) { return (int32_t)(KRED_K * (c & KRED_MASK) - (c >> KRED_M)); }

// k²·c, of magnitude below k·q + |c|/2^2m. Needs |c| < 2^54.
NK_INLINE int32_t k_red_2x(int64_t c) {
  return (int32_t)((c & KRED_MASK) * KRED_K * KRED_K - KRED_K * (c >> KRED_M & KRED_MASK) +
                   (c >> 2 * KRED_M));
}

#if NK_VECTOR
// The vector functions give the very same integers as the scalar ones.

// k·(c mod 2^m)
NK_INLINE vec v32_k_low(vec c) {
  return v32_dot(v_and(c, v32_splat(KRED_MASK)), v32_splat(KRED_K));
}

NK_INLINE vec v32_k_red(vec c) { return v32_sub(v32_k_low(c), v32_sar(c, KRED_M)); }

// The products below take |v| < 2^27 and |s| < 2^15 in a lane with a high half of zero. With
// v = v0 + 2^m·v1, both v0·s and v1·s are 16-bit multiplications, and no 64-bit lane is needed.
NK_INLINE vec low_product(vec v, vec s) { return v32_dot(v_and(v, v32_splat(KRED_MASK)), s); }

// K-RED(v·s) = k·(v0·s mod 2^m) - v1·s - floor(v0·s / 2^m). The companion is the pair (k, -s), so
// that one multiply-add gives the first two terms.
NK_INLINE vec v32_k_red_product(vec v, vec s, vec companion) {
  const vec low = low_product(v, s);
  const vec pair =
      v_and(v16_blend_odd(low, v32_shl(v, 16 - KRED_M)), v16_splat_pair(KRED_MASK, -1));
  return v_opaque(v32_sub(v32_dot(pair, companion), v32_sar(low, KRED_M)));
}

NK_INLINE vec v32_k_red_companion(vec s) { return v32_sub(v32_splat(KRED_K), v32_shl(s, 16)); }

// K-RED-2x(c) = k²·(c mod 2^m) - K-RED(floor(c / 2^m)), for c = v·s.
NK_INLINE vec v32_k_red_2x_product(vec v, vec s) {
  const vec low = low_product(v, s);
  const vec high = v32_add(v32_sar(low, KRED_M), v32_dot(v32_sar(v, KRED_M), s));
  return v32_sub(v32_dot(v_and(low, v32_splat(KRED_MASK)), v32_splat(KRED_K * KRED_K)),
                 v32_k_red(high));
}
#endif
