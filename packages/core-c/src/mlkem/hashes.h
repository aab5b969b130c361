// ML-KEM's hash functions and samplers (FIPS 203, sections 4.1 and 4.2.2). Those that take `hashes`
// only ask the service for their output, which the caller awaits before it reads it.
#pragma once

#include "../hash/service.h"
#include "../sample/binomial.h"
#include "../sample/uniform.h"
#include "parameters.h"

// H(s).
NK_KERNEL void mlkem_h(hash_service *hashes, uint8_t out[32], const uint8_t *s, size_t bytes) {
  hash_bytes(hashes, SHA3_256, out, 32, NULL, 0, s, bytes);
}

// J(z ‖ c).
NK_KERNEL void mlkem_j(hash_service *hashes, uint8_t out[32], const uint8_t z[32], const uint8_t *c,
                       size_t bytes) {
  hash_bytes(hashes, SHAKE256, out, 32, z, 32, c, bytes);
}

// G(a ‖ b), for a b of 1 or 32 bytes.
NK_KERNEL void mlkem_g(hash_service *hashes, uint8_t out[64], const uint8_t a[32], const uint8_t *b,
                       size_t bytes) {
  hash_bytes(hashes, SHA3_512, out, 64, a, 32, b, bytes);
}

typedef uint8_t mlkem_prf_output[64 * MLKEM_MAX_ETA];

// PRF_η(s, b).
NK_INLINE void mlkem_prf(hash_service *hashes, mlkem_prf_output out, int eta, const uint8_t s[32],
                         uint8_t b) {
  hash_bytes(hashes, SHAKE256, out, 64 * (size_t)eta, s, 32, &b, 1);
}

NK_KERNEL void sample_ntt_block(hash_output *output, const uint8_t *block, size_t rate) {
  (void)rate;
  const int found = sample_uniform_12(output->at, output->wanted, block, MLKEM_Q);
  *output = (hash_output){(int16_t *)output->at + found, output->wanted - found};
}

// Algorithm 7, SampleNTT(ρ ‖ j ‖ i). It is variable-time in ρ, which is public. Its sampler borrows
// the 64 bytes after `a_hat`, so another polynomial must follow that in memory.
NK_INLINE void mlkem_sample_ntt(hash_service *hashes, mlkem_ntt_poly *a_hat, const uint8_t rho[32],
                                uint8_t j, uint8_t i) {
  hash_sample(hashes, SHAKE128, sample_ntt_block, a_hat, MLKEM_N, rho, 32, (uint8_t[]){j, i}, 2);
}

// Algorithm 8, SamplePolyCBD_η, in [-η, η].
NK_KERNEL void mlkem_sample_poly_cbd(mlkem_poly *f, const mlkem_prf_output bytes, int eta) {
  if (eta == 2) {
    sample_binomial(f->c, bytes, MLKEM_N, 2);
  } else {
    mlkem_byte_decode(f->c, bytes, 6);
    binomial_of_fields(f->c, MLKEM_N, 3);
  }
}
