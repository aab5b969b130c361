// The claims for the kernels in lanes that take q at run time. Every width does the same to each
// lane, so one lane stands for all, at the smallest and the largest q of each kind. The products
// that wrap on purpose enter by their contracts, which lane_products.h checks.
#define NK_WIDE_WORDS
#include "../../src/vec/lanes.h"
#include "claims.h"

// Any value in [0, limit). The analysis takes a known word for a signed one, hence the two halves.
NK_KERNEL lanes below(uint64_t limit) {
  const uint64_t half = (limit - 1) / 2;
  return (uint64_t)between(0, 1) * half + (uint64_t)between(0, 1) * (limit - 1 - half);
}

NK_KERNEL lanes reduce_once_contract(int bits, lanes a, lanes b) {
  ASSERT(b - 1 < 1ULL << (bits - 1) && a <= 2 * b - 1);
  return below(b);
}

// Sums are true integers here. Whatever uses one checks that it has not left its lane.
#define lanes_add(bits, a, b) ((a) + (b))
#define lanes_sub(bits, a, b) ((a) - (b))
#define lanes_reduce_once reduce_once_contract
#define lanes_sign(bits, x) (0 - ((x) >> ((bits) - 1)))
#include "../../src/arith/lane_mod.h"

NK_KERNEL lanes times_contract(const lane_modulus *m, lanes a, lane_twiddle w) {
  (void)w;
  // IFMA reads 52 bits, and the product of 16 bits takes a - B for a signed value.
  ASSERT(a <= (m->bits == 32 ? UINT32_MAX : m->kind == LANES_64 ? m->q - 1 : 2 * m->bound - 1));
  ASSERT(m->kind != LANES_50 || a < 1ULL << 52);
  ASSERT(m->kind != LANES_14 || m->bound <= INT16_MAX);
  return below(m->bound);
}

NK_KERNEL lanes canonical_contract(const lane_modulus *m, lanes a, lanes b) {
  ASSERT(a < m->q && b < m->q);
  return below(m->q);
}

#define lane_times times_contract
#define lane_montgomery(m, a, b, q_inverse) canonical_contract(m, a, b)
// These compare where they have no bit to spare.
#define lane_add(m, a, b) ((m)->kind == LANES_64 ? canonical_contract : lane_add)(m, a, b)
#define lane_subtract(m, a, b) ((m)->kind == LANES_64 ? canonical_contract : lane_subtract)(m, a, b)
// The CRT's sum is wanted modulo 2^64 only.
#define lanes_mul(bits, a, b) ((void)(a), (lanes)0)
#undef lanes64_below
#define lanes64_below(a, b) ((lanes)0)
#include "../../src/ring/crt.h"

enum { MOST = 32 };
static uint64_t x[MOST], y[MOST], twiddles[MOST];

NK_KERNEL void fill_below(int bits, void *values, uint64_t limit) {
  for (size_t i = 0; i < MOST; i++) put_word(bits, values, i, below(limit));
}

NK_KERNEL void assert_below(int bits, const void *values, size_t count, uint64_t limit) {
  for (size_t i = 0; i < count; i++) ASSERT(lanes_get(bits, values, i) < limit);
}

// Each layer keeps one range, so an odd and an even number of them stand for any n.
NK_KERNEL void product_claim(lane_kind kind, uint64_t q) {
  const lane_modulus m = make_lane_modulus(kind, q);
  const lane_table table = {twiddles, twiddles};
  for (size_t n = MOST / 2; n <= MOST; n *= 2) {
    fill_below(m.bits, x, kind == LANES_64 ? q : 2 * m.bound);
    lane_ntt(&m, table, y, x, n);
    lane_product(&m, 0, x, y, y, n);
    // Sums in double words wrap on purpose, and lane_products.h checks them.
    if (m.bits != 32 && kind != LANES_62) {
      const uint8_t *const a = (uint8_t *)y;
      static const prime_constants p;
      lane_dot(&m, &p, x, &(lane_terms){RING_DOT_TERMS, {a, a, a, a}, {a, a, a, a}, a}, n);
    }
    add_lanes(kind, q, x, x, y, n, false);
    add_lanes(kind, q, x, x, y, n, true);
    lane_ntt_back(&m, table, y, x, n);
    lane_scale(&m, x, y, (lane_twiddle){0}, n);
    assert_below(m.bits, x, n, q);
  }
}

// kernels_for says how far each kind is asked to go.
CLAIM(lane_products) {
  product_claim(LANES_14, 3);
  for (int bits = 3; bits <= 64; bits++) {
    const uint64_t largest_q = UINT64_MAX >> (64 - bits) & ~2ULL;
    const lane_kind kind = kernels_for(largest_q)->kind;
    if (bits == 64 || kernels_for(2 * largest_q + 1)->kind != kind) product_claim(kind, largest_q);
  }
  product_claim(LANES_50, (1ULL << LANES_50_BITS) - 1);
}

// Each sign of the low half has its own path.
CLAIM(crt_inputs) {
  for (size_t i = 0; i < RING_MAX_PRIMES; i++) {
    const prime_constants p = {.q = RING_PRIMES[i]};
    ASSERT(kernels_for(p.q)->kind == LANES_30 && 4 * p.q > 1ULL << 31);
    for (int path = 0; path < 4; path++) {
      uint32_t halves[2] = {(uint32_t)below(1ULL << 31), (uint32_t)below(1ULL << 32)};
      if (path & 1) halves[0] = (uint32_t)(below(1ULL << 31) + (1ULL << 31));
      crt_split(&p, x, halves, 1, path & 2);
      assert_below(32, x, 1, 4 * p.q);
    }
  }
}

// Neither k's sum nor the quotient's wraps, for the largest fractions that any q can have.
CLAIM(crt_sums) {
  static crt_constants crt;
  for (size_t i = 0; i <= RING_MAX_PRIMES; i++) {
    crt.terms[i].fraction = INT64_MAX;
    if (i == RING_MAX_PRIMES) break;
    crt.terms[i].weight = (1ULL << 60) / RING_PRIMES[i];
    put_word(32, x, i, below(RING_PRIMES[i]));
  }
  crt_combine_as(&crt, RING_MAX_PRIMES, 0, y, x, 1, false);
}
