// The C API. An operation works on one block of memory. It starts with an nk_frame, which says
// where each field lies: the inputs and then the outputs, as tools/records describes them.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "../generated/status.h"

// Of the block, and of every field.
#define NK_FRAME_ALIGNMENT 64

typedef struct {
  // Its place in the family's table. Number 0 overwrites the rest of this with the sizes of the
  // family's structures.
  uint32_t operation;
  uint32_t count; // of a batch
  struct {
    uint32_t offset, bytes;
  } fields[15];
} nk_frame;

typedef struct {
  const char *name;
  // Depth of the stack that run() wipes before it returns.
  size_t stack_bytes;
  // Refuses a field that has the wrong size, or does not lie within the block's `bytes`. Outputs
  // must start as zeros, and the caller wipes the block.
  nk_status (*run)(nk_frame *frame, size_t bytes);
} nk_operation;

// Each family exports one table per backend, which ends with a null name.
#define NK_TABLE(family, backend) NK_TABLE_NAME(family, backend)
#define NK_TABLE_NAME(family, backend) nk_##family##_##backend

// A table's first row has the name of its family.
#define NK_STRING(name) NK_STRING_OF(name)
#define NK_STRING_OF(name) #name
