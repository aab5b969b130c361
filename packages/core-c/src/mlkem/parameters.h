// ML-KEM's parameter sets (FIPS 203, section 8), and the form in which its keys are computed on.
#pragma once

#include "poly.h"

enum { MLKEM_SEED_BYTES = 64 };

typedef struct {
  size_t k;
  int eta1, du, dv;
} mlkem_parameters;

static const mlkem_parameters ML_KEM512 __attribute__((unused)) = {2, 3, 10, 4};
static const mlkem_parameters ML_KEM768 __attribute__((unused)) = {3, 2, 10, 4};
static const mlkem_parameters ML_KEM1024 __attribute__((unused)) = {4, 2, 11, 5};

enum { MLKEM_MAX_K = 4, MLKEM_MAX_ETA = 3, MLKEM_ETA2 = 2 };

NK_INLINE size_t mlkem_ek_bytes(const mlkem_parameters *p) { return MLKEM_POLY_BYTES * p->k + 32; }
NK_INLINE size_t mlkem_dk_bytes(const mlkem_parameters *p) {
  return 2 * MLKEM_POLY_BYTES * p->k + 96;
}
NK_INLINE size_t mlkem_ciphertext_bytes(const mlkem_parameters *p) {
  return 32 * (p->du * p->k + p->dv);
}

// A parsed key. A public one ends before ŝ, and does not use z.
typedef struct {
  uint8_t h[32], z[32];   // h = H(ek)
  mlkem_ntt_poly polys[]; // Â by rows (k² of them), t̂ (k) and ŝ (k), all in [0, 2^12)
} mlkem_key;

#define MLKEM_KEY_BYTES(k, with_secret)                                                            \
  (sizeof(mlkem_key) + sizeof(mlkem_ntt_poly) * (k) * ((k) + 1 + (with_secret)))

NK_INLINE size_t mlkem_key_bytes(const mlkem_parameters *p, bool with_secret) {
  return MLKEM_KEY_BYTES(p->k, with_secret);
}

// Stack in proportion to k, so that the smaller sets have less to wipe.
#define MLKEM_STACK(bytes) __builtin_alloca_with_align(bytes, 512)
#define MLKEM_NEW_KEY(p, with_secret) ((mlkem_key *)MLKEM_STACK(mlkem_key_bytes(p, with_secret)))
