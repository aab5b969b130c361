// Centred binomial noise ψ_k, in [-k, k], from uniform bytes. Each scheme fixes its own bit order.
#pragma once

#include "../vec/vec.h"

// The number of one bits in each byte of x.
NK_INLINE uint32_t byte_weights(uint32_t x) {
  x -= x >> 1 & 0x55555555;
  x = (x & 0x33333333) + (x >> 2 & 0x33333333);
  return (x + (x >> 4)) & 0x0f0f0f0f;
}

// NewHope's ψ16: of every four bytes, the weight of the first two less that of the other two.
NK_KERNEL void sample_psi16(int16_t out[1024], const uint8_t bytes[4096]) {
#if NK_VECTOR
  for (size_t i = 0; i < 1024; i += VEC_LANES16) {
    vec z[2];
    NK_UNROLL
    for (size_t half = 0; half < 2; half++) {
      const vec weights = v8_popcount(v_load_rows(bytes + 4 * i + 16 * half, 32));
      z[half] = v32_dot(v16_sum_byte_pairs(weights), v16_splat_pair(1, -1));
    }
    v_store(out + i, v32_narrow(z[0], z[1]));
  }
#else
  for (size_t i = 0; i < 1024; i++) {
    const uint32_t weights = byte_weights(load32(bytes + 4 * i));
    const uint32_t sums = weights + (weights >> 8);
    out[i] = (int16_t)((sums & 0xff) - (sums >> 16 & 0xff));
  }
#endif
}

// LatticeCrypto's ψ12. Byte p of the first third and the low nibble of byte p of the last make a
// weight of 12 bits, and sample i is weight 2i less weight 2i + 1. The second third and the high
// nibbles give the other 512 samples.
NK_KERNEL void sample_psi12(int16_t out[1024], const uint8_t bytes[3072]) {
  NK_UNROLL
  for (size_t half = 0; half < 2; half++) {
    const uint8_t *wholes = bytes + 1024 * half, *nibbles = bytes + 2048;
#if NK_VECTOR
    for (size_t i = 0; i < 512; i += VEC_LANES16) {
      const vec nibble = v_and(v16_shr(v_load(nibbles + 2 * i), 4 * (int)half), v8_splat(15));
      const vec weights = v8_add(v8_popcount(v_load(wholes + 2 * i)), v8_popcount(nibble));
      v_store(out + 512 * half + i, v16_sub(v_and(weights, v16_splat(0xff)), v16_shr(weights, 8)));
    }
#else
    for (size_t i = 0; i < 512; i += 2) {
      const uint32_t weights = byte_weights(load32(wholes + 2 * i)) +
                               byte_weights(load32(nibbles + 2 * i) >> 4 * half & 0x0f0f0f0f);
      out[512 * half + i] = (int16_t)((weights & 0xff) - (weights >> 8 & 0xff));
      out[512 * half + i + 1] = (int16_t)((weights >> 16 & 0xff) - (weights >> 24));
    }
#endif
  }
}
