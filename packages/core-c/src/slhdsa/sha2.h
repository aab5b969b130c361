// SLH-DSA's hash functions on SHA-2 (FIPS 205, section 11.2). slhdsa.h says what each must do. F
// and PRF are always on SHA-256. The others are on X, which the includer names with SLH_X(name).
#pragma once

#include "../hash/sha256.h"
#include "parameters.h"

#define WIDE(name) sha256_##name
#define WIDE_BITS 32
#define WIDE_WORD uint32_t
#define WIDE_SWAP __builtin_bswap32
#include "sha2_ways.h"

enum { SLH_WAYS = sha256_ways, SLH_X_BYTES = sizeof((SLH_X(state) *)0)->hash };

typedef struct {
  sha256_lane for_f[8];
  SLH_X(lane) for_t[8];
  size_t n;
} slh_hashes;

NK_INLINE void slh_hashes_init(slh_hashes *h, size_t n, const uint8_t *pk_seed) {
  sha256_seed_lanes(h->for_f, pk_seed, n);
  SLH_X(seed_lanes)(h->for_t, pk_seed, n);
  h->n = n;
}

typedef struct {
  sha256_lane address[6], value[8];
} slh_ways;

NK_INLINE void slh_put_address(slh_ways *ways, size_t way, const slh_address *adrs) {
  sha256_put_address(ways->address, way, adrs);
}

NK_INLINE void slh_put_value(slh_ways *ways, size_t way, const uint8_t *value, size_t n) {
  NK_NO_UNROLL
  for (size_t i = 0; i < n / 4; i++)
    ((uint32_t *)&ways->value[i])[way] = sha256_load(value + 4 * i);
}

NK_INLINE void slh_get_value(uint8_t *value, const slh_ways *ways, size_t way, size_t n) {
  sha256_get_words(value, ways->value, way, n);
}

NK_KERNEL void slh_f(const slh_hashes *h, slh_ways *ways, uint32_t type, uint32_t step) {
  const size_t words = h->n / 4;
  const sha256_lane zero = {0};
  sha256_lane w[64], previous = ways->address[0];
  NK_UNROLL
  for (size_t i = 1; i < 16; i++) {
    sha256_lane next = zero + ((uint32_t)(i == 6 + words) << 31);
    if (i < 6) next = ways->address[i] | (i == 2 ? type : i == 5 ? step : 0);
    if (i >= 6 && i < 14 && i < 6 + words) next = ways->value[i - 6];
    w[i - 1] = sha256_join(previous, next);
    previous = next;
  }
  w[15] = zero + (uint32_t)(8 * (SHA256_BLOCK + 22 + h->n));
  sha256_wide_compress(ways->value, h->for_f, w);
}

NK_INLINE void slh_t(const slh_hashes *h, uint8_t *out, const uint8_t *in, size_t bytes,
                     const slh_address *adrs, size_t count) {
  for (size_t i = 0; i < count; i += SLH_X(ways)) {
    const size_t now = count - i < SLH_X(ways) ? count - i : SLH_X(ways);
    SLH_X(t)(h->for_t, h->n, out + h->n * i, in + bytes * i, bytes, adrs + i, now);
  }
}

// H_msg uses only the inner hash.
typedef SLH_X(hmac) slh_message;

NK_INLINE void slh_resume(slh_message *m, uint64_t position) {
  m->inner.bytes = position, m->outer.bytes = sizeof m->outer.block;
}
#define slh_position(m) ((m)->inner.bytes)
#define slh_absorb(m, in, bytes) SLH_X(update)(&(m)->inner, in, bytes)
#define slh_start_h_msg(m) SLH_X(init)(&(m)->inner)
#define slh_start_prf_msg SLH_X(hmac_init)

NK_INLINE void slh_end_prf_msg(slh_message *m, uint8_t *r, size_t n) {
  uint8_t mac[SLH_X_BYTES];
  SLH_X(hmac_final)(m, mac);
  copy_bytes(r, mac, n);
}

// MGF1 of R ‖ PK.seed ‖ X(R ‖ PK ‖ M′).
NK_INLINE void slh_end_h_msg(slh_message *m, uint8_t digest[SLH_MAX_M], const uint8_t *r,
                             const uint8_t *pk_seed, size_t n) {
  uint8_t tail[SLH_X_BYTES + 4] = {0}, mask[64];
  SLH_X(final)(&m->inner, tail);
  for (size_t at = 0; at < sizeof mask; at += SLH_X_BYTES, tail[sizeof tail - 1]++) {
    slh_start_h_msg(m);
    slh_absorb(m, r, n);
    slh_absorb(m, pk_seed, n);
    slh_absorb(m, tail, sizeof tail);
    SLH_X(final)(&m->inner, mask + at);
  }
  copy_bytes(digest, mask, SLH_MAX_M);
}

#include "operations.h"
