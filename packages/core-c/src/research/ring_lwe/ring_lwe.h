// The Ring-LWE encryption of Roy et al., section 6, with a binary secret. For study only: it is
// weak, it has no chosen-ciphertext security, and its sampler is variable-time. Keys and
// ciphertexts are in the NTT domain, in bit-reversed order.
#pragma once

#include "../../../generated/knuth_yao.h"
#include "../../arith/pack.h"
#include "../../arith/poly16.h"
#include "../../sample/uniform.h"
#include "ntt.h"

enum { RING_LWE_MAX_N = 512 };

typedef struct {
  size_t n;
  const modulus16 *modulus;
  int bits; // of a packed coefficient
  const knuth_yao_tables *gaussian;
  void (*forward)(int16_t *a), (*inverse)(int16_t *a);
} ring_lwe_parameters;

static const ring_lwe_parameters RING_LWE_P1 = {256,           &MODULUS_7681, 13,
                                                &KNUTH_YAO_P1, p1_forward,    p1_inverse};
static const ring_lwe_parameters RING_LWE_P2 = {512,           &MODULUS_12289, 14,
                                                &KNUTH_YAO_P2, p2_forward,     p2_inverse};

NK_INLINE size_t ring_lwe_poly_bytes(const ring_lwe_parameters *p) { return p->n / 8 * p->bits; }

NK_INLINE bool ring_lwe_unpack(const ring_lwe_parameters *p, int16_t *a, const uint8_t *packed) {
  unpack_bits(a, packed, p->n, p->bits);
  bool valid = poly16_all_below(a, p->n, p->modulus->q);
  DECLASSIFY(&valid, sizeof valid, "every honest key is in range");
  return valid;
}

NK_INLINE void ring_lwe_parse(const ring_lwe_parameters *p, int16_t *a, const uint8_t seed[32]) {
  sample_uniform_words(a, p->n, seed, p->modulus->q, (1 << p->bits) - 1, 1);
}

// Packs a∘b + NTT(e), and overwrites e.
NK_INLINE void ring_lwe_pack_sample(const ring_lwe_parameters *p, uint8_t *packed, const int16_t *a,
                                    const int16_t *b, int16_t *e) {
  p->forward(e);
  poly16_pointwise_add(p->modulus, e, a, b, e, p->n);
  pack_bits(packed, e, p->n, p->bits);
}

// p = r1 - a·r2
NK_INLINE nk_status ring_lwe_keygen(const ring_lwe_parameters *p, uint8_t *public_key,
                                    uint8_t *secret_key, const uint8_t seed[32]) {
  NK_ALIGNED int16_t a[RING_LWE_MAX_N + UNIFORM_SLACK], r1[RING_LWE_MAX_N], r2[RING_LWE_MAX_N];
  uint8_t rho_sigma[64], bits[CHACHA20_BLOCK];
  keccak(SHA3_512, rho_sigma, sizeof rho_sigma, seed, 32);
  DECLASSIFY(rho_sigma, 32, "the seed of a is part of the public key");
  ring_lwe_parse(p, a, rho_sigma);
  copy_bytes(public_key + ring_lwe_poly_bytes(p), rho_sigma, 32);

  bit_stream stream;
  bit_stream_start(&stream, rho_sigma + 32);
  sample_gaussian(p->gaussian, r1, p->n, &stream);
  chacha20(bits, 1, rho_sigma + 32, 1);
  unpack_bits(r2, bits, p->n, 1);
  p->forward(r2);
  poly16_canonical(p->modulus, r2, r2, p->n);
  pack_bits(secret_key, r2, p->n, p->bits);
  poly16_scale(p->modulus, r2, r2, -1, p->n);
  ring_lwe_pack_sample(p, public_key, a, r2, r1);
  return NK_OK;
}

// c1 = a·e1 + e2 and c2 = p·e1 + e3 + m·(q - 1)/2
NK_INLINE nk_status ring_lwe_encrypt(const ring_lwe_parameters *p, uint8_t *ciphertext,
                                     const uint8_t *public_key, const uint8_t *message,
                                     const uint8_t coins[32]) {
  NK_ALIGNED int16_t a[RING_LWE_MAX_N + UNIFORM_SLACK], key[RING_LWE_MAX_N], e1[RING_LWE_MAX_N],
      e[RING_LWE_MAX_N];
  if (!ring_lwe_unpack(p, key, public_key)) return NK_KEY_OUT_OF_RANGE;
  ring_lwe_parse(p, a, public_key + ring_lwe_poly_bytes(p));

  bit_stream stream;
  bit_stream_start(&stream, coins);
  sample_gaussian(p->gaussian, e1, p->n, &stream);
  p->forward(e1);
  sample_gaussian(p->gaussian, e, p->n, &stream);
  ring_lwe_pack_sample(p, ciphertext, a, e1, e);

  int16_t *const encoded = a;
  unpack_bits(encoded, message, p->n, 1);
  poly16_scale(p->modulus, encoded, encoded, p->modulus->q / 2, p->n);
  sample_gaussian(p->gaussian, e, p->n, &stream);
  poly16_add(e, e, encoded, p->n);
  ring_lwe_pack_sample(p, ciphertext + ring_lwe_poly_bytes(p), key, e1, e);
  return NK_OK;
}

// A bit is 1 where c1·r2 + c2 is further than q/4 from zero.
NK_INLINE nk_status ring_lwe_decrypt(const ring_lwe_parameters *p, uint8_t *message,
                                     const uint8_t *ciphertext, const uint8_t *secret_key) {
  const modulus16 *m = p->modulus;
  NK_ALIGNED int16_t c1[RING_LWE_MAX_N], c2[RING_LWE_MAX_N], r2[RING_LWE_MAX_N];
  if (!ring_lwe_unpack(p, r2, secret_key)) return NK_KEY_OUT_OF_RANGE;
  if (!ring_lwe_unpack(p, c1, ciphertext) ||
      !ring_lwe_unpack(p, c2, ciphertext + ring_lwe_poly_bytes(p))) {
    return NK_MESSAGE_OUT_OF_RANGE;
  }
  poly16_pointwise_add(m, c1, c1, r2, c2, p->n);
  p->inverse(c1);
  poly16_scale(m, c1, c1, m->beta_inverse, p->n);
  poly16_between(c1, c1, m->q / 4, m->q - m->q / 4, p->n);
  pack_bits(message, c1, p->n, 1);
  return NK_OK;
}
