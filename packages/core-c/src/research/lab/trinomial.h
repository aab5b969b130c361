// NTTRU's transform for any X^n - X^(n/2) + 1 that splits: the 16-bit kernel, on a plan made at run
// time, with the coefficients in their natural order.
#pragma once

#include "../../ring/papers.h"
#include "../ntt_reference.h"

// The constants that the scalar functions of mod16.h use.
NK_INLINE modulus16 make_modulus16(int q) {
  const modulus32 m = make_modulus32((uint32_t)q);
  const int beta_inverse = (int)mod32_reduce(m, 1 << 16);
  return (modulus16){.q = (int16_t)q,
                     .q_inverse = (int16_t)m.q_inverse,
                     .beta = (int16_t)MOD16_MONTGOMERY_FORM(1, q),
                     .beta_inverse = (int16_t)MOD16_CENTRE(beta_inverse, q)};
}

// Takes a request of ring_run, for a prime q < 2^14 and a root of order 3·blocks. The input is n
// words in [0, q), and the trace is the only output.
NK_KERNEL nk_status lab_trinomial(const uint8_t *request, uint32_t *a, size_t bytes) {
  ring_request r;
  copy_bytes(&r, request, sizeof r);
  if (bytes != r.n * sizeof *a || r.blocks < 2 || r.blocks > r.n) return NK_BAD_REQUEST;
  const int q = (int)r.q, root = (int)r.root, order = 3 * (int)r.blocks;
  const bool inverse = r.step == RING_INVERSE;
  const modulus16 m = make_modulus16(q);
  const int zeta = reference_power(root, order / 6, q);
  const int scale = reference_power(r.blocks, q - 2, q);

  // Node i of the factor tree splits with root^exponents[i], into nodes 2i and 2i + 1.
  int16_t exponents[LAB_MAX_N], twiddles[LAB_MAX_N], x[LAB_MAX_N];
  for (int i = 1; i < (int)r.blocks; i++) {
    const int turn = i % 2 * (i == 3 ? 2 * order / 3 : order / 2);
    exponents[i] = (int16_t)(i == 1 ? order / 6 : (exponents[i / 2] + turn) / 2);
    int w = reference_power(root, inverse ? order - exponents[i] : exponents[i], q);
    if (inverse && i == 1) w = 2 * scale * reference_power(2 * zeta - 1, q - 2, q) % q;
    twiddles[i] = (int16_t)MOD16_MONTGOMERY_FORM(w, q);
  }
  const ntt16_plan plan = {.modulus = &m,
                           .n = r.n,
                           .layers = __builtin_ctz(r.blocks),
                           .inverse = inverse,
                           .scale = MOD16_CENTRE(scale, q),
                           .sixth_root = zeta,
                           .twiddles = twiddles};

  for (size_t i = 0; i < r.n; i++) x[i] = (int16_t)MOD16_CENTRE((int)a[i], q);
  ntt16_layers(&plan, x, x);
  for (size_t i = 0; i < r.n; i++) a[i] = (uint32_t)((x[i] % q + q) % q);
  TRACE_STAGE(STAGE_SCALE, a, r.n, 1, 0);
  return NK_OK;
}
