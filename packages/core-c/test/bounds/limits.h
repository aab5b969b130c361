// How large the result of each 16-bit reduction can be. exhaustive.h checks these limits against
// the real functions, and the interval analysis then takes them for granted.
#pragma once

#include "../../generated/modulus_12289.h"
#include "../../generated/modulus_2047.h"
#include "../../generated/modulus_3329.h"
#include "../../generated/modulus_7681.h"
#include "../../generated/modulus_8191.h"

static const modulus16 *const MODULI[] = {&MODULUS_2047, &MODULUS_3329, &MODULUS_7681,
                                          &MODULUS_8191, &MODULUS_12289};
enum { MODULUS_COUNT = sizeof MODULI / sizeof *MODULI };

NK_INLINE int32_t magnitude_of(int32_t x) { return x < 0 ? -x : x; }

// The largest inputs of montgomery_reduce and barrett_reduce.
NK_INLINE int32_t montgomery_domain(const modulus16 *m) { return INT32_MAX - 32768 * m->q; }
enum { BARRETT_DOMAIN = 1 << 16 };

NK_INLINE int32_t montgomery_limit(const modulus16 *m, int32_t a) {
  return (a + 32768 * m->q) >> 16;
}

NK_INLINE int32_t barrett_limit(const modulus16 *m) { return 51 * m->q / 100; }

NK_INLINE int32_t halve_limit(const modulus16 *m, int32_t a) { return (a + m->q + 1) / 2; }

#if NK_VECTOR
// For a times a twiddle, given as its two lanes.
NK_INLINE int32_t twiddle_limit(const modulus16 *m, int32_t a, int factor, int companion) {
  const int error = VEC_HAS_MUL_HIGH ? factor : 2 * (factor * 32768 - companion * m->q);
  return montgomery_limit(m, a * magnitude_of(error));
}
#endif
