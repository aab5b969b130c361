// Longa and Naehrig's NewHope, on the K-RED transforms, with the messages of LatticeCrypto 1.0. Its
// wire domain is the NTT with ψ = 1945 in bit-reversed order. Each K-RED leaves a factor k = 3, and
// the comments keep count. A secret is held as k·ŝ.
#pragma once

#include "../../../generated/kred_1024.h"
#include "../../../generated/modulus_12289.h"
#include "protocol.h"

NK_KERNEL void ln16_parse(int16_t *a, const uint8_t *seed) {
  sample_uniform_words(a, NEWHOPE_N, seed, KRED_Q, 0x3fff, 1);
}

NEWHOPE_NOISE(ln16_noise, 12, 1)

NK_KERNEL void ln16_transform_noise(newhope_secret *s, const int16_t *noise) {
  kred_widen(s->wide, noise, NEWHOPE_N);
  kred_ntt(&KRED_1024_FORWARD, s->wide, s->wide);
}

NK_KERNEL void ln16_export_secret(int16_t *stored, const newhope_secret *s) {
  enum { K_SQUARED_INVERSE = 2731 };
  _Static_assert(K_SQUARED_INVERSE * KRED_K * KRED_K % KRED_Q == 1, "not the inverse");
  kred_narrow(stored, s->wide, NEWHOPE_N); // k²·ŝ
  poly16_scale(&MODULUS_12289, stored, stored, K_SQUARED_INVERSE, NEWHOPE_N);
}

NK_KERNEL void ln16_import_secret(newhope_secret *s, const int16_t *stored) {
  NK_ALIGNED int16_t tripled[NEWHOPE_N];
  poly16_scale(&MODULUS_12289, tripled, stored, KRED_K, NEWHOPE_N);
  kred_widen(s->wide, tripled, NEWHOPE_N);
}

NK_KERNEL void ln16_sample(int16_t *b, const int16_t *a, const newhope_secret *s, int16_t *e) {
  newhope_secret x;
  ln16_transform_noise(&x, e);                                                // k·ê
  kred_pointwise_add(x.wide, a, s->wide, x.wide, KRED_K * KRED_K, NEWHOPE_N); // k²·â∘ŝ + k³·ê
  kred_narrow(b, x.wide, NEWHOPE_N);                                          // k³·â∘ŝ + k⁴·ê
  poly16_canonical(&MODULUS_12289, b, b, NEWHOPE_N);
}

// b̂ carries k⁴, and the result carries nothing.
NK_KERNEL void ln16_product(int16_t *v, const int16_t *b, const newhope_secret *s) {
  NK_ALIGNED int32_t x[NEWHOPE_N];
  kred_pointwise_add(x, b, s->wide, NULL, 0, NEWHOPE_N); // k⁶
  kred_reduce(x, NEWHOPE_N);                             // k⁷
  kred_ntt(&KRED_1024_INVERSE, x, x);                    // k⁻²
  kred_reduce(x, NEWHOPE_N);                             // k⁻¹
  kred_narrow(v, x, NEWHOPE_N);
}

static const newhope_profile LN16 = {
    .modulus = &MODULUS_12289,
    .reconciliation = {.q = KRED_Q, .dither_sign = -1, .tie_gives_one = true},
    .bits = 14,
    .hashes_seed = false,
    .dither_nonce = 3 << 8,
    .parse = ln16_parse,
    .noise = ln16_noise,
    .transform_secret = ln16_transform_noise,
    .export_secret = ln16_export_secret,
    .import_secret = ln16_import_secret,
    .sample = ln16_sample,
    .product = ln16_product,
};
