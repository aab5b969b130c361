// SHA-512 (FIPS 180-4) of one message: sha512_state, sha512_init, sha512_update and sha512_final.
#pragma once

#include "../../generated/sha512_constants.h"
#include "../vec/vec.h"

enum { SHA512_BLOCK = 128, SHA512_BYTES = 64 };

#if NK_VECTOR
// Each word of the schedule needs the last but one, so two is as wide as this goes.
typedef uint64_t sha512_pair __attribute__((vector_size(16), aligned(8)));
#define SHA2_SCHEDULE(w)                                                                           \
  do {                                                                                             \
    sha512_pair *const pairs = (sha512_pair *)(w);                                                 \
    const sha512_pair w15 = __builtin_shufflevector(pairs[-8], pairs[-7], 1, 2);                   \
    const sha512_pair w7 = __builtin_shufflevector(pairs[-4], pairs[-3], 1, 2);                    \
    *pairs = SHA2_SIGMA1(pairs[-1]) + w7 + SHA2_SIGMA0(w15) + pairs[-8];                           \
  } while (0)
#endif
#ifdef SHA512_UNROLLED
#define SHA2_UNROLLED
#endif
#define SHA2_ROUNDS sha512_rounds
#define SHA2_BITS 64
#define SHA2_LANE uint64_t
#include "sha2_rounds.h"

NK_KERNEL void sha512_compress(uint64_t hash[8], const uint8_t block[SHA512_BLOCK]) {
  NK_ALIGNED uint64_t w[80];
  for (size_t t = 0; t < 16; t++) w[t] = __builtin_bswap64(load64(block + 8 * t));
  sha512_rounds(hash, hash, w);
}

#define SHA2(name) sha512_##name
#define SHA2_WORD uint64_t
#define SHA2_START SHA512_START
#define SHA2_SWAP __builtin_bswap64
#include "sha2_message.h"

NK_KERNEL void sha512(uint8_t out[SHA512_BYTES], const uint8_t *in, size_t bytes) {
  sha512_state s;
  sha512_init(&s);
  sha512_update(&s, in, bytes);
  sha512_final(&s, out);
}
