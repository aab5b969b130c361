// Written by `npm run generate`. Do not edit.
#pragma once

#include "../src/arith/mod16.h"

static const modulus16 MODULUS_3329 = {
  .q = 3329, .q_inverse = -3327, .beta = -1044, .beta_inverse = 169,
  .quotient = {.drop = 7, .multiplier = 79, .shift = 11}, .reduced_bound = 1801,
};
