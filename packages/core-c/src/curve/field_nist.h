// The fields of P-256 and P-384, in constant time and in Montgomery's form: the limbs add up to
// a·R, where R = 2^(FE_RADIX·FE_LIMBS) > 16p. The includer supplies p as a few signed powers of
// two.
//
// Limbs are signed, so sums and differences need no care. An element has magnitude m if
//   |limb| ≤ m·2^(FE_RADIX + FE_SLACK), and in the last one |limb| ≤ m·2^(TOP_BITS + 2).
// Products and unpacked elements have magnitude 1, and the operands of a product at most 32.
#pragma once

enum {
  FE_LIMBS = (FIELD_BITS + 4 + FE_RADIX - 1) / FE_RADIX,
  TOP = FE_LIMBS - 1,
  TOP_BITS = FIELD_BITS - FE_RADIX * TOP,
  FE_SLACK = FE_RADIX == 52 ? 5 : 7,
  LARGEST_OPERAND = 32,
};

NK_INLINE int limb_start(int i) { return FE_RADIX * i; }

NK_INLINE int64_t largest_limb(int i, int64_t m) {
  return m << (i < TOP ? FE_RADIX + FE_SLACK : TOP_BITS + 2);
}
NK_INLINE int64_t least_limb(int i, int64_t m) { return -largest_limb(i, m); }

#include "limbs.h"

#define RADIX_MASK (((uint64_t)1 << FE_RADIX) - 1)
#define FOR_TERMS(t)                                                                               \
  NK_UNROLL                                                                                        \
  for (size_t t = 0; (t) < sizeof PRIME_TERMS / sizeof *PRIME_TERMS; (t)++)

// Magnitudes add.
NK_INLINE void fe_subtract(fe *out, const fe *a, const fe *b) {
  FOR_LIMBS (i) out->limbs[i] = a->limbs[i] - b->limbs[i];
}

// The magnitude grows by the same constant, which is 2 or 3. Few vector units multiply 64 bits.
NK_INLINE void fe_scale(fe *out, const fe *a, uint32_t small) {
  FOR_LIMBS (i) {
    const word twice = a->limbs[i] + a->limbs[i];
    out->limbs[i] = small == 2 ? twice : word_opaque(twice) + a->limbs[i];
  }
}

// Leaves every limb but the last in [0, 2^FE_RADIX).
NK_INLINE void carry_limbs(word limbs[FE_LIMBS]) {
  NK_UNROLL
  for (int i = 0; i < TOP; i++) {
    limbs[i + 1] += word_shift_signed(limbs[i], FE_RADIX);
    limbs[i] &= RADIX_MASK;
  }
}

// Adds sign·m·2^exponent. If m is `wide`, it is in [0, 2^FE_RADIX) and is cut where a limb ends.
NK_INLINE void add_shifted(word *limbs, int sign, word m, int exponent, bool wide) {
  const int at = exponent / FE_RADIX, shift = exponent % FE_RADIX;
  const bool cut = wide && shift > 0;
  const word low = cut ? (m & RADIX_MASK >> shift) << shift : m << shift;
  limbs[at] = sign > 0 ? limbs[at] + low : limbs[at] - low;
  if (!cut) return;
  const word high = m >> (FE_RADIX - shift);
  limbs[at + 1] = sign > 0 ? limbs[at + 1] + high : limbs[at + 1] - high;
}

// Every limb carries at once, which is quicker than a chain. Each borrows 2^bits from the next, to
// be positive. Limbs within ±0.9·2^bits end in [0, 2^FE_RADIX + 2^(bits + 1 - FE_RADIX)].
NK_INLINE void carry_at_once(word limbs[FE_LIMBS], int bits) {
  const uint64_t loan = 1ULL << bits, repayment = loan >> FE_RADIX;
  word carry = {0};
  FOR_LIMBS (i) {
    const word sum = limbs[i] + ((i < TOP ? loan : 0) - (i > 0 ? repayment : 0));
    limbs[i] = (i < TOP ? sum & RADIX_MASK : sum) + carry;
    carry = sum >> FE_RADIX;
  }
}

// Makes factors of the limbs. With t = floor(a / 2^FIELD_BITS), taken from the last limb alone, it
// subtracts (t - 1)·p, which leaves a value between 0.99p and 2.01p.
NK_INLINE void fe_tighten(fe *x, const fe *a) {
  assert_magnitude(a, LARGEST_OPERAND);
  fe_copy(x, a);
  const word excess = word_shift_signed(x->limbs[TOP], TOP_BITS) - 1;
  x->limbs[TOP] = (x->limbs[TOP] & ((1ULL << TOP_BITS) - 1)) + (1ULL << TOP_BITS);
  FOR_TERMS (t) add_shifted(x->limbs, -PRIME_TERMS[t][0], excess, PRIME_TERMS[t][1], false);
  FE_RADIX == 52 ? carry_limbs(x->limbs) : carry_at_once(x->limbs, FE_RADIX + FE_SLACK + 6);
  ASSERT_RANGE((const int64_t *)&x->limbs[TOP], WORD_LANES, 0, 201 * (1LL << TOP_BITS) / 100);
}

// The m for which a column plus m·p ends in FE_RADIX zeros. Modulo 2^64, -1/p is 1 + 2^32 for
// P-384, and 1 for P-256.
enum { QUOTIENT_IS_LOW_BITS = !PRIME_HAS_TERM_32 || FE_RADIX <= 32 };

NK_INLINE word montgomery_quotient(word sum) {
  const word m = sum & RADIX_MASK;
  return QUOTIENT_IS_LOW_BITS ? m : (m + ((m & RADIX_MASK >> 32) << 32)) & RADIX_MASK;
}

// A limb of p, with its sign. Where m is a column's low bits, the term -1 would only clear them.
// The shift of the carry does that, so the term is left out.
NK_INLINE int64_t prime_limb(int i) {
  int64_t limb = i == TOP ? 1LL << TOP_BITS : i == 0 && QUOTIENT_IS_LOW_BITS;
  FOR_TERMS (t) {
    if (PRIME_TERMS[t][1] / FE_RADIX == i)
      limb += PRIME_TERMS[t][0] * (1LL << PRIME_TERMS[t][1] % FE_RADIX);
  }
  return limb;
}

// columns / R, by Montgomery's reduction. For a product of tight elements that is in [0, 1.26p).
#if FACTOR_BITS == 52 && !defined(NK_FUSED_WORDS)
// IFMA cuts m·2^k in two and adds both parts in two instructions, where shifts take five.
NK_INLINE void fe_reduce(fe *out, word columns[2 * FE_LIMBS]) {
  word negative[2 * FE_LIMBS], carry = {0};
  FOR_LIMBS (i) negative[i] = negative[FE_LIMBS + i] = (word){0};
  FOR_LIMBS (i) {
    columns[i] = columns[i] - negative[i] + carry;
    const word m = montgomery_quotient(columns[i]);
    FOR_LIMBS (j) {
      const int64_t limb = prime_limb(j);
      if (limb == 0) continue;
      word *const at = (limb > 0 ? columns : negative) + i + j;
      const column sum =
          column_add_product((column){at[0], at[1]}, m, word_splat(limb > 0 ? limb : -limb));
      at[0] = sum.low, at[1] = sum.high;
    }
    carry = word_shift_signed(columns[i], FE_RADIX);
  }
  columns[FE_LIMBS] += carry;
  FOR_LIMBS (i) out->limbs[i] = columns[FE_LIMBS + i] - negative[FE_LIMBS + i];
}
#else
NK_INLINE void fe_reduce(fe *out, word columns[2 * FE_LIMBS]) {
  // Each lower column borrows from the next, so that it stays positive.
  const uint64_t loan = 1ULL << (FACTOR_BITS == 32 ? 59 : 56), repayment = loan >> FE_RADIX;
  word carry = word_splat(repayment);
  FOR_LIMBS (i) {
    columns[i] = word_opaque(columns[i] + (loan - repayment)) + carry;
    const word m = montgomery_quotient(columns[i]);
    add_shifted(columns + i, 1, m, FIELD_BITS, FACTOR_BITS > 32);
    FOR_TERMS (t) {
      if (PRIME_TERMS[t][1] == 0 && QUOTIENT_IS_LOW_BITS) continue;
      add_shifted(columns + i, PRIME_TERMS[t][0], m, PRIME_TERMS[t][1], FACTOR_BITS > 32);
    }
    carry = columns[i] >> FE_RADIX;
  }
  columns[FE_LIMBS] += carry - repayment;
  if (FACTOR_BITS == 32) carry_at_once(columns + FE_LIMBS, 2 * FE_RADIX + 4);
  FOR_LIMBS (i) out->limbs[i] = columns[FE_LIMBS + i];
}
#endif

NK_INLINE void fe_product(fe *out, const fe *a, const fe *b, bool square) {
  fe x, y;
  word columns[2 * FE_LIMBS];
  fe_tighten(&x, a);
  if (!square) fe_tighten(&y, b);
  schoolbook(columns, &x, square ? &x : &y, square);
  fe_reduce(out, columns);
  assert_magnitude(out, 1);
}

NK_KERNEL void fe_multiply(fe *out, const fe *a, const fe *b) { fe_product(out, a, b, false); }
NK_KERNEL void fe_square(fe *out, const fe *a) { fe_product(out, a, a, true); }

NK_KERNEL void fe_unpack_constant(fe *out, const uint64_t words[FIELD_WORDS]) {
  const integer x = integer_splat(words);
  fe_unpack(out, &x);
}

NK_KERNEL void fe_from_integer(fe *out, const integer *x) {
  fe r_squared;
  fe_unpack_constant(&r_squared, R_SQUARED);
  fe_unpack(out, x);
  fe_multiply(out, out, &r_squared);
}

// What the limbs of a product add up to, in [0, p). The factor R is still in it.
NK_KERNEL void fe_residue(integer *out, const fe *a) {
  fe x = *a, less;
  fe_unpack_constant(&less, PRIME);
  fe_subtract(&less, &x, &less);
  carry_limbs(x.limbs);
  carry_limbs(less.limbs);
  fe_select(&x, &less, &x, word_odd_mask(word_shift_signed(less.limbs[TOP], 63)));
  fe_pack(out, &x);
}
