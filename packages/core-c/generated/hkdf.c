// Written by `npm run generate`. Do not edit.
#include "../src/hash/hkdf.h"

#define NK_FAMILY hkdf
#define NK_STRUCT_SIZES 0
#define NK_OPERATIONS(X) \
  X(hkdf_key_schedule, 2048, 1, HAS_WORD(0, 65535u) && HAS_WORD(1, 65535u) && HAS(2, 32) && HAS_UP_TO(3, 65536) && HAS(4, 32) && HAS(5, 12), hkdf_key_schedule(FIELD(4), FIELD(5), WORD(0), WORD(1), FIELD(2), FIELD(3), BYTES(3))) \
  X(hkdf_hash, 2048, 1, HAS_UP_TO(0, 2048) && HAS(1, 32), hkdf_hash(FIELD(1), FIELD(0), BYTES(0))) \
  X(hkdf_extract, 2048, 1, HAS_UP_TO(0, 64) && HAS_UP_TO(1, 2048) && HAS(2, 32), hkdf_extract(FIELD(2), FIELD(0), BYTES(0), FIELD(1), BYTES(1)))
#include "../src/entries.h"
