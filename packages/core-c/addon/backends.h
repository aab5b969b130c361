// The native backends and their tables of operations. native.ts defines NK_FAMILIES(X, backend),
// and NK_BACKENDS(X) as X(name in JavaScript, name in C), fastest first.
#pragma once

#include <string.h>

#include "../include/nttkit.h"
#include "cpu.h"

typedef struct {
  const char *name, *symbol; // variants of one backend share its name
  const char *(*obstacle)(void);
  const nk_operation *const *families; // ends with a null
} nk_backend;

#define DECLARE_TABLE(family, backend) extern const nk_operation NK_TABLE(family, backend)[];
#define LIST_TABLE(family, backend) NK_TABLE(family, backend),
#define DECLARE_BACKEND(name, backend)                                                             \
  NK_FAMILIES(DECLARE_TABLE, backend)                                                              \
  static const nk_operation *const backend##_families[] = {NK_FAMILIES(LIST_TABLE, backend) NULL};
#define LIST_BACKEND(name, backend) {name, #backend, backend##_obstacle, backend##_families},

NK_BACKENDS(DECLARE_BACKEND)
static const nk_backend BACKENDS[] = {NK_BACKENDS(LIST_BACKEND)};
enum { BACKEND_COUNT = sizeof BACKENDS / sizeof *BACKENDS };

// The first variant that can run, or else the last.
static inline const nk_backend *find_backend(const char *name) {
  const nk_backend *found = NULL;
  for (size_t i = 0; i < BACKEND_COUNT && (!found || found->obstacle()); i++) {
    if (strcmp(BACKENDS[i].name, name) == 0) found = BACKENDS + i;
  }
  return found;
}

static inline const nk_operation *find_operation(const nk_backend *backend, const char *name) {
  for (const nk_operation *const *family = backend->families; *family; family++) {
    for (const nk_operation *operation = *family; operation->name; operation++) {
      if (strcmp(operation->name, name) == 0) return operation;
    }
  }
  return NULL;
}
