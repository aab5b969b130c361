// Working on secrets without branches, and saying when a value stops being one.
#pragma once

#include "tracking.h"
#include "vec/vec.h"

// Marks the place where a value computed from secrets becomes public, and why it may.
#define DECLASSIFY(pointer, bytes, reason) nk_declassify(pointer, bytes)

// It does nothing, but ships: the checks take it over, to see what the shipped code makes public.
#if defined(__wasm_relaxed_simd__) && defined(NK_FUSED_WORDS)
void nk_declassify(const void *p, size_t bytes);
#elif defined(__wasm__)
// The loop never runs: it keeps Binaryen from inlining the calls away.
__attribute__((export_name("declassify"), noinline)) void nk_declassify(const void *p,
                                                                        size_t bytes) {
  memory_barrier(p);
  while (bytes == SIZE_MAX) memory_barrier(p); // NOLINT(bugprone-infinite-loop)
}
#else
// Its callers must keep to the calling convention, and assume nothing of what it does.
#if __has_attribute(noipa)
#define NK_OPAQUE static __attribute__((noipa, used))
#else
#define NK_OPAQUE static __attribute__((noinline, used))
#endif
NK_OPAQUE void nk_declassify(const void *p, size_t bytes) {
  MARK_PUBLIC(p, bytes);
  __asm__ volatile("" : : "r"(p), "r"(bytes) : "memory");
}
#endif

// Hides a value's origin, so that the compiler cannot turn a mask back into a branch.
NK_INLINE int32_t value_barrier(int32_t x) {
  __asm__("" : "+r"(x));
  return x;
}

// All ones if x < 0, else zero. Without the inner barrier, LLVM makes a wasm `select` of it.
NK_INLINE int32_t negative_mask(int32_t x) { return value_barrier(value_barrier(x) >> 31); }

NK_INLINE int32_t absolute(int32_t x) {
  const int32_t sign = negative_mask(x);
  return (x ^ sign) - sign;
}

// All ones if the strings differ, else zero. `bytes` is a multiple of 32.
NK_INLINE int32_t difference_mask(const uint8_t *a, const uint8_t *b, size_t bytes) {
  uint64_t difference = 0;
#if NK_VECTOR
  vec lanes = v_zero();
  for (size_t i = 0; i < bytes; i += 16 * VEC_TWO_ROWS)
    lanes |= v_load_two_rows(a + i, 16) ^ v_load_two_rows(b + i, 16);
  NK_UNROLL
  for (int i = 0; i < 2 * VEC_TWO_ROWS; i++) difference |= ((vec_u64)lanes)[i];
#else
  for (size_t i = 0; i < bytes; i += 8) difference |= load64(a + i) ^ load64(b + i);
#endif
  return negative_mask((int32_t)((difference | -difference) >> 32));
}
