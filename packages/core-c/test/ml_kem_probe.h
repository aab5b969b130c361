// The kernels behind ML-KEM.
#pragma once

#include "../src/mlkem/batch.h"
#include "probe.h"

enum { POLY_BYTES = MLKEM_N * sizeof(int16_t) };

PROBE_TRANSFORM(mlkem_forward, ntt16, ML_KEM_FORWARD, I16)
PROBE_TRANSFORM(mlkem_inverse, ntt16, ML_KEM_INVERSE, I16)

PROBE probe_inner_product(uint8_t *out, uint8_t *a, uint8_t *b, uint8_t *k) {
  mlkem_factor factors[MLKEM_MAX_K];
  for (size_t j = 0; j < MLKEM_MAX_K; j++) mlkem_make_factor(factors + j, (mlkem_ntt_poly *)b + j);
  mlkem_multiply_ntts((mlkem_product *)out, (mlkem_ntt_poly *)a, 1, factors, *k);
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
  mlkem_sample_poly_cbd((mlkem_poly *)out, bytes, *eta);
  return NK_OK;
}

// Twelve requests to the hash service. Each is a byte for SHAKE128 or SHAKE256 and the length of
// the prefix, a third of the length of the body, the words of output, and the request whose output
// is the prefix. Any later request stands for the message.
PROBE probe_service(uint8_t *outputs, uint8_t *message, uint8_t *requests) {
  hash_service hashes;
  hash_open(&hashes);
  for (size_t i = 0; i < 12; i++) {
    const uint8_t *const request = requests + 4 * i;
    const uint8_t *const prefix = request[3] < i ? outputs + 512 * request[3] : message;
    hash_await(&hashes, prefix, 512);
    hash_bytes(&hashes, request[0] & 1 ? SHAKE128 : SHAKE256, outputs + 512 * i, 8 * request[2],
               prefix, request[0] >> 1, message + 128, 3 * request[1]);
  }
  hash_await_all(&hashes);
  return NK_OK;
}

// Eight permutations in a row, of one state, or of eight copies of it that fill the vectors.
PROBE probe_keccak_alone(uint8_t *out, uint8_t *in) {
  copy_bytes(out, in, 200);
  for (int i = 0; i < 8; i++) keccak_permute((uint64_t *)out);
  return NK_OK;
}

PROBE probe_keccak_vectors(uint8_t *out, uint8_t *in) {
  NK_ALIGNED uint64_t words[KECCAK_WAYS][32];
  uint64_t *states[KECCAK_WAYS];
  for (size_t first = 0; first < 8; first += KECCAK_WAYS) {
    for (size_t way = 0; way < KECCAK_WAYS; way++) states[way] = copy_bytes(words[way], in, 200);
    for (int i = 0; i < 8; i++) keccak_permute_each(states, KECCAK_WAYS);
    memory_barrier(words);
  }
  copy_bytes(out, words[KECCAK_WAYS - 1], 200);
  return NK_OK;
}
