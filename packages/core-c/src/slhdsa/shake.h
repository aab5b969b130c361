// SLH-DSA's hash functions on SHAKE256 (FIPS 205, section 11.1). slhdsa.h says what each must do.
#pragma once

#include "../hash/keccak.h"
#include "parameters.h"

enum { SLH_WAYS = KECCAK_WAYS, RATE_WORDS = SHAKE256_RATE / 8 };

// A word of each way's state.
#if NK_VECTOR
typedef vec slh_lane;
#define slh_splat v64_splat
NK_KERNEL void slh_permute(vec state[25]) { keccak_rounds_wide(state); }
#else
typedef uint64_t slh_lane;
#define slh_splat(x) (x)
#define slh_permute keccak_permute
#endif
#define WAY(lane, way) ((uint64_t *)&(lane))[way]

typedef struct {
  size_t n;
  const uint8_t *pk_seed;
} slh_hashes;

NK_INLINE void slh_hashes_init(slh_hashes *h, size_t n, const uint8_t *pk_seed) {
  *h = (slh_hashes){n, pk_seed};
}

typedef struct {
  slh_lane address[4], value[SLH_MAX_N / 8];
} slh_ways;

NK_INLINE uint64_t big_endian_pair(uint32_t first, uint32_t second) {
  return __builtin_bswap32(first) | (uint64_t)__builtin_bswap32(second) << 32;
}

NK_INLINE void put_address(slh_lane words[4], size_t way, const slh_address *adrs) {
  WAY(words[0], way) = big_endian_pair(adrs->layer, 0);
  WAY(words[1], way) = big_endian_pair(adrs->tree >> 32, adrs->tree);
  WAY(words[2], way) = big_endian_pair(adrs->type, adrs->key_pair);
  WAY(words[3], way) = big_endian_pair(adrs->row, adrs->column);
}

NK_INLINE void slh_put_address(slh_ways *ways, size_t way, const slh_address *adrs) {
  put_address(ways->address, way, adrs);
}

NK_INLINE void slh_put_value(slh_ways *ways, size_t way, const uint8_t *value, size_t n) {
  NK_NO_UNROLL
  for (size_t i = 0; i < n / 8; i++) WAY(ways->value[i], way) = load64(value + 8 * i);
}

NK_INLINE void get_words(uint8_t *out, const slh_lane *words, size_t way, size_t n) {
  NK_NO_UNROLL
  for (size_t i = 0; i < n / 8; i++) store64(out + 8 * i, WAY(words[i], way));
}

NK_INLINE void slh_get_value(uint8_t *value, const slh_ways *ways, size_t way, size_t n) {
  get_words(value, ways->value, way, n);
}

// An empty sponge, but for PK.seed. It gives the place of the address.
NK_INLINE slh_lane *start_state(slh_lane state[25], const slh_hashes *h) {
  NK_UNROLL
  for (size_t i = 0; i < 25; i++) state[i] = slh_splat(0);
  NK_NO_UNROLL
  for (size_t i = 0; i < h->n / 8; i++) state[i] = slh_splat(load64(h->pk_seed + 8 * i));
  return state + h->n / 8;
}

NK_INLINE void end_state(slh_lane state[25], size_t words) {
  state[words] ^= slh_splat(SHAKE256 >> 8);
  state[RATE_WORDS - 1] ^= slh_splat(1ull << 63);
  slh_permute(state);
}

NK_KERNEL void slh_f(const slh_hashes *h, slh_ways *ways, uint32_t type, uint32_t step) {
  const size_t words = h->n / 8;
  slh_lane state[25], *const address = start_state(state, h);
  address[0] = ways->address[0];
  address[1] = ways->address[1];
  address[2] = ways->address[2] | slh_splat((uint64_t)type << 24);
  address[3] = ways->address[3] | slh_splat((uint64_t)step << 56);
  NK_UNROLL
  for (size_t i = 0; i < SLH_MAX_N / 8; i++)
    if (i < words) address[4 + i] = ways->value[i];
  end_state(state, 2 * words + 4);
  NK_UNROLL
  for (size_t i = 0; i < SLH_MAX_N / 8; i++) ways->value[i] = state[i];
}

NK_KERNEL void slh_t(const slh_hashes *h, uint8_t *out, const uint8_t *in, size_t bytes,
                     const slh_address *adrs, size_t count) {
  slh_lane state[25], *const address = start_state(state, h);
  for (size_t way = 0; way < count; way++) put_address(address, way, adrs + way);
  size_t at = h->n / 8 + 4;
  for (size_t i = 0; i < bytes; i += 8) {
    for (size_t way = 0; way < count; way++) WAY(state[at], way) ^= load64(in + bytes * way + i);
    if (++at < RATE_WORDS) continue;
    slh_permute(state);
    at = 0;
  }
  end_state(state, at);
  for (size_t way = 0; way < count; way++) get_words(out + h->n * way, state, way, h->n);
}

typedef sponge slh_message;

NK_INLINE void slh_resume(slh_message *m, uint64_t position) {
  m->rate = SHAKE256_RATE, m->suffix = SHAKE256 >> 8;
  m->at = position < SHAKE256_RATE ? position : 0; // whatever the frame holds
}
#define slh_position(m) ((m)->at)
#define slh_absorb sponge_absorb

NK_INLINE void slh_start_h_msg(slh_message *m) { sponge_init(m, SHAKE256); }

NK_INLINE void slh_start_prf_msg(slh_message *m, const uint8_t *sk_prf, size_t n) {
  sponge_init(m, SHAKE256);
  sponge_absorb(m, sk_prf, n);
}

#define slh_end_prf_msg sponge_squeeze

NK_INLINE void slh_end_h_msg(slh_message *m, uint8_t digest[SLH_MAX_M], const uint8_t *r,
                             const uint8_t *pk_seed, size_t n) {
  (void)r, (void)pk_seed, (void)n;
  sponge_squeeze(m, digest, SLH_MAX_M);
}

#include "operations.h"
