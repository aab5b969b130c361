// SLH-DSA's operations (FIPS 205, section 9). M′ has any length, so its two hashes take it in
// pieces: a signer runs it through PRF_msg for R, and both sides then run it through H_msg.
//
// Besides what slhdsa.h lists, the includer supplies a hash in progress, slh_message, with
// slh_start_prf_msg, slh_start_h_msg, slh_absorb, slh_end_prf_msg and slh_end_h_msg. Its position
// is public and steers branches, so it is kept apart: slh_position gives it, and slh_resume puts it
// back.
#pragma once

#include "../hash/compare.h"
#include "slhdsa.h"

// A secret key is SK.seed ‖ SK.prf ‖ PK, and PK is PK.seed ‖ PK.root.
NK_KERNEL void slh_begin(slh_context *x, const slh_parameters *p, const uint8_t *sk_seed,
                         const uint8_t *pk_seed) {
  slh_hashes_init(&x->hashes, p->n, pk_seed);
  x->sk_seed = sk_seed;
  x->n = p->n, x->len = 2 * x->n + 3, x->h_prime = p->h_prime, x->a = p->a, x->k = p->k;
}

NK_KERNEL bool is_key_root(const uint8_t *root, const uint8_t *pk_root, size_t n) {
  uint8_t differ;
  keys_compare(&differ, root, n, pk_root, n);
  DECLASSIFY(&differ, 1, "both are roots of public keys");
  return !differ;
}

// Algorithm 18, slh_keygen_internal, for the public key.
NK_KERNEL void slh_derive_public_key(const slh_parameters *p, uint8_t *pk, const uint8_t *seed) {
  const size_t n = p->n;
  slh_context x;
  slh_begin(&x, p, seed, seed + 2 * n);
  x.adrs = (slh_address){.layer = p->d - 1};
  copy_bytes(pk, seed + 2 * n, n);
  build_tree(&x, TREE, pk + n, &(slh_opening){0});
}

NK_KERNEL nk_status slh_keygen(const slh_parameters *p, uint8_t *pk, uint8_t *sk, uint8_t *seed_out,
                               const uint8_t *seed) {
  const size_t n = p->n;
  slh_derive_public_key(p, pk, seed);
  copy_bytes(sk, seed, 2 * n);
  copy_bytes(sk + 2 * n, pk, 2 * n);
  copy_bytes(seed_out, seed, 3 * n);
  return NK_OK;
}

NK_KERNEL nk_status slh_public_key(const slh_parameters *p, uint8_t *pk, const uint8_t *sk) {
  const size_t n = p->n;
  slh_derive_public_key(p, pk, sk);
  return is_key_root(pk + n, sk + 3 * n, n) ? NK_OK : NK_KEY_MALFORMED;
}

NK_KERNEL nk_status slh_update(slh_message *m, uint64_t *position, const uint8_t *piece,
                               size_t bytes) {
  slh_resume(m, *position);
  slh_absorb(m, piece, bytes);
  *position = slh_position(m);
  return NK_OK;
}

// Algorithm 19, line 3: R = PRF_msg(SK.prf, opt_rand, M′).
NK_KERNEL nk_status slh_start_randomizer(const slh_parameters *p, slh_message *m,
                                         uint64_t *position, const uint8_t *sk,
                                         const uint8_t *opt_rand) {
  slh_start_prf_msg(m, sk + p->n, p->n);
  *position = slh_position(m);
  return slh_update(m, position, opt_rand, p->n);
}

NK_KERNEL nk_status slh_randomizer(const slh_parameters *p, uint8_t *r, const slh_message *m,
                                   const uint64_t *position) {
  slh_message copy = *m;
  slh_resume(&copy, *position);
  slh_end_prf_msg(&copy, r, p->n);
  return NK_OK;
}

// Algorithm 19, line 5: digest = H_msg(R, PK.seed, PK.root, M′).
NK_KERNEL nk_status slh_start_digest(const slh_parameters *p, slh_message *m, uint64_t *position,
                                     const uint8_t *r, const uint8_t *pk) {
  slh_start_h_msg(m);
  *position = 0;
  slh_update(m, position, r, p->n);
  return slh_update(m, position, pk, 2 * (size_t)p->n);
}

// `signature` starts with R. With `sk_seed` the rest of it is written, and without it is read.
NK_KERNEL bool reaches_key_root(const slh_parameters *p, uint8_t *signature, const uint8_t *sk_seed,
                                const uint8_t *pk, const slh_message *m, uint64_t position) {
  uint8_t digest[SLH_MAX_M], root[SLH_MAX_N];
  slh_message copy = *m;
  slh_resume(&copy, position);
  slh_end_h_msg(&copy, digest, signature, pk, p->n);
  DECLASSIFY(digest, sizeof digest, "a verifier computes it from R and the message");
  slh_context x;
  slh_begin(&x, p, sk_seed, pk);
  walk_to_root(&x, p->d, root, signature + p->n, digest);
  return is_key_root(root, pk + p->n, p->n);
}

// Algorithm 19, slh_sign_internal. A damaged key gives another root, and then the caller must
// release nothing.
NK_KERNEL nk_status slh_sign(const slh_parameters *p, uint8_t *signature, const uint8_t *sk,
                             const uint8_t *r, const slh_message *m, const uint64_t *position) {
  const uint8_t *const pk = sk + 2 * (size_t)p->n;
  DECLASSIFY(pk, 2 * (size_t)p->n, "it is the public key");
  copy_bytes(signature, r, p->n);
  return reaches_key_root(p, signature, sk, pk, m, *position) ? NK_OK : NK_KEY_MALFORMED;
}

// Algorithm 20, slh_verify_internal.
NK_KERNEL nk_status slh_verify(const slh_parameters *p, uint8_t *valid, uint8_t *signature,
                               const uint8_t *pk, const slh_message *m, const uint64_t *position) {
  *valid = reaches_key_root(p, signature, NULL, pk, m, *position);
  return NK_OK;
}
