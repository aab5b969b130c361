// The contracts that lanes.c takes for granted. Each product must be in its range and right modulo
// q. It gets the operands and twiddles at the ends of their ranges, and a seeded sample of the
// rest. Lanes of 16 bits get every operand. mod64.h is the judge, and the tests of nttkit/ring
// judge it. The reductions that read operands are checked against %.
#pragma once

#define NK_WIDE_WORDS
#include "../../src/ring/lane_prime.h"
#include "../../src/ring/scaling.h"

enum { SAMPLES = 256 };

// Value i of a list of them in [0, last]: first the two ends in turn, and later any.
NK_KERNEL uint64_t sample_up_to(uint64_t last, uint64_t i, bool is_near_end) {
  const uint64_t x = is_near_end ? i / 2 : (i * 0x9e3779b97f4a7c15 ^ i << 29) * 0xd1342543de82ef95;
  const uint64_t within = last == UINT64_MAX ? x : x % (last + 1);
  return i % 2 ? last - within : within;
}

// A sum of products is largest where every factor is, so each term has the same ones.
NK_INLINE int check_dot_of(lane_kind kind, uint64_t q) {
  const lane_modulus m = make_lane_modulus(kind, q);
  const modulus64 judge = make_modulus64(q);
  const uint64_t r = word_power(judge, 2, (uint64_t)lane_r_bits(kind));
  const lanes q_inverse = lanes_splat(m.bits, inverse_modulo_word(q));
  uint64_t values[SAMPLES], factors[SAMPLES], sums[SAMPLES];
  const uint8_t *const a = (uint8_t *)values, *const b = (uint8_t *)factors;
  int fails = 0;
  for (uint64_t j = 0; j < SAMPLES; j++) {
    const lane_terms terms = {1 + j / 4 % RING_DOT_TERMS, {a, a, a, a}, {b, b, b, b}, NULL};
    const uint64_t w = sample_up_to(q - 1, j % 4 + j / 16 * 4, j < SAMPLES / 2);
    for (size_t i = 0; i < SAMPLES; i++) {
      put_word(m.bits, values, i, sample_up_to(q - 1, i, i < SAMPLES / 2));
      put_word(m.bits, factors, i, w);
    }
    for (size_t i = 0; i < SAMPLES; i += LANES(m.bits))
      lanes_put(m.bits, sums, i, lane_sum_of_products(&m, &terms, i, q_inverse));
    for (size_t i = 0; i < SAMPLES; i++) {
      const uint64_t one = mod64_multiply(judge, get_word(m.bits, values, i), w);
      const uint64_t sum = get_word(m.bits, sums, i);
      fails |=
          sum >= q || mod64_multiply(judge, sum, r) != mod64_multiply(judge, one, terms.count % q);
    }
  }
  return fails;
}

// Any words times a constant, as `scale` and `twist` take them.
NK_KERNEL int check_scaling(int bits, uint64_t q) {
  const modulus64 judge = make_modulus64(q);
  int fails = 0;
  for (uint64_t j = 0; j < 16; j++) {
    const uint64_t c = sample_up_to(q - 1, j, j < 8);
    uint64_t words[SAMPLES], scaled[SAMPLES];
    for (size_t i = 0; i < SAMPLES; i++)
      put_word(bits, words, i, sample_up_to(UINT64_MAX >> (64 - bits), i, i < SAMPLES / 2));
    scale_words(bits, judge, scaled, words, c, SAMPLES);
    for (size_t i = 0; i < SAMPLES; i++)
      fails |= get_word(bits, scaled, i) != mod64_multiply(judge, get_word(bits, words, i) % q, c);
  }
  return fails;
}

NK_INLINE int check_products_of(lane_kind kind, uint64_t q) {
  const lane_modulus m = make_lane_modulus(kind, q);
  const modulus64 judge = make_modulus64(q);
  const int bits = m.bits;
  const uint64_t bound = kind == LANES_31 || kind == LANES_64 ? q : 2 * q;
  const uint64_t last = bits == 32 ? UINT32_MAX : kind == LANES_64 ? q - 1 : 2 * bound - 1;
  const uint64_t r = word_power(judge, 2, (uint64_t)lane_r_bits(kind));
  const uint64_t q_inverse = inverse_modulo_word(q);
  int fails = check_dot_of(kind, q);
  for (uint64_t first = 0; first < (bits == 16 ? 4 * q : 2 * SAMPLES); first += SAMPLES) {
    uint64_t lazy[SAMPLES], reduced[SAMPLES], times[SAMPLES], montgomery[SAMPLES],
        residues[SAMPLES];
    for (size_t i = 0; i < SAMPLES; i++) {
      const uint64_t a = sample_up_to(last, first + i, bits == 16 || first == 0);
      put_word(bits, lazy, i, a);
      put_word(bits, reduced, i, residues[i] = a % q);
    }
    for (uint64_t j = 0; j < 2 * SAMPLES; j++) {
      const uint64_t w = sample_up_to(q - 1, j, j < SAMPLES);
      const stored_twiddle stored = store_twiddle(kind, judge, q_inverse, w);
      const lane_twiddle twiddle = splat_twiddle(&m, stored.factor, stored.quotient);
      for (size_t i = 0; i < SAMPLES; i += LANES(bits)) {
        lanes_put(bits, times, i, lane_times(&m, lanes_get(bits, lazy, i), twiddle));
        lanes_put(bits, montgomery, i,
                  lane_montgomery(&m, lanes_get(bits, reduced, i), lanes_splat(bits, w),
                                  lanes_splat(bits, q_inverse)));
      }
      for (size_t i = 0; i < SAMPLES; i++) {
        const uint64_t t = get_word(bits, times, i), u = get_word(bits, montgomery, i);
        const uint64_t expected = mod64_multiply(judge, residues[i], w);
        const uint64_t scaled = mod64_multiply(judge, u, r);
        fails |=
            (t >= bound) | (t != expected && t - q != expected) | (u >= q) | (scaled != expected);
      }
    }
  }
  return fails;
}

NK_KERNEL uint64_t residue_of(uint64_t word, int bits, bool is_signed, uint64_t q) {
  if (!is_signed || !(word >> (bits - 1))) return word % q;
  return (q - (-word & UINT64_MAX >> (64 - bits)) % q) % q;
}

// An estimated quotient is worst for the largest words and next to a multiple of q. The halves of
// a word are flipped to make them signed, so their middles count as ends too.
NK_KERNEL int check_reading(int bits, uint64_t q, bool is_signed) {
  const uint64_t last = UINT64_MAX >> (64 - bits), top = last / 2 + 1;
  const uint64_t ends[] = {0, top, top + 0x8000, 0x8000, last / q * q, top / q * q, -(top / q * q)};
  prime_constants p = {.q = q};
  make_short_constants(&p, make_modulus64(q));
  int fails = 0;
  for (size_t run = 0; run < 16; run++) {
    const bool is_near_end = run < sizeof ends / sizeof *ends;
    uint64_t words[SAMPLES], reduced[SAMPLES];
    uint16_t lazy[SAMPLES];
    for (size_t i = 0; i < SAMPLES; i++) {
      const uint64_t any = sample_up_to(last, run * SAMPLES + i, false);
      put_word(bits, words, i, is_near_end ? ends[run] + i - SAMPLES / 2 : any);
    }
    reduce_words(bits, q, reduced, words, SAMPLES, is_signed);
    const bool is_short = bits == 32 && kernels_for(q)->kind == LANES_14;
    if (is_short) prime_read_short(&p, lazy, words, SAMPLES, is_signed);
    for (size_t i = 0; i < SAMPLES; i++) {
      const uint64_t expected = residue_of(get_word(bits, words, i), bits, is_signed, q);
      fails |= get_word(bits, reduced, i) != expected;
      if (is_short) fails |= lazy[i] >= 4 * q || lazy[i] % q != expected;
    }
  }
  return fails;
}

// Each kind's largest odd modulus, and one near its smallest. They need not be prime.
NK_KERNEL int check_lane_products(void) {
  int fails = check_products_of(LANES_14, 3) | check_products_of(LANES_14, (1 << 14) - 1);
  for (int i = 0; i < 2; i++) {
    fails |= check_products_of(LANES_30, i ? (1 << 14) + 1 : (1 << 30) - 1);
    fails |= check_products_of(LANES_31, i ? (1 << 30) + 1 : INT32_MAX);
#if NK_LANES_50
    if (v_fuses())
      fails |= check_products_of(LANES_50, i ? (1ULL << 31) + 1 : (1ULL << LANES_50_BITS) - 1);
#endif
    fails |= check_products_of(LANES_62, i ? (1ULL << 31) + 1 : (1ULL << 62) - 1);
    fails |= check_products_of(LANES_64, i ? (1ULL << 62) + 1 : UINT64_MAX);
  }
  // The least, the greatest and one more odd modulus of every size.
  for (int size = 2; size <= 64; size++) {
    for (uint64_t i = 0, least = 1ULL << (size - 1); i < 6; i++) {
      const uint64_t q = (least + sample_up_to(least - 1, i / 2, i < 4)) | 1;
      fails |= check_reading(64, q, i % 2) || (size < 32 && check_reading(32, q, i % 2));
      fails |= check_scaling(size < 32 ? 32 : 64, q - i % 2);
    }
  }
  return fails;
}
