// Arm promises that an instruction's time does not depend on its data only while PSTATE.DIT is set.
// Intel's like of it, DOITM, can be set only by the kernel.
#pragma once

#include "cpu.h"

#ifdef __aarch64__
// By its number, since an assembler knows the name only from Armv8.4.
#define DIT_REGISTER "s3_3_c4_c2_5"
enum { DIT_BIT = 1 << 24 };

static inline uint64_t read_dit(void) {
  uint64_t state = 0;
  __asm__ volatile("mrs %0, " DIT_REGISTER : "=r"(state));
  return state;
}

static inline void write_dit(uint64_t state) {
  __asm__ volatile("msr " DIT_REGISTER ", %0" : : "r"(state) : "memory");
}

// Gives whether it was off, and so must be switched off again.
static inline bool begin_fixed_timing(void) {
  if (!has_dit() || read_dit() & DIT_BIT) return false;
  write_dit(DIT_BIT);
  return true;
}

static inline void end_fixed_timing(bool was_off) {
  if (was_off) write_dit(0);
}
#else
static inline bool begin_fixed_timing(void) { return false; }
static inline void end_fixed_timing(bool was_off) { (void)was_off; }
#endif
