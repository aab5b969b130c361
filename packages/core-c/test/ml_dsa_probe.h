// The kernels behind ML-DSA.
#pragma once

#include "../src/mldsa/operations.h"
#include "probe.h"

// Every kind of rounding, on `count` polynomials. `hinted` is UseHint with h = 1.
PROBE probe_mldsa_round(const mldsa_parameters *p, size_t count, uint8_t *t1, uint8_t *t0,
                        uint8_t *w1, uint8_t *w0, uint8_t *hinted, const uint8_t *in) {
  mldsa_poly *const low = (mldsa_poly *)w0;
  copy_bytes(low, in, count * sizeof *low);
  for (size_t i = 0; i < count; i++) {
    power2round((mldsa_short *)t1 + i, (mldsa_short *)t0 + i, low + i);
    decompose(&p->rounding, (mldsa_short *)w1 + i, low + i);
  }
  for (size_t i = 0; i < count * MLDSA_N; i++)
    I16(hinted)[i] = use_hint(&p->rounding, I16(w1)[i], I32(w0)[i]);
  return NK_OK;
}

PROBE probe_mldsa_make_hint(const mldsa_parameters *p, uint8_t *h, const void *r0, const void *ct0,
                            const void *w1) {
  make_hint(&p->rounding, (mldsa_short *)h, r0, ct0, w1);
  return NK_OK;
}

// ML-DSA-44's signing, with a lower limit than any key could reach.
PROBE probe_mldsa_sign_at_most(uint8_t *signature, const uint8_t *seed, const uint8_t *mu,
                               const uint8_t *rnd, uint32_t attempts) {
  const mldsa_parameters *const p = &MLDSA_44;
  mldsa_signer *const signer = MLDSA_NEW_KEY(mldsa_signer, p);
  uint8_t tr[64];
  const nk_status status = mldsa_prepare_secret(p, signer, tr, seed, 32);
  return status == NK_OK ? mldsa_sign_internal(p, signer, signature, mu, rnd, attempts) : status;
}

PROBE probe_mldsa_norm_reaches(uint8_t *reaches, const void *a, uint32_t bound) {
  *reaches = norm_reaches(a, (int32_t)bound);
  return NK_OK;
}

PROBE probe_mldsa_transforms(void *forward, void *back, const void *in) {
  mldsa_transform(forward, in);
  mldsa_transform_back(back, in);
  return NK_OK;
}

// One row of the largest matrix times a vector.
PROBE probe_mldsa_row(void *out, const void *a, const void *b) {
  mldsa_ntt sum;
  mldsa_inner_product(&sum, a, b, MLDSA_MAX_L);
  mldsa_transform_back(out, &sum);
  return NK_OK;
}

PROBE probe_mldsa_challenge_product(const mldsa_parameters *p, uint8_t *out, const uint8_t *seed,
                                    const void *s, uint32_t largest) {
  mldsa_challenge c;
  sample_in_ball(&c, seed, p->commitment_bytes, p->tau);
  zero_bytes(out, sizeof(mldsa_poly));
  add_challenge_product((mldsa_poly *)out, 1, &c, s, TERMS_THAT_FIT(largest));
  return NK_OK;
}

// The samplers on one block. They must leave the rest of `out` as it is here, all ones.
PROBE probe_mldsa_uniform_block(uint8_t *out, uint8_t *count, const uint8_t *block,
                                uint32_t wanted) {
  __builtin_memset(out, 0xff, sizeof(mldsa_ntt));
  store32(count, (uint32_t)rej_ntt_block(I32(out), wanted, block));
  return NK_OK;
}

PROBE probe_mldsa_bounded_block(const mldsa_parameters *p, uint8_t *out, uint8_t *count,
                                const uint8_t *block, uint32_t wanted) {
  __builtin_memset(out, 0xff, 2 * sizeof(mldsa_short));
  store32(count, (uint32_t)rej_bounded_block(I16(out), wanted, block, p->eta));
  return NK_OK;
}

// No seed is known whose entry of Â needs a sixth block, so this asks for two entries' worth.
PROBE probe_mldsa_long_entry(uint8_t *out, const uint8_t seed[34]) {
  hash_service hashes;
  hash_open(&hashes);
  hash_sample(&hashes, SHAKE128, rej_ntt_poly, out, 2 * MLDSA_N, seed, 32, seed + 32, 2);
  hash_await_all(&hashes);
  return NK_OK;
}
