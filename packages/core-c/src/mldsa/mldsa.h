// ML-DSA's internal functions (FIPS 204, section 6). Each has a part that depends on the key alone,
// which ends in an mldsa_signer or an mldsa_verifier: that is what a prepared key keeps.
#pragma once

#include "expand.h"

// Both end with Â, which has k·l entries.
typedef struct {
  mldsa_secret secret;
  mldsa_ntt a[];
} mldsa_signer;

typedef struct {
  uint8_t tr[64];
  mldsa_short t1[MLDSA_MAX_K];
  mldsa_ntt a[];
} mldsa_verifier;

#define MLDSA_KEY_BYTES(type, k, l) (sizeof(type) + sizeof(mldsa_ntt) * (k) * (l))

// H of three strings in a row, to 64 bytes.
NK_KERNEL void mldsa_h(uint8_t out[64], const uint8_t *first, size_t first_bytes,
                       const uint8_t *second, size_t second_bytes, const uint8_t *third,
                       size_t third_bytes) {
  sponge s;
  sponge_init(&s, SHAKE256);
  sponge_absorb(&s, first, first_bytes);
  sponge_absorb(&s, second, second_bytes);
  sponge_absorb(&s, third, third_bytes);
  sponge_squeeze(&s, out, 64);
}

// w = NTT⁻¹(Â∘NTT(v)), in (-q/4, 5q/4). The coefficients of v are below q in size. w may be v.
NK_KERNEL void matrix_times(const mldsa_parameters *p, mldsa_poly *w, const mldsa_ntt *a,
                            const mldsa_poly *v) {
  mldsa_ntt *const v_hat = MLDSA_NEW(mldsa_ntt, p->l), w_hat;
  for (size_t j = 0; j < p->l; j++) mldsa_transform(v_hat + j, v + j);
  for (size_t i = 0; i < p->k; i++) {
    mldsa_inner_product(&w_hat, a + i * p->l, v_hat, p->l);
    mldsa_transform_back(w + i, &w_hat);
  }
}

// Algorithm 6 from Â on, given ρ, s1 and s2: gives t0, tr and the public key.
NK_KERNEL void complete_keys(const mldsa_parameters *p, hash_service *hashes, mldsa_signer *signer,
                             uint8_t *pk) {
  mldsa_secret *const secret = &signer->secret;
  expand_a(p, hashes, signer->a, secret->rho);
  hash_await_all(hashes);

  mldsa_poly *const t = MLDSA_NEW(mldsa_poly, p->k);
  mldsa_short *const t1 = MLDSA_NEW(mldsa_short, p->k);
  zero_bytes(t, p->l * sizeof *t);
  for (size_t j = 0; j < p->l; j++) mldsa_add_short(t + j, 1, secret->s + j);
  matrix_times(p, t, signer->a, t);
  for (size_t i = 0; i < p->k; i++) {
    mldsa_add_short(t + i, 1, secret->s + p->l + i);
    power2round(t1 + i, secret->t0 + i, t + i);
  }
  pk_encode(p, pk, secret->rho, t1);
  keccak(SHAKE256, secret->tr, 64, pk, mldsa_public_key_bytes(p));
}

// Algorithm 6, but for skEncode.
NK_KERNEL void mldsa_keygen_internal(const mldsa_parameters *p, mldsa_signer *signer, uint8_t *pk,
                                     const uint8_t xi[32]) {
  uint8_t input[34], seeds[128]; // ρ, ρ′ and K
  copy_bytes(input, xi, 32);
  input[32] = (uint8_t)p->k, input[33] = (uint8_t)p->l;
  keccak(SHAKE256, seeds, sizeof seeds, input, sizeof input);
  DECLASSIFY(seeds, 32, "ρ is part of the public key");
  copy_bytes(signer->secret.rho, seeds, 32);
  copy_bytes(signer->secret.key, seeds + 96, 32);

  hash_service hashes;
  hash_open(&hashes);
  expand_s(p, &hashes, signer->secret.s, seeds + 32);
  complete_keys(p, &hashes, signer, pk);
}

// The part of Algorithm 7 before μ, with a check that the standard leaves out: the key must be
// the one that its ρ, K, s1 and s2 give.
NK_KERNEL nk_status mldsa_load_expanded(const mldsa_parameters *p, mldsa_signer *signer,
                                        uint8_t *pk, const uint8_t *sk) {
  if (!sk_decode(p, &signer->secret, sk)) return NK_KEY_OUT_OF_RANGE;
  hash_service hashes;
  hash_open(&hashes);
  complete_keys(p, &hashes, signer, pk);
  uint8_t *const expected = MLDSA_NEW(uint8_t, mldsa_secret_key_bytes(p));
  sk_encode(p, expected, &signer->secret);
  int32_t differ = difference_mask(expected, sk, mldsa_secret_key_bytes(p));
  DECLASSIFY(&differ, sizeof differ, "every honest key is consistent");
  return differ ? NK_KEY_MALFORMED : NK_OK;
}

// Asks for c̃ = H(μ ‖ w1Encode(w1)). `encoded` is room for the second part.
NK_KERNEL void commit(const mldsa_parameters *p, hash_service *hashes, uint8_t commitment[64],
                      uint8_t *encoded, const uint8_t mu[64], const mldsa_short *w1) {
  simple_bit_pack(encoded, w1, p->k, p->w1_bits);
  hash_bytes(hashes, SHAKE256, commitment, p->commitment_bytes, mu, 64, encoded,
             packed_bytes(p->k, p->w1_bits));
}

// Algorithm 7 from the challenge to the end of an attempt. y becomes z, w0 is used up, and w1
// becomes h. Returns whether the attempt passes, and only then writes the signature.
//
// Where the standard decomposes w - c·s2 again, this subtracts from w0. While the first test
// passes, the two are equal. It comes first because it fails most often.
NK_INLINE bool respond(const mldsa_parameters *p, const mldsa_secret *secret, uint8_t *signature,
                       const uint8_t *commitment, mldsa_poly *y, mldsa_poly *w0, mldsa_short *w1) {
  const mldsa_short *const s1 = secret->s, *const s2 = s1 + p->l;
  const int32_t gamma2 = p->rounding.gamma2;
  mldsa_challenge c;
  sample_in_ball(&c, commitment, p->commitment_bytes, p->tau);
  for (size_t i = 0; i < p->k; i++) {
    add_challenge_product(w0 + i, -1, &c, s2 + i, TERMS_THAT_FIT(4));
    if (norm_reaches(w0 + i, gamma2 - mldsa_beta(p))) return false;
  }
  for (size_t j = 0; j < p->l; j++) {
    add_challenge_product(y + j, 1, &c, s1 + j, TERMS_THAT_FIT(4));
    if (norm_reaches(y + j, p->gamma1 - mldsa_beta(p))) return false;
  }
  for (size_t i = 0; i < p->k; i++) {
    mldsa_poly ct0 = {0};
    add_challenge_product(&ct0, 1, &c, secret->t0 + i, TERMS_THAT_FIT(MLDSA_T0_BOUND));
    if (norm_reaches(&ct0, gamma2)) return false;
    make_hint(&p->rounding, w1 + i, w0 + i, &ct0, w1 + i);
  }
  DECLASSIFY(w1, p->k * sizeof *w1, "the hints of an attempt that has passed the tests of size");
  return sig_encode(p, signature, commitment, y, w1);
}

// Appendix C's least limit, as NIST's errata give it. A valid key needs more with probability
// under 2^-256.
enum { MLDSA_MAX_ATTEMPTS = 821 };

// Algorithm 7 from μ on. A failure writes nothing. Only a test allows fewer than the most attempts.
NK_KERNEL nk_status mldsa_sign_internal(const mldsa_parameters *p, const mldsa_signer *signer,
                                        uint8_t *signature, const uint8_t mu[64],
                                        const uint8_t rnd[32], size_t attempts) {
  mldsa_poly *const y = MLDSA_NEW(mldsa_poly, p->l), *const w = MLDSA_NEW(mldsa_poly, p->k);
  mldsa_short *const w1 = MLDSA_NEW(mldsa_short, p->k);
  uint8_t rho_2[64], commitment[64], encoded[MLDSA_MAX_W1_BYTES];
  mldsa_h(rho_2, signer->secret.key, 32, rnd, 32, mu, 64);

  mldsa_mask mask;
  hash_service hashes;
  hash_open(&hashes);
  expand_mask(p, &hashes, &mask, rho_2, 0);
  for (size_t attempt = 1; attempt <= attempts; attempt++) {
    hash_await_all(&hashes);
    unpack_wide((int32_t *)y, mask.bytes, p->l * MLDSA_N, p->gamma1, p->z_bits);
    matrix_times(p, w, signer->a, y);
    for (size_t i = 0; i < p->k; i++) decompose(&p->rounding, w1 + i, w + i);
    commit(p, &hashes, commitment, encoded, mu, w1);
    // Most attempts fail, so the next mask shares the permutations of that one long hash.
    expand_mask(p, &hashes, &mask, rho_2, attempt * p->l);
    hash_await(&hashes, commitment, sizeof commitment);
    DECLASSIFY(commitment, p->commitment_bytes, "c̃ is a hash of w1, and does not depend on s");
    if (respond(p, &signer->secret, signature, commitment, y, w, w1)) return NK_OK;
  }
  return NK_KEY_MALFORMED;
}

// The part of Algorithm 8 before μ.
NK_KERNEL void mldsa_load_public(const mldsa_parameters *p, mldsa_verifier *verifier,
                                 const uint8_t *pk) {
  hash_service hashes;
  hash_open(&hashes);
  hash_bytes(&hashes, SHAKE256, verifier->tr, 64, NULL, 0, pk, mldsa_public_key_bytes(p));
  expand_a(p, &hashes, verifier->a, pk);
  hash_await_all(&hashes);
  simple_bit_unpack(verifier->t1, pk + 32, p->k, MLDSA_T1_BITS); // pkDecode
}

// Algorithm 8 from μ on. Nothing in it is secret.
NK_KERNEL bool mldsa_verify_internal(const mldsa_parameters *p, const mldsa_verifier *verifier,
                                     const uint8_t *signature, const uint8_t mu[64]) {
  mldsa_poly *const z = MLDSA_NEW(mldsa_poly, p->k), *const w = z;
  if (!sig_decode(p, z, signature)) return false;
  for (size_t j = 0; j < p->l; j++) {
    if (norm_reaches(z + j, p->gamma1 - mldsa_beta(p))) return false;
  }
  mldsa_challenge c;
  sample_in_ball(&c, signature, p->commitment_bytes, p->tau);
  matrix_times(p, w, verifier->a, z);

  mldsa_short *const w1 = MLDSA_NEW(mldsa_short, p->k);
  const uint8_t *const hints = signature + hints_offset(p);
  for (size_t i = 0, index = 0; i < p->k; i++) {
    add_challenge_product(w + i, -(1 << MLDSA_D), &c, verifier->t1 + i, TERMS_THAT_FIT(1023));
    decompose(&p->rounding, w1 + i, w + i);
    for (; index < hints[p->omega + i]; index++) {
      const size_t j = hints[index];
      w1[i].c[j] = use_hint(&p->rounding, w1[i].c[j], w[i].c[j]);
    }
  }

  uint8_t commitment[64], encoded[MLDSA_MAX_W1_BYTES], differ = 0;
  hash_service hashes;
  hash_open(&hashes);
  commit(p, &hashes, commitment, encoded, mu, w1);
  hash_await_all(&hashes);
  for (size_t i = 0; i < p->commitment_bytes; i++) differ |= commitment[i] ^ signature[i];
  return differ == 0;
}
