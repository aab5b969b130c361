// Written by `npm run generate`. Do not edit.
#include "../src/slhdsa/with_sha256.h"
#include "../src/hash/compare.h"
static const slh_parameters SLH_DSA_SHA2_128S = {16, 7, 9, 12, 14};
static const slh_parameters SLH_DSA_SHA2_128F = {16, 22, 3, 6, 33};
static const slh_parameters SLH_SHA256_TINY = {16, 2, 1, 9, 2};

#define NK_FAMILY slh_sha256
#define NK_STRUCT_SIZES sizeof(slh_message), sizeof(uint64_t)
#define NK_OPERATIONS(X) \
  X(slh_sha256_compare, 2048, 1, HAS_UP_TO(0, 8192) && HAS_UP_TO(1, 8192) && HAS(2, 1), keys_compare(FIELD(2), FIELD(0), BYTES(0), FIELD(1), BYTES(1))) \
  X(slh_sha256_update, 4096, 1, HAS(0, sizeof(slh_message)) && HAS(1, sizeof(uint64_t)) && HAS_UP_TO(2, 65536), slh_update(FIELD(0), FIELD(1), FIELD(2), BYTES(2))) \
  X(slh_dsa_sha2_128s_keygen, 47104, 1, HAS(0, 48) && HAS(1, 32) && HAS(2, 64) && HAS(3, 48), slh_keygen(&SLH_DSA_SHA2_128S, FIELD(1), FIELD(2), FIELD(3), FIELD(0))) \
  X(slh_dsa_sha2_128s_public_key, 47104, 1, HAS(0, 64) && HAS(1, 32), slh_public_key(&SLH_DSA_SHA2_128S, FIELD(1), FIELD(0))) \
  X(slh_dsa_sha2_128s_start_randomizer, 4096, 1, HAS(0, 64) && HAS(1, 16) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)), slh_start_randomizer(&SLH_DSA_SHA2_128S, FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(slh_dsa_sha2_128s_randomizer, 4096, 1, HAS(0, sizeof(slh_message)) && HAS(1, sizeof(uint64_t)) && HAS(2, 16), slh_randomizer(&SLH_DSA_SHA2_128S, FIELD(2), FIELD(0), FIELD(1))) \
  X(slh_dsa_sha2_128s_start_digest, 4096, 1, HAS(0, 16) && HAS(1, 32) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)), slh_start_digest(&SLH_DSA_SHA2_128S, FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(slh_dsa_sha2_128s_sign, 49152, 1, HAS(0, 64) && HAS(1, 16) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)) && HAS(4, 7856), slh_sign(&SLH_DSA_SHA2_128S, FIELD(4), FIELD(0), FIELD(1), FIELD(2), FIELD(3))) \
  X(slh_dsa_sha2_128s_verify, 22528, 1, HAS(0, 7856) && HAS(1, 32) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)) && HAS(4, 1), slh_verify(&SLH_DSA_SHA2_128S, FIELD(4), FIELD(0), FIELD(1), FIELD(2), FIELD(3))) \
  X(slh_dsa_sha2_128f_keygen, 47104, 1, HAS(0, 48) && HAS(1, 32) && HAS(2, 64) && HAS(3, 48), slh_keygen(&SLH_DSA_SHA2_128F, FIELD(1), FIELD(2), FIELD(3), FIELD(0))) \
  X(slh_dsa_sha2_128f_public_key, 47104, 1, HAS(0, 64) && HAS(1, 32), slh_public_key(&SLH_DSA_SHA2_128F, FIELD(1), FIELD(0))) \
  X(slh_dsa_sha2_128f_start_randomizer, 4096, 1, HAS(0, 64) && HAS(1, 16) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)), slh_start_randomizer(&SLH_DSA_SHA2_128F, FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(slh_dsa_sha2_128f_randomizer, 4096, 1, HAS(0, sizeof(slh_message)) && HAS(1, sizeof(uint64_t)) && HAS(2, 16), slh_randomizer(&SLH_DSA_SHA2_128F, FIELD(2), FIELD(0), FIELD(1))) \
  X(slh_dsa_sha2_128f_start_digest, 4096, 1, HAS(0, 16) && HAS(1, 32) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)), slh_start_digest(&SLH_DSA_SHA2_128F, FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(slh_dsa_sha2_128f_sign, 49152, 1, HAS(0, 64) && HAS(1, 16) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)) && HAS(4, 17088), slh_sign(&SLH_DSA_SHA2_128F, FIELD(4), FIELD(0), FIELD(1), FIELD(2), FIELD(3))) \
  X(slh_dsa_sha2_128f_verify, 22528, 1, HAS(0, 17088) && HAS(1, 32) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)) && HAS(4, 1), slh_verify(&SLH_DSA_SHA2_128F, FIELD(4), FIELD(0), FIELD(1), FIELD(2), FIELD(3))) \
  X(slh_sha256_tiny_keygen, 47104, 1, HAS(0, 48) && HAS(1, 32) && HAS(2, 64) && HAS(3, 48), slh_keygen(&SLH_SHA256_TINY, FIELD(1), FIELD(2), FIELD(3), FIELD(0))) \
  X(slh_sha256_tiny_public_key, 47104, 1, HAS(0, 64) && HAS(1, 32), slh_public_key(&SLH_SHA256_TINY, FIELD(1), FIELD(0))) \
  X(slh_sha256_tiny_start_randomizer, 4096, 1, HAS(0, 64) && HAS(1, 16) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)), slh_start_randomizer(&SLH_SHA256_TINY, FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(slh_sha256_tiny_randomizer, 4096, 1, HAS(0, sizeof(slh_message)) && HAS(1, sizeof(uint64_t)) && HAS(2, 16), slh_randomizer(&SLH_SHA256_TINY, FIELD(2), FIELD(0), FIELD(1))) \
  X(slh_sha256_tiny_start_digest, 4096, 1, HAS(0, 16) && HAS(1, 32) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)), slh_start_digest(&SLH_SHA256_TINY, FIELD(2), FIELD(3), FIELD(0), FIELD(1))) \
  X(slh_sha256_tiny_sign, 49152, 1, HAS(0, 64) && HAS(1, 16) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)) && HAS(4, 1488), slh_sign(&SLH_SHA256_TINY, FIELD(4), FIELD(0), FIELD(1), FIELD(2), FIELD(3))) \
  X(slh_sha256_tiny_verify, 22528, 1, HAS(0, 1488) && HAS(1, 32) && HAS(2, sizeof(slh_message)) && HAS(3, sizeof(uint64_t)) && HAS(4, 1), slh_verify(&SLH_SHA256_TINY, FIELD(4), FIELD(0), FIELD(1), FIELD(2), FIELD(3)))
#include "../src/entries.h"
