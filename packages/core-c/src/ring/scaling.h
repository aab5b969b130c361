// Products by public constants, modulo any q from 2 to 2^64. Words have 32 bits where q ≤ 2^31, and
// otherwise 64. Counts are multiples of LANE_WORDS.
#pragma once

#include "lane_words.h"
#include "mod64.h"

// floor(c·2^bits/q), for c < q.
NK_INLINE uint64_t shoup_quotient(int bits, modulus64 m, uint64_t c) {
  return mod64_divide(m, c, 0).quotient >> (64 - bits);
}

// a·c in [0, q), for any word a. With the quotient taken one too large, the remainder is in [-q,
// q), and it is negative just if as a word it exceeds the fraction that the quotient's product
// left.
NK_INLINE lanes lane_times_constant(int bits, lanes q, lanes a, lanes c, lanes quotient) {
  const lanes multiple = lanes_mul_high(bits, a, quotient, lanes_upper(quotient));
  const lanes rest = lanes_sub(bits, lanes_mul(bits, a, c), lanes_mul(bits, multiple, q));
  if (bits == 32) return lanes_reduce_once(32, rest, q);
  const lanes less = lanes_sub(64, rest, q);
  return lanes_add(64, less, q & lanes64_below(lanes_mul(64, a, quotient), less));
}

NK_INLINE void scale_as(int bits, modulus64 m, void *out, const void *in, uint64_t c,
                        size_t count) {
  const lanes q = lanes_splat(bits, m.q), factor = lanes_splat(bits, c);
  const lanes quotient = lanes_splat(bits, shoup_quotient(bits, m, c));
  for (size_t i = 0; i < count; i += LANES(bits))
    lanes_put(bits, out, i, lane_times_constant(bits, q, lanes_get(bits, in, i), factor, quotient));
}

// Any words times c < q. `out` may be `in`.
NK_KERNEL void scale_words(int bits, modulus64 m, void *out, const void *in, uint64_t c,
                           size_t count) {
  bits == 32 ? scale_as(32, m, out, in, c, count) : scale_as(64, m, out, in, c, count);
}

// How many powers twist_words keeps, each with its quotient: about the square root of the count.
NK_INLINE size_t twist_period(size_t count) {
  return whole_lanes((size_t)1 << (63 - __builtin_clzll(count)) / 2);
}

NK_INLINE void times_powers(int bits, uint64_t q, void *words, const uint8_t *powers,
                            const uint8_t *quotients, size_t count) {
  for (size_t i = 0; i < count; i += LANES(bits)) {
    lanes_put(bits, words, i,
              lane_times_constant(bits, lanes_splat(bits, q), lanes_get(bits, words, i),
                                  lanes_get(bits, powers, i), lanes_get(bits, quotients, i)));
  }
}

// Word i times g^i, for g < q, as a power from one period's table and a power for each period.
NK_KERNEL void twist_words(int bits, modulus64 m, uint8_t *words, uint64_t g, size_t count,
                           uint8_t *table) {
  const size_t size = (size_t)bits / 8, period = twist_period(count);
  uint8_t *const quotients = table + size * period;
  uint64_t step = 1;
  for (size_t i = 0; i < period; i++, step = mod64_multiply(m, step, g)) {
    put_word(bits, table, i, step);
    put_word(bits, quotients, i, shoup_quotient(bits, m, step));
  }
  uint64_t power = step;
  for (size_t at = 0; at < count; at += period, words += size * period) {
    const size_t now = count - at < period ? count - at : period;
    bits == 32 ? times_powers(32, m.q, words, table, quotients, now)
               : times_powers(64, m.q, words, table, quotients, now);
    if (at == 0) continue;
    scale_words(bits, m, words, words, power, now);
    power = mod64_multiply(m, power, step);
  }
}
