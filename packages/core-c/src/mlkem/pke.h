// K-PKE (FIPS 203, section 5), on parsed keys.
#pragma once

#include "context.h"

// Asks for PRF(seed, N) for N below `count`, the first `wide` with η1 and the others with η2. It
// returns once these and Â are complete.
NK_KERNEL void k_pke_draw(mlkem_context *x, mlkem_prf_output *noise, const uint8_t seed[32],
                          size_t count, size_t wide) {
  mlkem_ask_for_matrix(x);
  NK_NO_UNROLL
  for (size_t n = 0; n < count; n++)
    mlkem_prf(&x->hashes, noise[n], n < wide ? x->p->eta1 : MLKEM_ETA2, seed, n);
  hash_await(&x->hashes, noise, sizeof *noise * count);
  hash_await(&x->hashes, x->a_hat, sizeof *x->a_hat * x->p->k * x->p->k);
}

// Algorithm 13, line 1: (ρ, σ) = G(d ‖ k). It stands apart so that a batch can ask for many.
NK_INLINE void k_pke_expand_seed(mlkem_context *x, uint8_t rho_sigma[64], const uint8_t d[32]) {
  mlkem_g(&x->hashes, rho_sigma, d, (uint8_t[]){x->p->k}, 1);
}

// Algorithm 13, K-PKE.KeyGen. It also leaves Â, t̂ and ŝ in the key. `dk` may be null.
NK_KERNEL void k_pke_keygen(mlkem_context *x, uint8_t *ek, uint8_t *dk,
                            const uint8_t rho_sigma[64]) {
  const size_t k = x->p->k;
  mlkem_prf_output *const noise = MLKEM_STACK(sizeof *noise * 2 * k);
  mlkem_factor *const s_hat = MLKEM_STACK(sizeof *s_hat * k);
  mlkem_poly sample;
  mlkem_product product;
  hash_await(&x->hashes, rho_sigma, 64);
  DECLASSIFY(rho_sigma, 32, "ρ is part of the public key");
  mlkem_owe_matrix(x, rho_sigma);
  k_pke_draw(x, noise, rho_sigma + 32, 2 * k, 2 * k);
  NK_NO_UNROLL
  for (size_t i = 0; i < k; i++) { // ŝ = NTT(s)
    mlkem_sample_poly_cbd(&sample, noise[i], x->p->eta1);
    mlkem_ntt(x->s_hat + i, &sample);
    mlkem_make_factor(s_hat + i, x->s_hat + i);
    mlkem_reduce(x->s_hat + i);
    if (dk) mlkem_encode_12(dk + MLKEM_POLY_BYTES * i, x->s_hat + i);
  }
  NK_NO_UNROLL
  for (size_t i = 0; i < k; i++) { // t̂ = Â∘ŝ + NTT(e)
    mlkem_sample_poly_cbd(&sample, noise[k + i], x->p->eta1);
    mlkem_ntt(x->t_hat + i, &sample);
    mlkem_multiply_ntts(&product, x->a_hat + k * i, 1, s_hat, k);
    mlkem_add_product(x->t_hat + i, &product);
    mlkem_reduce(x->t_hat + i);
    mlkem_encode_12(ek + MLKEM_POLY_BYTES * i, x->t_hat + i);
  }
  copy_bytes(ek + MLKEM_POLY_BYTES * k, rho_sigma, 32);
}

// NTT(f), for several products.
NK_KERNEL void k_pke_transform(mlkem_factor *f_hat, const mlkem_poly *f) {
  mlkem_ntt_poly transformed;
  mlkem_ntt(&transformed, f);
  mlkem_make_factor(f_hat, &transformed);
}

// NTT⁻¹(âᵀ∘b̂), where the k entries of â lie `stride` apart.
NK_KERNEL void k_pke_inner_product(mlkem_poly *out, const mlkem_ntt_poly *a_hat, size_t stride,
                                   const mlkem_factor *b_hat, size_t k) {
  mlkem_product product;
  mlkem_multiply_ntts(&product, a_hat, stride, b_hat, k);
  mlkem_inverse_ntt(out, &product);
}

// Algorithm 14, K-PKE.Encrypt.
NK_KERNEL void k_pke_encrypt(mlkem_context *x, uint8_t *c, const uint8_t m[32],
                             const uint8_t r[32]) {
  const mlkem_parameters *const p = x->p;
  const size_t k = p->k;
  mlkem_prf_output *const noise = MLKEM_STACK(sizeof *noise * (2 * k + 1));
  mlkem_factor *const y_hat = MLKEM_STACK(sizeof *y_hat * k);
  mlkem_poly sum, term;
  k_pke_draw(x, noise, r, 2 * k + 1, k);
  NK_NO_UNROLL
  for (size_t i = 0; i < k; i++) { // ŷ = NTT(y)
    mlkem_sample_poly_cbd(&term, noise[i], p->eta1);
    k_pke_transform(y_hat + i, &term);
  }
  NK_NO_UNROLL
  for (size_t i = 0; i < k; i++, c += 32 * p->du) { // u = NTT⁻¹(Âᵀ∘ŷ) + e1
    k_pke_inner_product(&sum, x->a_hat + i, k, y_hat, k);
    mlkem_sample_poly_cbd(&term, noise[k + i], MLKEM_ETA2);
    mlkem_add(&sum, &term);
    mlkem_compress_and_encode(c, &sum, p->du);
  }
  k_pke_inner_product(&sum, x->t_hat, 1, y_hat, k); // v = NTT⁻¹(t̂ᵀ∘ŷ) + e2 + μ
  mlkem_sample_poly_cbd(&term, noise[2 * k], MLKEM_ETA2);
  mlkem_add(&sum, &term);
  mlkem_decode_and_decompress(&term, m, 1);
  mlkem_add(&sum, &term);
  mlkem_compress_and_encode(c, &sum, p->dv);
}

// Algorithm 15, K-PKE.Decrypt.
NK_KERNEL void k_pke_decrypt(const mlkem_context *x, uint8_t m[32], const uint8_t *c) {
  const mlkem_parameters *const p = x->p;
  mlkem_factor *const u_hat = MLKEM_STACK(sizeof *u_hat * p->k);
  mlkem_poly w, term;
  NK_NO_UNROLL
  for (size_t i = 0; i < p->k; i++, c += 32 * p->du) {
    mlkem_decode_and_decompress(&term, c, p->du);
    k_pke_transform(u_hat + i, &term);
  }
  mlkem_decode_and_decompress(&w, c, p->dv); // w = v′ - NTT⁻¹(ŝᵀ∘NTT(u′))
  k_pke_inner_product(&term, x->s_hat, 1, u_hat, p->k);
  mlkem_subtract(&w, &term);
  mlkem_compress_and_encode(m, &w, 1);
}
