// Written by `npm run generate`. Do not edit.
#include "../test/ml_kem_probe.h"
#include "../src/scheme/key_handling.h"

#define NK_FAMILY ml_kem_probe
#define NK_OPERATIONS(X) \
  X(ml_kem512_keygen, 2688, 15360, load32(frame + 64), mlkem_keygen(&ML_KEM512, frame + 128, frame + 960, frame + 2624, frame + 0)) \
  X(ml_kem512_public_key, 2624, 15360, load32(frame + 1728), mlkem_public_key(&ML_KEM512, frame + 1792, frame + 0, frame + 1664)) \
  X(ml_kem512_encapsulate, 1792, 11264, load32(frame + 896), mlkem_encapsulate(&ML_KEM512, frame + 960, frame + 1728, frame + 0, frame + 832)) \
  X(ml_kem512_decapsulate, 2624, 15360, load32(frame + 2496), mlkem_decapsulate(&ML_KEM512, frame + 2560, frame + 0, frame + 768, frame + 2432)) \
  X(ml_kem512_prepare, 4416, 9216, load32(frame + 832), mlkem_prepare(&ML_KEM512, frame + 896, frame + 0)) \
  X(ml_kem512_prepare_secret, 6464, 9216, load32(frame + 1728), mlkem_prepare_secret(&ML_KEM512, frame + 1792, frame + 0, frame + 1664)) \
  X(ml_kem512_encapsulate_prepared, 4480, 9216, load32(frame + 3584), mlkem_encapsulate_prepared(&ML_KEM512, frame + 3648, frame + 4416, frame + 0, frame + 3520)) \
  X(ml_kem512_decapsulate_prepared, 5568, 9216, load32(frame + 5440), mlkem_decapsulate_prepared(&ML_KEM512, frame + 5504, frame + 0, frame + 768)) \
  X(ml_kem512_decapsulate_matching, 6144, 15360, load32(frame + 6016), mlkem_decapsulate_matching(&ML_KEM512, frame + 6080, frame + 0, frame + 3520, frame + 4288, frame + 5952)) \
  X(ml_kem768_keygen, 3840, 21504, load32(frame + 64), mlkem_keygen(&ML_KEM768, frame + 128, frame + 1344, frame + 3776, frame + 0)) \
  X(ml_kem768_public_key, 3776, 21504, load32(frame + 2496), mlkem_public_key(&ML_KEM768, frame + 2560, frame + 0, frame + 2432)) \
  X(ml_kem768_encapsulate, 2496, 16384, load32(frame + 1280), mlkem_encapsulate(&ML_KEM768, frame + 1344, frame + 2432, frame + 0, frame + 1216)) \
  X(ml_kem768_decapsulate, 3712, 21504, load32(frame + 3584), mlkem_decapsulate(&ML_KEM768, frame + 3648, frame + 0, frame + 1088, frame + 3520)) \
  X(ml_kem768_prepare, 8256, 11264, load32(frame + 1216), mlkem_prepare(&ML_KEM768, frame + 1280, frame + 0)) \
  X(ml_kem768_prepare_secret, 11264, 11264, load32(frame + 2496), mlkem_prepare_secret(&ML_KEM768, frame + 2560, frame + 0, frame + 2432)) \
  X(ml_kem768_encapsulate_prepared, 8256, 11264, load32(frame + 7040), mlkem_encapsulate_prepared(&ML_KEM768, frame + 7104, frame + 8192, frame + 0, frame + 6976)) \
  X(ml_kem768_decapsulate_prepared, 9920, 11264, load32(frame + 9792), mlkem_decapsulate_prepared(&ML_KEM768, frame + 9856, frame + 0, frame + 1088)) \
  X(ml_kem768_decapsulate_matching, 10688, 21504, load32(frame + 10560), mlkem_decapsulate_matching(&ML_KEM768, frame + 10624, frame + 0, frame + 6976, frame + 8064, frame + 10496)) \
  X(ml_kem1024_keygen, 4992, 28672, load32(frame + 64), mlkem_keygen(&ML_KEM1024, frame + 128, frame + 1728, frame + 4928, frame + 0)) \
  X(ml_kem1024_public_key, 4928, 28672, load32(frame + 3264), mlkem_public_key(&ML_KEM1024, frame + 3328, frame + 0, frame + 3200)) \
  X(ml_kem1024_encapsulate, 3392, 22528, load32(frame + 1664), mlkem_encapsulate(&ML_KEM1024, frame + 1728, frame + 3328, frame + 0, frame + 1600)) \
  X(ml_kem1024_decapsulate, 4992, 28672, load32(frame + 4864), mlkem_decapsulate(&ML_KEM1024, frame + 4928, frame + 0, frame + 1600, frame + 4800)) \
  X(ml_kem1024_prepare, 13248, 14336, load32(frame + 1600), mlkem_prepare(&ML_KEM1024, frame + 1664, frame + 0)) \
  X(ml_kem1024_prepare_secret, 17216, 14336, load32(frame + 3264), mlkem_prepare_secret(&ML_KEM1024, frame + 3328, frame + 0, frame + 3200)) \
  X(ml_kem1024_encapsulate_prepared, 13376, 14336, load32(frame + 11648), mlkem_encapsulate_prepared(&ML_KEM1024, frame + 11712, frame + 13312, frame + 0, frame + 11584)) \
  X(ml_kem1024_decapsulate_prepared, 15616, 14336, load32(frame + 15488), mlkem_decapsulate_prepared(&ML_KEM1024, frame + 15552, frame + 0, frame + 1600)) \
  X(ml_kem1024_decapsulate_matching, 16576, 28672, load32(frame + 16448), mlkem_decapsulate_matching(&ML_KEM1024, frame + 16512, frame + 0, frame + 11584, frame + 13184, frame + 16384)) \
  X(ml_kem_compare, 6528, 1024, load32(frame + 6400), keys_compare(3168, frame + 6464, frame + 0, frame + 3200)) \
  X(ml_kem_absorb, 768, 2048, load32(frame + 448), keys_absorb(frame + 512, frame + 0, frame + 256)) \
  X(ml_kem512_keygen_many, 41152, 19456, load32(frame + 1088), mlkem_keygen_many(&ML_KEM512, frame + 1152, frame + 1216, frame + 14016, frame + 40128, frame + 0, frame + 64)) \
  X(ml_kem512_encapsulate_many, 26304, 15360, load32(frame + 13376), mlkem_encapsulate_many(&ML_KEM512, frame + 13440, frame + 13504, frame + 25792, frame + 0, frame + 64, frame + 12864)) \
  X(ml_kem512_decapsulate_many, 14720, 19456, load32(frame + 14080), mlkem_decapsulate_many(&ML_KEM512, frame + 14144, frame + 14208, frame + 0, frame + 64, frame + 12352, frame + 14016)) \
  X(ml_kem768_keygen_many, 59584, 25600, load32(frame + 1088), mlkem_keygen_many(&ML_KEM768, frame + 1152, frame + 1216, frame + 20160, frame + 58560, frame + 0, frame + 64)) \
  X(ml_kem768_encapsulate_many, 37568, 20480, load32(frame + 19520), mlkem_encapsulate_many(&ML_KEM768, frame + 19584, frame + 19648, frame + 37056, frame + 0, frame + 64, frame + 19008)) \
  X(ml_kem768_decapsulate_many, 20608, 25600, load32(frame + 19968), mlkem_decapsulate_many(&ML_KEM768, frame + 20032, frame + 20096, frame + 0, frame + 64, frame + 17472, frame + 19904)) \
  X(ml_kem1024_keygen_many, 78016, 32768, load32(frame + 1088), mlkem_keygen_many(&ML_KEM1024, frame + 1152, frame + 1216, frame + 26304, frame + 76992, frame + 0, frame + 64)) \
  X(ml_kem1024_encapsulate_many, 51392, 26624, load32(frame + 25664), mlkem_encapsulate_many(&ML_KEM1024, frame + 25728, frame + 25792, frame + 50880, frame + 0, frame + 64, frame + 25152)) \
  X(ml_kem1024_decapsulate_many, 29056, 32768, load32(frame + 28416), mlkem_decapsulate_many(&ML_KEM1024, frame + 28480, frame + 28544, frame + 0, frame + 64, frame + 25152, frame + 28352)) \
  X(mlkem_forward, 1088, 0, load32(frame + 512), probe_mlkem_forward(frame + 576, frame + 0)) \
  X(mlkem_inverse, 1088, 0, load32(frame + 512), probe_mlkem_inverse(frame + 576, frame + 0)) \
  X(inner_product, 4736, 0, load32(frame + 4160), probe_inner_product(frame + 4224, frame + 0, frame + 2048, frame + 4096)) \
  X(compress, 1664, 0, load32(frame + 576), probe_compress(frame + 640, frame + 1152, frame + 0, frame + 512)) \
  X(noise, 832, 0, load32(frame + 256), probe_noise(frame + 320, frame + 0, frame + 192)) \
  X(keccak_alone, 576, 0, load32(frame + 256), probe_keccak_alone(frame + 320, frame + 0)) \
  X(keccak_vectors, 576, 0, load32(frame + 256), probe_keccak_vectors(frame + 320, frame + 0)) \
  X(queue, 7296, 0, load32(frame + 1088), probe_queue(frame + 1152, frame + 0, frame + 1024))
#include "../src/entries.h"
