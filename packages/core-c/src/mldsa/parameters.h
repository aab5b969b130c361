// ML-DSA's parameter sets (FIPS 204, Table 1) and the sizes that follow from them.
#pragma once

#include "rounding.h"

typedef struct {
  size_t k, l;
  int eta, tau;
  int32_t gamma1;
  mldsa_rounding rounding;
  size_t omega, commitment_bytes; // c̃ has λ/4 bytes
  int s_bits, z_bits, w1_bits;
} mldsa_parameters;

// clang-format off
NK_TABLE_DATA mldsa_parameters
  //          k  l  η  τ   γ1       γ2                  ω   c̃   bits of s, z, w1
  MLDSA_44 = {4, 4, 2, 39, 1 << 17, MLDSA_ROUNDING(44), 80, 32, 3, 18, 6},
  MLDSA_65 = {6, 5, 4, 49, 1 << 19, MLDSA_ROUNDING(16), 55, 48, 4, 20, 4},
  MLDSA_87 = {8, 7, 2, 60, 1 << 19, MLDSA_ROUNDING(16), 75, 64, 3, 20, 4};
// clang-format on

enum {
  MLDSA_MAX_K = 8,
  MLDSA_MAX_L = 7,
  MLDSA_T1_BITS = 23 - MLDSA_D,
  MLDSA_T0_BOUND = 1 << (MLDSA_D - 1),
  MLDSA_MAX_PUBLIC_KEY_BYTES = 32 + MLDSA_MAX_K * 32 * MLDSA_T1_BITS,
  MLDSA_MAX_W1_BYTES = MLDSA_MAX_K * 32 * 4,
};

NK_INLINE size_t packed_bytes(size_t polynomials, int bits) {
  return polynomials * (MLDSA_N / 8) * (size_t)bits;
}

NK_INLINE int32_t mldsa_beta(const mldsa_parameters *p) { return p->tau * p->eta; }

NK_INLINE size_t mldsa_public_key_bytes(const mldsa_parameters *p) {
  return 32 + packed_bytes(p->k, MLDSA_T1_BITS);
}

NK_INLINE size_t mldsa_secret_key_bytes(const mldsa_parameters *p) {
  return 128 + packed_bytes(p->l + p->k, p->s_bits) + packed_bytes(p->k, MLDSA_D);
}

// Room on the stack that fits the parameter set, since all that is used must be wiped.
#define MLDSA_NEW(type, count) ((type *)__builtin_alloca_with_align(sizeof(type) * (count), 8 * 64))
