// ML-DSA as JavaScript calls it (FIPS 204, section 5).
//
// M′ comes in two parts, `framing` and `message`. No framing is ever empty, so an empty one says
// that `message` is μ itself. That is also how a long message arrives: the caller has streamed it.
#pragma once

#include "mldsa.h"

#define MLDSA_NEW_KEY(type, p) ((type *)MLDSA_NEW(uint8_t, MLDSA_KEY_BYTES(type, (p)->k, (p)->l)))

// Gives false if `message` should be μ and has another length.
NK_INLINE bool represent(uint8_t mu[64], const uint8_t tr[64], const uint8_t *framing,
                         size_t framing_bytes, const uint8_t *message, size_t message_bytes) {
  if (framing_bytes > 0) {
    mldsa_h(mu, tr, 64, framing, framing_bytes, message, message_bytes);
    return true;
  }
  if (message_bytes != 64) return false;
  copy_bytes(mu, message, 64);
  return true;
}

// `secret` is a seed or an expanded key. This also gives the public key.
NK_KERNEL nk_status load_signer(const mldsa_parameters *p, mldsa_signer *signer, uint8_t *pk,
                                const uint8_t *secret, size_t secret_bytes) {
  if (secret_bytes != 32) return mldsa_load_expanded(p, signer, pk, secret);
  mldsa_keygen_internal(p, signer, pk, secret);
  return NK_OK;
}

// Algorithm 1.
NK_KERNEL nk_status mldsa_keygen(const mldsa_parameters *p, uint8_t *pk, uint8_t *sk,
                                 uint8_t seed_out[32], const uint8_t seed[32]) {
  mldsa_signer *const signer = MLDSA_NEW_KEY(mldsa_signer, p);
  mldsa_keygen_internal(p, signer, pk, seed);
  sk_encode(p, sk, &signer->secret);
  copy_bytes(seed_out, seed, 32);
  return NK_OK;
}

NK_KERNEL nk_status mldsa_public_key(const mldsa_parameters *p, uint8_t *pk, const uint8_t *secret,
                                     size_t secret_bytes) {
  return load_signer(p, MLDSA_NEW_KEY(mldsa_signer, p), pk, secret, secret_bytes);
}

// Both kinds of prepared key give tr, with which the caller starts to stream a message.
NK_KERNEL nk_status mldsa_prepare_secret(const mldsa_parameters *p, mldsa_signer *signer,
                                         uint8_t tr[64], const uint8_t *secret,
                                         size_t secret_bytes) {
  uint8_t pk[MLDSA_MAX_PUBLIC_KEY_BYTES];
  const nk_status status = load_signer(p, signer, pk, secret, secret_bytes);
  if (status == NK_OK) copy_bytes(tr, signer->secret.tr, 64);
  return status;
}

NK_KERNEL nk_status mldsa_prepare(const mldsa_parameters *p, mldsa_verifier *verifier,
                                  uint8_t tr[64], const uint8_t *pk) {
  mldsa_load_public(p, verifier, pk);
  copy_bytes(tr, verifier->tr, 64);
  return NK_OK;
}

// Algorithms 2 and 4.
NK_KERNEL nk_status mldsa_sign_prepared(const mldsa_parameters *p, uint8_t *signature,
                                        const uint8_t *framing, size_t framing_bytes,
                                        const uint8_t *message, size_t message_bytes,
                                        const uint8_t rnd[32], const mldsa_signer *signer) {
  uint8_t mu[64];
  if (!represent(mu, signer->secret.tr, framing, framing_bytes, message, message_bytes))
    return NK_BAD_REQUEST;
  return mldsa_sign_internal(p, signer, signature, mu, rnd, MLDSA_MAX_ATTEMPTS);
}

NK_KERNEL nk_status mldsa_sign(const mldsa_parameters *p, uint8_t *signature, const uint8_t *secret,
                               size_t secret_bytes, const uint8_t *framing, size_t framing_bytes,
                               const uint8_t *message, size_t message_bytes,
                               const uint8_t rnd[32]) {
  mldsa_signer *const signer = MLDSA_NEW_KEY(mldsa_signer, p);
  uint8_t tr[64];
  const nk_status status = mldsa_prepare_secret(p, signer, tr, secret, secret_bytes);
  if (status != NK_OK) return status;
  return mldsa_sign_prepared(p, signature, framing, framing_bytes, message, message_bytes, rnd,
                             signer);
}

// Algorithms 3 and 5. `valid` is 1 or 0.
NK_KERNEL nk_status mldsa_verify_prepared(const mldsa_parameters *p, uint8_t *valid,
                                          const uint8_t *signature, const uint8_t *framing,
                                          size_t framing_bytes, const uint8_t *message,
                                          size_t message_bytes, const mldsa_verifier *verifier) {
  uint8_t mu[64];
  *valid = represent(mu, verifier->tr, framing, framing_bytes, message, message_bytes) &&
           mldsa_verify_internal(p, verifier, signature, mu);
  return NK_OK;
}

NK_KERNEL nk_status mldsa_verify(const mldsa_parameters *p, uint8_t *valid,
                                 const uint8_t *signature, const uint8_t *framing,
                                 size_t framing_bytes, const uint8_t *message, size_t message_bytes,
                                 const uint8_t *pk) {
  mldsa_verifier *const verifier = MLDSA_NEW_KEY(mldsa_verifier, p);
  mldsa_load_public(p, verifier, pk);
  return mldsa_verify_prepared(p, valid, signature, framing, framing_bytes, message, message_bytes,
                               verifier);
}
