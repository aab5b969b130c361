// Compares two secrets, for the checks of keys.
#pragma once

#include "../secret.h"

// Writes 1 if the secrets differ, else 0. Their lengths are public.
NK_KERNEL nk_status keys_compare(uint8_t *differ, const uint8_t *a, size_t a_bytes,
                                 const uint8_t *b, size_t b_bytes) {
  int32_t difference = a_bytes != b_bytes;
  NK_NO_UNROLL
  for (size_t i = 0; i < a_bytes && i < b_bytes; i++)
    difference = value_barrier(difference | (a[i] ^ b[i]));
  *differ = (uint8_t)(negative_mask(-difference) & 1);
  return NK_OK;
}
