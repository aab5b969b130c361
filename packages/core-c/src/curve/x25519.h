// X25519 (RFC 7748) in constant time. Results stay projective until x25519_finish, so that two of
// them can share an inversion. Comments give magnitudes (see field25519.h) other than 1.
#pragma once

#include "../../generated/curve_comb.h"
#include "field25519.h"

// u = x/z. Both have magnitude at most 3.
typedef struct {
  fe x, z;
} x25519_point;

NK_INLINE void clamp_scalar(uint8_t out[32], const uint8_t scalar[32]) {
  copy_bytes(out, scalar, 32);
  out[0] &= 248;
  out[31] = (out[31] & 127) | 64;
}

NK_INLINE int32_t bit_of(const uint8_t *bytes, unsigned bit) {
  return bytes[bit / 8] >> bit % 8 & 1;
}

// The Montgomery ladder of section 5.
NK_KERNEL void x25519_ladder(x25519_point *out, const uint8_t scalar[32], const uint8_t u[32]) {
  uint8_t k[32];
  clamp_scalar(k, scalar);
  fe x1;
  fe_from_bytes(&x1, u);
  fe x2 = {{1}}, z2 = {{0}}, x3 = x1, z3 = {{1}};
  NK_NO_UNROLL
  for (unsigned t = 255; t-- > 0;) {
    // Bits 255 and 0 are clear, so no swap is left over at either end.
    const int32_t swap = value_barrier(-(bit_of(k, t) ^ bit_of(k, t + 1)));
    fe_swap(&x2, &x3, swap);
    fe_swap(&z2, &z3, swap);

    fe a, b, c, d, e;
    fe_add(&a, &x2, &z2);      // 2
    fe_subtract(&b, &x2, &z2); // 3
    fe_add(&c, &x3, &z3);      // 2
    fe_subtract(&d, &x3, &z3); // 3
    fe_multiply(&d, &d, &a);
    fe_multiply(&c, &c, &b);
    fe_square(&a, &a);
    fe_square(&b, &b);
    fe_add(&x3, &d, &c);      // 2
    fe_subtract(&z3, &d, &c); // 3
    fe_subtract(&e, &a, &b);  // 3
    fe_scale(&z2, &e, 121665);
    fe_square(&z3, &z3);
    fe_square(&x3, &x3);
    fe_add(&z2, &z2, &a); // 2
    fe_multiply(&x2, &a, &b);
    fe_multiply(&z3, &z3, &x1);
    fe_multiply(&z2, &z2, &e);
  }
  *out = (x25519_point){x2, z2};
}

// The fixed base is multiplied on the equivalent Edwards curve -x² + y² = 1 + d·x²·y², in the
// extended coordinates of Hisil, Wong, Carter and Dawson.
typedef struct {
  fe x, y, z, t;
} edwards_point;

// Addition and doubling end alike.
NK_KERNEL void edwards_complete(edwards_point *p, const fe *e, const fe *f, const fe *g,
                                const fe *h) {
  fe_multiply(&p->x, e, f);
  fe_multiply(&p->y, g, h);
  fe_multiply(&p->z, f, g);
  fe_multiply(&p->t, e, h);
}

NK_KERNEL void edwards_double(edwards_point *p) {
  fe a, b, e, f, g, h;
  fe_add(&e, &p->x, &p->y); // 2
  fe_square(&a, &p->x);
  fe_square(&b, &p->y);
  fe_square(&f, &p->z);
  fe_square(&e, &e);
  fe_add(&h, &a, &b);      // 2
  fe_subtract(&e, &h, &e); // 4
  fe_subtract(&g, &a, &b); // 3
  fe_add(&f, &f, &f);      // 2
  fe_add(&f, &f, &g);      // 5
  edwards_complete(p, &e, &f, &g, &h);
}

// Adds entry `index` of a comb, or subtracts it if the mask is all ones. It reads every entry.
NK_KERNEL void edwards_add_entry(edwards_point *p, size_t comb, int32_t index, int32_t negate) {
  uint64_t entry[12] = {0};
  NK_NO_UNROLL
  for (int32_t i = 0; i < COMB_ENTRIES; i++) {
    const uint64_t mask = (uint64_t)(int64_t)negative_mask((i ^ index) - 1);
    NK_UNROLL
    for (size_t word = 0; word < 12; word++) entry[word] |= COMBS[comb][i][word] & mask;
  }
  fe y_plus_x, y_minus_x, c, a, b, e, f, g, h;
  fe_from_bytes(&y_plus_x, (uint8_t *)entry);
  fe_from_bytes(&y_minus_x, (uint8_t *)(entry + 4));
  fe_from_bytes(&c, (uint8_t *)(entry + 8));
  fe_swap(&y_plus_x, &y_minus_x, negate);

  fe_subtract(&a, &p->y, &p->x); // 3
  fe_add(&b, &p->y, &p->x);      // 2
  fe_multiply(&a, &a, &y_minus_x);
  fe_multiply(&b, &b, &y_plus_x);
  fe_multiply(&c, &c, &p->t);
  fe_subtract(&e, &b, &a);  // 3
  fe_add(&h, &b, &a);       // 2
  fe_add(&g, &p->z, &p->z); // 2
  fe_subtract(&f, &g, &c);  // 4
  fe_add(&g, &g, &c);       // 3
  fe_swap(&f, &g, negate);
  edwards_complete(p, &e, &f, &g, &h);
}

// scalar·9 by Hamburg's signed comb, in which every bit stands for +1 or -1. Such digits sum to an
// odd number, so they encode k + ℓ, where ℓ is the order of the base: their bits are k/2 +
// COMB_OFFSET.
NK_KERNEL void x25519_base(x25519_point *out, const uint8_t scalar[32]) {
  uint8_t k[sizeof COMB_OFFSET + 1] = {0}, digits[sizeof COMB_OFFSET];
  clamp_scalar(k, scalar);
  for (uint32_t i = 0, sum = 0; i < sizeof digits; i++, sum >>= 8) {
    sum += (uint8_t)(k[i] >> 1 | k[i + 1] << 7) + COMB_OFFSET[i];
    digits[i] = (uint8_t)sum;
  }

  edwards_point p = {.y = {{1}}, .z = {{1}}};
  NK_NO_UNROLL
  for (unsigned column = COMB_SPACING; column-- > 0;) {
    NK_NO_UNROLL
    for (unsigned comb = 0; comb < COMB_COUNT; comb++) {
      int32_t teeth = 0;
      for (unsigned tooth = 0; tooth < COMB_TEETH; tooth++) {
        teeth |= bit_of(digits, (comb * COMB_TEETH + tooth) * COMB_SPACING + column) << tooth;
      }
      // Only the entries whose top digit is +1 are stored. The others are their negatives.
      const int32_t negate = negative_mask(teeth - COMB_ENTRIES);
      edwards_add_entry(&p, comb, (teeth ^ negate) & (COMB_ENTRIES - 1), negate);
    }
    if (column > 0) edwards_double(&p);
  }
  fe_add(&out->x, &p.z, &p.y);
  fe_subtract(&out->z, &p.z, &p.y);
}

NK_KERNEL void x25519_finish(uint8_t out[32], const x25519_point *p) {
  fe u;
  fe_invert(&u, &p->z);
  fe_multiply(&u, &u, &p->x);
  fe_to_bytes(out, &u);
}

// Both results for the price of one inversion. If either is the point at infinity, both are zero.
NK_KERNEL void x25519_finish_both(uint8_t p_out[32], uint8_t r_out[32], const x25519_point *p,
                                  const x25519_point *r) {
  fe inverse, u;
  fe_multiply(&inverse, &p->z, &r->z);
  fe_invert(&inverse, &inverse);
  NK_NO_UNROLL
  for (int i = 0; i < 2; i++) {
    fe_multiply(&u, i ? &r->x : &p->x, i ? &p->z : &r->z);
    fe_multiply(&u, &u, &inverse);
    fe_to_bytes(i ? r_out : p_out, &u);
  }
}
