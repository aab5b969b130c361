// NTTRU's ring, Z_7681[X]/(X^768 - X^384 + 1), and its transform.
//
// Coefficient 3j + c is held at strands[c][j]. Each strand is a polynomial in Y = X³ modulo
// Y^256 - Y^128 + 1, which splits completely, so three 256-point transforms leave block b of the
// result, a residue modulo X³ - γ_b, across the three strands. Vector builds leave the blocks
// zipped (see network.h), which is the order of the wire format.
#pragma once

#include "../../../generated/ntt16_nttru.h"
#include "../../arith/poly16.h"

enum { TRINOMIAL_N = 768, TRINOMIAL_BLOCKS = 256, TRINOMIAL_Q = 7681 };

typedef struct {
  NK_ALIGNED int16_t strands[3][TRINOMIAL_BLOCKS];
} trinomial_poly;

NK_INLINE int16_t *flat(const trinomial_poly *a) { return (int16_t *)a; }

// Where a strand holds block b.
NK_INLINE size_t trinomial_block_position(size_t b) {
  return NK_VECTOR ? b / 16 * 16 + b % 2 * 8 + b % 16 / 2 : b;
}

#if NK_VECTOR
// Shuffle indices: lane j's high byte is byte 3j + c - offset, where that is one of the 16.
NK_INLINE vec strand_indices(int c, int offset) {
  int16_t indices[8];
  NK_UNROLL
  for (int j = 0; j < 8; j++) {
    const int from = 3 * j + c - offset;
    indices[j] = (int16_t)(from >= 0 && from < 16 ? 256 * from + 0x80 : -0x7f80);
  }
  return v_repeat_row(indices);
}

// Shuffle indices: byte i is coefficient i + offset, where that lies in strand `first` or the next.
NK_INLINE vec coefficient_indices(int first, int offset) {
  uint8_t indices[16];
  NK_UNROLL
  for (int i = 0; i < 16; i++) {
    const int c = (i + offset) % 3 - first;
    indices[i] = (uint8_t)(c == 0 || c == 1 ? 8 * c + (i + offset) / 3 : 0x80);
  }
  return v_repeat_row(indices);
}
#endif

NK_KERNEL void trinomial_spread(trinomial_poly *out, const int8_t small[TRINOMIAL_N]) {
#if NK_VECTOR
  for (size_t j = 0; j < TRINOMIAL_BLOCKS; j += VEC_LANES16) {
    const vec first = v_load_rows(small + 3 * j, 24), last = v_load_rows(small + 3 * j + 8, 24);
    NK_UNROLL
    for (int c = 0; c < 3; c++) {
      const vec x =
          v_or(v8_shuffle(first, strand_indices(c, 0)), v8_shuffle(last, strand_indices(c, 8)));
      v_store(out->strands[c] + j, v16_sar(x, 8));
    }
  }
#else
  for (size_t j = 0; j < TRINOMIAL_BLOCKS; j++) {
    for (size_t c = 0; c < 3; c++) out->strands[c][j] = (int16_t)small[3 * j + c];
  }
#endif
}

NK_INLINE void trinomial_ntt(const ntt16_plan *plan, trinomial_poly *a) {
  NK_NO_UNROLL
  for (size_t c = 0; c < 3; c++) ntt16(plan, a->strands[c], a->strands[c]);
}

// NTT(small), for coefficients in [-4, 4]. The result is any 16-bit values.
NK_KERNEL void trinomial_transform_small(trinomial_poly *out, const int8_t small[TRINOMIAL_N]) {
  trinomial_spread(out, small);
  trinomial_ntt(&NTTRU_FORWARD_SMALL, out);
}

// The same for coefficients in [-1, 1], which need fewer reductions on the way.
NK_KERNEL void trinomial_transform_ternary(trinomial_poly *out, const int8_t small[TRINOMIAL_N]) {
  trinomial_spread(out, small);
  trinomial_ntt(&NTTRU_FORWARD_TERNARY, out);
}

// β·INTT(a) in place, from (-q, q) to (-2q, 2q).
NK_KERNEL void trinomial_inverse(trinomial_poly *a) { trinomial_ntt(&NTTRU_INVERSE, a); }

// Centres each coefficient of a, from (-2q, 2q) to [-3840, 3840], and gives its residue modulo 3 in
// {-1, 0, 1}, in natural order.
NK_KERNEL void trinomial_mod3(int8_t small[TRINOMIAL_N], const trinomial_poly *a) {
  enum { THIRD = 10923 }; // 2^15 / 3
  ASSERT_RANGE(flat(a), TRINOMIAL_N, 1 - 2 * TRINOMIAL_Q, 2 * TRINOMIAL_Q - 1);
  for (size_t j = 0; j < TRINOMIAL_BLOCKS;) {
#if NK_VECTOR
    vec x[3];
    NK_UNROLL
    for (size_t c = 0; c < 3; c++) {
      // Centring takes away round(a/q)·q, and q ≡ 1 modulo 3. Each comparison gives 0 or -1.
      const vec value = v_load(a->strands[c] + j);
      x[c] = v16_add(value, v16_splat(2));
      NK_UNROLL
      for (int k = -2; k < 2; k++) {
        x[c] = v16_add(x[c], v16_greater(value, v16_splat(k * TRINOMIAL_Q + TRINOMIAL_Q / 2)));
      }
      const vec thirds = v16_mul_q15(x[c], v16_splat(THIRD));
      x[c] = v16_sub(v16_sub(x[c], thirds), v16_add(thirds, thirds));
    }
    const vec first = v16_narrow(x[0], x[1]), last = v16_narrow(x[2], x[2]);
    NK_UNROLL
    for (int offset = 0; offset <= 8; offset += 8) {
      v_store_rows(small + 3 * j + offset, 24,
                   v_or(v8_shuffle(first, coefficient_indices(0, offset)),
                        v8_shuffle(last, coefficient_indices(2, offset))));
    }
    j += VEC_LANES16;
#else
    for (size_t c = 0; c < 3; c++) {
      int32_t x = lift(&MODULUS_7681, barrett_reduce(&MODULUS_7681, a->strands[c][j]));
      x -= TRINOMIAL_Q & negative_mask(TRINOMIAL_Q / 2 - x);
      small[3 * j + c] = (int8_t)(x - 3 * ((x * THIRD + (1 << 14)) >> 15));
    }
    j++;
#endif
  }
}
