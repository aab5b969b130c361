// Arrays of words in lanes: changing their size, and reducing them modulo any q from 2 to 2^64.
// Counts are multiples of LANE_WORDS. Nothing here needs a table.
#pragma once

#include "../arith/lane_mod.h"

// A vector's worth of the smallest lanes.
enum { LANE_WORDS = 32 };

NK_INLINE size_t whole_lanes(size_t count) {
  return (count + LANE_WORDS - 1) & -(size_t)LANE_WORDS;
}

// From `bits` to twice that. Going from the end lets `out` be `in`.
NK_INLINE void widen_lanes(int bits, void *out, const void *in, size_t count, bool is_signed) {
  const lanes extension = lanes_splat(bits, is_signed ? UINT64_MAX : 0);
  while (count > 0) {
    count -= LANES(bits);
    const lanes low = lanes_get(bits, in, count);
    lanes wide[LANES_DOUBLED];
    lanes_join(bits, wide, low, lanes_sign(bits, low) & extension);
    NK_UNROLL
    for (size_t half = 0; half < LANES_DOUBLED; half++)
      lanes_put(2 * bits, out, count + half * LANES(2 * bits), wide[half]);
  }
}

// From 2·bits to the low halves. `out` may be `in`.
NK_INLINE void narrow_lanes(int bits, void *out, const void *in, size_t count) {
  for (size_t i = 0; i < count; i += LANES(bits)) {
    lanes low, high;
    lanes_get_halves(bits, &low, &high, in, i);
    lanes_put(bits, out, i, low);
  }
}

NK_KERNEL void widen_words(void *out, const void *in, size_t count, bool is_signed) {
  widen_lanes(32, out, in, count, is_signed);
}

// Unsigned values, between sizes that are equal or a factor of two apart. `out` may be `in`.
NK_KERNEL void resize_words(void *out, int out_bits, const void *in, int in_bits, size_t count) {
  if (out_bits == in_bits) {
    if (out != in) copy_bytes(out, in, count * (size_t)(in_bits / 8));
  } else if (in_bits == 64) {
    narrow_lanes(32, out, in, count);
  } else if (out_bits == 64) {
    widen_words(out, in, count, false);
  } else if (out_bits == 16) {
    narrow_lanes(16, out, in, count);
  } else {
    widen_lanes(16, out, in, count, false);
  }
}

// 1/q modulo 2^64 for an odd q, by Newton's method: 3 correct bits become 96.
NK_INLINE uint64_t inverse_modulo_word(uint64_t q) {
  uint64_t inverse = q;
  for (int i = 0; i < 5; i++) inverse *= 2 - q * inverse;
  return inverse;
}

// Barrett's reduction. A negative word first gains the largest multiple of q that fits.
NK_INLINE void reduce_lanes(int bits, uint64_t q, void *out, const void *in, size_t count,
                            bool is_signed) {
  if ((q & (q - 1)) == 0) {
    const lanes mask = lanes_splat(bits, q - 1);
    for (size_t i = 0; i < count; i += LANES(bits))
      lanes_put(bits, out, i, lanes_get(bits, in, i) & mask);
    return;
  }
  const lane_modulus m = make_lane_modulus(bits == 32 ? LANES_31 : LANES_64, q);
  const uint64_t quotient = (UINT64_MAX >> (64 - bits)) / q;
  const lane_twiddle one = splat_twiddle(&m, 1, quotient);
  const lanes offset = lanes_splat(bits, is_signed ? quotient * q : 0);
  for (size_t i = 0; i < count; i += LANES(bits)) {
    const lanes word = lanes_get(bits, in, i);
    const lanes x = lanes_add(bits, word, offset & lanes_sign(bits, word));
    const lanes multiple = lanes_mul(bits, lanes_mul_high(bits, x, one.quotient, one.upper), m.q);
    const lanes rest = lanes_sub(bits, x, multiple); // below 2q, and at most x
    lanes_put(bits, out, i,
              bits == 32 ? lanes_reduce_once(32, rest, m.q) : lane_subtract(&m, rest, m.q));
  }
}

// From this size of q on, the upper half of a word is enough for the quotient.
enum { REDUCE_BY_HALVES_BITS = 36 };

// The same for a q of that many bits or more, with one product of halves for four. Rounding the
// word and 1/q costs the quotient less than 1/8 and 1/2, so it is again too small by at most one.
NK_INLINE void reduce_by_halves(uint64_t q, void *out, const void *in, size_t count,
                                bool is_signed) {
  const lane_modulus m = make_lane_modulus(LANES_64, q);
  const int shift = 32 - __builtin_clzll(q);
  const lanes reciprocal = lanes_splat(64, (1ULL << 63) / ((q >> shift) + 1));
  const lanes offset = lanes_splat(64, is_signed ? UINT64_MAX / q * q : 0);
  for (size_t i = 0; i < count; i += LANES(64)) {
    lanes x = lanes_get(64, in, i);
    if (is_signed) x = lanes_add(64, x, offset & lanes_sign(64, x));
    const lanes quotient =
        lanes64_shr(lanes64_mul_halves(lanes64_shr(x, 32), reciprocal), 31 + shift);
    lanes_put(64, out, i, lane_subtract(&m, lanes_sub(64, x, lanes_mul(64, quotient, m.q)), m.q));
  }
}

// Any words to [0, q), where zero stands for 2^64. Words of 32 bits need q ≤ 2^31.
NK_KERNEL void reduce_words(int bits, uint64_t q, void *out, const void *in, size_t count,
                            bool is_signed) {
  if (bits == 32) {
    reduce_lanes(32, q, out, in, count, is_signed);
  } else if (q >> (REDUCE_BY_HALVES_BITS - 1) && q & (q - 1)) {
    reduce_by_halves(q, out, in, count, is_signed);
  } else {
    reduce_lanes(64, q, out, in, count, is_signed);
  }
}

NK_INLINE void add_lanes(lane_kind kind, uint64_t q, void *out, const void *a, const void *b,
                         size_t count, bool subtract) {
  const lane_modulus m = make_lane_modulus(kind, q);
  for (size_t i = 0; subtract && i < count; i += LANES(m.bits))
    lanes_put(m.bits, out, i, lane_subtract(&m, lanes_get(m.bits, a, i), lanes_get(m.bits, b, i)));
  for (size_t i = 0; !subtract && i < count; i += LANES(m.bits))
    lanes_put(m.bits, out, i, lane_add(&m, lanes_get(m.bits, a, i), lanes_get(m.bits, b, i)));
}

// a ± b, all in [0, q). Words of 16 bits need q < 2^14, and of 32 bits q ≤ 2^31.
NK_KERNEL void add_words(int bits, uint64_t q, void *out, const void *a, const void *b,
                         size_t count, bool subtract) {
  if (bits == 64 && (q - 1) >> 62 == 0) {
    add_lanes(LANES_62, q, out, a, b, count, subtract);
  } else if (bits == 64) {
    add_lanes(LANES_64, q, out, a, b, count, subtract);
  } else if (bits == 32) {
    add_lanes(LANES_31, q, out, a, b, count, subtract);
  } else {
    add_lanes(LANES_14, q, out, a, b, count, subtract);
  }
}
