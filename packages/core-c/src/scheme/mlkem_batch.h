// ML-KEM on several elements. One element's matrix and noise fill the ways of Keccak by themselves,
// but H, G and J are single sponges, so those of all the elements run side by side. Only one key
// is expanded at a time, which keeps the work in the first-level cache.
#pragma once

#include "batch.h"
#include "mlkem.h"

NK_KERNEL nk_status mlkem_keygen_many(const mlkem_parameters *p, uint8_t *statuses, uint8_t *eks,
                                      uint8_t *dks, uint8_t *seeds_out, const uint8_t *count,
                                      const uint8_t *seeds) {
  zero_bytes(statuses, batch_count(count));
  return mlkem_keygen_each(p, batch_count(count), eks, dks, seeds_out, seeds);
}

NK_KERNEL nk_status encrypt_to_ek(const mlkem_parameters *p, uint8_t *ciphertext, const uint8_t *ek,
                                  const uint8_t m[32], const uint8_t r[32]) {
  mlkem_loader l = MLKEM_LOADER(p, MLKEM_NEW_KEY(p, false), 0);
  const nk_status status = decode_ek(&l, ek);
  if (status != NK_OK) return status;
  load_matrix(&l);
  return mlkem_encrypt(&l, ciphertext, m, r, NULL);
}

NK_KERNEL nk_status mlkem_encapsulate_many(const mlkem_parameters *p, uint8_t *statuses,
                                           uint8_t *ciphertexts, uint8_t *shared,
                                           const uint8_t *count, const uint8_t *eks,
                                           const uint8_t *ms) {
  const size_t n = batch_count(count), ek_bytes = mlkem_ek_bytes(p);
  uint8_t hashes[BATCH][32], k_r[BATCH][64];
  keccak_job jobs[2 * BATCH];
  keccak_queue queue = keccak_queue_in(jobs);
  NK_NO_UNROLL
  for (size_t i = 0; i < n; i++) {
    const keccak_job *const h = queue_h(p, &queue, hashes[i], eks + ek_bytes * i);
    queue_g(&queue, k_r[i], ms + 32 * i, hashes[i], h);
  }
  keccak_run(&queue);
  NK_NO_UNROLL
  for (size_t i = 0; i < n; i++) {
    statuses[i] = encrypt_to_ek(p, ciphertexts + mlkem_ciphertext_bytes(p) * i, eks + ek_bytes * i,
                                ms + 32 * i, k_r[i] + 32);
    if (statuses[i] == NK_OK) copy_bytes(shared + 32 * i, k_r[i], 32);
  }
  return NK_OK;
}

NK_KERNEL nk_status mlkem_decapsulate_many(const mlkem_parameters *p, uint8_t *statuses,
                                           uint8_t *shared, const uint8_t *count,
                                           const uint8_t *ciphertexts, const uint8_t *secret,
                                           const uint8_t *is_seed) {
  const size_t n = batch_count(count), bytes = mlkem_ciphertext_bytes(p);
  uint8_t m[BATCH][32], k_r[BATCH][64], rejected[BATCH][32], *const expected = MLKEM_STACK(bytes);
  mlkem_loader l = MLKEM_LOADER(p, MLKEM_NEW_KEY(p, true), 2 * n);
  keccak_job *const room = l.queue.room;
  nk_status status = load_secret_key(&l, MLKEM_NEW_EK(p), secret, is_seed, true);
  if (status != NK_OK) return status;
  NK_NO_UNROLL
  for (size_t i = 0; i < n; i++) {
    pke_decrypt(p, m[i], l.key, ciphertexts + bytes * i);
    queue_g(&l.queue, k_r[i], m[i], l.key->hash, l.hashing);
    queue_j(&l, rejected[i], ciphertexts + bytes * i);
  }
  status = finish_loading(&l);
  NK_NO_UNROLL
  for (size_t i = 0; i < n && status == NK_OK; i++) {
    l.queue = keccak_queue_in(room);
    statuses[i] = mlkem_encrypt(&l, expected, m[i], k_r[i] + 32, NULL);
    reject_implicitly(shared + 32 * i, k_r[i], rejected[i], expected, ciphertexts + bytes * i,
                      bytes);
  }
  return status;
}
