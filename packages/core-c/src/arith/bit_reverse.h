// The bit-reversal permutation.
#pragma once

#include "../vec/vec.h"

NK_INLINE uint32_t reverse_bits(uint32_t x, int bits) {
  uint32_t reversed = 0;
  for (int i = 0; i < bits; i++) reversed |= (x >> i & 1) << (bits - 1 - i);
  return reversed;
}

// Adds one to a counter whose bits are reversed. `top` is its highest bit.
NK_INLINE size_t reversed_increment(size_t counter, size_t top) {
  for (; counter & top; top >>= 1) counter ^= top;
  return counter | top;
}

// out[i] = in[brv(i)] for 1024 values, which must not overlap.
NK_KERNEL void bit_reverse_1024(int16_t *out, const int16_t *in) {
#if NK_VECTOR
  // An index has 3 high, 4 middle and 3 low bits. A transposition swaps the high and the low.
  static const uint8_t brv4[16] = {0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15};
  NK_NO_UNROLL
  for (size_t middle = 0; middle < 16; middle += VEC_ROWS) {
    vec x[8];
    NK_UNROLL
    for (size_t i = 0; i < 8; i++) x[i] = v_load(in + 64 * (size_t)brv4[i] + 8 * middle);
    v_transpose(x, 8);
    NK_UNROLL
    for (size_t i = 0; i < 8; i++) {
      NK_UNROLL
      for (int row = 0; row < VEC_ROWS; row++) {
        v_store_row(out + 64 * (size_t)brv4[i] + 8 * (size_t)brv4[middle + row], x[i], row);
      }
    }
  }
#else
  for (size_t i = 0, j = 0; i < 1024; i++, j = reversed_increment(j, 512)) out[i] = in[j];
#endif
}
