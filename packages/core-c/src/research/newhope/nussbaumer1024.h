// Products in Z_q[X]/(X^1024 + 1) for q = 2047 and 8191, with one operand transformed beforehand.
// For each q:
//
//   nussbaumer_q_forward(out, b)       any b
//   nussbaumer_q_multiply(out, a, b̂)   any a. The result is in (-q, q), and `out` may be a.
#pragma once

#include "../../../generated/modulus_2047.h"
#include "../../../generated/modulus_8191.h"

#if NK_VECTOR
#include "nussbaumer_vector.h"

#define NUSSBAUMER_FOR(q)                                                                          \
  NK_KERNEL void nussbaumer_##q##_forward(nussbaumer_transformed *out, const int16_t *b) {         \
    nussbaumer_vector_forward(q, out, b);                                                          \
  }                                                                                                \
  NK_KERNEL void nussbaumer_##q##_pointwise(nussbaumer_transformed *a,                             \
                                            const nussbaumer_transformed *b) {                     \
    nussbaumer_vector_pointwise(&MODULUS_##q, a, a, b);                                            \
  }                                                                                                \
  NK_KERNEL void nussbaumer_##q##_inverse(int16_t *out, const nussbaumer_transformed *a) {         \
    nussbaumer_vector_inverse(&MODULUS_##q, out, a);                                               \
  }                                                                                                \
  NK_KERNEL void nussbaumer_##q##_multiply(int16_t *out, const int16_t *a,                         \
                                           const nussbaumer_transformed *b) {                      \
    nussbaumer_transformed x;                                                                      \
    nussbaumer_##q##_forward(&x, a);                                                               \
    nussbaumer_##q##_pointwise(&x, b);                                                             \
    nussbaumer_##q##_inverse(out, &x);                                                             \
  }
#else
#include "../../ring/nussbaumer.h"

typedef struct {
  NK_ALIGNED int16_t values[2048];
} nussbaumer_transformed;

// The transform of a, or, given b̂, the product.
NK_KERNEL void nussbaumer_1024(uint32_t q, int16_t *out, const int16_t *a,
                               const nussbaumer_transformed *b) {
  const modulus32 m = make_modulus32(q);
  uint32_t x[2048], work[1024];
  // Adding 32q makes any 16-bit value positive.
  const uint32_t one = mod32_montgomery_form(m, 1);
  for (size_t i = 0; i < 1024; i++) x[i] = mod32_multiply(m, (uint32_t)a[i] + 32 * q, one);
  nussbaumer_forward(m, x, 1024, work);
  if (b) {
    for (size_t at = 0; at < 2048; at += 32) {
      for (size_t i = 0; i < 32; i++) work[i] = (uint32_t)b->values[at + i];
      multiply_negacyclic(m, x + at, work, 32, KARATSUBA_BASE, work + 32);
    }
    nussbaumer_inverse(m, x, 1024, work);
  }
  for (size_t i = 0; i < (b ? 1024 : 2048); i++) out[i] = (int16_t)x[i];
}

#define NUSSBAUMER_FOR(q)                                                                          \
  NK_INLINE void nussbaumer_##q##_forward(nussbaumer_transformed *out, const int16_t *b) {         \
    nussbaumer_1024(q, out->values, b, NULL);                                                      \
  }                                                                                                \
  NK_INLINE void nussbaumer_##q##_multiply(int16_t *out, const int16_t *a,                         \
                                           const nussbaumer_transformed *b) {                      \
    nussbaumer_1024(q, out, a, b);                                                                 \
  }
#endif

NUSSBAUMER_FOR(2047)
NUSSBAUMER_FOR(8191)
#undef NUSSBAUMER_FOR
