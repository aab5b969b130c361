// What the processor and the operating system can run. Compiled without any instruction-set flag.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Each function returns null if its backend can run, and otherwise the reason.

static inline const char *scalar_obstacle(void) { return NULL; }

#ifdef __x86_64__
#include <cpuid.h>

// `bits` are those of XCR0, one for each kind of register.
static inline bool system_saves(unsigned bits) {
  unsigned low = 0, high = 0;
  __asm__("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
  return (low & bits) == bits;
}

static inline bool has_features(unsigned leaf, unsigned in_ebx, unsigned in_ecx) {
  unsigned eax = 0, ebx = 0, ecx = 0, edx = 0;
  return __get_cpuid_count(leaf, 0, &eax, &ebx, &ecx, &edx) && (ebx & in_ebx) == in_ebx &&
         (ecx & in_ecx) == in_ecx;
}

static inline const char *avx2_obstacle(void) {
  if (!has_features(1, 0, bit_AVX | bit_OSXSAVE | bit_POPCNT | bit_AES | bit_FMA) ||
      !has_features(7, bit_AVX2 | bit_BMI | bit_BMI2, 0)) {
    return "the processor lacks AVX2, FMA, BMI1, BMI2 or AES-NI";
  }
  return system_saves(0x06) ? NULL : "the operating system does not save AVX registers";
}

static inline const char *avx512_obstacle(void) {
  if (!has_features(7, bit_AVX512F | bit_AVX512DQ | bit_AVX512BW | bit_AVX512VL,
                    bit_AVX512VBMI2 | bit_AVX512BITALG | bit_VAES)) {
    return "the processor lacks AVX-512 with VBMI2, BITALG and VAES";
  }
  const char *const obstacle = avx2_obstacle();
  if (obstacle) return obstacle;
  return system_saves(0xe6) ? NULL : "the operating system does not save AVX-512 registers";
}

static inline const char *avx512_ifma_obstacle(void) {
  return has_features(7, bit_AVX512IFMA, 0) ? avx512_obstacle() : "the processor lacks IFMA";
}
#endif

#ifdef __aarch64__
#if defined(__linux__)
#include <sys/auxv.h>
// HWCAP_AES, HWCAP_SHA3 and HWCAP_DIT.
static inline bool has_aes(void) { return getauxval(AT_HWCAP) >> 3 & 1; }
static inline bool has_sha3(void) { return getauxval(AT_HWCAP) >> 17 & 1; }
static inline bool has_dit(void) { return getauxval(AT_HWCAP) >> 24 & 1; }
#elif defined(__APPLE__)
// Every Mac on Arm has all three.
static inline bool has_aes(void) { return true; }
static inline bool has_sha3(void) { return true; }
static inline bool has_dit(void) { return true; }
#else
static inline bool has_aes(void) { return false; }
static inline bool has_sha3(void) { return false; }
static inline bool has_dit(void) { return false; }
#endif

static inline const char *neon_obstacle(void) { return NULL; }

static inline const char *neon_aes_obstacle(void) {
  return has_aes() ? NULL : "the processor lacks the AES extension";
}

static inline const char *neon_sha3_obstacle(void) {
  return has_sha3() ? neon_aes_obstacle() : "the processor lacks the SHA-3 extension";
}
#endif
