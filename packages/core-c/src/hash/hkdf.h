// HKDF-SHA256 (RFC 5869), and on it the key schedule of HPKE's base mode (RFC 9180, section 5.1).
#pragma once

#include "../secret.h"
#include "sha256.h"

enum { HPKE_KEY_BYTES = 32, HPKE_NONCE_BYTES = 12, HPKE_KDF_ID = 1 };

NK_KERNEL nk_status hkdf_hash(uint8_t hash[SHA256_BYTES], const uint8_t *message, size_t bytes) {
  sha256_state s;
  sha256_init(&s);
  sha256_update(&s, message, bytes);
  sha256_final(&s, hash);
  return NK_OK;
}

// The salt has at most a block.
NK_KERNEL nk_status hkdf_extract(uint8_t prk[SHA256_BYTES], const uint8_t *salt, size_t salt_bytes,
                                 const uint8_t *ikm, size_t ikm_bytes) {
  sha256_hmac mac;
  sha256_hmac_init(&mac, salt, salt_bytes);
  sha256_update(&mac.inner, ikm, ikm_bytes);
  sha256_hmac_final(&mac, prk);
  return NK_OK;
}

// Two bytes for LabeledExpand's length, and then "HPKE-v1" and the suite's id.
typedef uint8_t hpke_prefix[2 + 7 + 10];

#define LABEL(text) (const uint8_t *)(text), sizeof(text) - 1

// LabeledExtract where `length` is 0. Otherwise LabeledExpand, of at most one block of HKDF.
NK_KERNEL void hpke_labeled(uint8_t out[SHA256_BYTES], const sha256_hmac *keyed, hpke_prefix prefix,
                            uint8_t length, const uint8_t *label, size_t label_bytes,
                            const uint8_t *data, size_t bytes) {
  sha256_hmac mac = *keyed;
  const size_t skipped = length ? 0 : 2;
  prefix[1] = length;
  sha256_update(&mac.inner, prefix + skipped, sizeof(hpke_prefix) - skipped);
  sha256_update(&mac.inner, label, label_bytes);
  sha256_update(&mac.inner, data, bytes);
  if (length) sha256_update(&mac.inner, (uint8_t[]){1}, 1);
  sha256_hmac_final(&mac, out);
}

// The key and the base nonce, for an AEAD with a key of 32 bytes.
NK_KERNEL nk_status hkdf_key_schedule(uint8_t key[HPKE_KEY_BYTES], uint8_t nonce[HPKE_NONCE_BYTES],
                                      uint32_t kem_id, uint32_t aead_id,
                                      const uint8_t shared_secret[32], const uint8_t *info,
                                      size_t info_bytes) {
  hpke_prefix prefix = "\0\0HPKE-v1HPKE";
  const uint32_t ids[] = {kem_id, HPKE_KDF_ID, aead_id};
  for (size_t i = 0; i < 3; i++) prefix[13 + 2 * i] = ids[i] >> 8, prefix[14 + 2 * i] = ids[i];

  uint8_t context[1 + 2 * SHA256_BYTES] = {0}, secret[SHA256_BYTES];
  sha256_hmac mac;
  sha256_hmac_init(&mac, context, 0);
  hpke_labeled(context + 1, &mac, prefix, 0, LABEL("psk_id_hash"), info, 0);
  hpke_labeled(context + 1 + SHA256_BYTES, &mac, prefix, 0, LABEL("info_hash"), info, info_bytes);
  sha256_hmac_init(&mac, shared_secret, 32);
  hpke_labeled(secret, &mac, prefix, 0, LABEL("secret"), info, 0);

  sha256_hmac_init(&mac, secret, sizeof secret);
  hpke_labeled(key, &mac, prefix, HPKE_KEY_BYTES, LABEL("key"), context, sizeof context);
  hpke_labeled(secret, &mac, prefix, HPKE_NONCE_BYTES, LABEL("base_nonce"), context,
               sizeof context);
  copy_bytes(nonce, secret, HPKE_NONCE_BYTES);
  return NK_OK;
}
