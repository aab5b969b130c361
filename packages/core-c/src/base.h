// What every kernel needs from the compiler. The code assumes a little-endian target whose >> on
// negative values floors, as GCC and Clang give on x86-64, Arm and wasm.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "../include/nttkit.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "little-endian targets only");

// NK_INLINE code is specialised for its constant arguments. NK_KERNEL code exists once.
#define NK_INLINE static inline __attribute__((always_inline, unused))
#define NK_KERNEL static __attribute__((noinline, unused))
#define NK_TABLE_DATA static const __attribute__((aligned(64), unused))
// What exists once, even in a wasm module that is linked from two compilations.
#ifdef __wasm_relaxed_simd__
#define NK_SHARED_KERNEL __attribute__((weak, noinline))
#define NK_SHARED_DATA const __attribute__((weak, aligned(64)))
#else
#define NK_SHARED_KERNEL NK_KERNEL
#define NK_SHARED_DATA NK_TABLE_DATA
#endif
#define NK_ALIGNED __attribute__((aligned(64)))

// Full unrolling is what lets a small array live in registers.
#ifdef __clang__
#define NK_UNROLL _Pragma("clang loop unroll(full)")
#define NK_NO_UNROLL _Pragma("clang loop unroll(disable)")
#else
#define NK_UNROLL _Pragma("GCC unroll 32")
#define NK_NO_UNROLL _Pragma("GCC unroll 1")
#endif

#define copy_bytes __builtin_memcpy
#define zero_bytes(p, bytes) __builtin_memset(p, 0, bytes)

NK_INLINE uint32_t load32(const uint8_t *p) {
  uint32_t x;
  copy_bytes(&x, p, sizeof x);
  return x;
}

NK_INLINE uint64_t load64(const uint8_t *p) {
  uint64_t x;
  copy_bytes(&x, p, sizeof x);
  return x;
}

NK_INLINE void store32(uint8_t *p, uint32_t x) { copy_bytes(p, &x, sizeof x); }
NK_INLINE void store64(uint8_t *p, uint64_t x) { copy_bytes(p, &x, sizeof x); }

// Makes the compiler assume that the memory behind p is read and written here.
NK_INLINE void memory_barrier(const void *p) { __asm__ volatile("" : : "r"(p) : "memory"); }

// Hides what a table holds. Compilers would otherwise build its vectors from immediates.
NK_INLINE const void *opaque_pointer(const void *p) {
  __asm__ volatile("" : "+r"(p));
  return p;
}

// Test builds stop when a value leaves the range that a kernel states.
#ifdef NK_CHECKED
#define ASSERT(condition) ((condition) ? (void)0 : __builtin_trap())
#define ASSERT_RANGE(values, count, low, high)                                                     \
  for (size_t index_ = 0; index_ < (size_t)(count); index_++)                                      \
  ASSERT((values)[index_] >= (low) && (values)[index_] <= (high))
#else
#define ASSERT(condition) (void)0
#define ASSERT_RANGE(values, count, low, high) (void)0
#endif
