// Checks and expands ML-KEM's keys. Loading a key only queues its hash and its matrix, which then
// share permutations with the hashing of the operation itself.
//
// A secret key comes with a flag: 1 for the 64-byte seed d ‖ z, anything else for the expanded dk.
#pragma once

#include "mlkem_pke.h"

// A key on its way to being expanded.
typedef struct {
  const mlkem_parameters *p;
  mlkem_key *key;
  keccak_queue queue;
  const keccak_job *hashing;  // H(ek), if it is queued
  const uint8_t *ek;          // null for a prepared key
  const uint8_t *stored_hash; // from dk, to be checked once the queue has run
} mlkem_loader;

// There is room for the matrix, the noise, H, G and J, and `more` jobs.
#define MLKEM_LOADER(p, key, more)                                                                 \
  ((mlkem_loader){                                                                                 \
      p, key,                                                                                      \
      keccak_queue_in(MLKEM_STACK(sizeof(keccak_job) * ((p)->k * ((p)->k + 2) + 4 + (more)))),     \
      NULL, NULL, NULL})
#define MLKEM_NEW_KEY(p, with_secret) ((mlkem_key *)MLKEM_STACK(mlkem_key_bytes(p, with_secret)))
#define MLKEM_NEW_EK(p) ((uint8_t *)MLKEM_STACK(mlkem_ek_bytes(p)))

// A hash of 32 bytes at `head` and then `bytes` at `body`, into `out_bytes`.
NK_KERNEL const keccak_job *queue_hash(keccak_queue *queue, uint8_t *out, int out_bytes,
                                       size_t rate, uint8_t suffix, const uint8_t *head,
                                       const uint8_t *body, size_t bytes, const keccak_job *after) {
  return keccak_enqueue(queue, true,
                        (keccak_job){.head = head,
                                     .body = body,
                                     .body_words = (uint16_t)(bytes / 8),
                                     .tail = suffix,
                                     .rate_words = (uint16_t)(rate / 8),
                                     .out = out,
                                     .wanted = out_bytes / 8,
                                     .after = after});
}

NK_KERNEL const keccak_job *queue_h(const mlkem_parameters *p, keccak_queue *queue,
                                    uint8_t hash[32], const uint8_t *ek) {
  return queue_hash(queue, hash, 32, SHA3_256_RATE, SHA3_SUFFIX, ek, ek + 32,
                    mlkem_ek_bytes(p) - 32, NULL);
}

// (K, r) = G(m ‖ H(ek)), once the job `h` has ended.
NK_KERNEL const keccak_job *queue_g(keccak_queue *queue, uint8_t k_r[64], const uint8_t m[32],
                                    const uint8_t hash[32], const keccak_job *h) {
  return queue_hash(queue, k_r, 64, SHA3_512_RATE, SHA3_SUFFIX, m, hash, 32, h);
}

NK_KERNEL void queue_j(mlkem_loader *l, uint8_t rejected[32], const uint8_t *ciphertext) {
  queue_hash(&l->queue, rejected, 32, SHAKE256_RATE, SHAKE_SUFFIX, l->key->z, ciphertext,
             mlkem_ciphertext_bytes(l->p), NULL);
}

NK_INLINE void load_hash(mlkem_loader *l) {
  l->hashing = queue_h(l->p, &l->queue, l->key->hash, l->ek);
}

// Decodes t̂, with the modulus check of section 7.2.
NK_KERNEL nk_status decode_ek(mlkem_loader *l, const uint8_t *ek) {
  DECLASSIFY(ek, mlkem_ek_bytes(l->p), "ek is the public key, also where dk holds it");
  l->ek = ek;
  NK_NO_UNROLL
  for (size_t i = 0; i < l->p->k; i++) {
    mlkem_decode(l->key->polys[i].c, ek + MLKEM_POLY_BYTES * i, 12);
    if (!poly16_all_below(l->key->polys[i].c, MLKEM_N, MLKEM_Q)) return NK_KEY_OUT_OF_RANGE;
  }
  return NK_OK;
}

NK_KERNEL nk_status load_ek(mlkem_loader *l, const uint8_t *ek) {
  const nk_status status = decode_ek(l, ek);
  if (status == NK_OK) load_hash(l);
  return status;
}

NK_INLINE void load_matrix(mlkem_loader *l) {
  queue_matrix(l->p, &l->queue, l->key, l->ek + MLKEM_POLY_BYTES * l->p->k);
}

NK_INLINE nk_status load_public_key(mlkem_loader *l, const uint8_t *ek) {
  const nk_status status = load_ek(l, ek);
  if (status == NK_OK) load_matrix(l);
  return status;
}

// The matrix comes out of key generation. `ek` receives the public key.
NK_KERNEL void load_seed(mlkem_loader *l, uint8_t *ek, const uint8_t seed[64]) {
  pke_keygen(l->p, l->key, ek, seed);
  copy_bytes(l->key->z, seed + 32, 32);
  l->ek = ek;
  load_hash(l);
}

// Either form of secret key. `ek_room` is used for a seed. Without `with_matrix`, a dk's is left
// out.
NK_KERNEL nk_status load_secret_key(mlkem_loader *l, uint8_t *ek_room, const uint8_t *secret,
                                    const uint8_t *is_seed, bool with_matrix) {
  if (*is_seed == 1) {
    load_seed(l, ek_room, secret);
    return NK_OK;
  }
  NK_NO_UNROLL
  for (size_t i = 0; i < l->p->k; i++, secret += MLKEM_POLY_BYTES)
    mlkem_decode(mlkem_s(l->p, l->key)[i].c, secret, 12);
  l->stored_hash = secret + mlkem_ek_bytes(l->p);
  copy_bytes(l->key->z, l->stored_hash + 32, 32);
  return with_matrix ? load_public_key(l, secret) : load_ek(l, secret);
}

NK_KERNEL bool same_public_value(const uint8_t a[32], const uint8_t b[32]) {
  int32_t differ = difference_mask(a, b, 32);
  DECLASSIFY(&differ, sizeof differ, "both are public keys, or hashes of them");
  return !differ;
}

// Runs the queue, and then the hash check of section 7.3.
NK_KERNEL nk_status finish_loading(mlkem_loader *l) {
  keccak_run(&l->queue);
  return !l->stored_hash || same_public_value(l->stored_hash, l->key->hash) ? NK_OK
                                                                            : NK_KEY_HASH_MISMATCH;
}

// What the sampler wrote past each polynomial differs between backends.
NK_KERNEL nk_status finish_preparing(mlkem_loader *l) {
  const nk_status status = finish_loading(l);
  mlkem_poly *const matrix = mlkem_matrix(l->p, l->key);
  NK_NO_UNROLL
  for (size_t i = 0; i < l->p->k * l->p->k; i++)
    zero_bytes(matrix[i].slack, sizeof matrix[i].slack);
  return status;
}
