// Written by `npm run generate`. Do not edit.
#include "../src/hybrid/with_p384.h"
#include "../src/hash/key_handling.h"

#define NK_FAMILY p384
#define NK_STRUCT_SIZES sizeof(group_key) + MLKEM_KEY_BYTES(4, false), sizeof(group_key) + MLKEM_KEY_BYTES(4, true)
#define NK_OPERATIONS(X) \
  X(p384_compare, 2048, 1, HAS_UP_TO(0, 8192) && HAS_UP_TO(1, 8192) && HAS(2, 1), keys_compare(FIELD(2), FIELD(0), BYTES(0), FIELD(1), BYTES(1))) \
  X(p384_shake_start, 2048, 1, HAS(0, 200), keys_shake_start(FIELD(0))) \
  X(p384_shake_absorb, 2048, 1, HAS(0, 200) && HAS_WORD(1, 135u) && HAS_UP_TO(2, 65536), keys_shake_absorb(FIELD(0), WORD(1), FIELD(2), BYTES(2))) \
  X(p384_shake_squeeze, 2048, 1, HAS(0, 200) && HAS_WORD(1, 135u) && HAS_UP_TO(2, 1024), keys_shake_squeeze(FIELD(2), BYTES(2), FIELD(0), WORD(1))) \
  X(ml_kem1024_p384_keygen, 57344, 1, HAS(0, 32) && HAS(1, 1665) && HAS(2, 32), hybrid_keygen(FIELD(1), FIELD(2), FIELD(0))) \
  X(ml_kem1024_p384_keygen_many, 81920, 1, COUNT <= BATCH && HAS(0, 32 * COUNT) && HAS(1, 1 * COUNT) && HAS(2, 1665 * COUNT) && HAS(3, 32 * COUNT), hybrid_keygen_many(FIELD(1), FIELD(2), FIELD(3), COUNT, FIELD(0))) \
  X(ml_kem1024_p384_encapsulate, 57344, 1, HAS(0, 1665) && HAS(1, 80) && HAS(2, 1665) && HAS(3, 32), hybrid_encapsulate(FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(ml_kem1024_p384_encapsulate_many, 81920, 1, COUNT <= BATCH && HAS(0, 1665 * COUNT) && HAS(1, 80 * COUNT) && HAS(2, 1 * COUNT) && HAS(3, 1665 * COUNT) && HAS(4, 32 * COUNT), hybrid_encapsulate_many(FIELD(2), FIELD(3), FIELD(4), COUNT, FIELD(0), FIELD(1))) \
  X(ml_kem1024_p384_decapsulate, 57344, 1, HAS(0, 1665) && HAS(1, 32) && HAS(2, 32), hybrid_decapsulate(FIELD(2), FIELD(0), FIELD(1))) \
  X(ml_kem1024_p384_decapsulate_many, 81920, 1, COUNT <= BATCH && HAS(0, 1665 * COUNT) && HAS(1, 32) && HAS(2, 1 * COUNT) && HAS(3, 32 * COUNT), hybrid_decapsulate_many(FIELD(2), FIELD(3), COUNT, FIELD(0), FIELD(1))) \
  X(ml_kem1024_p384_public_key, 57344, 1, HAS(0, 32) && HAS(1, 1665), hybrid_public_key(FIELD(1), FIELD(0))) \
  X(ml_kem1024_p384_prepare, 57344, 1, HAS(0, 1665) && HAS(1, sizeof(group_key) + MLKEM_KEY_BYTES(4, false)), hybrid_prepare(FIELD(1), FIELD(0))) \
  X(ml_kem1024_p384_prepare_secret, 57344, 1, HAS(0, 32) && HAS(1, sizeof(group_key) + MLKEM_KEY_BYTES(4, true)), hybrid_prepare_secret(FIELD(1), FIELD(0))) \
  X(ml_kem1024_p384_encapsulate_prepared, 57344, 1, HAS(0, sizeof(group_key) + MLKEM_KEY_BYTES(4, false)) && HAS(1, 80) && HAS(2, 1665) && HAS(3, 32), hybrid_encapsulate_prepared(FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(ml_kem1024_p384_decapsulate_prepared, 57344, 1, HAS(0, 1665) && HAS(1, sizeof(group_key) + MLKEM_KEY_BYTES(4, true)) && HAS(2, 32), hybrid_decapsulate_prepared(FIELD(2), FIELD(0), FIELD(1))) \
  X(ml_kem1024_p384_decapsulate_matching, 57344, 1, HAS(0, sizeof(group_key) + MLKEM_KEY_BYTES(4, false)) && HAS(1, 1665) && HAS(2, 32) && HAS(3, 32), hybrid_decapsulate_matching(FIELD(3), FIELD(0), FIELD(1), FIELD(2))) \
  X(SecP384r1MLKEM1024_offer, 57344, 1, HAS(0, 112) && HAS(1, 1665) && HAS(2, sizeof(group_key) + MLKEM_KEY_BYTES(4, true)), tls_offer(FIELD(1), FIELD(2), FIELD(0))) \
  X(SecP384r1MLKEM1024_accept, 57344, 1, HAS(0, 1665) && HAS(1, 80) && HAS(2, 1665) && HAS(3, 80), tls_accept(FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(SecP384r1MLKEM1024_finish, 57344, 1, HAS(0, 1665) && HAS(1, sizeof(group_key) + MLKEM_KEY_BYTES(4, true)) && HAS(2, 80), tls_finish(FIELD(2), FIELD(0), FIELD(1))) \
  X(p384_point, 57344, 1, HAS(0, 48) && HAS(1, 97), group_public_key(FIELD(1), FIELD(0)))
#include "../src/entries.h"
