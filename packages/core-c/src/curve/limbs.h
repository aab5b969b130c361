// What the fields have in common. An element, `fe`, is FE_LIMBS words, so it holds one value in
// each lane. The includer defines FE_LIMBS, FIELD_WORDS, the weight limb_start(i) of each limb,
// and its bounds at magnitude m: least_limb(i, m) and largest_limb(i, m).
#pragma once

#include "../vec/words.h"

typedef struct {
  word limbs[FE_LIMBS];
} fe;

// A number below 2^(64·FIELD_WORDS) in each lane, lowest word first.
typedef struct {
  word words[FIELD_WORDS];
} integer;

// For loops whose size matters more in wasm than their speed.
#ifdef __wasm__
#define NK_UNROLL_NATIVE NK_NO_UNROLL
#else
#define NK_UNROLL_NATIVE NK_UNROLL
#endif

#define FOR_LIMBS(i)                                                                               \
  NK_UNROLL                                                                                        \
  for (int32_t i = 0; (i) < FE_LIMBS; (i)++)

NK_INLINE int limb_width(int i) { return limb_start(i + 1) - limb_start(i); }
NK_INLINE uint64_t limb_mask(int i) { return (1ULL << limb_width(i)) - 1; }

// Test builds stop unless every limb is within its bounds, in every lane.
#ifdef NK_CHECKED
NK_KERNEL void assert_magnitude(const fe *a, int64_t m) {
  for (int i = 0; i < FE_LIMBS; i++)
    ASSERT_RANGE((const int64_t *)&a->limbs[i], WORD_LANES, least_limb(i, m), largest_limb(i, m));
}
#else
#define assert_magnitude(a, m) (void)0
#endif

NK_INLINE void fe_set(fe *out, uint32_t small) {
  FOR_LIMBS (i) out->limbs[i] = word_splat(i ? 0 : small);
}

// GCC assigns a struct in 16-byte pieces, and loading a word from those stalls.
NK_INLINE void fe_copy(fe *out, const fe *a) {
  FOR_LIMBS (i) out->limbs[i] = a->limbs[i];
}

NK_INLINE void fe_add(fe *out, const fe *a, const fe *b) {
  FOR_LIMBS (i) out->limbs[i] = a->limbs[i] + b->limbs[i];
}

// b in the lanes where the mask is all ones, and a in the others.
NK_INLINE void fe_select(fe *out, const fe *a, const fe *b, word mask) {
  FOR_LIMBS (i) out->limbs[i] = word_select(a->limbs[i], b->limbs[i], mask);
}

NK_INLINE void fe_exchange(fe *out, const fe *a, int distance) {
  FOR_LIMBS (i) out->limbs[i] = word_exchange(a->limbs[i], distance);
}

NK_INLINE integer integer_splat(const uint64_t words[FIELD_WORDS]) {
  integer x;
  for (int i = 0; i < FIELD_WORDS; i++) x.words[i] = word_splat(words[i]);
  return x;
}

NK_INLINE word integer_bits(const integer *x, unsigned from) {
  return x->words[from / 64] >> from % 64;
}

// Each limb is below 2^width. Bits beyond the last limb are dropped.
NK_KERNEL void fe_unpack(fe *out, const integer *x) {
  FOR_LIMBS (i) {
    const int at = limb_start(i) / 64, bit = limb_start(i) % 64;
    word limb = x->words[at] >> bit;
    if (bit + limb_width(i) > 64 && at + 1 < FIELD_WORDS) limb |= x->words[at + 1] << (64 - bit);
    out->limbs[i] = limb & limb_mask(i);
  }
}

// The opposite, for limbs below 2^width.
NK_INLINE void fe_pack(integer *out, const fe *a) {
  integer x = {0};
  FOR_LIMBS (i) {
    const int at = limb_start(i) / 64, bit = limb_start(i) % 64;
    x.words[at] |= a->limbs[i] << bit;
    if (bit + limb_width(i) > 64 && at + 1 < FIELD_WORDS)
      x.words[at + 1] |= a->limbs[i] >> (64 - bit);
  }
  *out = x;
}

// The whole product, with no carries, of limbs that all have one width and are factors. `columns`
// has 2·FE_LIMBS words. With factors of 32 bits, column k is the sum of the a_i·b_j with i + j = k.
// With wider ones it has the low parts of those, and the high parts of the sum before.
NK_INLINE void schoolbook(word *columns, const fe *a, const fe *b, bool square) {
  factor x[FE_LIMBS], y[FE_LIMBS];
  FOR_LIMBS (i) x[i] = factor_of(a->limbs[i]), y[i] = factor_of(b->limbs[i]);
  columns[0] = columns[2 * FE_LIMBS - 1] = (word){0};
  NK_UNROLL
  for (int k = 0; k < 2 * FE_LIMBS - 1; k++) {
    column sum = {0};
    FOR_LIMBS (i) {
      const int j = k - i;
      if (j >= (square ? i + 1 : 0) && j < FE_LIMBS) sum = column_add_product(sum, x[i], y[j]);
    }
    if (square) sum = column_double(sum);
    if (square && k % 2 == 0) sum = column_add_product(sum, x[k / 2], x[k / 2]);
#if FACTOR_BITS == 32
    columns[k] = sum;
#else
    columns[k] += column_low(sum, limb_width(0));
    columns[k + 1] = column_high(sum, limb_width(0));
#endif
  }
}
