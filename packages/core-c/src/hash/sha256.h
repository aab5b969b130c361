// SHA-256 (FIPS 180-4) of one message: sha256_state, sha256_init, sha256_update and sha256_final.
#pragma once

#include "../../generated/sha256_constants.h"
#include "../vec/vec.h"

enum { SHA256_BLOCK = 64, SHA256_BYTES = 32 };

#define SHA2_ROUNDS sha256_rounds
#define SHA2_BITS 32
#define SHA2_LANE uint32_t
#include "sha2_rounds.h"

NK_KERNEL void sha256_compress(uint32_t hash[8], const uint8_t block[SHA256_BLOCK]) {
  uint32_t w[64];
  for (size_t t = 0; t < 16; t++) w[t] = __builtin_bswap32(load32(block + 4 * t));
  sha256_rounds(hash, hash, w);
}

#define SHA2(name) sha256_##name
#define SHA2_WORD uint32_t
#define SHA2_START SHA256_START
#define SHA2_SWAP __builtin_bswap32
#include "sha2_message.h"
