// ML-DSA's rejection samplers (FIPS 204, section 7.3), a block of SHAKE at a time.
#pragma once

#include "../sample/uniform.h"
#include "../secret.h"
#include "challenge.h"

// RejNTTPoly (Algorithm 30) on a block of SHAKE128, which is public: appends up to `wanted` values
// in [0, q), and returns how many. It reads 4 bytes past the block.
NK_INLINE size_t rej_ntt_block(int32_t *out, size_t wanted, const uint8_t *block) {
  enum { CANDIDATES = SHAKE128_RATE / 3, MASK = (1 << 23) - 1 };
#if NK_VECTOR
  // Nineteen blocks in twenty lose no candidate, and then nothing needs to be moved.
  static const uint8_t spread[16] = {0, 1, 2, 2, 3, 4, 5, 5, 6, 7, 8, 8, 9, 10, 11, 11};
  const size_t all = wanted < CANDIDATES ? wanted : CANDIDATES;
  if (all >= VEC_LANES32) {
    vec room = v_zero();
    NK_NO_UNROLL
    for (size_t next = 0; next < all; next += VEC_LANES32) {
      const size_t i = next + VEC_LANES32 < all ? next : all - VEC_LANES32;
      const vec bytes = v8_shuffle(v_load_rows(block + 3 * i, 12), v_repeat_row(spread));
      const vec x = v_and(bytes, v32_splat(MASK));
      room = v_or(room, v32_sub(v32_splat(MLDSA_Q - 1), x));
      v_store(out + i, x);
    }
    if (v8_sign_bits(v32_sar(room, 31)) == 0) return all;
  }
#endif
  size_t count = 0;
  NK_NO_UNROLL
  for (size_t i = 0; i < CANDIDATES && count < wanted; i++) {
    const int32_t x = (int32_t)(load32(block + 3 * i) & MASK);
    out[count] = x;
    count += x < MLDSA_Q;
  }
  return count;
}

// RejBoundedPoly (Algorithm 31) on a block of SHAKE256, which is secret: appends up to `wanted`
// values in [-η, η], and returns how many. It reads 20 bytes past the block.
NK_INLINE size_t rej_bounded_block(int16_t *out, size_t wanted, const uint8_t *block, int eta) {
  enum { CANDIDATES = 2 * SHAKE256_RATE, ROOM = CANDIDATES + 48 };
  // CoeffFromHalfByte. With η = 2 it takes b mod 5, and below 15, b/5 is 13·b/64.
  const int limit = eta == 2 ? 15 : 9, fifth = eta == 2 ? 13 : 0;
  NK_ALIGNED int16_t values[ROOM], keep[ROOM], kept[ROOM];
#if NK_VECTOR
  static const uint8_t twice[16] = {0, 128, 0, 128, 1, 128, 1, 128, 2, 128, 2, 128, 3, 128, 3, 128};
  NK_NO_UNROLL
  for (size_t i = 0; i < CANDIDATES; i += VEC_LANES16) {
    const vec bytes = v8_shuffle(v_load_rows(block + i / 2, 4), v_repeat_row(twice));
    const vec b = v16_blend_odd(v_and(bytes, v16_splat(15)), v16_shr(bytes, 4));
    const vec fives = v16_mul(v16_shr(v16_mul(b, v16_splat(fifth)), 6), v16_splat(5));
    v_store(values + i, v16_sub(v16_add(v16_splat(eta), fives), b));
    v_store(keep + i, v16_greater(v16_splat(limit), b));
  }
  v_store(keep + CANDIDATES, v_zero());
#else
  for (size_t i = 0; i < CANDIDATES; i++) {
    const int b = block[i / 2] >> 4 * (i % 2) & 15;
    values[i] = (int16_t)(eta - b + 5 * (b * fifth >> 6));
    keep[i] = (int16_t)negative_mask(b - limit);
  }
#endif
  DECLASSIFY(keep, 2 * CANDIDATES, "the half bytes that are skipped say nothing of the others");
  int16_t *end = kept;
#if NK_VECTOR
  NK_NO_UNROLL
  for (size_t i = 0; i < CANDIDATES; i += VEC_LANES16)
    end = v16_append_kept(end, v_load(values + i), v_load(keep + i));
#else
  for (size_t i = 0; i < CANDIDATES; i++) {
    *end = values[i];
    end += keep[i] & 1;
  }
#endif
  const size_t found = (size_t)(end - kept), count = found < wanted ? found : wanted;
  copy_bytes(out, kept, 2 * count);
  return count;
}

// Algorithm 29. The seed c̃ must be public. Where the standard moves a coefficient of c, this moves
// one of its terms, so that nothing has to look for them afterwards.
NK_KERNEL void sample_in_ball(mldsa_challenge *c, const uint8_t *seed, size_t seed_bytes, int tau) {
  sponge s;
  sponge_init(&s, SHAKE256);
  sponge_absorb(&s, seed, seed_bytes);
  const uint8_t *block = sponge_squeeze_block(&s);
  const uint64_t signs = load64(block);
  size_t at = 8;
  // Terms count from 1 here, and 0 stands for a coefficient that is zero.
  uint8_t term_at[MLDSA_N] = {0}, degree[MLDSA_MAX_TAU + 1];
  for (int term = 1; term <= tau;) {
    if (at == SHAKE256_RATE) block = sponge_squeeze_block(&s), at = 0;
    const int i = MLDSA_N - 1 - tau + term, j = block[at++];
    if (j > i) continue;
    term_at[i] = term_at[j], degree[term_at[i]] = (uint8_t)i;
    term_at[j] = (uint8_t)term, degree[term++] = (uint8_t)j;
  }
  c->terms = (size_t)tau;
  for (int i = 0; i < tau; i++) c->start[i] = challenge_term(degree[i + 1], signs >> i & 1);
}
