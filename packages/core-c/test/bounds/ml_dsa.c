// The claims for ML-DSA. The transforms reduce no sum at any width, so one width stands for all.
// As in contracts.h, the products that wrap on purpose enter by their contracts.
#include "../../src/arith/lane_mod.h"
#include "../../src/vec/widen.h"
#include "claims.h"

typedef union {
  vec all;
  int32_t lane[VEC_LANES32];
} words;

#define EACH_LANE for (int i = 0; i < VEC_LANES32; i++)

// The quotient is floor(a·w'/2^32). If w' is within 1/2 of w·2^32/q, that is within (-5/4, 1/4) of
// a·w/q, for any a that fits in a lane. Asking for its size is what checks that it does.
NK_KERNEL vec times_contract(const lane_modulus *m, vec a, lane_twiddle w) {
  const int32_t q = (words){m->q}.lane[0];
  words x = {a}, factor = {w.factor}, quotient = {w.quotient};
  EACH_LANE {
    const int64_t error = factor.lane[i] * (1LL << 32) - (int64_t)quotient.lane[i] * q;
    ASSERT(-q <= 2 * error && 2 * error <= q);
    largest(x.lane[i]);
    x.lane[i] = between(-q / 4, q + q / 4);
  }
  return x.all;
}

typedef struct {
  int64_t lane[VEC_LANES32];
} true_sum;

NK_KERNEL void accumulate_contract(true_sum *sum, vec a, vec b) {
  const words x = {a}, y = {b};
  EACH_LANE sum->lane[i] += (int64_t)x.lane[i] * y.lane[i];
}

NK_KERNEL vec reduce_sum_contract(const lane_modulus *m, true_sum sum) {
  words x = {m->q};
  EACH_LANE x.lane[i] = up_to(largest((int32_t)(sum.lane[i] >> 32)) + x.lane[i] / 2 + 1);
  return x.all;
}

NK_KERNEL vec widen_contract(const int16_t *p) {
  words x;
  EACH_LANE x.lane[i] = p[i];
  return x.all;
}

#define lane_times times_contract
#define lanes_upper(b) (b)
#define lane_sum true_sum
#define lane_accumulate accumulate_contract
#define lane_reduce_sum(m, sum, q_inverse) reduce_sum_contract(m, sum)
#define v32_load_16 widen_contract

#include "../../src/mldsa/mldsa.h"

static mldsa_ntt row[MLDSA_MAX_L];
static mldsa_poly v[MLDSA_MAX_L], w;
static mldsa_short s;

// Where a term starts has no bearing on a range that is the same on both sides of zero.
static const mldsa_challenge CHALLENGE = {MLDSA_MAX_TAU};

// A row of verification, for any public key and any signature. z need not even be in range. Key
// generation and signing multiply smaller vectors by the same matrix.
CLAIM(mldsa_verification) {
  for (size_t j = 0; j < MLDSA_MAX_L; j++) {
    FILL(row[j].values, MLDSA_N, 0, MLDSA_Q - 1);
    FILL(v[j].c, MLDSA_N, 1 - MLDSA_Q, MLDSA_Q - 1);
  }
  matrix_times(&(mldsa_parameters){.k = 1, .l = MLDSA_MAX_L}, &w, row, v);
  FILL(s.c, MLDSA_N, -1023, 1023);
  add_challenge_product(&w, -(1 << MLDSA_D), &CHALLENGE, &s, TERMS_THAT_FIT(1023));
  ASSERT_RANGE(w.c, MLDSA_N, -MLDSA_UNREDUCED, MLDSA_UNREDUCED);
}

// The inverse transform on all that it says it takes, which is more than a row can give.
CLAIM(mldsa_inverse) {
  FILL(row->values, MLDSA_N, 1 - MLDSA_Q, MLDSA_Q - 1);
  mldsa_transform_back(&w, row);
}

CLAIM(mldsa_response) {
  FILL(w.c, MLDSA_N, -(1 << 19), 1 << 19);
  FILL(s.c, MLDSA_N, -4, 4);
  add_challenge_product(&w, 1, &CHALLENGE, &s, TERMS_THAT_FIT(4));
  FILL(s.c, MLDSA_N, -MLDSA_T0_BOUND, MLDSA_T0_BOUND);
  add_challenge_product(&w, 1, &CHALLENGE, &s, TERMS_THAT_FIT(MLDSA_T0_BOUND));
  ASSERT_RANGE(w.c, MLDSA_N, -MLDSA_Q / 2, MLDSA_Q / 2);
}
