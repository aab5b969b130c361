// SLH-DSA's parameters (FIPS 205, section 11) and addresses (section 4.2). All sets have lg w = 4.
#pragma once

#include "../secret.h"

// The sets are in tools/records/slh-dsa.ts.
typedef struct {
  uint8_t n, d, h_prime, a, k;
} slh_parameters;

enum {
  SLH_MAX_N = 32,
  SLH_MAX_LEN = 2 * SLH_MAX_N + 3,
  SLH_MAX_K = 35,
  SLH_MAX_HEIGHT = 14,
  SLH_MAX_M = 49,
  SLH_W = 16,
};

enum { WOTS_HASH, WOTS_PK, TREE, FORS_TREE, FORS_ROOTS, WOTS_PRF, FORS_PRF };

// Addresses are public.
typedef struct {
  uint64_t tree;
  uint32_t layer, type;
  uint32_t key_pair; // or the padding of TREE
  uint32_t row;      // the chain, or the height in a tree
  uint32_t column;   // the step along a chain, or the index in a tree
} slh_address;
