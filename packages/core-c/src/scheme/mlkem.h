// ML-KEM (FIPS 203, sections 6 and 7). A prepared key is an mlkem_key.
#pragma once

#include "mlkem_loader.h"

// The encryption of m under r, which is ready once the job `g` has ended.
NK_KERNEL nk_status mlkem_encrypt(mlkem_loader *l, uint8_t *ciphertext, const uint8_t m[32],
                                  const uint8_t r[32], const keccak_job *g) {
  uint8_t noise[MLKEM_MAX_NOISE_BYTES];
  queue_noise(l->p, &l->queue, noise, r, 2 * l->p->k + 1, l->p->k, g);
  const nk_status status = finish_loading(l);
  if (status == NK_OK) pke_encrypt(l->p, ciphertext, l->key, m, noise);
  return status;
}

// Algorithm 17.
NK_KERNEL nk_status mlkem_seal(mlkem_loader *l, uint8_t *ciphertext, uint8_t shared[32],
                               const uint8_t m[32]) {
  uint8_t k_r[64];
  const keccak_job *const g = queue_g(&l->queue, k_r, m, l->key->hash, l->hashing);
  const nk_status status = mlkem_encrypt(l, ciphertext, m, k_r + 32, g);
  if (status == NK_OK) copy_bytes(shared, k_r, 32);
  return status;
}

// Nothing that can be observed depends on whether the ciphertext is the expected one.
NK_KERNEL void reject_implicitly(uint8_t shared[32], const uint8_t accepted[32],
                                 const uint8_t rejected[32], const uint8_t *expected,
                                 const uint8_t *ciphertext, size_t bytes) {
  const uint32_t differ = (uint32_t)difference_mask(expected, ciphertext, bytes);
  for (size_t i = 0; i < 32; i += 4) {
    store32(shared + i, (load32(accepted + i) & ~differ) | (load32(rejected + i) & differ));
  }
}

// Algorithm 18.
NK_KERNEL nk_status mlkem_open(mlkem_loader *l, uint8_t shared[32], const uint8_t *ciphertext) {
  const size_t bytes = mlkem_ciphertext_bytes(l->p);
  uint8_t m[32], accepted[32], rejected[32], *const expected = MLKEM_STACK(bytes);
  pke_decrypt(l->p, m, l->key, ciphertext);
  queue_j(l, rejected, ciphertext);
  const nk_status status = mlkem_seal(l, expected, accepted, m);
  if (status == NK_OK) reject_implicitly(shared, accepted, rejected, expected, ciphertext, bytes);
  return status;
}

// Algorithm 16, for n seeds. Their hashes G run side by side, and so do their hashes H.
NK_KERNEL nk_status mlkem_keygen_each(const mlkem_parameters *p, size_t n, uint8_t *ek, uint8_t *dk,
                                      uint8_t *seeds_out, const uint8_t *seeds) {
  if (n == 0) return NK_OK;
  mlkem_key *const key = MLKEM_NEW_KEY(p, true);
  uint8_t *const rho_sigma = MLKEM_STACK(64 * n);
  keccak_job *const jobs = MLKEM_STACK(sizeof *jobs * n);
  keccak_queue queue = keccak_queue_in(jobs);
  NK_NO_UNROLL
  for (size_t i = 0; i < n; i++)
    queue_seed_expansion(p, &queue, rho_sigma + 64 * i, seeds + 64 * i);
  keccak_run(&queue);

  queue = keccak_queue_in(jobs);
  NK_NO_UNROLL
  for (size_t i = 0; i < n; i++, ek += mlkem_ek_bytes(p)) {
    pke_keygen_expanded(p, key, ek, rho_sigma + 64 * i);
    NK_NO_UNROLL
    for (size_t j = 0; j < p->k; j++, dk += MLKEM_POLY_BYTES)
      mlkem_encode(dk, mlkem_s(p, key)[j].c, 12);
    copy_bytes(dk, ek, mlkem_ek_bytes(p));
    dk += mlkem_ek_bytes(p);
    queue_h(p, &queue, dk, ek);
    copy_bytes(dk + 32, seeds + 64 * i + 32, 32); // z
    dk += 64;
  }
  keccak_run(&queue);
  copy_bytes(seeds_out, seeds, 64 * n);
  return NK_OK;
}

// The operations.

NK_INLINE nk_status mlkem_keygen(const mlkem_parameters *p, uint8_t *ek, uint8_t *dk,
                                 uint8_t seed_out[64], const uint8_t seed[64]) {
  return mlkem_keygen_each(p, 1, ek, dk, seed_out, seed);
}

NK_KERNEL nk_status mlkem_public_key(const mlkem_parameters *p, uint8_t *ek, const uint8_t *secret,
                                     const uint8_t *is_seed) {
  mlkem_loader l = MLKEM_LOADER(p, MLKEM_NEW_KEY(p, true), 0);
  const nk_status status = load_secret_key(&l, MLKEM_NEW_EK(p), secret, is_seed, false);
  if (status != NK_OK) return status;
  copy_bytes(ek, l.ek, mlkem_ek_bytes(p));
  return finish_loading(&l);
}

NK_KERNEL nk_status mlkem_encapsulate(const mlkem_parameters *p, uint8_t *ciphertext,
                                      uint8_t shared[32], const uint8_t *ek, const uint8_t m[32]) {
  mlkem_loader l = MLKEM_LOADER(p, MLKEM_NEW_KEY(p, false), 0);
  const nk_status status = load_public_key(&l, ek);
  return status == NK_OK ? mlkem_seal(&l, ciphertext, shared, m) : status;
}

NK_KERNEL nk_status mlkem_decapsulate(const mlkem_parameters *p, uint8_t shared[32],
                                      const uint8_t *ciphertext, const uint8_t *secret,
                                      const uint8_t *is_seed) {
  mlkem_loader l = MLKEM_LOADER(p, MLKEM_NEW_KEY(p, true), 0);
  const nk_status status = load_secret_key(&l, MLKEM_NEW_EK(p), secret, is_seed, true);
  return status == NK_OK ? mlkem_open(&l, shared, ciphertext) : status;
}

NK_KERNEL nk_status mlkem_prepare(const mlkem_parameters *p, uint8_t *prepared, const uint8_t *ek) {
  mlkem_loader l = MLKEM_LOADER(p, (mlkem_key *)prepared, 0);
  const nk_status status = load_public_key(&l, ek);
  return status == NK_OK ? finish_preparing(&l) : status;
}

NK_KERNEL nk_status mlkem_prepare_secret(const mlkem_parameters *p, uint8_t *prepared,
                                         const uint8_t *secret, const uint8_t *is_seed) {
  mlkem_loader l = MLKEM_LOADER(p, (mlkem_key *)prepared, 0);
  const nk_status status = load_secret_key(&l, MLKEM_NEW_EK(p), secret, is_seed, true);
  return status == NK_OK ? finish_preparing(&l) : status;
}

NK_KERNEL nk_status mlkem_encapsulate_prepared(const mlkem_parameters *p, uint8_t *ciphertext,
                                               uint8_t shared[32], uint8_t *prepared,
                                               const uint8_t m[32]) {
  mlkem_loader l = MLKEM_LOADER(p, (mlkem_key *)prepared, 0);
  return mlkem_seal(&l, ciphertext, shared, m);
}

NK_KERNEL nk_status mlkem_decapsulate_prepared(const mlkem_parameters *p, uint8_t shared[32],
                                               const uint8_t *ciphertext, uint8_t *prepared) {
  mlkem_loader l = MLKEM_LOADER(p, (mlkem_key *)prepared, 0);
  return mlkem_open(&l, shared, ciphertext);
}

// Decapsulates with the matrix of a prepared public key, to which the secret key must belong.
NK_KERNEL nk_status mlkem_decapsulate_matching(const mlkem_parameters *p, uint8_t shared[32],
                                               const uint8_t *prepared, const uint8_t *ciphertext,
                                               const uint8_t *secret, const uint8_t *is_seed) {
  mlkem_loader l = MLKEM_LOADER(p, MLKEM_NEW_KEY(p, true), 0);
  copy_bytes(l.key, prepared, mlkem_key_bytes(p, false));
  uint8_t result[32];
  nk_status status = load_secret_key(&l, MLKEM_NEW_EK(p), secret, is_seed, false);
  if (status == NK_OK) status = mlkem_open(&l, result, ciphertext);
  if (status != NK_OK) return status;
  if (!same_public_value(l.key->hash, prepared)) return NK_WRONG_KEY;
  copy_bytes(shared, result, 32);
  return NK_OK;
}
