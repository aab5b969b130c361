// The kernels behind ML-KEM.
#pragma once

#include "../src/scheme/mlkem_batch.h"
#include "probe.h"

enum { POLY_BYTES = MLKEM_N * sizeof(int16_t) };

PROBE_TRANSFORM(mlkem_forward, ntt16, ML_KEM_FORWARD, I16)
PROBE_TRANSFORM(mlkem_inverse, ntt16, ML_KEM_INVERSE, I16)

PROBE probe_inner_product(uint8_t *out, uint8_t *a, uint8_t *b, uint8_t *k) {
  mlkem_poly polys[MLKEM_MAX_K];
  mlkem_factor factors[MLKEM_MAX_K];
  for (size_t j = 0; j < MLKEM_MAX_K; j++) {
    copy_bytes(polys[j].c, a + POLY_BYTES * j, POLY_BYTES);
    mlkem_make_factor(factors + j, I16(b) + MLKEM_N * j);
  }
  mlkem_inner_product(I16(out), polys, 1, factors, *k);
  return NK_OK;
}

PROBE probe_compress(uint8_t *compressed, uint8_t *decompressed, uint8_t *a, uint8_t *d) {
  copy_bytes(compressed, a, POLY_BYTES);
  compress(I16(compressed), MLKEM_N, *d);
  copy_bytes(decompressed, compressed, POLY_BYTES);
  decompress(I16(decompressed), MLKEM_N, *d);
  return NK_OK;
}

PROBE probe_noise(uint8_t *out, uint8_t *bytes, uint8_t *eta) {
  mlkem_noise(I16(out), bytes, *eta);
  return NK_OK;
}

// Twelve SHAKE jobs, each given as its rate, body and output in words, and the job whose output is
// its head. Any later job stands for none.
PROBE probe_queue(uint8_t *outputs, uint8_t *message, uint8_t *descriptions) {
  keccak_job jobs[12];
  keccak_queue queue = keccak_queue_in(jobs);
  for (size_t i = 0; i < 12; i++) {
    const uint8_t *const job = descriptions + 4 * i;
    const bool waits = job[3] < i;
    keccak_enqueue(&queue, i % 3 == 0,
                   (keccak_job){.head = waits ? outputs + 512 * job[3] : message,
                                .body = message + 32,
                                .body_words = job[1],
                                .tail = SHAKE_SUFFIX,
                                .rate_words = job[0],
                                .out = outputs + 512 * i,
                                .wanted = job[2],
                                .after = waits ? jobs + job[3] : NULL});
  }
  keccak_run(&queue);
  return NK_OK;
}

// Eight permutations in a row, of one state, or of eight copies of it that fill the vectors.
PROBE probe_keccak_alone(uint8_t *out, uint8_t *in) {
  copy_bytes(out, in, 200);
  for (int i = 0; i < 8; i++) keccak_permute((uint64_t *)out);
  return NK_OK;
}

PROBE probe_keccak_vectors(uint8_t *out, uint8_t *in) {
  keccak_states states;
  for (size_t first = 0; first < 8; first += KECCAK_WAYS) {
    for (size_t i = 0; i < 25; i++) {
      for (size_t way = 0; way < KECCAK_WAYS; way++) states.words[i][way] = load64(in + 8 * i);
    }
    for (int i = 0; i < 8; i++) keccak_permute_all(&states);
    memory_barrier(&states);
  }
  for (size_t i = 0; i < 25; i++) store64(out + 8 * i, states.words[i][KECCAK_WAYS - 1]);
  return NK_OK;
}
