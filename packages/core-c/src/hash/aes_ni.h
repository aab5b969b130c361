// AES-256-CTR on x86's AES instructions.
#pragma once

#include <immintrin.h>

#include "../base.h"

// With the same word in all four columns, the last-round instruction is just SubWord and a sum.
// It is quicker than the instruction made for key expansion.
NK_INLINE __m128i aes_next_key(__m128i two_back, __m128i previous, int round) {
  const __m128i last_word = _mm_set1_epi32(round % 2 ? 0x0f0e0d0c : 0x0c0f0e0d);
  const __m128i constant = _mm_set1_epi32(round % 2 ? 0 : 1 << (round / 2 - 1));
  two_back ^= _mm_slli_si128(two_back, 4);
  two_back ^= _mm_slli_si128(two_back, 8);
  return _mm_aesenclast_si128(_mm_shuffle_epi8(previous, last_word), two_back ^ constant);
}

NK_KERNEL void aes256_ctr(uint8_t *out, size_t blocks, const uint8_t key[32]) {
  __m128i keys[AES_ROUNDS + 1];
  copy_bytes(keys, key, 32);
  NK_UNROLL
  for (int round = 2; round <= AES_ROUNDS; round++) {
    keys[round] = aes_next_key(keys[round - 2], keys[round - 1], round);
  }
  __m128i counter = _mm_setzero_si128();
  for (size_t first = 0; first < blocks; first += 8) {
    __m128i x[8];
    NK_UNROLL
    for (int i = 0; i < 8; i++) {
      x[i] = counter ^ keys[0];
      counter = _mm_add_epi8(counter, _mm_set_epi32(1 << 24, 0, 0, 0));
    }
    NK_UNROLL
    for (int round = 1; round < AES_ROUNDS; round++) {
      NK_UNROLL
      for (int i = 0; i < 8; i++) x[i] = _mm_aesenc_si128(x[i], keys[round]);
    }
    NK_UNROLL
    for (size_t i = 0; i < 8; i++) {
      _mm_storeu_si128((__m128i *)out + first + i, _mm_aesenclast_si128(x[i], keys[AES_ROUNDS]));
    }
  }
}
