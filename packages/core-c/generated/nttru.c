// Written by `npm run generate`. Do not edit.
#include "../src/scheme/nttru_batch.h"

#define NK_FAMILY nttru
#define NK_OPERATIONS(X) \
  X(nttru_keygen, 3840, 10240, 1, nttru_keygen(frame + 64, frame + 1344, frame + 0)) \
  X(nttru_public_key, 3776, 6144, 1, nttru_public_key(frame + 2496, frame + 0)) \
  X(nttru768_encapsulate, 2688, 10240, 1, nttru_encapsulate(NTTRU_DIRECT, frame + 1344, frame + 2624, frame + 0, frame + 1280)) \
  X(nttru768_decapsulate, 3840, 13312, 1, nttru_decapsulate(NTTRU_DIRECT, frame + 3776, frame + 0, frame + 1280)) \
  X(nttru768_ext_encapsulate, 2688, 10240, 1, nttru_encapsulate(NTTRU_EXTENDED, frame + 1344, frame + 2624, frame + 0, frame + 1280)) \
  X(nttru768_ext_decapsulate, 3840, 13312, 1, nttru_decapsulate(NTTRU_EXTENDED, frame + 3776, frame + 0, frame + 1280)) \
  X(nttru_keygen_many, 60544, 12288, 1, nttru_keygen_many(frame + 576, frame + 640, frame + 20608, frame + 0, frame + 64)) \
  X(nttru768_encapsulate_many, 41088, 12288, 1, nttru_encapsulate_many(NTTRU_DIRECT, frame + 20544, frame + 20608, frame + 40576, frame + 0, frame + 64, frame + 20032)) \
  X(nttru768_decapsulate_many, 23104, 15360, 1, nttru_decapsulate_many(NTTRU_DIRECT, frame + 22528, frame + 22592, frame + 0, frame + 64, frame + 20032)) \
  X(nttru768_ext_encapsulate_many, 41600, 12288, 1, nttru_encapsulate_many(NTTRU_EXTENDED, frame + 20544, frame + 20608, frame + 41088, frame + 0, frame + 64, frame + 20032)) \
  X(nttru768_ext_decapsulate_many, 23616, 15360, 1, nttru_decapsulate_many(NTTRU_EXTENDED, frame + 23040, frame + 23104, frame + 0, frame + 64, frame + 20544))
#include "../src/entries.h"
