// AES-256-CTR on x86's AES instructions: AES-NI, or with AVX-512 four blocks at once by VAES.
#pragma once

#include <immintrin.h>

#include "../base.h"

#ifdef NK_AVX512
typedef __m512i aes_blocks;
#define AES_REPEAT _mm512_broadcast_i32x4
#define AES_ROUND _mm512_aesenc_epi128
#define AES_LAST_ROUND _mm512_aesenclast_epi128
#define AES_COUNTERS {0, 0, 0, 1LL << 56, 0, 2LL << 56, 0, 3LL << 56}
#else
typedef __m128i aes_blocks;
#define AES_REPEAT
#define AES_ROUND _mm_aesenc_si128
#define AES_LAST_ROUND _mm_aesenclast_si128
#define AES_COUNTERS {0, 0}
#endif

enum { AES_WIDTH = sizeof(aes_blocks) / AES_BLOCK, AES_VECTORS = 8 / AES_WIDTH };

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
  typedef uint8_t bytes __attribute__((vector_size(sizeof(aes_blocks))));
  aes_blocks counters = AES_COUNTERS;
  for (size_t first = 0; first < blocks; first += 8) {
    aes_blocks x[AES_VECTORS];
    NK_UNROLL
    for (int i = 0; i < AES_VECTORS; i++) {
      x[i] = counters ^ AES_REPEAT(keys[0]);
      counters = (aes_blocks)((bytes)counters +
                              (bytes)AES_REPEAT(_mm_set_epi32(AES_WIDTH << 24, 0, 0, 0)));
    }
    NK_UNROLL
    for (int round = 1; round < AES_ROUNDS; round++) {
      NK_UNROLL
      for (int i = 0; i < AES_VECTORS; i++) x[i] = AES_ROUND(x[i], AES_REPEAT(keys[round]));
    }
    NK_UNROLL
    for (size_t i = 0; i < AES_VECTORS; i++) {
      x[i] = AES_LAST_ROUND(x[i], AES_REPEAT(keys[AES_ROUNDS]));
      copy_bytes(out + AES_BLOCK * first + sizeof *x * i, x + i, sizeof *x);
    }
  }
}
