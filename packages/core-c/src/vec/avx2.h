// AVX2: two rows. vec.h describes the functions.
#pragma once

#include <immintrin.h>

#include "../base.h"

#define VEC_BYTES 32
#define VEC_HAS_MUL_HIGH 1
typedef long long vec __attribute__((vector_size(VEC_BYTES)));

NK_INLINE vec v_gather_rows(const void *const *rows) {
  return _mm256_inserti128_si256(_mm256_castsi128_si256(_mm_loadu_si128(rows[0])),
                                 _mm_loadu_si128(rows[1]), 1);
}
NK_INLINE vec v_load_rows(const void *p, size_t stride) {
  return v_gather_rows((const void *[]){p, (const uint8_t *)p + stride});
}
NK_INLINE vec v_repeat_row(const void *p) {
  return _mm256_broadcastsi128_si256(_mm_loadu_si128(p));
}
NK_INLINE void v_store_row(void *p, vec x, int row) {
  _mm_storeu_si128(p, row ? _mm256_extracti128_si256(x, 1) : _mm256_castsi256_si128(x));
}
NK_INLINE void v_store_rows(void *p, size_t stride, vec x) {
  v_store_row(p, x, 0);
  v_store_row((uint8_t *)p + stride, x, 1);
}

#define v8_shuffle _mm256_shuffle_epi8
#define v8_zip_low _mm256_unpacklo_epi8
#define v8_zip_high _mm256_unpackhi_epi8
#define v16_zip_low _mm256_unpacklo_epi16
#define v16_zip_high _mm256_unpackhi_epi16
#define v32_zip_low _mm256_unpacklo_epi32
#define v32_zip_high _mm256_unpackhi_epi32
#define v64_zip_low _mm256_unpacklo_epi64
#define v64_zip_high _mm256_unpackhi_epi64
#define v16_narrow _mm256_packs_epi16
#define v32_narrow _mm256_packs_epi32
#define v32_dot _mm256_madd_epi16
#define v16_mul_q15 _mm256_mulhrs_epi16
#define v16_mul_high _mm256_mulhi_epi16
#define v16_min_unsigned _mm256_min_epu16
#define v16_max _mm256_max_epi16
#define v16_abs _mm256_abs_epi16
#define v_clear_registers _mm256_zeroall

NK_INLINE vec v_opaque(vec x) {
  __asm__("" : "+x"(x));
  return x;
}

// A shuffle with the same indices, given as two words, in both rows.
NK_INLINE vec shuffle_by(vec x, int64_t low, int64_t high) {
  return v8_shuffle(x, _mm256_set_epi64x(high, low, high, low));
}

NK_INLINE void v16_unzip(vec *a, vec *b) {
  const vec x = shuffle_by(*a, 0x0d0c090805040100, 0x0f0e0b0a07060302);
  const vec y = shuffle_by(*b, 0x0d0c090805040100, 0x0f0e0b0a07060302);
  *a = v64_zip_low(x, y);
  *b = v64_zip_high(x, y);
}

NK_INLINE void v32_unzip(vec *a, vec *b) {
  const __m256 x = _mm256_castsi256_ps(*a), y = _mm256_castsi256_ps(*b);
  *a = _mm256_castps_si256(_mm256_shuffle_ps(x, y, 0x88));
  *b = _mm256_castps_si256(_mm256_shuffle_ps(x, y, 0xdd));
}

NK_INLINE vec v16_blend_odd(vec a, vec b) { return _mm256_blend_epi16(a, b, 0xaa); }
NK_INLINE vec v16_sum_byte_pairs(vec x) { return _mm256_maddubs_epi16(_mm256_set1_epi8(1), x); }
NK_INLINE uint64_t v8_sign_bits(vec x) { return (uint32_t)_mm256_movemask_epi8(x); }

NK_INLINE vec v8_popcount(vec x) {
  const vec weights = _mm256_set_epi64x(0x0403030203020201, 0x0302020102010100, 0x0403030203020201,
                                        0x0302020102010100);
  const vec nibble = _mm256_set1_epi8(15);
  return _mm256_add_epi8(v8_shuffle(weights, x & nibble),
                         v8_shuffle(weights, _mm256_srli_epi16(x, 4) & nibble));
}

NK_INLINE vec v32_rotl(vec x, int n) {
  if (n == 8) return shuffle_by(x, 0x0605040702010003, 0x0e0d0c0f0a09080b);
  if (n == 16) return shuffle_by(x, 0x0504070601000302, 0x0d0c0f0e09080b0a);
  return _mm256_slli_epi32(x, n) | _mm256_srli_epi32(x, 32 - n);
}

NK_INLINE vec v64_rotl(vec x, int n) {
  if (n == 0) return x;
  if (n == 1) return _mm256_add_epi64(x, x) | _mm256_srli_epi64(x, 63);
  if (n == 8) return shuffle_by(x, 0x0605040302010007, 0x0e0d0c0b0a09080f);
  if (n == 56) return shuffle_by(x, 0x0007060504030201, 0x080f0e0d0c0b0a09);
  return _mm256_slli_epi64(x, n) | _mm256_srli_epi64(x, 64 - n);
}
