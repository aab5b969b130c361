// The Knuth-Yao sampler.
#pragma once

#include "../src/research/ring_lwe/ring_lwe.h"
#include "probe.h"

PROBE probe_gaussian(const ring_lwe_parameters *p, uint8_t *samples, uint8_t *key) {
  bit_stream stream;
  bit_stream_start(&stream, key);
  sample_gaussian(p->gaussian, I16(samples), 4096, &stream);
  return NK_OK;
}

// One sample from given bits, and how many of them it took.
PROBE probe_walk(const ring_lwe_parameters *p, uint8_t *sample, uint8_t *used, uint8_t *bits) {
  bit_stream stream = {.bytes_read = 0};
  copy_bytes(stream.block, bits, sizeof stream.block);
  sample_gaussian(p->gaussian, I16(sample), 1, &stream);
  store32(used, 8 * stream.bytes_read - stream.pending_bits);
  return NK_OK;
}
