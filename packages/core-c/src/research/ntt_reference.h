// Algorithms 1 and 2 of Longa and Naehrig, as printed: the oracle for the faster transforms.
// They divide by q, so they are variable-time and never see a secret. All values are in [0, q).
#pragma once

#include "../arith/bit_reverse.h"
#include "../base.h"

NK_INLINE int32_t reference_power(int64_t base, uint32_t exponent, int32_t q) {
  int64_t result = 1;
  for (; exponent > 0; exponent /= 2, base = base * base % q) {
    if (exponent & 1) result = result * base % q;
  }
  return (int32_t)result;
}

// Ψ_rev[i], for a primitive 2n-th root of unity ψ.
NK_INLINE int64_t psi_rev(int32_t psi, size_t i, size_t n, int32_t q) {
  return reference_power(psi, reverse_bits((uint32_t)i, __builtin_ctz((uint32_t)n)), q);
}

NK_KERNEL void reference_ntt(int32_t *a, size_t n, int32_t q, int32_t psi) {
  for (size_t m = 1, t = n / 2; m < n; m *= 2, t /= 2) {
    for (size_t i = 0; i < m; i++) {
      const int64_t s = psi_rev(psi, m + i, n, q);
      for (size_t j = 2 * i * t; j < (2 * i + 1) * t; j++) {
        const int64_t u = a[j], v = a[j + t] * s % q;
        a[j] = (int32_t)((u + v) % q);
        a[j + t] = (int32_t)((u - v + q) % q);
      }
    }
  }
}

NK_KERNEL void reference_intt(int32_t *a, size_t n, int32_t q, int32_t psi) {
  const int32_t psi_inverse = reference_power(psi, q - 2, q);
  for (size_t h = n / 2, t = 1; h > 0; h /= 2, t *= 2) {
    for (size_t i = 0; i < h; i++) {
      const int64_t s = psi_rev(psi_inverse, h + i, n, q);
      for (size_t j = 2 * i * t; j < (2 * i + 1) * t; j++) {
        const int64_t u = a[j], v = a[j + t];
        a[j] = (int32_t)((u + v) % q);
        a[j + t] = (int32_t)((u - v + q) * s % q);
      }
    }
  }
  const int64_t n_inverse = reference_power((int64_t)n, q - 2, q);
  for (size_t j = 0; j < n; j++) a[j] = (int32_t)(a[j] * n_inverse % q);
}
