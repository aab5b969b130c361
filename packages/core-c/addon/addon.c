// The Node-API addon:
//
//   build                           names the sources that it was built from
//   obstacles                       for each backend built in, null or why it cannot run here
//   bind(backend, family, buffer)   { memory: Uint8Array, run(): status }
//
// run() takes no arguments: the frame at the start of the memory says what to do. Whatever that
// holds, C stays inside the buffer, whose size is checked on every call.
#define NAPI_VERSION 8
#include <node_api.h>

#include "backends.h"
#include "libc.h"
#include "timing.h"

#ifdef _WIN32
#include "windows.h"
#define RUN run_system_v
#else
#define RUN(operation, frame, bytes) (operation)->run(frame, bytes)
#endif

enum { NAME_CAPACITY = 64 };

typedef struct {
  const nk_operation *table;
  size_t operations;
  napi_ref buffer;
  size_t offset;
} binding;

static napi_value fail(napi_env env, const char *message) {
  napi_throw_error(env, NULL, message); // does nothing if an exception is already pending
  return NULL;
}

#define TRY(call)                                                                                  \
  if ((call) != napi_ok) return fail(env, "a Node-API call failed: " #call)

static napi_value run(napi_env env, napi_callback_info info) {
  void *data = NULL, *bytes = NULL;
  size_t length = 0;
  napi_value buffer = NULL, status = NULL;
  TRY(napi_get_cb_info(env, info, NULL, NULL, NULL, &data));
  const binding *bound = data;
  TRY(napi_get_reference_value(env, bound->buffer, &buffer));
  TRY(napi_get_arraybuffer_info(env, buffer, &bytes, &length));
  if (length < bound->offset + sizeof(nk_frame)) return fail(env, "the memory has been detached");
  nk_frame *const frame = (nk_frame *)((uint8_t *)bytes + bound->offset);
  const uint32_t index = frame->operation;
  if (index >= bound->operations) return fail(env, "no such operation");
  const bool was_off = begin_fixed_timing();
  const nk_status result = RUN(bound->table + index, frame, length - bound->offset);
  end_fixed_timing(was_off);
  TRY(napi_create_int32(env, result, &status));
  return status;
}

static void release(napi_env env, void *data, void *hint) {
  (void)hint;
  binding *bound = data;
  if (bound->buffer) napi_delete_reference(env, bound->buffer);
  free(bound);
}

static bool read_name(napi_env env, napi_value value, char name[NAME_CAPACITY]) {
  size_t length = 0;
  return napi_get_value_string_utf8(env, value, name, NAME_CAPACITY, &length) == napi_ok &&
         length == strlen(name);
}

// Defining a property, unlike setting one, runs no JavaScript.
static napi_status define(napi_env env, napi_value object, const char *name, napi_value value) {
  const napi_property_descriptor property = {
      .utf8name = name, .value = value, .attributes = napi_enumerable};
  return napi_define_properties(env, object, 1, &property);
}

static napi_value make_binding(napi_env env, const nk_operation *table, napi_value buffer) {
  // A shared buffer could change between a check and a use, and is no ArrayBuffer.
  bool is_buffer = false;
  void *bytes = NULL;
  size_t length = 0;
  TRY(napi_is_arraybuffer(env, buffer, &is_buffer));
  if (is_buffer) {
    TRY(napi_get_arraybuffer_info(env, buffer, &bytes, &length));
  }
  if (length < NK_FRAME_ALIGNMENT + sizeof(nk_frame))
    return fail(env, "bind takes an ArrayBuffer with room for a frame");

  binding *bound = calloc(1, sizeof *bound);
  if (!bound) return fail(env, "out of memory");
  bound->table = table;
  while (table[bound->operations].name) bound->operations++;
  napi_value function = NULL, memory = NULL, result = NULL;
  if (napi_create_function(env, "run", NAPI_AUTO_LENGTH, run, bound, &function) != napi_ok ||
      napi_add_finalizer(env, function, bound, release, NULL, NULL) != napi_ok) {
    free(bound);
    return fail(env, "could not create a function");
  }

  TRY(napi_create_reference(env, buffer, 1, &bound->buffer));
  bound->offset = -(uintptr_t)bytes % NK_FRAME_ALIGNMENT;
  TRY(napi_create_typedarray(env, napi_uint8_array, length - NK_FRAME_ALIGNMENT, buffer,
                             bound->offset, &memory));
  TRY(napi_create_object(env, &result));
  TRY(define(env, result, "memory", memory));
  TRY(define(env, result, "run", function));
  return result;
}

static napi_value bind_family(napi_env env, napi_callback_info info) {
  size_t count = 3;
  napi_value arguments[3];
  char backend_name[NAME_CAPACITY], family_name[NAME_CAPACITY];
  TRY(napi_get_cb_info(env, info, &count, arguments, NULL, NULL));
  if (!read_name(env, arguments[0], backend_name) || !read_name(env, arguments[1], family_name)) {
    return fail(env, "bind takes the names of a backend and a family");
  }
  const nk_backend *backend = find_backend(backend_name);
  if (!backend) return fail(env, "no such backend");
  const char *obstacle = backend->obstacle();
  if (obstacle) return fail(env, obstacle);
  // A table's first row has the name of its family.
  for (const nk_operation *const *table = backend->families; *table; table++) {
    if (strcmp((*table)->name, family_name) == 0) return make_binding(env, *table, arguments[2]);
  }
  return fail(env, "no such family");
}

NAPI_MODULE_INIT() {
  napi_value build = NULL, obstacles = NULL, function = NULL;
  TRY(napi_create_string_utf8(env, NK_BUILD, NAPI_AUTO_LENGTH, &build));
  TRY(define(env, exports, "build", build));
  TRY(napi_create_object(env, &obstacles));
  for (size_t i = 0; i < BACKEND_COUNT; i++) {
    const char *obstacle = find_backend(BACKENDS[i].name)->obstacle();
    napi_value value = NULL;
    TRY(obstacle ? napi_create_string_utf8(env, obstacle, NAPI_AUTO_LENGTH, &value)
                 : napi_get_null(env, &value));
    TRY(define(env, obstacles, BACKENDS[i].name, value));
  }
  TRY(define(env, exports, "obstacles", obstacles));
  TRY(napi_create_function(env, "bind", NAPI_AUTO_LENGTH, bind_family, NULL, &function));
  TRY(define(env, exports, "bind", function));
  return exports;
}
