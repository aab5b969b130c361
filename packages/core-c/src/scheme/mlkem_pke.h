// K-PKE (FIPS 203, section 5) on an expanded key. Its hashing is queued rather than done, so that
// the KEM can run it together with its own.
#pragma once

#include "../hash/keccak_queue.h"
#include "../ring/mlkem_poly.h"
#include "../sample/binomial.h"
#include "../sample/uniform.h"

typedef struct {
  size_t k;
  int eta1, du, dv;
} mlkem_parameters;

static const mlkem_parameters ML_KEM512 __attribute__((unused)) = {2, 3, 10, 4};
static const mlkem_parameters ML_KEM768 = {3, 2, 10, 4};
static const mlkem_parameters ML_KEM1024 __attribute__((unused)) = {4, 2, 11, 5};

enum {
  MLKEM_MAX_K = 4,
  MLKEM_ETA2 = 2,
  MLKEM_MAX_NOISE_BYTES = 64 * MLKEM_ETA2 * (2 * MLKEM_MAX_K + 1)
};

// An expanded key. The public part is a prefix of the whole, with z left zero.
typedef struct {
  uint8_t hash[32]; // H(ek)
  uint8_t z[32];
  mlkem_poly polys[]; // t̂ (k of them), Â by rows (k²), and ŝ (k)
} mlkem_key;

NK_INLINE mlkem_poly *mlkem_matrix(const mlkem_parameters *p, mlkem_key *key) {
  return key->polys + p->k;
}
NK_INLINE mlkem_poly *mlkem_s(const mlkem_parameters *p, mlkem_key *key) {
  return key->polys + p->k * (p->k + 1);
}

NK_INLINE size_t mlkem_key_bytes(const mlkem_parameters *p, bool with_secret) {
  return sizeof(mlkem_key) + sizeof(mlkem_poly) * p->k * (p->k + 1 + with_secret);
}
NK_INLINE size_t mlkem_ek_bytes(const mlkem_parameters *p) { return MLKEM_POLY_BYTES * p->k + 32; }
NK_INLINE size_t mlkem_ciphertext_bytes(const mlkem_parameters *p) {
  return 32 * (p->du * p->k + p->dv);
}

// Stack in proportion to k, so that the smaller sets have less to wipe.
#define MLKEM_STACK(bytes) __builtin_alloca_with_align(bytes, 512)

NK_KERNEL void consume_matrix_block(keccak_job *job, const uint8_t *block) {
  const int found = sample_uniform_12(job->out, job->wanted, block, MLKEM_Q);
  job->out = (int16_t *)job->out + found;
  job->wanted -= found;
}

// Â[i][j] = SampleNTT(ρ ‖ j ‖ i). The sampler is variable-time in ρ, which is public.
NK_KERNEL void queue_matrix(const mlkem_parameters *p, keccak_queue *queue, mlkem_key *key,
                            const uint8_t rho[32]) {
  mlkem_poly *entry = mlkem_matrix(p, key);
  NK_NO_UNROLL
  for (uint32_t i = 0; i < p->k; i++) {
    NK_NO_UNROLL
    for (uint32_t j = 0; j < p->k; j++) {
      keccak_enqueue(queue, false,
                     (keccak_job){.head = rho,
                                  .tail = j | i << 8 | SHAKE_SUFFIX << 16,
                                  .rate_words = SHAKE128_RATE / 8,
                                  .out = entry++,
                                  .wanted = MLKEM_N,
                                  .consume = consume_matrix_block});
    }
  }
}

// PRF(seed, N) for N = 0 to count - 1, one after another at `out`. The first `wide` use η1.
NK_KERNEL void queue_noise(const mlkem_parameters *p, keccak_queue *queue, uint8_t *out,
                           const uint8_t seed[32], size_t count, size_t wide,
                           const keccak_job *after) {
  NK_NO_UNROLL
  for (uint32_t counter = 0; counter < count; counter++) {
    const int words = 8 * (counter < wide ? p->eta1 : MLKEM_ETA2);
    keccak_enqueue(queue, false,
                   (keccak_job){.head = seed,
                                .tail = counter | SHAKE_SUFFIX << 8,
                                .rate_words = SHAKE256_RATE / 8,
                                .out = out,
                                .wanted = words,
                                .after = after});
    out += 8 * words;
  }
}

// SamplePolyCBD_η. Returns the bytes that follow.
NK_KERNEL const uint8_t *mlkem_noise(int16_t *out, const uint8_t *bytes, int eta) {
  if (eta == 2) {
    sample_binomial(out, bytes, MLKEM_N, 2);
  } else {
    sample_binomial(out, bytes, MLKEM_N, 3);
  }
  return bytes + 64 * eta;
}

// (ρ, σ) = G(d ‖ k), the first step of Algorithm 13.
NK_KERNEL void queue_seed_expansion(const mlkem_parameters *p, keccak_queue *queue,
                                    uint8_t rho_sigma[64], const uint8_t d[32]) {
  keccak_enqueue(queue, true,
                 (keccak_job){.head = d,
                              .tail = p->k | SHA3_SUFFIX << 8,
                              .rate_words = SHA3_512_RATE / 8,
                              .out = rho_sigma,
                              .wanted = 8});
}

// The rest of Algorithm 13. It fills in t̂, Â and ŝ, and writes ek.
NK_KERNEL void pke_keygen_expanded(const mlkem_parameters *p, mlkem_key *key, uint8_t *ek,
                                   const uint8_t rho_sigma[64]) {
  const size_t k = p->k;
  uint8_t bytes[MLKEM_MAX_NOISE_BYTES];
  keccak_queue queue = keccak_queue_in(MLKEM_STACK(sizeof(keccak_job) * k * (k + 2)));
  DECLASSIFY(rho_sigma, 32, "ρ is part of the public key");
  queue_matrix(p, &queue, key, rho_sigma);
  queue_noise(p, &queue, bytes, rho_sigma + 32, 2 * k, 2 * k, NULL);
  keccak_run(&queue);

  mlkem_factor *const factors = MLKEM_STACK(sizeof *factors * k);
  const uint8_t *noise = bytes;
  NK_NO_UNROLL
  for (size_t i = 0; i < k; i++) {
    int16_t *const s = mlkem_s(p, key)[i].c;
    noise = mlkem_noise(s, noise, p->eta1);
    mlkem_ntt(s);
    mlkem_make_factor(factors + i, s);
    mlkem_canonical(s);
  }
  NK_NO_UNROLL
  for (size_t i = 0; i < k; i++) {
    NK_ALIGNED int16_t e[MLKEM_N];
    int16_t *const t = key->polys[i].c;
    noise = mlkem_noise(e, noise, p->eta1);
    mlkem_ntt(e);
    mlkem_inner_product(t, mlkem_matrix(p, key) + k * i, 1, factors, k);
    poly16_scale(&MODULUS_3329, t, t, MODULUS_3329.beta, MLKEM_N);
    mlkem_add(t, e);
    mlkem_canonical(t);
    mlkem_encode(ek + MLKEM_POLY_BYTES * i, t, 12);
  }
  copy_bytes(ek + MLKEM_POLY_BYTES * k, rho_sigma, 32);
}

NK_INLINE void pke_keygen(const mlkem_parameters *p, mlkem_key *key, uint8_t *ek,
                          const uint8_t d[32]) {
  uint8_t rho_sigma[64];
  keccak_job job;
  keccak_queue queue = keccak_queue_in(&job);
  queue_seed_expansion(p, &queue, rho_sigma, d);
  keccak_run(&queue);
  pke_keygen_expanded(p, key, ek, rho_sigma);
}

// Algorithm 14, given the output of its 2k + 1 calls of PRF.
NK_KERNEL void pke_encrypt(const mlkem_parameters *p, uint8_t *ciphertext, mlkem_key *key,
                           const uint8_t m[32], const uint8_t *noise) {
  const size_t k = p->k;
  mlkem_factor *const y = MLKEM_STACK(sizeof *y * k);
  NK_ALIGNED int16_t sum[MLKEM_N], term[MLKEM_N];
  NK_NO_UNROLL
  for (size_t i = 0; i < k; i++) {
    noise = mlkem_noise(term, noise, p->eta1);
    mlkem_ntt(term);
    mlkem_make_factor(y + i, term);
  }
  // Each column of Â gives a polynomial of u, and then t̂ gives v.
  NK_NO_UNROLL
  for (size_t i = 0; i <= k; i++) {
    mlkem_inner_product(sum, i < k ? mlkem_matrix(p, key) + i : key->polys, i < k ? k : 1, y, k);
    mlkem_inverse_ntt(sum);
    noise = mlkem_noise(term, noise, MLKEM_ETA2);
    mlkem_add(sum, term);
    if (i == k) {
      mlkem_decode_and_decompress(term, m, 1);
      mlkem_add(sum, term);
    }
    mlkem_compress_and_encode(ciphertext + 32 * i * p->du, sum, i < k ? p->du : p->dv);
  }
}

// Algorithm 15.
NK_KERNEL void pke_decrypt(const mlkem_parameters *p, uint8_t m[32], mlkem_key *key,
                           const uint8_t *ciphertext) {
  mlkem_factor *const u = MLKEM_STACK(sizeof *u * p->k);
  NK_ALIGNED int16_t w[MLKEM_N], v[MLKEM_N];
  NK_NO_UNROLL
  for (size_t i = 0; i < p->k; i++, ciphertext += 32 * p->du) {
    mlkem_decode_and_decompress(w, ciphertext, p->du);
    mlkem_ntt(w);
    mlkem_make_factor(u + i, w);
  }
  mlkem_inner_product(w, mlkem_s(p, key), 1, u, p->k);
  mlkem_inverse_ntt(w);
  mlkem_decode_and_decompress(v, ciphertext, p->dv);
  poly16_subtract(w, v, w, MLKEM_N);
  mlkem_compress_and_encode(m, w, 1);
}
