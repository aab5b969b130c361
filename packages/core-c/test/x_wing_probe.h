// The curve behind X-Wing.
#pragma once

#include "../src/scheme/xwing.h"
#include "probe.h"

PROBE probe_x25519(uint8_t *out, uint8_t *scalar, uint8_t *u) {
  x25519_point p;
  x25519_ladder(&p, scalar, u);
  x25519_finish(out, &p);
  return NK_OK;
}

PROBE probe_x25519_base(uint8_t *out, uint8_t *scalar) {
  xwing_curve_public_key(out, scalar);
  return NK_OK;
}
