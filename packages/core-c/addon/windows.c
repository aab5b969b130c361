// Joins the addon to Node-API, and the kernels to Windows.
#include "windows.h"

#include "libc.h"

__declspec(dllimport) void *GetModuleHandleW(const uint16_t *name);
__declspec(dllimport) void *GetProcAddress(void *module, const char *name);

// An import table would name node.exe, which Electron and Bun are not. So the addon has the
// pointers that such a table would fill, and fills them from whichever program is running.
#define NODE_API(X)                                                                                \
  X(napi_add_finalizer)                                                                            \
  X(napi_create_function)                                                                          \
  X(napi_create_int32)                                                                             \
  X(napi_create_object)                                                                            \
  X(napi_create_reference)                                                                         \
  X(napi_create_string_utf8)                                                                       \
  X(napi_create_typedarray)                                                                        \
  X(napi_define_properties)                                                                        \
  X(napi_delete_reference)                                                                         \
  X(napi_get_arraybuffer_info)                                                                     \
  X(napi_get_cb_info)                                                                              \
  X(napi_get_null)                                                                                 \
  X(napi_get_reference_value)                                                                      \
  X(napi_get_value_string_utf8)                                                                    \
  X(napi_is_arraybuffer)                                                                           \
  X(napi_throw_error)

#define DECLARE(name) void *__imp_##name;
NODE_API(DECLARE)

// The library's entry point. If it returns 0, the library is not loaded.
int attach(void *library, uint32_t reason, void *reserved) {
  (void)library, (void)reserved;
  enum { DLL_PROCESS_ATTACH = 1 };
  if (reason != DLL_PROCESS_ATTACH) return 1;
  // A program that embeds Node may have it as a library.
  void *const embedded = GetModuleHandleW(u"libnode.dll");
  void *const program = embedded ? embedded : GetModuleHandleW(NULL);
#define RESOLVE(name)                                                                              \
  __imp_##name = GetProcAddress(program, #name);                                                   \
  if (!__imp_##name) return 0;
  NODE_API(RESOLVE)
  return 1;
}

// Windows grows a stack one page at a time, as each is touched, and the kernels' frames skip pages.
static void grow_stack(size_t bytes) {
  enum { PAGE_BYTES = 4096 };
  const char here = 0;
  for (size_t depth = PAGE_BYTES; depth <= bytes + 2 * PAGE_BYTES; depth += PAGE_BYTES)
    (void)*(const volatile char *)((uintptr_t)&here - depth); // NOLINT(performance-no-int-to-ptr)
}

nk_status run_system_v(const nk_operation *operation, nk_frame *frame, size_t bytes) {
  typedef SYSTEM_V nk_status entry(nk_frame *, size_t);
  grow_stack(operation->stack_bytes);
  // NOLINTNEXTLINE(bugprone-casting-through-void): the table's type names no calling convention.
  return ((entry *)(void *)operation->run)(frame, bytes);
}

SYSTEM_V void *system_v_memcpy(void *to, const void *from, size_t bytes) {
  return memcpy(to, from, bytes);
}

SYSTEM_V void *system_v_memmove(void *to, const void *from, size_t bytes) {
  return memmove(to, from, bytes);
}

SYSTEM_V void *system_v_memset(void *to, int byte, size_t bytes) { return memset(to, byte, bytes); }
