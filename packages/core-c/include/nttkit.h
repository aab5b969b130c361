// The C API. An operation works on one frame: a block of bytes that holds its inputs and receives
// its outputs, at the offsets that operations.ts describes.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "../generated/status.h"

#define NK_FRAME_ALIGNMENT 64

typedef struct {
  const char *name;
  size_t frame_bytes;
  // Depth of the stack that run() wipes before it returns.
  size_t stack_bytes;
  // The frame is aligned to NK_FRAME_ALIGNMENT. Its bytes may be anything. The caller wipes it.
  nk_status (*run)(uint8_t *frame);
} nk_operation;

// Each family exports one table per backend, which ends with a null name.
#define NK_TABLE(family, backend) NK_TABLE_NAME(family, backend)
#define NK_TABLE_NAME(family, backend) nk_##family##_##backend
