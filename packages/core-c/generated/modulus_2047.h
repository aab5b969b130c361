// Written by `npm run generate`. Do not edit.
#pragma once

#include "../src/arith/mod16.h"

static const modulus16 MODULUS_2047 = {
  .q = 2047, .q_inverse = -2049, .beta = 32, .beta_inverse = 64,
  .quotient = {.drop = 1, .multiplier = 1, .shift = 10}, .reduced_bound = 1039,
};
