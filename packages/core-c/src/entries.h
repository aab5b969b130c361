// Turns a family's NK_OPERATIONS list into wasm exports or a native table. Every entry wipes the
// stack that it used, so kernels need not clear their own temporaries.
#pragma once

#include "vec/vec.h"

// The gap keeps all of the operation's stack below the frame header of wipe_stack.
NK_KERNEL nk_status call_below_gap(nk_status (*body)(uint8_t *), uint8_t *frame) {
  uint8_t gap[128];
  const nk_status status = body(frame);
  memory_barrier(gap);
  return status;
}

NK_KERNEL void wipe_stack(size_t bytes) {
  uint8_t *used = __builtin_alloca(bytes);
  zero_bytes(used, bytes);
  memory_barrier(used);
}

NK_KERNEL nk_status run_and_wipe(nk_status (*body)(uint8_t *), uint8_t *frame, size_t stack_bytes) {
  const nk_status status = call_below_gap(body, frame);
  if (stack_bytes > 0) wipe_stack(stack_bytes);
#if NK_VECTOR
  v_clear_registers();
#endif
  return status;
}

#ifdef __wasm__
#define NK_EXPORT(name) __attribute__((export_name(#name)))
#else
#define NK_EXPORT(name) static
#endif

// `runs` is 1, except in probes, where a benchmark asks for a loop in C.
#define NK_ENTRY(name, frame_bytes, stack_bytes, runs, call)                                       \
  NK_KERNEL nk_status body_##name(uint8_t *frame) { return call; }                                 \
  NK_EXPORT(name) nk_status entry_##name(uint8_t *frame) {                                         \
    nk_status status = NK_OK;                                                                      \
    for (uint32_t left = runs; left > 0; left--) {                                                 \
      status = run_and_wipe(body_##name, frame, stack_bytes);                                      \
    }                                                                                              \
    return status;                                                                                 \
  }
NK_OPERATIONS(NK_ENTRY)

#ifndef __wasm__
#define NK_ROW(name, frame_bytes, stack_bytes, runs, call)                                         \
  {#name, frame_bytes, stack_bytes, entry_##name},
const nk_operation NK_TABLE(NK_FAMILY, NK_BACKEND)[] = {NK_OPERATIONS(NK_ROW){0}};
#endif
