// The family of nttkit/ring for the papers' algorithms, with an odd q < 2^31. The schemes' rings
// run on the schemes' own kernels, and the others on words of 32 bits.
#pragma once

#include "scheme_kernels.h"
#include "word_steps.h"

// The schemes' kernels keep an order and a root of their own. Only NTTRU's give residues.
NK_INLINE const ring_kernels *kernels_of_request(const ring_request *r) {
  const bool trinomial = r->polynomial == RING_TRINOMIAL;
  if (r->polynomial == RING_CYCLIC || is_linear(r) || r->step == RING_TABLE) return NULL;
  if (trinomial != (r->n == TRINOMIAL_N) || (r->step >= RING_RECIPROCAL && !trinomial)) return NULL;
  return find_ring_kernels(r->algorithm, r->n, (uint32_t)r->q);
}

// Those kernels read signed words of 32 bits. This is the room to make them of any other operand.
NK_INLINE size_t conversion_bytes(const ring_request *r, int i) {
  const bool is_ready = i >= operands_of(r) || takes_transformed(r) || r->formats[i] == RING_INT32;
  return is_ready ? 0 : r->n * sizeof(uint64_t);
}

NK_INLINE bool fits_words(const ring_request *r) {
  switch (r->algorithm) {
  case RING_NTT:
    return has_splitting(r) || (is_linear(r) && r->polynomial == RING_TRINOMIAL);
  case RING_K_RED:
    return r->polynomial == RING_NEGACYCLIC && has_splitting(r) && r->q % 4 == 1;
  case RING_COMPACT:
  case RING_NUSSBAUMER:
    return r->polynomial == RING_NEGACYCLIC && r->step != RING_TABLE;
  default:
    return has_no_transform(r) && r->step != RING_TABLE;
  }
}

NK_KERNEL bool family_lengths(const ring_request *r, ring_lengths *lengths) {
  if (r->q % 2 == 0 || r->q >> 31 || r->step >= RING_PACK) return false;
  if (r->step == RING_AUTOMORPHISM) return false;
  if (kernels_of_request(r)) {
    *lengths = lengths_of(r, transformed_words(r) * sizeof(uint32_t), 0,
                          conversion_bytes(r, 0) + conversion_bytes(r, 1));
    return true;
  }
  *lengths = word_ring_lengths(r);
  return fits_words(r);
}

NK_KERNEL nk_status family_run(const ring_request *r, const ring_buffers *buffers) {
  const ring_kernels *const kernels = kernels_of_request(r);
  if (!kernels) return run_word_ring(r, buffers);
  const uint8_t *operands[2] = {buffers->operands[0], buffers->operands[1]};
  for (int i = 0; i < 2; i++) {
    if (conversion_bytes(r, i) == 0) continue;
    uint8_t *const words = buffers->work + i * conversion_bytes(r, 0);
    read_words(r, words, operands[i], r->formats[i], r->n);
    operands[i] = words;
  }
  return run_ring_kernels(kernels, r->step, (uint32_t *)buffers->out, (const uint32_t *)operands[0],
                          (const uint32_t *)operands[1], transformed_words(r));
}
