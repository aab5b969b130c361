// The real reductions and field products, between inputs and outputs that tools/safety/proofs.ts
// reasons about. With CURVE it has that curve's field, and otherwise the reductions.
#include "../../src/base.h"

#undef NK_KERNEL
#define NK_KERNEL NK_INLINE

// Each call takes the next input, or gives the next output.
uint64_t input(void);
void output(uint64_t x);

#ifdef CURVE
#include CURVE

NK_INLINE void product_of_inputs(bool square) {
  fe a, b, result;
  FOR_LIMBS (i) a.limbs[i] = input();
  FOR_LIMBS (i) b.limbs[i] = square ? a.limbs[i] : input();
  fe_product(&result, &a, &b, square);
  FOR_LIMBS (i) output(result.limbs[i]);
}

void multiply(void) { product_of_inputs(false); }
void square(void) { product_of_inputs(true); }

// For each limb: its weight, and its bounds in an operand.
void layout(void) {
  FOR_LIMBS (i) {
    output((uint64_t)limb_start(i));
    output((uint64_t)least_limb(i, LARGEST_OPERAND));
    output((uint64_t)largest_limb(i, LARGEST_OPERAND));
  }
}

#else
#include "../../src/arith/lane_mod.h"
#include "../../src/ring/mod32.h"
#include "../../src/ring/mod64.h"

void sums32(void) {
  const modulus32 m = make_modulus32((uint32_t)input());
  const uint32_t a = (uint32_t)input(), b = (uint32_t)input();
  output(mod32_add(m, a, b));
  output(mod32_subtract(m, a, b));
}

void reduce32(void) {
  const modulus32 m = make_modulus32((uint32_t)input());
  output(mod32_reduce(m, input()));
}

void sums64(void) {
  const modulus64 m = make_modulus64(input());
  const uint64_t a = input(), b = input();
  output(mod64_add(m, a, b));
  output(mod64_subtract(m, a, b));
}

void divide64(void) {
  const modulus64 m = make_modulus64(input());
  const uint64_t high = input(), low = input();
  output(mod64_divide(m, high, low).remainder);
}

void high_product(void) {
  const uint64_t a = input(), b = input();
  output(multiply_high(a, b));
}

#define IN_LANES(kind)                                                                             \
  void times_##kind(void) {                                                                        \
    const lane_modulus m = make_lane_modulus(LANES_##kind, input());                               \
    const uint64_t a = lanes_splat(m.bits, input()), w = input(), quotient = input();              \
    output(lane_times(&m, a, splat_twiddle(&m, w, quotient)));                                     \
  }                                                                                                \
  void montgomery_##kind(void) {                                                                   \
    const lane_modulus m = make_lane_modulus(LANES_##kind, input());                               \
    const uint64_t a = input(), b = input(), q_inverse = input();                                  \
    output(lane_montgomery(&m, a, b, q_inverse));                                                  \
  }
IN_LANES(30)
IN_LANES(31)
IN_LANES(62)
IN_LANES(64)
IN_LANES(SIGNED)

void reduce_sum(void) {
  const lane_modulus m = make_lane_modulus(LANES_SIGNED, input());
  const uint64_t sum = input(), q_inverse = input();
  output(lane_reduce_sum(&m, (lane_sum){{sum}}, q_inverse));
}
#endif
