// The field of p = 2^255 - 19 elements, in constant time. With a 128-bit product there are five
// limbs of 51 bits. Wasm has ten, of 26 and 25 bits in turn.
//
// An element has magnitude m if each limb is at most m·1.01·2^width. Products, and elements read
// from bytes, have magnitude 1. In a product the two magnitudes may multiply to at most 30:
//   ten limbs    the largest column is below 124.5·1.03·30·2^52 < 2^64
//   five limbs   columns are below 77·1.03·30·2^102 < 2^114, so each carry fits in 64 bits, and 19
//                times the last one is below 19·5·1.03·30·2^51 < 2^63
#pragma once

#include "../secret.h"

#ifdef __wasm__
enum { FE_LIMBS = 10 };
typedef uint64_t fe_wide;
#else
enum { FE_LIMBS = 5 };
typedef unsigned __int128 fe_wide;
#endif

typedef struct {
  uint64_t limbs[FE_LIMBS];
} fe;

NK_INLINE int limb_start(int i) { return (255 * i + FE_LIMBS - 1) / FE_LIMBS; }
NK_INLINE int limb_width(int i) { return limb_start(i + 1) - limb_start(i); }
NK_INLINE uint64_t limb_mask(int i) { return (1ULL << limb_width(i)) - 1; }

#ifdef NK_CHECKED
NK_INLINE uint64_t fe_magnitude(const fe *a) {
  uint64_t magnitude = 1;
  for (int i = 0; i < FE_LIMBS; i++) {
    while (a->limbs[i] > magnitude * (limb_mask(i) + limb_mask(i) / 100)) magnitude++;
  }
  return magnitude;
}
#endif

// Magnitudes add.
NK_INLINE void fe_add(fe *out, const fe *a, const fe *b) {
  NK_UNROLL
  for (int i = 0; i < FE_LIMBS; i++) out->limbs[i] = a->limbs[i] + b->limbs[i];
}

// a + 2p - b, for b of magnitude 1. The magnitude of a grows by 2.
NK_INLINE void fe_subtract(fe *out, const fe *a, const fe *b) {
  ASSERT(fe_magnitude(b) == 1);
  NK_UNROLL
  for (int i = 0; i < FE_LIMBS; i++)
    out->limbs[i] = a->limbs[i] + 2 * (limb_mask(i) - (i == 0 ? 18 : 0)) - b->limbs[i];
}

// Swaps if the mask is all ones.
NK_INLINE void fe_swap(fe *a, fe *b, int32_t mask) {
  NK_UNROLL
  for (int i = 0; i < FE_LIMBS; i++) {
    const uint64_t difference = (a->limbs[i] ^ b->limbs[i]) & (uint64_t)(int64_t)mask;
    a->limbs[i] ^= difference;
    b->limbs[i] ^= difference;
  }
}

// Finishes a chain of carries: 2^255 wraps around to 19.
NK_INLINE void fe_wrap(fe *out, fe *result, uint64_t carry) {
  const uint64_t low = result->limbs[0] + 19 * carry;
  result->limbs[0] = low & limb_mask(0);
  result->limbs[1] += low >> limb_width(0);
  NK_UNROLL
  for (int i = 0; i < FE_LIMBS; i++) out->limbs[i] = result->limbs[i];
}

// Column by column, so that few values are alive at a time.
NK_INLINE void fe_product(fe *out, const fe *a, const fe *b, bool square) {
  ASSERT(fe_magnitude(a) * fe_magnitude(b) <= 30);
  fe result;
  uint64_t carry = 0;
  NK_UNROLL
  for (int column = 0; column < FE_LIMBS; column++) {
    fe_wide sum = 0;
    NK_UNROLL
    for (int i = 0; i < FE_LIMBS; i++) {
      const int j = (column - i + FE_LIMBS) % FE_LIMBS;
      if (square && j < i) continue;
      // Two 25-bit limbs each start half a bit late, so their product counts double.
      const int shift = limb_start(i) + limb_start(j) - limb_start(i + j) + (square && i != j);
      sum += (fe_wide)(a->limbs[i] << shift) * (b->limbs[j] * (i + j > column ? 19 : 1));
    }
    sum += carry;
    result.limbs[column] = (uint64_t)sum & limb_mask(column);
    carry = (uint64_t)(sum >> limb_width(column));
  }
  fe_wrap(out, &result, carry);
}

// A call costs as much as a tenth of a product with five limbs, but ten limbs are too large to
// copy.
#ifdef __wasm__
#define FE_PRODUCT NK_KERNEL
#else
#define FE_PRODUCT NK_INLINE
#endif

FE_PRODUCT void fe_multiply(fe *out, const fe *a, const fe *b) { fe_product(out, a, b, false); }
FE_PRODUCT void fe_square(fe *out, const fe *a) { fe_product(out, a, a, true); }

// For a of magnitude at most 30, and a factor below 2^17. The result has magnitude 1.
NK_INLINE void fe_scale(fe *out, const fe *a, uint32_t factor) {
  fe result;
  uint64_t carry = 0;
  NK_UNROLL
  for (int i = 0; i < FE_LIMBS; i++) {
    const fe_wide sum = (fe_wide)a->limbs[i] * factor + carry;
    result.limbs[i] = (uint64_t)sum & limb_mask(i);
    carry = (uint64_t)(sum >> limb_width(i));
  }
  fe_wrap(out, &result, carry);
}

// a^(2^count)·b, for count ≥ 1.
NK_KERNEL void fe_square_then_multiply(fe *out, const fe *a, int count, const fe *b) {
  fe x = *a;
  NK_NO_UNROLL
  for (int i = 0; i < count; i++) fe_square(&x, &x);
  fe_multiply(out, &x, b);
}

// a^(p - 2), for a of magnitude at most 5. Zero gives zero. p - 2 is 250 ones and then 01011.
NK_KERNEL void fe_invert(fe *out, const fe *a) {
  fe ones2, ones5, ones10, ones50, x; // onesN = a^(2^N - 1)
  fe_square_then_multiply(&ones2, a, 1, a);
  fe_square_then_multiply(&x, &ones2, 2, &ones2);
  fe_square_then_multiply(&ones5, &x, 1, a);
  fe_square_then_multiply(&ones10, &ones5, 5, &ones5);
  fe_square_then_multiply(&x, &ones10, 10, &ones10);
  fe_square_then_multiply(&x, &x, 20, &x);
  fe_square_then_multiply(&ones50, &x, 10, &ones10);
  fe_square_then_multiply(&x, &ones50, 50, &ones50);
  fe_square_then_multiply(&x, &x, 100, &x);
  fe_square_then_multiply(&x, &x, 50, &ones50);
  fe_square_then_multiply(&x, &x, 2, a);
  fe_square_then_multiply(out, &x, 3, &ones2);
}

// Ignores bit 255, and takes values from p upwards as they are.
NK_INLINE void fe_from_bytes(fe *out, const uint8_t in[32]) {
  NK_UNROLL
  for (int i = 0; i < FE_LIMBS; i++) {
    const int byte = limb_start(i) / 8 < 24 ? limb_start(i) / 8 : 24;
    out->limbs[i] = load64(in + byte) >> (limb_start(i) - 8 * byte) & limb_mask(i);
  }
}

// The value in [0, p), for a of magnitude 1.
NK_KERNEL void fe_to_bytes(uint8_t out[32], const fe *a) {
  ASSERT(fe_magnitude(a) == 1);
  // a < 2p, and a ≥ p exactly if a + 19 carries out of bit 255.
  uint64_t carry = 19, words[5] = {0};
  NK_UNROLL
  for (int i = 0; i < FE_LIMBS; i++) carry = (a->limbs[i] + carry) >> limb_width(i);
  carry *= 19;
  NK_UNROLL
  for (int i = 0; i < FE_LIMBS; i++) {
    const uint64_t sum = a->limbs[i] + carry, limb = sum & limb_mask(i);
    const int word = limb_start(i) / 64, bit = limb_start(i) % 64;
    words[word] |= limb << bit;
    if (bit > 0) words[word + 1] |= limb >> (64 - bit);
    carry = sum >> limb_width(i);
  }
  copy_bytes(out, words, 32);
}
