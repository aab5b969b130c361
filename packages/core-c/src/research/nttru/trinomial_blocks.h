// NTTRU's base case (sections 5.1 and 5.2 of the paper): products and inverses in each of the 256
// fields Z_q[X]/(X³ - γ).
#pragma once

#include "trinomial.h"

#if NK_VECTOR
NK_INLINE vec times_gamma(vec a, size_t block) {
  const twiddle gamma = {v_load(NTTRU_LEAVES_FACTORS + block / 8),
                         v_load(NTTRU_LEAVES_COMPANIONS + block / 8)};
  return v16_multiply_twiddle(&MODULUS_7681, a, gamma);
}

// (a0·b0 + a1·b1 + a2·b2)/β + c
NK_INLINE vec block_dot(const vec a[3], vec b0, vec b1, vec b2, const int16_t *c) {
  vec a0 = a[0], a1 = a[1], a2 = a[2];
  vec a3 = c ? v_load(c) : v_zero(), b3 = c ? v16_splat(MODULUS_7681.beta) : v_zero();
  v_zip(&a0, &a1, 2), v_zip(&a2, &a3, 2), v_zip(&b0, &b1, 2), v_zip(&b2, &b3, 2);
  return v32_montgomery_narrow(&MODULUS_7681, v32_add(v32_dot(a0, b0), v32_dot(a2, b2)),
                               v32_add(v32_dot(a1, b1), v32_dot(a3, b3)));
}

NK_INLINE void load_blocks(vec x[3], const trinomial_poly *a, size_t block) {
  NK_UNROLL
  for (size_t c = 0; c < 3; c++) x[c] = v_load(a->strands[c] + block);
}

NK_INLINE void multiply_blocks(trinomial_poly *out, const trinomial_poly *a,
                               const trinomial_poly *b, const trinomial_poly *addend) {
  NK_NO_UNROLL
  for (size_t i = 0; i < TRINOMIAL_BLOCKS; i += VEC_LANES16) {
    vec f[3], g[3];
    load_blocks(f, a, i), load_blocks(g, b, i);
    const vec wrapped[5] = {times_gamma(g[1], i), times_gamma(g[2], i), g[0], g[1], g[2]};
    NK_UNROLL
    for (size_t c = 0; c < 3; c++) {
      v_store(out->strands[c] + i, block_dot(f, wrapped[c + 2], wrapped[c + 1], wrapped[c],
                                             addend ? addend->strands[c] + i : NULL));
    }
  }
}

#define MULTIPLY(a, b) v16_montgomery_multiply(&MODULUS_7681, a, b)
#define BLOCK_VALUE vec
#else
NK_INLINE int32_t times_gamma(int32_t a, size_t block) {
  return montgomery_reduce(&MODULUS_7681, a * NTTRU_LEAVES[block]);
}

NK_INLINE void multiply_blocks(trinomial_poly *out, const trinomial_poly *a,
                               const trinomial_poly *b, const trinomial_poly *addend) {
  for (size_t i = 0; i < TRINOMIAL_BLOCKS; i++) {
    const int32_t f0 = a->strands[0][i], f1 = a->strands[1][i], f2 = a->strands[2][i];
    const int32_t g0 = b->strands[0][i], g1 = b->strands[1][i], g2 = b->strands[2][i];
    const int32_t h[3] = {f0 * g0 + f1 * times_gamma(g2, i) + f2 * times_gamma(g1, i),
                          f0 * g1 + f1 * g0 + f2 * times_gamma(g2, i), f0 * g2 + f1 * g1 + f2 * g0};
    for (size_t c = 0; c < 3; c++) {
      const int32_t extra = addend ? addend->strands[c][i] * MODULUS_7681.beta : 0;
      out->strands[c][i] = montgomery_reduce(&MODULUS_7681, h[c] + extra);
    }
  }
}

#define MULTIPLY(a, b) montgomery_reduce(&MODULUS_7681, (a) * (b))
#define BLOCK_VALUE int32_t
#endif

// a∘b/β, for |a| < 2^13 and any b. The result is in (-q, q) if b is, and any 16-bit value
// otherwise. `out` may be an input.
NK_KERNEL void trinomial_multiply(trinomial_poly *out, const trinomial_poly *a,
                                  const trinomial_poly *b) {
  ASSERT_RANGE(flat(a), TRINOMIAL_N, -8191, 8191);
  multiply_blocks(out, a, b, NULL);
}

// a∘b/β + c, for |a| < 2^13 and any b and c. `out` may be an input.
NK_KERNEL void trinomial_multiply_add(trinomial_poly *out, const trinomial_poly *a,
                                      const trinomial_poly *b, const trinomial_poly *c) {
  ASSERT_RANGE(flat(a), TRINOMIAL_N, -8191, 8191);
  multiply_blocks(out, a, b, c);
}

// β²/d, as d^(q - 2) in Montgomery form. Zero gives zero.
NK_INLINE BLOCK_VALUE fermat_inverse(BLOCK_VALUE d) {
  BLOCK_VALUE power = d;
  NK_NO_UNROLL
  for (int bit = 11; bit >= 0; bit--) {
    power = MULTIPLY(power, power);
    if ((TRINOMIAL_Q - 2) >> bit & 1) power = MULTIPLY(power, d);
  }
  return power;
}

// β²/a in (-q, q), for a in (-q, q): the adjugate over the determinant. Returns whether every block
// has an inverse, in constant time. `out` must not be `a`.
NK_KERNEL bool trinomial_invert(trinomial_poly *out, const trinomial_poly *a) {
  ASSERT_RANGE(flat(a), TRINOMIAL_N, 1 - TRINOMIAL_Q, TRINOMIAL_Q - 1);
  const modulus16 *m = &MODULUS_7681;
#if NK_VECTOR
  // Montgomery's trick inverts all the determinants of a lane with one exponentiation.
  enum { VECTORS = TRINOMIAL_BLOCKS / VEC_LANES16 };
  vec determinants[VECTORS], before[VECTORS], product = v16_splat(m->beta);
  NK_NO_UNROLL
  for (size_t k = 0, i = 0; k < VECTORS; k++, i += VEC_LANES16) {
    vec f[3];
    load_blocks(f, a, i);
    const vec gamma_f1 = times_gamma(f[1], i), gamma_f2 = times_gamma(f[2], i);
    const vec minus_f0 = v16_sub(v_zero(), f[0]), minus_f2 = v16_sub(v_zero(), f[2]);
    const vec adjugate[3] = {v16_montgomery_dot(m, f[0], f[0], gamma_f1, minus_f2),
                             v16_montgomery_dot(m, f[1], minus_f0, f[2], gamma_f2),
                             v16_montgomery_dot(m, f[1], f[1], f[2], minus_f0)};
    NK_UNROLL
    for (size_t c = 0; c < 3; c++) v_store(out->strands[c] + i, adjugate[c]);
    determinants[k] = block_dot(adjugate, f[0], gamma_f2, gamma_f1, NULL);
    before[k] = product;
    product = MULTIPLY(product, determinants[k]);
  }
  vec inverse = fermat_inverse(product);
  NK_NO_UNROLL
  for (size_t k = VECTORS; k-- > 0;) {
    const vec scale = MULTIPLY(before[k], inverse);
    inverse = MULTIPLY(inverse, determinants[k]);
    NK_UNROLL
    for (size_t c = 0; c < 3; c++) {
      int16_t *const at = out->strands[c] + k * VEC_LANES16;
      v_store(at, MULTIPLY(v_load(at), scale));
    }
  }
  bool invertible = v8_sign_bits(v16_equal(product, v_zero())) == 0;
#else
  int32_t singular = 0;
  for (size_t i = 0; i < TRINOMIAL_BLOCKS; i++) {
    const int32_t f0 = a->strands[0][i], f1 = a->strands[1][i], f2 = a->strands[2][i];
    const int32_t gamma_f1 = times_gamma(f1, i), gamma_f2 = times_gamma(f2, i);
    const int32_t adjugate[3] = {montgomery_reduce(m, f0 * f0 - gamma_f1 * f2),
                                 montgomery_reduce(m, gamma_f2 * f2 - f0 * f1),
                                 montgomery_reduce(m, f1 * f1 - f0 * f2)};
    const int32_t d =
        montgomery_reduce(m, f0 * adjugate[0] + gamma_f2 * adjugate[1] + gamma_f1 * adjugate[2]);
    const int32_t scale = fermat_inverse(d);
    for (size_t c = 0; c < 3; c++) out->strands[c][i] = MULTIPLY(adjugate[c], scale);
    singular |= absolute(d) - 1;
  }
  bool invertible = singular >= 0;
#endif
  DECLASSIFY(&invertible, sizeof invertible, "an f with no inverse is refused, and never a key");
  return invertible;
}

#undef MULTIPLY
#undef BLOCK_VALUE
