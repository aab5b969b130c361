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

// The four quarter rounds on x[16], for either type of word: on its columns, or with a slant of 1
// on its diagonals.
#define CHACHA20_ROUND(word, x, slant, ADD, ROTL)                                                  \
  NK_UNROLL                                                                                        \
  for (int i = 0; i < 4; i++) {                                                                    \
    const int j = 4 + (i + (slant)) % 4, k = 8 + (i + 2 * (slant)) % 4,                            \
              l = 12 + (i + 3 * (slant)) % 4;                                                      \
    word a = (x)[i], b = (x)[j], c = (x)[k], d = (x)[l];                                           \
    a = ADD(a, b), d = ROTL(d ^ a, 16);                                                            \
    c = ADD(c, d), b = ROTL(b ^ c, 12);                                                            \
    a = ADD(a, b), d = ROTL(d ^ a, 8);                                                             \
    c = ADD(c, d), b = ROTL(b ^ c, 7);                                                             \
    (x)[i] = a, (x)[j] = b, (x)[k] = c, (x)[l] = d;                                                \
  }

NK_INLINE uint32_t add32(uint32_t a, uint32_t b) { return a + b; }
NK_INLINE uint32_t rotl32(uint32_t x, int n) { return x << n | x >> (32 - n); }

NK_KERNEL void chacha20_block(uint8_t out[CHACHA20_BLOCK], const uint32_t start[16]) {
  uint32_t x[16];
  NK_UNROLL
  for (int i = 0; i < 16; i++) x[i] = start[i];
  NK_NO_UNROLL
  for (int round = 0; round < 20; round += 2) {
    CHACHA20_ROUND(uint32_t, x, 0, add32, rotl32)
    CHACHA20_ROUND(uint32_t, x, 1, add32, rotl32)
  }
  NK_UNROLL
  for (size_t i = 0; i < 16; i++) store32(out + 4 * i, x[i] + start[i]);
}

#if NK_VECTOR
// A quarter round is one chain of twelve steps, and a round has only four of them: too few to keep
// the vector units busy. So several sets of blocks take turns, with their states in memory.
enum { CHACHA20_SETS = 4 };

// 1 to CHACHA20_SETS sets of VEC_LANES32 consecutive blocks, one block in each lane.
NK_KERNEL void chacha20_sets(uint8_t *out, const uint32_t start[16], uint32_t sets) {
  NK_TABLE_DATA uint32_t lane_numbers[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  vec states[CHACHA20_SETS][16];
  NK_NO_UNROLL
  for (uint32_t set = 0; set < sets; set++) {
    NK_UNROLL
    for (int i = 0; i < 16; i++) states[set][i] = v32_splat(start[i]);
    states[set][12] = v32_add(v32_splat(start[12] + VEC_LANES32 * set), v_load(lane_numbers));
  }
  NK_NO_UNROLL
  for (int round = 0; round < 20; round += 2) {
    NK_NO_UNROLL
    for (vec(*x)[16] = states; x < states + sets; x++) {
      CHACHA20_ROUND(vec, *x, 0, v32_add, v32_rotl)
    }
    NK_NO_UNROLL
    for (vec(*x)[16] = states; x < states + sets; x++) {
      CHACHA20_ROUND(vec, *x, 1, v32_add, v32_rotl)
    }
  }
  NK_NO_UNROLL
  for (uint32_t set = 0; set < sets; set++, out += CHACHA20_BLOCK * VEC_LANES32) {
    vec x[16];
    NK_UNROLL
    for (size_t i = 0; i < 16; i += 4) {
      NK_UNROLL
      for (size_t j = i; j < i + 4; j++) x[j] = states[set][j];
      if (i == 12)
        x[i] = v32_add(x[i], v32_add(v32_splat(VEC_LANES32 * set), v_load(lane_numbers)));
      v_transpose(x + i, 4);
      const vec input = v_repeat_row(start + i);
      NK_UNROLL
      for (size_t block = 0; block < 4; block++) {
        v_store_rows(out + CHACHA20_BLOCK * block + 4 * i, 4 * CHACHA20_BLOCK,
                     v32_add(x[i + block], input));
      }
    }
  }
}
#endif

NK_KERNEL void chacha20(uint8_t *out, uint32_t blocks, const uint8_t key[32], uint64_t nonce) {
  uint32_t words[16];
  chacha20_start(words, key, nonce);
#if NK_VECTOR
  while (words[12] + VEC_LANES32 <= blocks) {
    const uint32_t left = (blocks - words[12]) / VEC_LANES32;
    const uint32_t sets = left < CHACHA20_SETS ? left : CHACHA20_SETS;
    chacha20_sets(out + (size_t)words[12] * CHACHA20_BLOCK, words, sets);
    words[12] += VEC_LANES32 * sets;
  }
  if (blocks - words[12] > 3) {
    NK_ALIGNED uint8_t whole_set[CHACHA20_BLOCK * VEC_LANES32];
    chacha20_sets(whole_set, words, 1);
    copy_bytes(out + (size_t)words[12] * CHACHA20_BLOCK, whole_set,
               (size_t)(blocks - words[12]) * CHACHA20_BLOCK);
    return;
  }
#endif
  for (; words[12] < blocks; words[12]++) {
    chacha20_block(out + (size_t)words[12] * CHACHA20_BLOCK, words);
  }
}
