// The steps of any NewHope profile.
#pragma once

#include "../src/research/newhope/protocol.h"
#include "probe.h"

PROBE probe_parse(const newhope_profile *p, uint8_t *out, uint8_t *seed) {
  NK_ALIGNED int16_t a[NEWHOPE_N + UNIFORM_SLACK];
  p->parse(a, seed);
  copy_bytes(out, a, NEWHOPE_N * sizeof *a);
  return NK_OK;
}

PROBE probe_noise(const newhope_profile *p, uint8_t *z, uint8_t *key, uint8_t *index) {
  p->noise(I16(z), key, *index);
  return NK_OK;
}

PROBE probe_help_rec(const newhope_profile *p, uint8_t *r, uint8_t *v, uint8_t *dither) {
  help_rec(p->reconciliation, I16(r), I16(v), dither);
  return NK_OK;
}

PROBE probe_rec(const newhope_profile *p, uint8_t *bits, uint8_t *v, uint8_t *r) {
  rec(p->reconciliation, bits, I16(v), I16(r));
  return NK_OK;
}

#define probe_reconcile newhope_reconcile
