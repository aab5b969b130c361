// The memory-efficient NTT of Roy et al., Algorithm 2. Each memory word holds the two coefficients
// of a butterfly, twiddles are computed on the way, and the forward transform starts them at
// ψ^(n/m) to merge the negative wrap. The paper prints three slips, corrected here: lines 8 to 15
// mix addresses with indices, line 17 steps by ω_n for ω_m, and the last loop never sets ω_m.
#pragma once

#include "../arith/bit_reverse.h"
#include "../trace.h"
#include "word.h"

typedef struct {
  uint32_t low, high;
} memory_word;

NK_INLINE memory_word compact_butterfly(modulus32 mod, memory_word word, uint32_t omega) {
  const uint32_t t = mod32_multiply(mod, word.high, omega);
  return (memory_word){mod32_add(mod, word.low, t), mod32_subtract(mod, word.low, t)};
}

// The butterfly on `word`, whose results go to u and v.
#define TRACE_WORD(word, u, v)                                                                     \
  TRACE_MOVING_BUTTERFLY(&(word).low, &(word).high, &(u), &(v), mod32_reduce(mod, omega), -1)

// In place, in natural order on both sides: entry i of the transform is the value at ψ^(2i + 1).
// ψ has order 2n, values are in [0, q), and `memory` has n/2 words.
NK_KERNEL void compact_ntt(modulus32 mod, uint32_t *a, size_t n, uint32_t psi, bool inverse,
                           memory_word *memory) {
  const uint32_t root = word_power(mod, mod32_montgomery_form(mod, psi), inverse ? 2 * n - 1 : 1);
  TRACE_INPUT(a, n);
  for (size_t j = 0, from = 0; j < n / 2; j++, from = reversed_increment(from, n / 4)) {
    memory[j] = (memory_word){a[from], a[from + n / 2]};
  }
  TRACE_STAGE(STAGE_REORDER, &memory->low, n, 1, 0);

  for (size_t m = 2, n_over_m = n / 2; m <= n; m *= 2, n_over_m /= 2) {
    const uint32_t omega_2m = word_power(mod, root, n_over_m);
    const uint32_t omega_m = mod32_multiply(mod, omega_2m, omega_2m);
    uint32_t omega = inverse ? mod32_montgomery_form(mod, 1) : omega_2m;
    for (size_t j = 0; j < m / 2; j++, omega = mod32_multiply(mod, omega, omega_m)) {
      if (m == n) {
        memory[j] = compact_butterfly(mod, memory[j], omega);
        TRACE_WORD(memory[j], memory[j].low, memory[j].high);
      }
      // Two words trade halves, which makes them the pairs of the next m.
      for (size_t k = 0; m < n && k < n / 2; k += m) {
        const memory_word x = compact_butterfly(mod, memory[k + j], omega);
        const memory_word y = compact_butterfly(mod, memory[k + j + m / 2], omega);
        memory[k + j] = (memory_word){x.low, y.low};
        memory[k + j + m / 2] = (memory_word){x.high, y.high};
        TRACE_WORD(memory[k + j], memory[k + j].low, memory[k + j + m / 2].low);
        TRACE_WORD(memory[k + j + m / 2], memory[k + j].high, memory[k + j + m / 2].high);
      }
    }
    TRACE_STAGE(STAGE_COOLEY_TUKEY, &memory->low, n, 1, 0);
  }

  for (size_t j = 0; j < n / 2; j++) a[j] = memory[j].low, a[j + n / 2] = memory[j].high;
  TRACE_STAGE(STAGE_REORDER, a, n, 1, 0);
  if (!inverse) return;
  uint32_t scale = reciprocal_of_two_power(mod, n);
  for (size_t j = 0; j < n; j++, scale = mod32_multiply(mod, scale, root))
    a[j] = mod32_multiply(mod, a[j], scale);
  TRACE_STAGE(STAGE_TWIST, a, n, mod32_reduce(mod, reciprocal_of_two_power(mod, n)), 0);
}
