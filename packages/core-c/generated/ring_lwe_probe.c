// Written by `npm run generate`. Do not edit.
#include "../test/ring_lwe_probe.h"

#define NK_FAMILY ring_lwe_probe
#define NK_OPERATIONS(X) \
  X(ring_lwe_p1_keygen, 1024, 8192, load32(frame + 64), ring_lwe_keygen(&RING_LWE_P1, frame + 128, frame + 576, frame + 0)) \
  X(ring_lwe_p1_encrypt, 1472, 8192, load32(frame + 576), ring_lwe_encrypt(&RING_LWE_P1, frame + 640, frame + 0, frame + 448, frame + 512)) \
  X(ring_lwe_p1_decrypt, 1408, 8192, load32(frame + 1280), ring_lwe_decrypt(&RING_LWE_P1, frame + 1344, frame + 0, frame + 832)) \
  X(ring_lwe_p2_keygen, 1984, 8192, load32(frame + 64), ring_lwe_keygen(&RING_LWE_P2, frame + 128, frame + 1088, frame + 0)) \
  X(ring_lwe_p2_encrypt, 2944, 8192, load32(frame + 1088), ring_lwe_encrypt(&RING_LWE_P2, frame + 1152, frame + 0, frame + 960, frame + 1024)) \
  X(ring_lwe_p2_decrypt, 2816, 8192, load32(frame + 2688), ring_lwe_decrypt(&RING_LWE_P2, frame + 2752, frame + 0, frame + 1792)) \
  X(ring_lwe_p1_gaussian, 8320, 0, load32(frame + 64), probe_gaussian(&RING_LWE_P1, frame + 128, frame + 0)) \
  X(ring_lwe_p1_walk, 256, 0, load32(frame + 64), probe_walk(&RING_LWE_P1, frame + 128, frame + 192, frame + 0)) \
  X(ring_lwe_p2_gaussian, 8320, 0, load32(frame + 64), probe_gaussian(&RING_LWE_P2, frame + 128, frame + 0)) \
  X(ring_lwe_p2_walk, 256, 0, load32(frame + 64), probe_walk(&RING_LWE_P2, frame + 128, frame + 192, frame + 0))
#include "../src/entries.h"
