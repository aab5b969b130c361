// The steps on coefficients that need no transform, and so are the same for every algorithm.
#pragma once

#include "permutations.h"
#include "request.h"
#include "scaling.h"

NK_INLINE bool is_plain(const ring_request *r) {
  return r->step == RING_TWIST || r->step == RING_REVERSE ||
         (keeps_form(r) && !takes_transformed(r));
}

// REVERSE leaves words as they are, in their own format. The others have room for two operands as
// they are read, or for one and what becomes of it, or its table.
NK_INLINE ring_lengths plain_lengths(const ring_request *r) {
  const size_t padded = whole_lanes(r->n);
  ring_lengths lengths = lengths_of(r, 0, 0, 8 * (padded + padded + 2 * twist_period(padded)));
  if (r->step == RING_REVERSE) lengths.out = lengths.operands[0], lengths.work = 0;
  return lengths;
}

NK_KERNEL nk_status run_plain(const ring_request *r, const ring_buffers *buffers) {
  if (r->step == RING_REVERSE) {
    const size_t degree = r->n >> __builtin_ctz(r->blocks);
    reverse_blocks(buffers->out, buffers->operands[0], r->blocks,
                   degree * (format_bits(r->formats[0]) / 8));
    return NK_OK;
  }
  const size_t padded = whole_lanes(r->n);
  const int bits = result_bits(r);
  uint8_t *const x = buffers->work, *const y = x + padded * (size_t)(bits / 8);
  uint8_t *result = padded == r->n ? buffers->out : y;
  for (int i = 0; i < operands_of(r); i++)
    read_words(r, i ? y : x, buffers->operands[i], r->formats[i], r->n);
  if (is_sum(r)) {
    add_words(bits, r->q, result, x, y, padded, r->step == RING_SUBTRACT);
  } else if (r->step == RING_SCALE) {
    scale_words(bits, make_modulus64(r->q), result, x, r->factor, padded);
  } else if (r->step == RING_TWIST) {
    twist_words(bits, make_modulus64(r->q), result = x, r->factor, padded, y);
  } else {
    permute_coefficients(bits, r->q, result, x, r->n, (uint32_t)r->factor,
                         r->polynomial == RING_CYCLIC);
  }
  if (result != buffers->out) write_words(r, buffers->out, result, bits, result);
  return NK_OK;
}
