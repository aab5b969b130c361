// AVX-512, with the extensions of Ice Lake and Zen 4: four rows. vec.h describes the functions.
#pragma once

#include <immintrin.h>

#include "../base.h"

#define VEC_BYTES 64
#define X86(name) _mm512_##name
typedef long long vec __attribute__((vector_size(VEC_BYTES)));

#include "x86.h"

NK_INLINE vec v_repeat_row(const void *p) { return _mm512_broadcast_i32x4(_mm_loadu_si128(p)); }

NK_INLINE vec v_load_two_rows(const void *p, size_t stride) {
  const uint8_t *const first = p;
  return _mm512_zextsi256_si512(stride == 16
                                    ? _mm256_loadu_si256(p)
                                    : _mm256_loadu2_m128i((const void *)(first + stride), p));
}

NK_INLINE vec v_load_rows(const void *p, size_t stride) {
  const uint8_t *const first = p;
  const vec three = _mm512_inserti32x4(v_load_two_rows(p, stride),
                                       _mm_loadu_si128((const void *)(first + 2 * stride)), 2);
  return _mm512_inserti32x4(three, _mm_loadu_si128((const void *)(first + 3 * stride)), 3);
}

NK_INLINE vec v_gather_rows(const void *const *rows) {
  vec x = _mm512_castsi128_si512(_mm_loadu_si128(rows[0]));
  x = _mm512_inserti32x4(x, _mm_loadu_si128(rows[1]), 1);
  x = _mm512_inserti32x4(x, _mm_loadu_si128(rows[2]), 2);
  return _mm512_inserti32x4(x, _mm_loadu_si128(rows[3]), 3);
}

NK_INLINE void v_store_row(void *p, vec x, int row) {
  _mm_storeu_si128(p, row == 0   ? _mm512_castsi512_si128(x)
                      : row == 1 ? _mm512_extracti32x4_epi32(x, 1)
                      : row == 2 ? _mm512_extracti32x4_epi32(x, 2)
                                 : _mm512_extracti32x4_epi32(x, 3));
}

NK_INLINE void v_store_two_rows(void *p, size_t stride, vec x) {
  if (stride == 16) {
    _mm256_storeu_si256(p, _mm512_castsi512_si256(x));
  } else {
    v_store_row(p, x, 0);
    v_store_row((uint8_t *)p + stride, x, 1);
  }
}

NK_INLINE void v_store_rows(void *p, size_t stride, vec x) {
  NK_UNROLL
  for (int row = 0; row < 4; row++) v_store_row((uint8_t *)p + row * stride, x, row);
}

NK_INLINE void v128_transpose(vec x[4]) {
  NK_UNROLL
  for (int step = 0; step < 2; step++) {
    const vec a = x[0], b = x[1], c = x[2], d = x[3];
    x[0] = _mm512_shuffle_i64x2(a, b, 0x88), x[1] = _mm512_shuffle_i64x2(c, d, 0x88);
    x[2] = _mm512_shuffle_i64x2(a, b, 0xdd), x[3] = _mm512_shuffle_i64x2(c, d, 0xdd);
  }
}

NK_INLINE vec v16_blend_odd(vec a, vec b) { return _mm512_mask_blend_epi16(0xaaaaaaaa, a, b); }
NK_INLINE uint64_t v8_sign_bits(vec x) { return _mm512_movepi8_mask(x); }

#define VEC_HAS_COMPRESS 1

// Compressing straight to memory is microcoded on Zen 4.
NK_INLINE int16_t *v16_append_kept(int16_t *out, vec x, vec keep) {
  const __mmask32 kept = _mm512_movepi16_mask(keep);
  _mm512_storeu_si512(out, _mm512_mask_compress_epi16(x, kept, x));
  return out + __builtin_popcount(kept);
}
