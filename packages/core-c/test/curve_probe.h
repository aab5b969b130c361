// The group and the field behind a hybrid. Include the curve first.
#pragma once

#include "probe.h"

// The same for each of `count` private keys and points, with one call of group_exchange.
PROBE probe_exchange(uint8_t *secrets, uint8_t *points, uint32_t count, const uint8_t *keys,
                     const uint8_t *peers) {
  group_job jobs[BATCH];
  uint8_t scalars[BATCH][SCALAR_BYTES];
  if (count > BATCH) return NK_BAD_REQUEST;
  for (size_t i = 0; i < count; i++) {
    jobs[i] = (group_job){scalars[i], peers + POINT_BYTES * i, secrets + SCALAR_BYTES * i,
                          points + POINT_BYTES * i};
    if (!group_scalar(scalars[i], keys + SCALAR_BYTES * i)) return NK_NO_SCALAR;
    if (!group_accepts(jobs[i].peer)) return NK_INVALID_POINT;
  }
  group_exchange(jobs, count);
  return NK_OK;
}

NK_KERNEL void read_element(fe *out, const uint8_t *bytes) {
  integer x;
  for (size_t lane = 0; lane < WORD_LANES; lane++) load_lane(&x, lane, bytes, BIG_ENDIAN_GROUP);
  fe_from_integer(out, &x);
}

NK_KERNEL void write_product(uint8_t *bytes, const fe *a, const fe *b) {
  fe t;
  integer x;
  fe_multiply(&t, a, b);
  fe_residue(&x, &t);
  store_lane(bytes, &x, WORD_LANES - 1);
}

#if defined(__wasm__) && NK_DOUBLES
nk_status fused_field(uint8_t *, uint8_t *, uint8_t *, const uint8_t *, const uint8_t *);
#endif

// (a - b)(a + b), (a - b)² and a/b, in the curve's byte order. b = 0 gives 0.
PROBE probe_field(uint8_t *product_out, uint8_t *square_out, uint8_t *quotient_out,
                  const uint8_t *a_bytes, const uint8_t *b_bytes) {
#if defined(__wasm__) && NK_DOUBLES && !defined(NK_FUSED_WORDS)
  if (v_fuses()) return fused_field(product_out, square_out, quotient_out, a_bytes, b_bytes);
#endif
  fe a, b, sum, difference, plain_one;
  fe_set(&plain_one, 1);
  read_element(&a, a_bytes);
  read_element(&b, b_bytes);
  fe_add(&sum, &a, &b);
  fe_subtract(&difference, &a, &b);
  fe_multiply(&sum, &sum, &difference);
  write_product(product_out, &sum, &plain_one);
  fe_square(&difference, &difference);
  write_product(square_out, &difference, &plain_one);
  fe_invert(&b, 1);
  write_product(quotient_out, &a, &b);
  return NK_OK;
}

#if defined(__wasm__) && defined(NK_FUSED_WORDS)
nk_status fused_field(uint8_t *product, uint8_t *square, uint8_t *quotient, const uint8_t *a,
                      const uint8_t *b) {
  return probe_field(product, square, quotient, a, b);
}
#endif
