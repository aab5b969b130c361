// The ChaCha20 keystream, with a 64-bit nonce and a block counter from zero.
#pragma once

#include "../vec/vec.h"

enum { CHACHA20_BLOCK = 64 };

NK_INLINE void chacha20_start(uint32_t words[16], const uint8_t key[32], uint64_t nonce) {
  copy_bytes(words, "expand 32-byte k", 16);
  copy_bytes(words + 4, key, 32);
  words[12] = words[13] = 0;
  copy_bytes(words + 14, &nonce, 8);
}

// The 20 rounds on x[16], for either type of word. Rounds take the columns and the diagonals in
// turn. Quarter rounds advance in pairs, to hide each other's latency; all four would spill.
#define CHACHA20_ROUNDS(x, ADD, ROTL)                                                              \
  NK_NO_UNROLL                                                                                     \
  for (int round = 0; round < 20; round += 2) {                                                    \
    NK_UNROLL                                                                                      \
    for (int i = 0; i < 32; i++) {                                                                 \
      const int slant = i / 16, step = i / 2 % 4, a = i % 2 + i / 8 % 2 * 2;                       \
      const int b = 4 + (a + slant) % 4, c = 8 + (a + 2 * slant) % 4,                              \
                d = 12 + (a + 3 * slant) % 4;                                                      \
      const int sum = step % 2 ? c : a, addend = step % 2 ? d : b, mixed = step % 2 ? b : d;       \
      (x)[sum] = ADD((x)[sum], (x)[addend]);                                                       \
      (x)[mixed] = ROTL((x)[mixed] ^ (x)[sum], step < 3 ? 16 - 4 * step : 7);                      \
    }                                                                                              \
  }

NK_INLINE uint32_t add32(uint32_t a, uint32_t b) { return a + b; }
NK_INLINE uint32_t rotl32(uint32_t x, int n) { return x << n | x >> (32 - n); }

NK_KERNEL void chacha20_block(uint8_t out[CHACHA20_BLOCK], const uint32_t start[16]) {
  uint32_t x[16];
  NK_UNROLL
  for (int i = 0; i < 16; i++) x[i] = start[i];
  CHACHA20_ROUNDS(x, add32, rotl32)
  NK_UNROLL
  for (size_t i = 0; i < 16; i++) store32(out + 4 * i, x[i] + start[i]);
}

#if NK_VECTOR
// VEC_LANES32 consecutive blocks, one in each lane.
NK_KERNEL void chacha20_blocks(uint8_t *out, const uint32_t start[16]) {
  NK_TABLE_DATA uint32_t lane_numbers[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  vec x[16];
  NK_UNROLL
  for (int i = 0; i < 16; i++) x[i] = v32_splat(start[i]);
  x[12] = v32_add(x[12], v_load(lane_numbers));
  CHACHA20_ROUNDS(x, v32_add, v32_rotl)
  x[12] = v32_add(x[12], v_load(lane_numbers));
  NK_UNROLL
  for (size_t i = 0; i < 16; i += 4) {
    v_transpose(x + i, 4);
    const vec input = v_repeat_row(start + i);
    NK_UNROLL
    for (size_t block = 0; block < 4; block++) {
      v_store_rows(out + CHACHA20_BLOCK * block + 4 * i, 4 * CHACHA20_BLOCK,
                   v32_add(x[i + block], input));
    }
  }
}
#endif

NK_KERNEL void chacha20(uint8_t *out, uint32_t blocks, const uint8_t key[32], uint64_t nonce) {
  uint32_t words[16];
  chacha20_start(words, key, nonce);
#if NK_VECTOR
  for (; words[12] + VEC_LANES32 <= blocks; words[12] += VEC_LANES32) {
    chacha20_blocks(out + (size_t)words[12] * CHACHA20_BLOCK, words);
  }
#endif
  for (; words[12] < blocks; words[12]++) {
    chacha20_block(out + (size_t)words[12] * CHACHA20_BLOCK, words);
  }
}
