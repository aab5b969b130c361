// The kernels behind Protocol 5.1.
#pragma once

#include "../src/research/newhope/newhope1024.h"
#include "../src/research/newhope/on_nussbaumer.h"
#include "profile_probe.h"

#define PROBE_NUSSBAUMER(q)                                                                        \
  PROBE probe_nussbaumer_##q(uint8_t *product, uint8_t *a, uint8_t *b) {                           \
    nussbaumer_transformed transformed;                                                            \
    nussbaumer_##q##_forward(&transformed, I16(b));                                                \
    nussbaumer_##q##_multiply(I16(product), I16(a), &transformed);                                 \
    return NK_OK;                                                                                  \
  }
PROBE_NUSSBAUMER(2047)
PROBE_NUSSBAUMER(8191)

// Both secrets of Protocol 5.1 as the thesis prints it: q = 2047 with ψ16.
PROBE probe_as_printed(uint8_t *alice, uint8_t *bob, uint8_t *seed, uint8_t *coins) {
  static const newhope_profile printed = NUSSBAUMER_PROFILE(2047, 11, newhope1024_noise);
  uint8_t message[2048], secret[2048], reply[2048];
  newhope_offer(&printed, message, secret, seed);
  const nk_status status = newhope_accept(&printed, reply, bob, message, coins);
  return status == NK_OK ? newhope_finish(&printed, alice, reply, secret) : status;
}
