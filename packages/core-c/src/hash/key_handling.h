// What keys, HPKE and signatures compute on secrets, besides the schemes themselves.
#pragma once

#include "compare.h"
#include "keccak.h"

// SHAKE256 in pieces. The state is resident and secret. The position in the block is public and
// steers branches, so the caller keeps it.

NK_INLINE void resume_shake(sponge *s, const uint8_t state[200], uint32_t position) {
  sponge_init(s, SHAKE256);
  copy_bytes(s->state, state, sizeof s->state);
  s->at = position;
}

// A new resident is all zeros, as an empty sponge is.
NK_INLINE nk_status keys_shake_start(const uint8_t state[200]) {
  (void)state;
  return NK_OK;
}

NK_KERNEL nk_status keys_shake_absorb(uint8_t state[200], uint32_t position, const uint8_t *piece,
                                      size_t bytes) {
  sponge s;
  resume_shake(&s, state, position);
  sponge_absorb(&s, piece, bytes);
  copy_bytes(state, s.state, sizeof s.state);
  return NK_OK;
}

NK_KERNEL nk_status keys_shake_squeeze(uint8_t *hash, size_t bytes, const uint8_t state[200],
                                       uint32_t position) {
  sponge s;
  resume_shake(&s, state, position);
  sponge_squeeze(&s, hash, bytes);
  return NK_OK;
}
