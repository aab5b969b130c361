// Diffie-Hellman on the includer's group, for any number of keys. With the group's own group_scalar
// and group_accepts, group_exchange is all that a scheme needs.
#pragma once

#include "inverse.h"

enum { POINT_BYTES = POINT_HEADER + COORDINATES * SCALAR_BYTES };

// In one call, `peer` is null in every job or in none, and so is `own`.
typedef struct {
  const uint8_t *scalar; // from group_scalar
  const uint8_t *peer;   // a point that group_accepts
  uint8_t *secret;       // gets the first coordinate of scalar·peer
  uint8_t *own;          // gets scalar times the base point
} group_job;

// From this many jobs, a lane for each is faster than spreading them in turn. Two lanes gain too
// little from it to be worth the code.
enum { LANE_EACH_FROM = WORD_LANES > 2 ? 3 : WORD_LANES + 1 };

NK_KERNEL void load_lane(integer *x, size_t lane, const uint8_t *bytes, bool big_endian) {
  for (size_t i = 0; i < FIELD_WORDS; i++) {
    const uint64_t value = load64(bytes + 8 * (big_endian ? FIELD_WORDS - 1 - i : i));
    word_set_lane(&x->words[i], lane, big_endian ? __builtin_bswap64(value) : value);
  }
}

NK_INLINE void store_lane(uint8_t *bytes, const integer *x, size_t lane) {
  for (size_t i = 0; i < FIELD_WORDS; i++) {
    const uint64_t value = word_lane(&x->words[BIG_ENDIAN_GROUP ? FIELD_WORDS - 1 - i : i], lane);
    store64(bytes + 8 * i, BIG_ENDIAN_GROUP ? __builtin_bswap64(value) : value);
  }
}

// Lane i gets job i, and the lanes that are left get the first again. A second team multiplies the
// base point by the same scalar.
NK_INLINE void multiply_peers(fraction *out, const group_job *jobs, size_t count, bool spread) {
  integer k, peer[COORDINATES];
  for (size_t lane = 0; lane < WORD_LANES; lane++) {
    const group_job *const job = &jobs[lane < count ? lane : 0];
    uint8_t prepared[SCALAR_BYTES];
    if (!spread || lane == 0) group_prepare_scalar(prepared, job->scalar);
    load_lane(&k, lane, prepared, false);
    const uint8_t *const bytes =
        spread && lane >= TEAM_LANES ? BASE_POINT : job->peer + POINT_HEADER;
    for (size_t c = 0; c < COORDINATES; c++)
      load_lane(&peer[c], lane, bytes + SCALAR_BYTES * c, BIG_ENDIAN_GROUP);
  }
  group_multiply(out, &k, peer, spread);
}

NK_KERNEL void multiply_one_peer(fraction *out, const group_job *job) {
  multiply_peers(out, job, 1, true);
}

NK_KERNEL void multiply_peer_in_each_lane(fraction *out, const group_job *jobs, size_t count) {
  multiply_peers(out, jobs, count, false);
}

NK_INLINE void multiply_one(fraction *out, const group_job *job, bool base) {
  base ? group_multiply_base(out, job->scalar) : multiply_one_peer(out, job);
}

#if defined(__wasm__) && NK_DOUBLES
// The two compilations have other limbs, so a fraction passes between them as integers. A factor
// that all its parts have in common, such as Montgomery's, does not change it.
enum { FRACTION_PARTS = COORDINATES + 1 };
void fused_multiply(uint64_t out[FRACTION_PARTS][FIELD_WORDS], const group_job *job, bool base);

#ifdef NK_FUSED_WORDS
void fused_multiply(uint64_t out[FRACTION_PARTS][FIELD_WORDS], const group_job *job, bool base) {
  fraction result;
  fe one;
  multiply_one(&result, job, base);
  fe_set(&one, 1);
  for (size_t part = 0; part < FRACTION_PARTS; part++) {
    fe *const a = (fe *)&result + part;
    integer x;
    fe_multiply(a, a, &one);
    fe_residue(&x, a);
    for (size_t i = 0; i < FIELD_WORDS; i++) out[part][i] = word_lane(&x.words[i], 0);
  }
}
#endif

NK_INLINE void multiply_fastest(fraction *out, const group_job *job, bool base) {
  if (!v_fuses()) {
    multiply_one(out, job, base);
    return;
  }
  uint64_t parts[FRACTION_PARTS][FIELD_WORDS];
  fused_multiply(parts, job, base);
  for (size_t part = 0; part < FRACTION_PARTS; part++) {
    const integer x = integer_splat(parts[part]);
    fe_unpack((fe *)out + part, &x);
  }
}
#else
#define multiply_fastest multiply_one
#endif

// The same lanes, from one multiplication at a time.
NK_KERNEL void multiply_in_turn(fraction *out, const group_job *jobs, size_t count, bool base) {
  for (size_t lane = 0; lane < count; lane++) {
    fraction later, *const result = lane ? &later : out;
    multiply_fastest(result, &jobs[lane], base);
    for (size_t w = 0; lane > 0 && w < sizeof later / sizeof(word); w++)
      word_set_lane((word *)out + w, lane, word_lane((word *)&later + w, lane));
  }
}

// For up to WORD_LANES jobs, whose results all share one inversion.
NK_KERNEL void exchange_in_lanes(const group_job *jobs, size_t count) {
  fraction shared, own;
  fe_set(&shared.z, 1);
  own.z = shared.z;
  const bool by_second_team = TEAMS > 1 && count == 1 && jobs->peer;
  if (jobs->own && !by_second_team) multiply_in_turn(&own, jobs, count, true);
  if (jobs->peer && LANE_EACH_FROM <= WORD_LANES && count >= LANE_EACH_FROM) {
    multiply_peer_in_each_lane(&shared, jobs, count);
  } else if (jobs->peer) {
    multiply_in_turn(&shared, jobs, count, false);
  }
  if (jobs->own && by_second_team) {
    for (size_t c = 0; c < COORDINATES; c++)
      fe_exchange(&own.coordinates[c], &shared.coordinates[c], TEAM_LANES);
    fe_exchange(&own.z, &shared.z, TEAM_LANES);
  }

  fe inverse, t;
  fe_multiply(&inverse, &shared.z, &own.z);
  fe_invert(&inverse, count);
  // The secret, and then each coordinate of our own point.
  for (size_t part = jobs->peer ? 0 : 1; part <= (jobs->own ? COORDINATES : 0); part++) {
    integer x;
    fe_multiply(&t, part ? &own.coordinates[part - 1] : shared.coordinates,
                part ? &shared.z : &own.z);
    fe_multiply(&t, &t, &inverse);
    fe_residue(&x, &t);
    for (size_t lane = 0; lane < count; lane++) {
      const group_job *const job = &jobs[lane];
      if (part && POINT_HEADER) job->own[0] = 4;
      store_lane(part ? job->own + POINT_HEADER + SCALAR_BYTES * (part - 1) : job->secret, &x,
                 lane);
    }
  }
}

NK_INLINE void group_exchange(const group_job *jobs, size_t count) {
  for (size_t i = 0; i < count; i += WORD_LANES)
    exchange_in_lanes(jobs + i, count - i < WORD_LANES ? count - i : WORD_LANES);
}

// The public key of a private one, for the ECDSA half of a composite signature.
NK_INLINE nk_status group_public_key(uint8_t own[POINT_BYTES], const uint8_t key[SCALAR_BYTES]) {
  uint8_t scalar[SCALAR_BYTES];
  if (!group_scalar(scalar, key)) return NK_NO_SCALAR;
  group_exchange(&(group_job){.scalar = scalar, .own = own}, 1);
  return NK_OK;
}
