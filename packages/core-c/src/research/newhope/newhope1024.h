// NewHope as published at USENIX Security 2016, on the 16-bit NTT. Its wire domain is the NTT with
// ψ = 7 in natural order, and it takes noise to be in bit-reversed order already.
#pragma once

#include "../../../generated/ntt16_newhope.h"
#include "../../arith/bit_reverse.h"
#include "protocol.h"

NK_KERNEL void newhope1024_parse(int16_t *a, const uint8_t *seed) {
  sample_uniform_words(a, NEWHOPE_N, seed, MODULUS_12289.q, 0xffff, 5);
}

NEWHOPE_NOISE(newhope1024_noise, 16, 0)

// `out` may be `noise`.
NK_KERNEL void newhope1024_transform_noise(int16_t *out, const int16_t *noise) {
  NK_ALIGNED int16_t x[NEWHOPE_N];
  bit_reverse_1024(x, noise);
  ntt16(&NEWHOPE_FORWARD_NOISE, x, x);
  bit_reverse_1024(out, x);
}

NK_KERNEL void newhope1024_transform_secret(newhope_secret *s, const int16_t *noise) {
  newhope1024_transform_noise(s->narrow, noise);
}

NK_KERNEL void newhope1024_export_secret(int16_t *stored, const newhope_secret *s) {
  poly16_canonical(&MODULUS_12289, stored, s->narrow, NEWHOPE_N);
}

NK_KERNEL void newhope1024_import_secret(newhope_secret *s, const int16_t *stored) {
  copy_bytes(s->narrow, stored, sizeof s->narrow);
}

NK_KERNEL void newhope1024_sample(int16_t *b, const int16_t *a, const newhope_secret *s,
                                  int16_t *e) {
  newhope1024_transform_noise(e, e);
  poly16_pointwise_add(&MODULUS_12289, b, a, s->narrow, e, NEWHOPE_N);
}

NK_KERNEL void newhope1024_product(int16_t *v, const int16_t *b, const newhope_secret *s) {
  NK_ALIGNED int16_t x[NEWHOPE_N];
  poly16_pointwise(&MODULUS_12289, x, b, s->narrow, NEWHOPE_N);
  bit_reverse_1024(v, x);
  ntt16(&NEWHOPE_INVERSE, v, v);
}

static const newhope_profile NEWHOPE1024 = {
    .modulus = &MODULUS_12289,
    .reconciliation = {.q = 12289, .dither_sign = 1, .tie_gives_one = false},
    .bits = 14,
    .hashes_seed = true,
    .dither_nonce = 3ULL << 56,
    .parse = newhope1024_parse,
    .noise = newhope1024_noise,
    .transform_secret = newhope1024_transform_secret,
    .export_secret = newhope1024_export_secret,
    .import_secret = newhope1024_import_secret,
    .sample = newhope1024_sample,
    .product = newhope1024_product,
};
