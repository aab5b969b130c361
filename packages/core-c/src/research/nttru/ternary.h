// NTTRU's β2: 0 with probability 6/16, and ±1 with 5/16 each.
#pragma once

#include "../../secret.h"
#include "../../vec/vec.h"

// Two samples from each byte, the low nibble first, each times `weight`. n is a multiple of 128.
NK_INLINE void sample_ternary(int8_t *out, const uint8_t *bytes, size_t n, int weight) {
#if NK_VECTOR
  const int8_t w = (int8_t)weight, m = (int8_t)-weight;
  const int8_t values[16] = {0, w, 0, w, 0, m, m, m, m, m, w, 0, w, 0, w, 0};
  const vec table = v_repeat_row(values), nibble = v8_splat(15);
  for (size_t i = 0; i < n / 2; i += VEC_BYTES) {
    const vec x = v_load(bytes + i);
    vec low = v8_shuffle(table, v_and(x, nibble)),
        high = v8_shuffle(table, v_and(v16_shr(x, 4), nibble));
    v_zip(&low, &high, 1);
    v_store_rows(out + 2 * i, 32, low);
    v_store_rows(out + 2 * i + 16, 32, high);
  }
#else
  // The same table, as the sets of nibbles that give 1 and -1, so that no address is secret.
  enum { PLUS = 0x540a, MINUS = 0x03e0 };
  for (size_t i = 0; i < n; i++) {
    const int nibble = bytes[i / 2] >> i % 2 * 4 & 15;
    // The barriers also keep Clang from x86's bit test, which memcheck takes for a lookup.
    const int plus = value_barrier(PLUS >> nibble) & 1, minus = value_barrier(MINUS >> nibble) & 1;
    out[i] = (int8_t)(weight * (plus - minus));
  }
#endif
}
