// Written by `npm run generate`. Do not edit.
#include "../src/hybrid/with_x25519.h"
#include "../src/hash/key_handling.h"

#define NK_FAMILY x_wing
#define NK_STRUCT_SIZES sizeof(group_key) + MLKEM_KEY_BYTES(3, false), sizeof(group_key) + MLKEM_KEY_BYTES(3, true)
#define NK_OPERATIONS(X) \
  X(x_wing_compare, 2048, 1, HAS_UP_TO(0, 8192) && HAS_UP_TO(1, 8192) && HAS(2, 1), keys_compare(FIELD(2), FIELD(0), BYTES(0), FIELD(1), BYTES(1))) \
  X(x_wing_shake_start, 2048, 1, HAS(0, 200), keys_shake_start(FIELD(0))) \
  X(x_wing_shake_absorb, 2048, 1, HAS(0, 200) && HAS_WORD(1, 135u) && HAS_UP_TO(2, 65536), keys_shake_absorb(FIELD(0), WORD(1), FIELD(2), BYTES(2))) \
  X(x_wing_shake_squeeze, 2048, 1, HAS(0, 200) && HAS_WORD(1, 135u) && HAS_UP_TO(2, 1024), keys_shake_squeeze(FIELD(2), BYTES(2), FIELD(0), WORD(1))) \
  X(ml_kem768_x25519_keygen, 24576, 1, HAS(0, 32) && HAS(1, 1216) && HAS(2, 32), hybrid_keygen(FIELD(1), FIELD(2), FIELD(0))) \
  X(ml_kem768_x25519_keygen_many, 32768, 1, COUNT <= BATCH && HAS(0, 32 * COUNT) && HAS(1, 1 * COUNT) && HAS(2, 1216 * COUNT) && HAS(3, 32 * COUNT), hybrid_keygen_many(FIELD(1), FIELD(2), FIELD(3), COUNT, FIELD(0))) \
  X(ml_kem768_x25519_encapsulate, 20480, 1, HAS(0, 1216) && HAS(1, 64) && HAS(2, 1120) && HAS(3, 32), hybrid_encapsulate(FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(ml_kem768_x25519_encapsulate_many, 28672, 1, COUNT <= BATCH && HAS(0, 1216 * COUNT) && HAS(1, 64 * COUNT) && HAS(2, 1 * COUNT) && HAS(3, 1120 * COUNT) && HAS(4, 32 * COUNT), hybrid_encapsulate_many(FIELD(2), FIELD(3), FIELD(4), COUNT, FIELD(0), FIELD(1))) \
  X(ml_kem768_x25519_decapsulate, 24576, 1, HAS(0, 1120) && HAS(1, 32) && HAS(2, 32), hybrid_decapsulate(FIELD(2), FIELD(0), FIELD(1))) \
  X(ml_kem768_x25519_decapsulate_many, 32768, 1, COUNT <= BATCH && HAS(0, 1120 * COUNT) && HAS(1, 32) && HAS(2, 1 * COUNT) && HAS(3, 32 * COUNT), hybrid_decapsulate_many(FIELD(2), FIELD(3), COUNT, FIELD(0), FIELD(1))) \
  X(ml_kem768_x25519_public_key, 24576, 1, HAS(0, 32) && HAS(1, 1216), hybrid_public_key(FIELD(1), FIELD(0))) \
  X(ml_kem768_x25519_prepare, 16384, 1, HAS(0, 1216) && HAS(1, sizeof(group_key) + MLKEM_KEY_BYTES(3, false)), hybrid_prepare(FIELD(1), FIELD(0))) \
  X(ml_kem768_x25519_prepare_secret, 16384, 1, HAS(0, 32) && HAS(1, sizeof(group_key) + MLKEM_KEY_BYTES(3, true)), hybrid_prepare_secret(FIELD(1), FIELD(0))) \
  X(ml_kem768_x25519_encapsulate_prepared, 16384, 1, HAS(0, sizeof(group_key) + MLKEM_KEY_BYTES(3, false)) && HAS(1, 64) && HAS(2, 1120) && HAS(3, 32), hybrid_encapsulate_prepared(FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(ml_kem768_x25519_decapsulate_prepared, 16384, 1, HAS(0, 1120) && HAS(1, sizeof(group_key) + MLKEM_KEY_BYTES(3, true)) && HAS(2, 32), hybrid_decapsulate_prepared(FIELD(2), FIELD(0), FIELD(1))) \
  X(ml_kem768_x25519_decapsulate_matching, 24576, 1, HAS(0, sizeof(group_key) + MLKEM_KEY_BYTES(3, false)) && HAS(1, 1120) && HAS(2, 32) && HAS(3, 32), hybrid_decapsulate_matching(FIELD(3), FIELD(0), FIELD(1), FIELD(2))) \
  X(X25519MLKEM768_offer, 16384, 1, HAS(0, 96) && HAS(1, 1216) && HAS(2, sizeof(group_key) + MLKEM_KEY_BYTES(3, true)), tls_offer(FIELD(1), FIELD(2), FIELD(0))) \
  X(X25519MLKEM768_accept, 20480, 1, HAS(0, 1216) && HAS(1, 64) && HAS(2, 1120) && HAS(3, 64), tls_accept(FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(X25519MLKEM768_finish, 16384, 1, HAS(0, 1120) && HAS(1, sizeof(group_key) + MLKEM_KEY_BYTES(3, true)) && HAS(2, 64), tls_finish(FIELD(2), FIELD(0), FIELD(1)))
#include "../src/entries.h"
