// Written by `npm run generate`. Do not edit.
#include "../test/x_wing_probe.h"
#include "../src/scheme/key_handling.h"

#define NK_FAMILY x_wing_probe
#define NK_OPERATIONS(X) \
  X(ml_kem768_x25519_keygen, 1408, 21504, load32(frame + 64), xwing_keygen(frame + 128, frame + 1344, frame + 0)) \
  X(ml_kem768_x25519_public_key, 1344, 21504, load32(frame + 64), xwing_public_key(frame + 128, frame + 0)) \
  X(ml_kem768_x25519_encapsulate, 2560, 16384, load32(frame + 1280), xwing_encapsulate(frame + 1344, frame + 2496, frame + 0, frame + 1216)) \
  X(ml_kem768_x25519_decapsulate, 1344, 21504, load32(frame + 1216), xwing_decapsulate(frame + 1280, frame + 0, frame + 1152)) \
  X(ml_kem768_x25519_prepare, 8320, 11264, load32(frame + 1216), xwing_prepare(frame + 1280, frame + 0)) \
  X(ml_kem768_x25519_prepare_secret, 8896, 11264, load32(frame + 64), xwing_prepare_secret(frame + 128, frame + 0)) \
  X(ml_kem768_x25519_encapsulate_prepared, 8384, 11264, load32(frame + 7104), xwing_encapsulate_prepared(frame + 7168, frame + 8320, frame + 0, frame + 7040)) \
  X(ml_kem768_x25519_decapsulate_prepared, 10048, 11264, load32(frame + 9920), xwing_decapsulate_prepared(frame + 9984, frame + 0, frame + 1152)) \
  X(ml_kem768_x25519_decapsulate_matching, 8384, 21504, load32(frame + 8256), xwing_decapsulate_matching(frame + 8320, frame + 0, frame + 7040, frame + 8192)) \
  X(x_wing_compare, 256, 1024, load32(frame + 128), keys_compare(32, frame + 192, frame + 0, frame + 64)) \
  X(x_wing_absorb, 768, 2048, load32(frame + 448), keys_absorb(frame + 512, frame + 0, frame + 256)) \
  X(x25519, 256, 0, load32(frame + 128), probe_x25519(frame + 192, frame + 0, frame + 64)) \
  X(x25519_base, 192, 0, load32(frame + 64), probe_x25519_base(frame + 128, frame + 0))
#include "../src/entries.h"
