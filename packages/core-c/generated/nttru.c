// Written by `npm run generate`. Do not edit.
#include "../src/scheme/nttru.h"

#define NK_FAMILY nttru
#define NK_OPERATIONS(X) \
  X(nttru_keygen, 3840, 10240, 1, nttru_keygen(frame + 64, frame + 1344, frame + 0)) \
  X(nttru_public_key, 3776, 6144, 1, nttru_public_key(frame + 2496, frame + 0)) \
  X(nttru768_encapsulate, 2688, 10240, 1, nttru_encapsulate(NTTRU_DIRECT, frame + 1344, frame + 2624, frame + 0, frame + 1280)) \
  X(nttru768_decapsulate, 3840, 13312, 1, nttru_decapsulate(NTTRU_DIRECT, frame + 3776, frame + 0, frame + 1280)) \
  X(nttru768_ext_encapsulate, 2688, 10240, 1, nttru_encapsulate(NTTRU_EXTENDED, frame + 1344, frame + 2624, frame + 0, frame + 1280)) \
  X(nttru768_ext_decapsulate, 3840, 13312, 1, nttru_decapsulate(NTTRU_EXTENDED, frame + 3776, frame + 0, frame + 1280))
#include "../src/entries.h"
