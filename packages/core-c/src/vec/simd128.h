// WebAssembly SIMD128: one row. vec.h describes the functions. Fixed shuffles are limited to the
// patterns that V8 matches with one or two x86 instructions: any other goes through the stack.
#pragma once

#include <wasm_simd128.h>

#include "../base.h"

#define VEC_BYTES 16
#define VEC_HAS_MUL_HIGH 0
typedef v128_t vec;

NK_INLINE vec v_repeat_row(const void *p) { return wasm_v128_load(p); }
NK_INLINE vec v_gather_rows(const void *const *rows) { return wasm_v128_load(rows[0]); }
#define v_load_rows(p, stride) ((void)(stride), wasm_v128_load(p))
#define v_store_rows(p, stride, x) ((void)(stride), wasm_v128_store(p, x))
#define v_store_row(p, x, row) ((void)(row), wasm_v128_store(p, x))

#define v8_shuffle wasm_i8x16_swizzle
#define v8_zip_low(a, b)                                                                           \
  wasm_i8x16_shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23)
#define v8_zip_high(a, b)                                                                          \
  wasm_i8x16_shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31)
#define v16_zip_low(a, b) wasm_i16x8_shuffle(a, b, 0, 8, 1, 9, 2, 10, 3, 11)
#define v16_zip_high(a, b) wasm_i16x8_shuffle(a, b, 4, 12, 5, 13, 6, 14, 7, 15)
#define v32_zip_low(a, b) wasm_i32x4_shuffle(a, b, 0, 4, 1, 5)
#define v32_zip_high(a, b) wasm_i32x4_shuffle(a, b, 2, 6, 3, 7)
#define v64_zip_low(a, b) wasm_i64x2_shuffle(a, b, 0, 2)
#define v64_zip_high(a, b) wasm_i64x2_shuffle(a, b, 1, 3)
#define v16_blend_odd(a, b) wasm_i16x8_shuffle(a, b, 0, 9, 2, 11, 4, 13, 6, 15)
#define v16_narrow wasm_i8x16_narrow_i16x8
#define v32_narrow wasm_i16x8_narrow_i32x4
#define v32_dot wasm_i32x4_dot_i16x8
#define v16_mul_q15 wasm_i16x8_q15mulr_sat
#define v16_min_unsigned wasm_u16x8_min
#define v16_max wasm_i16x8_max
#define v16_abs wasm_i16x8_abs
#define v16_sum_byte_pairs wasm_i16x8_extadd_pairwise_i8x16
#define v8_popcount wasm_i8x16_popcnt

NK_INLINE uint64_t v8_sign_bits(vec x) { return wasm_i8x16_bitmask(x); }

// LLVM has no constraint for v128, and leaves this target's arithmetic as it is written.
NK_INLINE vec v_opaque(vec x) { return x; }

// The engine owns the registers.
NK_INLINE void v_clear_registers(void) {}

NK_INLINE void v16_unzip(vec *a, vec *b) {
  const vec x = *a, y = *b;
  *a = wasm_i16x8_shuffle(x, y, 0, 2, 4, 6, 8, 10, 12, 14);
  *b = wasm_i16x8_shuffle(x, y, 1, 3, 5, 7, 9, 11, 13, 15);
}

NK_INLINE void v32_unzip(vec *a, vec *b) {
  const vec x = *a, y = *b;
  *a = wasm_i32x4_shuffle(x, y, 0, 2, 4, 6);
  *b = wasm_i32x4_shuffle(x, y, 1, 3, 5, 7);
}

NK_INLINE vec v32_rotl(vec x, int n) {
  if (n == 16) return wasm_i16x8_shuffle(x, x, 1, 0, 3, 2, 5, 4, 7, 6);
  return wasm_i32x4_shl(x, n) | wasm_u32x4_shr(x, 32 - n);
}

NK_INLINE vec v64_rotl(vec x, int n) {
  if (n == 0) return x;
  return wasm_i64x2_shl(x, n) | wasm_u64x2_shr(x, 64 - n);
}
