// Recorded calls, as samples.ts encodes them: a call_header, the frame before, and the start of the
// frame after.
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "../addon/backends.h"

enum { MOST_SECRETS = 4 };

typedef struct {
  uint32_t offset, bytes;
} span;

typedef struct {
  char name[64];
  uint32_t status, frame_bytes, compared_bytes;
  span secrets[MOST_SECRETS];
} call_header;

// A block of exactly this size, so that a sanitizer sees any access outside it.
static inline uint8_t *new_frame(size_t bytes) {
  static void *frame; // as a local, it draws a false warning from GCC 12
  if (posix_memalign(&frame, NK_FRAME_ALIGNMENT, bytes) != 0) abort();
  return frame;
}

static inline uint8_t *read_frame(FILE *file, size_t bytes) {
  uint8_t *const frame = new_frame(bytes);
  if (fread(frame, 1, bytes, file) != bytes) abort();
  return frame;
}
