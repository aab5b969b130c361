// Nussbaumer's convolution for n = 1024 and q = 2^11 - 1 or 2^13 - 1, after chapter 5 of van der
// Lubbe's thesis: m = r = 32, horizontal transforms, and vertical products between them.
//
// The transforms take two layers at a time, because the root of order 4, u^16, only swaps halves.
// `bound` follows the magnitude of the values. It is a constant wherever it is used, so each
// reduction is placed at compile time, and only where the next step would overflow.
#pragma once

#include "../../arith/mod16.h"
#include "mersenne.h"

_Static_assert(VEC_ROWS <= 2, "a half of a polynomial is 32 bytes");

// 64 polynomials of 32 coefficients.
typedef struct {
  NK_ALIGNED int16_t polys[64][32];
} nussbaumer_transformed;

// A polynomial after a negated copy of its upper half, so that a rotation is an unaligned load.
typedef struct {
  int16_t wrapped[16], c[32];
} rotatable;

typedef enum { KEEP, FOLD, CENTRE } lazy_reduction;

// The cheapest reduction that lets values grow by `growth`. It updates the bound.
NK_INLINE lazy_reduction make_room(int q, int *bound, int growth) {
  if (*bound * growth <= INT16_MAX) return KEEP;
  const bool fold_is_enough = (q + 15) * growth <= INT16_MAX;
  *bound = fold_is_enough ? q + 15 : q / 2;
  return fold_is_enough ? FOLD : CENTRE;
}

NK_INLINE vec reduce_lazily(int q, lazy_reduction how, vec a) {
  return how == KEEP ? a : how == FOLD ? mersenne_fold(q, a) : mersenne_centre(q, a);
}

// The coefficients from `at` of u^k·a, within one half. Unless 16 divides k, a is a rotatable's.
NK_INLINE vec load_rotated(const int16_t *a, int k, int at, int half) {
  const int quarter = (half - (k & 63) / 16) & 3;
  const vec x = v_load(a + quarter % 2 * 16 + at - (k & 15));
  return quarter < 2 ? x : v16_sub(v_zero(), x);
}

// Four polynomials, `stride` values apart.
typedef struct {
  int16_t *first;
  size_t stride;
} quartet;

NK_INLINE quartet every(size_t step, rotatable *first) {
  return (quartet){first->c, step * sizeof *first / 2};
}

typedef struct {
  int q;
  int sign;         // the root of order 4 is u^(16·sign)
  int inputs;       // the others are zero
  unsigned rotated; // bit k is set if the next step rotates output k
  lazy_reduction before, after;
} radix4_pass;

// The four-point transform of u^(j·e)·in_j. `out` may be `in`.
NK_INLINE void radix4(radix4_pass pass, quartet out, quartet in, int e) {
  enum { PARTS = 16 / VEC_LANES16 };
  vec x[PARTS][4][2];
  NK_UNROLL
  for (int i = 0; i < 8 * PARTS; i++) {
    const int part = i / 8, j = i / 2 % 4, half = i % 2;
    const vec loaded = j < pass.inputs
                           ? load_rotated(in.first + j * in.stride, j * e, part * VEC_LANES16, half)
                           : v_zero();
    x[part][j][half] = reduce_lazily(pass.q, pass.before, loaded);
  }
  NK_UNROLL
  for (int i = 0; i < 2 * PARTS; i++) {
    const int part = i / 2, half = i % 2;
    vec(*const v)[2] = x[part];
    const vec even_sum = v16_add(v[0][half], v[2][half]),
              even_difference = v16_sub(v[0][half], v[2][half]);
    const vec odd_sum = v16_add(v[1][half], v[3][half]), turned = v16_sub(v[1][!half], v[3][!half]);
    const bool adds = (half == 1) == (pass.sign > 0);
    vec y[4] = {v16_add(even_sum, odd_sum), v_zero(), v16_sub(even_sum, odd_sum)};
    y[adds ? 1 : 3] = v16_add(even_difference, turned);
    y[adds ? 3 : 1] = v16_sub(even_difference, turned);
    NK_UNROLL
    for (size_t k = 0; k < 4; k++) {
      const vec result = reduce_lazily(pass.q, pass.after, y[k]);
      int16_t *const at = out.first + k * out.stride + part * VEC_LANES16;
      v_store(at + 16 * half, result);
      if (half == 1 && pass.rotated >> k & 1) v_store(at - 16, v16_sub(v_zero(), result));
    }
  }
}

// out[i][j] = in[j][i] for a square of 32, given the distances between rows.
NK_INLINE void transpose_32(int16_t *out, size_t out_stride, const int16_t *in, size_t in_stride,
                            int q, lazy_reduction how) {
  NK_NO_UNROLL
  for (size_t i = 0; i < 32; i += 8) {
    NK_NO_UNROLL
    for (size_t j = 0; j < 32; j += VEC_LANES16) {
      vec x[8];
      NK_UNROLL
      for (size_t k = 0; k < 8; k++)
        x[k] = v_load_rows(in + (j + k) * in_stride + i, 16 * in_stride);
      v_transpose(x, 8);
      NK_UNROLL
      for (size_t k = 0; k < 8; k++)
        v_store(out + (i + k) * out_stride + j, reduce_lazily(q, how, x[k]));
    }
  }
}

// Two levels of Karatsuba add four values.
enum { KARATSUBA_GROWTH = 4 };

// The magnitude of a forward transform.
NK_INLINE int nussbaumer_bound(int q) {
  return (q + 15) * KARATSUBA_GROWTH <= INT16_MAX ? q + 15 : q / 2;
}

// Takes any values. Polynomial 16·k0 + 4·k1 + k2 of the result is the value at u^(k0 + 4·k1 +
// 16·k2).
NK_INLINE void nussbaumer_vector_forward(int q, nussbaumer_transformed *out,
                                         const int16_t in[1024]) {
  NK_ALIGNED rotatable x[64];
  transpose_32(x[0].c, sizeof *x / 2, in, 32, q, CENTRE);
  int bound = q / 2 * 2; // half the inputs of the first pass are zero
  const radix4_pass first = {q, 1, 2, 0xe, KEEP, make_room(q, &bound, 4)};
  bound *= 4;
  const radix4_pass second = {q, 1, 4, 0xf, KEEP, make_room(q, &bound, 4)};
  bound *= 4;
  const radix4_pass last = {q, 1, 4, 0, KEEP, make_room(q, &bound, KARATSUBA_GROWTH)};
  NK_NO_UNROLL
  for (size_t i = 0; i < 16; i++) radix4(first, every(16, x + i), every(16, x + i), 0);
  NK_UNROLL
  for (int k0 = 0; k0 < 4; k0++) {
    NK_NO_UNROLL
    for (int i = 16 * k0; i < 16 * k0 + 4; i++)
      radix4(second, every(4, x + i), every(4, x + i), 4 * k0);
  }
  NK_UNROLL
  for (int i = 0; i < 64; i += 4) {
    radix4(last, (quartet){out->polys[i], 32}, every(1, x + i), i / 16 + i % 16);
  }
}

// From here on each 32-bit lane works on a product of its own, in the form of karatsuba.h. v[j] is
// the pair (v_2j, v_2j+1) and t[k] the pair (t_k, t_k-1), so one multiply-add does two terms.

// out = start + (T - less)·v at size 8, by the schoolbook method. `start` and `less` may be null.
NK_INLINE void toeplitz_8(vec *out, const vec *start, const vec *t, const vec *less,
                          const vec v[4]) {
  vec sums[8];
  NK_UNROLL
  for (int k = 0; k < 8; k++) sums[k] = start ? start[k] : v_zero();
  NK_UNROLL
  for (int diagonal = -6; diagonal < 8; diagonal++) {
    const vec entry = less ? v16_sub(t[diagonal], less[diagonal]) : t[diagonal];
    NK_UNROLL
    for (int j = 0; j < 4; j++) {
      const int k = diagonal + 2 * j;
      if (k >= 0 && k < 8) sums[k] = v_opaque(v32_add(sums[k], v32_dot(entry, v[j])));
    }
  }
  NK_UNROLL
  for (int k = 0; k < 8; k++) out[k] = sums[k];
}

// out = T·v at size 16.
NK_KERNEL void toeplitz_16(vec out[16], const vec *t, const vec v[8]) {
  vec sum[4];
  NK_UNROLL
  for (int j = 0; j < 4; j++) sum[j] = v16_add(v[j], v[4 + j]);
  toeplitz_8(out + 8, NULL, t, NULL, sum);
  memory_barrier(out);
  toeplitz_8(out, out + 8, t - 8, t, v + 4);
  memory_barrier(out);
  toeplitz_8(out + 8, out + 8, t + 8, t, v);
}

// The sixteen pairs of each of VEC_LANES32 polynomials.
NK_INLINE void load_vertical(vec pairs[16], const int16_t (*polys)[32]) {
  NK_UNROLL
  for (size_t j = 0; j < 16; j += 4) {
    NK_UNROLL
    for (size_t i = 0; i < 4; i++) pairs[j + i] = v_load_rows(polys[i] + 2 * j, 4 * sizeof *polys);
    v_transpose(pairs + j, 4);
  }
}

NK_INLINE int nussbaumer_product_bound(int q) {
  return nussbaumer_bound(q) * nussbaumer_bound(q) / 2048 + q / 2 + 2;
}

// a∘b/β. The inputs are within nussbaumer_bound, the result within nussbaumer_product_bound, and
// `out` may be either input. Sums may wrap on the way, since the true ones fit in 32 bits.
NK_INLINE void nussbaumer_vector_pointwise(const modulus16 *m, nussbaumer_transformed *out,
                                           const nussbaumer_transformed *a,
                                           const nussbaumer_transformed *b) {
  ASSERT_RANGE((const int16_t *)a, 2048, -nussbaumer_bound(m->q), nussbaumer_bound(m->q));
  ASSERT_RANGE((const int16_t *)b, 2048, -nussbaumer_bound(m->q), nussbaumer_bound(m->q));
  NK_NO_UNROLL
  for (size_t first = 0; first < 64; first += VEC_LANES32) {
    vec v[16], pairs[16], sum[8], middle[32], corners[48], products[3][16];
    load_vertical(v, a->polys + first);
    NK_UNROLL
    for (int j = 0; j < 8; j++) sum[j] = v16_add(v[j], v[8 + j]);
    memory_barrier(v), memory_barrier(sum);
    load_vertical(pairs, b->polys + first);
    memory_barrier(pairs);
    // t_(k - 32) = -t_k, so T0 = -T2, and the diagonals of T2 - T1 run on into those of T0 - T1.
    NK_UNROLL
    for (int k = 0; k < 16; k++) {
      const int j = k / 2;
      const vec before = j > 0 ? pairs[j - 1] : v16_sub(v_zero(), pairs[15]);
      const vec low = k % 2 ? v32_rotl(pairs[j], 16) : v16_blend_odd(pairs[j], before);
      const vec high =
          k % 2 ? v32_rotl(pairs[8 + j], 16) : v16_blend_odd(pairs[8 + j], pairs[7 + j]);
      middle[k] = v16_sub(v_zero(), high);
      middle[16 + k] = low;
      corners[k] = v16_add(high, low);
      corners[16 + k] = v16_sub(high, low);
      corners[32 + k] = v16_sub(middle[k], low);
      if (k % 2) memory_barrier(middle), memory_barrier(corners);
    }
    toeplitz_16(products[0], middle + 16, sum);
    toeplitz_16(products[1], corners + 32, v + 8);
    toeplitz_16(products[2], corners + 16, v);

    NK_UNROLL
    for (size_t k = 0; k < 32; k += 8) {
      const vec *const shared = products[0] + k % 16, *const own = products[1 + k / 16] + k % 16;
      vec x[4];
      NK_UNROLL
      for (size_t i = 0; i < 4; i++) {
        x[i] = v32_montgomery_interleave(m, v32_add(shared[2 * i], own[2 * i]),
                                         v32_add(shared[2 * i + 1], own[2 * i + 1]));
      }
      v_transpose(x, 4);
      NK_UNROLL
      for (size_t i = 0; i < 4; i++)
        v_store_rows(out->polys[first + i] + k, 4 * sizeof *out->polys, x[i]);
    }
  }
}

// β times the polynomial, in (-q, q). The input is within nussbaumer_product_bound.
NK_INLINE void nussbaumer_vector_inverse(const modulus16 *m, int16_t out[1024],
                                         const nussbaumer_transformed *in) {
  const int q = m->q;
  int bound = nussbaumer_product_bound(q);
  ASSERT_RANGE((const int16_t *)in, 2048, -bound, bound);
  const lazy_reduction before = make_room(q, &bound, 4);
  bound *= 4;
  const radix4_pass first = {q, -1, 4, 0xe, before, make_room(q, &bound, 4 * 4 * 2)};
  bound *= 4;
  const radix4_pass second = {q, -1, 4, 0xf, KEEP, make_room(q, &bound, 4 * 2)};
  const radix4_pass last = {q, -1, 4, 0xc, KEEP, KEEP};

  NK_ALIGNED rotatable x[64];
  NK_NO_UNROLL
  for (size_t i = 0; i < 64; i += 4)
    radix4(first, every(1, x + i), (quartet){(int16_t *)in->polys[i], 32}, 0);
  NK_UNROLL
  for (int j0 = 0; j0 < 4; j0++) {
    NK_NO_UNROLL
    for (int i = j0; i < 64; i += 16) radix4(second, every(4, x + i), every(4, x + i), -4 * j0);
  }
  NK_UNROLL
  for (int j = 0; j < 16; j++) radix4(last, every(16, x + j), every(16, x + j), -j);

  // Z_i = D_i + u·D_(i + 32). The transforms have left a factor 64, and β/64 is 2^10.
  NK_NO_UNROLL
  for (size_t i = 0; i < 32; i++) {
    NK_UNROLL
    for (int at = 0; at < 32; at += VEC_LANES16) {
      const vec z = v16_add(v_load(x[i].c + at), load_rotated(x[32 + i].c, 1, at % 16, at / 16));
      v_store(x[i].c + at, v16_multiply_constant(m, z, MOD16_CENTRE(65536 / 64, q)));
    }
  }
  transpose_32(out, 32, x[0].c, sizeof *x / 2, q, KEEP);
}
