// Compress_d and Decompress_d of FIPS 203, section 4.2.1, for q = 3329 and d from 1 to 11.
// n is a multiple of 64. Both work in place.
#pragma once

#include "../../generated/modulus_3329.h"

// round(2^d·a/q) mod 2^d, for |a| < 2^13. Adding q to a adds 2^d, so a needs no reduction.
NK_INLINE void compress(int16_t *a, size_t n, int d) {
  const modulus16 *m = &MODULUS_3329;
  const uint32_t reciprocal = 10321340; // ceil(2^35/q)
  ASSERT_RANGE(a, n, -8191, 8191);
#if NK_VECTOR
  // The estimate is off by at most one, and the remainder tells which way.
  const vec scale = v16_splat((int)(reciprocal >> (22 - d))), half = v16_splat(m->q / 2);
  NK_NO_UNROLL
  for (size_t i = 0; i < n; i += VEC_LANES16) {
    const vec x = v_load(a + i);
    const vec estimate = v16_mul_q15(v16_shl(x, 2), scale);
    const vec remainder =
        v16_sub(v16_mul(x, v16_splat(1 << d)), v16_mul(estimate, v16_splat(m->q)));
    const vec correction =
        v16_sub(v16_greater(v16_splat(-(m->q / 2)), remainder), v16_greater(remainder, half));
    v_store(a + i, v_and(v16_add(estimate, correction), v16_splat((1 << d) - 1)));
  }
#else
  for (size_t i = 0; i < n; i++) {
    const uint64_t scaled = ((uint32_t)lift(m, barrett_reduce(m, a[i])) << d) + m->q / 2;
    a[i] = (int16_t)(scaled * reciprocal >> 35 & ((1U << d) - 1));
  }
#endif
}

// round(q·a/2^d) in [0, q), for a in [0, 2^d).
NK_INLINE void decompress(int16_t *a, size_t n, int d) {
  ASSERT_RANGE(a, n, 0, (1 << d) - 1);
#if NK_VECTOR
  NK_NO_UNROLL
  for (size_t i = 0; i < n; i += VEC_LANES16) {
    v_store(a + i, v16_mul_q15(v16_mul(v_load(a + i), v16_splat(1 << (15 - d))),
                               v16_splat(MODULUS_3329.q)));
  }
#else
  for (size_t i = 0; i < n; i++) a[i] = (int16_t)((a[i] * MODULUS_3329.q + (1 << (d - 1))) >> d);
#endif
}
