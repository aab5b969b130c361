// The hash of PK.seed ‖ zeros ‖ ADRSc ‖ M in each lane of a vector (FIPS 205, section 11.2), on
// SHA-256 or SHA-512. The includer defines WIDE(name), WIDE_BITS, WIDE_WORD and WIDE_SWAP.
//
// ADRSc has 22 bytes. With two zeros in front it fills whole words, as M does, so each word of the
// message is two such neighbours, shifted by 16 bits.

#if NK_VECTOR
typedef VEC_OF(WIDE_WORD) WIDE(lane);
#else
typedef WIDE_WORD WIDE(lane);
#endif

enum { WIDE(ways) = sizeof(WIDE(lane)) * 8 / WIDE_BITS, WIDE(address_words) = 192 / WIDE_BITS };

#define SHA2_ROUNDS WIDE(wide_rounds)
#define SHA2_BITS WIDE_BITS
#define SHA2_LANE WIDE(lane)
#include "../hash/sha2_rounds.h"

#define WIDE_WAY(lane, way) ((WIDE_WORD *)&(lane))[way]
#define WIDE_SPLAT(x) ((WIDE(lane)){0} + (WIDE_WORD)(x))

NK_KERNEL void WIDE(wide_compress)(WIDE(lane) out[8], const WIDE(lane) hash[8], WIDE(lane) * w) {
  WIDE(wide_rounds)(out, hash, w);
}

// The state after the block of PK.seed, in every lane.
NK_INLINE void WIDE(seed_lanes)(WIDE(lane) seeded[8], const uint8_t *pk_seed, size_t n) {
  WIDE(state) s;
  WIDE(init)(&s);
  zero_bytes(s.block, sizeof s.block);
  copy_bytes(s.block, pk_seed, n);
  WIDE(compress)(s.hash, s.block);
  for (size_t i = 0; i < 8; i++) seeded[i] = WIDE_SPLAT(s.hash[i]);
}

NK_INLINE void WIDE(put_address)(WIDE(lane) * words, size_t way, const slh_address *adrs) {
  const uint32_t high = adrs->tree >> 32, low = adrs->tree;
  const uint32_t halves[] = {adrs->layer << 8 | high >> 24,
                             high << 8 | low >> 24,
                             low << 8 | adrs->type,
                             adrs->key_pair,
                             adrs->row,
                             adrs->column};
  NK_UNROLL
  for (size_t i = 0; i < WIDE(address_words); i++)
    WIDE_WAY(words[i], way) =
        WIDE_BITS == 32 ? halves[i] : (uint64_t)halves[2 * i % 6] << 32 | halves[(2 * i + 1) % 6];
}

NK_INLINE WIDE_WORD WIDE(load)(const uint8_t *bytes) {
  WIDE_WORD word;
  copy_bytes(&word, bytes, sizeof word);
  return WIDE_SWAP(word);
}

NK_INLINE void WIDE(get_words)(uint8_t *out, const WIDE(lane) * words, size_t way, size_t n) {
  NK_NO_UNROLL
  for (size_t i = 0; i < n / sizeof(WIDE_WORD); i++) {
    const WIDE_WORD word = WIDE_SWAP(WIDE_WAY(words[i], way));
    copy_bytes(out + i * sizeof word, &word, sizeof word);
  }
}

NK_INLINE WIDE(lane) WIDE(join)(WIDE(lane) first, WIDE(lane) second) {
  return first << 16 | second >> (WIDE_BITS - 16);
}

// slh_t, for as many messages as there are lanes.
NK_KERNEL void WIDE(t)(const WIDE(lane) seeded[8], size_t n, uint8_t *out, const uint8_t *in,
                       size_t bytes, const slh_address *adrs, size_t count) {
  const size_t first = WIDE(address_words), end = first + bytes / sizeof(WIDE_WORD);
  WIDE(lane) hash[8], w[80], address[WIDE(address_words)] = {0};
  for (size_t way = 0; way < count; way++) WIDE(put_address)(address, way, adrs + way);
  WIDE(lane) previous = address[0];
  // The last block is the first with two words to spare for the length.
  for (size_t block = 0; block < end + 2; block += 16) {
    NK_NO_UNROLL
    for (size_t t = 0, i = block + 1; t < 16; t++, i++) {
      WIDE(lane) next = WIDE_SPLAT((WIDE_WORD)(i == end) << (WIDE_BITS - 1));
      if (i < first) next = address[i];
      for (size_t way = 0; i >= first && i < end && way < count; way++)
        WIDE_WAY(next, way) = WIDE(load)(in + bytes * way + sizeof(WIDE_WORD) * (i - first));
      w[t] = WIDE(join)(previous, next);
      previous = next;
    }
    if (block + 16 >= end + 2) w[15] = WIDE_SPLAT(16 * WIDE_BITS + 8 * (22 + bytes));
    WIDE(wide_compress)(hash, block ? hash : seeded, w);
  }
  for (size_t way = 0; way < count; way++) WIDE(get_words)(out + n * way, hash, way, n);
}

#undef WIDE
#undef WIDE_BITS
#undef WIDE_WORD
#undef WIDE_SWAP
#undef WIDE_WAY
#undef WIDE_SPLAT
