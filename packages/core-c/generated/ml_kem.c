// Written by `npm run generate`. Do not edit.
#include "../src/mlkem/batch.h"
#include "../src/hash/key_handling.h"

#define NK_FAMILY ml_kem
#define NK_STRUCT_SIZES MLKEM_KEY_BYTES(2, false), MLKEM_KEY_BYTES(2, true), MLKEM_KEY_BYTES(3, false), MLKEM_KEY_BYTES(3, true), MLKEM_KEY_BYTES(4, false), MLKEM_KEY_BYTES(4, true)
#define NK_OPERATIONS(X) \
  X(ml_kem_compare, 2048, 1, HAS_UP_TO(0, 8192) && HAS_UP_TO(1, 8192) && HAS(2, 1), keys_compare(FIELD(2), FIELD(0), BYTES(0), FIELD(1), BYTES(1))) \
  X(ml_kem_shake_start, 2048, 1, HAS(0, 200), keys_shake_start(FIELD(0))) \
  X(ml_kem_shake_absorb, 2048, 1, HAS(0, 200) && HAS_WORD(1, 135u) && HAS_UP_TO(2, 65536), keys_shake_absorb(FIELD(0), WORD(1), FIELD(2), BYTES(2))) \
  X(ml_kem_shake_squeeze, 2048, 1, HAS(0, 200) && HAS_WORD(1, 135u) && HAS_UP_TO(2, 1024), keys_shake_squeeze(FIELD(2), BYTES(2), FIELD(0), WORD(1))) \
  X(ml_kem512_keygen, 15360, 1, HAS(0, 64) && HAS(1, 800) && HAS(2, 1632) && HAS(3, 64), mlkem_keygen(&ML_KEM512, FIELD(1), FIELD(2), FIELD(3), FIELD(0))) \
  X(ml_kem512_keygen_many, 19456, 1, COUNT <= BATCH && HAS(0, 64 * COUNT) && HAS(1, 1 * COUNT) && HAS(2, 800 * COUNT) && HAS(3, 1632 * COUNT) && HAS(4, 64 * COUNT), mlkem_keygen_many(&ML_KEM512, FIELD(1), FIELD(2), FIELD(3), FIELD(4), COUNT, FIELD(0))) \
  X(ml_kem512_encapsulate, 11264, 1, HAS(0, 800) && HAS(1, 32) && HAS(2, 768) && HAS(3, 32), mlkem_encapsulate(&ML_KEM512, FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(ml_kem512_encapsulate_many, 15360, 1, COUNT <= BATCH && HAS(0, 800 * COUNT) && HAS(1, 32 * COUNT) && HAS(2, 1 * COUNT) && HAS(3, 768 * COUNT) && HAS(4, 32 * COUNT), mlkem_encapsulate_many(&ML_KEM512, FIELD(2), FIELD(3), FIELD(4), COUNT, FIELD(0), FIELD(1))) \
  X(ml_kem512_decapsulate, 15360, 1, HAS(0, 768) && (HAS(1, 1632) || HAS(1, 64)) && HAS(2, 32), mlkem_decapsulate(&ML_KEM512, FIELD(2), FIELD(0), FIELD(1), BYTES(1))) \
  X(ml_kem512_decapsulate_many, 19456, 1, COUNT <= BATCH && HAS(0, 768 * COUNT) && (HAS(1, 1632) || HAS(1, 64)) && HAS(2, 1 * COUNT) && HAS(3, 32 * COUNT), mlkem_decapsulate_many(&ML_KEM512, FIELD(2), FIELD(3), COUNT, FIELD(0), FIELD(1), BYTES(1))) \
  X(ml_kem512_public_key, 15360, 1, (HAS(0, 1632) || HAS(0, 64)) && HAS(1, 800), mlkem_public_key(&ML_KEM512, FIELD(1), FIELD(0), BYTES(0))) \
  X(ml_kem512_prepare, 9216, 1, HAS(0, 800) && HAS(1, MLKEM_KEY_BYTES(2, false)), mlkem_prepare(&ML_KEM512, FIELD(1), FIELD(0))) \
  X(ml_kem512_prepare_secret, 9216, 1, (HAS(0, 1632) || HAS(0, 64)) && HAS(1, MLKEM_KEY_BYTES(2, true)), mlkem_prepare_secret(&ML_KEM512, FIELD(1), FIELD(0), BYTES(0))) \
  X(ml_kem512_encapsulate_prepared, 9216, 1, HAS(0, MLKEM_KEY_BYTES(2, false)) && HAS(1, 32) && HAS(2, 768) && HAS(3, 32), mlkem_encapsulate_prepared(&ML_KEM512, FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(ml_kem512_decapsulate_prepared, 9216, 1, HAS(0, 768) && HAS(1, MLKEM_KEY_BYTES(2, true)) && HAS(2, 32), mlkem_decapsulate_prepared(&ML_KEM512, FIELD(2), FIELD(0), FIELD(1))) \
  X(ml_kem512_decapsulate_matching, 15360, 1, HAS(0, MLKEM_KEY_BYTES(2, false)) && HAS(1, 768) && (HAS(2, 1632) || HAS(2, 64)) && HAS(3, 32), mlkem_decapsulate_matching(&ML_KEM512, FIELD(3), FIELD(0), FIELD(1), FIELD(2), BYTES(2))) \
  X(ml_kem768_keygen, 21504, 1, HAS(0, 64) && HAS(1, 1184) && HAS(2, 2400) && HAS(3, 64), mlkem_keygen(&ML_KEM768, FIELD(1), FIELD(2), FIELD(3), FIELD(0))) \
  X(ml_kem768_keygen_many, 25600, 1, COUNT <= BATCH && HAS(0, 64 * COUNT) && HAS(1, 1 * COUNT) && HAS(2, 1184 * COUNT) && HAS(3, 2400 * COUNT) && HAS(4, 64 * COUNT), mlkem_keygen_many(&ML_KEM768, FIELD(1), FIELD(2), FIELD(3), FIELD(4), COUNT, FIELD(0))) \
  X(ml_kem768_encapsulate, 16384, 1, HAS(0, 1184) && HAS(1, 32) && HAS(2, 1088) && HAS(3, 32), mlkem_encapsulate(&ML_KEM768, FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(ml_kem768_encapsulate_many, 20480, 1, COUNT <= BATCH && HAS(0, 1184 * COUNT) && HAS(1, 32 * COUNT) && HAS(2, 1 * COUNT) && HAS(3, 1088 * COUNT) && HAS(4, 32 * COUNT), mlkem_encapsulate_many(&ML_KEM768, FIELD(2), FIELD(3), FIELD(4), COUNT, FIELD(0), FIELD(1))) \
  X(ml_kem768_decapsulate, 21504, 1, HAS(0, 1088) && (HAS(1, 2400) || HAS(1, 64)) && HAS(2, 32), mlkem_decapsulate(&ML_KEM768, FIELD(2), FIELD(0), FIELD(1), BYTES(1))) \
  X(ml_kem768_decapsulate_many, 25600, 1, COUNT <= BATCH && HAS(0, 1088 * COUNT) && (HAS(1, 2400) || HAS(1, 64)) && HAS(2, 1 * COUNT) && HAS(3, 32 * COUNT), mlkem_decapsulate_many(&ML_KEM768, FIELD(2), FIELD(3), COUNT, FIELD(0), FIELD(1), BYTES(1))) \
  X(ml_kem768_public_key, 21504, 1, (HAS(0, 2400) || HAS(0, 64)) && HAS(1, 1184), mlkem_public_key(&ML_KEM768, FIELD(1), FIELD(0), BYTES(0))) \
  X(ml_kem768_prepare, 11264, 1, HAS(0, 1184) && HAS(1, MLKEM_KEY_BYTES(3, false)), mlkem_prepare(&ML_KEM768, FIELD(1), FIELD(0))) \
  X(ml_kem768_prepare_secret, 11264, 1, (HAS(0, 2400) || HAS(0, 64)) && HAS(1, MLKEM_KEY_BYTES(3, true)), mlkem_prepare_secret(&ML_KEM768, FIELD(1), FIELD(0), BYTES(0))) \
  X(ml_kem768_encapsulate_prepared, 11264, 1, HAS(0, MLKEM_KEY_BYTES(3, false)) && HAS(1, 32) && HAS(2, 1088) && HAS(3, 32), mlkem_encapsulate_prepared(&ML_KEM768, FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(ml_kem768_decapsulate_prepared, 11264, 1, HAS(0, 1088) && HAS(1, MLKEM_KEY_BYTES(3, true)) && HAS(2, 32), mlkem_decapsulate_prepared(&ML_KEM768, FIELD(2), FIELD(0), FIELD(1))) \
  X(ml_kem768_decapsulate_matching, 21504, 1, HAS(0, MLKEM_KEY_BYTES(3, false)) && HAS(1, 1088) && (HAS(2, 2400) || HAS(2, 64)) && HAS(3, 32), mlkem_decapsulate_matching(&ML_KEM768, FIELD(3), FIELD(0), FIELD(1), FIELD(2), BYTES(2))) \
  X(ml_kem1024_keygen, 28672, 1, HAS(0, 64) && HAS(1, 1568) && HAS(2, 3168) && HAS(3, 64), mlkem_keygen(&ML_KEM1024, FIELD(1), FIELD(2), FIELD(3), FIELD(0))) \
  X(ml_kem1024_keygen_many, 32768, 1, COUNT <= BATCH && HAS(0, 64 * COUNT) && HAS(1, 1 * COUNT) && HAS(2, 1568 * COUNT) && HAS(3, 3168 * COUNT) && HAS(4, 64 * COUNT), mlkem_keygen_many(&ML_KEM1024, FIELD(1), FIELD(2), FIELD(3), FIELD(4), COUNT, FIELD(0))) \
  X(ml_kem1024_encapsulate, 22528, 1, HAS(0, 1568) && HAS(1, 32) && HAS(2, 1568) && HAS(3, 32), mlkem_encapsulate(&ML_KEM1024, FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(ml_kem1024_encapsulate_many, 26624, 1, COUNT <= BATCH && HAS(0, 1568 * COUNT) && HAS(1, 32 * COUNT) && HAS(2, 1 * COUNT) && HAS(3, 1568 * COUNT) && HAS(4, 32 * COUNT), mlkem_encapsulate_many(&ML_KEM1024, FIELD(2), FIELD(3), FIELD(4), COUNT, FIELD(0), FIELD(1))) \
  X(ml_kem1024_decapsulate, 28672, 1, HAS(0, 1568) && (HAS(1, 3168) || HAS(1, 64)) && HAS(2, 32), mlkem_decapsulate(&ML_KEM1024, FIELD(2), FIELD(0), FIELD(1), BYTES(1))) \
  X(ml_kem1024_decapsulate_many, 32768, 1, COUNT <= BATCH && HAS(0, 1568 * COUNT) && (HAS(1, 3168) || HAS(1, 64)) && HAS(2, 1 * COUNT) && HAS(3, 32 * COUNT), mlkem_decapsulate_many(&ML_KEM1024, FIELD(2), FIELD(3), COUNT, FIELD(0), FIELD(1), BYTES(1))) \
  X(ml_kem1024_public_key, 28672, 1, (HAS(0, 3168) || HAS(0, 64)) && HAS(1, 1568), mlkem_public_key(&ML_KEM1024, FIELD(1), FIELD(0), BYTES(0))) \
  X(ml_kem1024_prepare, 14336, 1, HAS(0, 1568) && HAS(1, MLKEM_KEY_BYTES(4, false)), mlkem_prepare(&ML_KEM1024, FIELD(1), FIELD(0))) \
  X(ml_kem1024_prepare_secret, 14336, 1, (HAS(0, 3168) || HAS(0, 64)) && HAS(1, MLKEM_KEY_BYTES(4, true)), mlkem_prepare_secret(&ML_KEM1024, FIELD(1), FIELD(0), BYTES(0))) \
  X(ml_kem1024_encapsulate_prepared, 14336, 1, HAS(0, MLKEM_KEY_BYTES(4, false)) && HAS(1, 32) && HAS(2, 1568) && HAS(3, 32), mlkem_encapsulate_prepared(&ML_KEM1024, FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(ml_kem1024_decapsulate_prepared, 14336, 1, HAS(0, 1568) && HAS(1, MLKEM_KEY_BYTES(4, true)) && HAS(2, 32), mlkem_decapsulate_prepared(&ML_KEM1024, FIELD(2), FIELD(0), FIELD(1))) \
  X(ml_kem1024_decapsulate_matching, 28672, 1, HAS(0, MLKEM_KEY_BYTES(4, false)) && HAS(1, 1568) && (HAS(2, 3168) || HAS(2, 64)) && HAS(3, 32), mlkem_decapsulate_matching(&ML_KEM1024, FIELD(3), FIELD(0), FIELD(1), FIELD(2), BYTES(2)))
#include "../src/entries.h"
