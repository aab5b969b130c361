// Written by `npm run generate`. Do not edit.
#include "../src/mldsa/operations.h"
#include "../src/hash/key_handling.h"

#define NK_FAMILY ml_dsa
#define NK_STRUCT_SIZES MLDSA_KEY_BYTES(mldsa_signer, 4, 4), MLDSA_KEY_BYTES(mldsa_verifier, 4, 4), MLDSA_KEY_BYTES(mldsa_signer, 6, 5), MLDSA_KEY_BYTES(mldsa_verifier, 6, 5), MLDSA_KEY_BYTES(mldsa_signer, 8, 7), MLDSA_KEY_BYTES(mldsa_verifier, 8, 7)
#define NK_OPERATIONS(X) \
  X(ml_dsa_compare, 2048, 1, HAS_UP_TO(0, 8192) && HAS_UP_TO(1, 8192) && HAS(2, 1), keys_compare(FIELD(2), FIELD(0), BYTES(0), FIELD(1), BYTES(1))) \
  X(ml_dsa_shake_start, 2048, 1, HAS(0, 200), keys_shake_start(FIELD(0))) \
  X(ml_dsa_shake_absorb, 2048, 1, HAS(0, 200) && HAS_WORD(1, 135u) && HAS_UP_TO(2, 65536), keys_shake_absorb(FIELD(0), WORD(1), FIELD(2), BYTES(2))) \
  X(ml_dsa_shake_squeeze, 2048, 1, HAS(0, 200) && HAS_WORD(1, 135u) && HAS_UP_TO(2, 1024), keys_shake_squeeze(FIELD(2), BYTES(2), FIELD(0), WORD(1))) \
  X(ml_dsa44_keygen, 51200, 1, HAS(0, 32) && HAS(1, 1312) && HAS(2, 2560) && HAS(3, 32), mldsa_keygen(&MLDSA_44, FIELD(1), FIELD(2), FIELD(3), FIELD(0))) \
  X(ml_dsa44_public_key, 51200, 1, (HAS(0, 2560) || HAS(0, 32)) && HAS(1, 1312), mldsa_public_key(&MLDSA_44, FIELD(1), FIELD(0), BYTES(0))) \
  X(ml_dsa44_sign, 55296, 1, (HAS(0, 2560) || HAS(0, 32)) && HAS_UP_TO(1, 268) && HAS_UP_TO(2, 8192) && HAS(3, 32) && HAS(4, 2420), mldsa_sign(&MLDSA_44, FIELD(4), FIELD(0), BYTES(0), FIELD(1), BYTES(1), FIELD(2), BYTES(2), FIELD(3))) \
  X(ml_dsa44_verify, 39936, 1, HAS(0, 2420) && HAS_UP_TO(1, 268) && HAS_UP_TO(2, 8192) && HAS(3, 1312) && HAS(4, 1), mldsa_verify(&MLDSA_44, FIELD(4), FIELD(0), FIELD(1), BYTES(1), FIELD(2), BYTES(2), FIELD(3))) \
  X(ml_dsa44_prepare_secret, 22528, 1, (HAS(0, 2560) || HAS(0, 32)) && HAS(1, MLDSA_KEY_BYTES(mldsa_signer, 4, 4)) && HAS(2, 64), mldsa_prepare_secret(&MLDSA_44, FIELD(1), FIELD(2), FIELD(0), BYTES(0))) \
  X(ml_dsa44_prepare, 18432, 1, HAS(0, 1312) && HAS(1, MLDSA_KEY_BYTES(mldsa_verifier, 4, 4)) && HAS(2, 64), mldsa_prepare(&MLDSA_44, FIELD(1), FIELD(2), FIELD(0))) \
  X(ml_dsa44_sign_prepared, 26624, 1, HAS_UP_TO(0, 268) && HAS_UP_TO(1, 8192) && HAS(2, 32) && HAS(3, MLDSA_KEY_BYTES(mldsa_signer, 4, 4)) && HAS(4, 2420), mldsa_sign_prepared(&MLDSA_44, FIELD(4), FIELD(0), BYTES(0), FIELD(1), BYTES(1), FIELD(2), FIELD(3))) \
  X(ml_dsa44_verify_prepared, 18432, 1, HAS(0, 2420) && HAS_UP_TO(1, 268) && HAS_UP_TO(2, 8192) && HAS(3, MLDSA_KEY_BYTES(mldsa_verifier, 4, 4)) && HAS(4, 1), mldsa_verify_prepared(&MLDSA_44, FIELD(4), FIELD(0), FIELD(1), BYTES(1), FIELD(2), BYTES(2), FIELD(3))) \
  X(ml_dsa65_keygen, 69632, 1, HAS(0, 32) && HAS(1, 1952) && HAS(2, 4032) && HAS(3, 32), mldsa_keygen(&MLDSA_65, FIELD(1), FIELD(2), FIELD(3), FIELD(0))) \
  X(ml_dsa65_public_key, 69632, 1, (HAS(0, 4032) || HAS(0, 32)) && HAS(1, 1952), mldsa_public_key(&MLDSA_65, FIELD(1), FIELD(0), BYTES(0))) \
  X(ml_dsa65_sign, 74752, 1, (HAS(0, 4032) || HAS(0, 32)) && HAS_UP_TO(1, 268) && HAS_UP_TO(2, 8192) && HAS(3, 32) && HAS(4, 3309), mldsa_sign(&MLDSA_65, FIELD(4), FIELD(0), BYTES(0), FIELD(1), BYTES(1), FIELD(2), BYTES(2), FIELD(3))) \
  X(ml_dsa65_verify, 56320, 1, HAS(0, 3309) && HAS_UP_TO(1, 268) && HAS_UP_TO(2, 8192) && HAS(3, 1952) && HAS(4, 1), mldsa_verify(&MLDSA_65, FIELD(4), FIELD(0), FIELD(1), BYTES(1), FIELD(2), BYTES(2), FIELD(3))) \
  X(ml_dsa65_prepare_secret, 26624, 1, (HAS(0, 4032) || HAS(0, 32)) && HAS(1, MLDSA_KEY_BYTES(mldsa_signer, 6, 5)) && HAS(2, 64), mldsa_prepare_secret(&MLDSA_65, FIELD(1), FIELD(2), FIELD(0), BYTES(0))) \
  X(ml_dsa65_prepare, 20480, 1, HAS(0, 1952) && HAS(1, MLDSA_KEY_BYTES(mldsa_verifier, 6, 5)) && HAS(2, 64), mldsa_prepare(&MLDSA_65, FIELD(1), FIELD(2), FIELD(0))) \
  X(ml_dsa65_sign_prepared, 31744, 1, HAS_UP_TO(0, 268) && HAS_UP_TO(1, 8192) && HAS(2, 32) && HAS(3, MLDSA_KEY_BYTES(mldsa_signer, 6, 5)) && HAS(4, 3309), mldsa_sign_prepared(&MLDSA_65, FIELD(4), FIELD(0), BYTES(0), FIELD(1), BYTES(1), FIELD(2), FIELD(3))) \
  X(ml_dsa65_verify_prepared, 20480, 1, HAS(0, 3309) && HAS_UP_TO(1, 268) && HAS_UP_TO(2, 8192) && HAS(3, MLDSA_KEY_BYTES(mldsa_verifier, 6, 5)) && HAS(4, 1), mldsa_verify_prepared(&MLDSA_65, FIELD(4), FIELD(0), FIELD(1), BYTES(1), FIELD(2), BYTES(2), FIELD(3))) \
  X(ml_dsa87_keygen, 101376, 1, HAS(0, 32) && HAS(1, 2592) && HAS(2, 4896) && HAS(3, 32), mldsa_keygen(&MLDSA_87, FIELD(1), FIELD(2), FIELD(3), FIELD(0))) \
  X(ml_dsa87_public_key, 101376, 1, (HAS(0, 4896) || HAS(0, 32)) && HAS(1, 2592), mldsa_public_key(&MLDSA_87, FIELD(1), FIELD(0), BYTES(0))) \
  X(ml_dsa87_sign, 108544, 1, (HAS(0, 4896) || HAS(0, 32)) && HAS_UP_TO(1, 268) && HAS_UP_TO(2, 8192) && HAS(3, 32) && HAS(4, 4627), mldsa_sign(&MLDSA_87, FIELD(4), FIELD(0), BYTES(0), FIELD(1), BYTES(1), FIELD(2), BYTES(2), FIELD(3))) \
  X(ml_dsa87_verify, 87040, 1, HAS(0, 4627) && HAS_UP_TO(1, 268) && HAS_UP_TO(2, 8192) && HAS(3, 2592) && HAS(4, 1), mldsa_verify(&MLDSA_87, FIELD(4), FIELD(0), FIELD(1), BYTES(1), FIELD(2), BYTES(2), FIELD(3))) \
  X(ml_dsa87_prepare_secret, 31744, 1, (HAS(0, 4896) || HAS(0, 32)) && HAS(1, MLDSA_KEY_BYTES(mldsa_signer, 8, 7)) && HAS(2, 64), mldsa_prepare_secret(&MLDSA_87, FIELD(1), FIELD(2), FIELD(0), BYTES(0))) \
  X(ml_dsa87_prepare, 24576, 1, HAS(0, 2592) && HAS(1, MLDSA_KEY_BYTES(mldsa_verifier, 8, 7)) && HAS(2, 64), mldsa_prepare(&MLDSA_87, FIELD(1), FIELD(2), FIELD(0))) \
  X(ml_dsa87_sign_prepared, 38912, 1, HAS_UP_TO(0, 268) && HAS_UP_TO(1, 8192) && HAS(2, 32) && HAS(3, MLDSA_KEY_BYTES(mldsa_signer, 8, 7)) && HAS(4, 4627), mldsa_sign_prepared(&MLDSA_87, FIELD(4), FIELD(0), BYTES(0), FIELD(1), BYTES(1), FIELD(2), FIELD(3))) \
  X(ml_dsa87_verify_prepared, 24576, 1, HAS(0, 4627) && HAS_UP_TO(1, 268) && HAS_UP_TO(2, 8192) && HAS(3, MLDSA_KEY_BYTES(mldsa_verifier, 8, 7)) && HAS(4, 1), mldsa_verify_prepared(&MLDSA_87, FIELD(4), FIELD(0), FIELD(1), BYTES(1), FIELD(2), BYTES(2), FIELD(3)))
#include "../src/entries.h"
