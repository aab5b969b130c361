// What nttkit/keys and nttkit/hpke compute on secrets, besides the KEMs themselves.
#pragma once

#include "../hash/keccak.h"
#include "../secret.h"

// Writes 1 if the secrets differ, else 0. `bytes` is a multiple of 32.
NK_KERNEL nk_status keys_compare(size_t bytes, uint8_t *differ, const uint8_t *a,
                                 const uint8_t *b) {
  *differ = (uint8_t)(difference_mask(a, b, bytes) & 1);
  return NK_OK;
}

// One block of SHAKE256. The caller pads and carries the state, so a message can have any length.
NK_KERNEL nk_status keys_absorb(uint8_t next_state[200], const uint8_t state[200],
                                const uint8_t block[SHAKE256_RATE]) {
  uint64_t words[25];
  copy_bytes(words, state, sizeof words);
  NK_NO_UNROLL
  for (size_t i = 0; i < SHAKE256_RATE / 8; i++) words[i] ^= load64(block + 8 * i);
  keccak_permute(words);
  copy_bytes(next_state, words, sizeof words);
  return NK_OK;
}
