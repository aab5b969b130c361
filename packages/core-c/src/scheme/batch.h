// What the operations on several elements share. operations/batch.ts describes their frames.
#pragma once

#include "../../generated/batch.h"
#include "../base.h"

NK_INLINE size_t batch_count(const uint8_t *count) { return *count < BATCH ? *count : BATCH; }
