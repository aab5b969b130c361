// The steps of nttkit/ring on the scalar kernels of word.h. The room to work holds both operands,
// and then what the kernels need. A transformed value is n words, or 2n for Nussbaumer.
#pragma once

#include "operations.h"
#include "word_ntt.h"

#ifndef NK_WIDE_WORDS
#include "compact_ntt.h"
#include "kred_general.h"
#include "nussbaumer.h"
#endif

enum { WORD_BITS = 8 * sizeof(ring_word) };

typedef struct {
  ring_request request;
  word_ntt ntt;
  ring_word *work;
} word_ring;

NK_INLINE size_t transformed_words(const ring_request *r) {
  return r->algorithm == RING_NUSSBAUMER ? 2 * r->n : r->n;
}

NK_INLINE bool has_no_transform(const ring_request *r) {
  return r->algorithm == RING_KARATSUBA || r->algorithm == RING_SCHOOLBOOK;
}

NK_INLINE ring_lengths word_ring_lengths(const ring_request *r) {
  const size_t size = transformed_words(r), padded = whole_lanes(size);
  const bool has_table = (r->algorithm == RING_NTT || r->algorithm == RING_K_RED) && !is_linear(r);
  const size_t table = has_table ? (r->polynomial == RING_CYCLIC ? 2 : 1) * r->blocks : 0;
  const size_t kernels =
      is_linear(r) ? 0 : (r->polynomial == RING_TRINOMIAL ? 12 : 4) * whole_lanes(r->n);
  return lengths_of(r, size * sizeof(ring_word), table * sizeof(ring_word),
                    (2 * padded + kernels) * sizeof(ring_word));
}

// Karatsuba and the schoolbook method have no transform.
NK_KERNEL void ring_transform(const word_ring *ring, ring_word *a, bool inverse) {
  const word_ntt *const ntt = &ring->ntt;
  switch (ring->request.algorithm) {
  case RING_NTT:
    (inverse ? word_ntt_inverse : word_ntt_forward)(ntt, a);
    break;
#ifndef NK_WIDE_WORDS
  case RING_K_RED:
    kred_general(ntt, a, inverse, (uint64_t *)ring->work);
    break;
  case RING_COMPACT:
    compact_ntt(ntt->m, a, ntt->n, (uint32_t)ring->request.root, inverse,
                (memory_word *)ring->work);
    break;
  case RING_NUSSBAUMER:
    (inverse ? nussbaumer_inverse : nussbaumer_forward)(ntt->m, a, ntt->n, ring->work);
    break;
#endif
  default:
    break;
  }
}

NK_KERNEL void ring_pointwise(const word_ring *ring, ring_word *a, const ring_word *b) {
  const word_ntt *const ntt = &ring->ntt;
  const ring_request *const r = &ring->request;
  const ptrdiff_t base = r->algorithm == RING_KARATSUBA ? KARATSUBA_BASE : SCHOOLBOOK_ONLY;
#ifndef NK_WIDE_WORDS
  if (r->algorithm == RING_NUSSBAUMER) {
    nussbaumer_pointwise(ntt->m, a, b, ntt->n, ring->work);
    return;
  }
#endif
  if (!has_no_transform(r)) {
    word_ntt_pointwise(ntt, a, b, ring->work);
  } else if (r->polynomial == RING_TRINOMIAL) {
    multiply_trinomial(ntt->m, a, b, ntt->n, base, ring->work);
  } else if (r->polynomial == RING_CYCLIC) {
    multiply_modulo(ntt->m, a, b, ntt->n, word_montgomery_form(ntt->m, 1), base, ring->work);
  } else {
    multiply_negacyclic(ntt->m, a, b, ntt->n, base, ring->work);
  }
}

// An operand as words in [0, q). Reading may spill into the next whole_lanes(n) words.
NK_KERNEL void read_operand(const ring_request *r, ring_word *x, const ring_buffers *buffers,
                            int i) {
  if (takes_transformed(r)) {
    copy_bytes(x, buffers->operands[i], transformed_words(r) * sizeof *x);
    return;
  }
  read_words(r, (uint8_t *)x, buffers->operands[i], r->formats[i], r->n);
  resize_words(x, WORD_BITS, x, result_bits(r), whole_lanes(r->n));
}

NK_KERNEL nk_status run_word_ring(const ring_request *r, const ring_buffers *buffers) {
  const ring_step step = r->step;
  const size_t size = transformed_words(r), padded = whole_lanes(size);
  const bool cyclic = r->polynomial == RING_CYCLIC;
  ring_word *const a = (ring_word *)buffers->work, *const b = a + padded;
  ring_word *const table = (ring_word *)buffers->table;
  const word_modulus m = make_word_modulus((ring_word)r->q);
  if (step == RING_TABLE) {
    word_ntt_make_table(m, table, r->blocks, (ring_word)r->root, cyclic);
    return NK_OK;
  }
  const ring_word *const back =
      cyclic && r->algorithm == RING_NTT && !is_linear(r) ? table + r->blocks : table;
  const word_ring ring = {
      *r, {m, r->n, r->blocks, r->n >> __builtin_ctz(r->blocks | r->n), table, back}, b + padded};

  for (int i = 0; i < operands_of(r); i++) {
    read_operand(r, i ? b : a, buffers, i);
    if (!takes_transformed(r) && step != RING_INTERPOLATE) ring_transform(&ring, i ? b : a, false);
  }
  if (is_sum(r)) {
    add_words(WORD_BITS, r->q, a, a, b, padded, step == RING_SUBTRACT);
  } else if (step == RING_SCALE) {
    scale_words(WORD_BITS, make_modulus64(r->q), a, a, r->factor, padded);
  } else if (operands_of(r) == 2) {
    ring_pointwise(&ring, a, b);
  }
  if (step == RING_RECIPROCAL && !word_ntt_reciprocal(&ring.ntt, a, ring.work))
    return NK_NOT_INVERTIBLE;
  if (gives_transformed(r)) {
    copy_bytes(buffers->out, a, size * sizeof *a);
    return NK_OK;
  }
  if (step != RING_RESIDUES) ring_transform(&ring, a, true);
  write_words(r, buffers->out, (uint8_t *)a, WORD_BITS, (uint8_t *)a);
  return NK_OK;
}
