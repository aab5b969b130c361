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

// There is room for the matrix, the noise, and H, G and J.
#define MLKEM_LOADER(p, key)                                                                       \
  ((mlkem_loader){p, key,                                                                          \
                  keccak_queue_in(MLKEM_STACK(sizeof(keccak_job) * ((p)->k * ((p)->k + 2) + 4))),  \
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

NK_KERNEL void load_hash(mlkem_loader *l, const uint8_t *ek) {
  l->ek = ek;
  l->hashing = queue_hash(&l->queue, l->key->hash, 32, SHA3_256_RATE, SHA3_SUFFIX, ek, ek + 32,
                          mlkem_ek_bytes(l->p) - 32, NULL);
}

// Decodes t̂, with the modulus check of section 7.2, and queues H(ek).
NK_KERNEL nk_status load_ek(mlkem_loader *l, const uint8_t *ek) {
  DECLASSIFY(ek, mlkem_ek_bytes(l->p), "ek is the public key, also where dk holds it");
  NK_NO_UNROLL
  for (size_t i = 0; i < l->p->k; i++) {
    mlkem_decode(l->key->polys[i].c, ek + MLKEM_POLY_BYTES * i, 12);
    if (!poly16_all_below(l->key->polys[i].c, MLKEM_N, MLKEM_Q)) return NK_KEY_OUT_OF_RANGE;
  }
  load_hash(l, ek);
  return NK_OK;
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
  load_hash(l, ek);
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

// (K, r) = G(m ‖ H(ek)), and the encryption of m under r: Algorithm 17.
NK_KERNEL nk_status mlkem_seal(mlkem_loader *l, uint8_t *ciphertext, uint8_t shared[32],
                               const uint8_t m[32]) {
  uint8_t k_r[64], noise[MLKEM_MAX_NOISE_BYTES];
  const keccak_job *g =
      queue_hash(&l->queue, k_r, 64, SHA3_512_RATE, SHA3_SUFFIX, m, l->key->hash, 32, l->hashing);
  queue_noise(l->p, &l->queue, noise, k_r + 32, 2 * l->p->k + 1, l->p->k, g);
  const nk_status status = finish_loading(l);
  if (status != NK_OK) return status;
  pke_encrypt(l->p, ciphertext, l->key, m, noise);
  copy_bytes(shared, k_r, 32);
  return NK_OK;
}

// Algorithm 18. Nothing that can be observed depends on whether the ciphertext is rejected.
NK_KERNEL nk_status mlkem_open(mlkem_loader *l, uint8_t shared[32], const uint8_t *ciphertext) {
  const size_t bytes = mlkem_ciphertext_bytes(l->p);
  uint8_t m[32], accepted[32], rejected[32], *const expected = MLKEM_STACK(bytes);
  pke_decrypt(l->p, m, l->key, ciphertext);
  queue_hash(&l->queue, rejected, 32, SHAKE256_RATE, SHAKE_SUFFIX, l->key->z, ciphertext, bytes,
             NULL);
  const nk_status status = mlkem_seal(l, expected, accepted, m);
  if (status != NK_OK) return status;
  const uint32_t differ = (uint32_t)difference_mask(expected, ciphertext, bytes);
  for (size_t i = 0; i < 32; i += 4) {
    store32(shared + i, (load32(accepted + i) & ~differ) | (load32(rejected + i) & differ));
  }
  return NK_OK;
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

// The operations.

NK_KERNEL nk_status mlkem_keygen(const mlkem_parameters *p, uint8_t *ek, uint8_t *dk,
                                 uint8_t seed_out[64], const uint8_t seed[64]) {
  mlkem_loader l = MLKEM_LOADER(p, MLKEM_NEW_KEY(p, true));
  load_seed(&l, ek, seed);
  keccak_run(&l.queue);
  NK_NO_UNROLL
  for (size_t i = 0; i < p->k; i++, dk += MLKEM_POLY_BYTES)
    mlkem_encode(dk, mlkem_s(p, l.key)[i].c, 12);
  copy_bytes(dk, ek, mlkem_ek_bytes(p));
  copy_bytes(dk + mlkem_ek_bytes(p), l.key, 64); // H(ek) ‖ z
  copy_bytes(seed_out, seed, 64);
  return NK_OK;
}

NK_KERNEL nk_status mlkem_public_key(const mlkem_parameters *p, uint8_t *ek, const uint8_t *secret,
                                     const uint8_t *is_seed) {
  mlkem_loader l = MLKEM_LOADER(p, MLKEM_NEW_KEY(p, true));
  const nk_status status = load_secret_key(&l, MLKEM_NEW_EK(p), secret, is_seed, false);
  if (status != NK_OK) return status;
  copy_bytes(ek, l.ek, mlkem_ek_bytes(p));
  return finish_loading(&l);
}

NK_KERNEL nk_status mlkem_encapsulate(const mlkem_parameters *p, uint8_t *ciphertext,
                                      uint8_t shared[32], const uint8_t *ek, const uint8_t m[32]) {
  mlkem_loader l = MLKEM_LOADER(p, MLKEM_NEW_KEY(p, false));
  const nk_status status = load_public_key(&l, ek);
  return status == NK_OK ? mlkem_seal(&l, ciphertext, shared, m) : status;
}

NK_KERNEL nk_status mlkem_decapsulate(const mlkem_parameters *p, uint8_t shared[32],
                                      const uint8_t *ciphertext, const uint8_t *secret,
                                      const uint8_t *is_seed) {
  mlkem_loader l = MLKEM_LOADER(p, MLKEM_NEW_KEY(p, true));
  const nk_status status = load_secret_key(&l, MLKEM_NEW_EK(p), secret, is_seed, true);
  return status == NK_OK ? mlkem_open(&l, shared, ciphertext) : status;
}

NK_KERNEL nk_status mlkem_prepare(const mlkem_parameters *p, uint8_t *prepared, const uint8_t *ek) {
  mlkem_loader l = MLKEM_LOADER(p, (mlkem_key *)prepared);
  const nk_status status = load_public_key(&l, ek);
  return status == NK_OK ? finish_preparing(&l) : status;
}

NK_KERNEL nk_status mlkem_prepare_secret(const mlkem_parameters *p, uint8_t *prepared,
                                         const uint8_t *secret, const uint8_t *is_seed) {
  mlkem_loader l = MLKEM_LOADER(p, (mlkem_key *)prepared);
  const nk_status status = load_secret_key(&l, MLKEM_NEW_EK(p), secret, is_seed, true);
  return status == NK_OK ? finish_preparing(&l) : status;
}

NK_KERNEL nk_status mlkem_encapsulate_prepared(const mlkem_parameters *p, uint8_t *ciphertext,
                                               uint8_t shared[32], uint8_t *prepared,
                                               const uint8_t m[32]) {
  mlkem_loader l = MLKEM_LOADER(p, (mlkem_key *)prepared);
  return mlkem_seal(&l, ciphertext, shared, m);
}

NK_KERNEL nk_status mlkem_decapsulate_prepared(const mlkem_parameters *p, uint8_t shared[32],
                                               const uint8_t *ciphertext, uint8_t *prepared) {
  mlkem_loader l = MLKEM_LOADER(p, (mlkem_key *)prepared);
  return mlkem_open(&l, shared, ciphertext);
}

// Decapsulates with the matrix of a prepared public key, to which the secret key must belong.
NK_KERNEL nk_status mlkem_decapsulate_matching(const mlkem_parameters *p, uint8_t shared[32],
                                               const uint8_t *prepared, const uint8_t *ciphertext,
                                               const uint8_t *secret, const uint8_t *is_seed) {
  mlkem_loader l = MLKEM_LOADER(p, MLKEM_NEW_KEY(p, true));
  copy_bytes(l.key, prepared, mlkem_key_bytes(p, false));
  uint8_t result[32];
  nk_status status = load_secret_key(&l, MLKEM_NEW_EK(p), secret, is_seed, false);
  if (status == NK_OK) status = mlkem_open(&l, result, ciphertext);
  if (status != NK_OK) return status;
  if (!same_public_value(l.key->hash, prepared)) return NK_WRONG_KEY;
  copy_bytes(shared, result, 32);
  return NK_OK;
}
