// Written by `npm run generate`. Do not edit.
#include "../src/research/ring_lwe/ring_lwe.h"

#define NK_FAMILY ring_lwe
#define NK_STRUCT_SIZES 0
#define NK_OPERATIONS(X) \
  X(ring_lwe_p1_keygen, 8192, 1, HAS(0, 32) && HAS(1, 448) && HAS(2, 416), ring_lwe_keygen(&RING_LWE_P1, FIELD(1), FIELD(2), FIELD(0))) \
  X(ring_lwe_p1_encrypt, 8192, 1, HAS(0, 448) && HAS(1, 32) && HAS(2, 32) && HAS(3, 832), ring_lwe_encrypt(&RING_LWE_P1, FIELD(3), FIELD(0), FIELD(1), FIELD(2))) \
  X(ring_lwe_p1_decrypt, 8192, 1, HAS(0, 832) && HAS(1, 416) && HAS(2, 32), ring_lwe_decrypt(&RING_LWE_P1, FIELD(2), FIELD(0), FIELD(1))) \
  X(ring_lwe_p2_keygen, 8192, 1, HAS(0, 32) && HAS(1, 928) && HAS(2, 896), ring_lwe_keygen(&RING_LWE_P2, FIELD(1), FIELD(2), FIELD(0))) \
  X(ring_lwe_p2_encrypt, 8192, 1, HAS(0, 928) && HAS(1, 64) && HAS(2, 32) && HAS(3, 1792), ring_lwe_encrypt(&RING_LWE_P2, FIELD(3), FIELD(0), FIELD(1), FIELD(2))) \
  X(ring_lwe_p2_decrypt, 8192, 1, HAS(0, 1792) && HAS(1, 896) && HAS(2, 64), ring_lwe_decrypt(&RING_LWE_P2, FIELD(2), FIELD(0), FIELD(1)))
#include "../src/entries.h"
