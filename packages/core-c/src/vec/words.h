// The vector layer of multi-precision arithmetic. A `word` is WORD_LANES unsigned lanes of 64 bits,
// on which C's operators work. Without vectors it is one uint64_t, so the same code serves there.
//
// Each instruction set defines:
//   word_opaque(x)                 x, hidden from the optimiser
//   word_blend(a, b, lane)         a, with that lane from b, in each team
//   word_broadcast(x, lane)        that lane in every lane, in each team
//   WORD_PICK(a, b, i, j, k, l)    with teams of four: lanes 0 to 3 are a's, and 4 to 7 are b's
//   word_exchange(x, distance)     lane i from lane i ^ distance, for a power of two
//   factor, factor_of(x)           what the multiplier takes: x < 2^FACTOR_BITS. It can be shifted.
//   column, column_add_product     a sum of products. With factors of 32 bits it is a word.
//   column_of(x), column_double(c), and but for IFMA column_add(c, x)
//   column_low(c, bits), column_high(c, bits)    c = low + high·2^bits
// `low` is below 2^bits, but for IFMA and doubles, where each product in the sum adds to it.
//
// In wasm, a curve is compiled a second time with NK_FUSED_WORDS, for engines that fuse.
#pragma once

#include "doubles.h"
#include "wide.h"

#ifndef FUSED_CUT
#define FUSED_CUT 52
#endif

#if defined(NK_IFMA)
#define WORD_LANES 8
#define FACTOR_BITS 52
#elif defined(NK_FUSED_WORDS) && NK_DOUBLES
#define WORD_LANES VEC_LANES64
#define FACTOR_BITS 52
#elif defined(NK_AVX2) || defined(NK_AVX512)
#define WORD_LANES 4
#define FACTOR_BITS 32
// A family may ask for scalar words in wasm.
#elif NK_VECTOR && !(defined(__wasm__) && defined(NK_SCALAR_WORDS_IN_WASM))
#define WORD_LANES 2
#define FACTOR_BITS 32
#elif defined(__wasm__)
#define WORD_LANES 1
#define FACTOR_BITS 32
#else
#define WORD_LANES 1
#define FACTOR_BITS 64
#endif

// A team is the lanes that work on one point, since a group law has up to four products at a time.
enum { TEAMS = (WORD_LANES + 3) / 4, TEAM_LANES = WORD_LANES / TEAMS };

#if WORD_LANES > 1
typedef uint64_t word __attribute__((vector_size(8 * WORD_LANES)));
#else
typedef uint64_t word;
#endif

NK_INLINE word word_splat(uint64_t x) { return (word){0} + x; }

NK_INLINE word word_load(const uint64_t *lanes) {
  word x;
  copy_bytes(&x, lanes, sizeof x);
  return x;
}

NK_INLINE uint64_t word_lane(const word *x, size_t lane) {
  return load64((const uint8_t *)x + 8 * lane);
}

NK_INLINE void word_set_lane(word *x, size_t lane, uint64_t value) {
  store64((uint8_t *)x + 8 * lane, value);
}

#if WORD_LANES == 8
#define TEAM_LANE(i) ((i) < 4 ? (i) : (i) + 4)
#define WORD_PICK(a, b, i, j, k, l)                                                                \
  __builtin_shufflevector(a, b, TEAM_LANE(i), TEAM_LANE(j), TEAM_LANE(k), TEAM_LANE(l),            \
                          TEAM_LANE(i) + 4, TEAM_LANE(j) + 4, TEAM_LANE(k) + 4, TEAM_LANE(l) + 4)
#elif WORD_LANES == 4
#define WORD_PICK __builtin_shufflevector
#endif

#if WORD_LANES >= 4
NK_INLINE word word_blend(word a, word b, int lane) {
  return lane == 1   ? WORD_PICK(a, b, 0, 5, 2, 3)
         : lane == 2 ? WORD_PICK(a, b, 0, 1, 6, 3)
                     : WORD_PICK(a, b, 0, 1, 2, 7);
}
NK_INLINE word word_broadcast(word x, int lane) {
  return lane == 0   ? WORD_PICK(x, x, 0, 0, 0, 0)
         : lane == 1 ? WORD_PICK(x, x, 1, 1, 1, 1)
         : lane == 2 ? WORD_PICK(x, x, 2, 2, 2, 2)
                     : WORD_PICK(x, x, 3, 3, 3, 3);
}
NK_INLINE word word_exchange(word x, int distance) {
#if WORD_LANES == 8
  if (distance == 4) return __builtin_shufflevector(x, x, 4, 5, 6, 7, 0, 1, 2, 3);
#endif
  return distance == 1 ? WORD_PICK(x, x, 1, 0, 3, 2) : WORD_PICK(x, x, 2, 3, 0, 1);
}
#endif

#if WORD_LANES == 2
NK_INLINE word word_blend(word a, word b, int lane) {
  return (void)lane, __builtin_shufflevector(a, b, 0, 3);
}
NK_INLINE word word_broadcast(word x, int lane) {
  return lane ? __builtin_shufflevector(x, x, 1, 1) : __builtin_shufflevector(x, x, 0, 0);
}
NK_INLINE word word_exchange(word x, int distance) {
  return (void)distance, __builtin_shufflevector(x, x, 1, 0);
}
#endif

#if defined(NK_FUSED_WORDS) && NK_DOUBLES
#include "fused_words.h"

#elif WORD_LANES == 8
// IFMA gives the low and the high 52 bits of a product in separate instructions.
typedef word factor;
typedef struct {
  word low, high;
} column;

NK_INLINE factor factor_of(word x) { return x; }
NK_INLINE column column_add_product(column c, factor a, factor b) {
  return (column){(word)_mm512_madd52lo_epu64((__m512i)c.low, (__m512i)a, (__m512i)b),
                  (word)_mm512_madd52hi_epu64((__m512i)c.high, (__m512i)a, (__m512i)b)};
}
NK_INLINE column column_of(word x) { return (column){.low = x}; }
NK_INLINE column column_double(column c) { return (column){c.low + c.low, c.high + c.high}; }
NK_INLINE word column_low(column c, int bits) { return (void)bits, c.low; }
NK_INLINE word column_high(column c, int bits) { return c.high << (52 - bits); }

#elif WORD_LANES == 4
typedef word factor;
typedef word column;

NK_INLINE factor factor_of(word x) { return x; }
NK_INLINE column column_add_product(column c, factor a, factor b) {
  return c + (word)_mm256_mul_epu32((__m256i)a, (__m256i)b);
}

#elif WORD_LANES == 2
typedef word column;

#ifdef NK_NEON
typedef uint32x2_t factor;

NK_INLINE factor factor_of(word x) { return vmovn_u64((uint64x2_t)x); }
NK_INLINE column column_add_product(column c, factor a, factor b) {
  return (column)vmlal_u32((uint64x2_t)c, a, b);
}
#else
typedef vec_u32 factor;

NK_INLINE factor factor_of(word x) {
  return __builtin_shufflevector((factor)x, (factor)x, 0, 2, 0, 2);
}
NK_INLINE column column_add_product(column c, factor a, factor b) {
  return c + (word)WASM_WIDENING("i64x2.extmul_low_i32x4_u", (vec)a, (vec)b);
}
#endif

#else
NK_INLINE word word_blend(word a, word b, int lane) { return lane ? a : b; }
NK_INLINE word word_broadcast(word x, int lane) { return (void)lane, x; }
NK_INLINE word word_exchange(word x, int distance) { return (void)distance, x; }

typedef word factor;
#if FACTOR_BITS == 64
typedef unsigned __int128 column;
#else
typedef word column;
#endif

// Saying that a factor is narrow spares the `js` backend the products of upper halves.
NK_INLINE factor factor_of(word x) { return FACTOR_BITS == 32 && !NK_VECTOR ? (uint32_t)x : x; }
NK_INLINE column column_add_product(column c, factor a, factor b) { return c + (column)a * b; }
#endif

#if FACTOR_BITS != 52
NK_INLINE column column_of(word x) { return x; }
NK_INLINE column column_add(column c, word x) { return c + x; }
NK_INLINE column column_double(column c) { return c + c; }
NK_INLINE word column_low(column c, int bits) { return (word)c & (((uint64_t)1 << bits) - 1); }
NK_INLINE word column_high(column c, int bits) { return (word)(c >> bits); }
#endif

NK_INLINE word word_opaque(word x) {
#if WORD_LANES == 1
  __asm__("" : "+r"(x));
#elif WORD_LANES >= 4
  __asm__("" : "+v"(x));
#elif defined(NK_NEON)
  __asm__("" : "+w"(x));
#else
  __asm__("" : "+r"(x));
#endif
  return x;
}

// All ones in the lanes whose lowest bit is set.
NK_INLINE word word_odd_mask(word x) { return word_opaque(-(word_opaque(x) & 1)); }

// All ones in the lanes that hold `value`. Both are below 2^63.
NK_INLINE word word_equal_mask(word x, uint64_t value) {
  return word_odd_mask(((x ^ value) - 1) >> 63);
}

// b in the lanes where the mask is all ones, and a where it is zero.
NK_INLINE word word_select(word a, word b, word mask) { return a ^ ((a ^ b) & mask); }

// floor(x / 2^bits), with both read as signed.
NK_INLINE word word_shift_signed(word x, int bits) {
#if WORD_LANES == 1
  return (word)((int64_t)x >> bits);
#elif defined(NK_AVX512) || defined(NK_NEON)
  typedef int64_t signed_word __attribute__((vector_size(sizeof x)));
  return (word)((signed_word)x >> bits);
#else
  // AVX2 has no such shift, and so neither has wasm on x86.
  return ((x + (1ULL << 63)) >> bits) - ((uint64_t)1 << (63 - bits));
#endif
}
