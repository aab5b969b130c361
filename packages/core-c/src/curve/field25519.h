// The field of p = 2^255 - 19 elements, in constant time. With wide factors there are five limbs of
// 51 bits, and otherwise nine, of 29, 28 and 28 bits in turn.
//
// An element has magnitude m if each limb is at most m·1.01·2^(width + FE_SLACK). Products and
// unpacked elements have magnitude 1, and the operands of a product at most 3.
//   nine limbs   4·3.03·2^28 < 2^32 is a factor, and columns are below 5·9.2·2^58 + 2^41 < 2^64
//   five limbs   columns are below 77·9.2·2^102 < 2^112, so each carry is below 2^61
//   IFMA         and doubles take only 52 bits, so a product carries its operands and leaves its
//   result as it
//                is: below 124.5·2^52 < 2^59
#pragma once

// Under V8, wasm's two products to a vector cost as much as two scalar ones, since they need two
// shuffles. The NIST fields have enough other work to gain from vectors, but this one does not.
#define NK_SCALAR_WORDS_IN_WASM
#define FUSED_CUT 51

#include "../../generated/curve_25519.h"

enum { FE_LIMBS = FACTOR_BITS > 32 ? 5 : 9, FE_SLACK = FACTOR_BITS == 52 ? 8 : 0 };

NK_INLINE int limb_start(int i) { return (255 * i + FE_LIMBS - 1) / FE_LIMBS; }

enum { LARGEST_OPERAND = 3 };

NK_INLINE int64_t least_limb(int i, int64_t m) { return (void)i, (void)m, 0; }
NK_INLINE int64_t largest_limb(int i, int64_t m) {
  const int64_t unit = (int64_t)1 << (limb_start(i + 1) - limb_start(i) + FE_SLACK);
  return m * (unit + unit / 100);
}

#include "limbs.h"

// a - b, for b of magnitude 1. A multiple of p keeps limbs positive, and adds 2 to the magnitude.
NK_INLINE void fe_subtract(fe *out, const fe *a, const fe *b) {
  assert_magnitude(b, 1);
  FOR_LIMBS (i) {
    const uint64_t limb_of_p = limb_mask(i) - (i == 0 ? 18 : 0);
    out->limbs[i] = a->limbs[i] + (limb_of_p << (1 + FE_SLACK)) - b->limbs[i];
  }
}

// 2^255 wraps around to 19.
NK_INLINE word times19(word x) {
#ifdef NK_FUSED_WORDS
  // Compilers would make a product of it, which is slow in lanes of 64 bits.
  return word_opaque(x << 4) + word_opaque(x + x) + x;
#else
  return (x << 4) + (x + x + x);
#endif
}

#if FACTOR_BITS == 52
// Every limb carries at once. Limbs below 2^61 become less than 2^51 + 2^15.
NK_INLINE void fe_carry(fe *out, const fe *a) {
  fe x;
  fe_copy(&x, a);
  FOR_LIMBS (i) {
    const word carry = x.limbs[(i + 4) % 5] >> 51, low = x.limbs[i] & limb_mask(i);
#ifdef NK_FUSED_WORDS
    out->limbs[i] = low + (i ? carry : times19(carry));
#else
    out->limbs[i] =
        i ? low + carry : column_low(column_add_product(column_of(low), carry, word_splat(19)), 52);
#endif
  }
}

// For operands from fe_carry.
NK_INLINE void carried_product(fe *out, const fe *a, const fe *b, bool square) {
  word columns[2 * FE_LIMBS];
  schoolbook(columns, a, b, square);
  FOR_LIMBS (i) out->limbs[i] = columns[i] + times19(columns[FE_LIMBS + i]);
}

// a·small, for a of magnitude 3 and small < 2^17. The result has magnitude 1.
NK_INLINE void fe_scale(fe *out, const fe *a, uint32_t small) {
  fe x;
  column products[FE_LIMBS];
  fe_carry(&x, a);
  FOR_LIMBS (i)
    products[i] =
        column_add_product((column){0}, factor_of(x.limbs[i]), factor_of(word_splat(small)));
  FOR_LIMBS (i) {
    const word carry = column_high(products[(i + 4) % 5], 51);
    out->limbs[i] = column_low(products[i], 51) + (i ? carry : times19(carry));
  }
}

#else
// These limbs are factors as they are.
NK_INLINE void fe_carry(fe *out, const fe *a) { fe_copy(out, a); }

// One step of a chain of carries, which gives the next carry.
NK_INLINE word carry_column(fe *result, int i, column sum) {
  result->limbs[i] = column_low(sum, limb_width(i));
  return column_high(sum, limb_width(i));
}

// The last step. The result has magnitude 1.
NK_INLINE void fe_wrap(fe *out, fe *result, word carry) {
  const word last = carry_column(result, 0, column_of(result->limbs[0] + times19(carry)));
  result->limbs[1] += last;
  fe_copy(out, result);
}

// Adds a_i·b_j, or both that and a_j·b_i for a square, with b_j times `wrap`.
NK_INLINE column add_limb_product(column sum, const fe *a, int i, const fe *b, int j, bool square,
                                  uint32_t wrap) {
  if (square && j < i) return sum;
  // Limbs start at rounded bits, so some products count double.
  const int shift = limb_start(i) + limb_start(j) - limb_start(i + j) + (square && i != j);
  return column_add_product(sum, factor_of(a->limbs[i]) << shift, factor_of(b->limbs[j] * wrap));
}

// Column by column, so that few values are alive at a time. The products from 2^255 upwards count
// 19 times. Nine limbs leave no room for that, so there they have a chain of carries of their own.
NK_INLINE void carried_product(fe *out, const fe *a, const fe *b, bool square) {
  const bool two_chains = FE_LIMBS == 9;
  fe result;
  word carry = {0}, upper_carry = {0};
  FOR_LIMBS (k) {
    column sum = {0};
    FOR_LIMBS (i) {
      if (i > k)
        sum = add_limb_product(sum, a, i, b, FE_LIMBS + k - i, square, two_chains ? 1 : 19);
    }
    if (two_chains) {
      sum = column_add(sum, upper_carry);
      const word low = k < FE_LIMBS - 1 ? column_low(sum, limb_width(k)) : upper_carry;
      upper_carry = column_high(sum, limb_width(k));
      sum = column_of(times19(low));
    }
    FOR_LIMBS (i) {
      if (i <= k) sum = add_limb_product(sum, a, i, b, k - i, square, 1);
    }
    carry = carry_column(&result, k, column_add(sum, carry));
  }
  fe_wrap(out, &result, carry);
}

// a·small, for a of magnitude 3 and small < 2^17. The result has magnitude 1.
NK_INLINE void fe_scale(fe *out, const fe *a, uint32_t small) {
  fe result;
  word carry = {0};
  FOR_LIMBS (i) {
    const column sum =
        column_add_product(column_of(carry), factor_of(a->limbs[i]), factor_of(word_splat(small)));
    carry = carry_column(&result, i, sum);
  }
  fe_wrap(out, &result, carry);
}
#endif

NK_INLINE void fe_product(fe *out, const fe *a, const fe *b, bool square) {
  assert_magnitude(a, LARGEST_OPERAND), assert_magnitude(b, LARGEST_OPERAND);
  fe x, y;
  fe_carry(&x, a), fe_carry(&y, b);
  carried_product(out, &x, square ? &x : &y, square);
}

NK_KERNEL void fe_multiply(fe *out, const fe *a, const fe *b) { fe_product(out, a, b, false); }
NK_KERNEL void fe_square(fe *out, const fe *a) { fe_product(out, a, a, true); }

// The ladder inlines its products, unless size matters more. With four lanes, a step would overflow
// the processor's cache of decoded instructions.
#if !defined(__wasm__) && WORD_LANES != 4
#define FE_INLINE_PRODUCTS
#endif

// Ignores bit 255, and takes values from p upwards as they are.
NK_INLINE void fe_from_integer(fe *out, const integer *x) { fe_unpack(out, x); }

// What the limbs of a product add up to, in [0, p).
NK_KERNEL void fe_residue(integer *out, const fe *a) {
  assert_magnitude(a, 1);
  fe x;
  fe_carry(&x, a);
  // x < 2p, and x ≥ p exactly if x + 19 carries out of bit 255.
  word carry = word_splat(19);
  FOR_LIMBS (i) carry = (x.limbs[i] + carry) >> limb_width(i);
  carry = times19(carry);
  FOR_LIMBS (i) {
    const word sum = x.limbs[i] + carry;
    x.limbs[i] = sum & limb_mask(i);
    carry = sum >> limb_width(i);
  }
  fe_pack(out, &x);
}
