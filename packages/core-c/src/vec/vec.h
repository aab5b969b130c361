// The vector layer. A vector is VEC_ROWS rows of 16 bytes, and every shuffle stays within a row,
// so a kernel written for one row runs at any width. The number in a name is the lane size in bits.
// Lane arithmetic wraps.
//
// The header of an instruction set defines `vec`, VEC_BYTES, and:
//   v_load_rows(p, stride), v_store_rows(p, stride, x)   row i at byte p + i·stride
//   v_gather_rows(pointers), v_store_row(p, x, i)        rows at unrelated addresses
//   v128_transpose(x)                                    row j of x[i] and row i of x[j] swap
//   v_repeat_row(p)                                      the same 16 bytes in every row
//   v8_shuffle(table, index)                             index 0..15, or ≥ 128 for a zero byte
//   vN_zip_low(a, b), vN_zip_high(a, b)                  a0 b0 a1 b1 ..., from each half row
//   vN_unzip(&a, &b)                                     undoes both zips, N = 16 or 32
//   v16_blend_odd(a, b)                                  even lanes of a, odd lanes of b
//   v16_narrow(a, b), v32_narrow(a, b)                   a's row then b's, signed and saturated
//   v32_dot(a, b)                                        sums of two signed 16-bit products
//   v16_mul_q15(a, b)                                    round(a·b / 2^15), for b > -2^15
//   v16_mul_high(a, b)                                   only where VEC_HAS_MUL_HIGH
//   v16_min_unsigned, v16_max, v16_abs, v16_sum_byte_pairs, v8_popcount, v8_sign_bits
//   v32_rotl(x, n), v64_rotl(x, n)                       n a constant
//   v_opaque(x)                                          x, hidden from the optimiser
//   v_clear_registers()
// With VEC_HAS_COMPRESS it has sample/uniform.h's v16_append_kept.
// It may also replace the functions that have a default below.
#pragma once

#include "../base.h"

// A family with NK_TWO_ROWS_AT_MOST has AVX-512's registers and instructions, at AVX2's width.
#if defined(NK_AVX512) && !defined(NK_TWO_ROWS_AT_MOST)
#include "avx512.h"
#elif defined(NK_AVX512) || defined(NK_AVX2)
#include "avx2.h"
#elif defined(NK_NEON)
#include "neon.h"
#elif defined(NK_SIMD128)
#include "simd128.h"
#endif

// Wasm is downloaded, so some code and tables are kept small there at a slight cost in time.
#ifdef __wasm__
#define NK_SMALL 1
#define NK_UNROLL_NATIVELY NK_NO_UNROLL
// Runs once, as the module is instantiated, to fill a table that is larger than the code for it.
#define NK_AT_START static __attribute__((constructor))
#else
#define NK_SMALL 0
#define NK_UNROLL_NATIVELY NK_UNROLL
#endif

#ifndef VEC_BYTES
#define NK_VECTOR 0
#else
#define NK_VECTOR 1
#define VEC_ROWS (VEC_BYTES / 16)
#define VEC_LANES16 (VEC_BYTES / 2)
#define VEC_LANES32 (VEC_BYTES / 4)
#define VEC_LANES64 (VEC_BYTES / 8)

// What the compilers' generic vectors already map to one instruction is defined here, once.
#define VEC_OF(type) type __attribute__((vector_size(VEC_BYTES)))
typedef VEC_OF(uint8_t) vec_u8;
typedef VEC_OF(int16_t) vec_i16;
typedef VEC_OF(uint16_t) vec_u16;
typedef VEC_OF(int32_t) vec_i32;
typedef VEC_OF(uint32_t) vec_u32;
typedef VEC_OF(uint64_t) vec_u64;

NK_INLINE vec v_load(const void *p) {
  vec x;
  copy_bytes(&x, p, sizeof x);
  return x;
}
NK_INLINE void v_store(void *p, vec x) { copy_bytes(p, &x, sizeof x); }

NK_INLINE vec v_zero(void) { return (vec){0}; }
NK_INLINE vec v8_splat(int x) { return (vec)((vec_u8){0} + (uint8_t)x); }
NK_INLINE vec v16_splat(int x) { return (vec)((vec_u16){0} + (uint16_t)x); }
NK_INLINE vec v32_splat(uint32_t x) { return (vec)((vec_u32){0} + x); }
NK_INLINE vec v64_splat(uint64_t x) { return (vec)((vec_u64){0} + x); }
NK_INLINE vec v16_splat_pair(int even, int odd) {
  return v32_splat((uint16_t)even | (uint32_t)(uint16_t)odd << 16);
}

NK_INLINE vec v_and(vec a, vec b) { return a & b; }
NK_INLINE vec v_or(vec a, vec b) { return a | b; }
NK_INLINE vec v_xor(vec a, vec b) { return a ^ b; }
NK_INLINE vec v_and_not(vec a, vec b) { return a & ~b; }

NK_INLINE vec v8_add(vec a, vec b) { return (vec)((vec_u8)a + (vec_u8)b); }
NK_INLINE vec v8_sub(vec a, vec b) { return (vec)((vec_u8)a - (vec_u8)b); }

NK_INLINE vec v16_add(vec a, vec b) { return (vec)((vec_u16)a + (vec_u16)b); }
NK_INLINE vec v16_sub(vec a, vec b) { return (vec)((vec_u16)a - (vec_u16)b); }
// GCC would turn a product by a constant into a chain of shifts.
NK_INLINE vec v16_mul(vec a, vec b) { return (vec)((vec_u16)a * (vec_u16)v_opaque(b)); }
NK_INLINE vec v16_shl(vec a, int n) { return (vec)((vec_u16)a << n); }
NK_INLINE vec v16_shr(vec a, int n) { return (vec)((vec_u16)a >> n); }
NK_INLINE vec v16_sar(vec a, int n) { return (vec)((vec_i16)a >> n); }
NK_INLINE vec v16_greater(vec a, vec b) { return (vec)((vec_i16)a > (vec_i16)b); }
NK_INLINE vec v16_equal(vec a, vec b) { return (vec)((vec_i16)a == (vec_i16)b); }

NK_INLINE vec v32_add(vec a, vec b) { return (vec)((vec_u32)a + (vec_u32)b); }
NK_INLINE vec v32_sub(vec a, vec b) { return (vec)((vec_u32)a - (vec_u32)b); }
NK_INLINE vec v32_shl(vec a, int n) { return (vec)((vec_u32)a << n); }
NK_INLINE vec v32_shr(vec a, int n) { return (vec)((vec_u32)a >> n); }
NK_INLINE vec v32_sar(vec a, int n) { return (vec)((vec_i32)a >> n); }

NK_INLINE vec v64_shl(vec a, int n) { return (vec)((vec_u64)a << n); }
NK_INLINE vec v64_shr(vec a, int n) { return (vec)((vec_u64)a >> n); }

// For data that has only 32 bytes alike: the first VEC_TWO_ROWS rows. The others load as zero.
#define VEC_TWO_ROWS (VEC_ROWS < 2 ? VEC_ROWS : 2)
#if VEC_ROWS <= 2
NK_INLINE vec v_load_two_rows(const void *p, size_t stride) {
  return stride == 16 ? v_load(p) : v_load_rows(p, stride);
}
NK_INLINE void v_store_two_rows(void *p, size_t stride, vec x) {
  if (stride == 16) {
    v_store(p, x);
  } else {
    v_store_rows(p, stride, x);
  }
}
#endif

// Keccak's steps, for which some instruction sets have one instruction each.
#ifndef v_xor3
#define v_xor3(a, b, c) ((a) ^ (b) ^ (c))
#define v_chi(a, b, c) ((a) ^ (~(b) & (c)))
#endif
#ifndef v64_rotl_xor
#define v64_rotl_xor(a, b, n) v64_rotl((a) ^ (b), n)
#define v64_xor_rotated_once(a, b) ((a) ^ v64_rotl(b, 1))
#endif

// Both zips at once, for lanes of `bytes` bytes.
NK_INLINE void v_zip(vec *a, vec *b, int bytes) {
  const vec x = *a, y = *b;
  *a = bytes == 1   ? v8_zip_low(x, y)
       : bytes == 2 ? v16_zip_low(x, y)
       : bytes == 4 ? v32_zip_low(x, y)
                    : v64_zip_low(x, y);
  *b = bytes == 1   ? v8_zip_high(x, y)
       : bytes == 2 ? v16_zip_high(x, y)
       : bytes == 4 ? v32_zip_high(x, y)
                    : v64_zip_high(x, y);
}

// Transposes, in each row, the square matrix that `size` vectors form: 4 of 32-bit lanes, say.
NK_INLINE void v_transpose(vec *x, int size) {
  NK_UNROLL
  for (int distance = size / 2; distance > 0; distance /= 2) {
    NK_UNROLL
    for (int i = 0; i < size; i++) {
      if (!(i & distance)) v_zip(&x[i], &x[i + distance], 16 / size);
    }
  }
}

#if VEC_ROWS == 1
NK_INLINE void v128_transpose(vec x[1]) { (void)x; }
#endif

// v_load_rows at p, p + 16 and so on, for `count` vectors, a multiple of VEC_ROWS. It loads whole
// vectors, which a processor can take straight from the stores before it.
NK_INLINE void v_load_runs(vec *x, size_t count, const void *p, size_t stride) {
  NK_UNROLL
  for (size_t i = 0; i < count; i += VEC_ROWS) {
    NK_UNROLL
    for (size_t row = 0; row < VEC_ROWS; row++)
      x[i + row] = v_load((const uint8_t *)p + 16 * i + stride * row);
    v128_transpose(x + i);
  }
}

// The opposite. It overwrites x.
NK_INLINE void v_store_runs(void *p, size_t stride, vec *x, size_t count) {
  NK_UNROLL
  for (size_t i = 0; i < count; i += VEC_ROWS) {
    v128_transpose(x + i);
    NK_UNROLL
    for (size_t row = 0; row < VEC_ROWS; row++)
      v_store((uint8_t *)p + 16 * i + stride * row, x[i + row]);
  }
}

// Transposes the square matrix that VEC_LANES64 vectors of 64-bit lanes form.
NK_INLINE void v64_transpose(vec x[VEC_LANES64]) {
  vec even[VEC_ROWS], odd[VEC_ROWS];
  NK_UNROLL
  for (int i = 0; i < VEC_ROWS; i++) {
    even[i] = v64_zip_low(x[2 * i], x[2 * i + 1]);
    odd[i] = v64_zip_high(x[2 * i], x[2 * i + 1]);
  }
  v128_transpose(even);
  v128_transpose(odd);
  NK_UNROLL
  for (int i = 0; i < VEC_ROWS; i++) x[2 * i] = even[i], x[2 * i + 1] = odd[i];
}
#endif
