// Moving words about: bit reversal, and the automorphisms X → X^k of a ring with n a power of two.
// Indices follow from n and k alone. No output may overlap its input.
#pragma once

#include "lane_words.h"

// brv(x) for `bits` from 0 to 32, with no loop.
NK_INLINE size_t reversed(uint32_t x, int bits) {
  x = __builtin_bswap32(x);
  x = (x & 0x0f0f0f0f) << 4 | (x >> 4 & 0x0f0f0f0f);
  x = (x & 0x33333333) << 2 | (x >> 2 & 0x33333333);
  x = (x & 0x55555555) << 1 | (x >> 1 & 0x55555555);
  return (size_t)((uint64_t)x << bits >> 32);
}

#if NK_VECTOR
enum { TILE_BITS = 5, TILE = 1 << TILE_BITS };

// An index has high, middle and low bits. The words with one middle form a square, whose rows are
// whole cache lines, and it goes transposed to the reversed middle.
NK_INLINE void reverse_tiles(int bits, uint8_t *out, const uint8_t *in, int log_n) {
  const size_t size = bits / 8, row = TILE * size, square = 16 / size;
  const size_t stride = size << (log_n - TILE_BITS);
  NK_ALIGNED uint8_t tile[TILE * TILE * 8];
  for (size_t middle = 0; middle < (size_t)1 << (log_n - 2 * TILE_BITS); middle++) {
    for (size_t high = 0; high < TILE; high++) {
      uint8_t *const kept = tile + row * reversed(high, TILE_BITS);
      NK_UNROLL
      for (size_t at = 0; at < row; at += VEC_BYTES)
        v_store(kept + at, v_load(in + stride * high + row * middle + at));
    }
    uint8_t *const to = out + row * reversed(middle, log_n - 2 * TILE_BITS);
    for (size_t low = 0; low < TILE; low += square) {
      for (size_t high = 0; high < TILE; high += LANES(bits)) {
        vec x[4];
        NK_UNROLL
        for (size_t i = 0; i < square; i++)
          x[i] = v_load_rows(tile + row * (high + i) + size * low, row * square);
        v_transpose(x, (int)square);
        NK_UNROLL
        for (size_t i = 0; i < square; i++)
          v_store(to + stride * (reversed(low, TILE_BITS) + reversed(i, TILE_BITS)) + size * high,
                  x[i]);
      }
    }
  }
}
#endif

// Block i goes to place brv(i), for `count` blocks of `bytes`, a multiple of 4.
NK_KERNEL void reverse_blocks(uint8_t *out, const uint8_t *in, size_t count, size_t bytes) {
  const int log_n = __builtin_ctzll(count);
#if NK_VECTOR
  if (log_n >= 2 * TILE_BITS && bytes <= 8) {
    bytes == 4 ? reverse_tiles(32, out, in, log_n) : reverse_tiles(64, out, in, log_n);
    return;
  }
#endif
  for (size_t i = 0; i < count; i++) {
    const uint8_t *const block = in + bytes * reversed(i, log_n);
    for (size_t at = 0; at < bytes; at += 4) store32(out + bytes * i + at, load32(block + at));
  }
}

// The lanes of words `first`, `first + step` and so on, with indices masked.
NK_INLINE lanes lanes_gather(int bits, const uint8_t *words, size_t first, size_t step,
                             size_t mask) {
#if NK_VECTOR
  vec_u32 narrow = {0};
  vec_u64 wide = {0};
  NK_UNROLL
  for (size_t i = 0; i < LANES(bits); i++, first += step) {
    if (bits == 32) narrow[i] = load32(words + 4 * (first & mask));
    if (bits == 64) wide[i] = load64(words + 8 * (first & mask));
  }
  return bits == 32 ? (vec)narrow : (vec)wide;
#else
  (void)step;
  return lanes_get(bits, words, first & mask);
#endif
}

// Coefficient j of a(X^k) is that of X^(j/k) in a, with the exponent taken modulo 2n. Modulo X^n +
// 1, one from n on changes the sign.
NK_INLINE void permute_coefficients_as(int bits, uint64_t q, uint8_t *out, const uint8_t *in,
                                       size_t n, uint32_t k_inverse, bool cyclic) {
  const lane_modulus m = make_lane_modulus(bits == 32 ? LANES_31 : LANES_64, q);
  // The exponents, with bit n on top.
  const uint64_t step = cyclic ? 0 : (uint64_t)k_inverse << (bits - 1 - __builtin_ctzll(n));
  uint64_t firsts[LANE_WORDS];
  for (size_t i = 0; i < LANES(bits); i++) put_word(bits, firsts, i, step * i);
  lanes exponents = lanes_get(bits, firsts, 0);
  for (size_t j = 0; j < whole_lanes(n); j += LANES(bits)) {
    const lanes x = lanes_gather(bits, in, j * k_inverse, k_inverse, n - 1);
    const lanes is_negated = lanes_sign(bits, exponents);
    lanes_put(bits, out, j, lane_subtract(&m, x & ~is_negated, x & is_negated));
    exponents = lanes_add(bits, exponents, lanes_splat(bits, step * LANES(bits)));
  }
}

// From and to [0, q), for an odd k. It writes whole_lanes(n) words.
NK_KERNEL void permute_coefficients(int bits, uint64_t q, uint8_t *out, const uint8_t *in, size_t n,
                                    uint32_t k, bool cyclic) {
  const uint32_t k_inverse = (uint32_t)inverse_modulo_word(k);
  bits == 32 ? permute_coefficients_as(32, q, out, in, n, k_inverse, cyclic)
             : permute_coefficients_as(64, q, out, in, n, k_inverse, cyclic);
}

// The same on the NTT's values. Value i is a at point brv(i), and a(X^k) at point u is a at point
// k·u + offset.
NK_KERNEL void permute_values(int bits, uint8_t *out, const uint8_t *in, size_t n, uint32_t k,
                              bool cyclic) {
  const int log_n = __builtin_ctzll(n);
  const uint32_t offset = cyclic ? 0 : k / 2;
#if NK_VECTOR
  const size_t size = (size_t)bits / 8;
  // The low bits of u give those of its image, so an aligned run of values comes from one other
  // run, and each of its rows from one row. Only the carry out of the low bits says how they are
  // shuffled.
  enum { RUN_BYTES = 64, MOST_WORDS = RUN_BYTES / 2 };
  const int run_bits = __builtin_ctzll(RUN_BYTES / size), rest = log_n - run_bits;
  if (rest >= run_bits) {
    const size_t run = (size_t)1 << run_bits;
    NK_ALIGNED uint8_t shuffles[MOST_WORDS][RUN_BYTES];
    uint8_t rows[MOST_WORDS][RUN_BYTES / 16], brv[MOST_WORDS];
    for (size_t i = 0; i < run; i++) brv[i] = (uint8_t)reversed(i, run_bits);
    for (size_t carry = 0; carry < run; carry++) {
      for (size_t i = 0; i < run; i++) {
        const size_t from = size * brv[(carry + k * brv[i]) & (run - 1)];
        put_word(bits, shuffles[carry], i, 0x0706050403020100 + 0x0101010101010101 * (from % 16));
        rows[carry][size * i / 16] = from & ~15u;
      }
    }
    for (size_t i = 0; i < n >> run_bits; i++) {
      const uint32_t image = k * (uint32_t)reversed(i, rest) + offset;
      const size_t carry = image >> rest & (run - 1);
      const uint8_t *const from = in + RUN_BYTES * reversed(image & ((1u << rest) - 1), rest);
      NK_UNROLL
      for (size_t at = 0; at < RUN_BYTES; at += VEC_BYTES) {
        const void *sources[VEC_ROWS];
        NK_UNROLL
        for (size_t row = 0; row < VEC_ROWS; row++)
          sources[row] = from + rows[carry][at / 16 + row];
        v_store(out + RUN_BYTES * i + at,
                v8_shuffle(v_gather_rows(sources), v_load(shuffles[carry] + at)));
      }
    }
    return;
  }
#endif
  for (size_t i = 0; i < n; i++) {
    const size_t from = reversed((k * (uint32_t)reversed(i, log_n) + offset) & (n - 1), log_n);
    put_word(bits, out, i, get_word(bits, in, from));
  }
}
