// Arm's NEON: one row. vec.h describes the functions.
#pragma once

#include <arm_neon.h>

#include "../base.h"

#define VEC_BYTES 16
#define VEC_REGISTERS 32
// Barrett's product is three instructions here, the last a multiply-subtract.
#define VEC_HAS_MUL_HIGH 0
typedef uint64x2_t vec;

NK_INLINE vec v_repeat_row(const void *p) { return (vec)vld1q_u8(p); }
NK_INLINE vec v_gather_rows(const void *const *rows) { return v_repeat_row(rows[0]); }
#define v_load_rows(p, stride) ((void)(stride), v_repeat_row(p))
#define v_store_rows(p, stride, x) ((void)(stride), vst1q_u8((void *)(p), (uint8x16_t)(x)))
NK_INLINE void v_store_row(void *p, vec x, int row) { v_store_rows(p, row, x); }

#define NEON_BINARY(name, intrinsic, lanes)                                                        \
  NK_INLINE vec name(vec a, vec b) { return (vec)intrinsic((lanes)a, (lanes)b); }
NEON_BINARY(v8_shuffle, vqtbl1q_u8, uint8x16_t)
NEON_BINARY(v8_zip_low, vzip1q_u8, uint8x16_t)
NEON_BINARY(v8_zip_high, vzip2q_u8, uint8x16_t)
NEON_BINARY(v16_zip_low, vzip1q_u16, uint16x8_t)
NEON_BINARY(v16_zip_high, vzip2q_u16, uint16x8_t)
NEON_BINARY(v32_zip_low, vzip1q_u32, uint32x4_t)
NEON_BINARY(v32_zip_high, vzip2q_u32, uint32x4_t)
NEON_BINARY(v64_zip_low, vzip1q_u64, uint64x2_t)
NEON_BINARY(v64_zip_high, vzip2q_u64, uint64x2_t)
NEON_BINARY(v16_mul_q15, vqrdmulhq_s16, int16x8_t)
NEON_BINARY(v16_min_unsigned, vminq_u16, uint16x8_t)
NEON_BINARY(v16_max, vmaxq_s16, int16x8_t)
#undef NEON_BINARY

NK_INLINE vec v16_abs(vec x) { return (vec)vabsq_s16((int16x8_t)x); }
NK_INLINE vec v16_sum_byte_pairs(vec x) { return (vec)vpaddlq_s8((int8x16_t)x); }
NK_INLINE vec v8_popcount(vec x) { return (vec)vcntq_u8((uint8x16_t)x); }

NK_INLINE vec v16_blend_odd(vec a, vec b) {
  return (vec)vbslq_u32(vdupq_n_u32(0xffff), (uint32x4_t)a, (uint32x4_t)b);
}
NK_INLINE vec v16_narrow(vec a, vec b) {
  return (vec)vqmovn_high_s16(vqmovn_s16((int16x8_t)a), (int16x8_t)b);
}
NK_INLINE vec v32_narrow(vec a, vec b) {
  return (vec)vqmovn_high_s32(vqmovn_s32((int32x4_t)a), (int32x4_t)b);
}

NK_INLINE vec v32_dot(vec a, vec b) {
  const int16x8_t x = (int16x8_t)a, y = (int16x8_t)b;
  return (vec)vpaddq_s32(vmull_s16(vget_low_s16(x), vget_low_s16(y)), vmull_high_s16(x, y));
}

NK_INLINE uint64_t v8_sign_bits(vec x) {
  const uint8x16_t bits = vcltzq_s8((int8x16_t)x) & (uint8x16_t)vdupq_n_u64(0x8040201008040201);
  return vaddv_u8(vget_low_u8(bits)) | (uint64_t)vaddv_u8(vget_high_u8(bits)) << 8;
}

NK_INLINE void v16_unzip(vec *a, vec *b) {
  const uint16x8x2_t pair = vuzpq_u16((uint16x8_t)*a, (uint16x8_t)*b);
  *a = (vec)pair.val[0], *b = (vec)pair.val[1];
}

NK_INLINE void v32_unzip(vec *a, vec *b) {
  const uint32x4x2_t pair = vuzpq_u32((uint32x4_t)*a, (uint32x4_t)*b);
  *a = (vec)pair.val[0], *b = (vec)pair.val[1];
}

NK_INLINE vec v_opaque(vec x) {
  __asm__("" : "+w"(x));
  return x;
}

// Registers 8 to 15 belong to the caller, and have been restored.
NK_INLINE void v_clear_registers(void) {
  __asm__ volatile(".irp i,0,1,2,3,4,5,6,7,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31\n"
                   "movi v\\i\\().2d, #0\n"
                   ".endr" ::
                       : "memory");
}

// The two shifts share no bit, so a sum serves, and that is one shift-and-accumulate.
NK_INLINE vec v32_rotl(vec x, int n) {
  if (n == 16) return (vec)vrev32q_u16((uint16x8_t)x);
  return (vec)((uint32x4_t)v_opaque((vec)((uint32x4_t)x << n)) + ((uint32x4_t)x >> (32 - n)));
}

NK_INLINE vec v64_rotl(vec x, int n) { return n == 0 ? x : v_opaque(x << n) + (x >> (64 - n)); }

#ifdef NK_NEON_SHA3
#define v_xor3 veor3q_u64
#define v_chi(a, b, c) vbcaxq_u64(a, c, b)
#define v64_xor_rotated_once vrax1q_u64
#define v64_rotl_xor v64_rotl_xor

// The intrinsic wants a literal, and n is a constant only once a loop has been unrolled.
NK_INLINE vec v64_rotl_xor(vec a, vec b, int n) {
  if (!__builtin_constant_p(n) || n == 0) return v64_rotl(a ^ b, n);
  __asm__("xar %0.2d, %1.2d, %2.2d, %3" : "=w"(a) : "w"(a), "w"(b), "i"(64 - n));
  return a;
}
#endif
