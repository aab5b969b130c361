// Every input of the 16-bit reductions and compressions, as a family with one operation. Each
// result must be right modulo q and within limits.h. The products in lanes are checked here too.
#include "../../src/mlkem/compress.h"
#include "../../src/research/nttru/trinomial.h"
#include "lane_products.h"
#include "limits.h"

#if NK_VECTOR
#include "../../src/research/newhope/mersenne.h"
#endif

enum { COUNT = 1 << 16 };

typedef struct {
  NK_ALIGNED int16_t all[COUNT], out[COUNT];
} tables;

// Evaluates to 1 if the condition fails for any 16-bit a, which is at index i of the tables.
#define FAILS_FOR_ANY(condition)                                                                   \
  ({                                                                                               \
    int fails_ = 0;                                                                                \
    for (int32_t i = 0, a = INT16_MIN; i < COUNT; i++, a++) fails_ |= !(condition);                \
    fails_;                                                                                        \
  })

NK_INLINE int32_t residue(int32_t a, int q) { return (a % q + q) % q; }
NK_INLINE int32_t centred(int32_t a, int q) { return residue(a + q / 2, q) - q / 2; }

// Whether |r| ≤ limit and r·weight ≡ a.
NK_INLINE bool is_reduction(const modulus16 *m, int32_t r, int32_t weight, int32_t a,
                            int32_t limit) {
  return (magnitude_of(r) <= limit) & ((int32_t)((uint32_t)r * weight - a) % m->q == 0);
}

NK_INLINE bool is_montgomery(const modulus16 *m, int32_t r, int32_t a) {
  return is_reduction(m, r, 65536, a, montgomery_limit(m, magnitude_of(a)));
}

#if NK_VECTOR
#define FOR_VECTORS(expression)                                                                    \
  for (size_t i = 0; i < COUNT; i += VEC_LANES16) {                                                \
    const vec x = v_load(t->all + i);                                                              \
    v_store(t->out + i, expression);                                                               \
  }

// Montgomery's reduction of the 32-bit values with these halves, in each of its arrangements.
NK_INLINE vec reduce_halves(const modulus16 *m, vec low, vec high, bool interleaved) {
  if (interleaved) {
    return v32_montgomery_interleave(m, v16_blend_odd(low, high),
                                     v16_blend_odd(v32_shr(low, 16), high));
  }
  v_zip(&low, &high, 2);
  return v32_montgomery_narrow(m, low, high);
}

NK_INLINE int check_vectors(const modulus16 *m, tables *t) {
  const int q = m->q;
  int fails = 0;
  FOR_VECTORS(v16_reduce(m, x));
  fails |= FAILS_FOR_ANY(is_reduction(m, t->out[i], 1, a, m->reduced_bound));
  FOR_VECTORS(v16_halve(m, x));
  fails |= FAILS_FOR_ANY(is_reduction(m, t->out[i], 2, a, halve_limit(m, magnitude_of(a))));
  FOR_VECTORS(v16_lift(m, x));
  fails |= FAILS_FOR_ANY(magnitude_of(a) >= q || t->out[i] == residue(a, q));
  if ((q & (q + 1)) == 0) {
    FOR_VECTORS(mersenne_centre(q, x));
    fails |= FAILS_FOR_ANY(t->out[i] == centred(a, q));
  }
  for (int w = -q / 2; w <= q / 2; w++) {
    const int factor = MOD16_FACTOR(w, q, m->q_inverse),
              companion = MOD16_COMPANION(w, q, m->q_inverse);
    fails |= barrett_companion(w, q) != MOD16_BARRETT_COMPANION(w, q);
    FOR_VECTORS(v16_multiply_constant(m, x, w));
    fails |= FAILS_FOR_ANY(
        is_reduction(m, t->out[i], 1, a * w, twiddle_limit(m, magnitude_of(a), factor, companion)));
  }
  for (int b = 1 - q; b < q; b++) {
    FOR_VECTORS(v16_montgomery_multiply(m, v16_splat(b), x));
    fails |= FAILS_FOR_ANY(is_montgomery(m, t->out[i], a * b));
  }
  return fails;
}
#endif

// The high half only adds itself to the result, so a few of them stand for all.
NK_INLINE int check_montgomery(const modulus16 *m, tables *t) {
  const int top = montgomery_domain(m) >> 16;
  int fails = 0;
  const int highs[] = {-top, -1, 0, 1, top - 1};
  for (size_t k = 0; k < sizeof highs / sizeof *highs; k++) {
    const int32_t base = highs[k] * 65536;
    for (int32_t low = 0; low < COUNT; low++)
      t->out[low ^ 0x8000] = montgomery_reduce(m, base + low);
    fails |= FAILS_FOR_ANY(is_montgomery(m, t->out[i], base + (uint16_t)a));
#if NK_VECTOR
    for (int interleaved = 0; interleaved < 2; interleaved++) {
      FOR_VECTORS(reduce_halves(m, x, v16_splat(highs[k]), interleaved));
      fails |= FAILS_FOR_ANY(is_montgomery(m, t->out[i], base + (uint16_t)a));
    }
#endif
  }
  return fails;
}

NK_INLINE int check_modulus(const modulus16 *m, tables *t) {
  int fails = check_montgomery(m, t);
  for (int32_t a = -BARRETT_DOMAIN; a <= BARRETT_DOMAIN; a++) {
    fails |= !is_reduction(m, barrett_reduce(m, a), 1, a, barrett_limit(m));
    fails |= magnitude_of(a) < m->q && lift(m, a) != residue(a, m->q);
  }
  poly16_canonical(m, t->out, t->all, COUNT);
  fails |= FAILS_FOR_ANY(t->out[i] == residue(a, m->q));
  poly16_centre(m, t->out, t->all, COUNT);
  fails |= FAILS_FOR_ANY(t->out[i] == centred(a, m->q));
#if NK_VECTOR
  fails |= check_vectors(m, t);
#endif
  return fails;
}

NK_KERNEL int check_compression(tables *t) {
  const int q = MODULUS_3329.q;
  int fails = 0;
  for (int d = 1; d <= 11; d++) {
    for (int i = 0; i < COUNT; i++) t->out[i] = (int16_t)(t->all[i] % 8192);
    compress(t->out, COUNT, d);
    fails |=
        FAILS_FOR_ANY(t->out[i] == ((residue(a % 8192, q) << (d + 1)) + q) / (2 * q) % (1 << d));
    for (int i = 0; i < COUNT; i++) t->out[i] = (int16_t)(i % (1 << d));
    decompress(t->out, COUNT, d);
    fails |= FAILS_FOR_ANY(t->out[i] == (2 * q * (i % (1 << d)) + (1 << d)) / (2 << d));
  }
  return fails;
}

NK_KERNEL int check_mod3(void) {
  int fails = 0;
  for (int a = 1 - 2 * TRINOMIAL_Q; a < 2 * TRINOMIAL_Q; a++) {
    trinomial_poly poly;
    int8_t small[TRINOMIAL_N];
    for (size_t i = 0; i < TRINOMIAL_N; i++) poly.strands[i % 3][i / 3] = (int16_t)a;
    trinomial_mod3(small, &poly);
    for (size_t i = 0; i < TRINOMIAL_N; i++)
      fails |= small[i] != centred(centred(a, TRINOMIAL_Q), 3);
  }
  return fails;
}

NK_KERNEL nk_status check_all(tables *t) {
  for (int i = 0; i < COUNT; i++) t->all[i] = (int16_t)(i + INT16_MIN);
  if (check_compression(t) || check_mod3() || check_lane_products()) return NK_REJECTED;
  // Unrolling makes each q a constant, and the remainders quick.
  NK_UNROLL
  for (size_t i = 0; i < MODULUS_COUNT; i++) {
    if (check_modulus(MODULI[i], t)) return NK_REJECTED;
  }
  return NK_OK;
}

#define NK_FAMILY exhaustive
#define NK_OPERATIONS(X) X(check_all, 0, 1, HAS(0, sizeof(tables)), check_all(FIELD(0)))
#define NK_STRUCT_SIZES sizeof(tables)
#include "../../src/entries.h"
