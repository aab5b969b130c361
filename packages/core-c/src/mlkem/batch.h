// ML-KEM on several elements. G, H and J are single sponges, so those of all the elements are asked
// for together. Only one key is parsed at a time, which keeps the work in the first-level cache.
#pragma once

#include "mlkem.h"

// Each H(ek) runs beside the next element's matrix.
NK_KERNEL nk_status mlkem_keygen_many(const mlkem_parameters *p, uint8_t *statuses, uint8_t *eks,
                                      uint8_t *dks, uint8_t *seeds_out, size_t count,
                                      const uint8_t *seeds) {
  const size_t n = count;
  uint8_t rho_sigma[BATCH][64];
  mlkem_context x;
  mlkem_begin(&x, p, MLKEM_NEW_KEY(p, true));
  NK_NO_UNROLL
  for (size_t i = 0; i < n; i++) k_pke_expand_seed(&x, rho_sigma[i], seeds + 64 * i);
  NK_NO_UNROLL
  for (size_t i = 0; i < n; i++) {
    mlkem_keygen_internal(&x, eks + mlkem_ek_bytes(p) * i, dks + mlkem_dk_bytes(p) * i,
                          rho_sigma[i], seeds + 64 * i + 32);
    statuses[i] = NK_OK;
  }
  copy_bytes(seeds_out, seeds, 64 * n);
  return mlkem_finish(&x);
}

NK_KERNEL nk_status mlkem_encapsulate_many(const mlkem_parameters *p, uint8_t *statuses,
                                           uint8_t *ciphertexts, uint8_t *shared, size_t count,
                                           const uint8_t *eks, const uint8_t *ms) {
  const size_t n = count, ek_bytes = mlkem_ek_bytes(p);
  uint8_t h[BATCH][32], k_r[BATCH][64];
  mlkem_context x;
  mlkem_begin(&x, p, MLKEM_NEW_KEY(p, false));
  NK_NO_UNROLL
  for (size_t i = 0; i < n; i++) mlkem_h(&x.hashes, h[i], eks + ek_bytes * i, ek_bytes);
  hash_await_all(&x.hashes);
  NK_NO_UNROLL
  for (size_t i = 0; i < n; i++) mlkem_g(&x.hashes, k_r[i], ms + 32 * i, h[i], 32);
  hash_await_all(&x.hashes);
  NK_NO_UNROLL
  for (size_t i = 0; i < n; i++) {
    statuses[i] = mlkem_decode_ek(&x, eks + ek_bytes * i);
    if (statuses[i] != NK_OK) continue;
    k_pke_encrypt(&x, ciphertexts + mlkem_ciphertext_bytes(p) * i, ms + 32 * i, k_r[i] + 32);
    copy_bytes(shared + 32 * i, k_r[i], 32);
  }
  return NK_OK;
}

NK_KERNEL nk_status mlkem_decapsulate_many(const mlkem_parameters *p, uint8_t *statuses,
                                           uint8_t *shared, size_t count,
                                           const uint8_t *ciphertexts, const uint8_t *secret,
                                           size_t secret_bytes) {
  const size_t n = count, bytes = mlkem_ciphertext_bytes(p);
  uint8_t m[BATCH][32], k_r[BATCH][64], k_bar[BATCH][32];
  mlkem_context x;
  mlkem_begin(&x, p, MLKEM_NEW_KEY(p, true));
  nk_status status = mlkem_parse_secret(&x, MLKEM_STACK(mlkem_ek_bytes(p)), secret, secret_bytes);
  if (status != NK_OK) return status;
  NK_NO_UNROLL
  for (size_t i = 0; i < n; i++)
    mlkem_j(&x.hashes, k_bar[i], x.key->z, ciphertexts + bytes * i, bytes);
  mlkem_ask_for_matrix(&x);
  hash_await(&x.hashes, x.key->h, 32);
  NK_NO_UNROLL
  for (size_t i = 0; i < n; i++) {
    k_pke_decrypt(&x, m[i], ciphertexts + bytes * i);
    mlkem_g(&x.hashes, k_r[i], m[i], x.key->h, 32);
  }
  status = mlkem_finish(&x);
  NK_NO_UNROLL
  for (size_t i = 0; i < n && status == NK_OK; i++) {
    mlkem_reject_implicitly(&x, shared + 32 * i, ciphertexts + bytes * i, m[i], k_r[i], k_bar[i]);
    statuses[i] = NK_OK;
  }
  return status;
}
