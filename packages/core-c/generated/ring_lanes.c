// Written by `npm run generate`. Do not edit.
#include "../src/ring/lane_steps.h"

#define NK_FAMILY ring_lanes
#define NK_STRUCT_SIZES sizeof(ring_request), sizeof(ring_lengths)
#define NK_OPERATIONS(X) \
  X(ring_lanes_sizes, 1024, 1, HAS(0, sizeof(ring_request)) && HAS(1, sizeof(ring_lengths)), ring_sizes(FIELD(1), FIELD(0))) \
  X(ring_lanes_table, 12288, 1, HAS(0, sizeof(ring_request)) && HAS_UP_TO(1, 34603008) && HAS_UP_TO(2, 34603008), ring_table(FIELD(1), BYTES(1), FIELD(2), BYTES(2), FIELD(0))) \
  X(ring_lanes_run, 12288, 1, HAS(0, sizeof(ring_request)) && HAS_UP_TO(1, 34603008) && HAS_UP_TO(2, 34603008) && HAS_UP_TO(3, 34603008) && HAS_UP_TO(4, 34603008) && HAS_UP_TO(5, 34603008), ring_run(FIELD(4), BYTES(4), FIELD(5), BYTES(5), FIELD(0), FIELD(1), BYTES(1), FIELD(2), BYTES(2), FIELD(3), BYTES(3))) \
  X(ring_lanes_dot, 2048, 1, HAS(0, sizeof(ring_request)) && HAS_UP_TO(1, 34603008) && HAS_UP_TO(2, 34603008) && HAS_UP_TO(3, 34603008) && HAS_UP_TO(4, 34603008) && HAS_UP_TO(5, 34603008) && HAS_UP_TO(6, 34603008) && HAS_UP_TO(7, 34603008) && HAS_UP_TO(8, 34603008) && HAS_UP_TO(9, 34603008) && HAS_UP_TO(10, 34603008) && HAS_UP_TO(11, 34603008), ring_dot(FIELD(11), BYTES(11), FIELD(0), FIELD(1), BYTES(1), FIELD(2), BYTES(2), FIELD(3), BYTES(3), FIELD(4), BYTES(4), FIELD(5), BYTES(5), FIELD(6), BYTES(6), FIELD(7), BYTES(7), FIELD(8), BYTES(8), FIELD(9), BYTES(9), FIELD(10), BYTES(10)))
#include "../src/entries.h"
