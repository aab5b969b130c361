// SHA-256 or SHA-512 of one message, in pieces. The includer defines SHA2(name), which puts the
// function's name before `name`, SHA2_WORD, SHA2_START, SHA2_SWAP (of a word's bytes) and
// SHA2(compress).

// A hash in progress. It holds no pointer, so it may be copied. `bytes` is public.
typedef struct {
  SHA2_WORD hash[8];
  uint8_t block[16 * sizeof(SHA2_WORD)];
  uint64_t bytes;
} SHA2(state);

NK_INLINE void SHA2(init)(SHA2(state) * s) {
  copy_bytes(s->hash, SHA2_START, sizeof s->hash);
  s->bytes = 0;
}

NK_KERNEL void SHA2(update)(SHA2(state) * s, const uint8_t *in, size_t bytes) {
  while (bytes > 0) {
    const size_t at = s->bytes % sizeof s->block, room = sizeof s->block - at;
    const size_t count = bytes < room ? bytes : room;
    if (count < sizeof s->block) copy_bytes(s->block + at, in, count);
    if (count == room) SHA2(compress)(s->hash, at > 0 ? s->block : in);
    s->bytes += count, in += count, bytes -= count;
  }
}

// Ends the message. The state then serves no more.
NK_KERNEL void SHA2(final)(SHA2(state) * s, uint8_t out[8 * sizeof(SHA2_WORD)]) {
  const size_t at = s->bytes % sizeof s->block;
  zero_bytes(s->block + at, sizeof s->block - at);
  s->block[at] = 0x80;
  if (at >= 14 * sizeof(SHA2_WORD)) {
    SHA2(compress)(s->hash, s->block);
    zero_bytes(s->block, sizeof s->block);
  }
  store64(s->block + sizeof s->block - 8, __builtin_bswap64(8 * s->bytes));
  SHA2(compress)(s->hash, s->block);
  for (size_t i = 0; i < 8; i++) {
    const SHA2_WORD word = SHA2_SWAP(s->hash[i]);
    copy_bytes(out + i * sizeof word, &word, sizeof word);
  }
}

#include "sha2_hmac.h"

#undef SHA2
#undef SHA2_WORD
#undef SHA2_START
#undef SHA2_SWAP
