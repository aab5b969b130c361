// Written by `npm run generate`. Do not edit.
#pragma once

#include "../src/arith/mod16.h"

static const modulus16 MODULUS_7681 = {
  .q = 7681, .q_inverse = -7679, .beta = -3593, .beta_inverse = 900,
  .quotient = {.drop = 5, .multiplier = 17, .shift = 12}, .reduced_bound = 3964,
};
