// The NTT on signed 16-bit values, for any ring that generate/rings.ts lists. The forward transform
// takes the standard order to the bit-reversed one, and the inverse takes it back.
#pragma once

#include "../trace.h"
#include "network.h"

typedef struct {
  const modulus16 *modulus;
  size_t n;
  int layers;
  bool inverse;
  int scale; // the inverse's factor: β, which a product has lost, over 2^layers
  // Zero for X^n + 1. For X^n - X^(n/2) + 1, the sixth root of unity ζ of layer 0, which splits it
  // into X^(n/2) - ζ and X^(n/2) - (1 - ζ).
  int sixth_root;
  bool tiny_input; // layer 0's products by ζ fit in 16 bits as they are
  // Both are proved by the generator's interval analysis.
  int input_bound, output_bound;
#if NK_VECTOR
  network_shape shape;
  network_twiddles twiddles;
  int first_twiddle; // that of layer 0, which a mirrored plan does not find in its table
  uint8_t reduce[NETWORK_MAX_LAYERS]; // for each layer, the registers to reduce before it
#else
  const int16_t *twiddles; // in Montgomery form; entry m + i serves group i of m
#endif
} ntt16_plan;

#if NK_VECTOR
// Defines the table name_COMPANIONS that goes with name_FACTORS, given its rows.
#if NK_SMALL && !VEC_HAS_MUL_HIGH
#define NTT16_COMPANIONS(name, q, ...)                                                             \
  static NK_ALIGNED network_row name##_COMPANIONS[sizeof name##_FACTORS / sizeof(network_row)];    \
  NK_AT_START void fill_##name(void) {                                                             \
    for (size_t i = 0; i < sizeof name##_FACTORS / 2; i++)                                         \
      ((int16_t *)name##_COMPANIONS)[i] = barrett_companion(((int16_t *)name##_FACTORS)[i], q);    \
  }
#else
#define NTT16_COMPANIONS(name, q, ...)                                                             \
  NK_TABLE_DATA network_row name##_COMPANIONS[] = {__VA_ARGS__};
#endif

// Layer 0 of the trinomial ring: (a, b) to (a + ζ·b, a + (1 - ζ)·b), or back.
NK_INLINE void trinomial_butterfly(const ntt16_plan *plan, vec *u, vec *v, vec a, vec b,
                                   twiddle w) {
  const modulus16 *m = plan->modulus;
  if (plan->inverse) {
    *v = v16_multiply_twiddle(m, v16_sub(a, b), w);
    *u = v16_multiply_constant(m, v16_add(a, b), plan->scale);
    *u = v16_sub(*u, v16_halve(m, *v));
    return;
  }
  const vec product =
      plan->tiny_input ? v16_mul(b, v16_splat(plan->sixth_root)) : v16_multiply_twiddle(m, b, w);
  *u = v16_add(a, product);
  *v = v16_sub(v16_add(a, b), product);
}

NK_INLINE void ntt16_butterfly(vec *u, vec *v, twiddle w, butterfly_site site) {
  const ntt16_plan *plan = site.context;
  const modulus16 *m = plan->modulus;
  const vec a = plan->reduce[site.layer] >> site.u_register & 1 ? v16_reduce(m, *u) : *u;
  const vec b = plan->reduce[site.layer] >> site.v_register & 1 ? v16_reduce(m, *v) : *v;
  if (plan->sixth_root && site.layer == 0) {
    trinomial_butterfly(plan, u, v, a, b, w);
  } else if (plan->inverse) {
    *u = site.layer == 0 ? v16_multiply_constant(m, v16_add(a, b), plan->scale) : v16_add(a, b);
    *v = !plan->shape.mirrored ? v16_multiply_twiddle(m, v16_sub(a, b), w)
         : site.layer > 0      ? v16_multiply_twiddle(m, v16_sub(b, a), w)
                               : v16_multiply_constant(m, v16_sub(a, b), plan->first_twiddle);
  } else {
    const vec product = v16_multiply_twiddle(m, b, w);
    *u = v16_add(a, product);
    *v = v16_sub(a, product);
  }
}

NK_INLINE void ntt16_layers(const ntt16_plan *plan, int16_t *out, const int16_t *in) {
  run_network((network){plan->shape, plan->twiddles, plan->inverse, plan}, ntt16_butterfly, out,
              in);
}
#else
// Cooley-Tukey forward and Gentleman-Sande back, reducing at every step.
NK_INLINE void ntt16_butterfly(const ntt16_plan *plan, int layer, int16_t *u, int16_t *v, int w) {
  const modulus16 *m = plan->modulus;
  const int32_t a = *u, b = *v;
  if (plan->inverse) {
    *u =
        (int16_t)(layer == 0 ? multiply_constant(m, a + b, plan->scale) : barrett_reduce(m, a + b));
    *v = montgomery_reduce(m, (a - b) * w);
    if (plan->sixth_root && layer == 0)
      *u = (int16_t)(*u - multiply_constant(m, *v, (1 - m->q) / 2));
  } else {
    const int32_t reduced = barrett_reduce(m, a), product = montgomery_reduce(m, b * w);
    *u = (int16_t)(reduced + product);
    *v = (int16_t)(reduced - product + (plan->sixth_root && layer == 0 ? barrett_reduce(m, b) : 0));
  }
}

NK_INLINE void ntt16_layers(const ntt16_plan *plan, int16_t *out, const int16_t *in) {
  if (out != in) copy_bytes(out, in, plan->n * sizeof *out);
  TRACE_INPUT(out, plan->n);
  for (int step = 0; step < plan->layers; step++) {
    const int layer = plan->inverse ? plan->layers - 1 - step : step;
    const size_t m = (size_t)1 << layer, t = plan->n >> (layer + 1);
    for (size_t i = 0; i < m; i++) {
      const int w = plan->twiddles[m + i];
      for (size_t j = 2 * i * t; j < (2 * i + 1) * t; j++) {
        ntt16_butterfly(plan, layer, &out[j], &out[j + t], w);
        TRACE_BUTTERFLY(out + j, out + j + t, w * plan->modulus->beta_inverse);
      }
    }
    // Each inverse kind follows its forward one.
    TRACE_STAGE((plan->sixth_root && layer == 0 ? STAGE_TRINOMIAL_SPLIT : STAGE_COOLEY_TUKEY) +
                    plan->inverse,
                out, plan->n, plan->inverse && layer == 0 ? plan->scale : 1, 0);
  }
}
#endif

// NTT(in), or β·INTT(in) for an inverse plan, within the plan's bounds. `out` may be `in`.
NK_INLINE void ntt16(const ntt16_plan *plan, int16_t *out, const int16_t *in) {
  ASSERT_RANGE(in, plan->n, -plan->input_bound, plan->input_bound);
  ntt16_layers(plan, out, in);
  ASSERT_RANGE(out, plan->n, -plan->output_bound, plan->output_bound);
}
