// Written by `npm run generate`. Do not edit.
#define NK_TWO_ROWS_AT_MOST
#include "../src/scheme/newhope_nussbaumer.h"

#define NK_FAMILY nussbaumer
#define NK_OPERATIONS(X) \
  X(newhope_q2047_offer, 2944, 25600, 1, newhope_offer(&NEWHOPE_Q2047, frame + 64, frame + 1536, frame + 0)) \
  X(newhope_q2047_accept, 3264, 27648, 1, newhope_accept(&NEWHOPE_Q2047, frame + 1536, frame + 3200, frame + 0, frame + 1472)) \
  X(newhope_q2047_finish, 3136, 25600, 1, newhope_finish(&NEWHOPE_Q2047, frame + 3072, frame + 0, frame + 1664)) \
  X(newhope_q8191_offer, 3456, 25600, 1, newhope_offer(&NEWHOPE_Q8191, frame + 64, frame + 1792, frame + 0)) \
  X(newhope_q8191_accept, 3776, 27648, 1, newhope_accept(&NEWHOPE_Q8191, frame + 1792, frame + 3712, frame + 0, frame + 1728)) \
  X(newhope_q8191_finish, 3648, 25600, 1, newhope_finish(&NEWHOPE_Q8191, frame + 3584, frame + 0, frame + 1920))
#include "../src/entries.h"
