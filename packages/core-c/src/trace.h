// Hooks through which the scalar transforms report their work to nttkit/lab. Only the lab's module
// is built with NK_TRACE. In every other build the hooks and their arguments vanish.
#pragma once

#ifdef NK_TRACE
#include "../generated/lab_constants.h"
#include "base.h"

#define LAB_IMPORT(name) __attribute__((import_module("lab"), import_name(name)))

LAB_IMPORT("butterfly")
void lab_butterfly(const void *from_u, const void *from_v, const void *to_u, const void *to_v,
                   double multiplier, int rotation);
LAB_IMPORT("stage")
void lab_stage(stage_kind kind, const void *values, size_t count, size_t width, double factor,
               int k_power);

// `multiplier` is congruent to what the butterfly multiplies by: its twiddle times the factor.
#define TRACE_MOVING_BUTTERFLY(from_u, from_v, to_u, to_v, multiplier, rotation)                   \
  lab_butterfly(from_u, from_v, to_u, to_v, (double)(multiplier), (int)(rotation))

// Closes a stage that has multiplied every value by `factor`, of which k^k_power is K-RED's doing.
#define TRACE_STAGE(kind, values, count, factor, k_power)                                          \
  lab_stage(kind, values, count, sizeof *(values), (double)(factor), (int)(k_power))
#else
#define TRACE_MOVING_BUTTERFLY(from_u, from_v, to_u, to_v, multiplier, rotation) (void)0
#define TRACE_STAGE(kind, values, count, factor, k_power) (void)0
#endif

#define TRACE_BUTTERFLY(u, v, multiplier) TRACE_MOVING_BUTTERFLY(u, v, u, v, multiplier, -1)
#define TRACE_INPUT(values, count) TRACE_STAGE(STAGE_INPUT, values, count, 1, 0)
