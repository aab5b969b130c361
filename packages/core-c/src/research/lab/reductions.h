// One product through each of the three reductions, for an odd q < 2^14.
#pragma once

#include "../../ring/kred_general.h"
#include "trinomial.h"

// From (q, a, b) with |a| < 2^15 and |b| < q, to Montgomery's a·b/β, Barrett's a·b and K-RED's
// k·a·b.
NK_KERNEL nk_status lab_reductions(uint8_t *results, const uint8_t *operands) {
  const int32_t *const in = (const int32_t *)operands;
  int32_t *const out = (int32_t *)results;
  const int q = in[0], a = in[1], b = in[2], shift = __builtin_ctz((uint32_t)q - 1);
  const modulus16 m = make_modulus16(q);
  const lazy_poly form = {.k = (uint64_t)(q - 1) >> shift, .m = shift};
  out[0] = montgomery_reduce(&m, a * b);
  // One lane of v16_multiply_twiddle on SIMD128, which has no scalar twin.
  out[1] = a * b - q * ((a * MOD16_BARRETT_COMPANION(b, q) + (1 << 14)) >> 15);
  out[2] = (int32_t)general_k_red(&form, (uint64_t)((int64_t)a * b));
  return NK_OK;
}
