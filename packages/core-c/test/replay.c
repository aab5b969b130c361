// Replays calls on every native backend that can run, each in a frame of exactly the right size.
// With the argument "stack", it also checks that a call leaves nothing on the stack.
//
// The standard input holds, for each call: the operation's name in 64 bytes, the status in one,
// and the frame before and after.
#define _POSIX_C_SOURCE 200809L
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../addon/backends.h"

enum { PAINT = 0xa5, PAINTED_BYTES = 1 << 17, LARGEST_FRAME = 1 << 16 };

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

static bool replay(const nk_backend *backend, const nk_operation *operation, nk_status expected,
                   const uint8_t *before, const uint8_t *after, bool check_stack) {
  void *frame = NULL;
  if (posix_memalign(&frame, NK_FRAME_ALIGNMENT, operation->frame_bytes) != 0) abort();
  memcpy(frame, before, operation->frame_bytes);
  if (check_stack) visit_stack(true);
  const nk_status status = operation->run(frame);
  const size_t depth = check_stack ? visit_stack(false) : 0;
  const bool same = status == expected && memcmp(frame, after, operation->frame_bytes) == 0;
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
  char header[65];
  while (fread(header, sizeof header, 1, stdin) == 1) {
    const nk_operation *operation = find_operation(&BACKENDS[0], header);
    if (!operation || operation->frame_bytes > LARGEST_FRAME) abort();
    const size_t bytes = operation->frame_bytes;
    if (fread(frames, bytes, 2, stdin) != 2) abort();
    for (const nk_backend *backend = BACKENDS; backend < BACKENDS + BACKEND_COUNT; backend++) {
      if (backend->obstacle()) continue;
      const bool ok = replay(backend, find_operation(backend, header), (nk_status)header[64],
                             frames, frames + bytes, check_stack);
      passed += ok;
      failed += !ok;
    }
  }
  printf("%d passed, %d failed\n", passed, failed);
  return failed > 0 || passed == 0;
}
