// Written by `npm run generate`. Do not edit.
#include "../src/lab/exchange.h"
#include "../src/lab/reductions.h"
#include "../src/lab/trinomial.h"

#define NK_FAMILY lab
#define NK_OPERATIONS(X) \
  X(ring_run, 787520, 24576, 1, ring_run(frame + 0, frame + 64)) \
  X(lab_trinomial, 787520, 24576, 1, lab_trinomial(frame + 0, frame + 64)) \
  X(lab_exchange, 20736, 0, 1, lab_exchange(frame + 128, frame + 2176, frame + 10432, frame + 18688, frame + 0, frame + 64)) \
  X(lab_reductions, 128, 0, 1, lab_reductions(frame + 64, frame + 0))
#include "../src/entries.h"
