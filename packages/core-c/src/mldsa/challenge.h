// Products by ML-DSA's challenge, which has τ coefficients ±1 and no others. Such a product is a
// signed sum of τ rotations: exact, in 16-bit lanes, and cheaper than the transforms that FIPS 204
// uses for it. The addresses depend on the challenge, which is public, and not on the other factor.
#pragma once

#include "poly.h"

enum { MLDSA_MAX_TAU = 60 };

typedef struct {
  size_t terms;
  uint16_t start[MLDSA_MAX_TAU];
} mldsa_challenge;

// Where ±X^degree·s starts in the 768 coefficients s, -s, s.
NK_INLINE uint16_t challenge_term(size_t degree, size_t is_negative) {
  return (uint16_t)((2 - is_negative) * MLDSA_N - degree);
}

// How many rotations of a polynomial can be summed in 16 bits, if none of its coefficients exceeds
// `largest` in size.
#define TERMS_THAT_FIT(largest) (INT16_MAX / (largest))

// a += factor·c·s. `run` is TERMS_THAT_FIT for s.
NK_KERNEL void add_challenge_product(mldsa_poly *a, int32_t factor, const mldsa_challenge *c,
                                     const mldsa_short *s, size_t run) {
  ASSERT_RANGE(s->c, MLDSA_N, -INT16_MAX / (int)run, INT16_MAX / (int)run);
  NK_ALIGNED int16_t rotations[3 * MLDSA_N];
#if NK_VECTOR
  NK_NO_UNROLL
  for (size_t i = 0; i < MLDSA_N; i += VEC_LANES16) {
    const vec x = v_load(s->c + i);
    v_store(rotations + i, x);
    v_store(rotations + MLDSA_N + i, v16_sub(v_zero(), x));
    v_store(rotations + 2 * MLDSA_N + i, x);
  }
  NK_NO_UNROLL
  for (size_t first = 0; first < c->terms; first += run) {
    const size_t end = first + run < c->terms ? first + run : c->terms;
    mldsa_short sum;
    NK_NO_UNROLL
    for (size_t at = 0; at < MLDSA_N; at += 8 * VEC_LANES16) {
      vec x[8];
      NK_UNROLL
      for (size_t i = 0; i < 8; i++) x[i] = v_zero();
      NK_NO_UNROLL
      for (size_t term = first; term < end; term++) {
        const int16_t *const from = rotations + c->start[term] + at;
        NK_UNROLL
        for (size_t i = 0; i < 8; i++) x[i] = v16_add(x[i], v_load(from + i * VEC_LANES16));
      }
      NK_UNROLL
      for (size_t i = 0; i < 8; i++) v_store(sum.c + at + i * VEC_LANES16, x[i]);
    }
    mldsa_add_short(a, factor, &sum);
  }
#else
  (void)run;
  for (size_t i = 0; i < MLDSA_N; i++) {
    rotations[i] = rotations[2 * MLDSA_N + i] = s->c[i];
    rotations[MLDSA_N + i] = (int16_t)-s->c[i];
  }
  for (size_t at = 0; at < MLDSA_N; at += 8) {
    int32_t x[8] = {0};
    for (size_t term = 0; term < c->terms; term++) {
      const int16_t *const from = rotations + c->start[term] + at;
      NK_UNROLL
      for (size_t i = 0; i < 8; i++) x[i] += from[i];
    }
    NK_UNROLL
    for (size_t i = 0; i < 8; i++) a->c[at + i] += factor * x[i];
  }
#endif
}
