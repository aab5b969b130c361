// Written by `npm run generate`. Do not edit.
#define NK_TWO_ROWS_AT_MOST
#include "../src/ring/papers.h"

#define NK_FAMILY ring
#define NK_STRUCT_SIZES sizeof(ring_request), sizeof(ring_lengths)
#define NK_OPERATIONS(X) \
  X(ring_sizes, 1024, 1, HAS(0, sizeof(ring_request)) && HAS(1, sizeof(ring_lengths)), ring_sizes(FIELD(1), FIELD(0))) \
  X(ring_table, 24576, 1, HAS(0, sizeof(ring_request)) && HAS_UP_TO(1, 34603008) && HAS_UP_TO(2, 34603008), ring_table(FIELD(1), BYTES(1), FIELD(2), BYTES(2), FIELD(0))) \
  X(ring_run, 24576, 1, HAS(0, sizeof(ring_request)) && HAS_UP_TO(1, 34603008) && HAS_UP_TO(2, 34603008) && HAS_UP_TO(3, 34603008) && HAS_UP_TO(4, 34603008) && HAS_UP_TO(5, 34603008), ring_run(FIELD(4), BYTES(4), FIELD(5), BYTES(5), FIELD(0), FIELD(1), BYTES(1), FIELD(2), BYTES(2), FIELD(3), BYTES(3)))
#include "../src/entries.h"
