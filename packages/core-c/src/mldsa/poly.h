// ML-DSA's ring, Z_q[X]/(X^256 + 1), and its transform (FIPS 204, sections 7.5 and 7.6).
#pragma once

#include "../../generated/ntt32_ml_dsa.h"
#include "../arith/lane_ntt.h"
#include "../vec/widen.h"

enum { MLDSA_D = 13 };

// A coefficient is any integer of its residue class, within the range that each kernel states.
typedef struct {
  NK_ALIGNED int32_t c[MLDSA_N];
} mldsa_poly;

// A polynomial whose coefficients are small integers: s, t0, t1, w1 or hints.
typedef struct {
  NK_ALIGNED int16_t c[MLDSA_N];
} mldsa_short;

// An element of T_q, in the standard's order.
typedef struct {
  NK_ALIGNED int32_t values[MLDSA_N];
} mldsa_ntt;

// a += factor·s.
NK_KERNEL void mldsa_add_short(mldsa_poly *a, int32_t factor, const mldsa_short *s) {
#if NK_VECTOR
  NK_NO_UNROLL
  for (size_t i = 0; i < MLDSA_N; i += VEC_LANES32) {
    const vec term = v32_mul(v32_load_16(s->c + i), v32_splat(factor));
    v_store(a->c + i, v32_add(v_load(a->c + i), term));
  }
#else
  for (size_t i = 0; i < MLDSA_N; i++) a->c[i] += factor * s->c[i];
#endif
}

// Each coefficient of `out` is b less that of s. `out` may be s.
NK_INLINE void mldsa_subtract_from(mldsa_short *out, int b, const mldsa_short *s) {
#if NK_VECTOR
  NK_NO_UNROLL
  for (size_t i = 0; i < MLDSA_N; i += VEC_LANES16)
    v_store(out->c + i, v16_sub(v16_splat(b), v_load(s->c + i)));
#else
  for (size_t i = 0; i < MLDSA_N; i++) out->c[i] = (int16_t)(b - s->c[i]);
#endif
}

NK_INLINE lane_table mldsa_zetas(void) {
  return (lane_table){opaque_pointer(MLDSA_ZETAS), opaque_pointer(MLDSA_ZETA_QUOTIENTS)};
}

// Algorithm 41, from coefficients below q in size to values below 11q.
NK_KERNEL void mldsa_transform(mldsa_ntt *out, const mldsa_poly *a) {
  ASSERT_RANGE(a->c, MLDSA_N, 1 - MLDSA_Q, MLDSA_Q - 1);
  const lane_modulus m = make_lane_modulus(LANES_SIGNED, MLDSA_Q);
  lane_ntt(&m, mldsa_zetas(), out->values, a->c, MLDSA_N);
}

// Algorithm 42 times 2^32, into (-q/4, 5q/4). The values must be below q in size: the eight layers
// reduce no sum, and 256q only just fits in a lane.
NK_KERNEL void mldsa_transform_back(mldsa_poly *out, const mldsa_ntt *a) {
  ASSERT_RANGE(a->values, MLDSA_N, 1 - MLDSA_Q, MLDSA_Q - 1);
  const lane_modulus m = make_lane_modulus(LANES_SIGNED, MLDSA_Q);
  lane_ntt_back(&m, mldsa_zetas(), out->c, a->values, MLDSA_N);
  const lane_twiddle scale =
      splat_twiddle(&m, (uint32_t)MLDSA_SCALE, (uint32_t)MLDSA_SCALE_QUOTIENT);
  lane_scale(&m, out->c, out->c, scale, MLDSA_N);
}

// The sum of a[j]∘b[j] over 2^32, for up to seven terms. `a` is in [0, q), and b is below 11q in
// size. The products are summed in 64 bits and reduced once, which leaves less than q.
NK_KERNEL void mldsa_inner_product(mldsa_ntt *out, const mldsa_ntt *a, const mldsa_ntt *b,
                                   size_t terms) {
  enum { TOGETHER = 4 };
  const lane_modulus m = make_lane_modulus(LANES_SIGNED, MLDSA_Q);
  NK_NO_UNROLL
  for (size_t at = 0; at < MLDSA_N; at += TOGETHER * LANES(32)) {
    lane_sum sums[TOGETHER] = {0};
    NK_NO_UNROLL
    for (size_t j = 0; j < terms; j++) {
      NK_UNROLL
      for (size_t i = 0; i < TOGETHER; i++) {
        lane_accumulate(sums + i, lanes_get(32, a[j].values + at, i * LANES(32)),
                        lanes_get(32, b[j].values + at, i * LANES(32)));
      }
    }
    NK_UNROLL
    for (size_t i = 0; i < TOGETHER; i++) {
      lanes_put(32, out->values + at, i * LANES(32),
                lane_reduce_sum(&m, sums[i], lanes_splat(32, MLDSA_Q_INVERSE)));
    }
  }
}
