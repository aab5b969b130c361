// Written by `npm run generate`. Do not edit.
#include "../src/slhdsa/shake.h"
#include "../src/hash/compare.h"
static const slh_parameters SLH_DSA_SHAKE_128S = {16, 7, 9, 12, 14};
static const slh_parameters SLH_DSA_SHAKE_128F = {16, 22, 3, 6, 33};
static const slh_parameters SLH_DSA_SHAKE_192S = {24, 7, 9, 14, 17};
static const slh_parameters SLH_DSA_SHAKE_192F = {24, 22, 3, 8, 33};
static const slh_parameters SLH_DSA_SHAKE_256S = {32, 8, 8, 14, 22};
static const slh_parameters SLH_DSA_SHAKE_256F = {32, 17, 4, 9, 35};
static const slh_parameters SLH_SHAKE_TINY = {24, 2, 1, 9, 2};

#define NK_FAMILY slh_shake
#define NK_STRUCT_SIZES sizeof(slh_message), sizeof(uint64_t)
#define NK_OPERATIONS(X) \
  X(slh_shake_compare, 2048, 1, HAS_UP_TO(0, 8192) && HAS_UP_TO(1, 8192) && HAS(2, 1), keys_compare(FIELD(2), FIELD(0), BYTES(0), FIELD(1), BYTES(1))) \
  X(slh_shake_update, 4096, 1, HAS(0, sizeof(slh_message)) && HAS(1, sizeof(uint64_t)) && HAS_UP_TO(2, 65536), slh_update(FIELD(0), FIELD(1), FIELD(2), BYTES(2))) \
  X(slh_dsa_shake_128s_keygen, 47104, 1, HAS(0, 48) && HAS(1, 32) && HAS(2, 64) && HAS(3, 48), slh_keygen(&SLH_DSA_SHAKE_128S, FIELD(1), FIELD(2), FIELD(3), FIELD(0))) \
  X(slh_dsa_shake_128s_public_key, 47104, 1, HAS(0, 64) && HAS(1, 32), slh_public_key(&SLH_DSA_SHAKE_128S, FIELD(1), FIELD(0))) \
  X(slh_dsa_shake_128s_start_randomizer, 4096, 1, HAS(0, 64) && HAS(1, 16) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)), slh_start_randomizer(&SLH_DSA_SHAKE_128S, FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(slh_dsa_shake_128s_randomizer, 4096, 1, HAS(0, sizeof(slh_message)) && HAS(1, sizeof(uint64_t)) && HAS(2, 16), slh_randomizer(&SLH_DSA_SHAKE_128S, FIELD(2), FIELD(0), FIELD(1))) \
  X(slh_dsa_shake_128s_start_digest, 4096, 1, HAS(0, 16) && HAS(1, 32) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)), slh_start_digest(&SLH_DSA_SHAKE_128S, FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(slh_dsa_shake_128s_sign, 49152, 1, HAS(0, 64) && HAS(1, 16) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)) && HAS(4, 7856), slh_sign(&SLH_DSA_SHAKE_128S, FIELD(4), FIELD(0), FIELD(1), FIELD(2), FIELD(3))) \
  X(slh_dsa_shake_128s_verify, 22528, 1, HAS(0, 7856) && HAS(1, 32) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)) && HAS(4, 1), slh_verify(&SLH_DSA_SHAKE_128S, FIELD(4), FIELD(0), FIELD(1), FIELD(2), FIELD(3))) \
  X(slh_dsa_shake_128f_keygen, 47104, 1, HAS(0, 48) && HAS(1, 32) && HAS(2, 64) && HAS(3, 48), slh_keygen(&SLH_DSA_SHAKE_128F, FIELD(1), FIELD(2), FIELD(3), FIELD(0))) \
  X(slh_dsa_shake_128f_public_key, 47104, 1, HAS(0, 64) && HAS(1, 32), slh_public_key(&SLH_DSA_SHAKE_128F, FIELD(1), FIELD(0))) \
  X(slh_dsa_shake_128f_start_randomizer, 4096, 1, HAS(0, 64) && HAS(1, 16) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)), slh_start_randomizer(&SLH_DSA_SHAKE_128F, FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(slh_dsa_shake_128f_randomizer, 4096, 1, HAS(0, sizeof(slh_message)) && HAS(1, sizeof(uint64_t)) && HAS(2, 16), slh_randomizer(&SLH_DSA_SHAKE_128F, FIELD(2), FIELD(0), FIELD(1))) \
  X(slh_dsa_shake_128f_start_digest, 4096, 1, HAS(0, 16) && HAS(1, 32) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)), slh_start_digest(&SLH_DSA_SHAKE_128F, FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(slh_dsa_shake_128f_sign, 49152, 1, HAS(0, 64) && HAS(1, 16) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)) && HAS(4, 17088), slh_sign(&SLH_DSA_SHAKE_128F, FIELD(4), FIELD(0), FIELD(1), FIELD(2), FIELD(3))) \
  X(slh_dsa_shake_128f_verify, 22528, 1, HAS(0, 17088) && HAS(1, 32) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)) && HAS(4, 1), slh_verify(&SLH_DSA_SHAKE_128F, FIELD(4), FIELD(0), FIELD(1), FIELD(2), FIELD(3))) \
  X(slh_dsa_shake_192s_keygen, 47104, 1, HAS(0, 72) && HAS(1, 48) && HAS(2, 96) && HAS(3, 72), slh_keygen(&SLH_DSA_SHAKE_192S, FIELD(1), FIELD(2), FIELD(3), FIELD(0))) \
  X(slh_dsa_shake_192s_public_key, 47104, 1, HAS(0, 96) && HAS(1, 48), slh_public_key(&SLH_DSA_SHAKE_192S, FIELD(1), FIELD(0))) \
  X(slh_dsa_shake_192s_start_randomizer, 4096, 1, HAS(0, 96) && HAS(1, 24) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)), slh_start_randomizer(&SLH_DSA_SHAKE_192S, FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(slh_dsa_shake_192s_randomizer, 4096, 1, HAS(0, sizeof(slh_message)) && HAS(1, sizeof(uint64_t)) && HAS(2, 24), slh_randomizer(&SLH_DSA_SHAKE_192S, FIELD(2), FIELD(0), FIELD(1))) \
  X(slh_dsa_shake_192s_start_digest, 4096, 1, HAS(0, 24) && HAS(1, 48) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)), slh_start_digest(&SLH_DSA_SHAKE_192S, FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(slh_dsa_shake_192s_sign, 49152, 1, HAS(0, 96) && HAS(1, 24) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)) && HAS(4, 16224), slh_sign(&SLH_DSA_SHAKE_192S, FIELD(4), FIELD(0), FIELD(1), FIELD(2), FIELD(3))) \
  X(slh_dsa_shake_192s_verify, 22528, 1, HAS(0, 16224) && HAS(1, 48) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)) && HAS(4, 1), slh_verify(&SLH_DSA_SHAKE_192S, FIELD(4), FIELD(0), FIELD(1), FIELD(2), FIELD(3))) \
  X(slh_dsa_shake_192f_keygen, 47104, 1, HAS(0, 72) && HAS(1, 48) && HAS(2, 96) && HAS(3, 72), slh_keygen(&SLH_DSA_SHAKE_192F, FIELD(1), FIELD(2), FIELD(3), FIELD(0))) \
  X(slh_dsa_shake_192f_public_key, 47104, 1, HAS(0, 96) && HAS(1, 48), slh_public_key(&SLH_DSA_SHAKE_192F, FIELD(1), FIELD(0))) \
  X(slh_dsa_shake_192f_start_randomizer, 4096, 1, HAS(0, 96) && HAS(1, 24) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)), slh_start_randomizer(&SLH_DSA_SHAKE_192F, FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(slh_dsa_shake_192f_randomizer, 4096, 1, HAS(0, sizeof(slh_message)) && HAS(1, sizeof(uint64_t)) && HAS(2, 24), slh_randomizer(&SLH_DSA_SHAKE_192F, FIELD(2), FIELD(0), FIELD(1))) \
  X(slh_dsa_shake_192f_start_digest, 4096, 1, HAS(0, 24) && HAS(1, 48) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)), slh_start_digest(&SLH_DSA_SHAKE_192F, FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(slh_dsa_shake_192f_sign, 49152, 1, HAS(0, 96) && HAS(1, 24) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)) && HAS(4, 35664), slh_sign(&SLH_DSA_SHAKE_192F, FIELD(4), FIELD(0), FIELD(1), FIELD(2), FIELD(3))) \
  X(slh_dsa_shake_192f_verify, 22528, 1, HAS(0, 35664) && HAS(1, 48) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)) && HAS(4, 1), slh_verify(&SLH_DSA_SHAKE_192F, FIELD(4), FIELD(0), FIELD(1), FIELD(2), FIELD(3))) \
  X(slh_dsa_shake_256s_keygen, 47104, 1, HAS(0, 96) && HAS(1, 64) && HAS(2, 128) && HAS(3, 96), slh_keygen(&SLH_DSA_SHAKE_256S, FIELD(1), FIELD(2), FIELD(3), FIELD(0))) \
  X(slh_dsa_shake_256s_public_key, 47104, 1, HAS(0, 128) && HAS(1, 64), slh_public_key(&SLH_DSA_SHAKE_256S, FIELD(1), FIELD(0))) \
  X(slh_dsa_shake_256s_start_randomizer, 4096, 1, HAS(0, 128) && HAS(1, 32) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)), slh_start_randomizer(&SLH_DSA_SHAKE_256S, FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(slh_dsa_shake_256s_randomizer, 4096, 1, HAS(0, sizeof(slh_message)) && HAS(1, sizeof(uint64_t)) && HAS(2, 32), slh_randomizer(&SLH_DSA_SHAKE_256S, FIELD(2), FIELD(0), FIELD(1))) \
  X(slh_dsa_shake_256s_start_digest, 4096, 1, HAS(0, 32) && HAS(1, 64) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)), slh_start_digest(&SLH_DSA_SHAKE_256S, FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(slh_dsa_shake_256s_sign, 49152, 1, HAS(0, 128) && HAS(1, 32) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)) && HAS(4, 29792), slh_sign(&SLH_DSA_SHAKE_256S, FIELD(4), FIELD(0), FIELD(1), FIELD(2), FIELD(3))) \
  X(slh_dsa_shake_256s_verify, 22528, 1, HAS(0, 29792) && HAS(1, 64) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)) && HAS(4, 1), slh_verify(&SLH_DSA_SHAKE_256S, FIELD(4), FIELD(0), FIELD(1), FIELD(2), FIELD(3))) \
  X(slh_dsa_shake_256f_keygen, 47104, 1, HAS(0, 96) && HAS(1, 64) && HAS(2, 128) && HAS(3, 96), slh_keygen(&SLH_DSA_SHAKE_256F, FIELD(1), FIELD(2), FIELD(3), FIELD(0))) \
  X(slh_dsa_shake_256f_public_key, 47104, 1, HAS(0, 128) && HAS(1, 64), slh_public_key(&SLH_DSA_SHAKE_256F, FIELD(1), FIELD(0))) \
  X(slh_dsa_shake_256f_start_randomizer, 4096, 1, HAS(0, 128) && HAS(1, 32) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)), slh_start_randomizer(&SLH_DSA_SHAKE_256F, FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(slh_dsa_shake_256f_randomizer, 4096, 1, HAS(0, sizeof(slh_message)) && HAS(1, sizeof(uint64_t)) && HAS(2, 32), slh_randomizer(&SLH_DSA_SHAKE_256F, FIELD(2), FIELD(0), FIELD(1))) \
  X(slh_dsa_shake_256f_start_digest, 4096, 1, HAS(0, 32) && HAS(1, 64) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)), slh_start_digest(&SLH_DSA_SHAKE_256F, FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(slh_dsa_shake_256f_sign, 49152, 1, HAS(0, 128) && HAS(1, 32) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)) && HAS(4, 49856), slh_sign(&SLH_DSA_SHAKE_256F, FIELD(4), FIELD(0), FIELD(1), FIELD(2), FIELD(3))) \
  X(slh_dsa_shake_256f_verify, 22528, 1, HAS(0, 49856) && HAS(1, 64) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)) && HAS(4, 1), slh_verify(&SLH_DSA_SHAKE_256F, FIELD(4), FIELD(0), FIELD(1), FIELD(2), FIELD(3))) \
  X(slh_shake_tiny_keygen, 47104, 1, HAS(0, 72) && HAS(1, 48) && HAS(2, 96) && HAS(3, 72), slh_keygen(&SLH_SHAKE_TINY, FIELD(1), FIELD(2), FIELD(3), FIELD(0))) \
  X(slh_shake_tiny_public_key, 47104, 1, HAS(0, 96) && HAS(1, 48), slh_public_key(&SLH_SHAKE_TINY, FIELD(1), FIELD(0))) \
  X(slh_shake_tiny_start_randomizer, 4096, 1, HAS(0, 96) && HAS(1, 24) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)), slh_start_randomizer(&SLH_SHAKE_TINY, FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(slh_shake_tiny_randomizer, 4096, 1, HAS(0, sizeof(slh_message)) && HAS(1, sizeof(uint64_t)) && HAS(2, 24), slh_randomizer(&SLH_SHAKE_TINY, FIELD(2), FIELD(0), FIELD(1))) \
  X(slh_shake_tiny_start_digest, 4096, 1, HAS(0, 24) && HAS(1, 48) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)), slh_start_digest(&SLH_SHAKE_TINY, FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(slh_shake_tiny_sign, 49152, 1, HAS(0, 96) && HAS(1, 24) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)) && HAS(4, 3000), slh_sign(&SLH_SHAKE_TINY, FIELD(4), FIELD(0), FIELD(1), FIELD(2), FIELD(3))) \
  X(slh_shake_tiny_verify, 22528, 1, HAS(0, 3000) && HAS(1, 48) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)) && HAS(4, 1), slh_verify(&SLH_SHAKE_TINY, FIELD(4), FIELD(0), FIELD(1), FIELD(2), FIELD(3)))
#include "../src/entries.h"
