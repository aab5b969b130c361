// NewHope's HelpRec and Rec. Key bit i comes from the four values v[i + 256·j], all in [0, q),
// and their hints r[i + 256·j] in [0, 4). q is odd and at most 12289.
#pragma once

#include "../../arith/pack.h"
#include "../../secret.h"

enum { KEY_BITS = 256 };

typedef struct {
  int q;
  int dither_sign;    // the dither bit moves a point by ±1/(2q) in each coordinate
  bool tie_gives_one; // what Rec returns at a distance of exactly 8q
} reconciliation;

#if NK_VECTOR
// Long division of 4y by q, for y in [-1, 2q). The quotient is 0 to 7, and 0 for y = -1.
NK_INLINE vec v16_eighths(int q, vec y, vec *remainder) {
  vec quotient = v_zero();
  NK_UNROLL
  for (int step = 0; step < 3; step++) {
    if (step > 0) y = v16_add(y, y);
    const vec fits = v16_greater(y, v16_splat(q - 1));
    y = v16_sub(y, v_and(fits, v16_splat(q)));
    quotient = v16_sub(v16_add(quotient, quotient), fits);
  }
  *remainder = y;
  return quotient;
}

NK_INLINE void help_rec(reconciliation p, int16_t *r, const int16_t *v, const uint8_t dither[32]) {
  ASSERT_RANGE(v, 4 * KEY_BITS, 0, p.q - 1);
  NK_ALIGNED int16_t bits[KEY_BITS];
  unpack_bits(bits, dither, KEY_BITS, 1);
  const vec one = v16_splat(1), three = v16_splat(3);
  for (size_t i = 0; i < KEY_BITS; i += VEC_LANES16) {
    const vec shift = v16_mul(v_load(bits + i), v16_splat(p.dither_sign));
    vec w[4], excess = v16_splat(-2 * p.q); // the distance less 2q, which fits in 16 bits
    NK_UNROLL
    for (size_t j = 0; j < 4; j++) {
      vec remainder;
      w[j] = v16_eighths(p.q, v16_add(v16_shl(v_load(v + i + KEY_BITS * j), 1), shift), &remainder);
      const vec rounds_up = v16_mul(v_and(w[j], one), v16_splat(p.q));
      excess = v16_add(excess, v16_abs(v16_sub(remainder, rounds_up)));
    }
    const vec not_k = v16_shr(excess, 15);
    NK_UNROLL
    for (size_t j = 0; j < 4; j++) w[j] = v16_shr(v16_add(w[j], not_k), 1);
    NK_UNROLL
    for (size_t j = 0; j < 3; j++) v_store(r + i + KEY_BITS * j, v_and(v16_sub(w[j], w[3]), three));
    v_store(r + i + 3 * KEY_BITS, v_and(v16_add(v_xor(not_k, one), v16_shl(w[3], 1)), three));
  }
}

NK_INLINE void rec(reconciliation p, uint8_t key[32], const int16_t *v, const int16_t *r) {
  ASSERT_RANGE(v, 4 * KEY_BITS, 0, p.q - 1);
  NK_ALIGNED int16_t bits[KEY_BITS];
  for (size_t i = 0; i < KEY_BITS; i += VEC_LANES16) {
    // The distance can reach 16q, so it is summed as wholes·q + parts, less the threshold.
    vec wholes = v16_splat(-6), parts = v16_splat(-2 * p.q - p.tie_gives_one);
    const vec last = v_load(r + i + 3 * KEY_BITS);
    NK_UNROLL
    for (size_t j = 0; j < 4; j++) {
      const vec hint = j < 3 ? v16_add(v16_shl(v_load(r + i + KEY_BITS * j), 1), last) : last;
      vec part;
      const vec whole =
          v16_sub(v16_eighths(p.q, v16_shl(v_load(v + i + KEY_BITS * j), 1), &part), hint);
      const vec mirrored = v16_sar(v16_shl(whole, 13), 15); // whole mod 8 ≥ 4
      wholes = v16_add(wholes, v_and(v_xor(whole, mirrored), v16_splat(3)));
      parts = v16_add(parts, v16_abs(v16_sub(part, v_and(mirrored, v16_splat(p.q)))));
    }
    v_zip(&wholes, &parts, 2);
    const vec weights = v16_splat_pair(p.q, 1);
    v_store(bits + i, v16_shr(v32_narrow(v32_dot(wholes, weights), v32_dot(parts, weights)), 15));
  }
  pack_bits(key, bits, KEY_BITS, 1);
}
#else
// max(0, floor(x / step)) for x < 5·step, by comparison instead of division.
NK_INLINE int32_t count_steps(int32_t x, int32_t step) {
  int32_t count = 0;
  // As a loop, GCC would end it by comparing values that both contain x.
  NK_UNROLL
  for (int i = 1; i <= 4; i++) count -= negative_mask(i * step - 1 - x);
  return count;
}

NK_INLINE void help_rec(reconciliation p, int16_t *r, const int16_t *v, const uint8_t dither[32]) {
  ASSERT_RANGE(v, 4 * KEY_BITS, 0, p.q - 1);
  for (size_t i = 0; i < KEY_BITS; i++) {
    const int32_t d = value_barrier(dither[i / 8] >> i % 8 & 1);
    int32_t nearest[4], below[4], w[4], distance = 0;
    for (size_t j = 0; j < 4; j++) {
      const int32_t x = 8 * v[i + KEY_BITS * j] + 4 * p.dither_sign * d;
      nearest[j] = count_steps(x + p.q, 2 * p.q);
      below[j] = count_steps(x, 2 * p.q);
      distance += absolute(x - 2 * p.q * nearest[j]);
    }
    const int32_t k = negative_mask(2 * p.q - 1 - distance);
    for (size_t j = 0; j < 4; j++) w[j] = (nearest[j] & ~k) | (below[j] & k);
    for (size_t j = 0; j < 3; j++) r[i + KEY_BITS * j] = (int16_t)((w[j] - w[3]) & 3);
    r[i + 3 * KEY_BITS] = (int16_t)(((k & 1) + 2 * w[3]) & 3);
  }
}

NK_INLINE void rec(reconciliation p, uint8_t key[32], const int16_t *v, const int16_t *r) {
  ASSERT_RANGE(v, 4 * KEY_BITS, 0, p.q - 1);
  int16_t bits[KEY_BITS];
  for (size_t i = 0; i < KEY_BITS; i++) {
    int32_t distance = 0;
    for (size_t j = 0; j < 4; j++) {
      const int32_t hint = (j < 3 ? 2 * r[i + KEY_BITS * j] : 0) + r[i + 3 * KEY_BITS];
      // y is in [-9q, 8q), so the nearest multiple of 8q is -8q, 0 or 8q.
      const int32_t y = absolute(8 * v[i + KEY_BITS * j] - p.q * hint);
      distance += absolute(y - (8 * p.q & negative_mask(4 * p.q - y)));
    }
    bits[i] = (int16_t)(negative_mask(distance - 8 * p.q - p.tie_gives_one) & 1);
  }
  pack_bits(key, bits, KEY_BITS, 1);
}
#endif
