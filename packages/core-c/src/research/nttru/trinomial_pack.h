// NTTRU's two encodings. docs/schemes.md defines them.
#pragma once

#include "trinomial.h"

enum { PACKED_Q_BYTES = 1248, PACKED_MESSAGE_BYTES = 192 };

// The wire holds 48 lines of 16 values. Line 6i + j has coefficient j mod 3 of the blocks
// 32i + 2k + floor(j/3), for k < 16. Sixteen lines of 13 bits pack into thirteen lines of 16.
#define LINE(r) ((r) % 3 * TRINOMIAL_BLOCKS + (r) / 6 * 32 + (r) % 6 / 3 * (NK_VECTOR ? 8 : 1))
#define LINES4(r) LINE(r), LINE((r) + 1), LINE((r) + 2), LINE((r) + 3)
#define LINES16(r) {LINES4(r), LINES4((r) + 4), LINES4((r) + 8), LINES4((r) + 12)}
static const uint16_t WIRE_LINES[3][16] = {LINES16(0), LINES16(16), LINES16(32)};
#undef LINE
#undef LINES4
#undef LINES16

// Takes values in [0, q).
NK_KERNEL void pack_q(uint8_t out[PACKED_Q_BYTES], const trinomial_poly *a) {
  ASSERT_RANGE(flat(a), TRINOMIAL_N, 0, TRINOMIAL_Q - 1);
  NK_NO_UNROLL
  for (size_t group = 0; group < 3; group++, out += PACKED_Q_BYTES / 3) {
#if NK_VECTOR
    NK_NO_UNROLL
    for (size_t k = 0; k < 16; k += VEC_LANES16) {
      vec word = v_zero();
      NK_UNROLL
      for (int t = 0; t < 16; t++) {
        const vec x = v_load_two_rows(flat(a) + WIRE_LINES[group][t] + 2 * k, 32);
        const int bit = 13 * t % 16;
        word = v_or(word, v16_shl(x, bit));
        if (bit < 3) continue;
        v_store_two_rows(out + 13 * t / 16 * 32 + 2 * k, 16, word);
        word = bit > 3 ? v16_shr(x, 16 - bit) : v_zero();
      }
    }
#else
    for (size_t k = 0; k < 16; k++) {
      uint32_t pending = 0;
      for (size_t t = 0, bits = 0, at = 2 * k; t < 16; t++) {
        pending |= (uint32_t)flat(a)[WIRE_LINES[group][t] + 2 * k] << bits;
        for (bits += 13; bits >= 16; bits -= 16, pending >>= 16, at += 32)
          copy_bytes(out + at, &pending, 2);
      }
    }
#endif
  }
}

// Gives values in [0, 2^13).
NK_KERNEL void unpack_q(trinomial_poly *a, const uint8_t in[PACKED_Q_BYTES]) {
  NK_NO_UNROLL
  for (size_t group = 0; group < 3; group++, in += PACKED_Q_BYTES / 3) {
#if NK_VECTOR
    NK_NO_UNROLL
    for (size_t k = 0; k < 16; k += VEC_LANES16) {
      NK_UNROLL
      for (int t = 0; t < 16; t++) {
        const uint8_t *word = in + 13 * t / 16 * 32 + 2 * k;
        const int bit = 13 * t % 16;
        vec x = v16_shr(v_load_two_rows(word, 16), bit);
        if (bit > 3) x = v_or(x, v16_shl(v_load_two_rows(word + 32, 16), 16 - bit));
        v_store_two_rows(flat(a) + WIRE_LINES[group][t] + 2 * k, 32, v_and(x, v16_splat(0x1fff)));
      }
    }
#else
    for (size_t k = 0; k < 16; k++) {
      uint32_t pending = 0;
      for (size_t t = 0, bits = 0, at = 2 * k; t < 16; t++, bits -= 13, pending >>= 13) {
        for (; bits < 13; bits += 16, at += 32)
          pending |= (uint32_t)(in[at] | in[at + 1] << 8) << bits;
        flat(a)[WIRE_LINES[group][t] + 2 * k] = (int16_t)(pending & 0x1fff);
      }
    }
#endif
  }
}

// Takes values in {-1, 0, 1}. Word l of run i holds m[128i + 16t + l] + 1 in bits 2t and 2t + 1.
NK_KERNEL void pack_message(uint8_t out[PACKED_MESSAGE_BYTES], const int8_t m[TRINOMIAL_N]) {
  ASSERT_RANGE(m, TRINOMIAL_N, -1, 1);
#if NK_VECTOR
  for (size_t i = 0; i < 6; i += VEC_TWO_ROWS) {
    vec bytes[2] = {v_zero(), v_zero()};
    NK_UNROLL
    for (int t = 0; t < 8; t++) {
      const vec digit = v8_add(v_load_two_rows(m + 128 * i + 16 * t, 128), v8_splat(1));
      bytes[t / 4] = v_or(bytes[t / 4], v16_shl(digit, t % 4 * 2));
    }
    v_zip(&bytes[0], &bytes[1], 1);
    v_store_two_rows(out + 32 * i, 32, bytes[0]);
    v_store_two_rows(out + 32 * i + 16, 32, bytes[1]);
  }
#else
  for (size_t word = 0; word < PACKED_MESSAGE_BYTES / 2; word++) {
    uint32_t digits = 0;
    for (size_t t = 0; t < 8; t++)
      digits |= (uint32_t)(m[word / 16 * 128 + 16 * t + word % 16] + 1) << 2 * t;
    copy_bytes(out + 2 * word, &digits, 2);
  }
#endif
}
