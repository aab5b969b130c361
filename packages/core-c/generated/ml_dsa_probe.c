// Written by `npm run generate`. Do not edit.
#include "../test/ml_dsa_probe.h"
#include "../src/hash/key_handling.h"

#define NK_FAMILY ml_dsa_probe
#define NK_STRUCT_SIZES MLDSA_KEY_BYTES(mldsa_signer, 4, 4), MLDSA_KEY_BYTES(mldsa_verifier, 4, 4), MLDSA_KEY_BYTES(mldsa_signer, 6, 5), MLDSA_KEY_BYTES(mldsa_verifier, 6, 5), MLDSA_KEY_BYTES(mldsa_signer, 8, 7), MLDSA_KEY_BYTES(mldsa_verifier, 8, 7)
#define NK_OPERATIONS(X) \
  X(ml_dsa_compare, 2048, WORD(2), HAS_UP_TO(0, 8192) && HAS_UP_TO(1, 8192) && HAS_WORD(2, 4294967295u) && HAS(3, 1), keys_compare(FIELD(3), FIELD(0), BYTES(0), FIELD(1), BYTES(1))) \
  X(ml_dsa_shake_start, 2048, WORD(0), HAS_WORD(0, 4294967295u) && HAS(1, 200), keys_shake_start(FIELD(1))) \
  X(ml_dsa_shake_absorb, 2048, WORD(3), HAS(0, 200) && HAS_WORD(1, 135u) && HAS_UP_TO(2, 65536) && HAS_WORD(3, 4294967295u), keys_shake_absorb(FIELD(0), WORD(1), FIELD(2), BYTES(2))) \
  X(ml_dsa_shake_squeeze, 2048, WORD(2), HAS(0, 200) && HAS_WORD(1, 135u) && HAS_WORD(2, 4294967295u) && HAS_UP_TO(3, 1024), keys_shake_squeeze(FIELD(3), BYTES(3), FIELD(0), WORD(1))) \
  X(ml_dsa44_keygen, 51200, WORD(1), HAS(0, 32) && HAS_WORD(1, 4294967295u) && HAS(2, 1312) && HAS(3, 2560) && HAS(4, 32), mldsa_keygen(&MLDSA_44, FIELD(2), FIELD(3), FIELD(4), FIELD(0))) \
  X(ml_dsa44_public_key, 51200, WORD(1), (HAS(0, 2560) || HAS(0, 32)) && HAS_WORD(1, 4294967295u) && HAS(2, 1312), mldsa_public_key(&MLDSA_44, FIELD(2), FIELD(0), BYTES(0))) \
  X(ml_dsa44_sign, 55296, WORD(4), (HAS(0, 2560) || HAS(0, 32)) && HAS_UP_TO(1, 268) && HAS_UP_TO(2, 8192) && HAS(3, 32) && HAS_WORD(4, 4294967295u) && HAS(5, 2420), mldsa_sign(&MLDSA_44, FIELD(5), FIELD(0), BYTES(0), FIELD(1), BYTES(1), FIELD(2), BYTES(2), FIELD(3))) \
  X(ml_dsa44_verify, 39936, WORD(4), HAS(0, 2420) && HAS_UP_TO(1, 268) && HAS_UP_TO(2, 8192) && HAS(3, 1312) && HAS_WORD(4, 4294967295u) && HAS(5, 1), mldsa_verify(&MLDSA_44, FIELD(5), FIELD(0), FIELD(1), BYTES(1), FIELD(2), BYTES(2), FIELD(3))) \
  X(ml_dsa44_prepare_secret, 22528, WORD(1), (HAS(0, 2560) || HAS(0, 32)) && HAS_WORD(1, 4294967295u) && HAS(2, MLDSA_KEY_BYTES(mldsa_signer, 4, 4)) && HAS(3, 64), mldsa_prepare_secret(&MLDSA_44, FIELD(2), FIELD(3), FIELD(0), BYTES(0))) \
  X(ml_dsa44_prepare, 18432, WORD(1), HAS(0, 1312) && HAS_WORD(1, 4294967295u) && HAS(2, MLDSA_KEY_BYTES(mldsa_verifier, 4, 4)) && HAS(3, 64), mldsa_prepare(&MLDSA_44, FIELD(2), FIELD(3), FIELD(0))) \
  X(ml_dsa44_sign_prepared, 26624, WORD(4), HAS_UP_TO(0, 268) && HAS_UP_TO(1, 8192) && HAS(2, 32) && HAS(3, MLDSA_KEY_BYTES(mldsa_signer, 4, 4)) && HAS_WORD(4, 4294967295u) && HAS(5, 2420), mldsa_sign_prepared(&MLDSA_44, FIELD(5), FIELD(0), BYTES(0), FIELD(1), BYTES(1), FIELD(2), FIELD(3))) \
  X(ml_dsa44_verify_prepared, 18432, WORD(4), HAS(0, 2420) && HAS_UP_TO(1, 268) && HAS_UP_TO(2, 8192) && HAS(3, MLDSA_KEY_BYTES(mldsa_verifier, 4, 4)) && HAS_WORD(4, 4294967295u) && HAS(5, 1), mldsa_verify_prepared(&MLDSA_44, FIELD(5), FIELD(0), FIELD(1), BYTES(1), FIELD(2), BYTES(2), FIELD(3))) \
  X(ml_dsa65_keygen, 69632, WORD(1), HAS(0, 32) && HAS_WORD(1, 4294967295u) && HAS(2, 1952) && HAS(3, 4032) && HAS(4, 32), mldsa_keygen(&MLDSA_65, FIELD(2), FIELD(3), FIELD(4), FIELD(0))) \
  X(ml_dsa65_public_key, 69632, WORD(1), (HAS(0, 4032) || HAS(0, 32)) && HAS_WORD(1, 4294967295u) && HAS(2, 1952), mldsa_public_key(&MLDSA_65, FIELD(2), FIELD(0), BYTES(0))) \
  X(ml_dsa65_sign, 74752, WORD(4), (HAS(0, 4032) || HAS(0, 32)) && HAS_UP_TO(1, 268) && HAS_UP_TO(2, 8192) && HAS(3, 32) && HAS_WORD(4, 4294967295u) && HAS(5, 3309), mldsa_sign(&MLDSA_65, FIELD(5), FIELD(0), BYTES(0), FIELD(1), BYTES(1), FIELD(2), BYTES(2), FIELD(3))) \
  X(ml_dsa65_verify, 56320, WORD(4), HAS(0, 3309) && HAS_UP_TO(1, 268) && HAS_UP_TO(2, 8192) && HAS(3, 1952) && HAS_WORD(4, 4294967295u) && HAS(5, 1), mldsa_verify(&MLDSA_65, FIELD(5), FIELD(0), FIELD(1), BYTES(1), FIELD(2), BYTES(2), FIELD(3))) \
  X(ml_dsa65_prepare_secret, 26624, WORD(1), (HAS(0, 4032) || HAS(0, 32)) && HAS_WORD(1, 4294967295u) && HAS(2, MLDSA_KEY_BYTES(mldsa_signer, 6, 5)) && HAS(3, 64), mldsa_prepare_secret(&MLDSA_65, FIELD(2), FIELD(3), FIELD(0), BYTES(0))) \
  X(ml_dsa65_prepare, 20480, WORD(1), HAS(0, 1952) && HAS_WORD(1, 4294967295u) && HAS(2, MLDSA_KEY_BYTES(mldsa_verifier, 6, 5)) && HAS(3, 64), mldsa_prepare(&MLDSA_65, FIELD(2), FIELD(3), FIELD(0))) \
  X(ml_dsa65_sign_prepared, 31744, WORD(4), HAS_UP_TO(0, 268) && HAS_UP_TO(1, 8192) && HAS(2, 32) && HAS(3, MLDSA_KEY_BYTES(mldsa_signer, 6, 5)) && HAS_WORD(4, 4294967295u) && HAS(5, 3309), mldsa_sign_prepared(&MLDSA_65, FIELD(5), FIELD(0), BYTES(0), FIELD(1), BYTES(1), FIELD(2), FIELD(3))) \
  X(ml_dsa65_verify_prepared, 20480, WORD(4), HAS(0, 3309) && HAS_UP_TO(1, 268) && HAS_UP_TO(2, 8192) && HAS(3, MLDSA_KEY_BYTES(mldsa_verifier, 6, 5)) && HAS_WORD(4, 4294967295u) && HAS(5, 1), mldsa_verify_prepared(&MLDSA_65, FIELD(5), FIELD(0), FIELD(1), BYTES(1), FIELD(2), BYTES(2), FIELD(3))) \
  X(ml_dsa87_keygen, 101376, WORD(1), HAS(0, 32) && HAS_WORD(1, 4294967295u) && HAS(2, 2592) && HAS(3, 4896) && HAS(4, 32), mldsa_keygen(&MLDSA_87, FIELD(2), FIELD(3), FIELD(4), FIELD(0))) \
  X(ml_dsa87_public_key, 101376, WORD(1), (HAS(0, 4896) || HAS(0, 32)) && HAS_WORD(1, 4294967295u) && HAS(2, 2592), mldsa_public_key(&MLDSA_87, FIELD(2), FIELD(0), BYTES(0))) \
  X(ml_dsa87_sign, 108544, WORD(4), (HAS(0, 4896) || HAS(0, 32)) && HAS_UP_TO(1, 268) && HAS_UP_TO(2, 8192) && HAS(3, 32) && HAS_WORD(4, 4294967295u) && HAS(5, 4627), mldsa_sign(&MLDSA_87, FIELD(5), FIELD(0), BYTES(0), FIELD(1), BYTES(1), FIELD(2), BYTES(2), FIELD(3))) \
  X(ml_dsa87_verify, 87040, WORD(4), HAS(0, 4627) && HAS_UP_TO(1, 268) && HAS_UP_TO(2, 8192) && HAS(3, 2592) && HAS_WORD(4, 4294967295u) && HAS(5, 1), mldsa_verify(&MLDSA_87, FIELD(5), FIELD(0), FIELD(1), BYTES(1), FIELD(2), BYTES(2), FIELD(3))) \
  X(ml_dsa87_prepare_secret, 31744, WORD(1), (HAS(0, 4896) || HAS(0, 32)) && HAS_WORD(1, 4294967295u) && HAS(2, MLDSA_KEY_BYTES(mldsa_signer, 8, 7)) && HAS(3, 64), mldsa_prepare_secret(&MLDSA_87, FIELD(2), FIELD(3), FIELD(0), BYTES(0))) \
  X(ml_dsa87_prepare, 24576, WORD(1), HAS(0, 2592) && HAS_WORD(1, 4294967295u) && HAS(2, MLDSA_KEY_BYTES(mldsa_verifier, 8, 7)) && HAS(3, 64), mldsa_prepare(&MLDSA_87, FIELD(2), FIELD(3), FIELD(0))) \
  X(ml_dsa87_sign_prepared, 38912, WORD(4), HAS_UP_TO(0, 268) && HAS_UP_TO(1, 8192) && HAS(2, 32) && HAS(3, MLDSA_KEY_BYTES(mldsa_signer, 8, 7)) && HAS_WORD(4, 4294967295u) && HAS(5, 4627), mldsa_sign_prepared(&MLDSA_87, FIELD(5), FIELD(0), BYTES(0), FIELD(1), BYTES(1), FIELD(2), FIELD(3))) \
  X(ml_dsa87_verify_prepared, 24576, WORD(4), HAS(0, 4627) && HAS_UP_TO(1, 268) && HAS_UP_TO(2, 8192) && HAS(3, MLDSA_KEY_BYTES(mldsa_verifier, 8, 7)) && HAS_WORD(4, 4294967295u) && HAS(5, 1), mldsa_verify_prepared(&MLDSA_87, FIELD(5), FIELD(0), FIELD(1), BYTES(1), FIELD(2), BYTES(2), FIELD(3))) \
  X(round_44, 0, WORD(1), HAS(0, 32768) && HAS_WORD(1, 4294967295u) && HAS(2, 16384) && HAS(3, 16384) && HAS(4, 16384) && HAS(5, 32768) && HAS(6, 16384), probe_mldsa_round(&MLDSA_44, 32, FIELD(2), FIELD(3), FIELD(4), FIELD(5), FIELD(6), FIELD(0))) \
  X(make_hint_44, 0, WORD(3), HAS(0, 1024) && HAS(1, 1024) && HAS(2, 512) && HAS_WORD(3, 4294967295u) && HAS(4, 512), probe_mldsa_make_hint(&MLDSA_44, FIELD(4), FIELD(0), FIELD(1), FIELD(2))) \
  X(challenge_product_44, 0, WORD(3), HAS(0, 64) && HAS(1, 512) && HAS_WORD(2, 4096u) && HAS_WORD(3, 4294967295u) && HAS(4, 1024), probe_mldsa_challenge_product(&MLDSA_44, FIELD(4), FIELD(0), FIELD(1), WORD(2))) \
  X(bounded_block_44, 0, WORD(2), HAS(0, 208) && HAS_WORD(1, 256u) && HAS_WORD(2, 4294967295u) && HAS(3, 1024) && HAS(4, 4), probe_mldsa_bounded_block(&MLDSA_44, FIELD(3), FIELD(4), FIELD(0), WORD(1))) \
  X(round_65, 0, WORD(1), HAS(0, 32768) && HAS_WORD(1, 4294967295u) && HAS(2, 16384) && HAS(3, 16384) && HAS(4, 16384) && HAS(5, 32768) && HAS(6, 16384), probe_mldsa_round(&MLDSA_65, 32, FIELD(2), FIELD(3), FIELD(4), FIELD(5), FIELD(6), FIELD(0))) \
  X(make_hint_65, 0, WORD(3), HAS(0, 1024) && HAS(1, 1024) && HAS(2, 512) && HAS_WORD(3, 4294967295u) && HAS(4, 512), probe_mldsa_make_hint(&MLDSA_65, FIELD(4), FIELD(0), FIELD(1), FIELD(2))) \
  X(challenge_product_65, 0, WORD(3), HAS(0, 64) && HAS(1, 512) && HAS_WORD(2, 4096u) && HAS_WORD(3, 4294967295u) && HAS(4, 1024), probe_mldsa_challenge_product(&MLDSA_65, FIELD(4), FIELD(0), FIELD(1), WORD(2))) \
  X(bounded_block_65, 0, WORD(2), HAS(0, 208) && HAS_WORD(1, 256u) && HAS_WORD(2, 4294967295u) && HAS(3, 1024) && HAS(4, 4), probe_mldsa_bounded_block(&MLDSA_65, FIELD(3), FIELD(4), FIELD(0), WORD(1))) \
  X(round_87, 0, WORD(1), HAS(0, 32768) && HAS_WORD(1, 4294967295u) && HAS(2, 16384) && HAS(3, 16384) && HAS(4, 16384) && HAS(5, 32768) && HAS(6, 16384), probe_mldsa_round(&MLDSA_87, 32, FIELD(2), FIELD(3), FIELD(4), FIELD(5), FIELD(6), FIELD(0))) \
  X(make_hint_87, 0, WORD(3), HAS(0, 1024) && HAS(1, 1024) && HAS(2, 512) && HAS_WORD(3, 4294967295u) && HAS(4, 512), probe_mldsa_make_hint(&MLDSA_87, FIELD(4), FIELD(0), FIELD(1), FIELD(2))) \
  X(challenge_product_87, 0, WORD(3), HAS(0, 64) && HAS(1, 512) && HAS_WORD(2, 4096u) && HAS_WORD(3, 4294967295u) && HAS(4, 1024), probe_mldsa_challenge_product(&MLDSA_87, FIELD(4), FIELD(0), FIELD(1), WORD(2))) \
  X(bounded_block_87, 0, WORD(2), HAS(0, 208) && HAS_WORD(1, 256u) && HAS_WORD(2, 4294967295u) && HAS(3, 1024) && HAS(4, 4), probe_mldsa_bounded_block(&MLDSA_87, FIELD(3), FIELD(4), FIELD(0), WORD(1))) \
  X(mldsa_sign_at_most, 0, WORD(4), HAS(0, 32) && HAS(1, 64) && HAS(2, 32) && HAS_WORD(3, 821u) && HAS_WORD(4, 4294967295u) && HAS(5, 2420), probe_mldsa_sign_at_most(FIELD(5), FIELD(0), FIELD(1), FIELD(2), WORD(3))) \
  X(mldsa_norm_reaches, 0, WORD(2), HAS(0, 1024) && HAS_WORD(1, 4294967295u) && HAS_WORD(2, 4294967295u) && HAS(3, 1), probe_mldsa_norm_reaches(FIELD(3), FIELD(0), WORD(1))) \
  X(mldsa_transforms, 0, WORD(1), HAS(0, 1024) && HAS_WORD(1, 4294967295u) && HAS(2, 1024) && HAS(3, 1024), probe_mldsa_transforms(FIELD(2), FIELD(3), FIELD(0))) \
  X(mldsa_row, 0, WORD(2), HAS(0, 7168) && HAS(1, 7168) && HAS_WORD(2, 4294967295u) && HAS(3, 1024), probe_mldsa_row(FIELD(3), FIELD(0), FIELD(1))) \
  X(mldsa_uniform_block, 0, WORD(2), HAS(0, 208) && HAS_WORD(1, 256u) && HAS_WORD(2, 4294967295u) && HAS(3, 1024) && HAS(4, 4), probe_mldsa_uniform_block(FIELD(3), FIELD(4), FIELD(0), WORD(1))) \
  X(mldsa_long_entry, 0, WORD(1), HAS(0, 34) && HAS_WORD(1, 4294967295u) && HAS(2, 2048), probe_mldsa_long_entry(FIELD(2), FIELD(0)))
#include "../src/entries.h"
