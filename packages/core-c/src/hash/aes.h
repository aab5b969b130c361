// aes256_ctr(out, blocks, key): the AES-256 encryptions of the big-endian counters 0, 1, ...
// `blocks` is a multiple of 8, and at most 256.
#pragma once

enum { AES_BLOCK = 16, AES_ROUNDS = 14 };

#if defined(NK_AVX2) || defined(NK_AVX512)
#include "aes_ni.h"
#elif defined(NK_NEON_AES)
#include "aes_armv8.h"
#else
#include "aes_bitsliced.h"
#endif
