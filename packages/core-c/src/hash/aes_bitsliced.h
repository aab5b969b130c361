// AES-256-CTR (FIPS 197) for processors without AES instructions. It is bitsliced: no table is
// indexed by a secret.
#pragma once

#include "../vec/vec.h"

#define AES_SUB_BYTES aes_sub_bytes
#define AES_PLANE uint32_t
#include "aes_sbox.h"

// Bit i of 2·t in GF(256), from the planes of t.
#define AES_DOUBLED(t, i)                                                                          \
  ((i) == 0 ? (t)[7] : 0x1b >> (i) & 1 ? (t)[((i) + 7) % 8] ^ (t)[7] : (t)[((i) + 7) % 8])

NK_KERNEL uint32_t aes_sub_word(uint32_t word) {
  uint32_t planes[8], result = 0;
  NK_UNROLL
  for (int i = 0; i < 8; i++) planes[i] = word >> i;
  aes_sub_bytes(planes);
  NK_UNROLL
  for (int i = 0; i < 8; i++) result |= (planes[i] & 0x01010101) << i;
  return result;
}

NK_INLINE void aes256_expand_key(uint32_t w[4 * (AES_ROUNDS + 1)], const uint8_t key[32]) {
  copy_bytes(w, key, 32);
  for (size_t i = 8; i < 4 * (AES_ROUNDS + 1); i++) {
    uint32_t t = w[i - 1];
    if (i % 4 == 0) t = aes_sub_word(t);
    if (i % 8 == 0) t = (t >> 8 | t << 24) ^ 1U << (i / 8 - 1);
    w[i] = w[i - 8] ^ t;
  }
}

#if NK_VECTOR
_Static_assert(VEC_ROWS == 1, "wider instruction sets have AES instructions");

#define AES_SUB_BYTES v_aes_sub_bytes
#define AES_PLANE vec
#include "aes_sbox.h"

// Eight planes become eight blocks.
NK_INLINE void transpose_bits(vec x[8]) {
  NK_UNROLL
  for (int distance = 1; distance < 8; distance *= 2) {
    const vec mask = v8_splat(distance == 1 ? 0x55 : distance == 2 ? 0x33 : 0x0f);
    NK_UNROLL
    for (int i = 0; i < 8; i++) {
      if (i & distance) continue;
      const vec swap = v_and(v_xor(v64_shr(x[i], distance), x[i + distance]), mask);
      x[i] = v_xor(x[i], v64_shl(swap, distance));
      x[i + distance] = v_xor(x[i + distance], swap);
    }
  }
}

// Eight blocks at a time: bit k of byte j of plane i is bit i of byte j of block k.
NK_KERNEL void aes256_ctr(uint8_t *out, size_t blocks, const uint8_t key[32]) {
  static const uint8_t shift_rows[16] = {0, 5, 10, 15, 4, 9, 14, 3, 8, 13, 2, 7, 12, 1, 6, 11};
  static const uint8_t next_row[16] = {5, 10, 15, 0, 9, 14, 3, 4, 13, 2, 7, 8, 1, 6, 11, 12};
  static const uint8_t last_byte[16] = {[15] = 0xff};
  uint32_t words[4 * (AES_ROUNDS + 1)];
  vec keys[AES_ROUNDS + 1][8];
  aes256_expand_key(words, key);
  NK_NO_UNROLL
  for (size_t round = 0; round <= AES_ROUNDS; round++) {
    NK_UNROLL
    for (int i = 0; i < 8; i++) {
      const vec_u8 bit = (vec_u8)v8_splat(1 << i);
      keys[round][i] = (vec)(((vec_u8)v_load(words + 4 * round) & bit) == bit);
    }
  }

  for (size_t first = 0; first < blocks; first += 8) {
    vec x[8], sums[8];
    NK_UNROLL
    for (int i = 0; i < 8; i++) {
      const int counters = i == 0 ? 0xaa : i == 1 ? 0xcc : i == 2 ? 0xf0 : -(int)(first >> i & 1);
      x[i] = v_xor(v_and(v8_splat(counters), v_load(last_byte)), keys[0][i]);
    }
    NK_NO_UNROLL
    for (size_t round = 1; round <= AES_ROUNDS; round++) {
      v_aes_sub_bytes(x);
      if (round == AES_ROUNDS) break;
      // MixColumns gives 2(a + b) + b + (c + d), for a byte a and the three below it.
      NK_UNROLL
      for (int i = 0; i < 8; i++) {
        const vec below = v8_shuffle(x[i], v_load(next_row));
        sums[i] = v_xor(v8_shuffle(x[i], v_load(shift_rows)), below);
        x[i] = below ^ v32_rotl(sums[i], 16) ^ keys[round][i];
      }
      NK_UNROLL
      for (int i = 0; i < 8; i++) x[i] ^= AES_DOUBLED(sums, i);
    }
    NK_UNROLL
    for (int i = 0; i < 8; i++) x[i] = v8_shuffle(x[i], v_load(shift_rows)) ^ keys[AES_ROUNDS][i];
    transpose_bits(x);
    NK_UNROLL
    for (size_t i = 0; i < 8; i++) v_store(out + AES_BLOCK * (first + i), x[i]);
  }
}
#else
// Up to 32 blocks at a time: bit k of planes[j][i] is bit i of byte j of block k.
typedef struct {
  uint32_t planes[AES_BLOCK][8];
} aes_state;

NK_INLINE void aes_add_round_key(aes_state *s, const uint32_t key[4]) {
  for (size_t j = 0; j < AES_BLOCK; j++) {
    NK_UNROLL
    for (size_t i = 0; i < 8; i++) s->planes[j][i] ^= -(key[j / 4] >> (j % 4 * 8 + i) & 1);
  }
}

NK_KERNEL void aes_round(aes_state *s, bool mix_columns) {
  aes_state shifted;
  for (size_t j = 0; j < AES_BLOCK; j++) {
    copy_bytes(shifted.planes[j], s->planes[5 * j % AES_BLOCK], sizeof s->planes[j]);
    aes_sub_bytes(shifted.planes[j]);
  }
  *s = shifted;
  for (size_t j = 0; mix_columns && j < AES_BLOCK; j++) {
    uint32_t(*column)[8] = shifted.planes + j / 4 * 4, sum[8];
    NK_UNROLL
    for (size_t i = 0; i < 8; i++) sum[i] = column[j % 4][i] ^ column[(j + 1) % 4][i];
    NK_UNROLL
    for (size_t i = 0; i < 8; i++) {
      s->planes[j][i] = AES_DOUBLED(sum, i) ^ column[(j + 1) % 4][i] ^ column[(j + 2) % 4][i] ^
                        column[(j + 3) % 4][i];
    }
  }
}

NK_KERNEL void aes256_ctr(uint8_t *out, size_t blocks, const uint8_t key[32]) {
  static const uint32_t low_counters[5] = {0xaaaaaaaa, 0xcccccccc, 0xf0f0f0f0, 0xff00ff00,
                                           0xffff0000};
  uint32_t words[4 * (AES_ROUNDS + 1)];
  aes256_expand_key(words, key);
  for (size_t first = 0; first < blocks; first += 32) {
    aes_state s = {0};
    for (size_t i = 0; i < 8; i++) {
      s.planes[AES_BLOCK - 1][i] = i < 5 ? low_counters[i] : -(uint32_t)(first >> i & 1);
    }
    aes_add_round_key(&s, words);
    for (size_t round = 1; round <= AES_ROUNDS; round++) {
      aes_round(&s, round < AES_ROUNDS);
      aes_add_round_key(&s, words + 4 * round);
    }
    for (size_t k = 0; k < 32 && first + k < blocks; k++) {
      for (size_t j = 0; j < AES_BLOCK; j++) {
        uint32_t byte = 0;
        NK_UNROLL
        for (size_t i = 0; i < 8; i++) byte |= (s.planes[j][i] >> k & 1) << i;
        *out++ = (uint8_t)byte;
      }
    }
  }
}
#endif
