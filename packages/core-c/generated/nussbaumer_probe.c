// Written by `npm run generate`. Do not edit.
#define NK_TWO_ROWS_AT_MOST
#include "../test/nussbaumer_probe.h"

#define NK_FAMILY nussbaumer_probe
#define NK_OPERATIONS(X) \
  X(newhope_q2047_offer, 3008, 25600, load32(frame + 64), newhope_offer(&NEWHOPE_Q2047, frame + 128, frame + 1600, frame + 0)) \
  X(newhope_q2047_accept, 3328, 27648, load32(frame + 1536), newhope_accept(&NEWHOPE_Q2047, frame + 1600, frame + 3264, frame + 0, frame + 1472)) \
  X(newhope_q2047_finish, 3200, 25600, load32(frame + 3072), newhope_finish(&NEWHOPE_Q2047, frame + 3136, frame + 0, frame + 1664)) \
  X(newhope_q8191_offer, 3520, 25600, load32(frame + 64), newhope_offer(&NEWHOPE_Q8191, frame + 128, frame + 1856, frame + 0)) \
  X(newhope_q8191_accept, 3840, 27648, load32(frame + 1792), newhope_accept(&NEWHOPE_Q8191, frame + 1856, frame + 3776, frame + 0, frame + 1728)) \
  X(newhope_q8191_finish, 3712, 25600, load32(frame + 3584), newhope_finish(&NEWHOPE_Q8191, frame + 3648, frame + 0, frame + 1920)) \
  X(newhope_q2047_parse, 2176, 0, load32(frame + 64), probe_parse(&NEWHOPE_Q2047, frame + 128, frame + 0)) \
  X(newhope_q2047_noise, 2240, 0, load32(frame + 128), probe_noise(&NEWHOPE_Q2047, frame + 192, frame + 0, frame + 64)) \
  X(newhope_q2047_help_rec, 4224, 0, load32(frame + 2112), probe_help_rec(&NEWHOPE_Q2047, frame + 2176, frame + 0, frame + 2048)) \
  X(newhope_q2047_rec, 4224, 0, load32(frame + 4096), probe_rec(&NEWHOPE_Q2047, frame + 4160, frame + 0, frame + 2048)) \
  X(newhope_q2047_reconcile, 3968, 0, load32(frame + 3840), probe_reconcile(&NEWHOPE_Q2047, frame + 3904, frame + 0, frame + 2048)) \
  X(newhope_q8191_parse, 2176, 0, load32(frame + 64), probe_parse(&NEWHOPE_Q8191, frame + 128, frame + 0)) \
  X(newhope_q8191_noise, 2240, 0, load32(frame + 128), probe_noise(&NEWHOPE_Q8191, frame + 192, frame + 0, frame + 64)) \
  X(newhope_q8191_help_rec, 4224, 0, load32(frame + 2112), probe_help_rec(&NEWHOPE_Q8191, frame + 2176, frame + 0, frame + 2048)) \
  X(newhope_q8191_rec, 4224, 0, load32(frame + 4096), probe_rec(&NEWHOPE_Q8191, frame + 4160, frame + 0, frame + 2048)) \
  X(newhope_q8191_reconcile, 3968, 0, load32(frame + 3840), probe_reconcile(&NEWHOPE_Q8191, frame + 3904, frame + 0, frame + 2048)) \
  X(nussbaumer_2047, 6208, 0, load32(frame + 4096), probe_nussbaumer_2047(frame + 4160, frame + 0, frame + 2048)) \
  X(nussbaumer_8191, 6208, 0, load32(frame + 4096), probe_nussbaumer_8191(frame + 4160, frame + 0, frame + 2048)) \
  X(as_printed, 320, 0, load32(frame + 128), probe_as_printed(frame + 192, frame + 256, frame + 0, frame + 64))
#include "../src/entries.h"
