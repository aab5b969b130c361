// Test builds pass secrets off as uninitialised memory. Valgrind's memcheck and MemorySanitizer
// then follow them through every computation, and report a branch or an address that depends on
// one.
#pragma once

#if defined(NK_TRACK_VALGRIND)
#include <valgrind/memcheck.h>
#define MARK_SECRET(pointer, bytes) (void)VALGRIND_MAKE_MEM_UNDEFINED(pointer, bytes)
#define MARK_PUBLIC(pointer, bytes) (void)VALGRIND_MAKE_MEM_DEFINED(pointer, bytes)
#elif defined(NK_TRACK_MSAN)
#include <sanitizer/msan_interface.h>
#define MARK_SECRET __msan_poison
#define MARK_PUBLIC __msan_unpoison
#else
#define MARK_SECRET(pointer, bytes) ((void)(pointer), (void)(bytes))
#define MARK_PUBLIC MARK_SECRET
#endif
