// Arithmetic in lanes, modulo a prime that may be known only at run time. A product by a twiddle
// is Shoup's, with a quotient from the table. Sums are reduced lazily, as in Harvey's "Faster
// arithmetic for number-theoretic transforms". The size of q decides which kind of lane serves.
//
// A product by a twiddle is in [0, B) and takes any value in [0, 2B), where the bound B is 2q if
// that fits and otherwise q. Two kinds differ. LANES_64 has no room to be lazy: its values stay in
// [0, q). LANES_SIGNED has so much that it never reduces a sum.
#pragma once

#include "../vec/doubles.h"
#include "../vec/lanes.h"

// LANES_50 runs on IFMA, or else on doubles where v_fuses().
#define NK_LANES_50 NK_DOUBLES

// Each is named after the bits that q may have. R is 2^lane_r_bits.
typedef enum {
  //               Factor of a twiddle w    Its quotient
  LANES_14,     // w                        round(w·2^15/q)
  LANES_30,     // w                        floor(w·R/q)
  LANES_31,     // the same
  LANES_50,     // the same as LANES_62, of which IFMA uses 52 bits, and doubles only w
  LANES_62,     // the same
  LANES_64,     // w·R mod q                factor/q mod R: these products are Montgomery's
  LANES_SIGNED, // w, with |w| < q/2        round(w·R/q). Values are int32_t.
} lane_kind;

NK_INLINE int lane_bits(lane_kind kind) {
  return kind == LANES_14 ? 16 : kind >= LANES_50 && kind <= LANES_64 ? 64 : 32;
}

NK_INLINE int lane_r_bits(lane_kind kind) {
#ifdef NK_IFMA
  if (kind == LANES_50) return 52;
#endif
  return kind == LANES_50 ? 0 : lane_bits(kind);
}

// `kind` is a constant wherever this is used.
typedef struct {
  lane_kind kind;
  int bits;
  lanes q, bound;
  lanes reciprocal; // -1/q, as doubles
} lane_modulus;

#if NK_DOUBLES
// -1/x within 2^-53 + 2^-100 of itself, by Newton's method, so that no kernel divides. Negating the
// bits of x gives a start that is within 6%, and each step squares the error.
NK_INLINE vec_f64 minus_reciprocal(vec_f64 x) {
  vec_f64 r = (vec_f64)v64_sub(v64_splat(0xffde623822fc16e6), (vec)x);
  for (int step = 0; step < 5; step++)
    r = v_less_product(r, r, v_less_product(f64_splat(-1), x, r));
  return r;
}
#endif

NK_INLINE lane_modulus make_lane_modulus(lane_kind kind, uint64_t q) {
  const int bits = lane_bits(kind);
  const bool tight = kind == LANES_31 || kind == LANES_64;
  lane_modulus m = {kind, bits, lanes_splat(bits, q), lanes_splat(bits, tight ? q : 2 * q),
                    (lanes){0}};
#if NK_DOUBLES
  if (kind == LANES_50) m.reciprocal = (vec)minus_reciprocal(f64_of_lanes(m.q, v_zero()));
#endif
  return m;
}

typedef struct {
  lanes factor, quotient, upper; // upper is for lanes_mul_high
} lane_twiddle;

NK_INLINE lane_twiddle splat_twiddle(const lane_modulus *m, uint64_t factor, uint64_t quotient) {
  const lanes all = lanes_splat(m->bits, quotient);
  return (lane_twiddle){lanes_splat(m->bits, factor), all, m->bits == 32 ? all : lanes_upper(all)};
}

// a - b in [0, q), for a in [0, q) and b in [0, q].
NK_INLINE lanes lane_subtract(const lane_modulus *m, lanes a, lanes b) {
  const lanes difference = lanes_sub(m->bits, a, b);
  if (m->kind == LANES_64) return lanes_add(64, difference, m->q & lanes64_below(a, b));
  return lanes_reduce_once(m->bits, lanes_add(m->bits, difference, m->q), m->q);
}

// a + b in [0, q), for both in [0, q).
NK_INLINE lanes lane_add(const lane_modulus *m, lanes a, lanes b) {
  if (m->kind == LANES_64) return lane_subtract(m, a, lanes_sub(64, m->q, b));
  return lanes_reduce_once(m->bits, lanes_add(m->bits, a, b), m->q);
}

#if NK_DOUBLES
// (a - 2q)·w + q, less a multiple of q, in (0, 2q), for a < 4q, w < q and q < 2^50.
//
// The product is high + low exactly. Its quotient x by q has |x| ≤ 2^51 - 4, and the relative
// errors of `high` and 1/q add up to less than 2^-52 + 2^-102. So high/q is within 1/2 of x, and
// the integer nearest to that is within 1. The remainder is thus in (-q, q). Every other step gives
// an integer below 2^53, and is exact. So no value is subnormal.
NK_INLINE vec times_on_doubles(const lane_modulus *m, vec a, vec w) {
  const vec_f64 x = f64_of_lanes(a, m->bound), y = f64_of_lanes(w, v_zero());
  const vec_f64 high = x * y, minus_low = v_less_product(high, x, y);
  const vec_f64 rounder = f64_splat(1.5 * F64_INTEGERS);
  const vec_f64 quotient = v_less_product(rounder, high, (vec_f64)m->reciprocal) - rounder;
  return lanes_of_f64(v_less_product(high, quotient, f64_of_lanes(m->q, v_zero())) - minus_low,
                      m->q);
}
#endif

// a·w. A lane of 32 bits may hold any value. LANES_SIGNED gives (-q/4, 5q/4).
NK_INLINE lanes lane_times(const lane_modulus *m, lanes a, lane_twiddle w) {
  const int bits = m->bits;
  if (m->kind == LANES_14) {
    // Only the signed high product exists everywhere. It leaves a remainder in (-q, q).
    const lanes centred = lanes_sub(16, a, m->bound);
    const lanes multiple = lanes_mul(16, lanes16_mul_q15(centred, w.quotient), m->q);
    return lanes_add(16, lanes_sub(16, lanes_mul(16, centred, w.factor), multiple), m->q);
  }
#ifdef NK_IFMA
  if (m->kind == LANES_50) {
    const vec quotient = v52_add_high(v_zero(), a, v64_shr(w.quotient, 12));
    const vec minus_q = v64_sub(v_zero(), m->q);
    return v52_add_low(v52_add_low(v_zero(), a, w.factor), quotient, minus_q) &
           v64_splat((1ULL << 52) - 1);
  }
#elif NK_DOUBLES
  if (m->kind == LANES_50) return times_on_doubles(m, a, w.factor);
#endif
  if (m->kind == LANES_64) {
    const lanes multiple = lanes_mul(64, a, w.quotient);
    return lane_subtract(m, lanes_mul_high(64, a, w.factor, lanes_upper(w.factor)),
                         lanes_mul_high(64, multiple, m->q, lanes_upper(m->q)));
  }
  const lanes quotient = m->kind == LANES_SIGNED ? lanes32_mul_high_signed(a, w.quotient, w.upper)
                         : bits == 32            ? lanes_mul_high(32, a, w.quotient, w.upper)
                                                 : lanes64_mul_high_roughly(a, w.quotient, w.upper);
  const lanes rest = lanes_sub(bits, lanes_mul(bits, a, w.factor), lanes_mul(bits, quotient, m->q));
  // The true quotient leaves [0, 2q), and the rough one [0, 4q).
  const bool beyond = m->kind == LANES_31 || (m->kind == LANES_62 && NK_VECTOR);
  return beyond ? lanes_reduce_once(bits, rest, m->bound) : rest;
}

// From [0, B) to [0, q).
NK_INLINE lanes lane_canonical(const lane_modulus *m, lanes a) {
  const bool is_done = m->kind == LANES_31 || m->kind == LANES_64 || m->kind == LANES_SIGNED;
  return is_done ? a : lanes_reduce_once(m->bits, a, m->q);
}

// From [0, 2B) to [0, B).
NK_INLINE lanes lane_fold(const lane_modulus *m, lanes a) {
  if (m->kind == LANES_64 || m->kind == LANES_SIGNED) return a;
  return lanes_reduce_once(m->bits, a, m->bound);
}

// a·b/R in [0, q), for both in [0, q). q_inverse is 1/q modulo R. LANES_SIGNED has lane_sum.
NK_INLINE lanes lane_montgomery(const lane_modulus *m, lanes a, lanes b, lanes q_inverse) {
  const int bits = m->bits;
#ifdef NK_IFMA
  if (m->kind == LANES_50) {
    const vec multiple = v52_add_low(v_zero(), v52_add_low(v_zero(), a, b), q_inverse);
    return lane_subtract(m, v52_add_high(v_zero(), a, b), v52_add_high(v_zero(), multiple, m->q));
  }
#elif NK_DOUBLES
  if (m->kind == LANES_50) return lane_canonical(m, times_on_doubles(m, a, b));
#endif
  const lanes multiple = lanes_mul(bits, lanes_mul(bits, a, b), q_inverse);
#if NK_VECTOR
  if (m->kind == LANES_14) {
    // Both products are rounded alike, so this is twice a value in (-q/2, 3q/4).
    const vec twice = v16_sub(v16_mul_q15(a, b), v16_mul_q15(multiple, m->q));
    return lanes_reduce_once(16, v16_add(v16_sar(twice, 1), m->q), m->q);
  }
#endif
  return lane_subtract(m, lanes_mul_high(bits, a, b, lanes_upper(b)),
                       lanes_mul_high(bits, multiple, m->q, bits == 32 ? m->q : lanes_upper(m->q)));
}

// A sum of products of 32-bit lanes, as signed values, kept in 64 bits. It starts as {0}.
typedef struct {
  lanes halves[1 + NK_VECTOR];
} lane_sum;

NK_INLINE void lane_accumulate(lane_sum *sum, lanes a, lanes b) {
#if NK_VECTOR
  sum->halves[0] = v64_add(sum->halves[0], v32_mul_wide(a, b, 0));
  sum->halves[1] = v64_add(sum->halves[1], v32_mul_wide(a, b, 1));
#else
  sum->halves[0] += (uint64_t)((int64_t)(int32_t)a * (int32_t)b);
#endif
}

NK_INLINE void lane_split_sum(lane_sum sum, lanes *low, lanes *high) {
#if NK_VECTOR
  *low = sum.halves[0], *high = sum.halves[1];
  v32_split_wide(low, high);
#else
  *low = (uint32_t)sum.halves[0], *high = sum.halves[0] >> 32;
#endif
}

// sum/R in LANES_SIGNED, of magnitude at most |sum|/R + q/2.
NK_INLINE lanes lane_reduce_sum(const lane_modulus *m, lane_sum sum, lanes q_inverse) {
  lanes low, high;
  lane_split_sum(sum, &low, &high);
  return lanes_sub(32, high, lanes32_mul_high_signed(lanes_mul(32, low, q_inverse), m->q, m->q));
}
