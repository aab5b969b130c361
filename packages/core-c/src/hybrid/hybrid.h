// The hybrid KEMs of draft-irtf-cfrg-concrete-hybrid-kems: ML-KEM and a group, under one SHA3-256.
// In public keys, ciphertexts and coins the ML-KEM part comes first. A failure writes no secret.
//
// The includer supplies the group (see curve/exchange.h), HYBRID_KEM, HYBRID_LABEL and
// SCALAR_CANDIDATES. A single call is a batch of one, in which the group's work shares the lanes.
#pragma once

#include "../mlkem/mlkem.h"

#define KEM_KEY_BYTES mlkem_ek_bytes(&HYBRID_KEM)
#define KEM_CIPHERTEXT_BYTES mlkem_ciphertext_bytes(&HYBRID_KEM)
#define HYBRID_KEY_BYTES (KEM_KEY_BYTES + POINT_BYTES)
#define HYBRID_CIPHERTEXT_BYTES (KEM_CIPHERTEXT_BYTES + POINT_BYTES)

enum { GROUP_SEED_BYTES = SCALAR_CANDIDATES * SCALAR_BYTES, COINS_BYTES = 32 + GROUP_SEED_BYTES };

// A prepared key starts with this, and an mlkem_key follows. A public one leaves `scalar` zero.
typedef struct {
  NK_ALIGNED uint8_t point[POINT_BYTES];
  uint8_t scalar[SCALAR_BYTES];
} group_key;

// The input of the combiner. It can leave ML-KEM's ciphertext out because ML-KEM's secret is bound
// to it already, which is not so for every KEM.
typedef struct {
  uint8_t kem_secret[32], group_secret[SCALAR_BYTES];
  uint8_t group_ciphertext[POINT_BYTES], group_public_key[POINT_BYTES];
  uint8_t label[sizeof HYBRID_LABEL - 1];
} transcript;

// One element of a batch, while it waits for the group.
typedef struct {
  transcript t;
  uint8_t scalar[SCALAR_BYTES];
} hybrid_element;

#define ON_STACK(type, count) ((type *)__builtin_alloca(sizeof(type) * (count)))

// RandomScalar: the first candidate that the group takes.
NK_INLINE nk_status choose_scalar(uint8_t scalar[SCALAR_BYTES], const uint8_t *candidates) {
  for (size_t i = 0; i < SCALAR_CANDIDATES; i++) {
    if (group_scalar(scalar, candidates + SCALAR_BYTES * i)) return NK_OK;
  }
  return NK_NO_SCALAR;
}

// What the secret key, a 32-byte seed, stands for.
NK_KERNEL nk_status hybrid_expand(uint8_t kem_seed[MLKEM_SEED_BYTES], uint8_t scalar[SCALAR_BYTES],
                                  const uint8_t secret_key[32]) {
  uint8_t seeds[MLKEM_SEED_BYTES + GROUP_SEED_BYTES];
  keccak(SHAKE256, seeds, sizeof seeds, secret_key, 32);
  copy_bytes(kem_seed, seeds, MLKEM_SEED_BYTES);
  return choose_scalar(scalar, seeds + MLKEM_SEED_BYTES);
}

NK_KERNEL void hybrid_combine(uint8_t shared[32], transcript *t) {
  copy_bytes(t->label, HYBRID_LABEL, sizeof t->label);
  sha3_256(shared, (const uint8_t *)t, sizeof *t);
}

// Key generation.

NK_KERNEL void hybrid_public_keys(uint8_t *statuses, uint8_t *public_keys, size_t count,
                                  const uint8_t *secret_keys) {
  group_job jobs[BATCH];
  uint8_t *const scalars = ON_STACK(uint8_t, SCALAR_BYTES *count);
  size_t job_count = 0;
  for (size_t i = 0; i < count; i++) {
    uint8_t kem_seed[MLKEM_SEED_BYTES];
    uint8_t *const key = public_keys + HYBRID_KEY_BYTES * i, *const scalar =
                                                                 scalars + SCALAR_BYTES * i;
    statuses[i] = hybrid_expand(kem_seed, scalar, secret_keys + 32 * i);
    if (statuses[i] != NK_OK) continue;
    mlkem_public_key(&HYBRID_KEM, key, kem_seed, sizeof kem_seed);
    jobs[job_count++] = (group_job){.scalar = scalar, .own = key + KEM_KEY_BYTES};
  }
  group_exchange(jobs, job_count);
}

NK_INLINE nk_status hybrid_public_key(uint8_t *public_key, const uint8_t secret_key[32]) {
  uint8_t status;
  hybrid_public_keys(&status, public_key, 1, secret_key);
  return status;
}

NK_INLINE nk_status hybrid_keygen(uint8_t *public_key, uint8_t secret_key[32],
                                  const uint8_t seed[32]) {
  copy_bytes(secret_key, seed, 32);
  return hybrid_public_key(public_key, seed);
}

NK_INLINE nk_status hybrid_keygen_many(uint8_t *statuses, uint8_t *public_keys,
                                       uint8_t *secret_keys, size_t count, const uint8_t *seeds) {
  copy_bytes(secret_keys, seeds, 32 * count);
  hybrid_public_keys(statuses, public_keys, count, seeds);
  return NK_OK;
}

NK_INLINE nk_status hybrid_prepare(group_key *prepared, const uint8_t *public_key) {
  if (!group_accepts(public_key + KEM_KEY_BYTES)) return NK_INVALID_POINT;
  copy_bytes(prepared->point, public_key + KEM_KEY_BYTES, POINT_BYTES);
  return mlkem_prepare(&HYBRID_KEM, (uint8_t *)(prepared + 1), public_key);
}

NK_KERNEL nk_status hybrid_prepare_secret(group_key *prepared, const uint8_t secret_key[32]) {
  uint8_t kem_seed[MLKEM_SEED_BYTES];
  const nk_status status = hybrid_expand(kem_seed, prepared->scalar, secret_key);
  if (status != NK_OK) return status;
  group_exchange(&(group_job){.scalar = prepared->scalar, .own = prepared->point}, 1);
  return mlkem_prepare_secret(&HYBRID_KEM, (uint8_t *)(prepared + 1), kem_seed, sizeof kem_seed);
}

// Encapsulation.

// All of one encapsulation that comes before the group's work. It takes a prepared key, or bytes.
NK_INLINE nk_status hybrid_begin(hybrid_element *e, uint8_t *ciphertext, group_key *prepared,
                                 const uint8_t *public_key, const uint8_t *coins) {
  const uint8_t *const peer = prepared ? prepared->point : public_key + KEM_KEY_BYTES;
  if (!prepared && !group_accepts(peer)) return NK_INVALID_POINT;
  if (choose_scalar(e->scalar, coins + 32) != NK_OK) return NK_NO_SCALAR;
  copy_bytes(e->t.group_public_key, peer, POINT_BYTES);
  return prepared ? mlkem_encapsulate_prepared(&HYBRID_KEM, ciphertext, e->t.kem_secret,
                                               (uint8_t *)(prepared + 1), coins)
                  : mlkem_encapsulate(&HYBRID_KEM, ciphertext, e->t.kem_secret, public_key, coins);
}

NK_KERNEL void hybrid_seal(uint8_t *statuses, uint8_t *ciphertexts, uint8_t *shared, size_t count,
                           group_key *prepared, const uint8_t *public_keys, const uint8_t *coins) {
  group_job jobs[BATCH];
  hybrid_element *const elements = ON_STACK(hybrid_element, count);
  size_t job_count = 0;
  for (size_t i = 0; i < count; i++) {
    hybrid_element *const e = &elements[i];
    uint8_t *const ciphertext = ciphertexts + HYBRID_CIPHERTEXT_BYTES * i;
    const uint8_t *const key = prepared ? NULL : public_keys + HYBRID_KEY_BYTES * i;
    statuses[i] = hybrid_begin(e, ciphertext, prepared, key, coins + COINS_BYTES * i);
    if (statuses[i] != NK_OK) continue;
    jobs[job_count++] =
        (group_job){e->scalar, e->t.group_public_key, e->t.group_secret, e->t.group_ciphertext};
  }
  group_exchange(jobs, job_count);
  for (size_t i = 0; i < count; i++) {
    if (statuses[i] != NK_OK) continue;
    uint8_t *const sent = ciphertexts + HYBRID_CIPHERTEXT_BYTES * i + KEM_CIPHERTEXT_BYTES;
    copy_bytes(sent, elements[i].t.group_ciphertext, POINT_BYTES);
    hybrid_combine(shared + 32 * i, &elements[i].t);
  }
}

NK_INLINE nk_status hybrid_encapsulate(uint8_t *ciphertext, uint8_t shared[32],
                                       const uint8_t *public_key, const uint8_t *coins) {
  uint8_t status;
  hybrid_seal(&status, ciphertext, shared, 1, NULL, public_key, coins);
  return status;
}

NK_INLINE nk_status hybrid_encapsulate_prepared(uint8_t *ciphertext, uint8_t shared[32],
                                                group_key *prepared, const uint8_t *coins) {
  uint8_t status;
  hybrid_seal(&status, ciphertext, shared, 1, prepared, NULL, coins);
  return status;
}

NK_INLINE nk_status hybrid_encapsulate_many(uint8_t *statuses, uint8_t *ciphertexts,
                                            uint8_t *shared, size_t count,
                                            const uint8_t *public_keys, const uint8_t *coins) {
  hybrid_seal(statuses, ciphertexts, shared, count, NULL, public_keys, coins);
  return NK_OK;
}

// Decapsulation.

NK_KERNEL void hybrid_open(uint8_t *statuses, uint8_t *shared, size_t count,
                           const uint8_t *ciphertexts, group_key *prepared) {
  group_job jobs[BATCH];
  transcript *const transcripts = ON_STACK(transcript, count);
  size_t job_count = 0;
  for (size_t i = 0; i < count; i++) {
    transcript *const t = &transcripts[i];
    const uint8_t *const ciphertext = ciphertexts + HYBRID_CIPHERTEXT_BYTES * i;
    statuses[i] = group_accepts(ciphertext + KEM_CIPHERTEXT_BYTES) ? NK_OK : NK_INVALID_POINT;
    if (statuses[i] != NK_OK) continue;
    mlkem_decapsulate_prepared(&HYBRID_KEM, t->kem_secret, ciphertext, (uint8_t *)(prepared + 1));
    copy_bytes(t->group_ciphertext, ciphertext + KEM_CIPHERTEXT_BYTES, POINT_BYTES);
    copy_bytes(t->group_public_key, prepared->point, POINT_BYTES);
    jobs[job_count++] = (group_job){prepared->scalar, t->group_ciphertext, t->group_secret, NULL};
  }
  group_exchange(jobs, job_count);
  for (size_t i = 0; i < count; i++) {
    if (statuses[i] == NK_OK) hybrid_combine(shared + 32 * i, &transcripts[i]);
  }
}

NK_INLINE nk_status hybrid_decapsulate_prepared(uint8_t shared[32], const uint8_t *ciphertext,
                                                group_key *prepared) {
  uint8_t status;
  hybrid_open(&status, shared, 1, ciphertext, prepared);
  return status;
}

NK_INLINE nk_status hybrid_decapsulate_many(uint8_t *statuses, uint8_t *shared, size_t count,
                                            const uint8_t *ciphertexts,
                                            const uint8_t secret_key[32]) {
  struct {
    group_key group;
    uint8_t kem[MLKEM_KEY_BYTES(HYBRID_KEM_RANK, true)];
  } key;
  const nk_status status = hybrid_prepare_secret(&key.group, secret_key);
  if (status == NK_OK) hybrid_open(statuses, shared, count, ciphertexts, &key.group);
  return status;
}

// From the seed, which is quicker than preparing it: our own point shares the secret's inversion.
// If there is a `prepared` public key, the secret key must belong to it.
NK_KERNEL nk_status hybrid_decapsulate_matching(uint8_t shared[32], const group_key *prepared,
                                                const uint8_t *ciphertext,
                                                const uint8_t secret_key[32]) {
  uint8_t kem_seed[MLKEM_SEED_BYTES], scalar[SCALAR_BYTES];
  transcript t;
  nk_status status = hybrid_expand(kem_seed, scalar, secret_key);
  if (status != NK_OK) return status;
  status = mlkem_decapsulate_matching(&HYBRID_KEM, t.kem_secret,
                                      prepared ? (const uint8_t *)(prepared + 1) : NULL, ciphertext,
                                      kem_seed, sizeof kem_seed);
  if (status != NK_OK) return status;
  copy_bytes(t.group_ciphertext, ciphertext + KEM_CIPHERTEXT_BYTES, POINT_BYTES);
  if (!group_accepts(t.group_ciphertext)) return NK_INVALID_POINT;
  group_exchange(&(group_job){scalar, t.group_ciphertext, t.group_secret, t.group_public_key}, 1);
  for (size_t at = POINT_HEADER; prepared && at < POINT_BYTES; at += 32) {
    if (!same_public_value(t.group_public_key + at, prepared->point + at)) return NK_WRONG_KEY;
  }
  hybrid_combine(shared, &t);
  return NK_OK;
}

NK_INLINE nk_status hybrid_decapsulate(uint8_t shared[32], const uint8_t *ciphertext,
                                       const uint8_t secret_key[32]) {
  return hybrid_decapsulate_matching(shared, NULL, ciphertext, secret_key);
}
