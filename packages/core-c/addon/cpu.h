// What the processor and the operating system can run. Compiled without any instruction-set flag.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Each function returns null if its backend can run, and otherwise the reason.

static inline const char *scalar_obstacle(void) { return NULL; }

#ifdef __x86_64__
#include <cpuid.h>

static inline const char *avx2_obstacle(void) {
  unsigned eax = 0, ebx = 0, ecx = 0, edx = 0;
  const unsigned basic = bit_AVX | bit_OSXSAVE | bit_POPCNT | bit_AES;
  const unsigned extended = bit_AVX2 | bit_BMI | bit_BMI2;
  if (!__get_cpuid(1, &eax, &ebx, &ecx, &edx) || (ecx & basic) != basic ||
      !__get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) || (ebx & extended) != extended) {
    return "the processor lacks AVX2, BMI1, BMI2 or AES-NI";
  }
  const unsigned xmm_and_ymm = 6;
  __asm__("xgetbv" : "=a"(eax), "=d"(edx) : "c"(0));
  if ((eax & xmm_and_ymm) != xmm_and_ymm) return "the operating system does not save AVX registers";
  return NULL;
}
#endif
