// Protocol 5.1 of van der Lubbe's thesis: NewHope on Nussbaumer's convolution. That transform
// doubles a polynomial's size, so the wire domain is the coefficients. The noise is narrower than
// the thesis's ψ16, with which q = 2047 almost never agrees.
#pragma once

#include "nussbaumer1024.h"
#include "protocol.h"

_Static_assert(sizeof(nussbaumer_transformed) <= sizeof(newhope_secret), "a secret is transformed");

NEWHOPE_NOISE(newhope_psi3, 3, 0)
NEWHOPE_NOISE(newhope_psi12, 12, 0)

#define NUSSBAUMER_STEPS(Q)                                                                        \
  NK_KERNEL void q##Q##_parse(int16_t *a, const uint8_t *seed) {                                   \
    sample_uniform_words(a, NEWHOPE_N, seed, Q, Q, 1);                                             \
  }                                                                                                \
  NK_KERNEL void q##Q##_transform(newhope_secret *s, const int16_t *noise) {                       \
    nussbaumer_##Q##_forward((nussbaumer_transformed *)s, noise);                                  \
  }                                                                                                \
  NK_KERNEL void q##Q##_export(int16_t *stored, const newhope_secret *s) {                         \
    (void)s;                                                                                       \
    poly16_canonical(&MODULUS_##Q, stored, stored, NEWHOPE_N);                                     \
  }                                                                                                \
  NK_KERNEL void q##Q##_product(int16_t *v, const int16_t *b, const newhope_secret *s) {           \
    nussbaumer_##Q##_multiply(v, b, (const nussbaumer_transformed *)s);                            \
  }                                                                                                \
  NK_KERNEL void q##Q##_sample(int16_t *b, const int16_t *a, const newhope_secret *s,              \
                               int16_t *e) {                                                       \
    q##Q##_product(b, a, s);                                                                       \
    poly16_add(b, b, e, NEWHOPE_N);                                                                \
    poly16_canonical(&MODULUS_##Q, b, b, NEWHOPE_N);                                               \
  }
NUSSBAUMER_STEPS(2047)
NUSSBAUMER_STEPS(8191)

#define NUSSBAUMER_PROFILE(Q, BITS, NOISE)                                                         \
  {.modulus = &MODULUS_##Q,                                                                        \
   .reconciliation = {.q = (Q), .dither_sign = 1, .tie_gives_one = false},                         \
   .bits = (BITS),                                                                                 \
   .hashes_seed = true,                                                                            \
   .dither_nonce = 3ULL << 56,                                                                     \
   .parse = q##Q##_parse,                                                                          \
   .noise = (NOISE),                                                                               \
   .transform_secret = q##Q##_transform,                                                           \
   .export_secret = q##Q##_export,                                                                 \
   .import_secret = q##Q##_transform,                                                              \
   .sample = q##Q##_sample,                                                                        \
   .product = q##Q##_product}

static const newhope_profile NEWHOPE_Q2047 = NUSSBAUMER_PROFILE(2047, 11, newhope_psi3);
static const newhope_profile NEWHOPE_Q8191 = NUSSBAUMER_PROFILE(8191, 13, newhope_psi12);
