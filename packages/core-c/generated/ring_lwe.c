// Written by `npm run generate`. Do not edit.
#include "../src/scheme/ring_lwe.h"

#define NK_FAMILY ring_lwe
#define NK_OPERATIONS(X) \
  X(ring_lwe_p1_keygen, 960, 8192, 1, ring_lwe_keygen(&RING_LWE_P1, frame + 64, frame + 512, frame + 0)) \
  X(ring_lwe_p1_encrypt, 1408, 8192, 1, ring_lwe_encrypt(&RING_LWE_P1, frame + 576, frame + 0, frame + 448, frame + 512)) \
  X(ring_lwe_p1_decrypt, 1344, 8192, 1, ring_lwe_decrypt(&RING_LWE_P1, frame + 1280, frame + 0, frame + 832)) \
  X(ring_lwe_p2_keygen, 1920, 8192, 1, ring_lwe_keygen(&RING_LWE_P2, frame + 64, frame + 1024, frame + 0)) \
  X(ring_lwe_p2_encrypt, 2880, 8192, 1, ring_lwe_encrypt(&RING_LWE_P2, frame + 1088, frame + 0, frame + 960, frame + 1024)) \
  X(ring_lwe_p2_decrypt, 2752, 8192, 1, ring_lwe_decrypt(&RING_LWE_P2, frame + 2688, frame + 0, frame + 1792))
#include "../src/entries.h"
