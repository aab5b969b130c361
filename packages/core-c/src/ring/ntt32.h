// The NTT of Z_q[X]/(X^n + 1) for any prime q < 2^31 with a root ψ of order 2·blocks. It stops at
// `blocks` residues modulo X^d - γ, in bit-reversed order. Values are in [0, q).
#pragma once

#include "../trace.h"
#include "bit_reverse.h"
#include "karatsuba.h"

typedef struct {
  modulus32 m;
  size_t n, blocks, d;
  const uint32_t *table; // Ψ_rev, in Montgomery form
} ntt32;

NK_KERNEL void ntt32_make_table(modulus32 m, uint32_t *table, size_t blocks, uint32_t psi) {
  const uint32_t step = mod32_montgomery_form(m, psi);
  uint32_t power = mod32_montgomery_form(m, 1);
  for (size_t i = 0, at = 0; i < blocks; i++, at = reversed_increment(at, blocks / 2)) {
    table[at] = power;
    power = mod32_multiply(m, power, step);
  }
}

NK_KERNEL void ntt32_forward(const ntt32 *ring, uint32_t *a) {
  const modulus32 mod = ring->m;
  TRACE_INPUT(a, ring->n);
  for (size_t m = 1, t = ring->n / 2; m < ring->blocks; m *= 2, t /= 2) {
    for (size_t i = 0; i < m; i++) {
      const uint32_t s = ring->table[m + i];
      for (size_t j = 2 * i * t; j < (2 * i + 1) * t; j++) {
        const uint32_t u = a[j], v = mod32_multiply(mod, a[j + t], s);
        a[j] = mod32_add(mod, u, v);
        a[j + t] = mod32_subtract(mod, u, v);
        TRACE_BUTTERFLY(a + j, a + j + t, mod32_reduce(mod, s));
      }
    }
    TRACE_STAGE(STAGE_COOLEY_TUKEY, a, ring->n, 1, 0);
  }
}

// A layer's inverse twiddles are its own, negated and in reverse order.
NK_KERNEL void ntt32_inverse(const ntt32 *ring, uint32_t *a) {
  const modulus32 mod = ring->m;
  TRACE_INPUT(a, ring->n);
  for (size_t h = ring->blocks / 2, t = ring->d; h > 0; h /= 2, t *= 2) {
    for (size_t i = 0; i < h; i++) {
      const uint32_t s = ring->table[2 * h - 1 - i];
      for (size_t j = 2 * i * t; j < (2 * i + 1) * t; j++) {
        const uint32_t u = a[j], v = a[j + t];
        a[j] = mod32_add(mod, u, v);
        a[j + t] = mod32_multiply(mod, v + mod.q - u, s);
        TRACE_BUTTERFLY(a + j, a + j + t, mod.q - mod32_reduce(mod, s));
      }
    }
    TRACE_STAGE(STAGE_GENTLEMAN_SANDE, a, ring->n, 1, 0);
  }
  const uint32_t scale = mod32_reciprocal_of_two_power(mod, ring->blocks);
  for (size_t j = 0; j < ring->n; j++) a[j] = mod32_multiply(mod, a[j], scale);
  TRACE_STAGE(STAGE_SCALE, a, ring->n, mod32_reduce(mod, scale), 0);
}

NK_INLINE uint32_t ntt32_gamma(const ntt32 *ring, size_t block) {
  const uint32_t w = ring->table[(ring->blocks + block) / 2];
  return block % 2 ? mod32_subtract(ring->m, 0, w) : w;
}

// a = a∘b. `work` has 4d words.
NK_KERNEL void ntt32_pointwise(const ntt32 *ring, uint32_t *a, const uint32_t *b, uint32_t *work) {
  const modulus32 m = ring->m;
  for (size_t i = 0, d = ring->d; i < ring->blocks; i++) {
    if (d == 1) {
      a[i] = mod32_montgomery_form(m, mod32_multiply(m, a[i], b[i]));
    } else {
      multiply_modulo(m, a + d * i, b + d * i, d, ntt32_gamma(ring, i), KARATSUBA_BASE, work);
    }
  }
}

// 1/a in the field modulo X^d - γ, or zero for zero. With a = e(Y) + X·o(Y) and Y = X², the norm
// e² - Y·o² lies in the field of half the degree, and 1/a = (e - X·o)/norm. `work` has 4d words.
NK_KERNEL void field_reciprocal(modulus32 m, uint32_t *a, size_t d, uint32_t gamma,
                                uint32_t *work) {
  if (d == 1) {
    *a = mod32_reduce(m, mod32_power(m, mod32_montgomery_form(m, *a), m.q - 2));
    return;
  }
  const size_t h = d / 2;
  uint32_t *const even = work, *const odd = work + h, *const norm = a, *const square = a + h;
  for (size_t i = 0; i < h; i++) even[i] = a[2 * i], odd[i] = a[2 * i + 1];
  copy_bytes(a, work, d * sizeof *a);
  multiply_modulo(m, norm, even, h, gamma, KARATSUBA_BASE, work + d);
  multiply_modulo(m, square, odd, h, gamma, KARATSUBA_BASE, work + d);
  for (size_t i = 0; i < h; i++) {
    norm[i] =
        mod32_subtract(m, norm[i], i > 0 ? square[i - 1] : mod32_multiply(m, square[h - 1], gamma));
  }
  field_reciprocal(m, norm, h, gamma, work + d);
  multiply_modulo(m, even, norm, h, gamma, KARATSUBA_BASE, work + d);
  multiply_modulo(m, odd, norm, h, gamma, KARATSUBA_BASE, work + d);
  for (size_t i = 0; i < h; i++) a[2 * i] = even[i], a[2 * i + 1] = mod32_subtract(m, 0, odd[i]);
}

// Inverts each residue, and returns whether all had an inverse. `work` has 4d words.
NK_KERNEL bool ntt32_reciprocal(const ntt32 *ring, uint32_t *a, uint32_t *work) {
  uint32_t singular = 0;
  for (size_t i = 0; i < ring->blocks; i++, a += ring->d) {
    uint32_t any = 0;
    for (size_t j = 0; j < ring->d; j++) any |= a[j];
    singular |= any - 1;
    field_reciprocal(ring->m, a, ring->d, ntt32_gamma(ring, i), work);
  }
  bool invertible = !(singular >> 31);
  DECLASSIFY(&invertible, sizeof invertible, "the caller learns whether there is an inverse");
  return invertible;
}
