// What the algorithms of one ML-KEM operation share. Two pieces of work are put off, so that their
// hashes can run beside others: sampling Â, and the hash check of FIPS 203, section 7.3.
#pragma once

#include "hashes.h"

typedef struct {
  enum {
    MATRIX_PROVIDED, // the key holds Â, or the hash service has been asked for it
    MATRIX_OWED,     // it must still be sampled from `rho`
  } state;
  const uint8_t *rho;
} mlkem_matrix;

typedef struct {
  enum {
    HASH_CHECK_NEEDLESS, // the key did not come from a dk
    HASH_CHECK_OWED,     // `test` must turn out to be the hash that dk stores
  } state;
  uint8_t test[32];
} mlkem_hash_check;

typedef struct {
  hash_service hashes;
  const mlkem_parameters *p;
  mlkem_key *key;
  mlkem_ntt_poly *a_hat, *t_hat, *s_hat; // the parts of `key`
  mlkem_matrix matrix;
  mlkem_hash_check hash_check;
} mlkem_context;

// Nothing is owed at first, which is right for a prepared key.
NK_KERNEL void mlkem_begin(mlkem_context *x, const mlkem_parameters *p, mlkem_key *key) {
  hash_open(&x->hashes);
  x->p = p;
  x->key = key;
  x->a_hat = key->polys;
  x->t_hat = x->a_hat + p->k * p->k;
  x->s_hat = x->t_hat + p->k;
  x->matrix.state = MATRIX_PROVIDED;
  x->hash_check.state = HASH_CHECK_NEEDLESS;
}

// `rho` must stay as it is until mlkem_ask_for_matrix.
NK_INLINE void mlkem_owe_matrix(mlkem_context *x, const uint8_t rho[32]) {
  x->matrix = (mlkem_matrix){MATRIX_OWED, rho};
}

// Asks for Â (Algorithm 13, lines 3 to 7, and Algorithm 14, lines 4 to 8), if it is owed. Callers
// do so early, so that it is sampled while they wait for their own hashes.
NK_KERNEL void mlkem_ask_for_matrix(mlkem_context *x) {
  const size_t k = x->p->k;
  if (x->matrix.state == MATRIX_PROVIDED) return;
  NK_NO_UNROLL
  for (size_t i = 0; i < k; i++) {
    NK_NO_UNROLL
    for (size_t j = 0; j < k; j++)
      mlkem_sample_ntt(&x->hashes, x->a_hat + k * i + j, x->matrix.rho, j, i);
  }
  x->matrix.state = MATRIX_PROVIDED;
}

// Asks for H(ek), which mlkem_finish compares with the key's stored hash.
NK_INLINE void mlkem_owe_hash_check(mlkem_context *x, const uint8_t *ek) {
  mlkem_h(&x->hashes, x->hash_check.test, ek, mlkem_ek_bytes(x->p));
  x->hash_check.state = HASH_CHECK_OWED;
}

NK_KERNEL bool same_public_value(const uint8_t a[32], const uint8_t b[32]) {
  int32_t differ = difference_mask(a, b, 32);
  DECLASSIFY(&differ, sizeof differ, "both are public keys, or hashes of them");
  return !differ;
}

// Completes every hash. Nothing that was computed with a dk may be given out before this has
// passed.
NK_KERNEL nk_status mlkem_finish(mlkem_context *x) {
  hash_await_all(&x->hashes);
  if (x->hash_check.state == HASH_CHECK_NEEDLESS) return NK_OK;
  return same_public_value(x->hash_check.test, x->key->h) ? NK_OK : NK_KEY_HASH_MISMATCH;
}
