// Written by `npm run generate`. Do not edit.
#pragma once

#include "../src/arith/mod16.h"

static const modulus16 MODULUS_12289 = {
  .q = 12289, .q_inverse = -12287, .beta = 4091, .beta_inverse = 2304,
  .quotient = {.drop = 7, .multiplier = 85, .shift = 13}, .reduced_bound = 6271,
};
