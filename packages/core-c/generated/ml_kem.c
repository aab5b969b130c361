// Written by `npm run generate`. Do not edit.
#include "../src/scheme/mlkem_batch.h"
#include "../src/scheme/key_handling.h"

#define NK_FAMILY ml_kem
#define NK_OPERATIONS(X) \
  X(ml_kem512_keygen, 2624, 15360, 1, mlkem_keygen(&ML_KEM512, frame + 64, frame + 896, frame + 2560, frame + 0)) \
  X(ml_kem512_public_key, 2560, 15360, 1, mlkem_public_key(&ML_KEM512, frame + 1728, frame + 0, frame + 1664)) \
  X(ml_kem512_encapsulate, 1728, 11264, 1, mlkem_encapsulate(&ML_KEM512, frame + 896, frame + 1664, frame + 0, frame + 832)) \
  X(ml_kem512_decapsulate, 2560, 15360, 1, mlkem_decapsulate(&ML_KEM512, frame + 2496, frame + 0, frame + 768, frame + 2432)) \
  X(ml_kem512_prepare, 4352, 9216, 1, mlkem_prepare(&ML_KEM512, frame + 832, frame + 0)) \
  X(ml_kem512_prepare_secret, 6400, 9216, 1, mlkem_prepare_secret(&ML_KEM512, frame + 1728, frame + 0, frame + 1664)) \
  X(ml_kem512_encapsulate_prepared, 4416, 9216, 1, mlkem_encapsulate_prepared(&ML_KEM512, frame + 3584, frame + 4352, frame + 0, frame + 3520)) \
  X(ml_kem512_decapsulate_prepared, 5504, 9216, 1, mlkem_decapsulate_prepared(&ML_KEM512, frame + 5440, frame + 0, frame + 768)) \
  X(ml_kem512_decapsulate_matching, 6080, 15360, 1, mlkem_decapsulate_matching(&ML_KEM512, frame + 6016, frame + 0, frame + 3520, frame + 4288, frame + 5952)) \
  X(ml_kem768_keygen, 3776, 21504, 1, mlkem_keygen(&ML_KEM768, frame + 64, frame + 1280, frame + 3712, frame + 0)) \
  X(ml_kem768_public_key, 3712, 21504, 1, mlkem_public_key(&ML_KEM768, frame + 2496, frame + 0, frame + 2432)) \
  X(ml_kem768_encapsulate, 2432, 16384, 1, mlkem_encapsulate(&ML_KEM768, frame + 1280, frame + 2368, frame + 0, frame + 1216)) \
  X(ml_kem768_decapsulate, 3648, 21504, 1, mlkem_decapsulate(&ML_KEM768, frame + 3584, frame + 0, frame + 1088, frame + 3520)) \
  X(ml_kem768_prepare, 8192, 11264, 1, mlkem_prepare(&ML_KEM768, frame + 1216, frame + 0)) \
  X(ml_kem768_prepare_secret, 11200, 11264, 1, mlkem_prepare_secret(&ML_KEM768, frame + 2496, frame + 0, frame + 2432)) \
  X(ml_kem768_encapsulate_prepared, 8192, 11264, 1, mlkem_encapsulate_prepared(&ML_KEM768, frame + 7040, frame + 8128, frame + 0, frame + 6976)) \
  X(ml_kem768_decapsulate_prepared, 9856, 11264, 1, mlkem_decapsulate_prepared(&ML_KEM768, frame + 9792, frame + 0, frame + 1088)) \
  X(ml_kem768_decapsulate_matching, 10624, 21504, 1, mlkem_decapsulate_matching(&ML_KEM768, frame + 10560, frame + 0, frame + 6976, frame + 8064, frame + 10496)) \
  X(ml_kem1024_keygen, 4928, 28672, 1, mlkem_keygen(&ML_KEM1024, frame + 64, frame + 1664, frame + 4864, frame + 0)) \
  X(ml_kem1024_public_key, 4864, 28672, 1, mlkem_public_key(&ML_KEM1024, frame + 3264, frame + 0, frame + 3200)) \
  X(ml_kem1024_encapsulate, 3328, 22528, 1, mlkem_encapsulate(&ML_KEM1024, frame + 1664, frame + 3264, frame + 0, frame + 1600)) \
  X(ml_kem1024_decapsulate, 4928, 28672, 1, mlkem_decapsulate(&ML_KEM1024, frame + 4864, frame + 0, frame + 1600, frame + 4800)) \
  X(ml_kem1024_prepare, 13184, 14336, 1, mlkem_prepare(&ML_KEM1024, frame + 1600, frame + 0)) \
  X(ml_kem1024_prepare_secret, 17152, 14336, 1, mlkem_prepare_secret(&ML_KEM1024, frame + 3264, frame + 0, frame + 3200)) \
  X(ml_kem1024_encapsulate_prepared, 13312, 14336, 1, mlkem_encapsulate_prepared(&ML_KEM1024, frame + 11648, frame + 13248, frame + 0, frame + 11584)) \
  X(ml_kem1024_decapsulate_prepared, 15552, 14336, 1, mlkem_decapsulate_prepared(&ML_KEM1024, frame + 15488, frame + 0, frame + 1600)) \
  X(ml_kem1024_decapsulate_matching, 16512, 28672, 1, mlkem_decapsulate_matching(&ML_KEM1024, frame + 16448, frame + 0, frame + 11584, frame + 13184, frame + 16384)) \
  X(ml_kem_compare, 6464, 1024, 1, keys_compare(3168, frame + 6400, frame + 0, frame + 3200)) \
  X(ml_kem_absorb, 704, 2048, 1, keys_absorb(frame + 448, frame + 0, frame + 256)) \
  X(ml_kem512_keygen_many, 41088, 19456, 1, mlkem_keygen_many(&ML_KEM512, frame + 1088, frame + 1152, frame + 13952, frame + 40064, frame + 0, frame + 64)) \
  X(ml_kem512_encapsulate_many, 26240, 15360, 1, mlkem_encapsulate_many(&ML_KEM512, frame + 13376, frame + 13440, frame + 25728, frame + 0, frame + 64, frame + 12864)) \
  X(ml_kem512_decapsulate_many, 14656, 19456, 1, mlkem_decapsulate_many(&ML_KEM512, frame + 14080, frame + 14144, frame + 0, frame + 64, frame + 12352, frame + 14016)) \
  X(ml_kem768_keygen_many, 59520, 25600, 1, mlkem_keygen_many(&ML_KEM768, frame + 1088, frame + 1152, frame + 20096, frame + 58496, frame + 0, frame + 64)) \
  X(ml_kem768_encapsulate_many, 37504, 20480, 1, mlkem_encapsulate_many(&ML_KEM768, frame + 19520, frame + 19584, frame + 36992, frame + 0, frame + 64, frame + 19008)) \
  X(ml_kem768_decapsulate_many, 20544, 25600, 1, mlkem_decapsulate_many(&ML_KEM768, frame + 19968, frame + 20032, frame + 0, frame + 64, frame + 17472, frame + 19904)) \
  X(ml_kem1024_keygen_many, 77952, 32768, 1, mlkem_keygen_many(&ML_KEM1024, frame + 1088, frame + 1152, frame + 26240, frame + 76928, frame + 0, frame + 64)) \
  X(ml_kem1024_encapsulate_many, 51328, 26624, 1, mlkem_encapsulate_many(&ML_KEM1024, frame + 25664, frame + 25728, frame + 50816, frame + 0, frame + 64, frame + 25152)) \
  X(ml_kem1024_decapsulate_many, 28992, 32768, 1, mlkem_decapsulate_many(&ML_KEM1024, frame + 28416, frame + 28480, frame + 0, frame + 64, frame + 25152, frame + 28352))
#include "../src/entries.h"
