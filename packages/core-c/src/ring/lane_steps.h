// The family of nttkit/ring for any q up to 2^64. A ring in lanes is computed modulo one or more
// primes: q itself for the NTT, and the primes of crt.h otherwise. Its transformed value is each
// prime's values in turn. What has no place in lanes runs on words of 64 bits.
#pragma once

#define NK_WIDE_WORDS
#include "crt.h"
#include "word_steps.h"

typedef struct {
  const ring_request *request;
  bool is_crt;
  size_t primes;
  lane_shape shape;
  size_t tables; // where the first prime's starts
  // The room to work starts with all the primes' values. Then come one prime's, and each
  // operand's words.
  size_t other, words[2], end;
} lane_ring;

NK_INLINE bool runs_in_lanes(const ring_request *r) {
  return r->algorithm == RING_CRT || (r->algorithm == RING_NTT && r->blocks == r->n);
}

// A product modulo a trinomial is first taken whole, in a ring that is large enough.
NK_INLINE size_t transform_size(const ring_request *r) {
  return r->polynomial == RING_TRINOMIAL ? (size_t)4 << (31 - __builtin_clz(r->n - 1)) : r->n;
}

// Whether the values can be worked on where the result goes.
NK_INLINE bool works_in_result(const lane_ring *ring) {
  const ring_request *const r = ring->request;
  return gives_transformed(r) ||
         (!ring->is_crt && ring->shape.bits == result_bits(r) && ring->shape.count == r->n);
}

NK_INLINE bool transforms_operands(const ring_request *r) {
  return !takes_transformed(r) && r->step != RING_PACK && r->step != RING_INTERPOLATE;
}

// Whether operand i suits prime_read_short.
NK_INLINE bool reads_short(const lane_ring *ring, int i) {
  const ring_request *const r = ring->request;
  return ring->shape.bits == 16 && ring->shape.count == r->n && transforms_operands(r) &&
         format_bits(r->formats[i]) == 32;
}

// Whether operand i can be read where its values go.
NK_INLINE bool reads_in_place(const lane_ring *ring, int i) {
  const ring_request *const r = ring->request;
  return takes_transformed(r) || reads_short(ring, i) ||
         (!ring->is_crt && ring->shape.bits == reading_bits(r, r->formats[i]));
}

// Room is set aside only for what the step uses.
NK_KERNEL lane_ring make_lane_ring(const ring_request *r) {
  const bool is_crt = r->algorithm == RING_CRT;
  lane_ring ring = {.request = r,
                    .is_crt = is_crt,
                    .primes = is_crt ? r->primes : 1,
                    .shape = make_lane_shape(is_crt ? RING_PRIMES[0] : r->q, transform_size(r),
                                             r->polynomial == RING_CYCLIC),
                    .tables = is_crt ? sizeof(crt_constants) : 0};
  const size_t bytes = ring.shape.value_bytes, words = ring.shape.count * sizeof(uint64_t);
  if (r->step == RING_TABLE) {
    ring.end = 2 * words;
    return ring;
  }
  ring.other = works_in_result(&ring) ? 0 : ring.primes * bytes;
  ring.end = ring.other + (r->step == RING_MULTIPLY || r->step == RING_RECIPROCAL ? bytes : 0);
  // The CRT keeps both operands' words for all its primes. The NTT is done with each in turn.
  ring.words[0] = ring.end;
  ring.words[1] = ring.end + (is_crt ? words : 0);
  if (!works_in_result(&ring) && (is_crt || r->n % LANE_WORDS)) ring.end += words;
  for (int i = 0; i < operands_of(r); i++) {
    if (!reads_in_place(&ring, i)) ring.end = ring.words[i] + words;
  }
  return ring;
}

NK_KERNEL bool family_lengths(const ring_request *r, ring_lengths *lengths) {
  const bool fits = r->algorithm == RING_CRT   ? r->primes >= 1 && r->primes <= RING_MAX_PRIMES
                    : r->algorithm == RING_NTT ? has_splitting(r)
                                               : has_no_transform(r) && r->step != RING_TABLE;
  const bool needs_lanes = r->step >= RING_PACK || r->step == RING_AUTOMORPHISM;
  if (!fits || (needs_lanes && !runs_in_lanes(r))) return false;
  if (!runs_in_lanes(r)) {
    *lengths = word_ring_lengths(r);
    return true;
  }
  const lane_ring ring = make_lane_ring(r);
  *lengths = lengths_of(r, ring.primes * ring.shape.value_bytes,
                        ring.tables + ring.primes * ring.shape.table_bytes, ring.end);
  return true;
}

// Brings an operand's coefficients to [0, q), which the CRT does once for all its primes.
NK_INLINE void read_for_crt(const lane_ring *ring, const ring_buffers *buffers, int i) {
  const ring_request *const r = ring->request;
  const size_t size = (size_t)result_bits(r) / 8, read = whole_lanes(r->n);
  uint8_t *const words = buffers->work + ring->words[i];
  read_words(r, words, buffers->operands[i], r->formats[i], r->n);
  if (read < ring->shape.count) zero_bytes(words + read * size, (ring->shape.count - read) * size);
}

// Operand i modulo one prime, in lanes. They are put in `room`, unless they are there already.
NK_KERNEL const uint8_t *lanes_of_operand(const lane_ring *ring, const ring_buffers *buffers, int i,
                                          const prime_constants *p, uint8_t *room) {
  const ring_request *const r = ring->request;
  uint8_t *const words = reads_in_place(ring, i) ? room : buffers->work + ring->words[i];
  if (ring->is_crt) {
    if (result_bits(r) == 32) return words;
    crt_split(p, room, words, ring->shape.count, (r->q - 1) >> 32);
    return room;
  }
  if (reads_short(ring, i)) {
    prime_read_short(p, room, buffers->operands[i], r->n, r->formats[i] == RING_INT32);
    return room;
  }
  read_words(r, words, buffers->operands[i], r->formats[i], r->n);
  resize_words(room, ring->shape.bits, words, result_bits(r), whole_lanes(r->n));
  clear_padding(&ring->shape, room);
  return room;
}

// One prime's share of a step. Returns false where a reciprocal does not exist.
NK_KERNEL bool run_modulo_prime(const lane_ring *ring, const ring_buffers *buffers, size_t index,
                                uint8_t *values) {
  const ring_request *const r = ring->request;
  const lane_shape *const shape = &ring->shape;
  const prime_constants *const p =
      (const prime_constants *)(buffers->table + ring->tables + index * shape->table_bytes);
  uint8_t *const other = buffers->work + ring->other;
  const uint8_t *operands[2] = {0};
  for (int i = 0; i < operands_of(r); i++) {
    uint8_t *const room = i || r->step == RING_RECIPROCAL ? other : values;
    if (takes_transformed(r)) {
      operands[i] = buffers->operands[i] + index * shape->value_bytes;
      continue;
    }
    operands[i] = lanes_of_operand(ring, buffers, i, p, room);
    if (!transforms_operands(r)) continue;
    prime_forward(shape, p, room, operands[i]);
    operands[i] = room;
  }

  switch (r->step) {
  case RING_MULTIPLY:
    shape->kernels->product(p, values, operands[0], operands[1], shape->count);
    prime_inverse(shape, p, values, values, true);
    break;
  case RING_POINTWISE:
    shape->kernels->dot(p, values, &(lane_terms){1, {operands[0]}, {operands[1]}, NULL},
                        shape->count);
    break;
  case RING_SCALE: {
    const stored_twiddle c =
        store_twiddle(shape->kernels->kind, make_modulus64(p->q), p->q_inverse, r->factor % p->q);
    shape->kernels->scale(p->q, c, values, operands[0], shape->count);
    break;
  }
  case RING_AUTOMORPHISM:
    permute_values(shape->bits, values, operands[0], r->n, (uint32_t)r->factor, shape->cyclic);
    clear_padding(shape, values);
    break;
  case RING_ADD:
  case RING_SUBTRACT:
    add_words(shape->bits, p->q, values, operands[0], operands[1], shape->count,
              r->step == RING_SUBTRACT);
    break;
  case RING_INVERSE:
  case RING_INTERPOLATE:
    prime_inverse(shape, p, values, operands[0], false);
    break;
  case RING_RECIPROCAL:
    if (!has_no_zero_block(other, r->n, (size_t)shape->bits / 8)) return false;
    prime_reciprocal(shape, p, r->q, values, other);
    prime_inverse(shape, p, values, values, false);
    break;
  case RING_UNPACK:
    copy_bytes(values, operands[0], shape->value_bytes);
    break;
  default:
    break;
  }
  return true;
}

NK_KERNEL nk_status family_run(const ring_request *r, const ring_buffers *buffers) {
  if (!runs_in_lanes(r)) return run_word_ring(r, buffers);
  const lane_ring ring = make_lane_ring(r);
  const lane_shape *const shape = &ring.shape;
  uint64_t *const words = (uint64_t *)(buffers->work + ring.words[0]);
  if (r->step == RING_TABLE) {
    const modulus64 m = make_modulus64(r->q);
    if (ring.is_crt) {
      make_crt_table(shape, (crt_constants *)buffers->table, ring.primes, m, words);
    } else {
      make_prime_table(shape, (prime_constants *)buffers->table, m, r->root, 1, words);
    }
    return NK_OK;
  }

  uint8_t *const values = works_in_result(&ring) ? buffers->out : buffers->work;
  for (int i = 0; ring.is_crt && !takes_transformed(r) && i < operands_of(r); i++)
    read_for_crt(&ring, buffers, i);
  for (size_t i = 0; i < ring.primes; i++) {
    if (!run_modulo_prime(&ring, buffers, i, values + i * shape->value_bytes))
      return NK_NOT_INVERTIBLE;
  }
  if (works_in_result(&ring)) return NK_OK;

  if (ring.is_crt) {
    crt_combine((crt_constants *)buffers->table, ring.primes, r->q, words, values, shape->count);
    if (r->polynomial == RING_TRINOMIAL) fold_trinomial((modulus64){.q = r->q}, words, r->n);
  }
  write_words(r, buffers->out, ring.is_crt ? (uint8_t *)words : values,
              ring.is_crt ? 64 : shape->bits, (uint8_t *)words);
  return NK_OK;
}

// sum + Σ a∘b for the request's POINTWISE. The sum may be empty, and so may the pairs at the end.
NK_KERNEL nk_status ring_dot(uint8_t *out, size_t out_bytes, const uint8_t *request,
                             const uint8_t *table, size_t table_bytes, const uint8_t *sum,
                             size_t sum_bytes, const uint8_t *a0, size_t a0_bytes,
                             const uint8_t *b0, size_t b0_bytes, const uint8_t *a1, size_t a1_bytes,
                             const uint8_t *b1, size_t b1_bytes, const uint8_t *a2, size_t a2_bytes,
                             const uint8_t *b2, size_t b2_bytes, const uint8_t *a3, size_t a3_bytes,
                             const uint8_t *b3, size_t b3_bytes) {
  const ring_request *const r = (const ring_request *)request;
  ring_lengths needed;
  if (r->step != RING_POINTWISE || !runs_in_lanes(r) ||
      ring_sizes((uint8_t *)&needed, request) != NK_OK || out_bytes != needed.out ||
      table_bytes != needed.table || (sum_bytes > 0 && sum_bytes != out_bytes))
    return NK_BAD_REQUEST;
  const size_t sizes[] = {a0_bytes, b0_bytes, a1_bytes, b1_bytes,
                          a2_bytes, b2_bytes, a3_bytes, b3_bytes};
  lane_terms terms = {0, {a0, a1, a2, a3}, {b0, b1, b2, b3}, sum_bytes > 0 ? sum : NULL};
  while (terms.count < RING_DOT_TERMS && sizes[2 * terms.count] == out_bytes &&
         sizes[2 * terms.count + 1] == out_bytes)
    terms.count++;

  const lane_ring ring = make_lane_ring(r);
  const size_t bytes = ring.shape.value_bytes;
  for (size_t i = 0; i < ring.primes; i++) {
    const uint8_t *const p = table + ring.tables + i * ring.shape.table_bytes;
    ring.shape.kernels->dot((const prime_constants *)p, out + i * bytes, &terms, ring.shape.count);
    for (size_t t = 0; t < terms.count; t++) terms.a[t] += bytes, terms.b[t] += bytes;
    if (terms.sum) terms.sum += bytes;
  }
  return NK_OK;
}
