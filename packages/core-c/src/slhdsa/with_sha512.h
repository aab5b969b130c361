// The SHA2 sets of SLH-DSA with n = 24 and n = 32.
#pragma once

#include "../hash/sha512.h"
#include "parameters.h"

#define WIDE(name) sha512_##name
#define WIDE_BITS 64
#define WIDE_WORD uint64_t
#define WIDE_SWAP __builtin_bswap64
#include "sha2_ways.h"

#define SLH_X(name) sha512_##name
#include "sha2.h"
