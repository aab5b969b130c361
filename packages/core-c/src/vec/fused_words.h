// words.h's multiplier on doubles, for where v_fuses(). As with IFMA, a product of two factors is
// cut at bit FUSED_CUT, which is 51 or 52, and a column adds up the two parts by themselves.
//
// Write S for 2^FUSED_CUT. Factors are integers below 2^52. With a cut at 51, their product p is at
// most (2^52 - 3)·S.
//   high = start - p, rounded    It lies in [2^52·S, 2^53·S], where doubles are the multiples of S.
//                                So high = start - h·S, with |p - h·S| ≤ S/2.
//   2^53·S - high                Exact, since neither is more than twice the other.
//   that - p                     Exact, since it is fused, and an integer of size below 2^53.
// No other step rounds. Every value is an integer, so none is subnormal. In one binade the bits of
// a double count its steps, so integer subtractions give h and p - h·S.
#pragma once

typedef vec_f64 factor;
typedef struct {
  word low, high;
} column;

// Adding this to an integer of size at most 2^51 leaves it in one binade.
#define FUSED_MIDDLE 0x1.8p52
#define FUSED_TOP (FUSED_CUT == 51 ? 0x1p104 : 0x1p105)
// With a cut at 51, the start can bring FUSED_MIDDLE along.
#define FUSED_START (FUSED_CUT == 51 ? FUSED_TOP - FUSED_MIDDLE : FUSED_TOP)

NK_INLINE factor factor_of(word x) { return f64_of_lanes((vec)x, v_zero()); }

// The low part is in [S/2, 3S/2], so that it is never negative, and the high part is at least -1.
NK_INLINE column column_add_product(column c, factor a, factor b) {
  const vec_f64 start = f64_splat(FUSED_START), middle = f64_splat(FUSED_MIDDLE);
  const vec_f64 high = v_less_product(start, a, b);
  vec_f64 low = v_less_product(f64_splat(FUSED_TOP) - high, a, b);
  if (FUSED_CUT != 51) low += middle;
  return (column){c.low - (word)low + ((word)middle + (1ULL << FUSED_CUT)),
                  c.high - (word)high + ((word)start - 1)};
}

NK_INLINE column column_double(column c) { return (column){c.low + c.low, c.high + c.high}; }
NK_INLINE word column_low(column c, int bits) { return (void)bits, c.low; }
NK_INLINE word column_high(column c, int bits) { return c.high << (FUSED_CUT - bits); }
