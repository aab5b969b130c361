// The hybrid key exchanges of TLS 1.3 (RFC 10024), over hybrid.h's KEM and group.
// The two secrets are only joined, since the key schedule hashes them with the transcript. The
// includer says with TLS_GROUP_FIRST which part comes first, in shares and in the secret alike.
#pragma once

#include "hybrid.h"

// Where each part starts.
#define KEM_PART(group_bytes) (TLS_GROUP_FIRST ? (group_bytes) : 0)
#define GROUP_PART(kem_bytes) (TLS_GROUP_FIRST ? 0 : (kem_bytes))

// The client keeps a prepared secret key. `seed` is ML-KEM's, and then the group's private key.
NK_INLINE nk_status tls_offer(uint8_t *share, group_key *key, const uint8_t *seed) {
  if (!group_scalar(key->scalar, seed + MLKEM_SEED_BYTES)) return NK_NO_SCALAR;
  group_exchange(&(group_job){.scalar = key->scalar, .own = share + GROUP_PART(KEM_KEY_BYTES)}, 1);
  mlkem_context x;
  mlkem_begin(&x, &HYBRID_KEM, (mlkem_key *)(key + 1));
  mlkem_parse_secret(&x, share + KEM_PART(POINT_BYTES), seed, MLKEM_SEED_BYTES);
  mlkem_ask_for_matrix(&x);
  return mlkem_finish(&x);
}

// `coins` are ML-KEM's m, and then the group's private key.
NK_INLINE nk_status tls_accept(uint8_t *reply, uint8_t *shared, const uint8_t *share,
                               const uint8_t *coins) {
  uint8_t scalar[SCALAR_BYTES];
  const group_job job = {scalar, share + GROUP_PART(KEM_KEY_BYTES), shared + GROUP_PART(32),
                         reply + GROUP_PART(KEM_CIPHERTEXT_BYTES)};
  if (!group_accepts(job.peer)) return NK_INVALID_POINT;
  if (!group_scalar(scalar, coins + 32)) return NK_NO_SCALAR;
  const nk_status status =
      mlkem_encapsulate(&HYBRID_KEM, reply + KEM_PART(POINT_BYTES), shared + KEM_PART(SCALAR_BYTES),
                        share + KEM_PART(POINT_BYTES), coins);
  if (status == NK_OK) group_exchange(&job, 1);
  return status;
}

NK_INLINE nk_status tls_finish(uint8_t *shared, const uint8_t *reply, group_key *key) {
  const group_job job = {key->scalar, reply + GROUP_PART(KEM_CIPHERTEXT_BYTES),
                         shared + GROUP_PART(32), NULL};
  if (!group_accepts(job.peer)) return NK_INVALID_POINT;
  group_exchange(&job, 1);
  return mlkem_decapsulate_prepared(&HYBRID_KEM, shared + KEM_PART(SCALAR_BYTES),
                                    reply + KEM_PART(POINT_BYTES), (uint8_t *)(key + 1));
}
