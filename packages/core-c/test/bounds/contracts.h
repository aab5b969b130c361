// For the interval analysis, which refuses any value that wraps around. The reductions wrap on
// purpose, so each is replaced here by its contract: what it needs, and any value that it may give.
// Every kernel that is included after this file is analysed as it is written.
#pragma once

#include "../../src/vec/vec.h"

// AVX2's schedules of reductions are analysed on one row, since rows never mix.
#ifdef WITH_MUL_HIGH
#undef VEC_HAS_MUL_HIGH
#define VEC_HAS_MUL_HIGH 1
#define v16_mul_high(a, b) (__builtin_trap(), (a) ^ (b))
#endif

#include "../../src/research/newhope/kred.h"
#include "../../src/ring/mod32.h"
#include "claims.h"
#include "limits.h"

NK_KERNEL int16_t montgomery_contract(const modulus16 *m, int32_t a) {
  ASSERT(largest(a) <= montgomery_domain(m));
  return (int16_t)up_to(montgomery_limit(m, largest(a)));
}

NK_KERNEL int16_t barrett_contract(const modulus16 *m, int32_t a) {
  ASSERT(largest(a) <= BARRETT_DOMAIN);
  return (int16_t)up_to(barrett_limit(m));
}

NK_KERNEL int16_t lift_contract(const modulus16 *m, int32_t a) {
  ASSERT(largest(a) < m->q);
  return (int16_t)between(0, m->q - 1);
}

#define montgomery_reduce montgomery_contract
#define barrett_reduce barrett_contract
#define lift lift_contract
#define multiply_constant(m, a, w) montgomery_contract(m, (a) * MOD16_MONTGOMERY_FORM(w, (m)->q))

// Constants, such as twiddles, still go through the real functions.
NK_KERNEL uint32_t mod32_contract(modulus32 m, bool known,
                                  uint32_t (*real)(modulus32, uint32_t, uint32_t), uint32_t a,
                                  uint32_t b) {
  ASSERT(a < m.q && b < m.q);
  return known ? real(m, a, b) : (uint32_t)between(0, (int32_t)m.q - 1);
}

NK_KERNEL uint32_t mod32_reduce_contract(modulus32 m, uint64_t a) {
  ASSERT(a >> 32 < m.q);
  return is_known((int64_t)a) ? mod32_reduce(m, a) : (uint32_t)between(0, (int32_t)m.q - 1);
}

#define mod32_add(m, a, b) mod32_contract(m, is_known((int64_t)(a) + (b)), mod32_add, a, b)
#define mod32_subtract(m, a, b)                                                                    \
  mod32_contract(m, is_known((int64_t)(a) + (b)), mod32_subtract, a, b)
#define mod32_reduce mod32_reduce_contract
#define mod32_multiply(m, a, b) mod32_reduce(m, (uint64_t)(a) * (b))
#define mod32_montgomery_form(m, a) mod32_multiply(m, a, (m).r_squared)

// Verdicts on invertibility have no bearing on any range.
#define absolute(x) ((void)(x), 0)
#define v16_equal(a, b) ((void)(a), (b))
#define v8_sign_bits(x) ((void)(x), 0)

#if NK_VECTOR
#include "../../src/research/newhope/mersenne.h"

typedef union {
  vec all;
  int16_t of16[VEC_LANES16];
  int32_t of32[VEC_LANES32];
} each_lane;

// A vector whose lane i is `expression`, in which x and y are the lanes of a and b.
#define LANEWISE(a, b, expression)                                                                 \
  ({                                                                                               \
    const each_lane operands_[2] = {{a}, {b}}, *const x = operands_, *const y = operands_ + 1;     \
    each_lane result_ = *y;                                                                        \
    for (int i = 0; i < VEC_LANES16; i++) result_.of16[i] = (int16_t)(expression);                 \
    result_.all;                                                                                   \
  })

NK_KERNEL vec twiddle_contract(const modulus16 *m, vec a, twiddle w) {
  const each_lane companion = {w.companion};
  return LANEWISE(a, w.factor,
                  up_to(twiddle_limit(m, largest(x->of16[i]), y->of16[i], companion.of16[i])));
}

NK_KERNEL vec product_contract(const modulus16 *m, vec a, vec b) {
  return LANEWISE(
      a, b, (ASSERT(largest(x->of16[i]) < m->q), montgomery_contract(m, x->of16[i] * y->of16[i])));
}

NK_KERNEL vec dot_contract(const modulus16 *m, vec a, vec b, vec c, vec d) {
  const each_lane z = {c}, w = {d};
  return LANEWISE(a, b, montgomery_contract(m, x->of16[i] * y->of16[i] + z.of16[i] * w.of16[i]));
}

#define v16_multiply_twiddle twiddle_contract
#define v16_multiply_constant(m, a, w)                                                             \
  twiddle_contract(m, a,                                                                           \
                   (twiddle){v16_splat(MOD16_FACTOR(w, (m)->q, (m)->q_inverse)),                   \
                             v16_splat(MOD16_COMPANION(w, (m)->q, (m)->q_inverse))})
#define v16_montgomery_multiply product_contract
#define v16_montgomery_dot dot_contract
#define v32_montgomery_narrow(m, a, b)                                                             \
  LANEWISE(a, b, montgomery_contract(m, (i < 4 ? x : y)->of32[i % 4]))
#define v32_montgomery_interleave(m, a, b)                                                         \
  LANEWISE(a, b, montgomery_contract(m, (i % 2 ? y : x)->of32[i / 2]))

// Reading a lane is what checks that it fits in 16 bits.
#define ONE_OPERAND(a, expression) LANEWISE(a, v_zero(), (largest(x->of16[i]), expression))
#define v16_reduce(m, a) ONE_OPERAND(a, up_to((m)->reduced_bound))
#define v16_halve(m, a) ONE_OPERAND(a, up_to(halve_limit(m, largest(x->of16[i]))))
#define v16_lift(m, a) ONE_OPERAND(a, lift_contract(m, x->of16[i]))
#define mersenne_centre(q, a) ONE_OPERAND(a, up_to((q) / 2))

// The same lanes as the real one, which builds them with 32-bit arithmetic.
#define v32_k_red_companion(s) ONE_OPERAND(s, i % 2 ? -x->of16[i - 1] : KRED_K)
#endif
