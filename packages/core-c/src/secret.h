// Working on secrets without branches, and saying when a value stops being one.
#pragma once

#include "base.h"

// Marks the place where a value computed from secrets becomes public, and why it may.
#define DECLASSIFY(pointer, bytes, reason) ((void)(pointer), (void)(bytes))

// Hides a value's origin, so that the compiler cannot turn a mask back into a branch.
NK_INLINE int32_t value_barrier(int32_t x) {
  __asm__("" : "+r"(x));
  return x;
}

// All ones if x < 0, else zero.
NK_INLINE int32_t negative_mask(int32_t x) { return value_barrier(x >> 31); }

NK_INLINE int32_t absolute(int32_t x) {
  const int32_t sign = negative_mask(x);
  return (x ^ sign) - sign;
}
