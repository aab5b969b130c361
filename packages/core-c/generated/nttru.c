// Written by `npm run generate`. Do not edit.
#include "../src/research/nttru/batch.h"

#define NK_FAMILY nttru
#define NK_STRUCT_SIZES 0
#define NK_OPERATIONS(X) \
  X(nttru_keygen, 10240, 1, HAS(0, 32) && HAS(1, 1248) && HAS(2, 2496), nttru_keygen(FIELD(1), FIELD(2), FIELD(0))) \
  X(nttru_keygen_many, 12288, 1, COUNT <= BATCH && HAS(0, 32 * COUNT) && HAS(1, 1 * COUNT) && HAS(2, 1248 * COUNT) && HAS(3, 2496 * COUNT), nttru_keygen_many(FIELD(1), FIELD(2), FIELD(3), COUNT, FIELD(0))) \
  X(nttru_public_key, 6144, 1, HAS(0, 2496) && HAS(1, 1248), nttru_public_key(FIELD(1), FIELD(0))) \
  X(nttru768_encapsulate, 10240, 1, HAS(0, 1248) && HAS(1, 32) && HAS(2, 1248) && HAS(3, 32), nttru_encapsulate(NTTRU_DIRECT, FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(nttru768_encapsulate_many, 12288, 1, COUNT <= BATCH && HAS(0, 1248 * COUNT) && HAS(1, 32 * COUNT) && HAS(2, 1 * COUNT) && HAS(3, 1248 * COUNT) && HAS(4, 32 * COUNT), nttru_encapsulate_many(NTTRU_DIRECT, FIELD(2), FIELD(3), FIELD(4), COUNT, FIELD(0), FIELD(1))) \
  X(nttru768_decapsulate, 13312, 1, HAS(0, 1248) && HAS(1, 2496) && HAS(2, 32), nttru_decapsulate(NTTRU_DIRECT, FIELD(2), FIELD(0), FIELD(1))) \
  X(nttru768_decapsulate_many, 15360, 1, COUNT <= BATCH && HAS(0, 1248 * COUNT) && HAS(1, 2496) && HAS(2, 1 * COUNT) && HAS(3, 32 * COUNT), nttru_decapsulate_many(NTTRU_DIRECT, FIELD(2), FIELD(3), COUNT, FIELD(0), FIELD(1))) \
  X(nttru768_ext_encapsulate, 10240, 1, HAS(0, 1248) && HAS(1, 32) && HAS(2, 1280) && HAS(3, 32), nttru_encapsulate(NTTRU_EXTENDED, FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(nttru768_ext_encapsulate_many, 12288, 1, COUNT <= BATCH && HAS(0, 1248 * COUNT) && HAS(1, 32 * COUNT) && HAS(2, 1 * COUNT) && HAS(3, 1280 * COUNT) && HAS(4, 32 * COUNT), nttru_encapsulate_many(NTTRU_EXTENDED, FIELD(2), FIELD(3), FIELD(4), COUNT, FIELD(0), FIELD(1))) \
  X(nttru768_ext_decapsulate, 13312, 1, HAS(0, 1280) && HAS(1, 2496) && HAS(2, 32), nttru_decapsulate(NTTRU_EXTENDED, FIELD(2), FIELD(0), FIELD(1))) \
  X(nttru768_ext_decapsulate_many, 15360, 1, COUNT <= BATCH && HAS(0, 1280 * COUNT) && HAS(1, 2496) && HAS(2, 1 * COUNT) && HAS(3, 32 * COUNT), nttru_decapsulate_many(NTTRU_EXTENDED, FIELD(2), FIELD(3), COUNT, FIELD(0), FIELD(1)))
#include "../src/entries.h"
