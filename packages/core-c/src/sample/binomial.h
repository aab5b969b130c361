// Centred binomial noise ψ_k, in [-k, k], from uniform bytes. Each scheme fixes its own bit order.
#pragma once

#include "../arith/pack.h"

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

// ψ_k in place, for k ≤ 4: of each value of 2k bits, the weight of the low k less that of the rest.
NK_INLINE void binomial_of_fields(int16_t *a, size_t n, int k) {
#if NK_VECTOR
  static const uint8_t weights[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
  const vec table = v_repeat_row(weights);
  NK_NO_UNROLL
  for (size_t i = 0; i < n; i += VEC_LANES16) {
    const vec x = v_load(a + i);
    v_store(a + i, v16_sub(v8_shuffle(table, v_and(x, v16_splat((1 << k) - 1))),
                           v8_shuffle(table, v16_shr(x, k))));
  }
#else
  for (size_t i = 0; i < n; i++) {
    const uint32_t weights = byte_weights((a[i] & ((1 << k) - 1)) | a[i] >> k << 8);
    a[i] = (int16_t)((weights & 0xff) - (weights >> 8));
  }
#endif
}

// ψ_k in ML-KEM's bit order, for k ≤ 4.
NK_INLINE void sample_binomial(int16_t *out, const uint8_t *bytes, size_t n, int k) {
#if NK_VECTOR
  if (k == 2) {
    static const int8_t differences[16] = {0, 1, 1, 2, -1, 0, 0, 1, -1, 0, 0, 1, -2, -1, -1, 0};
    const vec table = v_repeat_row(differences), nibble = v8_splat(15);
    NK_NO_UNROLL
    for (size_t i = 0; i < n; i += 2 * VEC_BYTES) {
      const vec x = v_load(bytes + i / 2);
      vec z[2] = {v8_shuffle(table, v_and(x, nibble)),
                  v8_shuffle(table, v_and(v16_shr(x, 4), nibble))};
      v_zip(&z[0], &z[1], 1);
      vec wide[4];
      NK_UNROLL
      for (size_t half = 0; half < 2; half++) {
        wide[2 * half] = v16_sar(v8_zip_low(z[half], z[half]), 8);
        wide[2 * half + 1] = v16_sar(v8_zip_high(z[half], z[half]), 8);
      }
      v_store_runs(out + i, 64, wide, 4);
    }
    return;
  }
#endif
  unpack_bits(out, bytes, n, 2 * k);
  binomial_of_fields(out, n, k);
}

NK_INLINE void sample_psi3(int16_t out[1024], const uint8_t bytes[768]) {
  sample_binomial(out, bytes, 1024, 3);
}
