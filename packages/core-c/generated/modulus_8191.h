// Written by `npm run generate`. Do not edit.
#pragma once

#include "../src/arith/mod16.h"

static const modulus16 MODULUS_8191 = {
  .q = 8191, .q_inverse = -8193, .beta = 8, .beta_inverse = 1024,
  .quotient = {.drop = 1, .multiplier = 1, .shift = 12}, .reduced_bound = 4099,
};
