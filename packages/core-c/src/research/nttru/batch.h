// NTTRU on several elements. It has no Keccak to share, so a batch saves the calls from JavaScript,
// the wiping of the stack, and the loading of the secret key.
#pragma once

#include "nttru.h"

NK_KERNEL nk_status nttru_keygen_many(uint8_t *statuses, uint8_t *public_keys, uint8_t *secret_keys,
                                      size_t count, const uint8_t *seeds) {
  for (size_t i = 0; i < count; i++) {
    statuses[i] = nttru_keygen(public_keys + PACKED_Q_BYTES * i,
                               secret_keys + 2 * PACKED_Q_BYTES * i, seeds + 32 * i);
  }
  return NK_OK;
}

NK_KERNEL nk_status nttru_encapsulate_many(nttru_variant variant, uint8_t *statuses,
                                           uint8_t *ciphertexts, uint8_t *shared, size_t count,
                                           const uint8_t *public_keys, const uint8_t *coins) {
  for (size_t i = 0; i < count; i++) {
    statuses[i] =
        nttru_encapsulate(variant, ciphertexts + nttru_ciphertext_bytes(variant) * i,
                          shared + 32 * i, public_keys + PACKED_Q_BYTES * i, coins + 32 * i);
  }
  return NK_OK;
}

NK_KERNEL nk_status nttru_decapsulate_many(nttru_variant variant, uint8_t *statuses,
                                           uint8_t *shared, size_t count,
                                           const uint8_t *ciphertexts, const uint8_t *secret_key) {
  trinomial_poly f_hat, h;
  uint8_t expected[PACKED_Q_BYTES + NTTRU_MASK_BYTES];
  if (!nttru_load_secret_key(&f_hat, &h, secret_key)) return NK_KEY_OUT_OF_RANGE;
  for (size_t i = 0; i < count; i++) {
    statuses[i] =
        nttru_open(variant, shared + 32 * i, ciphertexts + nttru_ciphertext_bytes(variant) * i,
                   &f_hat, &h, expected);
  }
  return NK_OK;
}
