// One spelling for lanes of 16, 32 or 64 bits, so that a kernel is written once for all three.
// Where there are no vectors, `lanes` is a single lane. `bits` is always a constant. Arithmetic
// wraps.
#pragma once

#include "../secret.h"
#include "wide.h"

// The high half of a product.
NK_INLINE uint64_t multiply_high(uint64_t a, uint64_t b) {
#ifdef __wasm__
  const uint64_t a0 = (uint32_t)a, a1 = a >> 32, b0 = (uint32_t)b, b1 = b >> 32;
  const uint64_t first = a1 * b0 + (a0 * b0 >> 32), second = a0 * b1 + (uint32_t)first;
  return a1 * b1 + (first >> 32) + (second >> 32);
#else
  return (uint64_t)((unsigned __int128)a * b >> 64);
#endif
}

NK_INLINE uint64_t word_barrier(uint64_t x) {
  __asm__("" : "+r"(x));
  return x;
}

// All ones if a < b, else zero.
NK_INLINE uint64_t below_mask(uint64_t a, uint64_t b) {
  return word_barrier(0 - word_barrier(a < b));
}

NK_INLINE void put_word(int bits, void *words, size_t i, uint64_t x) {
  if (bits == 16) ((uint16_t *)words)[i] = (uint16_t)x;
  if (bits == 32) ((uint32_t *)words)[i] = (uint32_t)x;
  if (bits == 64) ((uint64_t *)words)[i] = x;
}

NK_INLINE uint64_t get_word(int bits, const void *words, size_t i) {
  return bits == 16   ? ((const uint16_t *)words)[i]
         : bits == 32 ? ((const uint32_t *)words)[i]
                      : ((const uint64_t *)words)[i];
}

#if NK_VECTOR
typedef vec lanes;
#define LANES(bits) ((size_t)(8 * VEC_BYTES / (bits)))

#define LANES_BY_SIZE(name, of16, of32, of64)                                                      \
  NK_INLINE lanes name(int bits, lanes a, lanes b) {                                               \
    return bits == 16 ? (vec)(of16) : bits == 32 ? (vec)(of32) : (vec)(of64);                      \
  }
LANES_BY_SIZE(lanes_add, v16_add(a, b), v32_add(a, b), v64_add(a, b))
LANES_BY_SIZE(lanes_sub, v16_sub(a, b), v32_sub(a, b), v64_sub(a, b))
LANES_BY_SIZE(lanes_mul, v16_mul(a, b), v32_mul(a, b), v64_mul(a, b))
// a - b where a ≥ b, and otherwise a, for a < 2b ≤ 2^bits.
LANES_BY_SIZE(lanes_reduce_once, v16_min_unsigned(a, v16_sub(a, b)),
              v32_min_unsigned(a, v32_sub(a, b)), v64_reduce_once(a, b))
#undef LANES_BY_SIZE

NK_INLINE lanes lanes_splat(int bits, uint64_t x) {
  return bits == 16 ? v16_splat((uint16_t)x) : bits == 32 ? v32_splat((uint32_t)x) : v64_splat(x);
}

// `count` lanes from p, over and over.
NK_INLINE lanes lanes_repeat(int bits, const void *p, size_t count) {
  return v_repeat(p, (int)count * bits / 8);
}
#define lanes_store(bits, p, x) v_store(p, x)

// For 32 or 64 bits. `upper` is lanes_upper(b), or b itself if its 32-bit lanes are all alike.
NK_INLINE lanes lanes_upper(lanes b) { return v64_shr(b, 32); }
NK_INLINE lanes lanes_mul_high(int bits, lanes a, lanes b, lanes upper) {
  return bits == 32 ? v32_mul_high_unsigned(a, b, upper) : v64_mul_high(a, b, upper);
}
#define lanes_opaque v_opaque
#define lanes16_mul_q15 v16_mul_q15
#define lanes32_dot v32_dot
#define lanes32_mul_high_signed v32_mul_high_signed
#define lanes64_mul_high_roughly v64_mul_high_roughly
#define lanes64_below v64_below
#define lanes64_mul_halves v64_mul_halves
#define lanes64_shr v64_shr

// All ones in each lane whose top bit is set.
NK_INLINE lanes lanes_sign(int bits, lanes x) {
  return bits == 16 ? v16_sar(x, 15) : bits == 32 ? v32_sar(x, 31) : v64_sign(x);
}

#else
// A narrow lane leaves the upper bits zero.
typedef uint64_t lanes;
#define LANES(bits) ((void)(bits), (size_t)1)

NK_INLINE lanes lanes_splat(int bits, uint64_t x) {
  return bits == 16 ? (uint16_t)x : bits == 32 ? (uint32_t)x : x;
}
NK_INLINE lanes lanes_add(int bits, lanes a, lanes b) { return lanes_splat(bits, a + b); }
NK_INLINE lanes lanes_sub(int bits, lanes a, lanes b) { return lanes_splat(bits, a - b); }
NK_INLINE lanes lanes_mul(int bits, lanes a, lanes b) { return lanes_splat(bits, a * b); }

NK_INLINE lanes lanes_sign(int bits, lanes x) {
  if (bits < 64) return lanes_splat(bits, (uint32_t)negative_mask((int32_t)(x << (32 - bits))));
  return word_barrier((uint64_t)((int64_t)word_barrier(x) >> 63));
}

NK_INLINE lanes lanes_reduce_once(int bits, lanes a, lanes b) {
  const lanes difference = lanes_sub(bits, a, b);
  return lanes_add(bits, difference, b & lanes_sign(bits, difference));
}

NK_INLINE lanes lanes_repeat(int bits, const void *p, size_t count) {
  (void)count;
  return bits == 16 ? *(const uint16_t *)p : bits == 32 ? load32(p) : load64(p);
}
#define lanes_store(bits, p, x) put_word(bits, p, 0, x)

NK_INLINE lanes lanes_upper(lanes b) { return b >> 32; }
NK_INLINE lanes lanes_mul_high(int bits, lanes a, lanes b, lanes upper) {
  (void)upper;
  return bits < 64 ? a * b >> bits : multiply_high(a, b);
}
NK_INLINE lanes lanes32_mul_high_signed(lanes a, lanes b, lanes upper) {
  (void)upper;
  return (uint32_t)((int64_t)(int32_t)a * (int32_t)b >> 32);
}
NK_INLINE lanes lanes32_dot(lanes a, lanes b) {
  return (uint32_t)((int64_t)(int16_t)a * (int16_t)b + (int16_t)(a >> 16) * (int16_t)(b >> 16));
}
#define lanes_opaque(x) (x)
#define lanes16_mul_q15(a, b) ((uint16_t)(((int16_t)(a) * (int16_t)(b) + (1 << 14)) >> 15))
#define lanes64_mul_high_roughly(a, b, upper) lanes_mul_high(64, a, b, upper)
#define lanes64_below below_mask
#define lanes64_mul_halves(a, b) ((uint64_t)(uint32_t)(a) * (uint32_t)(b))
#define lanes64_shr(x, n) ((x) >> (n))
#endif

// Element i of an array, and the lanes that start there.
#define LANE_AT(bits, p, i) ((const uint8_t *)(p) + (i) * ((bits) / 8))
NK_INLINE lanes lanes_get(int bits, const void *p, size_t i) {
  return lanes_repeat(bits, LANE_AT(bits, p, i), LANES(bits));
}
NK_INLINE void lanes_put(int bits, void *p, size_t i, lanes x) {
  lanes_store(bits, (uint8_t *)p + i * (bits / 8), x);
}

// Lanes of twice the size take this many times the room.
enum { LANES_DOUBLED = 1 + NK_VECTOR };

// Lanes of 2·bits, from their low and their high halves.
NK_INLINE void lanes_join(int bits, lanes wide[LANES_DOUBLED], lanes low, lanes high) {
#if NK_VECTOR
  v_zip_whole(&low, &high, bits / 8);
  wide[0] = low, wide[1] = high;
#else
  wide[0] = low | high << bits;
#endif
}

// Lanes of 16 bits, from signed ones of 32 whose values fit. It overwrites those.
NK_INLINE lanes lanes32_narrow(lanes wide[LANES_DOUBLED]) {
#if NK_VECTOR
  if (VEC_ROWS == 1) return v32_narrow(wide[0], wide[1]);
  v_unzip_whole(wide, wide + 1, 2);
#endif
  return wide[0];
}

// The halves of the lanes of 2·bits that start at element i.
NK_INLINE void lanes_get_halves(int bits, lanes *low, lanes *high, const void *p, size_t i) {
  *low = lanes_get(bits, p, 2 * i), *high = lanes_get(bits, p, 2 * i + LANES(bits));
#if NK_VECTOR
  v_unzip_whole(low, high, bits / 8);
#endif
}
