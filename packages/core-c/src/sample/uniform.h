// Rejection sampling of public polynomials. It is variable-time, so the seed must be public.
#pragma once

#include "../hash/keccak.h"
#include "../vec/vec.h"

// sample_uniform_words may write this many values past the last one that it was asked for.
enum { UNIFORM_SLACK = 128 };

#if NK_VECTOR && !VEC_HAS_COMPRESS
// Row m of COMPACTION is the shuffle that gathers the 16-bit lanes whose bits are set in m, and
// then lane 7, which does no harm where it is not wanted.
#if NK_SMALL
static NK_ALIGNED uint16_t COMPACTION[128][8];

NK_AT_START void fill_compaction(void) {
  for (int m = 0; m < 128; m++) {
    uint16_t *next = COMPACTION[m];
    for (int lane = 0; lane < 8; next += m >> lane++ & 1) *next = 0x0100 + 0x0202 * lane;
  }
}
#else
#include "../../generated/compaction.h"
#endif

// Appends the lanes of x that `keep` marks, and returns the new end. Writes up to a whole vector.
NK_INLINE int16_t *v16_append_kept(int16_t *out, vec x, vec keep) {
  const uint64_t bits = v8_sign_bits(v16_narrow(keep, keep));
  const void *indices[VEC_ROWS];
  NK_UNROLL
  for (int row = 0; row < VEC_ROWS; row++) indices[row] = COMPACTION[bits >> 16 * row & 127];
  const vec kept = v8_shuffle(x, v_gather_rows(indices));
  NK_UNROLL
  for (int row = 0; row < VEC_ROWS; row++) {
    v_store_row(out, kept, row);
    out += __builtin_popcount((uint8_t)(bits >> 16 * row));
  }
  return out;
}
#endif

#if NK_VECTOR
NK_INLINE vec v16_first_lanes(int count) {
  NK_TABLE_DATA int16_t positions[32] = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10,
                                         11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
                                         22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
  return v16_greater(v16_splat(count), v_load(positions));
}
#endif

// NewHope's Parse: of the 16-bit words of SHAKE128(seed), masked, those below multiples·q are kept,
// modulo q. `multiples` is 1 to 8.
NK_INLINE void sample_uniform_words(int16_t *out, size_t n, const uint8_t seed[32], int q, int mask,
                                    int multiples) {
  const int16_t *const end = out + n;
  sponge s;
  sponge_init(&s, SHAKE128);
  sponge_absorb(&s, seed, 32);
  while (out < end) {
    const uint8_t *block = sponge_squeeze_block(&s);
#if NK_VECTOR
    // The last vector reads on into the sponge's capacity, and its count of words is cut.
    NK_UNROLL
    for (int at = 0; at < SHAKE128_RATE; at += VEC_BYTES) {
      vec x = v_and(v_load(block + at), v16_splat(mask));
      vec keep = v16_equal(v16_min_unsigned(x, v16_splat(multiples * q - 1)), x);
      keep = v_and(keep, v16_first_lanes((SHAKE128_RATE - at) / 2));
      NK_UNROLL
      for (int step = 4; step > 0; step /= 2) {
        if (step < multiples) x = v16_min_unsigned(x, v16_sub(x, v16_splat(step * q)));
      }
      out = v16_append_kept(out, x, keep);
    }
#else
    for (size_t at = 0; at < SHAKE128_RATE; at += 2) {
      int word = (block[at] | block[at + 1] << 8) & mask;
      const bool keep = word < multiples * q;
      for (int step = 4; step > 0; step /= 2) word -= word >= step * q ? step * q : 0;
      *out = (int16_t)word;
      out += keep;
    }
#endif
  }
}

// The loop of ML-KEM's SampleNTT on one block of SHAKE128: appends the 12-bit values below q until
// `wanted` have been found, and returns how many it found. It reads up to 40 bytes past the block.
// It borrows the 64 bytes after the wanted values, and puts them back.
NK_INLINE int sample_uniform_12(int16_t *start, int wanted, const uint8_t *block, int q) {
  int16_t *out = start, *const end = start + wanted;
#if NK_VECTOR
  static const uint8_t spread[16] = {0, 1, 1, 2, 3, 4, 4, 5, 6, 7, 7, 8, 9, 10, 10, 11};
  const vec borrowed = v_load(end);
  NK_UNROLL_NATIVELY
  for (size_t at = 0; at < SHAKE128_RATE; at += 12 * VEC_ROWS) {
    const vec pairs = v8_shuffle(v_load_rows(block + at, 12), v_repeat_row(spread));
    const vec x = v16_blend_odd(v_and(pairs, v16_splat(0xfff)), v16_shr(pairs, 4));
    vec keep = v16_greater(v16_splat(q), x);
    // With four rows, the block ends in the middle of a vector.
    if (SHAKE128_RATE % (12 * VEC_ROWS))
      keep = v_and(keep, v16_first_lanes(2 * (SHAKE128_RATE - (int)at) / 3));
    out = v16_append_kept(out, x, keep);
    // Going on to the end of the block costs less than a branch that cannot be predicted.
    out = out < end ? out : end;
  }
  v_store(end, borrowed);
#else
  const int16_t borrowed = *end;
  for (size_t at = 0; at < SHAKE128_RATE && out < end; at += 3) {
    const uint32_t bits = load32(block + at);
    *out = (int16_t)(bits & 0xfff);
    out += *out < q;
    *out = (int16_t)(bits >> 12 & 0xfff);
    out += *out < q;
  }
  *end = borrowed;
#endif
  return (int)(out - start);
}
