// A libFuzzer target for every operation, on every native backend, which must all agree.
//
// An input is two bytes that pick a valid frame from the file that $NK_TEMPLATES names, and then
// bytes that replace its first span. Its other spans stay as they are: they are outputs
// and residents, which never come from outside. If $NK_RECORD names a file, each call goes there,
// to be repeated on the shipped code.
#define _POSIX_C_SOURCE 200809L
#include "../generated/ring_steps.h"
#include "calls.h"

enum { MOST_OPERATIONS = 4096 };

static call_header calls[MOST_OPERATIONS];
static uint8_t *templates[MOST_OPERATIONS];
static size_t operation_count;
static FILE *record;

int LLVMFuzzerInitialize(int *argc, char ***argv) {
  (void)argc, (void)argv;
  const char *const path = getenv("NK_TEMPLATES");
  FILE *const file = path ? fopen(path, "rb") : NULL;
  if (!file) abort();
  for (; fread(calls + operation_count, sizeof *calls, 1, file) == 1; operation_count++) {
    if (operation_count + 1 == MOST_OPERATIONS) abort();
    templates[operation_count] = read_frame(file, calls[operation_count].frame_bytes);
    free(read_frame(file, calls[operation_count].compared_bytes));
  }
  const char *const record_path = getenv("NK_RECORD");
  if (record_path) record = fopen(record_path, "wb");
  return fclose(file);
}

// A ring's table and its transformed values come from the library, and fit only their own request.
// Other requests reach the operations that have neither.
static void shape_ring_call(uint8_t *bytes, const uint8_t *template) {
  enum { REQUEST, TABLE, A, B, FIRST_FORMAT = 6 };
  const nk_frame *const frame = (nk_frame *)bytes;
  const uint32_t *const request = (const uint32_t *)(template + frame->fields[REQUEST].offset);
  for (int i = REQUEST; i <= (request[FIRST_FORMAT] == RING_TRANSFORMED ? B : TABLE); i++)
    memcpy(bytes + frame->fields[i].offset, template + frame->fields[i].offset,
           frame->fields[i].bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  const size_t chosen = size < 2 ? operation_count : data[0] + 256 * (size_t)data[1];
  if (chosen >= operation_count) return -1;
  const call_header *const call = calls + chosen;
  const uint8_t *const template = templates[chosen];
  const size_t bytes = call->frame_bytes, room = call->secrets[0].bytes;
  const size_t compared = call->compared_bytes;
  uint8_t *const before = memcpy(new_frame(bytes), template, bytes);
  memcpy(before + call->secrets[0].offset, data + 2, size - 2 < room ? size - 2 : room);
  for (const span *kept = call->secrets + 1; kept < call->secrets + MOST_SECRETS; kept++)
    memcpy(before + kept->offset, template + kept->offset, kept->bytes);
  if (strcmp(call->name, "ring_lanes_dot") == 0) memcpy(before, template, bytes);
  if (strcmp(call->name, "ring_run") == 0 || strcmp(call->name, "ring_lanes_run") == 0)
    shape_ring_call(before, template);

  uint8_t *first = NULL;
  nk_status first_status = NK_OK;
  for (const nk_backend *backend = BACKENDS; backend < BACKENDS + BACKEND_COUNT; backend++) {
    if (backend->obstacle()) continue;
    uint8_t *const frame = memcpy(new_frame(bytes), before, bytes);
    const nk_status status = find_operation(backend, call->name)->run((nk_frame *)frame, bytes);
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
  if (record && first && first_status != NK_BAD_REQUEST) {
    call_header header = *call;
    header.status = first_status;
    memset(header.secrets, 0, sizeof header.secrets);
    header.compared_bytes = first_status == NK_OK ? (uint32_t)compared : 0;
    fwrite(&header, sizeof header, 1, record);
    fwrite(before, 1, bytes, record);
    fwrite(first, 1, header.compared_bytes, record);
  }
  free(first);
  free(before);
  return 0;
}
