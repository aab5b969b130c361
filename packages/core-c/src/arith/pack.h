// Pack_d and its inverse: n values of d bits as one little-endian string of n·d/8 bytes.
// d is 1 to 14, and n is a multiple of 64.
#pragma once

#include "../vec/vec.h"

#if NK_VECTOR
// A row packs into d bytes but is stored and loaded as 16. The vectors that would cross the end of
// the string use a scratch buffer instead.
enum { PACK_TAIL_BYTES = 2 * VEC_BYTES + 16 };

NK_INLINE size_t pack_tail_start(size_t bytes, size_t d) {
  size_t start = bytes;
  while (start > 0 && start - d + 16 > bytes) start -= VEC_ROWS * d;
  return start;
}

// Shuffle indices that move bytes [from, from + count) to position `to`, and clear the rest.
NK_INLINE vec byte_move(int to, int from, int count) {
  static const uint8_t positions[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  const vec offset = v8_sub(v_repeat_row(positions), v8_splat(to));
  const vec outside = (vec)((vec_u8)offset >= (vec_u8)v8_splat(count));
  return v_or(v8_add(offset, v8_splat(from)), outside);
}

// Takes values in [0, 2^d).
NK_INLINE void pack_bits(uint8_t *out, const int16_t *in, size_t n, int d) {
  ASSERT_RANGE(in, n, 0, (1 << d) - 1);
  const size_t bytes = n / 8 * d, tail_start = pack_tail_start(bytes, d);
  // LLVM keeps a signed d / 2 as a wasm division, and the modules are to have none.
  const vec first = byte_move(0, 0, (d + 1) >> 1), second = byte_move(d >> 1, 8, (d + 1) >> 1);
  const vec low_word = v64_splat(0xffffffff);
  uint8_t tail[PACK_TAIL_BYTES];
  NK_NO_UNROLL
  for (size_t at = 0; at < bytes; at += (size_t)d * VEC_ROWS, in += VEC_LANES16) {
    const vec twos = v32_dot(v_load(in), v16_splat_pair(1, 1 << d));
    const vec fours = v_or(v_and(twos, low_word), v64_shr(v_and_not(twos, low_word), 32 - 2 * d));
    // With d odd, the second four values start in the middle of a byte.
    const vec eights = d & 1 ? v_or(v8_shuffle(fours, first), v8_shuffle(v64_shl(fours, 4), second))
                             : (vec)v8_shuffle(fours, v_and(first, second));
    v_store_rows(at < tail_start ? out + at : tail + (at - tail_start), d, eights);
  }
  copy_bytes(out + tail_start, tail, bytes - tail_start);
}

NK_INLINE void unpack_bits(int16_t *out, const uint8_t *in, size_t n, int d) {
  static const int16_t positions[8] = {0, 1, 2, 3, 4, 5, 6, 7};
  static const uint8_t powers[16] = {128, 64, 32, 16, 8, 4, 2, 1};
  const size_t bytes = n / 8 * d, tail_start = pack_tail_start(bytes, d);
  // A value starts at bit s of some byte and spans up to three. Multiplying by 2^(8 - s) aligns it.
  const vec bit = v16_mul(v_repeat_row(positions), v16_splat(d));
  const vec first = v16_add(v16_mul(v16_shr(bit, 3), v16_splat(0x0101)), v16_splat(0x0100));
  const vec second = v8_add(first, v8_splat(1));
  const vec s = v_or(v_and(bit, v16_splat(7)), v16_splat(0x8000));
  const vec align = v16_shl(v8_shuffle(v_repeat_row(powers), s), 1);
  uint8_t tail[PACK_TAIL_BYTES] = {0};
  copy_bytes(tail, in + tail_start, bytes - tail_start);
  NK_NO_UNROLL
  for (size_t at = 0; at < bytes; at += (size_t)d * VEC_ROWS, out += VEC_LANES16) {
    const vec x = v_load_rows(at < tail_start ? in + at : tail + (at - tail_start), d);
    const vec low = v16_shr(v16_mul(v8_shuffle(x, first), align), 8);
    const vec high = v16_mul(v8_shuffle(x, second), align);
    v_store(out, v_and(v_or(low, high), v16_splat((1 << d) - 1)));
  }
}
#else
// Takes values in [0, 2^d).
NK_INLINE void pack_bits(uint8_t *out, const int16_t *in, size_t n, int d) {
  ASSERT_RANGE(in, n, 0, (1 << d) - 1);
  uint32_t pending = 0;
  int bits = 0;
  for (size_t i = 0; i < n; i++) {
    pending |= (uint32_t)in[i] << bits;
    for (bits += d; bits >= 8; bits -= 8, pending >>= 8) *out++ = (uint8_t)pending;
  }
}

NK_INLINE void unpack_bits(int16_t *out, const uint8_t *in, size_t n, int d) {
  uint32_t pending = 0;
  int bits = 0;
  for (size_t i = 0; i < n; i++, bits -= d, pending >>= d) {
    for (; bits < d; bits += 8) pending |= (uint32_t)*in++ << bits;
    out[i] = (int16_t)(pending & ((1U << d) - 1));
  }
}
#endif
