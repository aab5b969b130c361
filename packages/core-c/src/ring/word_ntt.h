// The scalar NTT of Z_q[X]/(X^n ± 1), for any odd prime q of word.h. It stops at `blocks` residues
// modulo X^d - γ, in bit-reversed order. The root has order 2·blocks, or modulo X^n - 1 order
// blocks. Values are in [0, q).
#pragma once

#include "../arith/bit_reverse.h"
#include "../trace.h"
#include "karatsuba.h"

typedef struct {
  word_modulus m;
  size_t n, blocks, d;
  const ring_word *table, *back; // twiddles in Montgomery form
} word_ntt;

// In the layer of m blocks, block i has the twiddle table[m + i], and -1 over that is
// back[2m - 1 - i]. Modulo X^n + 1 both are Ψ_rev. Modulo X^n - 1, `back` follows `table`.
NK_KERNEL void word_ntt_make_table(word_modulus m, ring_word *table, size_t blocks, ring_word root,
                                   bool cyclic) {
  const size_t count = cyclic ? blocks / 2 : blocks;
  ring_word *const powers = table + blocks - count, *const back = table + blocks;
  const ring_word one = word_montgomery_form(m, 1), step = word_montgomery_form(m, root);
  ring_word power = one;
  for (size_t i = 0, at = 0; i < count; i++, at = reversed_increment(at, count / 2)) {
    powers[at] = power;
    power = word_multiply(m, power, step);
  }
  if (!cyclic) return;
  // Every layer starts with the same twiddles, and after the first they are those of Ψ_rev.
  table[0] = back[0] = one;
  for (size_t layer = 1; layer < blocks; layer *= 2) {
    for (size_t i = 0; i < layer; i++) table[layer + i] = powers[i];
    for (size_t h = 1; h < layer; h *= 2)
      copy_bytes(back + 2 * (layer - h), powers + h, h * sizeof one);
    back[2 * layer - 1] = word_subtract(m, 0, one);
  }
}

NK_KERNEL void word_ntt_forward(const word_ntt *ring, ring_word *a) {
  const word_modulus mod = ring->m;
  TRACE_INPUT(a, ring->n);
  for (size_t m = 1, t = ring->n / 2; m < ring->blocks; m *= 2, t /= 2) {
    for (size_t i = 0; i < m; i++) {
      const ring_word s = ring->table[m + i];
      for (size_t j = 2 * i * t; j < (2 * i + 1) * t; j++) {
        const ring_word u = a[j], v = word_multiply(mod, a[j + t], s);
        a[j] = word_add(mod, u, v);
        a[j + t] = word_subtract(mod, u, v);
        TRACE_BUTTERFLY(a + j, a + j + t, word_plain_form(mod, s));
      }
    }
    TRACE_STAGE(STAGE_COOLEY_TUKEY, a, ring->n, 1, 0);
  }
}

NK_KERNEL void word_ntt_inverse(const word_ntt *ring, ring_word *a) {
  const word_modulus mod = ring->m;
  TRACE_INPUT(a, ring->n);
  for (size_t h = ring->blocks / 2, t = ring->d; h > 0; h /= 2, t *= 2) {
    for (size_t i = 0; i < h; i++) {
      const ring_word s = ring->back[2 * h - 1 - i];
      for (size_t j = 2 * i * t; j < (2 * i + 1) * t; j++) {
        const ring_word u = a[j], v = a[j + t];
        a[j] = word_add(mod, u, v);
        a[j + t] = word_multiply(mod, word_difference(mod, v, u), s);
        TRACE_BUTTERFLY(a + j, a + j + t, mod.q - word_plain_form(mod, s));
      }
    }
    TRACE_STAGE(STAGE_GENTLEMAN_SANDE, a, ring->n, 1, 0);
  }
  const ring_word scale = reciprocal_of_two_power(mod, ring->blocks);
  for (size_t j = 0; j < ring->n; j++) a[j] = word_multiply(mod, a[j], scale);
  TRACE_STAGE(STAGE_SCALE, a, ring->n, word_plain_form(mod, scale), 0);
}

NK_INLINE ring_word word_ntt_gamma(const word_ntt *ring, size_t block) {
  const ring_word w = ring->table[(ring->blocks + block) / 2];
  return block % 2 ? word_subtract(ring->m, 0, w) : w;
}

// a = a∘b. `work` has 4d words.
NK_KERNEL void word_ntt_pointwise(const word_ntt *ring, ring_word *a, const ring_word *b,
                                  ring_word *work) {
  const word_modulus m = ring->m;
  for (size_t i = 0, d = ring->d; i < ring->blocks; i++) {
    if (d == 1) {
      a[i] = word_montgomery_form(m, word_multiply(m, a[i], b[i]));
    } else {
      multiply_modulo(m, a + d * i, b + d * i, d, word_ntt_gamma(ring, i), KARATSUBA_BASE, work);
    }
  }
}

// 1/a modulo X^d - γ, or zero if there is none. With a = e(Y) + X·o(Y) and Y = X², the norm
// e² - Y·o² lies in the ring of half the degree, and 1/a = (e - X·o)/norm. `work` has 4d words.
NK_KERNEL void block_reciprocal(word_modulus m, ring_word *a, size_t d, ring_word gamma,
                                ring_word *work) {
  if (d == 1) {
    *a = word_plain_form(m, word_power(m, word_montgomery_form(m, *a), m.q - 2));
    return;
  }
  const size_t h = d / 2;
  ring_word *const even = work, *const odd = work + h, *const norm = a, *const square = a + h;
  for (size_t i = 0; i < h; i++) even[i] = a[2 * i], odd[i] = a[2 * i + 1];
  copy_bytes(a, work, d * sizeof *a);
  multiply_modulo(m, norm, even, h, gamma, KARATSUBA_BASE, work + d);
  multiply_modulo(m, square, odd, h, gamma, KARATSUBA_BASE, work + d);
  for (size_t i = 0; i < h; i++) {
    norm[i] =
        word_subtract(m, norm[i], i > 0 ? square[i - 1] : word_multiply(m, square[h - 1], gamma));
  }
  block_reciprocal(m, norm, h, gamma, work + d);
  multiply_modulo(m, even, norm, h, gamma, KARATSUBA_BASE, work + d);
  multiply_modulo(m, odd, norm, h, gamma, KARATSUBA_BASE, work + d);
  for (size_t i = 0; i < h; i++) a[2 * i] = even[i], a[2 * i + 1] = word_subtract(m, 0, odd[i]);
}

// Whether every block of `bytes` bytes, an even number, has one that is not zero.
NK_KERNEL bool has_no_zero_block(const void *values, size_t blocks, size_t bytes) {
  const uint16_t *pairs = values;
  uint32_t singular = 0;
  for (size_t i = 0; i < blocks; i++) {
    uint32_t any = 0;
    for (size_t j = 0; j < bytes; j += 2) any |= *pairs++;
    singular |= any - 1;
  }
  bool invertible = !(singular >> 31);
  DECLASSIFY(&invertible, sizeof invertible, "the caller learns whether there is an inverse");
  return invertible;
}

// Inverts each residue, and returns whether all had an inverse. `work` has 4d words.
NK_KERNEL bool word_ntt_reciprocal(const word_ntt *ring, ring_word *a, ring_word *work) {
  for (size_t i = 0; i < ring->blocks; i++)
    block_reciprocal(ring->m, a + ring->d * i, ring->d, word_ntt_gamma(ring, i), work);
  return has_no_zero_block(a, ring->blocks, ring->d * sizeof *a);
}
