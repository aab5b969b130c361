// Written by `npm run generate`. Do not edit.
#include "../src/research/lab/exchange.h"
#include "../src/research/lab/reductions.h"
#include "../src/research/lab/trinomial.h"

#define NK_FAMILY lab
#define NK_STRUCT_SIZES sizeof(ring_request), sizeof(ring_lengths), sizeof(exchange_side)
#define NK_OPERATIONS(X) \
  X(ring_sizes, 1024, 1, HAS(0, sizeof(ring_request)) && HAS(1, sizeof(ring_lengths)), ring_sizes(FIELD(1), FIELD(0))) \
  X(ring_table, 24576, 1, HAS(0, sizeof(ring_request)) && HAS_UP_TO(1, 34603008) && HAS_UP_TO(2, 34603008), ring_table(FIELD(1), BYTES(1), FIELD(2), BYTES(2), FIELD(0))) \
  X(ring_run, 24576, 1, HAS(0, sizeof(ring_request)) && HAS_UP_TO(1, 34603008) && HAS_UP_TO(2, 34603008) && HAS_UP_TO(3, 34603008) && HAS_UP_TO(4, 34603008) && HAS_UP_TO(5, 34603008), ring_run(FIELD(4), BYTES(4), FIELD(5), BYTES(5), FIELD(0), FIELD(1), BYTES(1), FIELD(2), BYTES(2), FIELD(3), BYTES(3))) \
  X(lab_trinomial, 0, 1, HAS(0, sizeof(ring_request)) && HAS_UP_TO(1, 4096), lab_trinomial(FIELD(0), FIELD(1), BYTES(1))) \
  X(lab_exchange, 0, 1, HAS(0, 8) && HAS(1, 32) && HAS(2, 2048) && HAS(3, sizeof(exchange_side)) && HAS(4, sizeof(exchange_side)) && HAS(5, 2048), lab_exchange(FIELD(2), FIELD(3), FIELD(4), FIELD(5), FIELD(0), FIELD(1))) \
  X(lab_reductions, 0, 1, HAS(0, 12) && HAS(1, 12), lab_reductions(FIELD(1), FIELD(0)))
#include "../src/entries.h"
