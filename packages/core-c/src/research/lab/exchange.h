// One NewHope exchange with everything in the open, for any odd q ≤ 12289 and noise ψ_k. The
// products and the reconciliation are the schemes' own kernels.
#pragma once

#include "../../../generated/lab_constants.h"
#include "../../hash/chacha20.h"
#include "../../sample/uniform.h"
#include "../newhope/nussbaumer1024.h"
#include "../newhope/reconcile.h"

enum { EXCHANGE_N = 1024 };

typedef struct {
  int16_t secret[EXCHANGE_N], error[EXCHANGE_N], sent[EXCHANGE_N], values[EXCHANGE_N];
  uint8_t key[32];
} exchange_side;

// Each sample has its own coins whatever k is, so that raising k only adds to the same noise.
NK_KERNEL void exchange_noise(int16_t *z, int k, const uint8_t seed[32], uint64_t index) {
  uint8_t coins[LAB_MAX_NOISE / 4];
  for (size_t i = 0; i < EXCHANGE_N; i++) {
    chacha20(coins, sizeof coins / CHACHA20_BLOCK, seed, index << 32 | i);
    int sum = 0;
    for (int j = 0; j < 2 * k; j++) sum += (coins[j / 8] >> j % 8 & 1) * (j % 2 ? -1 : 1);
    z[i] = (int16_t)sum;
  }
}

// a·s + e in [0, q). e may be null.
NK_KERNEL void exchange_sample(int q, int16_t *out, const int16_t *a, const int16_t *s,
                               const int16_t *e) {
  nussbaumer_transformed transformed;
  for (size_t i = 0; i < EXCHANGE_N; i++) out[i] = (int16_t)(s[i] % q);
  nussbaumer_1024((uint32_t)q, transformed.values, out, NULL);
  nussbaumer_1024((uint32_t)q, out, a, &transformed);
  for (size_t i = 0; e && i < EXCHANGE_N; i++) out[i] = (int16_t)(((out[i] + e[i]) % q + q) % q);
}

NK_KERNEL nk_status lab_exchange(uint8_t *a_bytes, uint8_t *alice_bytes, uint8_t *bob_bytes,
                                 uint8_t *hint_bytes, const uint8_t *q_and_k,
                                 const uint8_t seed[32]) {
  const int q = (int)load32(q_and_k), k = (int)load32(q_and_k + 4);
  exchange_side *const sides[2] = {(exchange_side *)alice_bytes, (exchange_side *)bob_bytes};
  exchange_side *const alice = sides[0], *const bob = sides[1];
  int16_t a[EXCHANGE_N + UNIFORM_SLACK], last_error[EXCHANGE_N];
  int16_t *const hints = (int16_t *)hint_bytes;

  sample_uniform_words(a, EXCHANGE_N, seed, q, (int)(-1U >> __builtin_clz((uint32_t)q)), 1);
  copy_bytes(a_bytes, a, EXCHANGE_N * sizeof *a);
  for (uint64_t i = 0; i < 2; i++) {
    exchange_noise(sides[i]->secret, k, seed, 2 * i);
    exchange_noise(sides[i]->error, k, seed, 2 * i + 1);
    exchange_sample(q, sides[i]->sent, a, sides[i]->secret, sides[i]->error);
  }
  exchange_noise(last_error, k, seed, 4);
  exchange_sample(q, bob->values, alice->sent, bob->secret, last_error);
  exchange_sample(q, alice->values, bob->sent, alice->secret, NULL);

  const reconciliation rule = {.q = q, .dither_sign = 1};
  uint8_t dither[CHACHA20_BLOCK];
  chacha20(dither, 1, seed, 5ULL << 32);
  help_rec(rule, hints, bob->values, dither);
  for (int i = 0; i < 2; i++) rec(rule, sides[i]->key, sides[i]->values, hints);
  return NK_OK;
}
