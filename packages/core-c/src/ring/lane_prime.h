// The NTT of Z_q[X]/(X^n ± 1) for a prime q that splits it completely, in the narrowest lanes that
// hold q, from tables that are made at run time. Tables and values have the same bytes on every
// backend. It needs NK_WIDE_WORDS.
//
// A ring that is too small for lane_ntt.h runs as the first block of a larger transform. With zeros
// in the other blocks, the layers above leave that block as it is.
#pragma once

#include "../../generated/ring_steps.h"
#include "../arith/lane_ntt.h"
#include "lane_words.h"
#include "word_ntt.h"

typedef struct {
  uint64_t factor, quotient;
} stored_twiddle;

// A prime's table starts with this. The twiddles follow.
typedef struct {
  NK_ALIGNED uint64_t q;
  uint64_t q_inverse;   // modulo R
  stored_twiddle scale; // what follows an inverse transform
  // R, and the scale times R. The others have the R of IFMA and of doubles, so that one table
  // serves everywhere.
  stored_twiddle r[3], scale_r[3];
  // For prime_read_short: the weights of a word's halves, and 2^16 times those over q, as signed
  // pairs. Then what flipping its top bits takes from a signed word, and from an unsigned one.
  uint32_t weights, quotients, offsets[2];
} prime_constants;

// Up to RING_DOT_TERMS pairs of arrays, and perhaps a sum so far.
typedef struct {
  size_t count;
  const uint8_t *a[RING_DOT_TERMS], *b[RING_DOT_TERMS], *sum;
} lane_terms;

NK_INLINE size_t which_r(lane_kind kind) {
  return kind != LANES_50 ? 0 : lane_r_bits(kind) ? 1 : 2;
}

// One kind's kernels. Counts are multiples of its smallest transform.
typedef struct {
  lane_kind kind;
  void (*forward)(uint64_t q, lane_table table, void *out, const void *in, size_t count);
  void (*back)(uint64_t q, lane_table table, void *out, const void *in, size_t count);
  void (*scale)(uint64_t q, stored_twiddle w, void *out, const void *in, size_t count);
  // a∘b/R
  void (*product)(const prime_constants *p, void *out, const void *a, const void *b, size_t count);
  // sum + Σ a∘b
  void (*dot)(const prime_constants *p, void *out, const lane_terms *terms, size_t count);
} lane_kernels;

NK_INLINE void lane_product(const lane_modulus *m, uint64_t q_inverse, void *out, const void *a,
                            const void *b, size_t count) {
  const lanes inverse = lanes_splat(m->bits, q_inverse);
  for (size_t i = 0; i < count; i += LANES(m->bits)) {
    const lanes x = lanes_get(m->bits, a, i), y = lanes_get(m->bits, b, i);
    lanes_put(m->bits, out, i, lane_montgomery(m, x, y, inverse));
  }
}

_Static_assert(RING_DOT_TERMS == 4, "lane_sum_of_products has room for four");

// Σ a·b/R in [0, q) at lane i, for all in [0, q). The products are added before they are reduced,
// as whole double words where that is cheaper, and else as they come from lane_montgomery.
NK_INLINE lanes lane_sum_of_products(const lane_modulus *m, const lane_terms *terms, size_t i,
                                     lanes q_inverse) {
  const int bits = m->bits;
  lanes low = lanes_splat(bits, 0), high = low;
  lane_sum wide = {0};
  for (size_t t = 0; t < terms->count; t++) {
    const lanes a = lanes_get(bits, terms->a[t], i), b = lanes_get(bits, terms->b[t], i);
    if (bits == 32) {
      lane_accumulate(&wide, a, b);
    } else if (m->kind == LANES_62) {
      const lanes part = lanes_mul(64, a, b);
      low = lanes_add(64, low, part);
      high = lanes_add(64, high, lanes_mul_high(64, a, b, lanes_upper(b)));
      high = lanes_sub(64, high, lanes64_below(low, part));
    } else {
      const lanes term = lane_montgomery(m, a, b, q_inverse);
      high = m->kind == LANES_64 ? lane_add(m, high, term) : lanes_add(bits, high, term);
    }
  }
  if (bits != 32 && m->kind != LANES_62) return lane_canonical(m, lane_fold(m, high));
  // The high word is below 4q²/R, which is at most q, or 2q for LANES_31.
  if (bits == 32) lane_split_sum(wide, &low, &high);
  if (m->kind == LANES_31) high = lanes_reduce_once(32, high, m->q);
  const lanes multiple = lanes_mul(bits, low, q_inverse);
  return lane_subtract(m, high, lanes_mul_high(bits, multiple, m->q, lanes_upper(m->q)));
}

// `out` may be any of the arrays.
NK_INLINE void lane_dot(const lane_modulus *m, const prime_constants *p, void *out,
                        const lane_terms *given, size_t count) {
  const lane_terms terms = *given;
  const lanes inverse = lanes_splat(m->bits, p->q_inverse);
  const stored_twiddle *const stored = p->r + which_r(m->kind);
  const lane_twiddle r = splat_twiddle(m, stored->factor, stored->quotient);
  for (size_t i = 0; i < count; i += LANES(m->bits)) {
    lanes x = lane_sum_of_products(m, &terms, i, inverse);
    if (lane_r_bits(m->kind)) x = lane_canonical(m, lane_times(m, x, r));
    lanes_put(m->bits, out, i, terms.sum ? lane_add(m, x, lanes_get(m->bits, terms.sum, i)) : x);
  }
}

#define LANE_KERNELS(bits)                                                                         \
  NK_KERNEL void forward_##bits(uint64_t q, lane_table table, void *out, const void *in,           \
                                size_t count) {                                                    \
    const lane_modulus m = make_lane_modulus(LANES_##bits, q);                                     \
    lane_ntt(&m, table, out, in, count);                                                           \
  }                                                                                                \
  NK_KERNEL void back_##bits(uint64_t q, lane_table table, void *out, const void *in,              \
                             size_t count) {                                                       \
    const lane_modulus m = make_lane_modulus(LANES_##bits, q);                                     \
    lane_ntt_back(&m, table, out, in, count);                                                      \
  }                                                                                                \
  NK_KERNEL void scale_##bits(uint64_t q, stored_twiddle w, void *out, const void *in,             \
                              size_t count) {                                                      \
    const lane_modulus m = make_lane_modulus(LANES_##bits, q);                                     \
    lane_scale(&m, out, in, splat_twiddle(&m, w.factor, w.quotient), count);                       \
  }                                                                                                \
  NK_KERNEL void product_##bits(const prime_constants *p, void *out, const void *a, const void *b, \
                                size_t count) {                                                    \
    const lane_modulus m = make_lane_modulus(LANES_##bits, p->q);                                  \
    lane_product(&m, p->q_inverse, out, a, b, count);                                              \
  }                                                                                                \
  NK_KERNEL void dot_##bits(const prime_constants *p, void *out, const lane_terms *terms,          \
                            size_t count) {                                                        \
    const lane_modulus m = make_lane_modulus(LANES_##bits, p->q);                                  \
    lane_dot(&m, p, out, terms, count);                                                            \
  }                                                                                                \
  static const lane_kernels KERNELS_##bits = {LANES_##bits, forward_##bits, back_##bits,           \
                                              scale_##bits, product_##bits, dot_##bits};

LANE_KERNELS(14)
LANE_KERNELS(30)
LANE_KERNELS(31)
#if NK_LANES_50
LANE_KERNELS(50)
#endif
LANE_KERNELS(62)
LANE_KERNELS(64)

// IFMA reads 52 bits, as a double's fraction does, and lazy sums need two to spare.
enum { LANES_50_BITS = 50 };

NK_INLINE const lane_kernels *kernels_for(uint64_t q) {
  if (q >> 14 == 0) return &KERNELS_14;
  if (q >> 30 == 0) return &KERNELS_30;
  if (q >> 31 == 0) return &KERNELS_31;
#if NK_LANES_50
  if (q >> LANES_50_BITS == 0 && v_fuses()) return &KERNELS_50;
#endif
  return q >> 62 == 0 ? &KERNELS_62 : &KERNELS_64;
}

// What all the primes of one ring have in common.
typedef struct {
  const lane_kernels *kernels;
  int bits;
  bool cyclic, has_back_table;
  size_t n, count;                 // the values that matter, and those that the kernels work on
  size_t value_bytes, table_bytes; // for each prime
} lane_shape;

NK_INLINE lane_shape make_lane_shape(uint64_t q, size_t n, bool cyclic) {
  const lane_kernels *const kernels = kernels_for(q);
  const int bits = lane_bits(kernels->kind);
  const size_t least = (size_t)LANE_NTT_MIN_BITS >> __builtin_ctz((unsigned)bits),
               count = n < least ? least : n;
  const size_t bytes = count * (size_t)(bits / 8);
  const bool has_back_table = cyclic || n < count;
  return (lane_shape){
      kernels, bits,  cyclic, has_back_table,
      n,       count, bytes,  sizeof(prime_constants) + (has_back_table ? 4 : 2) * bytes};
}

NK_INLINE lane_table table_of(const lane_shape *shape, const prime_constants *p, bool back) {
  const uint8_t *const factors =
      (const uint8_t *)(p + 1) + (back && shape->has_back_table ? 2 * shape->value_bytes : 0);
  return (lane_table){factors, factors + shape->value_bytes};
}

// The two numbers that lane_mod.h wants for w.
NK_KERNEL stored_twiddle store_twiddle(lane_kind kind, modulus64 m, uint64_t q_inverse,
                                       uint64_t w) {
  const division64 shifted = mod64_divide(m, w, 0);
  if (kind == LANES_64) return (stored_twiddle){shifted.remainder, shifted.remainder * q_inverse};
  if (kind == LANES_14) return (stored_twiddle){w, ((shifted.quotient >> 48) + 1) / 2};
  return (stored_twiddle){w, shifted.quotient >> (64 - lane_bits(kind))};
}

NK_INLINE void make_short_constants(prime_constants *p, modulus64 m) {
  const uint64_t beta = mod64_multiply(m, 1 << 16, 1);
  // A weight over q/2 stands for itself less q. Its quotient then wraps around to the right value.
  p->weights = 1 | (uint32_t)(beta > m.q / 2 ? beta - m.q : beta) << 16;
  p->quotients = (uint32_t)mod64_divide(m, 0, (1 << 16) + m.q / 2).quotient |
                 (uint32_t)mod64_divide(m, 0, (beta << 16) + m.q / 2).quotient << 16;
  p->offsets[0] = (uint32_t)mod64_multiply(m, 0x8000, 1);
  p->offsets[1] = (uint32_t)mod64_multiply(m, 0x80008000, 1);
}

// The inverse transform will multiply by `factor` too. `work` has 2n words.
NK_KERNEL void make_prime_table(const lane_shape *shape, prime_constants *p, modulus64 m,
                                uint64_t root, uint64_t factor, uint64_t *work) {
  const lane_kind kind = shape->kernels->kind;
  const size_t n = shape->n;
  zero_bytes(p, shape->table_bytes);
  p->q = m.q;
  p->q_inverse = inverse_modulo_word(m.q);
  const uint64_t scale = mod64_multiply(m, factor, reciprocal_of_two_power(m, n));
  p->scale = store_twiddle(kind, m, p->q_inverse, scale);
  for (int i = 0; i < 3; i++) {
    const uint64_t r = word_power(m, 2, i == 0 ? (uint64_t)shape->bits : i == 1 ? 52 : 0);
    p->r[i] = store_twiddle(kind, m, p->q_inverse, r);
    p->scale_r[i] = store_twiddle(kind, m, p->q_inverse, mod64_multiply(m, scale, r));
  }

  if (kind == LANES_14) make_short_constants(p, m);

  word_ntt_make_table(m, work, n, root, shape->cyclic);
  for (int back = 0; back <= shape->has_back_table; back++) {
    const lane_table table = table_of(shape, p, back);
    const uint64_t *const twiddles = back && shape->cyclic ? work + n : work;
    // A small ring has the first entries of a wider layer, or going back the last.
    for (size_t layer = n / 2, wide = shape->count / 2; layer > 0; layer /= 2, wide /= 2) {
      for (size_t i = 0, at = back ? 2 * wide - layer : wide; i < layer; i++, at++) {
        const stored_twiddle w = store_twiddle(kind, m, p->q_inverse, twiddles[layer + i]);
        put_word(shape->bits, (void *)table.factors, at, w.factor);
        put_word(shape->bits, (void *)table.quotients, at, w.quotient);
      }
    }
  }
}

// A small ring's padding must be zero before either transform.
NK_INLINE void clear_padding(const lane_shape *shape, uint8_t *values) {
  const size_t used = shape->n * (size_t)(shape->bits / 8);
  if (used < shape->value_bytes) zero_bytes(values + used, shape->value_bytes - used);
}

// Any words of 32 bits to LANES_14 in [0, 4q), in half the steps of reducing and then narrowing
// them. One dot product folds a word. Another estimates its quotient, which leaves [-q/2, 3q/2).
NK_KERNEL void prime_read_short(const prime_constants *p, void *out, const void *words,
                                size_t count, bool is_signed) {
  const lanes flip = lanes_splat(32, is_signed ? 0x8000 : 0x80008000);
  const lanes weights = lanes_splat(32, p->weights), quotients = lanes_splat(32, p->quotients);
  const lanes minus_q = lanes_splat(32, (0 - p->q) << 16);
  const lanes offset = lanes_splat(16, p->offsets[!is_signed] + p->q);
  for (size_t i = 0; i < count; i += LANES(16)) {
    lanes rest[LANES_DOUBLED];
    NK_UNROLL
    for (size_t half = 0; half < LANES_DOUBLED; half++) {
      const lanes x = lanes_get(32, words, i + half * LANES(32)) ^ flip;
      const lanes minus_multiple = lanes32_dot(lanes32_dot(x, quotients), minus_q);
      rest[half] = lanes_add(32, lanes32_dot(x, weights), minus_multiple);
    }
    lanes_put(16, out, i, lanes_add(16, lanes32_narrow(rest), offset));
  }
}

// From [0, 2B) with zeros for padding, to [0, q) with the same. `out` may be `in`.
NK_INLINE void prime_forward(const lane_shape *shape, const prime_constants *p, uint8_t *out,
                             const uint8_t *in) {
  shape->kernels->forward(p->q, table_of(shape, p, false), out, in, shape->count);
  clear_padding(shape, out);
}

// From and to [0, q). If `over_r`, the input lacks a factor R.
NK_INLINE void prime_inverse(const lane_shape *shape, const prime_constants *p, uint8_t *out,
                             const uint8_t *in, bool over_r) {
  shape->kernels->back(p->q, table_of(shape, p, true), out, in, shape->count);
  const stored_twiddle scale = over_r ? p->scale_r[which_r(shape->kernels->kind)] : p->scale;
  shape->kernels->scale(p->q, scale, out, out, shape->count);
}

// a = R·a
NK_INLINE void prime_times_r(const lane_shape *shape, const prime_constants *p, uint8_t *a) {
  shape->kernels->scale(p->q, p->r[which_r(shape->kernels->kind)], a, a, shape->count);
}

// a^(q - 2) for each value, which is 1/a, or zero for zero. It overwrites a.
NK_KERNEL void prime_reciprocal(const lane_shape *shape, const prime_constants *p, uint64_t q,
                                uint8_t *out, uint8_t *a) {
  const lane_kernels *const kernels = shape->kernels;
  // q - 2 is odd. The squares are in Montgomery form, and `out` is not.
  copy_bytes(out, a, shape->value_bytes);
  prime_times_r(shape, p, a);
  for (uint64_t exponent = (q - 2) / 2; exponent > 0; exponent /= 2) {
    kernels->product(p, a, a, a, shape->count);
    if (exponent & 1) kernels->product(p, out, out, a, shape->count);
  }
}
