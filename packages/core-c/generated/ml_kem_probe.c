// Written by `npm run generate`. Do not edit.
#include "../test/ml_kem_probe.h"
#include "../src/hash/key_handling.h"

#define NK_FAMILY ml_kem_probe
#define NK_STRUCT_SIZES MLKEM_KEY_BYTES(2, false), MLKEM_KEY_BYTES(2, true), MLKEM_KEY_BYTES(3, false), MLKEM_KEY_BYTES(3, true), MLKEM_KEY_BYTES(4, false), MLKEM_KEY_BYTES(4, true)
#define NK_OPERATIONS(X) \
  X(ml_kem_compare, 2048, WORD(2), HAS_UP_TO(0, 8192) && HAS_UP_TO(1, 8192) && HAS_WORD(2, 4294967295u) && HAS(3, 1), keys_compare(FIELD(3), FIELD(0), BYTES(0), FIELD(1), BYTES(1))) \
  X(ml_kem_shake_start, 2048, WORD(0), HAS_WORD(0, 4294967295u) && HAS(1, 200), keys_shake_start(FIELD(1))) \
  X(ml_kem_shake_absorb, 2048, WORD(3), HAS(0, 200) && HAS_WORD(1, 135u) && HAS_UP_TO(2, 65536) && HAS_WORD(3, 4294967295u), keys_shake_absorb(FIELD(0), WORD(1), FIELD(2), BYTES(2))) \
  X(ml_kem_shake_squeeze, 2048, WORD(2), HAS(0, 200) && HAS_WORD(1, 135u) && HAS_WORD(2, 4294967295u) && HAS_UP_TO(3, 1024), keys_shake_squeeze(FIELD(3), BYTES(3), FIELD(0), WORD(1))) \
  X(ml_kem512_keygen, 15360, WORD(1), HAS(0, 64) && HAS_WORD(1, 4294967295u) && HAS(2, 800) && HAS(3, 1632) && HAS(4, 64), mlkem_keygen(&ML_KEM512, FIELD(2), FIELD(3), FIELD(4), FIELD(0))) \
  X(ml_kem512_keygen_many, 19456, WORD(1), COUNT <= BATCH && HAS(0, 64 * COUNT) && HAS_WORD(1, 4294967295u) && HAS(2, 1 * COUNT) && HAS(3, 800 * COUNT) && HAS(4, 1632 * COUNT) && HAS(5, 64 * COUNT), mlkem_keygen_many(&ML_KEM512, FIELD(2), FIELD(3), FIELD(4), FIELD(5), COUNT, FIELD(0))) \
  X(ml_kem512_encapsulate, 11264, WORD(2), HAS(0, 800) && HAS(1, 32) && HAS_WORD(2, 4294967295u) && HAS(3, 768) && HAS(4, 32), mlkem_encapsulate(&ML_KEM512, FIELD(3), FIELD(4), FIELD(0), FIELD(1))) \
  X(ml_kem512_encapsulate_many, 15360, WORD(2), COUNT <= BATCH && HAS(0, 800 * COUNT) && HAS(1, 32 * COUNT) && HAS_WORD(2, 4294967295u) && HAS(3, 1 * COUNT) && HAS(4, 768 * COUNT) && HAS(5, 32 * COUNT), mlkem_encapsulate_many(&ML_KEM512, FIELD(3), FIELD(4), FIELD(5), COUNT, FIELD(0), FIELD(1))) \
  X(ml_kem512_decapsulate, 15360, WORD(2), HAS(0, 768) && (HAS(1, 1632) || HAS(1, 64)) && HAS_WORD(2, 4294967295u) && HAS(3, 32), mlkem_decapsulate(&ML_KEM512, FIELD(3), FIELD(0), FIELD(1), BYTES(1))) \
  X(ml_kem512_decapsulate_many, 19456, WORD(2), COUNT <= BATCH && HAS(0, 768 * COUNT) && (HAS(1, 1632) || HAS(1, 64)) && HAS_WORD(2, 4294967295u) && HAS(3, 1 * COUNT) && HAS(4, 32 * COUNT), mlkem_decapsulate_many(&ML_KEM512, FIELD(3), FIELD(4), COUNT, FIELD(0), FIELD(1), BYTES(1))) \
  X(ml_kem512_public_key, 15360, WORD(1), (HAS(0, 1632) || HAS(0, 64)) && HAS_WORD(1, 4294967295u) && HAS(2, 800), mlkem_public_key(&ML_KEM512, FIELD(2), FIELD(0), BYTES(0))) \
  X(ml_kem512_prepare, 9216, WORD(1), HAS(0, 800) && HAS_WORD(1, 4294967295u) && HAS(2, MLKEM_KEY_BYTES(2, false)), mlkem_prepare(&ML_KEM512, FIELD(2), FIELD(0))) \
  X(ml_kem512_prepare_secret, 9216, WORD(1), (HAS(0, 1632) || HAS(0, 64)) && HAS_WORD(1, 4294967295u) && HAS(2, MLKEM_KEY_BYTES(2, true)), mlkem_prepare_secret(&ML_KEM512, FIELD(2), FIELD(0), BYTES(0))) \
  X(ml_kem512_encapsulate_prepared, 9216, WORD(2), HAS(0, MLKEM_KEY_BYTES(2, false)) && HAS(1, 32) && HAS_WORD(2, 4294967295u) && HAS(3, 768) && HAS(4, 32), mlkem_encapsulate_prepared(&ML_KEM512, FIELD(3), FIELD(4), FIELD(0), FIELD(1))) \
  X(ml_kem512_decapsulate_prepared, 9216, WORD(2), HAS(0, 768) && HAS(1, MLKEM_KEY_BYTES(2, true)) && HAS_WORD(2, 4294967295u) && HAS(3, 32), mlkem_decapsulate_prepared(&ML_KEM512, FIELD(3), FIELD(0), FIELD(1))) \
  X(ml_kem512_decapsulate_matching, 15360, WORD(3), HAS(0, MLKEM_KEY_BYTES(2, false)) && HAS(1, 768) && (HAS(2, 1632) || HAS(2, 64)) && HAS_WORD(3, 4294967295u) && HAS(4, 32), mlkem_decapsulate_matching(&ML_KEM512, FIELD(4), FIELD(0), FIELD(1), FIELD(2), BYTES(2))) \
  X(ml_kem768_keygen, 21504, WORD(1), HAS(0, 64) && HAS_WORD(1, 4294967295u) && HAS(2, 1184) && HAS(3, 2400) && HAS(4, 64), mlkem_keygen(&ML_KEM768, FIELD(2), FIELD(3), FIELD(4), FIELD(0))) \
  X(ml_kem768_keygen_many, 25600, WORD(1), COUNT <= BATCH && HAS(0, 64 * COUNT) && HAS_WORD(1, 4294967295u) && HAS(2, 1 * COUNT) && HAS(3, 1184 * COUNT) && HAS(4, 2400 * COUNT) && HAS(5, 64 * COUNT), mlkem_keygen_many(&ML_KEM768, FIELD(2), FIELD(3), FIELD(4), FIELD(5), COUNT, FIELD(0))) \
  X(ml_kem768_encapsulate, 16384, WORD(2), HAS(0, 1184) && HAS(1, 32) && HAS_WORD(2, 4294967295u) && HAS(3, 1088) && HAS(4, 32), mlkem_encapsulate(&ML_KEM768, FIELD(3), FIELD(4), FIELD(0), FIELD(1))) \
  X(ml_kem768_encapsulate_many, 20480, WORD(2), COUNT <= BATCH && HAS(0, 1184 * COUNT) && HAS(1, 32 * COUNT) && HAS_WORD(2, 4294967295u) && HAS(3, 1 * COUNT) && HAS(4, 1088 * COUNT) && HAS(5, 32 * COUNT), mlkem_encapsulate_many(&ML_KEM768, FIELD(3), FIELD(4), FIELD(5), COUNT, FIELD(0), FIELD(1))) \
  X(ml_kem768_decapsulate, 21504, WORD(2), HAS(0, 1088) && (HAS(1, 2400) || HAS(1, 64)) && HAS_WORD(2, 4294967295u) && HAS(3, 32), mlkem_decapsulate(&ML_KEM768, FIELD(3), FIELD(0), FIELD(1), BYTES(1))) \
  X(ml_kem768_decapsulate_many, 25600, WORD(2), COUNT <= BATCH && HAS(0, 1088 * COUNT) && (HAS(1, 2400) || HAS(1, 64)) && HAS_WORD(2, 4294967295u) && HAS(3, 1 * COUNT) && HAS(4, 32 * COUNT), mlkem_decapsulate_many(&ML_KEM768, FIELD(3), FIELD(4), COUNT, FIELD(0), FIELD(1), BYTES(1))) \
  X(ml_kem768_public_key, 21504, WORD(1), (HAS(0, 2400) || HAS(0, 64)) && HAS_WORD(1, 4294967295u) && HAS(2, 1184), mlkem_public_key(&ML_KEM768, FIELD(2), FIELD(0), BYTES(0))) \
  X(ml_kem768_prepare, 11264, WORD(1), HAS(0, 1184) && HAS_WORD(1, 4294967295u) && HAS(2, MLKEM_KEY_BYTES(3, false)), mlkem_prepare(&ML_KEM768, FIELD(2), FIELD(0))) \
  X(ml_kem768_prepare_secret, 11264, WORD(1), (HAS(0, 2400) || HAS(0, 64)) && HAS_WORD(1, 4294967295u) && HAS(2, MLKEM_KEY_BYTES(3, true)), mlkem_prepare_secret(&ML_KEM768, FIELD(2), FIELD(0), BYTES(0))) \
  X(ml_kem768_encapsulate_prepared, 11264, WORD(2), HAS(0, MLKEM_KEY_BYTES(3, false)) && HAS(1, 32) && HAS_WORD(2, 4294967295u) && HAS(3, 1088) && HAS(4, 32), mlkem_encapsulate_prepared(&ML_KEM768, FIELD(3), FIELD(4), FIELD(0), FIELD(1))) \
  X(ml_kem768_decapsulate_prepared, 11264, WORD(2), HAS(0, 1088) && HAS(1, MLKEM_KEY_BYTES(3, true)) && HAS_WORD(2, 4294967295u) && HAS(3, 32), mlkem_decapsulate_prepared(&ML_KEM768, FIELD(3), FIELD(0), FIELD(1))) \
  X(ml_kem768_decapsulate_matching, 21504, WORD(3), HAS(0, MLKEM_KEY_BYTES(3, false)) && HAS(1, 1088) && (HAS(2, 2400) || HAS(2, 64)) && HAS_WORD(3, 4294967295u) && HAS(4, 32), mlkem_decapsulate_matching(&ML_KEM768, FIELD(4), FIELD(0), FIELD(1), FIELD(2), BYTES(2))) \
  X(ml_kem1024_keygen, 28672, WORD(1), HAS(0, 64) && HAS_WORD(1, 4294967295u) && HAS(2, 1568) && HAS(3, 3168) && HAS(4, 64), mlkem_keygen(&ML_KEM1024, FIELD(2), FIELD(3), FIELD(4), FIELD(0))) \
  X(ml_kem1024_keygen_many, 32768, WORD(1), COUNT <= BATCH && HAS(0, 64 * COUNT) && HAS_WORD(1, 4294967295u) && HAS(2, 1 * COUNT) && HAS(3, 1568 * COUNT) && HAS(4, 3168 * COUNT) && HAS(5, 64 * COUNT), mlkem_keygen_many(&ML_KEM1024, FIELD(2), FIELD(3), FIELD(4), FIELD(5), COUNT, FIELD(0))) \
  X(ml_kem1024_encapsulate, 22528, WORD(2), HAS(0, 1568) && HAS(1, 32) && HAS_WORD(2, 4294967295u) && HAS(3, 1568) && HAS(4, 32), mlkem_encapsulate(&ML_KEM1024, FIELD(3), FIELD(4), FIELD(0), FIELD(1))) \
  X(ml_kem1024_encapsulate_many, 26624, WORD(2), COUNT <= BATCH && HAS(0, 1568 * COUNT) && HAS(1, 32 * COUNT) && HAS_WORD(2, 4294967295u) && HAS(3, 1 * COUNT) && HAS(4, 1568 * COUNT) && HAS(5, 32 * COUNT), mlkem_encapsulate_many(&ML_KEM1024, FIELD(3), FIELD(4), FIELD(5), COUNT, FIELD(0), FIELD(1))) \
  X(ml_kem1024_decapsulate, 28672, WORD(2), HAS(0, 1568) && (HAS(1, 3168) || HAS(1, 64)) && HAS_WORD(2, 4294967295u) && HAS(3, 32), mlkem_decapsulate(&ML_KEM1024, FIELD(3), FIELD(0), FIELD(1), BYTES(1))) \
  X(ml_kem1024_decapsulate_many, 32768, WORD(2), COUNT <= BATCH && HAS(0, 1568 * COUNT) && (HAS(1, 3168) || HAS(1, 64)) && HAS_WORD(2, 4294967295u) && HAS(3, 1 * COUNT) && HAS(4, 32 * COUNT), mlkem_decapsulate_many(&ML_KEM1024, FIELD(3), FIELD(4), COUNT, FIELD(0), FIELD(1), BYTES(1))) \
  X(ml_kem1024_public_key, 28672, WORD(1), (HAS(0, 3168) || HAS(0, 64)) && HAS_WORD(1, 4294967295u) && HAS(2, 1568), mlkem_public_key(&ML_KEM1024, FIELD(2), FIELD(0), BYTES(0))) \
  X(ml_kem1024_prepare, 14336, WORD(1), HAS(0, 1568) && HAS_WORD(1, 4294967295u) && HAS(2, MLKEM_KEY_BYTES(4, false)), mlkem_prepare(&ML_KEM1024, FIELD(2), FIELD(0))) \
  X(ml_kem1024_prepare_secret, 14336, WORD(1), (HAS(0, 3168) || HAS(0, 64)) && HAS_WORD(1, 4294967295u) && HAS(2, MLKEM_KEY_BYTES(4, true)), mlkem_prepare_secret(&ML_KEM1024, FIELD(2), FIELD(0), BYTES(0))) \
  X(ml_kem1024_encapsulate_prepared, 14336, WORD(2), HAS(0, MLKEM_KEY_BYTES(4, false)) && HAS(1, 32) && HAS_WORD(2, 4294967295u) && HAS(3, 1568) && HAS(4, 32), mlkem_encapsulate_prepared(&ML_KEM1024, FIELD(3), FIELD(4), FIELD(0), FIELD(1))) \
  X(ml_kem1024_decapsulate_prepared, 14336, WORD(2), HAS(0, 1568) && HAS(1, MLKEM_KEY_BYTES(4, true)) && HAS_WORD(2, 4294967295u) && HAS(3, 32), mlkem_decapsulate_prepared(&ML_KEM1024, FIELD(3), FIELD(0), FIELD(1))) \
  X(ml_kem1024_decapsulate_matching, 28672, WORD(3), HAS(0, MLKEM_KEY_BYTES(4, false)) && HAS(1, 1568) && (HAS(2, 3168) || HAS(2, 64)) && HAS_WORD(3, 4294967295u) && HAS(4, 32), mlkem_decapsulate_matching(&ML_KEM1024, FIELD(4), FIELD(0), FIELD(1), FIELD(2), BYTES(2))) \
  X(mlkem_forward, 0, WORD(1), HAS(0, 512) && HAS_WORD(1, 4294967295u) && HAS(2, 512), probe_mlkem_forward(FIELD(2), FIELD(0))) \
  X(mlkem_inverse, 0, WORD(1), HAS(0, 512) && HAS_WORD(1, 4294967295u) && HAS(2, 512), probe_mlkem_inverse(FIELD(2), FIELD(0))) \
  X(inner_product, 0, WORD(3), HAS(0, 2048) && HAS(1, 2048) && HAS(2, 1) && HAS_WORD(3, 4294967295u) && HAS(4, 512), probe_inner_product(FIELD(4), FIELD(0), FIELD(1), FIELD(2))) \
  X(compress, 0, WORD(2), HAS(0, 512) && HAS(1, 1) && HAS_WORD(2, 4294967295u) && HAS(3, 512) && HAS(4, 512), probe_compress(FIELD(3), FIELD(4), FIELD(0), FIELD(1))) \
  X(noise, 0, WORD(2), HAS(0, 192) && HAS(1, 1) && HAS_WORD(2, 4294967295u) && HAS(3, 512), probe_noise(FIELD(3), FIELD(0), FIELD(1))) \
  X(keccak_alone, 0, WORD(1), HAS(0, 200) && HAS_WORD(1, 4294967295u) && HAS(2, 200), probe_keccak_alone(FIELD(2), FIELD(0))) \
  X(keccak_vectors, 0, WORD(1), HAS(0, 200) && HAS_WORD(1, 4294967295u) && HAS(2, 200), probe_keccak_vectors(FIELD(2), FIELD(0))) \
  X(service, 0, WORD(2), HAS(0, 1024) && HAS(1, 48) && HAS_WORD(2, 4294967295u) && HAS(3, 6144), probe_service(FIELD(3), FIELD(0), FIELD(1)))
#include "../src/entries.h"
