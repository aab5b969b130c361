// NTTRU (Lyubashevsky and Seiler): the one-way function of Algorithms 5 to 7, and the KEM of
// Algorithms 1 and 2 on top of it, either directly or through the reduction of section 2.4.
#pragma once

// Its time in wasm counts for more than its size.
#define SHA512_UNROLLED

#include "../../hash/aes.h"
#include "../../hash/sha512.h"
#include "ternary.h"
#include "trinomial_blocks.h"
#include "trinomial_pack.h"

enum { NTTRU_SHORT_BYTES = TRINOMIAL_N / 2, NTTRU_MASK_BYTES = 32 };

typedef enum { NTTRU_DIRECT, NTTRU_EXTENDED } nttru_variant;

NK_INLINE size_t nttru_ciphertext_bytes(nttru_variant variant) {
  return PACKED_Q_BYTES + (variant == NTTRU_EXTENDED ? NTTRU_MASK_BYTES : 0);
}

typedef struct {
  NK_ALIGNED int8_t coefficients[TRINOMIAL_N];
} short_poly;

NK_KERNEL void nttru_canonical(trinomial_poly *a) {
  poly16_canonical(&MODULUS_7681, flat(a), flat(a), TRINOMIAL_N);
}

// Algorithm 5, for f = 3f' + 1: f̂ and ĥ = β·NTT(3g)/f̂ in [0, q). Fails if f has no inverse.
NK_INLINE bool nttru_make_keys(trinomial_poly *h, trinomial_poly *f_hat, const short_poly *f,
                               const short_poly *g3) {
  trinomial_poly f_inverse;
  trinomial_transform_small(f_hat, f->coefficients);
  nttru_canonical(f_hat);
  if (!trinomial_invert(&f_inverse, f_hat)) return false;
  trinomial_transform_small(h, g3->coefficients);
  trinomial_multiply(h, &f_inverse, h);
  nttru_canonical(h);
  return true;
}

// Algorithm 6: ĉ = ĥ∘r̂/β + m̂ in [0, q). `c` may be `h`.
NK_INLINE void nttru_encrypt(trinomial_poly *c, const trinomial_poly *h, const short_poly *r,
                             const short_poly *m) {
  trinomial_poly r_hat, m_hat;
  trinomial_transform_ternary(&r_hat, r->coefficients);
  trinomial_transform_ternary(&m_hat, m->coefficients);
  trinomial_multiply_add(c, h, &r_hat, &m_hat);
  nttru_canonical(c);
}

// Algorithm 7: m = c·f mod 3. It overwrites c.
NK_INLINE void nttru_decrypt(short_poly *m, trinomial_poly *c, const trinomial_poly *f_hat) {
  trinomial_multiply(c, c, f_hat);
  trinomial_inverse(c);
  trinomial_mod3(m->coefficients, c);
}

NK_KERNEL void nttru_expand_short(short_poly *out, const uint8_t key[32]) {
  NK_ALIGNED uint8_t stream[NTTRU_SHORT_BYTES];
  aes256_ctr(stream, sizeof stream / AES_BLOCK, key);
  sample_ternary(out->coefficients, stream, TRINOMIAL_N, 1);
}

NK_KERNEL bool nttru_load_key(trinomial_poly *a, const uint8_t packed[PACKED_Q_BYTES]) {
  unpack_q(a, packed);
  bool valid = poly16_all_below(flat(a), TRINOMIAL_N, TRINOMIAL_Q);
  DECLASSIFY(&valid, sizeof valid, "every honest key is in range");
  return valid;
}

NK_INLINE bool nttru_load_secret_key(trinomial_poly *f_hat, trinomial_poly *h, const uint8_t *key) {
  return nttru_load_key(f_hat, key) && nttru_load_key(h, key + PACKED_Q_BYTES);
}

// The three hashes of the extended variant are SHA-512 behind a first byte.
enum { NTTRU_HASH_SECRET = 1, NTTRU_HASH_MESSAGE = 2, NTTRU_HASH_MASK = 3 };

NK_INLINE void nttru_hash_x(uint8_t hash[64], uint8_t domain, const uint8_t x[NTTRU_MASK_BYTES]) {
  uint8_t input[1 + NTTRU_MASK_BYTES] = {domain};
  copy_bytes(input + 1, x, NTTRU_MASK_BYTES);
  sha512(hash, input, sizeof input);
}

// Algorithms 3 and 4: hides x behind a hash of m, or recovers it.
NK_KERNEL void nttru_mask(uint8_t *out, const uint8_t in[NTTRU_MASK_BYTES], const short_poly *m) {
  uint8_t input[1 + PACKED_MESSAGE_BYTES] = {NTTRU_HASH_MASK}, hash[64];
  pack_message(input + 1, m->coefficients);
  sha512(hash, input, sizeof input);
  for (size_t i = 0; i < NTTRU_MASK_BYTES; i++) out[i] = in[i] ^ hash[i];
}

// Encrypts deterministically. The plaintext is m in the direct variant, and x in the extended one,
// which overwrites m. The first half of `hash` is the shared secret. `c` is room, and may be `h`.
NK_KERNEL void nttru_seal(nttru_variant variant, uint8_t *ciphertext, uint8_t hash[64],
                          trinomial_poly *c, const trinomial_poly *h, short_poly *m,
                          const uint8_t *x) {
  if (variant == NTTRU_DIRECT) {
    uint8_t packed[PACKED_MESSAGE_BYTES];
    pack_message(packed, m->coefficients);
    sha512(hash, packed, sizeof packed);
  } else {
    nttru_hash_x(hash, NTTRU_HASH_MESSAGE, x);
    nttru_expand_short(m, hash);
    nttru_mask(ciphertext + PACKED_Q_BYTES, x, m);
    nttru_hash_x(hash, NTTRU_HASH_SECRET, x);
  }
  short_poly r;
  nttru_expand_short(&r, hash + 32);
  nttru_encrypt(c, h, &r, m);
  pack_q(ciphertext, c);
}

NK_KERNEL nk_status nttru_keygen(uint8_t *public_key, uint8_t *secret_key, const uint8_t seed[32]) {
  NK_ALIGNED uint8_t stream[2 * NTTRU_SHORT_BYTES];
  short_poly f, g3;
  trinomial_poly h, f_hat;
  aes256_ctr(stream, sizeof stream / AES_BLOCK, seed);
  sample_ternary(f.coefficients, stream, TRINOMIAL_N, 3);
  f.coefficients[0]++;
  sample_ternary(g3.coefficients, stream + NTTRU_SHORT_BYTES, TRINOMIAL_N, 3);
  if (!nttru_make_keys(&h, &f_hat, &f, &g3)) return NK_NOT_INVERTIBLE;
  pack_q(public_key, &h);
  pack_q(secret_key, &f_hat);
  copy_bytes(secret_key + PACKED_Q_BYTES, public_key, PACKED_Q_BYTES);
  return NK_OK;
}

NK_INLINE nk_status nttru_public_key(uint8_t *public_key, const uint8_t *secret_key) {
  trinomial_poly f_hat, h;
  if (!nttru_load_secret_key(&f_hat, &h, secret_key)) return NK_KEY_OUT_OF_RANGE;
  copy_bytes(public_key, secret_key + PACKED_Q_BYTES, PACKED_Q_BYTES);
  return NK_OK;
}

NK_KERNEL nk_status nttru_encapsulate(nttru_variant variant, uint8_t *ciphertext,
                                      uint8_t shared[32], const uint8_t *public_key,
                                      const uint8_t coins[32]) {
  trinomial_poly h;
  short_poly m;
  uint8_t hash[64];
  if (!nttru_load_key(&h, public_key)) return NK_KEY_OUT_OF_RANGE;
  if (variant == NTTRU_DIRECT) nttru_expand_short(&m, coins);
  nttru_seal(variant, ciphertext, hash, &h, &h, &m, coins);
  copy_bytes(shared, hash, 32);
  return NK_OK;
}

// On rejection nothing is written: even part of the hash would tell about the decrypted message.
// `expected` is room for a ciphertext, and may be `f_hat`.
NK_KERNEL nk_status nttru_open(nttru_variant variant, uint8_t shared[32], const uint8_t *ciphertext,
                               const trinomial_poly *f_hat, const trinomial_poly *h,
                               uint8_t *expected) {
  trinomial_poly c;
  short_poly m;
  uint8_t x[NTTRU_MASK_BYTES] = {0}, hash[64];
  unpack_q(&c, ciphertext);
  nttru_decrypt(&m, &c, f_hat);
  if (variant == NTTRU_EXTENDED) nttru_mask(x, ciphertext + PACKED_Q_BYTES, &m);

  // A field ≥ q differs from the new ciphertext, and so is rejected.
  nttru_seal(variant, expected, hash, &c, h, &m, x);
  int32_t rejected = difference_mask(expected, ciphertext, nttru_ciphertext_bytes(variant));
  DECLASSIFY(&rejected, sizeof rejected, "rejection is explicit: the caller learns the verdict");
  if (rejected) return NK_REJECTED;
  copy_bytes(shared, hash, 32);
  return NK_OK;
}

NK_INLINE nk_status nttru_decapsulate(nttru_variant variant, uint8_t shared[32],
                                      const uint8_t *ciphertext, const uint8_t *secret_key) {
  trinomial_poly f_hat, h;
  if (!nttru_load_secret_key(&f_hat, &h, secret_key)) return NK_KEY_OUT_OF_RANGE;
  return nttru_open(variant, shared, ciphertext, &f_hat, &h, (uint8_t *)&f_hat);
}
