// Written by `npm run generate`. Do not edit.
#include "../src/scheme/xwing.h"
#include "../src/scheme/key_handling.h"

#define NK_FAMILY x_wing
#define NK_OPERATIONS(X) \
  X(ml_kem768_x25519_keygen, 1344, 21504, 1, xwing_keygen(frame + 64, frame + 1280, frame + 0)) \
  X(ml_kem768_x25519_public_key, 1280, 21504, 1, xwing_public_key(frame + 64, frame + 0)) \
  X(ml_kem768_x25519_encapsulate, 2496, 16384, 1, xwing_encapsulate(frame + 1280, frame + 2432, frame + 0, frame + 1216)) \
  X(ml_kem768_x25519_decapsulate, 1280, 21504, 1, xwing_decapsulate(frame + 1216, frame + 0, frame + 1152)) \
  X(ml_kem768_x25519_prepare, 8256, 11264, 1, xwing_prepare(frame + 1216, frame + 0)) \
  X(ml_kem768_x25519_prepare_secret, 8832, 11264, 1, xwing_prepare_secret(frame + 64, frame + 0)) \
  X(ml_kem768_x25519_encapsulate_prepared, 8320, 11264, 1, xwing_encapsulate_prepared(frame + 7104, frame + 8256, frame + 0, frame + 7040)) \
  X(ml_kem768_x25519_decapsulate_prepared, 9984, 11264, 1, xwing_decapsulate_prepared(frame + 9920, frame + 0, frame + 1152)) \
  X(ml_kem768_x25519_decapsulate_matching, 8320, 21504, 1, xwing_decapsulate_matching(frame + 8256, frame + 0, frame + 7040, frame + 8192)) \
  X(x_wing_compare, 192, 1024, 1, keys_compare(32, frame + 128, frame + 0, frame + 64)) \
  X(x_wing_absorb, 704, 2048, 1, keys_absorb(frame + 448, frame + 0, frame + 256))
#include "../src/entries.h"
