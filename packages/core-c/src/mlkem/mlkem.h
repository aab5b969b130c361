// ML-KEM's operations: those of FIPS 203, section 7, and the same on a prepared key, which is an
// mlkem_key. The caller draws the random bytes and checks the lengths. A failure writes no secret.
#pragma once

#include "internal.h"

// Algorithm 19, ML-KEM.KeyGen, with the seed d ‖ z.
NK_KERNEL nk_status mlkem_keygen(const mlkem_parameters *p, uint8_t *ek, uint8_t *dk,
                                 uint8_t seed_out[64], const uint8_t seed[64]) {
  mlkem_context x;
  uint8_t rho_sigma[64];
  mlkem_begin(&x, p, MLKEM_NEW_KEY(p, true));
  k_pke_expand_seed(&x, rho_sigma, seed);
  mlkem_keygen_internal(&x, ek, dk, rho_sigma, seed + 32);
  copy_bytes(seed_out, seed, 64);
  return mlkem_finish(&x);
}

// Algorithm 20, ML-KEM.Encaps.
NK_KERNEL nk_status mlkem_encapsulate(const mlkem_parameters *p, uint8_t *ciphertext,
                                      uint8_t shared[32], const uint8_t *ek, const uint8_t m[32]) {
  mlkem_context x;
  mlkem_begin(&x, p, MLKEM_NEW_KEY(p, false));
  const nk_status status = mlkem_parse_ek(&x, ek);
  if (status == NK_OK) mlkem_encaps_internal(&x, ciphertext, shared, m);
  return status;
}

// Algorithm 21, ML-KEM.Decaps. With `prepared`, it takes Â from that public key, to which the
// secret key must belong.
NK_KERNEL nk_status mlkem_decapsulate_matching(const mlkem_parameters *p, uint8_t shared[32],
                                               const uint8_t *prepared, const uint8_t *ciphertext,
                                               const uint8_t *secret, size_t secret_bytes) {
  mlkem_context x;
  uint8_t result[32];
  mlkem_begin(&x, p, MLKEM_NEW_KEY(p, true));
  if (prepared) copy_bytes(x.key, prepared, mlkem_key_bytes(p, false));
  nk_status status = mlkem_parse_secret(&x, MLKEM_STACK(mlkem_ek_bytes(p)), secret, secret_bytes);
  if (status != NK_OK) return status;
  if (prepared) x.matrix.state = MATRIX_PROVIDED;
  mlkem_decaps_internal(&x, result, ciphertext);
  status = mlkem_finish(&x);
  if (status != NK_OK) return status;
  if (prepared && !same_public_value(x.key->h, prepared)) return NK_WRONG_KEY;
  copy_bytes(shared, result, 32);
  return NK_OK;
}

NK_INLINE nk_status mlkem_decapsulate(const mlkem_parameters *p, uint8_t shared[32],
                                      const uint8_t *ciphertext, const uint8_t *secret,
                                      size_t secret_bytes) {
  return mlkem_decapsulate_matching(p, shared, NULL, ciphertext, secret, secret_bytes);
}

// From a seed, this is the cheapest way to ek: it leaves H(ek) out.
NK_KERNEL nk_status mlkem_public_key(const mlkem_parameters *p, uint8_t *ek, const uint8_t *secret,
                                     size_t secret_bytes) {
  mlkem_context x;
  mlkem_begin(&x, p, MLKEM_NEW_KEY(p, true));
  if (secret_bytes == MLKEM_SEED_BYTES) {
    mlkem_expand_seed(&x, ek, secret);
    return NK_OK;
  }
  const nk_status status = mlkem_parse_secret(&x, NULL, secret, secret_bytes);
  if (status != NK_OK) return status;
  copy_bytes(ek, secret + MLKEM_POLY_BYTES * p->k, mlkem_ek_bytes(p));
  return mlkem_finish(&x);
}

NK_KERNEL nk_status mlkem_prepare(const mlkem_parameters *p, uint8_t *prepared, const uint8_t *ek) {
  mlkem_context x;
  mlkem_begin(&x, p, (mlkem_key *)prepared);
  const nk_status status = mlkem_parse_ek(&x, ek);
  if (status != NK_OK) return status;
  mlkem_ask_for_matrix(&x);
  return mlkem_finish(&x);
}

NK_KERNEL nk_status mlkem_prepare_secret(const mlkem_parameters *p, uint8_t *prepared,
                                         const uint8_t *secret, size_t secret_bytes) {
  mlkem_context x;
  mlkem_begin(&x, p, (mlkem_key *)prepared);
  const nk_status status =
      mlkem_parse_secret(&x, MLKEM_STACK(mlkem_ek_bytes(p)), secret, secret_bytes);
  if (status != NK_OK) return status;
  mlkem_ask_for_matrix(&x);
  return mlkem_finish(&x);
}

NK_KERNEL nk_status mlkem_encapsulate_prepared(const mlkem_parameters *p, uint8_t *ciphertext,
                                               uint8_t shared[32], uint8_t *prepared,
                                               const uint8_t m[32]) {
  mlkem_context x;
  mlkem_begin(&x, p, (mlkem_key *)prepared);
  mlkem_encaps_internal(&x, ciphertext, shared, m);
  return NK_OK;
}

NK_KERNEL nk_status mlkem_decapsulate_prepared(const mlkem_parameters *p, uint8_t shared[32],
                                               const uint8_t *ciphertext, uint8_t *prepared) {
  mlkem_context x;
  mlkem_begin(&x, p, (mlkem_key *)prepared);
  mlkem_decaps_internal(&x, shared, ciphertext);
  return NK_OK;
}
