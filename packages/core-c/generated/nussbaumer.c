// Written by `npm run generate`. Do not edit.
#define NK_TWO_ROWS_AT_MOST
#include "../src/research/newhope/on_nussbaumer.h"

#define NK_FAMILY nussbaumer
#define NK_STRUCT_SIZES 0
#define NK_OPERATIONS(X) \
  X(newhope_q2047_offer, 25600, 1, HAS(0, 64) && HAS(1, 1440) && HAS(2, 1408), newhope_offer(&NEWHOPE_Q2047, FIELD(1), FIELD(2), FIELD(0))) \
  X(newhope_q2047_accept, 27648, 1, HAS(0, 1440) && HAS(1, 32) && HAS(2, 1664) && HAS(3, 32), newhope_accept(&NEWHOPE_Q2047, FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(newhope_q2047_finish, 25600, 1, HAS(0, 1664) && HAS(1, 1408) && HAS(2, 32), newhope_finish(&NEWHOPE_Q2047, FIELD(2), FIELD(0), FIELD(1))) \
  X(newhope_q8191_offer, 25600, 1, HAS(0, 64) && HAS(1, 1696) && HAS(2, 1664), newhope_offer(&NEWHOPE_Q8191, FIELD(1), FIELD(2), FIELD(0))) \
  X(newhope_q8191_accept, 27648, 1, HAS(0, 1696) && HAS(1, 32) && HAS(2, 1920) && HAS(3, 32), newhope_accept(&NEWHOPE_Q8191, FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(newhope_q8191_finish, 25600, 1, HAS(0, 1920) && HAS(1, 1664) && HAS(2, 32), newhope_finish(&NEWHOPE_Q8191, FIELD(2), FIELD(0), FIELD(1)))
#include "../src/entries.h"
