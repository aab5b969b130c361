// Keccak-f[1600] on one state or several, and SHA-3 and SHAKE (FIPS 202) on one sponge.
#pragma once

#include "../../generated/keccak_constants.h"
#include "../vec/vec.h"

enum { SHAKE128_RATE = 168, SHAKE256_RATE = 136, SHA3_256_RATE = 136, SHA3_512_RATE = 72 };

// The domain bits and the first bit of the padding.
enum { SHA3_SUFFIX = 0x06, SHAKE_SUFFIX = 0x1f };

NK_INLINE uint64_t rotl64(uint64_t x, int n) { return x << n | x >> (-n & 63); }

#define KECCAK_PERMUTE keccak_permute
#define KECCAK_LANE uint64_t
#define KECCAK_ROTL rotl64
#define KECCAK_SPLAT
#include "keccak_rounds.h"

// KECCAK_WAYS states at once. Word i of state w is at [i][w].
#if VEC_REGISTERS >= 32
#define KECCAK_WAYS VEC_LANES64
#include "keccak_registers.h"
#elif NK_VECTOR
#define KECCAK_WAYS VEC_LANES64
#define KECCAK_PERMUTE keccak_permute_vectors
#define KECCAK_LANE vec
#define KECCAK_ROTL v64_rotl
#define KECCAK_SPLAT v64_splat
#include "keccak_rounds.h"
#else
#define KECCAK_WAYS 1
#endif

typedef struct {
  NK_ALIGNED uint64_t words[25][KECCAK_WAYS];
} keccak_states;

NK_INLINE void keccak_permute_all(keccak_states *states) {
#if NK_VECTOR
  keccak_permute_vectors((vec *)states);
#else
  keccak_permute((uint64_t *)states);
#endif
}

typedef struct {
  uint64_t state[25];
} sponge;

// Starts a sponge on a whole message.
NK_KERNEL void sponge_absorb(sponge *s, size_t rate, uint8_t suffix, const uint8_t *in,
                             size_t bytes) {
  uint8_t *const block = (uint8_t *)s->state;
  size_t at = 0;
  zero_bytes(s, sizeof *s);
  NK_NO_UNROLL
  for (; bytes >= 8; in += 8, bytes -= 8) {
    s->state[at / 8] ^= load64(in);
    at += 8;
    if (at == rate) {
      keccak_permute(s->state);
      at = 0;
    }
  }
  NK_NO_UNROLL
  for (size_t i = 0; i < bytes; i++) block[at++] ^= in[i];
  block[at] ^= suffix;
  block[rate - 1] ^= 0x80;
}

// The next block of output, `rate` bytes, valid until the next call.
NK_INLINE const uint8_t *sponge_squeeze(sponge *s) {
  keccak_permute(s->state);
  return (const uint8_t *)s->state;
}

NK_KERNEL void keccak(uint8_t *out, size_t out_bytes, const uint8_t *in, size_t in_bytes,
                      size_t rate, uint8_t suffix) {
  sponge s;
  sponge_absorb(&s, rate, suffix, in, in_bytes);
  for (size_t at = 0; at < out_bytes; at += rate) {
    copy_bytes(out + at, sponge_squeeze(&s), out_bytes - at < rate ? out_bytes - at : rate);
  }
}

NK_INLINE void sha3_256(uint8_t out[32], const uint8_t *in, size_t bytes) {
  keccak(out, 32, in, bytes, SHA3_256_RATE, SHA3_SUFFIX);
}
