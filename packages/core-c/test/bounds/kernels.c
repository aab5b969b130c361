// The claims that the interval analysis proves. Each export runs real kernels once, on inputs that
// stand for a whole range. A claim holds if no value wraps and every ASSERT on the way is certain.
// The build defines NTT16_PLANS from generate/rings.ts.
#include "contracts.h"

#if NK_VECTOR
// Intervals cannot see Karatsuba's terms cancel. They do show that none of its 16-bit sums wraps,
// so what reaches the reduction is the true product modulo 2^32: a sum of 32 terms.
#pragma push_macro("v32_montgomery_interleave")
#undef v32_montgomery_interleave
#define v32_montgomery_interleave(m, a, b)                                                         \
  LANEWISE(a, b,                                                                                   \
           ((void)x, montgomery_contract(                                                          \
                         m, up_to(32 * nussbaumer_bound((m)->q) * nussbaumer_bound((m)->q)))))
#include "../../src/research/newhope/nussbaumer_vector.h"
#pragma pop_macro("v32_montgomery_interleave")
#endif

#include "../../src/research/newhope/ln16.h"
#include "../../src/research/newhope/newhope1024.h"
#include "../../src/research/newhope/on_nussbaumer.h"
#include "../../src/ring/papers.h"

#define FILL_ANY(values, count) FILL(values, count, INT16_MIN, INT16_MAX)
#define ASSERT_FITS(values, count) ASSERT_RANGE(values, count, INT16_MIN, INT16_MAX)
#define ASSERT_WITHIN(values, count, q) ASSERT_RANGE(values, count, 1 - (q), (q) - 1)

static NK_ALIGNED int16_t a[2048], b[2048], c[2048];
static NK_ALIGNED int32_t wide[1024];

#define NTT16_CLAIM(plan)                                                                          \
  CLAIM(plan) {                                                                                    \
    FILL(a, (plan).n, -(plan).input_bound, (plan).input_bound);                                    \
    ntt16(&(plan), a, a);                                                                          \
    if ((plan).inverse)                                                                            \
      ASSERT_WITHIN(a, (plan).n, ((plan).sixth_root ? 2 : 1) * (plan).modulus->q);                 \
  }
NTT16_PLANS(NTT16_CLAIM)

#define KRED_CLAIM(plan)                                                                           \
  CLAIM(plan) {                                                                                    \
    FILL(wide, 1 << (plan).layers, -KRED_INPUT_BOUND, KRED_INPUT_BOUND);                           \
    kred_ntt(&(plan), wide, wide);                                                                 \
  }
#define KRED_CLAIMS(n) KRED_CLAIM(KRED_##n##_FORWARD) KRED_CLAIM(KRED_##n##_INVERSE)
KRED_CLAIMS(256)
KRED_CLAIMS(512)
KRED_CLAIMS(1024)

CLAIM(pointwise) {
  for (const modulus16 *const *m = MODULI; m < MODULI + MODULUS_COUNT; m++) {
    FILL(a, 64, 1 - (*m)->q, (*m)->q - 1);
    FILL_ANY(b, 64);
    poly16_pointwise(*m, c, a, b, 64);
    ASSERT_WITHIN(c, 64, (*m)->q);
    poly16_pointwise_add(*m, c, a, b, b, 64);
  }
}

// A key's coefficients may be any 12 bits. Then come the sums of K-PKE, where f stands for v′ or
// for e2 + μ.
CLAIM(mlkem_products) {
  static mlkem_ntt_poly key[4], f_hat;
  static mlkem_factor factors[4];
  static mlkem_product product;
  static mlkem_poly f, sum;
  FILL_ANY(f_hat.c, MLKEM_N);
  for (size_t j = 0; j < 4; j++) {
    FILL(key[j].c, MLKEM_N, 0, 4095);
    mlkem_make_factor(factors + j, &f_hat);
  }
  mlkem_multiply_ntts(&product, key, 1, factors, 4);
  FILL(f.c, MLKEM_N, 1 - MLKEM_Q, MLKEM_Q - 1);
  mlkem_inverse_ntt(&sum, &product);
  mlkem_add(&sum, &f);
  ASSERT_RANGE(sum.c, MLKEM_N, -8191, 8191);
  mlkem_ntt(&f_hat, &f);
  mlkem_add_product(&f_hat, &product);
  ASSERT_FITS(f_hat.c, MLKEM_N);
}

// A ciphertext's coefficients may be any 13 bits.
CLAIM(trinomial_products) {
  trinomial_poly *const x = (trinomial_poly *)a, *const y = (trinomial_poly *)b,
                        *const out = (trinomial_poly *)c;
  FILL(a, TRINOMIAL_N, -8191, 8191);
  FILL_ANY(b, TRINOMIAL_N);
  trinomial_multiply_add(out, x, y, y);
  ASSERT_FITS(c, TRINOMIAL_N);
  FILL(b, TRINOMIAL_N, 1 - TRINOMIAL_Q, TRINOMIAL_Q - 1);
  trinomial_multiply(out, x, y);
  ASSERT_WITHIN(c, TRINOMIAL_N, TRINOMIAL_Q);
  trinomial_invert(out, y);
  ASSERT_WITHIN(c, TRINOMIAL_N, TRINOMIAL_Q);
}

// All the arithmetic of an exchange, with the widest noise of any.
NK_KERNEL void profile_claim(const newhope_profile *p) {
  static newhope_secret s;
  const int q = p->modulus->q;
  FILL(a, NEWHOPE_N, 0, q - 1);
  FILL(b, NEWHOPE_N, -16, 16);
  p->transform_secret(&s, b);
  p->sample(c, a, &s, b);
  ASSERT_RANGE(c, NEWHOPE_N, 0, q - 1);
  p->export_secret(b, &s);
  ASSERT_RANGE(b, NEWHOPE_N, 0, q - 1);
  for (int side = 0; side < 2; side++) {
    p->product(c, a, &s);
    ASSERT_RANGE(c, NEWHOPE_N, 32 - 32768, 32768 - 32);
    if (side == 0) p->import_secret(&s, b);
  }
}
CLAIM(newhope1024) { profile_claim(&NEWHOPE1024); }
CLAIM(ln16) { profile_claim(&LN16); }

// The scalar builds use the general algorithm.
#if NK_VECTOR
NK_KERNEL void
nussbaumer_claim(const modulus16 *m, void (*forward)(int16_t *), void (*inverse)(int16_t *),
                 void (*pointwise)(const ring_kernels *, int16_t *, const int16_t *)) {
  FILL_ANY(a, 1024);
  forward(a);
  pointwise(NULL, a, a);
  inverse(a);
  ASSERT_WITHIN(a, 1024, m->q);
}
CLAIM(nussbaumer_2047) {
  nussbaumer_claim(&MODULUS_2047, q2047_forward, q2047_inverse, q2047_pointwise);
}
CLAIM(nussbaumer_8191) {
  nussbaumer_claim(&MODULUS_8191, q8191_forward, q8191_inverse, q8191_pointwise);
}
#endif

// What nttkit/ring adds around the transforms above.
CLAIM(kred_ring_steps) {
  for (const ring_kernels *ring = RING_KERNELS;
       ring < RING_KERNELS + sizeof RING_KERNELS / sizeof *ring; ring++) {
    if (ring->algorithm != RING_K_RED) continue;
    FILL(a, ring->n, -KRED_Q / 2, KRED_Q / 2);
    copy_bytes(b, a, sizeof b), copy_bytes(c, a, sizeof c);
    ring->pointwise(ring, a, b), ring->forward(b), ring->inverse(c);
  }
}

#if !NK_VECTOR
// The kernels over mod32.h take q at run time, so they are analysed at its extremes: the smallest
// and the largest q, and for K-RED the largest k and the largest 2^m. ψ need not be a true root.
CLAIM(general_rings) {
  enum { N = 32 };
  static const uint32_t moduli[] = {5, 13, 12289, 2013265921, 2147352577, 2147483647};
  static uint32_t x[2 * N], y[2 * N], table[N];
  static uint64_t work[6 * N];
  for (size_t k = 0; k < sizeof moduli / sizeof *moduli; k++) {
    const uint32_t q = moduli[k];
    word_ring ring = {
        {.root = q / 3 + 1}, {make_modulus32(q), N, N, 1, table, table}, (uint32_t *)work};
    word_ntt_make_table(ring.ntt.m, table, N, (uint32_t)ring.request.root, false);
    for (uint32_t algorithm = 0; algorithm < RING_CRT; algorithm++) {
      if (algorithm == RING_K_RED && q % 4 != 1) continue;
      ring.request.algorithm = algorithm;
      FILL(x, 2 * N, 0, (int32_t)q - 1);
      copy_bytes(y, x, sizeof y);
      ring_transform(&ring, x, false);
      ring_pointwise(&ring, x, y);
      ring_transform(&ring, x, true);
      for (size_t i = 0; i < N; i++) ASSERT(x[i] < q);
    }
    multiply_trinomial(ring.ntt.m, x, y, 6, KARATSUBA_BASE, ring.work);
  }
}
#endif
