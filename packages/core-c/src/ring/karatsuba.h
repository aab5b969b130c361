// Products modulo X^n - γ and any odd q, by Karatsuba's method or the schoolbook one.
//
// The product by a is a Toeplitz matrix, whose entry (k, i) is t[k - i]. Karatsuba's three products
// for four then need no double-length result:
//
//   ( T1 T0 ) (v0)   ( T1·(v0 + v1) + (T0 - T1)·v1 )
//   ( T2 T1 ) (v1) = ( T1·(v0 + v1) + (T2 - T1)·v0 )
#pragma once

#include "mod32.h"

// The size up to which the schoolbook method is used.
enum { KARATSUBA_BASE = 16, SCHOOLBOOK_ONLY = 1 << 30 };

// out += T·v/R. t points at the diagonal, and `work` has 2n words.
NK_KERNEL void toeplitz_accumulate(modulus32 m, uint32_t *out, const uint32_t *t, const uint32_t *v,
                                   ptrdiff_t n, ptrdiff_t base, uint32_t *work) {
  if (n <= base || n % 2) {
    for (ptrdiff_t k = 0; k < n; k++) {
      // Halves of the products are summed apart, so that nothing is reduced until the end. Each
      // sum is below n·min(q², R), and so below q·R for any n ≤ 2^16.
      uint64_t low = 0, high = 0;
      for (ptrdiff_t i = 0; i < n; i++) {
        const uint64_t product = (uint64_t)t[k - i] * v[i];
        low += product & UINT32_MAX;
        high += product >> 32;
      }
      const uint32_t sum =
          mod32_add(m, mod32_reduce(m, low), mod32_montgomery_form(m, mod32_reduce(m, high)));
      out[k] = mod32_add(m, out[k], sum);
    }
    return;
  }

  const ptrdiff_t h = n / 2;
  uint32_t *const sum = work, *const shared = work + h, *const difference = work + h;
  for (ptrdiff_t i = 0; i < h; i++) sum[i] = mod32_add(m, v[i], v[h + i]), shared[i] = 0;
  toeplitz_accumulate(m, shared, t, sum, h, base, work + n);
  for (ptrdiff_t i = 0; i < h; i++) {
    out[i] = mod32_add(m, out[i], shared[i]);
    out[h + i] = mod32_add(m, out[h + i], shared[i]);
  }
  for (ptrdiff_t half = 0; half < 2; half++) {
    const uint32_t *const corner = half ? t + h : t - h;
    for (ptrdiff_t i = 1 - h; i < h; i++) difference[i] = mod32_subtract(m, corner[i], t[i]);
    toeplitz_accumulate(m, out + h * half, difference, v + h * (1 - half), h, base, work + n);
  }
}

// a = a·b modulo X^n - γ, with γ in Montgomery form. `work` has 4n words, and b is not a.
NK_KERNEL void multiply_modulo(modulus32 m, uint32_t *a, const uint32_t *b, size_t n,
                               uint32_t gamma, ptrdiff_t base, uint32_t *work) {
  uint32_t *const t = work + n;
  for (size_t i = 0; i < n; i++) {
    t[i] = mod32_montgomery_form(m, a[i]);
    work[i] = mod32_multiply(m, t[i], gamma);
    a[i] = 0;
  }
  toeplitz_accumulate(m, a, t, b, (ptrdiff_t)n, base, work + 2 * n);
}

NK_INLINE void multiply_negacyclic(modulus32 m, uint32_t *a, const uint32_t *b, size_t n,
                                   ptrdiff_t base, uint32_t *work) {
  multiply_modulo(m, a, b, n, mod32_montgomery_form(m, m.q - 1), base, work);
}

// a = a·b modulo X^n - X^(n/2) + 1. `work` has 12n words.
NK_KERNEL void multiply_trinomial(modulus32 m, uint32_t *a, const uint32_t *b, size_t n,
                                  ptrdiff_t base, uint32_t *work) {
  uint32_t *const x = work, *const y = work + 2 * n;
  zero_bytes(work, 4 * n * sizeof *work);
  copy_bytes(x, a, n * sizeof *a);
  copy_bytes(y, b, n * sizeof *b);
  multiply_modulo(m, x, y, 2 * n, 0, base, work + 4 * n);
  for (size_t i = 2 * n; i-- > n;) {
    x[i - n / 2] = mod32_add(m, x[i - n / 2], x[i]);
    x[i - n] = mod32_subtract(m, x[i - n], x[i]);
  }
  copy_bytes(a, x, n * sizeof *a);
}
