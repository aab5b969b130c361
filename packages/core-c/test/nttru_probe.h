// The kernels behind NTTRU. Transformed polynomials come and go in block order.
#pragma once

#include "../src/research/nttru/batch.h"
#include "probe.h"

NK_INLINE int16_t *block_entry(trinomial_poly *a, size_t i) {
  return &a->strands[i % 3][trinomial_block_position(i / 3)];
}

NK_KERNEL void read_blocks(trinomial_poly *a, uint8_t *in) {
  for (size_t i = 0; i < TRINOMIAL_N; i++) *block_entry(a, i) = I16(in)[i];
}

NK_KERNEL void write_blocks(uint8_t *out, trinomial_poly *a) {
  for (size_t i = 0; i < TRINOMIAL_N; i++) I16(out)[i] = *block_entry(a, i);
}

PROBE probe_forward(uint8_t *out, uint8_t *small) {
  trinomial_poly a;
  trinomial_transform_small(&a, (int8_t *)small);
  write_blocks(out, &a);
  return NK_OK;
}

PROBE probe_forward_ternary(uint8_t *out, uint8_t *ternary) {
  trinomial_poly a;
  trinomial_transform_ternary(&a, (int8_t *)ternary);
  write_blocks(out, &a);
  return NK_OK;
}

PROBE probe_inverse(uint8_t *out, uint8_t *in) {
  trinomial_poly a;
  read_blocks(&a, in);
  trinomial_inverse(&a);
  for (size_t i = 0; i < TRINOMIAL_N; i++) I16(out)[i] = a.strands[i % 3][i / 3];
  return NK_OK;
}

PROBE probe_mod3(uint8_t *residues, uint8_t *in) {
  trinomial_poly a;
  for (size_t i = 0; i < TRINOMIAL_N; i++) a.strands[i % 3][i / 3] = I16(in)[i];
  trinomial_mod3((int8_t *)residues, &a);
  return NK_OK;
}

PROBE probe_multiply(uint8_t *product, uint8_t *sum, uint8_t *a, uint8_t *b, uint8_t *c) {
  trinomial_poly x, y, z;
  read_blocks(&x, a), read_blocks(&y, b), read_blocks(&z, c);
  trinomial_multiply_add(&z, &x, &y, &z);
  trinomial_multiply(&y, &x, &y);
  write_blocks(product, &y), write_blocks(sum, &z);
  return NK_OK;
}

PROBE probe_invert(uint8_t *out, uint8_t *invertible, uint8_t *in) {
  trinomial_poly a, inverse;
  read_blocks(&a, in);
  *invertible = trinomial_invert(&inverse, &a);
  write_blocks(out, &inverse);
  return NK_OK;
}

PROBE probe_sha512(uint8_t *out, uint8_t *message, uint8_t *bytes) {
  sha512(out, message, load32(bytes));
  return NK_OK;
}

PROBE probe_aes(uint8_t *stream, uint8_t *key, uint8_t *blocks) {
  aes256_ctr(stream, load32(blocks), key);
  return NK_OK;
}

// The one-way function alone, as in the paper's Table 2. Polynomials stay in the backend's order.
#define POLY(field) ((trinomial_poly *)(field))
#define SHORT(field) ((short_poly *)(field))

PROBE probe_make_keys(uint8_t *h, uint8_t *f_hat, uint8_t *f, uint8_t *g3) {
  return nttru_make_keys(POLY(h), POLY(f_hat), SHORT(f), SHORT(g3)) ? NK_OK : NK_NOT_INVERTIBLE;
}

PROBE probe_encrypt(uint8_t *c, uint8_t *h, uint8_t *r, uint8_t *m) {
  nttru_encrypt(POLY(c), POLY(h), SHORT(r), SHORT(m));
  return NK_OK;
}

PROBE probe_decrypt(uint8_t *m, uint8_t *c, uint8_t *f_hat) {
  trinomial_poly scratch = *POLY(c);
  nttru_decrypt(SHORT(m), &scratch, POLY(f_hat));
  return NK_OK;
}
