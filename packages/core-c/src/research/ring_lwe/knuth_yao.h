// The Knuth-Yao sampler of Roy et al., section 6.1, for a discrete Gaussian.
//
// VARIABLE-TIME: its branches, addresses and running time all depend on the sample. It is for
// study.
#pragma once

#include "../../hash/chacha20.h"

// A table entry is a magnitude, or with this flag the distance at which the walk goes on.
enum { KNUTH_YAO_MISS = 0x80 };

typedef struct {
  int columns;
  const uint64_t *matrix; // bit x of a column is that binary digit of the probability of ±x
  const uint8_t *first;   // by the first 8 bits
  const uint8_t *second;  // by 32·distance + the next 5 bits
} knuth_yao_tables;

// The ChaCha20 stream of a key, from the low bit of each byte up.
typedef struct {
  uint32_t cipher[16];
  uint8_t block[CHACHA20_BLOCK];
  size_t bytes_read;
  uint32_t pending;
  int pending_bits;
} bit_stream;

NK_INLINE void bit_stream_start(bit_stream *s, const uint8_t key[32]) {
  *s = (bit_stream){.bytes_read = 0};
  chacha20_start(s->cipher, key, 0);
  chacha20_block(s->block, s->cipher);
}

// The next `count` ≤ 8 bits, the first one lowest.
NK_INLINE uint32_t take_bits(bit_stream *s, int count) {
  if (s->pending_bits < count) {
    if (s->bytes_read == CHACHA20_BLOCK) {
      s->cipher[12]++;
      chacha20_block(s->block, s->cipher);
      s->bytes_read = 0;
    }
    s->pending |= (uint32_t)s->block[s->bytes_read++] << s->pending_bits;
    s->pending_bits += 8;
  }
  const uint32_t bits = s->pending & ((1U << count) - 1);
  s->pending >>= count;
  s->pending_bits -= count;
  return bits;
}

// The bit-scanning walk from column 13, through the rows from the last to the first. It returns -1
// if it falls off the matrix, which has a probability below 2^-90.
NK_KERNEL int knuth_yao_scan(const knuth_yao_tables *tables, bit_stream *s, int distance) {
  // From 64 rows away, no column can bring the walk back.
  for (int column = 13; column < tables->columns && distance < 64; column++) {
    distance = 2 * distance + (int)take_bits(s, 1);
    for (int row = 63; row >= 0; row--) {
      distance -= (int)(tables->matrix[column] >> row & 1);
      if (distance < 0) return row;
    }
  }
  return -1;
}

// Samples of magnitude below 64. Each ends with a sign bit, even if it is zero.
NK_KERNEL void sample_gaussian(const knuth_yao_tables *tables, int16_t *out, size_t n,
                               bit_stream *s) {
  for (size_t i = 0; i < n;) {
    int entry = tables->first[take_bits(s, 8)];
    if (entry & KNUTH_YAO_MISS)
      entry = tables->second[32 * (entry - KNUTH_YAO_MISS) + take_bits(s, 5)];
    if (entry & KNUTH_YAO_MISS) entry = knuth_yao_scan(tables, s, entry - KNUTH_YAO_MISS);
    if (entry >= 0) out[i++] = (int16_t)(take_bits(s, 1) ? -entry : entry);
  }
}
