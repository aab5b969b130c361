// Written by `npm run generate`. Do not edit.
#define NK_TWO_ROWS_AT_MOST
#include "../src/scheme/ring.h"

#define NK_FAMILY ring
#define NK_OPERATIONS(X) \
  X(ring_run, 787520, 24576, 1, ring_run(frame + 0, frame + 64))
#include "../src/entries.h"
