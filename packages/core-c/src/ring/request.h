// What the two families behind nttkit/ring have in common: how a call is described, and how its
// operands are read. Each family has three operations. ring_sizes says how large the buffers of a
// request are, ring_table makes a ring's table, and ring_run does every other step.
//
// The caller chooses the algorithm and the root. What is checked here is only what keeps every
// access inside its buffer. Results are in [0, q), in words of 32 bits where q ≤ 2^31 and
// otherwise 64.
#pragma once

#include "../../generated/ring_steps.h"
#include "lane_words.h"

typedef struct {
  uint32_t step, algorithm, polynomial, n;
  uint32_t blocks;     // how many residues the ring splits into
  uint32_t primes;     // of the CRT
  uint32_t formats[2]; // of the operands
  uint64_t q;          // zero stands for 2^64
  uint64_t root;
} ring_request;

// In bytes. A request that needs no table has none.
typedef struct {
  uint32_t out, operands[2], table, work;
} ring_lengths;

typedef struct {
  uint8_t *out;
  const uint8_t *operands[2];
  uint8_t *table, *work;
} ring_buffers;

NK_INLINE bool is_power_of_two(uint32_t x) { return x > 0 && (x & (x - 1)) == 0; }

NK_INLINE int result_bits(const ring_request *r) { return (r->q - 1) >> 31 ? 64 : 32; }

NK_INLINE int operands_of(const ring_request *r) {
  return r->step == RING_TABLE ? 0 : r->step <= RING_POINTWISE ? 2 : 1;
}

NK_INLINE bool is_sum(const ring_request *r) {
  return r->step == RING_ADD || r->step == RING_SUBTRACT;
}

NK_INLINE bool takes_transformed(const ring_request *r) {
  if (is_sum(r)) return r->formats[0] == RING_TRANSFORMED;
  return r->step == RING_POINTWISE || r->step == RING_INVERSE || r->step == RING_UNPACK;
}

NK_INLINE bool gives_transformed(const ring_request *r) {
  if (is_sum(r)) return takes_transformed(r);
  return r->step == RING_POINTWISE || r->step == RING_FORWARD || r->step == RING_PACK;
}

NK_INLINE int format_bits(uint32_t format) {
  return format == RING_INT64 || format == RING_UINT64 ? 64 : 32;
}

NK_INLINE bool is_valid_request(const ring_request *r) {
  if (r->step >= RING_STEPS || r->algorithm >= RING_ALGORITHMS) return false;
  if (r->polynomial >= RING_POLYNOMIALS || r->n < 2 || r->n > RING_MAX_N) return false;
  if (r->q == 1 || r->root > r->q - 1 || r->blocks > r->n) return false;
  if (r->step >= RING_RECIPROCAL && r->algorithm != RING_NTT) return false;
  for (int i = 0; i < operands_of(r); i++) {
    if (r->formats[i] >= RING_FORMATS) return false;
    if ((r->formats[i] == RING_TRANSFORMED) != takes_transformed(r)) return false;
  }
  return r->polynomial == RING_TRINOMIAL ? r->n % 2 == 0 : is_power_of_two(r->n);
}

// Whether the request gives what a transform modulo q needs.
NK_INLINE bool has_splitting(const ring_request *r) {
  return r->polynomial != RING_TRINOMIAL && is_power_of_two(r->blocks) && r->blocks >= 2 &&
         r->q % 2;
}

NK_INLINE ring_lengths lengths_of(const ring_request *r, size_t transformed, size_t table,
                                  size_t work) {
  ring_lengths lengths = {.table = (uint32_t)table, .work = (uint32_t)work};
  for (int i = 0; i < operands_of(r); i++) {
    lengths.operands[i] =
        takes_transformed(r) ? (uint32_t)transformed : r->n * (format_bits(r->formats[i]) / 8);
    lengths.out = gives_transformed(r) ? (uint32_t)transformed : r->n * (result_bits(r) / 8);
  }
  return lengths;
}

// The size of the words that read_words passes through.
NK_INLINE int reading_bits(const ring_request *r, uint32_t format) {
  return format_bits(format) == 64 ? 64 : result_bits(r);
}

// Any integers, to words of result_bits in [0, q), with zeros up to whole_lanes(count). `words` has
// room for that many of reading_bits.
NK_KERNEL void read_words(const ring_request *r, uint8_t *words, const uint8_t *in, uint32_t format,
                          size_t count) {
  const bool is_signed = format == RING_INT32 || format == RING_INT64;
  const int bits = reading_bits(r, format);
  const size_t padded = whole_lanes(count), size = (size_t)format_bits(format) / 8;
  if (padded > count) {
    zero_bytes(words, padded * size);
    in = copy_bytes(words, in, count * size);
  }
  if (format_bits(format) < bits) widen_words(words, in, padded, is_signed), in = words;
  reduce_words(bits, r->q, words, in, padded, is_signed);
  resize_words(words, result_bits(r), words, bits, padded);
}

// The first n of whole_lanes(n) values, as a result. `spare` has room for them all, or is `values`.
NK_KERNEL void write_words(const ring_request *r, uint8_t *out, const uint8_t *values, int bits,
                           uint8_t *spare) {
  const size_t padded = whole_lanes(r->n);
  resize_words(padded > r->n ? spare : out, result_bits(r), values, bits, padded);
  if (padded > r->n) copy_bytes(out, spare, (size_t)r->n * (result_bits(r) / 8));
}

// A sum of coefficients is the same for every algorithm.
NK_INLINE bool is_plain_sum(const ring_request *r) { return is_sum(r) && !takes_transformed(r); }

NK_INLINE ring_lengths plain_sum_lengths(const ring_request *r) {
  const int bits = result_bits(r) + reading_bits(r, r->formats[1]);
  return lengths_of(r, 0, 0, whole_lanes(r->n) * (size_t)(bits / 8));
}

NK_KERNEL nk_status run_plain_sum(const ring_request *r, const ring_buffers *buffers) {
  const size_t padded = whole_lanes(r->n);
  const int bits = result_bits(r);
  uint8_t *const x = buffers->work, *const y = x + padded * (size_t)(bits / 8);
  for (int i = 0; i < 2; i++) read_words(r, i ? y : x, buffers->operands[i], r->formats[i], r->n);
  add_words(bits, r->q, x, x, y, padded, r->step == RING_SUBTRACT);
  write_words(r, buffers->out, x, bits, x);
  return NK_OK;
}

// A family defines these. The first says whether it can run a valid request.
NK_KERNEL bool family_lengths(const ring_request *r, ring_lengths *lengths);
NK_KERNEL nk_status family_run(const ring_request *r, const ring_buffers *buffers);

NK_KERNEL nk_status ring_sizes(uint8_t *out, const uint8_t *request) {
  const ring_request *const r = (const ring_request *)request;
  ring_lengths *const lengths = (ring_lengths *)out;
  if (!is_valid_request(r)) return NK_BAD_REQUEST;
  if (!is_plain_sum(r)) return family_lengths(r, lengths) ? NK_OK : NK_BAD_REQUEST;
  *lengths = plain_sum_lengths(r);
  return NK_OK;
}

// A table of no bytes serves the requests that need none.
NK_KERNEL nk_status ring_table(void *table, size_t table_bytes, uint8_t *work, size_t work_bytes,
                               const uint8_t *request) {
  const ring_request *const r = (const ring_request *)request;
  ring_lengths needed;
  if (table_bytes == 0) return NK_OK;
  if (r->step != RING_TABLE || ring_sizes((uint8_t *)&needed, request) != NK_OK ||
      table_bytes != needed.table || work_bytes != needed.work)
    return NK_BAD_REQUEST;
  return family_run(r, &(ring_buffers){.table = table, .work = work});
}

NK_KERNEL nk_status ring_run(uint8_t *out, size_t out_bytes, uint8_t *work, size_t work_bytes,
                             const uint8_t *request, const void *table, size_t table_bytes,
                             const uint8_t *a, size_t a_bytes, const uint8_t *b, size_t b_bytes) {
  const ring_request *const r = (const ring_request *)request;
  ring_lengths needed;
  if (r->step == RING_TABLE || ring_sizes((uint8_t *)&needed, request) != NK_OK ||
      out_bytes != needed.out || work_bytes < needed.work || table_bytes != needed.table ||
      a_bytes != needed.operands[0] || b_bytes != needed.operands[1])
    return NK_BAD_REQUEST;
  const ring_buffers buffers = {out, {a, b}, (uint8_t *)table, work};
  return is_plain_sum(r) ? run_plain_sum(r, &buffers) : family_run(r, &buffers);
}
