// Replays calls on every native backend that can run, each in a frame of exactly the right size.
// With the argument "stack", it also checks that a call leaves nothing on the stack.
//
// The standard input holds, for each call: a call_header, the frame before, and the start of the
// frame after.
#define _POSIX_C_SOURCE 200809L
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../addon/backends.h"

enum { PAINT = 0xa5, PAINTED_BYTES = 1 << 17, LARGEST_FRAME = 1 << 20 };

typedef struct {
  char name[64];
  uint32_t status, frame_bytes, compared_bytes;
} call_header;

// Return addresses and saved registers of the entry itself, above the wiped area and below it.
enum { ENTRY_BYTES = 320, WIPE_CALL_BYTES = 16 };

// Paints the stack below the caller, or returns the depth of what a call has left in the paint.
static __attribute__((noinline)) size_t visit_stack(bool paint) {
  uint8_t area[PAINTED_BYTES];
  __asm__ volatile("" : "=m"(area));
  size_t dirty = 0, depth = 0;
  for (size_t i = 0; i < PAINTED_BYTES - ENTRY_BYTES; i++) {
    volatile uint8_t *byte = area + i;
    if (paint) *byte = PAINT;
    if (*byte != PAINT && *byte != 0 && dirty++ == 0) depth = PAINTED_BYTES - i;
  }
  return dirty > WIPE_CALL_BYTES ? depth : 0;
}

static bool replay(const nk_backend *backend, const nk_operation *operation,
                   const call_header *call, const uint8_t *before, const uint8_t *after,
                   bool check_stack) {
  void *frame = NULL;
  if (posix_memalign(&frame, NK_FRAME_ALIGNMENT, call->frame_bytes) != 0) abort();
  memcpy(frame, before, call->frame_bytes);
  if (check_stack) visit_stack(true);
  const nk_status status = operation->run(frame);
  const size_t depth = check_stack ? visit_stack(false) : 0;
  const bool same = status == call->status && memcmp(frame, after, call->compared_bytes) == 0;
  free(frame);
  if (!same) printf("%s on %s differs from wasm\n", operation->name, backend->name);
  if (depth > 0) {
    printf("%s on %s uses %zu bytes of stack and wipes %zu\n", operation->name, backend->name,
           depth, operation->stack_bytes);
  }
  return same && depth == 0;
}

int main(int argc, char **argv) {
  static uint8_t frames[2 * LARGEST_FRAME];
  const bool check_stack = argc > 1 && strcmp(argv[1], "stack") == 0;
  int passed = 0, failed = 0;
  call_header call;
  while (fread(&call, sizeof call, 1, stdin) == 1) {
    if (call.frame_bytes > LARGEST_FRAME || call.compared_bytes > call.frame_bytes) abort();
    if (fread(frames, (size_t)call.frame_bytes + call.compared_bytes, 1, stdin) != 1) abort();
    for (const nk_backend *backend = BACKENDS; backend < BACKENDS + BACKEND_COUNT; backend++) {
      if (backend->obstacle()) continue;
      const nk_operation *operation = find_operation(backend, call.name);
      if (!operation) abort();
      const bool ok =
          replay(backend, operation, &call, frames, frames + call.frame_bytes, check_stack);
      passed += ok;
      failed += !ok;
    }
  }
  printf("%d passed, %d failed\n", passed, failed);
  return failed > 0 || passed == 0;
}
