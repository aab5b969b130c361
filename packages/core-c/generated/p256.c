// Written by `npm run generate`. Do not edit.
#include "../src/hybrid/with_p256.h"
#include "../src/hash/key_handling.h"

#define NK_FAMILY p256
#define NK_STRUCT_SIZES sizeof(group_key) + MLKEM_KEY_BYTES(3, false), sizeof(group_key) + MLKEM_KEY_BYTES(3, true)
#define NK_OPERATIONS(X) \
  X(p256_compare, 2048, 1, HAS_UP_TO(0, 8192) && HAS_UP_TO(1, 8192) && HAS(2, 1), keys_compare(FIELD(2), FIELD(0), BYTES(0), FIELD(1), BYTES(1))) \
  X(p256_shake_start, 2048, 1, HAS(0, 200), keys_shake_start(FIELD(0))) \
  X(p256_shake_absorb, 2048, 1, HAS(0, 200) && HAS_WORD(1, 135u) && HAS_UP_TO(2, 65536), keys_shake_absorb(FIELD(0), WORD(1), FIELD(2), BYTES(2))) \
  X(p256_shake_squeeze, 2048, 1, HAS(0, 200) && HAS_WORD(1, 135u) && HAS_UP_TO(2, 1024), keys_shake_squeeze(FIELD(2), BYTES(2), FIELD(0), WORD(1))) \
  X(ml_kem768_p256_keygen, 36864, 1, HAS(0, 32) && HAS(1, 1249) && HAS(2, 32), hybrid_keygen(FIELD(1), FIELD(2), FIELD(0))) \
  X(ml_kem768_p256_keygen_many, 53248, 1, COUNT <= BATCH && HAS(0, 32 * COUNT) && HAS(1, 1 * COUNT) && HAS(2, 1249 * COUNT) && HAS(3, 32 * COUNT), hybrid_keygen_many(FIELD(1), FIELD(2), FIELD(3), COUNT, FIELD(0))) \
  X(ml_kem768_p256_encapsulate, 36864, 1, HAS(0, 1249) && HAS(1, 160) && HAS(2, 1153) && HAS(3, 32), hybrid_encapsulate(FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(ml_kem768_p256_encapsulate_many, 53248, 1, COUNT <= BATCH && HAS(0, 1249 * COUNT) && HAS(1, 160 * COUNT) && HAS(2, 1 * COUNT) && HAS(3, 1153 * COUNT) && HAS(4, 32 * COUNT), hybrid_encapsulate_many(FIELD(2), FIELD(3), FIELD(4), COUNT, FIELD(0), FIELD(1))) \
  X(ml_kem768_p256_decapsulate, 36864, 1, HAS(0, 1153) && HAS(1, 32) && HAS(2, 32), hybrid_decapsulate(FIELD(2), FIELD(0), FIELD(1))) \
  X(ml_kem768_p256_decapsulate_many, 53248, 1, COUNT <= BATCH && HAS(0, 1153 * COUNT) && HAS(1, 32) && HAS(2, 1 * COUNT) && HAS(3, 32 * COUNT), hybrid_decapsulate_many(FIELD(2), FIELD(3), COUNT, FIELD(0), FIELD(1))) \
  X(ml_kem768_p256_public_key, 36864, 1, HAS(0, 32) && HAS(1, 1249), hybrid_public_key(FIELD(1), FIELD(0))) \
  X(ml_kem768_p256_prepare, 36864, 1, HAS(0, 1249) && HAS(1, sizeof(group_key) + MLKEM_KEY_BYTES(3, false)), hybrid_prepare(FIELD(1), FIELD(0))) \
  X(ml_kem768_p256_prepare_secret, 36864, 1, HAS(0, 32) && HAS(1, sizeof(group_key) + MLKEM_KEY_BYTES(3, true)), hybrid_prepare_secret(FIELD(1), FIELD(0))) \
  X(ml_kem768_p256_encapsulate_prepared, 36864, 1, HAS(0, sizeof(group_key) + MLKEM_KEY_BYTES(3, false)) && HAS(1, 160) && HAS(2, 1153) && HAS(3, 32), hybrid_encapsulate_prepared(FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(ml_kem768_p256_decapsulate_prepared, 36864, 1, HAS(0, 1153) && HAS(1, sizeof(group_key) + MLKEM_KEY_BYTES(3, true)) && HAS(2, 32), hybrid_decapsulate_prepared(FIELD(2), FIELD(0), FIELD(1))) \
  X(ml_kem768_p256_decapsulate_matching, 36864, 1, HAS(0, sizeof(group_key) + MLKEM_KEY_BYTES(3, false)) && HAS(1, 1153) && HAS(2, 32) && HAS(3, 32), hybrid_decapsulate_matching(FIELD(3), FIELD(0), FIELD(1), FIELD(2))) \
  X(SecP256r1MLKEM768_offer, 36864, 1, HAS(0, 96) && HAS(1, 1249) && HAS(2, sizeof(group_key) + MLKEM_KEY_BYTES(3, true)), tls_offer(FIELD(1), FIELD(2), FIELD(0))) \
  X(SecP256r1MLKEM768_accept, 36864, 1, HAS(0, 1249) && HAS(1, 64) && HAS(2, 1153) && HAS(3, 64), tls_accept(FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(SecP256r1MLKEM768_finish, 36864, 1, HAS(0, 1153) && HAS(1, sizeof(group_key) + MLKEM_KEY_BYTES(3, true)) && HAS(2, 64), tls_finish(FIELD(2), FIELD(0), FIELD(1))) \
  X(p256_point, 36864, 1, HAS(0, 32) && HAS(1, 65), group_public_key(FIELD(1), FIELD(0)))
#include "../src/entries.h"
