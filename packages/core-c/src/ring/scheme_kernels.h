// The rings of our schemes, which nttkit/ring runs on the schemes' own 16-bit kernels. Values come
// and go as 32-bit words.
#pragma once

#include "../../generated/kred_1024.h"
#include "../../generated/kred_256.h"
#include "../../generated/kred_512.h"
#include "../../generated/ntt16_newhope.h"
#include "../../generated/ring_steps.h"
#include "../mlkem/poly.h"
#include "../research/newhope/nussbaumer1024.h"
#include "../research/nttru/trinomial_blocks.h"
#include "../research/ring_lwe/ntt.h"

typedef struct ring_kernels ring_kernels;

// Every step works in place. It takes values of magnitude at most q/2, and gives any.
struct ring_kernels {
  ring_algorithm algorithm;
  const modulus16 *m;
  size_t n;
  void (*forward)(int16_t *a), (*inverse)(int16_t *a);
  void (*pointwise)(const ring_kernels *ring, int16_t *a, const int16_t *b);
};

enum { RING_KERNEL_VALUES = 2048 };

NK_KERNEL void newhope_forward(int16_t *a) { ntt16(&NEWHOPE_FORWARD, a, a); }
NK_KERNEL void newhope_inverse(int16_t *a) { ntt16(&NEWHOPE_INVERSE, a, a); }
NK_KERNEL void mlkem_forward(int16_t *a) { ntt16(&ML_KEM_FORWARD, a, a); }
NK_KERNEL void mlkem_inverse(int16_t *a) { ntt16(&ML_KEM_INVERSE, a, a); }

NK_KERNEL void split_pointwise(const ring_kernels *ring, int16_t *a, const int16_t *b) {
  const modulus16 m = *ring->m;
  poly16_pointwise(&m, a, a, b, ring->n);
}

NK_KERNEL void mlkem_pointwise(const ring_kernels *ring, int16_t *a, const int16_t *b) {
  // The inner product takes at least two terms, so the second is zero.
  mlkem_ntt_poly x[2] = {0};
  mlkem_factor y[2] = {0};
  poly16_canonical(&MODULUS_3329, x[0].c, a, ring->n);
  mlkem_make_factor(y, (const mlkem_ntt_poly *)b);
  mlkem_multiply_ntts((mlkem_product *)a, x, 1, y, 2);
}

// The strands of trinomial.h, from and to the natural order.
NK_KERNEL void nttru_forward(int16_t *a) {
  trinomial_poly x;
  for (size_t j = 0; j < TRINOMIAL_BLOCKS; j++) {
    for (size_t c = 0; c < 3; c++) x.strands[c][j] = a[3 * j + c];
  }
  trinomial_ntt(&NTTRU_FORWARD, &x);
  copy_bytes(a, &x, sizeof x);
}

NK_KERNEL void nttru_inverse(int16_t *a) {
  trinomial_poly x = *(trinomial_poly *)a;
  trinomial_inverse(&x);
  for (size_t j = 0; j < TRINOMIAL_BLOCKS; j++) {
    for (size_t c = 0; c < 3; c++) a[3 * j + c] = x.strands[c][j];
  }
}

NK_KERNEL void nttru_pointwise(const ring_kernels *ring, int16_t *a, const int16_t *b) {
  (void)ring;
  trinomial_multiply((trinomial_poly *)a, (trinomial_poly *)a, (const trinomial_poly *)b);
}

// k²·NTT forward, and k^-7·INTT back.
NK_INLINE void kred_step(const kred_plan *plan, int16_t *a) {
  const size_t n = (size_t)1 << plan->layers;
  NK_ALIGNED int32_t x[1024];
  kred_widen(x, a, n);
  kred_ntt(plan, x, x);
  if (plan->inverse) kred_reduce(x, n);
  kred_narrow(a, x, n);
}

// k²·a∘b
NK_KERNEL void kred_pointwise(const ring_kernels *ring, int16_t *a, const int16_t *b) {
  NK_ALIGNED int32_t x[1024];
  kred_widen(x, b, ring->n);
  kred_pointwise_add(x, a, x, NULL, 0, ring->n);
  kred_narrow(a, x, ring->n);
}

// So a product carries k⁴ too many, and an inverse k⁵ too few.
enum { KRED_AFTER_POINTWISE = -1062, KRED_AFTER_INVERSE = 243 };
_Static_assert((KRED_AFTER_POINTWISE * 81 - 1) % KRED_Q == 0, "not the inverse of k⁴");

#define KRED_STEPS(n)                                                                              \
  NK_KERNEL void kred_##n##_forward(int16_t *a) { kred_step(&KRED_##n##_FORWARD, a); }             \
  NK_KERNEL void kred_##n##_inverse(int16_t *a) { kred_step(&KRED_##n##_INVERSE, a); }
KRED_STEPS(256)
KRED_STEPS(512)
KRED_STEPS(1024)

// The scalar builds of these are the general algorithm anyway.
#if NK_VECTOR
#define NUSSBAUMER_IN_PLACE(Q)                                                                     \
  NK_KERNEL void q##Q##_forward(int16_t *a) {                                                      \
    nussbaumer_##Q##_forward((nussbaumer_transformed *)a, a);                                      \
  }                                                                                                \
  NK_KERNEL void q##Q##_inverse(int16_t *a) {                                                      \
    nussbaumer_##Q##_inverse(a, (nussbaumer_transformed *)a);                                      \
  }                                                                                                \
  NK_KERNEL void q##Q##_pointwise(const ring_kernels *ring, int16_t *a, const int16_t *b) {        \
    (void)ring;                                                                                    \
    nussbaumer_##Q##_pointwise((nussbaumer_transformed *)a, (const nussbaumer_transformed *)b);    \
  }
NUSSBAUMER_IN_PLACE(2047)
NUSSBAUMER_IN_PLACE(8191)
#endif

static const ring_kernels RING_KERNELS[] = {
    {RING_NTT, &MODULUS_3329, 256, mlkem_forward, mlkem_inverse, mlkem_pointwise},
    {RING_NTT, &MODULUS_7681, 256, p1_forward, p1_inverse, split_pointwise},
    {RING_NTT, &MODULUS_12289, 512, p2_forward, p2_inverse, split_pointwise},
    {RING_NTT, &MODULUS_12289, 1024, newhope_forward, newhope_inverse, split_pointwise},
    {RING_NTT, &MODULUS_7681, TRINOMIAL_N, nttru_forward, nttru_inverse, nttru_pointwise},
    {RING_K_RED, &MODULUS_12289, 256, kred_256_forward, kred_256_inverse, kred_pointwise},
    {RING_K_RED, &MODULUS_12289, 512, kred_512_forward, kred_512_inverse, kred_pointwise},
    {RING_K_RED, &MODULUS_12289, 1024, kred_1024_forward, kred_1024_inverse, kred_pointwise},
#if NK_VECTOR
    {RING_NUSSBAUMER, &MODULUS_2047, 1024, q2047_forward, q2047_inverse, q2047_pointwise},
    {RING_NUSSBAUMER, &MODULUS_8191, 1024, q8191_forward, q8191_inverse, q8191_pointwise},
#endif
};

NK_INLINE const ring_kernels *find_ring_kernels(uint32_t algorithm, uint32_t n, uint32_t q) {
  for (size_t i = 0; i < sizeof RING_KERNELS / sizeof *RING_KERNELS; i++) {
    const ring_kernels *const ring = RING_KERNELS + i;
    if (ring->algorithm == algorithm && ring->n == n && (uint32_t)ring->m->q == q) return ring;
  }
  return NULL;
}

// Any values, to magnitude at most q/2.
NK_KERNEL void kernel_centre(modulus16 m, int16_t *a, size_t count) {
  poly16_centre(&m, a, a, count);
}

// The same, from any 32-bit values.
NK_KERNEL void kernel_load(modulus16 m, int16_t *out, const uint32_t *in, size_t count) {
  // A word is high·β + low, where flipping the top bit of `low` makes it signed and 2^15 smaller.
  const int low_weight = m.beta, high_weight = MOD16_MONTGOMERY_FORM(m.beta, m.q);
  const int offset = MOD16_CENTRE(32768 * m.beta, m.q);
#if NK_VECTOR
  const vec weights = v16_splat_pair(low_weight, high_weight);
  for (size_t i = 0; i < count; i += VEC_LANES16) {
    vec x[2];
    NK_UNROLL
    for (size_t half = 0; half < 2; half++) {
      const vec words = v_xor(v_load_rows(in + i + 4 * half, 32), v32_splat(0x8000));
      x[half] = v32_add(v32_dot(words, weights), v32_splat((uint32_t)offset));
    }
    v_store(out + i, v32_montgomery_narrow(&m, x[0], x[1]));
  }
#else
  for (size_t i = 0; i < count; i++) {
    out[i] = montgomery_reduce(&m, (int16_t)(in[i] ^ 0x8000) * low_weight +
                                       (int16_t)(in[i] >> 16) * high_weight + offset);
  }
#endif
  kernel_centre(m, out, count);
}

// factor·a in [0, q). It overwrites a.
NK_KERNEL void kernel_store(modulus16 m, uint32_t *out, int16_t *a, int factor, size_t count) {
  poly16_scale(&m, a, a, MOD16_CENTRE(factor, m.q), count);
  kred_widen((int32_t *)out, a, count);
}

// From strands to NTTRU's blocks, in their own order with the constant term first, or back.
NK_INLINE void nttru_residues(int16_t *out, const int16_t *in, bool back) {
  for (size_t b = 0; b < TRINOMIAL_BLOCKS; b++) {
    for (size_t c = 0; c < 3; c++) {
      const size_t in_block = 3 * b + c,
                   in_strand = c * TRINOMIAL_BLOCKS + trinomial_block_position(b);
      out[back ? in_strand : in_block] = in[back ? in_block : in_strand];
    }
  }
}

// One step of ring/papers.h. A transformed value has `size` words.
NK_KERNEL nk_status run_ring_kernels(const ring_kernels *ring, ring_step step, uint32_t *out,
                                     const uint32_t *a, const uint32_t *b, size_t size) {
  const modulus16 m = *ring->m;
  const bool k_red = ring->algorithm == RING_K_RED;
  const bool transforms =
      step != RING_POINTWISE && step != RING_INVERSE && step != RING_INTERPOLATE;
  NK_ALIGNED int16_t x[RING_KERNEL_VALUES], y[RING_KERNEL_VALUES];
  int factor = 1;

  const int operands = step == RING_MULTIPLY || step == RING_POINTWISE ? 2 : 1;
  for (int i = 0; i < operands; i++) {
    int16_t *const operand = i ? y : x;
    kernel_load(m, operand, i ? b : a, transforms ? ring->n : size);
    if (!transforms) continue;
    ring->forward(operand);
    kernel_centre(m, operand, size);
  }
  if (operands == 2) {
    ring->pointwise(ring, x, y);
    kernel_centre(m, x, size);
    factor = k_red ? KRED_AFTER_POINTWISE : m.beta;
  }
  if (step >= RING_RECIPROCAL) {
    if (step != RING_RECIPROCAL) {
      nttru_residues(y, x, step == RING_INTERPOLATE);
    } else if (trinomial_invert((trinomial_poly *)y, (trinomial_poly *)x)) {
      factor = MOD16_CENTRE(m.beta_inverse * m.beta_inverse, m.q);
    } else {
      return NK_NOT_INVERTIBLE;
    }
    copy_bytes(x, y, sizeof(trinomial_poly));
  }
  if (step != RING_FORWARD && step != RING_POINTWISE && step != RING_RESIDUES) {
    ring->inverse(x);
    kernel_store(m, out, x, factor * (k_red ? KRED_AFTER_INVERSE : m.beta_inverse), ring->n);
    TRACE_STAGE(STAGE_SCALE, out, ring->n, k_red ? KRED_AFTER_INVERSE : m.beta_inverse,
                k_red ? 5 : 0);
  } else {
    kernel_store(m, out, x, factor, size);
    TRACE_STAGE(STAGE_SCALE, out, size, factor, 0);
  }
  return NK_OK;
}
