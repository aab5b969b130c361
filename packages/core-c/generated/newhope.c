// Written by `npm run generate`. Do not edit.
#include "../src/scheme/newhope1024.h"
#include "../src/scheme/ln16.h"

#define NK_FAMILY newhope
#define NK_OPERATIONS(X) \
  X(newhope1024_offer, 3712, 16384, 1, newhope_offer(&NEWHOPE1024, frame + 64, frame + 1920, frame + 0)) \
  X(newhope1024_accept, 4032, 18432, 1, newhope_accept(&NEWHOPE1024, frame + 1920, frame + 3968, frame + 0, frame + 1856)) \
  X(newhope1024_finish, 3904, 13312, 1, newhope_finish(&NEWHOPE1024, frame + 3840, frame + 0, frame + 2048)) \
  X(ln16_offer, 3712, 16384, 1, newhope_offer(&LN16, frame + 64, frame + 1920, frame + 0)) \
  X(ln16_accept, 4032, 18432, 1, newhope_accept(&LN16, frame + 1920, frame + 3968, frame + 0, frame + 1856)) \
  X(ln16_finish, 3904, 15360, 1, newhope_finish(&LN16, frame + 3840, frame + 0, frame + 2048))
#include "../src/entries.h"
