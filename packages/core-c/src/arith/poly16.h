// Coefficient-wise operations on n 16-bit values, n a multiple of 64. Outputs may be inputs.
#pragma once

#include "mod16.h"

// Any values, to [0, q).
NK_INLINE void poly16_canonical(const modulus16 *m, int16_t *out, const int16_t *a, size_t n) {
#if NK_VECTOR
  for (size_t i = 0; i < n; i += VEC_LANES16) {
    v_store(out + i, v16_lift(m, v16_reduce(m, v_load(a + i))));
  }
#else
  for (size_t i = 0; i < n; i++) out[i] = lift(m, barrett_reduce(m, a[i]));
#endif
}

// Any values, to magnitude at most q/2.
NK_INLINE void poly16_centre(const modulus16 *m, int16_t *out, const int16_t *a, size_t n) {
#if NK_VECTOR
  for (size_t i = 0; i < n; i += VEC_LANES16) {
    const vec x = v16_lift(m, v16_reduce(m, v_load(a + i)));
    v_store(out + i, v16_sub(x, v_and(v16_greater(x, v16_splat(m->q / 2)), v16_splat(m->q))));
  }
#else
  for (size_t i = 0; i < n; i++) {
    const int32_t x = lift(m, barrett_reduce(m, a[i]));
    out[i] = (int16_t)(x - (m->q & negative_mask(m->q / 2 - x)));
  }
#endif
}

// 1 where low < a < high, and otherwise 0.
NK_INLINE void poly16_between(int16_t *out, const int16_t *a, int low, int high, size_t n) {
#if NK_VECTOR
  for (size_t i = 0; i < n; i += VEC_LANES16) {
    const vec x = v_load(a + i);
    v_store(out + i,
            v16_shr(v_and(v16_greater(x, v16_splat(low)), v16_greater(v16_splat(high), x)), 15));
  }
#else
  for (size_t i = 0; i < n; i++)
    out[i] = (int16_t)(negative_mask((low - a[i]) & (a[i] - high)) & 1);
#endif
}

// a + b, which must fit in 16 bits.
NK_INLINE void poly16_add(int16_t *out, const int16_t *a, const int16_t *b, size_t n) {
#if NK_VECTOR
  for (size_t i = 0; i < n; i += VEC_LANES16)
    v_store(out + i, v16_add(v_load(a + i), v_load(b + i)));
#else
  for (size_t i = 0; i < n; i++) out[i] = (int16_t)(a[i] + b[i]);
#endif
}

// a - b, which must fit in 16 bits.
NK_INLINE void poly16_subtract(int16_t *out, const int16_t *a, const int16_t *b, size_t n) {
#if NK_VECTOR
  for (size_t i = 0; i < n; i += VEC_LANES16)
    v_store(out + i, v16_sub(v_load(a + i), v_load(b + i)));
#else
  for (size_t i = 0; i < n; i++) out[i] = (int16_t)(a[i] - b[i]);
#endif
}

// a·w in [0, q), for any a and a constant |w| ≤ q/2.
NK_INLINE void poly16_scale(const modulus16 *m, int16_t *out, const int16_t *a, int w, size_t n) {
#if NK_VECTOR
  for (size_t i = 0; i < n; i += VEC_LANES16) {
    v_store(out + i, v16_lift(m, v16_multiply_constant(m, v_load(a + i), w)));
  }
#else
  for (size_t i = 0; i < n; i++) out[i] = lift(m, multiply_constant(m, a[i], w));
#endif
}

// Adds a·w, taken in (-q, q), to `sum`, where it must fit in 16 bits. w is a constant, |w| ≤ q/2.
NK_INLINE void poly16_add_scaled(const modulus16 *m, int16_t *sum, const int16_t *a, int w,
                                 size_t n) {
#if NK_VECTOR
  for (size_t i = 0; i < n; i += VEC_LANES16)
    v_store(sum + i, v16_add(v_load(sum + i), v16_multiply_constant(m, v_load(a + i), w)));
#else
  for (size_t i = 0; i < n; i++) sum[i] = (int16_t)(sum[i] + multiply_constant(m, a[i], w));
#endif
}

// a∘b/β in (-q, q), for a in (-q, q) and any b.
NK_INLINE void poly16_pointwise(const modulus16 *m, int16_t *out, const int16_t *a,
                                const int16_t *b, size_t n) {
  ASSERT_RANGE(a, n, 1 - m->q, m->q - 1);
#if NK_VECTOR
  for (size_t i = 0; i < n; i += VEC_LANES16) {
    v_store(out + i, v16_montgomery_multiply(m, v_load(a + i), v_load(b + i)));
  }
#else
  for (size_t i = 0; i < n; i++) out[i] = montgomery_reduce(m, a[i] * b[i]);
#endif
}

// a∘b + c in [0, q), for a in (-q, q) and any b and c.
NK_INLINE void poly16_pointwise_add(const modulus16 *m, int16_t *out, const int16_t *a,
                                    const int16_t *b, const int16_t *c, size_t n) {
  ASSERT_RANGE(a, n, 1 - m->q, m->q - 1);
#if NK_VECTOR
  for (size_t i = 0; i < n; i += VEC_LANES16) {
    v_store(out + i,
            v16_montgomery_dot(m, v_load(a + i), v_load(b + i), v_load(c + i), v16_splat(1)));
  }
#else
  for (size_t i = 0; i < n; i++) out[i] = montgomery_reduce(m, a[i] * b[i] + c[i]);
#endif
  poly16_scale(m, out, out, m->beta, n);
}

// Whether every value, taken from [0, 2^15), is below q. Constant time.
NK_INLINE bool poly16_all_below(const int16_t *a, size_t n, int q) {
#if NK_VECTOR
  vec largest = v_zero();
  for (size_t i = 0; i < n; i += VEC_LANES16) largest = v16_max(largest, v_load(a + i));
  return v8_sign_bits(v16_greater(largest, v16_splat(q - 1))) == 0;
#else
  int32_t excess = 0;
  for (size_t i = 0; i < n; i++) excess |= q - 1 - a[i];
  return excess >= 0;
#endif
}
