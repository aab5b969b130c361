// What ML-DSA expands from its seeds (FIPS 204, Algorithms 32 to 34). Each function only asks the
// hash service for its streams, and the caller awaits them.
#pragma once

#include "../hash/service.h"
#include "encoding.h"
#include "rejection.h"

NK_KERNEL void rej_ntt_poly(hash_output *output, const uint8_t *block, size_t rate) {
  (void)rate;
  const size_t count = rej_ntt_block(output->at, (size_t)output->wanted, block);
  *output = (hash_output){(int32_t *)output->at + count, output->wanted - (int)count};
}

NK_KERNEL void rej_bounded_poly(hash_output *output, const uint8_t *block, int eta) {
  const size_t count = rej_bounded_block(output->at, (size_t)output->wanted, block, eta);
  *output = (hash_output){(int16_t *)output->at + count, output->wanted - (int)count};
}

NK_KERNEL void rej_bounded_poly_2(hash_output *output, const uint8_t *block, size_t rate) {
  (void)rate;
  rej_bounded_poly(output, block, 2);
}

NK_KERNEL void rej_bounded_poly_4(hash_output *output, const uint8_t *block, size_t rate) {
  (void)rate;
  rej_bounded_poly(output, block, 4);
}

// Algorithm 32. Â is row after row.
NK_KERNEL void expand_a(const mldsa_parameters *p, hash_service *hashes, mldsa_ntt *a,
                        const uint8_t rho[32]) {
  for (size_t r = 0; r < p->k; r++) {
    for (size_t s = 0; s < p->l; s++) {
      const uint8_t index[2] = {(uint8_t)s, (uint8_t)r};
      hash_sample(hashes, SHAKE128, rej_ntt_poly, a++, MLDSA_N, rho, 32, index, 2);
    }
  }
}

// Algorithm 33: s1, and then s2.
NK_INLINE void expand_s(const mldsa_parameters *p, hash_service *hashes, mldsa_short *s,
                        const uint8_t rho_prime[64]) {
  hash_sampler *const sampler = p->eta == 2 ? rej_bounded_poly_2 : rej_bounded_poly_4;
  for (size_t r = 0; r < p->l + p->k; r++) {
    const uint8_t index[2] = {(uint8_t)r, 0};
    hash_sample(hashes, SHAKE256, sampler, s + r, MLDSA_N, rho_prime, 64, index, 2);
  }
}

// The mask y, still packed.
typedef struct {
  NK_ALIGNED uint8_t bytes[MLDSA_MAX_L * 32 * 20 + PACK_WIDE_SLACK];
} mldsa_mask;

// Algorithm 34, but for its BitUnpack.
NK_KERNEL void expand_mask(const mldsa_parameters *p, hash_service *hashes, mldsa_mask *y,
                           const uint8_t rho_2[64], size_t kappa) {
  const size_t bytes = packed_bytes(1, p->z_bits);
  for (size_t r = 0; r < p->l; r++) {
    const uint8_t index[2] = {(uint8_t)(kappa + r), (uint8_t)((kappa + r) >> 8)};
    hash_bytes(hashes, SHAKE256, y->bytes + r * bytes, bytes, rho_2, 64, index, 2);
  }
}
