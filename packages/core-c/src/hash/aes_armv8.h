// AES-256-CTR on Arm's AES instructions, which add the round key before SubBytes, not after.
#pragma once

#include <arm_neon.h>

#include "../base.h"

// With the same word in all four columns, ShiftRows does nothing, and a round is just SubWord.
NK_INLINE uint8x16_t aes_next_key(uint8x16_t two_back, uint8x16_t previous, int round) {
  const uint8x16_t zero = vdupq_n_u8(0);
  const uint8x16_t last_word = (uint8x16_t)vdupq_n_u32(round % 2 ? 0x0f0e0d0c : 0x0c0f0e0d);
  const uint8x16_t constant = (uint8x16_t)vdupq_n_u32(round % 2 ? 0 : 1 << (round / 2 - 1));
  two_back ^= vextq_u8(zero, two_back, 12);
  two_back ^= vextq_u8(zero, two_back, 8);
  return vaeseq_u8(vqtbl1q_u8(previous, last_word), zero) ^ two_back ^ constant;
}

NK_KERNEL void aes256_ctr(uint8_t *out, size_t blocks, const uint8_t key[32]) {
  uint8x16_t keys[AES_ROUNDS + 1] = {vld1q_u8(key), vld1q_u8(key + 16)};
  NK_UNROLL
  for (int round = 2; round <= AES_ROUNDS; round++)
    keys[round] = aes_next_key(keys[round - 2], keys[round - 1], round);
  for (size_t first = 0; first < blocks; first += 8) {
    uint8x16_t x[8];
    NK_UNROLL
    for (size_t i = 0; i < 8; i++) x[i] = vsetq_lane_u8((uint8_t)(first + i), vdupq_n_u8(0), 15);
    NK_UNROLL
    for (int round = 0; round < AES_ROUNDS - 1; round++) {
      NK_UNROLL
      for (int i = 0; i < 8; i++) x[i] = vaesmcq_u8(vaeseq_u8(x[i], keys[round]));
    }
    NK_UNROLL
    for (size_t i = 0; i < 8; i++)
      vst1q_u8(out + AES_BLOCK * (first + i),
               vaeseq_u8(x[i], keys[AES_ROUNDS - 1]) ^ keys[AES_ROUNDS]);
  }
}
