// Shared by the probes, which open kernels to tests and benchmarks. Probes are never published.
#pragma once

#include "../src/vec/vec.h"

// Every field of a frame is aligned for these.
#define I16(field) ((int16_t *)(field))
#define I32(field) ((int32_t *)(field))

#define PROBE NK_INLINE nk_status

#define PROBE_TRANSFORM(name, function, plan, CAST)                                                \
  PROBE probe_##name(uint8_t *out, uint8_t *in) {                                                  \
    function(&(plan), CAST(out), CAST(in));                                                        \
    return NK_OK;                                                                                  \
  }
