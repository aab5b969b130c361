// High and low bits, hints and norms (FIPS 204, section 7.4), on whole polynomials. Nothing here
// divides, and only use_hint branches: it serves verification, where nothing is secret.
#pragma once

#include "../secret.h"
#include "poly.h"

// The inputs of power2round and decompose may be any residues up to this size.
enum { MLDSA_UNREDUCED = 1 << 30 };

// Decompose cuts Z_q into m intervals of width 2·γ2. `reciprocal` is about 2^30 / γ2.
typedef struct {
  int32_t gamma2, m, reciprocal;
} mldsa_rounding;

#define MLDSA_ROUNDING(m) {(MLDSA_Q - 1) / (2 * (m)), m, (1 << 30) / ((MLDSA_Q - 1) / (2 * (m)))}

// Verification's UseHint (Algorithm 40) for h = 1, given Decompose's results.
NK_INLINE int16_t use_hint(const mldsa_rounding *by, int32_t r1, int32_t r0) {
  if (r0 > 0) return (int16_t)(r1 == by->m - 1 ? 0 : r1 + 1);
  return (int16_t)(r1 == 0 ? by->m - 1 : r1 - 1);
}

#if !NK_VECTOR
// To [0, q). As q is nearly 2^23, the first step leaves less than q on either side of zero.
NK_INLINE int32_t mldsa_reduce(int32_t a) {
  a -= ((a + (1 << 22)) >> 23) * MLDSA_Q;
  return a + (MLDSA_Q & negative_mask(a));
}

// Algorithm 35. r1 is in [0, 1023], and r0 in [-4095, 4096].
NK_KERNEL void power2round(mldsa_short *r1, mldsa_short *r0, const mldsa_poly *a) {
  ASSERT_RANGE(a->c, MLDSA_N, -MLDSA_UNREDUCED, MLDSA_UNREDUCED);
  for (size_t i = 0; i < MLDSA_N; i++) {
    const int32_t r = mldsa_reduce(a->c[i]), high = (r + (1 << (MLDSA_D - 1)) - 1) >> MLDSA_D;
    r1->c[i] = (int16_t)high;
    r0->c[i] = (int16_t)(r - (high << MLDSA_D));
  }
}

// Algorithm 36. r1 is in [0, m), and `a` becomes r0, in [-γ2, γ2].
NK_KERNEL void decompose(const mldsa_rounding *by, mldsa_short *r1, mldsa_poly *a) {
  ASSERT_RANGE(a->c, MLDSA_N, -MLDSA_UNREDUCED, MLDSA_UNREDUCED);
  for (size_t i = 0; i < MLDSA_N; i++) {
    const int32_t r = mldsa_reduce(a->c[i]);
    const int32_t high = (((r + 127) >> 7) * by->reciprocal + (1 << 23)) >> 24;
    const int32_t wraps = negative_mask(by->m - 1 - high); // r - r0 = q - 1
    r1->c[i] = (int16_t)(high & ~wraps);
    a->c[i] = r - high * 2 * by->gamma2 + wraps;
  }
}

// Algorithm 39, from what signing has at hand: w1, r0 = w0 - c·s2 and c·t0. With v = r0 + c·t0, the
// high bits change where v > γ2, v < -γ2, or v = -γ2 and w1 ≠ 0. h is 0 or 1, and may be w1.
NK_KERNEL void make_hint(const mldsa_rounding *by, mldsa_short *h, const mldsa_poly *r0,
                         const mldsa_poly *ct0, const mldsa_short *w1) {
  for (size_t i = 0; i < MLDSA_N; i++) {
    const int32_t v = r0->c[i] + ct0->c[i];
    const int32_t below = v + by->gamma2 + negative_mask(-w1->c[i]);
    h->c[i] = (int16_t)(negative_mask((by->gamma2 - v) | below) & 1);
  }
}

// Not zero if a coefficient is `bound` or more in size.
NK_INLINE uint64_t coefficients_reaching(const mldsa_poly *a, int32_t bound) {
  int32_t room = 0;
  for (size_t i = 0; i < MLDSA_N; i++) room |= (bound - 1 - a->c[i]) | (bound - 1 + a->c[i]);
  return (uint32_t)negative_mask(room);
}
#else
NK_INLINE vec v32_mldsa_reduce(vec a) {
  const vec q = v32_splat(MLDSA_Q);
  a = v32_sub(a, v32_mul(v32_sar(v32_add(a, v32_splat(1 << 22)), 23), q));
  return v32_min_unsigned(a, v32_add(a, q));
}

NK_KERNEL void power2round(mldsa_short *r1, mldsa_short *r0, const mldsa_poly *a) {
  ASSERT_RANGE(a->c, MLDSA_N, -MLDSA_UNREDUCED, MLDSA_UNREDUCED);
  NK_NO_UNROLL
  for (size_t i = 0; i < MLDSA_N; i += VEC_LANES32) {
    const vec r = v32_mldsa_reduce(v_load(a->c + i));
    const vec high = v32_sar(v32_add(r, v32_splat((1 << (MLDSA_D - 1)) - 1)), MLDSA_D);
    v32_store_16(r1->c + i, high);
    v32_store_16(r0->c + i, v32_sub(r, v32_shl(high, MLDSA_D)));
  }
}

NK_KERNEL void decompose(const mldsa_rounding *by, mldsa_short *r1, mldsa_poly *a) {
  ASSERT_RANGE(a->c, MLDSA_N, -MLDSA_UNREDUCED, MLDSA_UNREDUCED);
  const vec reciprocal = v32_splat(by->reciprocal), width = v32_splat(2 * by->gamma2);
  const vec last = v32_splat(by->m - 1);
  NK_NO_UNROLL
  for (size_t i = 0; i < MLDSA_N; i += VEC_LANES32) {
    const vec r = v32_mldsa_reduce(v_load(a->c + i));
    const vec scaled = v32_mul(v32_sar(v32_add(r, v32_splat(127)), 7), reciprocal);
    const vec high = v32_sar(v32_add(scaled, v32_splat(1 << 23)), 24);
    const vec wraps = v32_sar(v32_sub(last, high), 31);
    v32_store_16(r1->c + i, v_and_not(high, wraps));
    v_store(a->c + i, v32_add(v32_sub(r, v32_mul(high, width)), wraps));
  }
}

NK_KERNEL void make_hint(const mldsa_rounding *by, mldsa_short *h, const mldsa_poly *r0,
                         const mldsa_poly *ct0, const mldsa_short *w1) {
  const vec gamma2 = v32_splat(by->gamma2);
  NK_NO_UNROLL
  for (size_t i = 0; i < MLDSA_N; i += VEC_LANES32) {
    const vec x = v32_add(v_load(r0->c + i), v_load(ct0->c + i));
    const vec below =
        v32_add(v32_add(x, gamma2), v32_sar(v32_sub(v_zero(), v32_load_16(w1->c + i)), 31));
    v32_store_16(h->c + i, v32_shr(v_or(v32_sub(gamma2, x), below), 31));
  }
}

NK_INLINE uint64_t coefficients_reaching(const mldsa_poly *a, int32_t bound) {
  const vec limit = v32_splat(bound - 1);
  vec room = v_zero();
  NK_NO_UNROLL
  for (size_t i = 0; i < MLDSA_N; i += VEC_LANES32) {
    const vec x = v_load(a->c + i);
    room = v_or(room, v_or(v32_sub(limit, x), v32_add(limit, x)));
  }
  return v8_sign_bits(v32_sar(room, 31));
}
#endif

// Whether ‖a‖∞ ≥ bound. `a` is already centred.
NK_KERNEL bool norm_reaches(const mldsa_poly *a, int32_t bound) {
  ASSERT_RANGE(a->c, MLDSA_N, -MLDSA_Q / 2, MLDSA_Q / 2);
  uint64_t reaching = coefficients_reaching(a, bound);
  DECLASSIFY(&reaching, sizeof reaching, "where an attempt fails does not depend on the key");
  return reaching != 0;
}
