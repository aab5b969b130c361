// SHA-512 (FIPS 180-4).
#pragma once

#include "../../generated/sha512_constants.h"
#include "../vec/vec.h"

enum { SHA512_BLOCK = 128 };

NK_INLINE uint64_t rotr64(uint64_t x, int n) { return x >> n | x << (64 - n); }

// σ0 and σ1, for words or vectors of them.
#define SHA512_SIGMA(x, a, b, c)                                                                   \
  ((x) >> (a) ^ (x) << (64 - (a)) ^ (x) >> (b) ^ (x) << (64 - (b)) ^ (x) >> (c))

// Words t and t + 1 of the schedule.
NK_INLINE void sha512_schedule(uint64_t *w) {
#if NK_VECTOR
  // Each word needs the last but one, so two is as wide as this goes, on any instruction set.
  typedef uint64_t pair __attribute__((vector_size(16), aligned(8)));
  const pair *const pairs = (const pair *)w;
  const pair w15 = __builtin_shufflevector(pairs[-8], pairs[-7], 1, 2);
  const pair w7 = __builtin_shufflevector(pairs[-4], pairs[-3], 1, 2);
  *(pair *)w = SHA512_SIGMA(pairs[-1], 19, 61, 6) + w7 + SHA512_SIGMA(w15, 1, 8, 7) + pairs[-8];
#else
  for (int t = 0; t < 2; t++) {
    w[t] =
        SHA512_SIGMA(w[t - 2], 19, 61, 6) + w[t - 7] + SHA512_SIGMA(w[t - 15], 1, 8, 7) + w[t - 16];
  }
#endif
}

// Eight rounds, after which the variables are back in their places.
NK_INLINE void sha512_rounds(uint64_t s[8], uint64_t *w, const uint64_t *k, bool extend_schedule) {
  NK_UNROLL
  for (int t = 0; t < 8; t++) {
    if (extend_schedule && t % 2 == 0) sha512_schedule(w + t + 16);
    const uint64_t a = s[(8 - t) % 8], b = s[(9 - t) % 8], c = s[(10 - t) % 8];
    const uint64_t e = s[(12 - t) % 8], f = s[(13 - t) % 8], g = s[(14 - t) % 8];
    uint64_t *const d = &s[(11 - t) % 8], *const h = &s[(15 - t) % 8];
    *h += k[t] + w[t] + (g ^ (e & (f ^ g))) + (rotr64(e, 14) ^ rotr64(e, 18) ^ rotr64(e, 41));
    *d += *h;
    *h += (b ^ ((a ^ b) & (b ^ c))) + (rotr64(a, 28) ^ rotr64(a, 34) ^ rotr64(a, 39));
  }
}

NK_KERNEL void sha512_compress(uint64_t hash[8], const uint8_t block[SHA512_BLOCK]) {
  NK_ALIGNED uint64_t w[80];
  uint64_t s[8];
  for (size_t t = 0; t < 16; t++) w[t] = __builtin_bswap64(load64(block + 8 * t));
  NK_UNROLL
  for (int i = 0; i < 8; i++) s[i] = hash[i];
  NK_NO_UNROLL
  for (size_t t = 0; t < 64; t += 8) sha512_rounds(s, w + t, SHA512_K + t, true);
  NK_NO_UNROLL
  for (size_t t = 64; t < 80; t += 8) sha512_rounds(s, w + t, SHA512_K + t, false);
  NK_UNROLL
  for (int i = 0; i < 8; i++) hash[i] += s[i];
}

NK_KERNEL void sha512(uint8_t out[64], const uint8_t *in, size_t bytes) {
  uint64_t hash[8];
  copy_bytes(hash, SHA512_START, sizeof hash);
  const size_t rest = bytes % SHA512_BLOCK, whole = bytes - rest;
  for (size_t at = 0; at < whole; at += SHA512_BLOCK) sha512_compress(hash, in + at);

  uint8_t last[SHA512_BLOCK] = {0};
  copy_bytes(last, in + whole, rest);
  last[rest] = 0x80;
  if (rest >= SHA512_BLOCK - 16) {
    sha512_compress(hash, last);
    zero_bytes(last, sizeof last);
  }
  store64(last + SHA512_BLOCK - 8, __builtin_bswap64(8 * (uint64_t)bytes));
  sha512_compress(hash, last);
  for (size_t i = 0; i < 8; i++) store64(out + 8 * i, __builtin_bswap64(hash[i]));
}
