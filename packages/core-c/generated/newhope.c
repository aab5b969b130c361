// Written by `npm run generate`. Do not edit.
#include "../src/research/newhope/newhope1024.h"
#include "../src/research/newhope/ln16.h"

#define NK_FAMILY newhope
#define NK_STRUCT_SIZES 0
#define NK_OPERATIONS(X) \
  X(newhope1024_offer, 19456, 1, HAS(0, 64) && HAS(1, 1824) && HAS(2, 1792), newhope_offer(&NEWHOPE1024, FIELD(1), FIELD(2), FIELD(0))) \
  X(newhope1024_accept, 22528, 1, HAS(0, 1824) && HAS(1, 32) && HAS(2, 2048) && HAS(3, 32), newhope_accept(&NEWHOPE1024, FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(newhope1024_finish, 13312, 1, HAS(0, 2048) && HAS(1, 1792) && HAS(2, 32), newhope_finish(&NEWHOPE1024, FIELD(2), FIELD(0), FIELD(1))) \
  X(ln16_offer, 18432, 1, HAS(0, 64) && HAS(1, 1824) && HAS(2, 1792), newhope_offer(&LN16, FIELD(1), FIELD(2), FIELD(0))) \
  X(ln16_accept, 21504, 1, HAS(0, 1824) && HAS(1, 32) && HAS(2, 2048) && HAS(3, 32), newhope_accept(&LN16, FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(ln16_finish, 15360, 1, HAS(0, 2048) && HAS(1, 1792) && HAS(2, 32), newhope_finish(&LN16, FIELD(2), FIELD(0), FIELD(1)))
#include "../src/entries.h"
