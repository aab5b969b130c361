// ML-KEM's internal algorithms (FIPS 203, section 6), and the parsing and checks of its keys.
#pragma once

#include "pke.h"

// Algorithm 16, ML-KEM.KeyGen_internal, given (ρ, σ) = G(d ‖ k). The caller awaits H(ek) in dk.
NK_KERNEL void mlkem_keygen_internal(mlkem_context *x, uint8_t *ek, uint8_t *dk,
                                     const uint8_t rho_sigma[64], const uint8_t z[32]) {
  const size_t ek_bytes = mlkem_ek_bytes(x->p);
  k_pke_keygen(x, ek, dk, rho_sigma);
  dk += MLKEM_POLY_BYTES * x->p->k; // dk = dk_PKE ‖ ek ‖ H(ek) ‖ z
  copy_bytes(dk, ek, ek_bytes);
  mlkem_h(&x->hashes, dk + ek_bytes, ek, ek_bytes);
  copy_bytes(dk + ek_bytes + 32, z, 32);
}

// (K, r) = G(m ‖ H(ek)), with which both Algorithm 17 and Algorithm 18 go on.
NK_KERNEL void mlkem_derive(mlkem_context *x, uint8_t k_r[64], const uint8_t m[32]) {
  mlkem_ask_for_matrix(x);
  hash_await(&x->hashes, x->key->h, 32);
  mlkem_g(&x->hashes, k_r, m, x->key->h, 32);
  hash_await(&x->hashes, k_r, 64);
}

// Algorithm 17, ML-KEM.Encaps_internal.
NK_KERNEL void mlkem_encaps_internal(mlkem_context *x, uint8_t *c, uint8_t shared[32],
                                     const uint8_t m[32]) {
  uint8_t k_r[64];
  mlkem_derive(x, k_r, m);
  k_pke_encrypt(x, c, m, k_r + 32);
  copy_bytes(shared, k_r, 32);
}

// Algorithm 18, lines 8 to 12. Nothing that can be observed depends on whether c′ is c.
NK_KERNEL void mlkem_reject_implicitly(mlkem_context *x, uint8_t shared[32], const uint8_t *c,
                                       const uint8_t m[32], const uint8_t k_r[64],
                                       const uint8_t k_bar[32]) {
  const size_t bytes = mlkem_ciphertext_bytes(x->p);
  uint8_t *const c_prime = MLKEM_STACK(bytes);
  k_pke_encrypt(x, c_prime, m, k_r + 32);
  hash_await(&x->hashes, k_bar, 32);
  const uint32_t differ = (uint32_t)difference_mask(c, c_prime, bytes);
  for (size_t i = 0; i < 32; i += 4)
    store32(shared + i, (load32(k_r + i) & ~differ) | (load32(k_bar + i) & differ));
}

// Algorithm 18, ML-KEM.Decaps_internal. J is the longest hash, so it is asked for first.
NK_KERNEL void mlkem_decaps_internal(mlkem_context *x, uint8_t shared[32], const uint8_t *c) {
  uint8_t m[32], k_r[64], k_bar[32];
  mlkem_j(&x->hashes, k_bar, x->key->z, c, mlkem_ciphertext_bytes(x->p));
  k_pke_decrypt(x, m, c);
  mlkem_derive(x, k_r, m);
  mlkem_reject_implicitly(x, shared, c, m, k_r, k_bar);
}

// Algorithm 14, lines 2 and 3, with the modulus check of section 7.2.
NK_KERNEL nk_status mlkem_decode_ek(mlkem_context *x, const uint8_t *ek) {
  DECLASSIFY(ek, mlkem_ek_bytes(x->p), "ek is the public key, also where dk holds it");
  NK_NO_UNROLL
  for (size_t i = 0; i < x->p->k; i++, ek += MLKEM_POLY_BYTES) mlkem_decode_12(x->t_hat + i, ek);
  mlkem_owe_matrix(x, ek);
  const int16_t *const t = (const int16_t *)x->t_hat;
  return poly16_all_below(t, MLKEM_N * x->p->k, MLKEM_Q) ? NK_OK : NK_KEY_OUT_OF_RANGE;
}

NK_INLINE nk_status mlkem_parse_ek(mlkem_context *x, const uint8_t *ek) {
  mlkem_h(&x->hashes, x->key->h, ek, mlkem_ek_bytes(x->p));
  return mlkem_decode_ek(x, ek);
}

// Algorithm 18, lines 1 to 4. It begins the hash check of section 7.3, and mlkem_finish ends it.
NK_INLINE nk_status mlkem_parse_dk(mlkem_context *x, const uint8_t *dk) {
  const size_t ek_bytes = mlkem_ek_bytes(x->p);
  NK_NO_UNROLL
  for (size_t i = 0; i < x->p->k; i++, dk += MLKEM_POLY_BYTES) mlkem_decode_12(x->s_hat + i, dk);
  copy_bytes(x->key->h, dk + ek_bytes, 32);
  copy_bytes(x->key->z, dk + ek_bytes + 32, 32);
  mlkem_owe_hash_check(x, dk);
  return mlkem_decode_ek(x, dk);
}

// The key of the seed d ‖ z, but for H(ek).
NK_KERNEL void mlkem_expand_seed(mlkem_context *x, uint8_t *ek, const uint8_t seed[64]) {
  uint8_t rho_sigma[64];
  k_pke_expand_seed(x, rho_sigma, seed);
  k_pke_keygen(x, ek, NULL, rho_sigma);
  copy_bytes(x->key->z, seed + 32, 32);
}

// A secret key is the seed or dk, as its length says. `ek` is room that a seed needs until the
// operation ends.
NK_KERNEL nk_status mlkem_parse_secret(mlkem_context *x, uint8_t *ek, const uint8_t *secret,
                                       size_t secret_bytes) {
  if (secret_bytes != MLKEM_SEED_BYTES) return mlkem_parse_dk(x, secret);
  mlkem_expand_seed(x, ek, secret);
  mlkem_h(&x->hashes, x->key->h, ek, mlkem_ek_bytes(x->p));
  return NK_OK;
}
