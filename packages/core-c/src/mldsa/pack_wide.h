// FIPS 204's BitPack and BitUnpack for values too wide for pack.h: b - x in d bits each, where d is
// 18 or 20. n is a multiple of 16.
#pragma once

#include "../vec/wide.h"

// Both may touch this many bytes after the string, which must be there.
enum { PACK_WIDE_SLACK = 8 };

// Takes values in (b - 2^d, b]. It runs once for a signature, so it has no vector form.
NK_KERNEL void pack_wide(uint8_t *out, const int32_t *in, size_t n, int32_t b, int d) {
  ASSERT_RANGE(in, n, b - (1 << d) + 1, b);
  NK_NO_UNROLL
  for (size_t i = 0; i < n; i += 4, out += d >> 1) {
    const uint64_t first = (uint64_t)(b - in[i]) | (uint64_t)(b - in[i + 1]) << d;
    const uint64_t second = (uint64_t)(b - in[i + 2]) | (uint64_t)(b - in[i + 3]) << d;
    store64(out, first | second << 2 * d);
    store32(out + 8, (uint32_t)(second >> (64 - 2 * d)));
  }
}

NK_KERNEL void unpack_wide(int32_t *out, const uint8_t *in, size_t n, int32_t b, int d) {
#if NK_VECTOR
  // A row takes four values. Each lane loads the word where its value starts, and a product moves
  // the value to the top.
  static const uint8_t words[2][16] = {{0, 1, 2, 3, 2, 3, 4, 5, 4, 5, 6, 7, 6, 7, 8, 9},
                                       {0, 1, 2, 3, 2, 3, 4, 5, 5, 6, 7, 8, 7, 8, 9, 10}};
  static const int32_t lifts[2][4] = {{1 << 14, 1 << 12, 1 << 10, 1 << 8},
                                      {1 << 12, 1 << 8, 1 << 12, 1 << 8}};
  const vec spread = v_repeat_row(words[d == 20]), lift = v_repeat_row(lifts[d == 20]);
  const size_t row_bytes = (size_t)d / 2;
  NK_NO_UNROLL
  for (size_t i = 0; i < n; i += VEC_LANES32, in += VEC_ROWS * row_bytes) {
    const vec x = v32_mul(v8_shuffle(v_load_rows(in, row_bytes), spread), lift);
    v_store(out + i, v32_sub(v32_splat(b), v32_shr(x, 32 - d)));
  }
#else
  for (size_t i = 0, bit = 0; i < n; i++, bit += d)
    out[i] = b - (int32_t)(load32(in + bit / 8) >> bit % 8 & ((1U << d) - 1));
#endif
}
