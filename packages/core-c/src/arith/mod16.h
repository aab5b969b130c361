// Arithmetic on signed 16-bit values modulo an odd q < 2^14. β = 2^16 is the Montgomery factor.
// generate/mod16.ts models these functions to place the transforms' reductions.
#pragma once

#include "../secret.h"
#include "../vec/vec.h"

typedef struct {
  int16_t q;
  int16_t q_inverse;          // modulo β
  int16_t beta, beta_inverse; // modulo q, centred
  // round(a / q) is close to round((a >> drop) · multiplier / 2^shift), all within 16 bits.
  struct {
    int16_t drop, multiplier, shift;
  } quotient;
  int16_t reduced_bound; // the largest magnitude that v16_reduce gives
} modulus16;

// The constant expressions behind the twiddle tables.
#define MOD16_CENTRE(x, q) (((x) % (q) + (q) + (q) / 2) % (q) - (q) / 2)
#define MOD16_MONTGOMERY_FORM(w, q) MOD16_CENTRE((w) * 65536, q)
#define MOD16_BARRETT_COMPANION(w, q) (((w) * 32768 - MOD16_CENTRE((w) * 32768, q)) / (q))

// MOD16_BARRETT_COMPANION for |w| ≤ q/2 and a constant q, with no division at run time. The
// estimate is within 2^-19 of w·2^15/q, which is at least 1/2q away from a tie.
NK_INLINE int16_t barrett_companion(int w, int q) {
  return (int16_t)((w * ((1LL << 47) / q) + (1LL << 31)) >> 32);
}

// a/β, of magnitude at most |a|/β + q/2. Needs |a| < 2^31 - 2^15·q.
NK_INLINE int16_t montgomery_reduce(const modulus16 *m, int32_t a) {
  const int16_t multiple = (int16_t)((uint32_t)a * (uint32_t)m->q_inverse);
  return (int16_t)((a - multiple * m->q) >> 16);
}

// |a| ≤ 2^16 gives a result of magnitude below 0.51 q.
NK_INLINE int16_t barrett_reduce(const modulus16 *m, int32_t a) {
  const int32_t reciprocal = ((1 << 24) + m->q / 2) / m->q;
  return (int16_t)(a - ((a * reciprocal + (1 << 23)) >> 24) * m->q);
}

// From (-q, q) to [0, q).
NK_INLINE int16_t lift(const modulus16 *m, int32_t a) {
  return (int16_t)(a + (m->q & negative_mask(a)));
}

// a·w for |a| ≤ 2^16 and a constant |w| ≤ q/2. The result is in (-q, q).
NK_INLINE int16_t multiply_constant(const modulus16 *m, int32_t a, int w) {
  return montgomery_reduce(m, a * MOD16_MONTGOMERY_FORM(w, m->q));
}

#if NK_VECTOR
// A constant multiplier, in the form that the instruction set's product wants.
typedef struct {
  vec factor, companion;
} twiddle;

#if VEC_HAS_MUL_HIGH
// Montgomery's product in three multiplications (NTTRU, section 4.1): |a·w| ≤ q/2 + |a|·q/2^17.
#define MOD16_FACTOR(w, q, q_inverse) MOD16_MONTGOMERY_FORM(w, q)
#define MOD16_COMPANION(w, q, q_inverse) (int16_t)(MOD16_MONTGOMERY_FORM(w, q) * (q_inverse))

NK_INLINE vec v16_multiply_twiddle(const modulus16 *m, vec a, twiddle w) {
  const vec correction = v16_mul_high(v16_mul(a, w.companion), v16_splat(m->q));
  // Compilers would otherwise subtract twice in a butterfly, once in each direction.
  return v_opaque(v16_sub(v16_mul_high(a, w.factor), correction));
}

NK_INLINE vec montgomery_halves(const modulus16 *m, vec low, vec high) {
  return v16_sub(high, v16_mul_high(v16_mul(low, v16_splat(m->q_inverse)), v16_splat(m->q)));
}

// montgomery_reduce on 32-bit lanes. Each row of the result is a's four lanes, then b's.
NK_INLINE vec v32_montgomery_narrow(const modulus16 *m, vec a, vec b) {
  v16_unzip(&a, &b);
  return montgomery_halves(m, a, b);
}

// The same, with the results of `even` and `odd` in alternate lanes.
NK_INLINE vec v32_montgomery_interleave(const modulus16 *m, vec even, vec odd) {
  return montgomery_halves(m, v16_blend_odd(even, v32_shl(odd, 16)),
                           v16_blend_odd(v32_shr(even, 16), odd));
}
#else
// Barrett's product, a·w - q·round(a·w′/2^15) with w′ = round(w·2^15/q), needs no high half:
// |a·w| ≤ q/2 + |a|·q/2^16.
#define MOD16_FACTOR(w, q, q_inverse) (w)
#define MOD16_COMPANION(w, q, q_inverse) MOD16_BARRETT_COMPANION(w, q)

NK_INLINE vec v16_multiply_twiddle(const modulus16 *m, vec a, twiddle w) {
  return v16_sub(v16_mul(a, w.factor), v16_mul(v16_mul_q15(a, w.companion), v16_splat(m->q)));
}

// Leaves montgomery_reduce(a) in the high half of each 32-bit lane, and zero in the low half.
NK_INLINE vec montgomery_in_place(const modulus16 *m, vec a) {
  return v32_sub(a, v32_dot(v16_mul(a, v16_splat(m->q_inverse)), v16_splat_pair(m->q, 0)));
}

NK_INLINE vec v32_montgomery_narrow(const modulus16 *m, vec a, vec b) {
  return v32_narrow(v32_sar(montgomery_in_place(m, a), 16), v32_sar(montgomery_in_place(m, b), 16));
}

NK_INLINE vec v32_montgomery_interleave(const modulus16 *m, vec even, vec odd) {
  return v_or(v32_shr(montgomery_in_place(m, even), 16), montgomery_in_place(m, odd));
}
#endif

// a·w for any a and a constant |w| ≤ q/2. The result is in (-q, q).
NK_INLINE vec v16_multiply_constant(const modulus16 *m, vec a, int w) {
  const twiddle prepared = {v16_splat(MOD16_FACTOR(w, m->q, m->q_inverse)),
                            v16_splat(MOD16_COMPANION(w, m->q, m->q_inverse))};
  return v16_multiply_twiddle(m, a, prepared);
}

// (a·b + c·d)/β, with the bounds of montgomery_reduce.
NK_INLINE vec v16_montgomery_dot(const modulus16 *m, vec a, vec b, vec c, vec d) {
  v_zip(&a, &c, 2);
  v_zip(&b, &d, 2);
  return v32_montgomery_narrow(m, v32_dot(a, b), v32_dot(c, d));
}

// a·b/β, with the bounds of montgomery_reduce. Needs |a·b| < 2^30 - 2^15·q.
NK_INLINE vec v16_montgomery_multiply(const modulus16 *m, vec a, vec b) {
  const vec multiple = v16_mul(a, v16_mul(b, v16_splat(m->q_inverse)));
#if VEC_HAS_MUL_HIGH
  return v16_sub(v16_mul_high(a, b), v16_mul_high(multiple, v16_splat(m->q)));
#else
  // Both products have the same low 16 bits, so their roundings cancel.
  return v16_sar(v16_sub(v16_mul_q15(a, b), v16_mul_q15(multiple, v16_splat(m->q))), 1);
#endif
}

// Any a gives a result of magnitude below 0.6 q.
NK_INLINE vec v16_reduce(const modulus16 *m, vec a) {
  const vec scaled = v16_mul(v16_sar(a, m->quotient.drop), v16_splat(m->quotient.multiplier));
  const vec half = v16_splat(1 << (m->quotient.shift - 1));
  return v16_sub(a, v16_mul(v16_sar(v16_add(scaled, half), m->quotient.shift), v16_splat(m->q)));
}

// a/2, of magnitude at most (|a| + q)/2.
NK_INLINE vec v16_halve(const modulus16 *m, vec a) {
  const vec odd = v16_sar(v16_shl(a, 15), 15);
  return v16_add(v16_sar(a, 1), v_and(odd, v16_splat((m->q + 1) / 2)));
}

// From (-q, q) to [0, q).
NK_INLINE vec v16_lift(const modulus16 *m, vec a) {
  return v16_min_unsigned(a, v16_add(a, v16_splat(m->q)));
}
#endif
