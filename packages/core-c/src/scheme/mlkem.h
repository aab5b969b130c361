// ML-KEM (FIPS 203, sections 6 and 7). Loading a key only queues its hash and its matrix, which
// then share permutations with the hashing of the operation itself. A prepared key is an mlkem_key.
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

// What the sampler wrote past each polynomial differs between backends.
NK_KERNEL nk_status finish_preparing(mlkem_loader *l) {
  const nk_status status = finish_loading(l);
  mlkem_poly *const matrix = mlkem_matrix(l->p, l->key);
  NK_NO_UNROLL
  for (size_t i = 0; i < l->p->k * l->p->k; i++)
    zero_bytes(matrix[i].slack, sizeof matrix[i].slack);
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
