// What the two families behind nttkit/ring have in common: how a call is described, and how its
// operands are read.
//
// The caller chooses the algorithm and the root. What is checked here is only what keeps every
// access inside its buffer. Results are in [0, q), in words of 32 bits where q ≤ 2^31 and
// otherwise 64. No buffer need start as zeros.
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
  uint64_t factor; // of SCALE and TWIST, below q, or the k of AUTOMORPHISM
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

// Whether it is the same word by word on coefficients and on every kind of transformed value.
NK_INLINE bool is_linear(const ring_request *r) { return is_sum(r) || r->step == RING_SCALE; }

NK_INLINE bool keeps_form(const ring_request *r) {
  return is_linear(r) || r->step == RING_AUTOMORPHISM;
}

NK_INLINE bool takes_transformed(const ring_request *r) {
  if (keeps_form(r)) return r->formats[0] == RING_TRANSFORMED;
  return r->step == RING_POINTWISE || r->step == RING_INVERSE || r->step == RING_UNPACK;
}

NK_INLINE bool gives_transformed(const ring_request *r) {
  if (keeps_form(r)) return takes_transformed(r);
  return r->step == RING_POINTWISE || r->step == RING_FORWARD || r->step == RING_PACK;
}

NK_INLINE int format_bits(uint32_t format) {
  return format == RING_INT64 || format == RING_UINT64 ? 64 : 32;
}

NK_INLINE bool is_valid_request(const ring_request *r) {
  if (r->step >= RING_STEPS || r->algorithm >= RING_ALGORITHMS) return false;
  const bool splits_fully = r->algorithm == RING_NTT && r->blocks == r->n;
  if (r->polynomial >= RING_POLYNOMIALS || r->n < 2) return false;
  if (r->n > (splits_fully ? RING_MAX_SPLIT_N : RING_MAX_N)) return false;
  if (r->step == RING_AUTOMORPHISM ? r->polynomial == RING_TRINOMIAL : r->factor > r->q - 1)
    return false;
  if (r->step == RING_REVERSE && (r->polynomial == RING_TRINOMIAL || !is_power_of_two(r->blocks)))
    return false;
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
