// The claims about the curves, as in kernels.c: no limb or column wraps, every factor fits the
// multiplier, and every stated magnitude holds. The build names the CURVE and the MULTIPLIER's
// bits. Lanes never mix in arithmetic, so one lane stands for all.
#ifdef IS_X25519
#define FUSED_CUT 51
#endif
#include "../../src/vec/words.h"
#include "claims.h"

// For low ≤ 0 ≤ high.
NK_KERNEL word any_word(int64_t low, int64_t high) {
  return (word)((int64_t)between(0, 1) * low + (int64_t)between(0, 1) * high);
}

// Wasm has only the narrow multiplier. A column of the others is modelled as low + high·2^52.
#undef FACTOR_BITS
#define FACTOR_BITS MULTIPLIER
#if MULTIPLIER == 32
NK_KERNEL column product_contract(column c, factor a, factor b) {
  ASSERT(a >> 32 == 0 && b >> 32 == 0);
  return c + a * b;
}
#else
typedef struct {
  word low, high;
} split_column;
#define column split_column

NK_KERNEL column product_contract(column c, factor a, factor b) {
  ASSERT(MULTIPLIER == 64 || (a >> 52 == 0 && b >> 52 == 0));
  const word high = ((a >> 26) + 1) * ((b >> 26) + 1);
#ifdef NK_FUSED_WORDS
  // All that vec/fused_words.h asks, if each of its steps is to be exact, and all that it gives.
  const word most = high << (52 - FUSED_CUT), half = 1ULL << (FUSED_CUT - 1);
  ASSERT(FUSED_CUT == 52 || most <= (1ULL << 52) - 3);
  return (column){c.low + half + any_word(0, 1LL << FUSED_CUT),
                  c.high + (word)between(0, 1) * (most + 1) - 1};
#endif
  // A small constant, such as a limb of p, needs a closer bound.
  if (is_known((int64_t)b) && b >> 26 == 0 && !is_known((int64_t)high))
    return (column){c.low + any_word(0, (1LL << 52) - 1), c.high + (high * b >> 26)};
  // A small product has no high part, and the carries of IFMA's X25519 rely on that.
  if (is_known((int64_t)high) && high == 1) return (column){c.low + a * b, c.high};
  return (column){c.low + any_word(0, (1LL << 52) - 1), c.high + (word)between(0, 1) * high};
}

#define column_of(x) ((column){x, 0})
#define column_add(c, x) ((column){(c).low + (x), (c).high})
#define column_double(c) ((column){2 * (c).low, 2 * (c).high})
#if MULTIPLIER == 52
#define column_low(c, bits) ((c).low)
#define column_high(c, bits) ((c).high << (CUT - (bits)))
#ifdef NK_FUSED_WORDS
#define CUT FUSED_CUT
#else
#define CUT 52
#endif
#else
#define column_low(c, bits) ((c).low & ((1ULL << (bits)) - 1))
#define column_high(c, bits) (((c).high << (52 - (bits))) + ((c).low >> (bits)))
#endif
#endif
#define column_add_product product_contract
// The contract itself asks that a factor fits.
#define factor_of(x) (x)

// Each claim runs with both masks.
#define word_select(a, b, mask) ((mask) ? (b) : (a))

// A lane that is picked from two words can be anything up to the larger of them.
NK_KERNEL word either(word a, word b) {
  const int shift = MULTIPLIER == 32 ? 1 : 31;
  const int32_t x = largest((int32_t)(a >> shift)), y = largest((int32_t)(b >> shift));
  ASSERT(a >> (31 + shift) == 0 && b >> (31 + shift) == 0);
  return any_word(0, (((int64_t)(x > y ? x : y) + 1) << shift) - 1);
}
#define WORD_PICK(a, b, ...) either(a, b)

#include CURVE

#define FOR_MASKS(mask) for (word mask = 0, left_ = 2; left_ > 0; left_--, (mask) = ~(mask))

NK_KERNEL void any_elements(void *elements, size_t bytes, int64_t magnitude) {
  for (fe *a = elements; a < (fe *)elements + bytes / sizeof *a; a++) {
    FOR_LIMBS (i) a->limbs[i] = any_word(least_limb(i, magnitude), largest_limb(i, magnitude));
  }
}

NK_KERNEL void assert_elements(const void *elements, size_t bytes, int64_t magnitude) {
  for (size_t i = 0; i < bytes / sizeof(fe); i++)
    assert_magnitude((const fe *)elements + i, magnitude);
}

#define ANY(x, magnitude) any_elements(&(x), sizeof(x), magnitude)
#define WITHIN(x, magnitude) assert_elements(&(x), sizeof(x), magnitude)

CLAIM(curve_products) {
  fe a, b, results[2];
  ANY(a, LARGEST_OPERAND), ANY(b, LARGEST_OPERAND);
  fe_multiply(&results[0], &a, &b);
  fe_square(&results[1], &a);
  WITHIN(results, 1);
}

#ifdef IS_X25519
CLAIM(curve_ladder) {
  FOR_MASKS (mask) {
    ladder l;
    fe x1;
    ANY(l, 1), ANY(x1, 1);
    ladder_step(&l, &x1, mask, false);
    WITHIN(l, 1);
  }
}

CLAIM(curve_ladder_in_team) {
  FOR_MASKS (mask) {
    fe team, fixed;
    ANY(team, 1);
    FOR_LIMBS (i) fixed.limbs[i] = any_word(0, (int64_t)limb_mask(i));
    ladder_step_in_team(&team, &fixed, mask);
    WITHIN(team, 1);
  }
}

CLAIM(curve_addition) {
  point p, q;
  ANY(p, 1), ANY(q, 1);
  point_add(&p, &q);
  WITHIN(p, 1);
}
#else
CLAIM(curve_doubling) {
  jacobian p;
  ANY(p, 16), ANY(p.zz, 1);
  jacobian_double(&p, false);
  WITHIN(p, 16), WITHIN(p.zz, 1);
}

CLAIM(curve_jacobian_addition) {
  jacobian p;
  addend q;
  ANY(p, 16), ANY(q, 16);
  jacobian_add(&p, &q, false);
  WITHIN(p, 16), WITHIN(p.zz, 1);
}

CLAIM(curve_addition) {
  point p, q;
  ANY(p, 16), ANY(q, 16);
  point_add(&p, &q);
  WITHIN(p, 2);
}
#endif

CLAIM(curve_divsteps) {
  signed_number numbers[2];
  divstep_row rows[2];
  for (int r = 0; r < 2; r++) {
    rows[r] = (divstep_row){between(-(1 << 30), 1 << 30), between(-(1 << 30), 1 << 30)};
    for (int i = 0; i < DIGITS; i++)
      numbers[r].digits[i] = between(i < DIGITS - 1 ? 0 : -DIGIT_MASK, DIGIT_MASK);
  }
  apply_divsteps(&numbers[0], &numbers[1], rows);
  for (int r = 0; r < 2; r++) ASSERT_RANGE(numbers[r].digits, DIGITS, -(1LL << 32), 1LL << 32);
}
