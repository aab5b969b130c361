// Doubles as wide multipliers. With a fused multiply-add, a product of two integers below 2^53 is
// exactly a rounded high part and a low part. Rounding must be to nearest, as it is in JavaScript.
//
// Where NK_DOUBLES is 1 this defines vec_f64, v_less_product and v_fuses.
#pragma once

#include "vec.h"

#if NK_VECTOR && (!defined(__wasm__) || defined(__wasm_relaxed_simd__))
#define NK_DOUBLES 1
typedef VEC_OF(double) vec_f64;

NK_INLINE vec_f64 f64_splat(double x) {
  return (vec_f64)v64_splat((union {
                              double real;
                              uint64_t bits;
                            }){x}
                                .bits);
}

// c - a·b, rounded once if v_fuses().
NK_INLINE vec_f64 v_less_product(vec_f64 c, vec_f64 a, vec_f64 b) {
#if defined(__wasm__)
  return __builtin_wasm_relaxed_nmadd_f64x2(a, b, c);
#elif defined(NK_NEON)
  return vfmsq_f64(c, a, b);
#else
  return X86(fnmadd_pd)(a, b, c);
#endif
}

#if defined(__wasm__) && !defined(NK_FUSED_WORDS)
// Relaxed SIMD may round the product. And where an engine lacks it, runtime/relaxed.ts leaves
// another instruction in its place. Neither gives the low part of (2^27 + 1)².
static bool nk_fused;
NK_AT_START void test_fusing(void) {
  static const double factor = 0x1p27 + 1;
  const vec_f64 a = f64_splat(*(const double *)opaque_pointer(&factor));
  const vec_f64 low = v_less_product(a * a, a, a);
  nk_fused = low[0] == -1 && low[1] == -1;
}
// The benchmark and the checks ask which code runs.
__attribute__((export_name("fuses"))) bool v_fuses(void) { return nk_fused; }
#else
#define v_fuses() true
#endif

// An integer below 2^52 is the fraction of 2^52 plus itself.
#define F64_INTEGERS 0x1p52

// x - offset, for lanes below 2^52.
NK_INLINE vec_f64 f64_of_lanes(vec x, vec offset) {
  const vec base = (vec)f64_splat(F64_INTEGERS);
  return (vec_f64)(x | base) - (vec_f64)(offset | base);
}

// x + offset, which must be an integer in [0, 2^52).
NK_INLINE vec lanes_of_f64(vec_f64 x, vec offset) {
  const vec base = (vec)f64_splat(F64_INTEGERS);
  return (vec)(x + (vec_f64)(offset | base)) ^ base;
}
#else
#define NK_DOUBLES 0
#define v_fuses() false
#endif
