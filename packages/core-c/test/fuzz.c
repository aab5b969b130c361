// A libFuzzer target for every operation, on every native backend, which must all agree.
//
// An input is one byte that picks an operation, and then bytes that replace the start of a valid
// frame. The file that $NK_TEMPLATES names holds one such frame for each operation. Its first span
// stays as it is: that is a prepared key, which never comes from outside. If $NK_RECORD
// names a file, each call goes there, to be repeated on wasm.
#define _POSIX_C_SOURCE 200809L
#include "../generated/ring_steps.h"
#include "calls.h"

enum { MOST_OPERATIONS = 256, LARGEST_FUZZED_N = 1024, RING_BODY = 64 };

static call_header calls[MOST_OPERATIONS];
static uint8_t *templates[MOST_OPERATIONS];
static size_t operation_count;
static FILE *record;

int LLVMFuzzerInitialize(int *argc, char ***argv) {
  (void)argc, (void)argv;
  const char *const path = getenv("NK_TEMPLATES");
  FILE *const file = path ? fopen(path, "rb") : NULL;
  if (!file) abort();
  for (; fread(calls + operation_count, sizeof *calls, 1, file) == 1; operation_count++)
    templates[operation_count] = read_frame(file, calls[operation_count].frame_bytes);
  const char *const record_path = getenv("NK_RECORD");
  if (record_path) record = fopen(record_path, "wb");
  return fclose(file);
}

// A ring's frame is cut to the part that the TypeScript side wipes, and its table is brought into
// range, as if the TABLE step had made it. Only results in the standard
// order are compared. Returns false for a ring that is too large to be quick.
static bool shape_ring_call(uint8_t *frame, size_t *bytes, size_t *compared) {
  struct {
    uint32_t step, algorithm, n, q, trinomial;
  } r;
  memcpy(&r, frame, sizeof r);
  const size_t n = r.n <= RING_MAX_N ? r.n : 0;
  const bool standard = r.step < RING_FORWARD || r.step > RING_POINTWISE;
  *bytes = RING_BODY + 4 * (r.trinomial ? 14 * n : 6 * n + 256);
  *compared = RING_BODY + 4 * n * standard;
  if (n > LARGEST_FUZZED_N) return false;
  uint32_t *const table = (uint32_t *)(frame + RING_BODY) + 2 * n;
  for (size_t i = 0; i < n && r.q > 0; i++) table[i] %= r.q;
  return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size == 0 || data[0] >= operation_count) return -1;
  const call_header *const call = calls + data[0];
  const uint8_t *const template = templates[data[0]];
  const span kept = call->secrets[0];
  size_t bytes = call->frame_bytes, compared = bytes;
  uint8_t *const before = memcpy(new_frame(bytes), template, bytes);
  memcpy(before, data + 1, size - 1 < bytes ? size - 1 : bytes);
  memcpy(before + kept.offset, template + kept.offset, kept.bytes);
  const bool runs =
      strcmp(call->name, "ring_run") != 0 || shape_ring_call(before, &bytes, &compared);

  uint8_t *first = NULL;
  nk_status first_status = NK_OK;
  for (const nk_backend *backend = BACKENDS; runs && backend < BACKENDS + BACKEND_COUNT;
       backend++) {
    if (backend->obstacle()) continue;
    uint8_t *const frame = memcpy(new_frame(bytes), before, bytes);
    const nk_status status = find_operation(backend, call->name)->run(frame);
    if (!first) {
      first = frame, first_status = status;
      continue;
    }
    // The outputs of a refused call are never read.
    if (status != first_status || (status == NK_OK && memcmp(frame, first, compared) != 0)) {
      fprintf(stderr, "the backends disagree on %s\n", call->name);
      abort();
    }
    free(frame);
  }
  if (record && first) {
    call_header header = *call;
    header.status = first_status, header.frame_bytes = (uint32_t)bytes;
    header.compared_bytes = first_status == NK_OK ? (uint32_t)compared : 0;
    fwrite(&header, sizeof header, 1, record);
    fwrite(before, 1, bytes, record);
    fwrite(first, 1, header.compared_bytes, record);
  }
  free(first);
  free(before);
  return runs ? 0 : -1;
}
