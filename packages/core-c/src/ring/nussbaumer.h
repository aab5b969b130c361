// Nussbaumer's negacyclic convolution for any odd q and any power of two n, after chapter 3 of
// van der Lubbe's thesis. With n = m·r and u = X^m, a polynomial is m polynomials modulo u^r + 1.
// There u^(r/m) is a root of unity of order 2m, so a transform of 2m points needs only rotations.
// A transformed value has 2n words.
#pragma once

#include "../arith/bit_reverse.h"
#include "../trace.h"
#include "karatsuba.h"

// Up to this size the products between the transforms go to Karatsuba, and beyond it they recurse.
enum { NUSSBAUMER_BASE = 64 };

NK_INLINE size_t nussbaumer_m(size_t n) { return (size_t)1 << __builtin_ctz((uint32_t)n) / 2; }

// out = u^k·a modulo u^r + 1, for k < 2r.
NK_INLINE void rotate(modulus32 mod, uint32_t *out, const uint32_t *a, size_t r, size_t k) {
  for (size_t j = 0; j < r; j++)
    out[(j + k) & (r - 1)] = (j + k) & r ? mod32_subtract(mod, 0, a[j]) : a[j];
}

// (x, y) = (x + u^k·y, x - u^k·y)
NK_KERNEL void nussbaumer_butterfly(modulus32 mod, uint32_t *x, uint32_t *y, size_t r, size_t k,
                                    uint32_t *work) {
  rotate(mod, work, y, r, k);
  for (size_t j = 0; j < r; j++) {
    y[j] = mod32_subtract(mod, x[j], work[j]);
    x[j] = mod32_add(mod, x[j], work[j]);
    TRACE_MOVING_BUTTERFLY(x + j, y + ((j - k) & (r - 1)), x + j, y + j, (j - k) & r ? -1 : 1, k);
  }
}

// In place, from the first n words of a. `work` has n words.
NK_KERNEL void nussbaumer_forward(modulus32 mod, uint32_t *a, size_t n, uint32_t *work) {
  const size_t m = nussbaumer_m(n), r = n >> __builtin_ctz((uint32_t)m);
  TRACE_INPUT(a, n);
  copy_bytes(work, a, n * sizeof *a);
  // The upper m polynomials start as zero, so the first layer is a copy.
  for (size_t i = 0; i < m; i++) {
    for (size_t j = 0; j < r; j++) a[r * i + j] = a[n + r * i + j] = work[m * j + i];
  }
  TRACE_STAGE(STAGE_REORDER, a, 2 * n, 1, 0);
  for (size_t t = m / 2; t > 0; t /= 2) {
    for (size_t start = 0, k = 0; start < 2 * m; start += 2 * t, k = reversed_increment(k, r / 2)) {
      for (size_t i = start; i < start + t; i++)
        nussbaumer_butterfly(mod, a + r * i, a + r * (i + t), r, k, work);
    }
    TRACE_STAGE(STAGE_COOLEY_TUKEY, a, 2 * n, 1, 0);
  }
}

// In place, into the first n words of a. `work` has n words.
NK_KERNEL void nussbaumer_inverse(modulus32 mod, uint32_t *a, size_t n, uint32_t *work) {
  const size_t m = nussbaumer_m(n), r = n >> __builtin_ctz((uint32_t)m);
  TRACE_INPUT(a, 2 * n);
  for (size_t t = 1, step = r; t <= m; t *= 2, step /= 2) {
    for (size_t i = 0; i < 2 * m; i++) {
      const size_t k = (2 * r - (i & (t - 1)) * step) & (2 * r - 1);
      if (!(i & t)) nussbaumer_butterfly(mod, a + r * i, a + r * (i + t), r, k, work);
    }
    TRACE_STAGE(STAGE_COOLEY_TUKEY, a, 2 * n, 1, 0);
  }
  // Z_i = D_i + u·D_(i + m), and the transforms have left a factor 2m.
  for (size_t i = 0; i < m; i++) nussbaumer_butterfly(mod, a + r * i, a + n + r * i, r, 1, work);
  TRACE_STAGE(STAGE_COOLEY_TUKEY, a, 2 * n, 1, 0);
  const uint32_t scale = reciprocal_of_two_power(mod, 2 * m);
  copy_bytes(work, a, n * sizeof *a);
  for (size_t i = 0; i < m; i++) {
    for (size_t j = 0; j < r; j++) a[m * j + i] = mod32_multiply(mod, work[r * i + j], scale);
  }
  TRACE_STAGE(STAGE_REORDER, a, n, mod32_reduce(mod, scale), 0);
}

// a = a∘b. Only forward transforms, and their sums, may be multiplied: the 2m points have no room
// for the degree of a third factor. `work` has 4n words, or n from 64 on.
NK_KERNEL void nussbaumer_pointwise(modulus32 mod, uint32_t *a, const uint32_t *b, size_t n,
                                    uint32_t *work) {
  const size_t r = n >> __builtin_ctz((uint32_t)nussbaumer_m(n));
  for (size_t at = 0; at < 2 * n; at += r) {
    if (r <= NUSSBAUMER_BASE) {
      multiply_negacyclic(mod, a + at, b + at, r, KARATSUBA_BASE, work);
      continue;
    }
    uint32_t *const x = work, *const y = work + 2 * r, *const rest = work + 4 * r;
    copy_bytes(x, a + at, r * sizeof *a);
    copy_bytes(y, b + at, r * sizeof *b);
    nussbaumer_forward(mod, x, r, rest);
    nussbaumer_forward(mod, y, r, rest);
    nussbaumer_pointwise(mod, x, y, r, rest);
    nussbaumer_inverse(mod, x, r, rest);
    copy_bytes(a + at, x, r * sizeof *a);
  }
}
