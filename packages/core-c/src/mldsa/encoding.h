// ML-DSA's keys and signatures as bytes (FIPS 204, sections 7.1 and 7.2).
#pragma once

#include "../arith/pack.h"
#include "pack_wide.h"
#include "parameters.h"

// Algorithms 16 and 18, for `count` polynomials in a row.
NK_KERNEL void simple_bit_pack(uint8_t *out, const mldsa_short *w, size_t count, int bits) {
  pack_bits(out, (const int16_t *)w, count * MLDSA_N, bits);
}

NK_KERNEL void simple_bit_unpack(mldsa_short *w, const uint8_t *in, size_t count, int bits) {
  unpack_bits((int16_t *)w, in, count * MLDSA_N, bits);
}

// Algorithms 17 and 19, which store b - w. They return the end of the bytes.
NK_KERNEL uint8_t *bit_pack(uint8_t *out, const mldsa_short *w, size_t count, int b, int bits) {
  mldsa_short *const stored = MLDSA_NEW(mldsa_short, count);
  for (size_t i = 0; i < count; i++) mldsa_subtract_from(stored + i, b, w + i);
  simple_bit_pack(out, stored, count, bits);
  return out + packed_bytes(count, bits);
}

NK_INLINE void bit_unpack(mldsa_short *w, const uint8_t *in, size_t count, int b, int bits) {
  simple_bit_unpack(w, in, count, bits);
  for (size_t i = 0; i < count; i++) mldsa_subtract_from(w + i, b, w + i);
}

// Algorithm 20. Fails if there are more than ω hints. `y` has room for 256 bytes more than it
// needs.
NK_INLINE bool hint_bit_pack(const mldsa_parameters *p, uint8_t *y, const mldsa_short *h) {
  uint8_t totals[MLDSA_MAX_K];
  size_t index = 0;
  for (size_t i = 0; i < p->k; i++) {
    NK_NO_UNROLL
    for (size_t j = 0; j < MLDSA_N; j++) {
      y[index] = (uint8_t)j;
      index += h[i].c[j] & 1;
    }
    if (index > p->omega) return false;
    totals[i] = (uint8_t)index;
  }
  zero_bytes(y + index, p->omega - index);
  copy_bytes(y + p->omega, totals, p->k);
  return true;
}

// The checks of Algorithm 21, which leave each set of hints one encoding. Verification then reads
// the positions where they are.
NK_INLINE bool hints_are_well_formed(const mldsa_parameters *p, const uint8_t *y) {
  size_t index = 0;
  for (size_t i = 0; i < p->k; i++) {
    const size_t first = index, total = y[p->omega + i];
    if (total < index || total > p->omega) return false;
    for (; index < total; index++) {
      if (index > first && y[index - 1] >= y[index]) return false;
    }
  }
  for (; index < p->omega; index++) {
    if (y[index] != 0) return false;
  }
  return true;
}

// Algorithm 22.
NK_INLINE void pk_encode(const mldsa_parameters *p, uint8_t *pk, const uint8_t rho[32],
                         const mldsa_short *t1) {
  copy_bytes(pk, rho, 32);
  simple_bit_pack(pk + 32, t1, p->k, MLDSA_T1_BITS);
}

// What skEncode stores, in its order.
typedef struct {
  uint8_t rho[32], key[32], tr[64];
  mldsa_short s[MLDSA_MAX_L + MLDSA_MAX_K]; // s1, and then s2
  mldsa_short t0[MLDSA_MAX_K];
} mldsa_secret;

// Algorithm 24.
NK_KERNEL void sk_encode(const mldsa_parameters *p, uint8_t *sk, const mldsa_secret *secret) {
  copy_bytes(sk, secret, 128);
  sk = bit_pack(sk + 128, secret->s, p->l + p->k, p->eta, p->s_bits);
  bit_pack(sk, secret->t0, p->k, MLDSA_T0_BOUND, MLDSA_D);
}

// Algorithm 25, as far as s2: the rest follows from that. Fails if s1 or s2 is out of range.
NK_INLINE bool sk_decode(const mldsa_parameters *p, mldsa_secret *secret, const uint8_t *sk) {
  copy_bytes(secret, sk, 64);
  DECLASSIFY(secret->rho, 32, "ρ is part of the public key");
  bit_unpack(secret->s, sk + 128, p->l + p->k, p->eta, p->s_bits);
  bool in_range = true;
  for (size_t i = 0; i < p->l + p->k; i++) {
    mldsa_poly s = {0};
    mldsa_add_short(&s, 1, secret->s + i);
    in_range &= !norm_reaches(&s, p->eta + 1);
  }
  return in_range;
}

// Where the parts of a signature start. c̃ is first.
NK_INLINE size_t z_offset(const mldsa_parameters *p, size_t j) {
  return p->commitment_bytes + packed_bytes(j, p->z_bits);
}
NK_INLINE size_t hints_offset(const mldsa_parameters *p) { return z_offset(p, p->l); }

// Algorithm 26. Fails, and writes nothing, if there are more than ω hints.
NK_INLINE bool sig_encode(const mldsa_parameters *p, uint8_t *signature, const uint8_t *commitment,
                          const mldsa_poly *z, const mldsa_short *h) {
  uint8_t hints[2 * MLDSA_N];
  if (!hint_bit_pack(p, hints, h)) return false;
  copy_bytes(signature, commitment, p->commitment_bytes);
  pack_wide(signature + z_offset(p, 0), (const int32_t *)z, p->l * MLDSA_N, p->gamma1, p->z_bits);
  copy_bytes(signature + hints_offset(p), hints, p->omega + p->k);
  return true;
}

// Algorithm 27, for z. Fails if the hints are malformed.
NK_INLINE bool sig_decode(const mldsa_parameters *p, mldsa_poly *z, const uint8_t *signature) {
  unpack_wide((int32_t *)z, signature + z_offset(p, 0), p->l * MLDSA_N, p->gamma1, p->z_bits);
  return hints_are_well_formed(p, signature + hints_offset(p));
}
