// Algorithms 3 and 4 of Longa and Naehrig, for q = 12289 and n = 256, 512 or 1024, and the
// coefficient-wise steps between them. Twiddles carry k^-1 and are centred, which slows the growth.
#pragma once

#include "../../arith/network.h"
#include "../../trace.h"
#include "kred.h"

// For both transforms. The generator proves that no value then reaches 2^27.
enum { KRED_INPUT_BOUND = 126977 };

// The layers with an extra reduction: m = 128 in Algorithm 3 and m = 32 in Algorithm 4.
enum { KRED_FORWARD_EXTRA_LAYER = 7, KRED_INVERSE_EXTRA_LAYER = 4 };

// Algorithm 4's constants hold k^-11.
enum { KRED_EXPONENT_REMOVED = 11 };

typedef struct {
  int layers;
  bool inverse;
  int scale; // n_K^-1 of Algorithm 4; Ψ_K^-1 is the twiddle of layer 0
  int32_t output_bound;
#if NK_VECTOR
  network_twiddles twiddles;
#else
  const int16_t *twiddles; // Ψ_rev or Ψ_rev^-1, times k^-1
#endif
} kred_plan;

#if NK_VECTOR
#define KRED_FACTOR(s) s, 0
#define KRED_COMPANION(s) KRED_K, -(s)
#define KRED_ROW_ALL(f, a) {f(a), f(a), f(a), f(a)}
#define KRED_ROW_EACH(f, a, b, c, d) {f(a), f(b), f(c), f(d)}

NK_INLINE void kred_butterfly(vec *u, vec *v, twiddle s, butterfly_site site) {
  const kred_plan *plan = site.context;
  if (plan->inverse) {
    const bool extra = site.layer == KRED_INVERSE_EXTRA_LAYER;
    const vec sum = v32_add(*u, *v), difference = v32_sub(*u, *v);
    const vec scale = v16_splat_pair(plan->scale, 0);
    *u = site.layer == 0 ? v32_k_red_product(sum, scale, v32_k_red_companion(scale))
         : extra         ? v32_k_red(sum)
                         : sum;
    *v = extra ? v32_k_red_2x_product(difference, s.factor)
               : v32_k_red_product(difference, s.factor, s.companion);
  } else {
    const bool extra = site.layer == KRED_FORWARD_EXTRA_LAYER;
    const vec a = extra ? v32_k_red(*u) : *u;
    const vec b =
        extra ? v32_k_red_2x_product(*v, s.factor) : v32_k_red_product(*v, s.factor, s.companion);
    *u = v32_add(a, b);
    *v = v32_sub(a, b);
  }
}

NK_INLINE void kred_layers(const kred_plan *plan, int32_t *out, const int32_t *in) {
  const network_shape shape = {.outer_layers = plan->layers - 5, .unit = sizeof *out};
  run_network((network){shape, plan->twiddles, plan->inverse, plan}, kred_butterfly, out, in);
}
#else
NK_INLINE void kred_algorithm_3(const kred_plan *plan, int32_t *a, size_t n) {
  for (size_t m = 1, t = n / 2; m < n; m *= 2, t /= 2) {
    const bool extra = m == 1 << KRED_FORWARD_EXTRA_LAYER;
    for (size_t i = 0; i < m; i++) {
      const int64_t s = plan->twiddles[m + i];
      for (size_t j = 2 * i * t; j < (2 * i + 1) * t; j++) {
        const int32_t u = extra ? k_red(a[j]) : a[j];
        const int32_t v = extra ? k_red_2x(a[j + t] * s) : k_red(a[j + t] * s);
        a[j] = u + v;
        a[j + t] = u - v;
        TRACE_BUTTERFLY(a + j, a + j + t, s * KRED_K * (extra ? KRED_K : 1));
      }
    }
    TRACE_STAGE(STAGE_COOLEY_TUKEY, a, n, extra ? KRED_K : 1, extra);
  }
}

NK_INLINE void kred_algorithm_4(const kred_plan *plan, int32_t *a, size_t n) {
  for (size_t h = n / 2, t = 1; h > 1; h /= 2, t *= 2) {
    const bool extra = h == 1 << KRED_INVERSE_EXTRA_LAYER;
    for (size_t i = 0; i < h; i++) {
      const int64_t s = plan->twiddles[h + i];
      for (size_t j = 2 * i * t; j < (2 * i + 1) * t; j++) {
        const int32_t u = a[j], v = a[j + t];
        a[j] = extra ? k_red(u + v) : u + v;
        a[j + t] = extra ? k_red_2x((u - v) * s) : k_red((u - v) * s);
        TRACE_BUTTERFLY(a + j, a + j + t, s * KRED_K * (extra ? KRED_K : 1));
      }
    }
    TRACE_STAGE(STAGE_GENTLEMAN_SANDE, a, n, extra ? KRED_K : 1, extra);
  }
  for (size_t j = 0, t = n / 2; j < t; j++) {
    const int64_t u = a[j], v = a[j + t];
    a[j] = k_red((u + v) * plan->scale);
    a[j + t] = k_red((u - v) * plan->twiddles[1]);
    TRACE_BUTTERFLY(a + j, a + j + t, plan->twiddles[1] * KRED_K);
  }
  TRACE_STAGE(STAGE_GENTLEMAN_SANDE, a, n, plan->scale * KRED_K, 1 - KRED_EXPONENT_REMOVED);
}

NK_INLINE void kred_layers(const kred_plan *plan, int32_t *out, const int32_t *in) {
  const size_t n = (size_t)1 << plan->layers;
  if (out != in) copy_bytes(out, in, n * sizeof *out);
  TRACE_INPUT(out, n);
  (plan->inverse ? kred_algorithm_4 : kred_algorithm_3)(plan, out, n);
}
#endif

// k·NTT(in), or k^-9·INTT(in) for an inverse plan, within the plan's bound. `out` may be `in`.
NK_INLINE void kred_ntt(const kred_plan *plan, int32_t *out, const int32_t *in) {
  ASSERT_RANGE(in, 1 << plan->layers, -KRED_INPUT_BOUND, KRED_INPUT_BOUND);
  kred_layers(plan, out, in);
  ASSERT_RANGE(out, 1 << plan->layers, -plan->output_bound, plan->output_bound);
}

NK_INLINE void kred_widen(int32_t *out, const int16_t *in, size_t n) {
#if NK_VECTOR
  for (size_t i = 0; i < n; i += VEC_LANES16) {
    const vec x = v_load(in + i);
    v_store_rows(out + i, 32, v32_sar(v16_zip_low(x, x), 16));
    v_store_rows(out + i + 4, 32, v32_sar(v16_zip_high(x, x), 16));
  }
#else
  for (size_t i = 0; i < n; i++) out[i] = in[i];
#endif
}

// K-RED of every value, in place.
NK_INLINE void kred_reduce(int32_t *a, size_t n) {
#if NK_VECTOR
  for (size_t i = 0; i < n; i += VEC_LANES32) v_store(a + i, v32_k_red(v_load(a + i)));
#else
  for (size_t i = 0; i < n; i++) a[i] = k_red(a[i]);
  TRACE_STAGE(STAGE_SCALE, a, n, KRED_K, 1);
#endif
}

// K-RED(in) for |in| < 2^26, which fits in 16 bits.
NK_INLINE void kred_narrow(int16_t *out, const int32_t *in, size_t n) {
  ASSERT_RANGE(in, n, -(1 << 26), 1 << 26);
#if NK_VECTOR
  for (size_t i = 0; i < n; i += VEC_LANES16) {
    v_store(out + i,
            v32_narrow(v32_k_red(v_load_rows(in + i, 32)), v32_k_red(v_load_rows(in + i + 4, 32))));
  }
#else
  for (size_t i = 0; i < n; i++) out[i] = (int16_t)k_red(in[i]);
  TRACE_STAGE(STAGE_SCALE, out, n, KRED_K, 1);
#endif
}

// K-RED(a∘b) + weight·c, for |b|, |c| ≤ 2^21 and |weight| ≤ 9. The result is below 2^26.
// c may be null, and `out` may be b or c.
NK_INLINE void kred_pointwise_add(int32_t *out, const int16_t *a, const int32_t *b,
                                  const int32_t *c, int weight, size_t n) {
  ASSERT_RANGE(b, n, -(1 << 21), 1 << 21);
#if NK_VECTOR
  for (size_t i = 0; i < n; i += VEC_LANES16) {
    vec s[2] = {v_load(a + i), v_zero()};
    v_zip(&s[0], &s[1], 2);
    NK_UNROLL
    for (size_t half = 0; half < 2; half++) {
      const size_t at = i + 4 * half;
      vec x = v32_k_red_product(v_load_rows(b + at, 32), s[half], v32_k_red_companion(s[half]));
      if (c) x = v32_add(x, (vec)((vec_u32)v_load_rows(c + at, 32) * (uint32_t)weight));
      v_store_rows(out + at, 32, x);
    }
  }
#else
  for (size_t i = 0; i < n; i++) out[i] = k_red((int64_t)a[i] * b[i]) + (c ? weight * c[i] : 0);
#endif
}
