// Turns a family's NK_OPERATIONS list into a wasm export or a native table. Every call wipes the
// stack that it used, so kernels need not clear their own temporaries.
//
// A row of the list is X(name, stack_bytes, runs, fits, call), in the terms below. `runs` is 1,
// except in probes, where a benchmark asks for a loop in C.
#pragma once

#include "vec/vec.h"

#define FIELD(i) ((void *)((uint8_t *)frame + frame->fields[i].offset))
#define BYTES(i) ((size_t)frame->fields[i].bytes)
#define WORD(i) load32(FIELD(i))
#define COUNT ((size_t)frame->count)

NK_KERNEL nk_status report_sizes(nk_frame *frame) {
  static const uint32_t sizes[] = {NK_STRUCT_SIZES};
  copy_bytes((uint32_t *)frame + 1, sizes, sizeof sizes);
  return NK_OK;
}

#if defined(__wasm__) && defined(NK_FUSED_WORDS)
// The first compilation has the entries.
#elif defined(__wasm__)

// Wasm needs no check of the fields, since it can harm only itself. tools/wasm/stack.ts wraps
// `dispatch`, and wipes the stack.

// The linker defines it.
extern uint8_t __heap_base[];

__attribute__((export_name("frame"))) nk_frame *nk_frame_address(void) {
  return (nk_frame *)(__heap_base + -(uintptr_t)__heap_base % NK_FRAME_ALIGNMENT);
}

#define NK_INDEX(name, ...) index_##name,
enum { index_of_sizes, NK_OPERATIONS(NK_INDEX) };

// One function is smaller than a table of them.
__attribute__((export_name("dispatch"))) nk_status nk_dispatch(void) {
#define NK_CASE(name, stack_bytes, runs, fits, call)                                               \
  case index_##name:                                                                               \
    for (uint32_t left = runs; left > 1; left--) (void)(call);                                     \
    return call;
  nk_frame *const frame = nk_frame_address();
  switch (frame->operation) {
    NK_OPERATIONS(NK_CASE)
  default:
    return report_sizes(frame);
  }
}

#else

// The gap keeps all of the operation's stack below the frame header of wipe_stack.
NK_KERNEL nk_status call_below_gap(nk_status (*body)(nk_frame *), nk_frame *frame) {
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

NK_KERNEL nk_status run_and_wipe(nk_status (*body)(nk_frame *), nk_frame *frame,
                                 size_t stack_bytes) {
  const nk_status status = call_below_gap(body, frame);
  if (stack_bytes > 0) wipe_stack(stack_bytes);
#if NK_VECTOR
  v_clear_registers();
#endif
  return status;
}

NK_INLINE bool field_fits(const nk_frame *frame, size_t block_bytes, int i, size_t least,
                          size_t most) {
  const size_t offset = frame->fields[i].offset, bytes = frame->fields[i].bytes;
  return bytes >= least && bytes <= most && offset % NK_FRAME_ALIGNMENT == 0 &&
         offset >= sizeof *frame && offset + bytes <= block_bytes;
}

NK_INLINE bool at_most(uint32_t x, uint32_t most) { return x <= most; }

#define HAS(i, size) field_fits(frame, block_bytes, i, size, size)
#define HAS_UP_TO(i, most) field_fits(frame, block_bytes, i, 0, most)
#define HAS_WORD(i, most) (HAS(i, 4) && at_most(WORD(i), most))

#define NK_ENTRY(name, stack_bytes, runs, fits, call)                                              \
  NK_KERNEL nk_status body_##name(nk_frame *frame) { return call; }                                \
  static nk_status entry_##name(nk_frame *frame, size_t block_bytes) {                             \
    if (!(fits)) return NK_BAD_REQUEST;                                                            \
    nk_status status = NK_OK;                                                                      \
    for (uint32_t left = runs; left > 0; left--)                                                   \
      status = run_and_wipe(body_##name, frame, stack_bytes);                                      \
    return status;                                                                                 \
  }
NK_OPERATIONS(NK_ENTRY)

static nk_status entry_sizes(nk_frame *frame, size_t block_bytes) {
  (void)block_bytes;
  return report_sizes(frame);
}

#define NK_ROW(name, stack_bytes, ...) {#name, stack_bytes, entry_##name},
const nk_operation NK_TABLE(NK_FAMILY, NK_BACKEND)[] = {{NK_STRING(NK_FAMILY), 0, entry_sizes},
                                                        NK_OPERATIONS(NK_ROW){0}};

#endif
