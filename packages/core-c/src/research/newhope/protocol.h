// The NewHope key exchange, over any profile's arithmetic and noise:
//
//   offer:   b = a·s + e                               Alice sends b and the seed of a
//   accept:  u = a·s' + e',  v = b·s' + e''            Bob sends u and r = HelpRec(v)
//   finish:  v' = u·s                                  both hash Rec(v, r) = Rec(v', r)
//
// a, b, u and the stored secret are in the profile's wire domain, with values in [0, q).
#pragma once

#include "../../arith/poly16.h"
#include "../../hash/chacha20.h"
#include "../../sample/binomial.h"
#include "../../sample/uniform.h"
#include "reconcile.h"

enum { NEWHOPE_N = 1024, NEWHOPE_SEED = 32 };

// A secret in the form in which its profile multiplies by it.
typedef union {
  NK_ALIGNED int16_t narrow[NEWHOPE_N];
  NK_ALIGNED int32_t wide[NEWHOPE_N];
} newhope_secret;

typedef struct {
  const modulus16 *modulus;
  reconciliation reconciliation;
  int bits;              // of a packed coefficient
  bool hashes_seed;      // whether the seed of a is SHA3-256 of the random bytes
  uint64_t dither_nonce; // for ChaCha20
  void (*parse)(int16_t a[NEWHOPE_N + UNIFORM_SLACK], const uint8_t seed[NEWHOPE_SEED]);
  void (*noise)(int16_t *z, const uint8_t key[32], uint64_t index);
  void (*transform_secret)(newhope_secret *s, const int16_t *noise);
  // `stored` comes in holding the noise that s was made from.
  void (*export_secret)(int16_t *stored, const newhope_secret *s);
  void (*import_secret)(newhope_secret *s, const int16_t *stored);
  // The R-LWE sample a·s + e. `b` may be `a`, and the noise e is overwritten.
  void (*sample)(int16_t *b, const int16_t *a, const newhope_secret *s, int16_t *e);
  // The coefficients of b·s, of magnitude at most 2^15 - 32. `v` may be `b`.
  void (*product)(int16_t *v, const int16_t *b, const newhope_secret *s);
} newhope_profile;

// Defines a profile's `noise`: ψ_k from ChaCha20, with the index in one byte of the nonce.
#define NEWHOPE_NOISE(name, k, nonce_byte)                                                         \
  NK_KERNEL void name(int16_t *z, const uint8_t *key, uint64_t index) {                            \
    NK_ALIGNED uint8_t stream[2 * (k) * NEWHOPE_N / 8];                                            \
    chacha20(stream, sizeof stream / CHACHA20_BLOCK, key, index << 8 * (nonce_byte));              \
    sample_psi##k(z, stream);                                                                      \
  }

NK_INLINE size_t newhope_packed_bytes(const newhope_profile *p) {
  return (size_t)p->bits * NEWHOPE_N / 8;
}

// Draws e, and packs a·s + e.
NK_INLINE void newhope_send_sample(const newhope_profile *p, uint8_t *packed,
                                   const newhope_secret *s, int16_t a[NEWHOPE_N + UNIFORM_SLACK],
                                   int16_t *noise, const uint8_t seed[NEWHOPE_SEED],
                                   const uint8_t key[32]) {
  p->parse(a, seed);
  p->noise(noise, key, 1);
  p->sample(a, a, s, noise);
  pack_bits(packed, a, NEWHOPE_N, p->bits);
}

// Unpacks the other side's sample, and says whether all of it is in range.
NK_INLINE bool newhope_receive_sample(const newhope_profile *p, int16_t *b, const uint8_t *packed) {
  unpack_bits(b, packed, NEWHOPE_N, p->bits);
  return poly16_all_below(b, NEWHOPE_N, p->modulus->q);
}

NK_INLINE nk_status newhope_offer(const newhope_profile *p, uint8_t *message, uint8_t *secret,
                                  const uint8_t random[2 * NEWHOPE_SEED]) {
  uint8_t *const seed = message + newhope_packed_bytes(p);
  if (p->hashes_seed) {
    sha3_256(seed, random, NEWHOPE_SEED);
  } else {
    copy_bytes(seed, random, NEWHOPE_SEED);
  }
  DECLASSIFY(seed, NEWHOPE_SEED, "the seed of a is sent in the clear");

  newhope_secret s;
  NK_ALIGNED int16_t a[NEWHOPE_N + UNIFORM_SLACK], scratch[NEWHOPE_N];
  p->noise(scratch, random + NEWHOPE_SEED, 0);
  p->transform_secret(&s, scratch);
  p->export_secret(scratch, &s);
  pack_bits(secret, scratch, NEWHOPE_N, p->bits);
  newhope_send_sample(p, message, &s, a, scratch, seed, random + NEWHOPE_SEED);
  return NK_OK;
}

NK_INLINE nk_status newhope_accept(const newhope_profile *p, uint8_t *reply, uint8_t shared[32],
                                   const uint8_t *message, const uint8_t key[32]) {
  NK_ALIGNED int16_t v[NEWHOPE_N], a[NEWHOPE_N + UNIFORM_SLACK], scratch[NEWHOPE_N];
  if (!newhope_receive_sample(p, v, message)) return NK_MESSAGE_OUT_OF_RANGE;

  newhope_secret s;
  p->noise(scratch, key, 0);
  p->transform_secret(&s, scratch);
  newhope_send_sample(p, reply, &s, a, scratch, message + newhope_packed_bytes(p), key);
  p->product(v, v, &s);
  p->noise(scratch, key, 2);
  poly16_add(v, v, scratch, NEWHOPE_N);
  poly16_canonical(p->modulus, v, v, NEWHOPE_N);

  uint8_t dither[CHACHA20_BLOCK], bits[32];
  int16_t *const r = scratch;
  chacha20(dither, 1, key, p->dither_nonce);
  help_rec(p->reconciliation, r, v, dither);
  pack_bits(reply + newhope_packed_bytes(p), r, NEWHOPE_N, 2);
  rec(p->reconciliation, bits, v, r);
  sha3_256(shared, bits, sizeof bits);
  return NK_OK;
}

// Alice's reconciled bits, before the hash.
NK_INLINE nk_status newhope_reconcile(const newhope_profile *p, uint8_t bits[32],
                                      const uint8_t *reply, const uint8_t *secret) {
  NK_ALIGNED int16_t v[NEWHOPE_N], scratch[NEWHOPE_N];
  if (!newhope_receive_sample(p, v, reply)) return NK_MESSAGE_OUT_OF_RANGE;

  newhope_secret s;
  unpack_bits(scratch, secret, NEWHOPE_N, p->bits);
  p->import_secret(&s, scratch);
  p->product(v, v, &s);
  poly16_canonical(p->modulus, v, v, NEWHOPE_N);
  unpack_bits(scratch, reply + newhope_packed_bytes(p), NEWHOPE_N, 2);
  rec(p->reconciliation, bits, v, scratch);
  return NK_OK;
}

NK_INLINE nk_status newhope_finish(const newhope_profile *p, uint8_t shared[32],
                                   const uint8_t *reply, const uint8_t *secret) {
  uint8_t bits[32];
  const nk_status status = newhope_reconcile(p, bits, reply, secret);
  if (status == NK_OK) sha3_256(shared, bits, sizeof bits);
  return status;
}
