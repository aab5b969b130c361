// The base point's multiples, by Hamburg's signed comb ("Fast and compact elliptic-curve
// cryptography", 2012). Each lane takes some of the combs, and their sums are added at the end.
// The includer supplies `point`, point_set_identity, point_add and point_add_entry.
#pragma once

enum { SCALAR_BYTES = 8 * FIELD_WORDS, COMB_BYTES = COMB_TEETH * COMB_SPACING / 8 };

// Recodes a little-endian scalar so that every bit stands for +1 or -1. Such digits sum to an odd
// number, so an even k is first replaced by k - ORDER. Then the bits are floor(k/2) + 2^(bits - 1).
NK_SHARED_KERNEL void recode_scalar(uint8_t digits[SCALAR_BYTES], const uint8_t k[SCALAR_BYTES]) {
  const uint8_t *const order = (const uint8_t *)ORDER;
  const int32_t even = negative_mask((k[0] & 1) - 1);
  int32_t sum = k[0] - (order[0] & even);
  for (size_t i = 0; i < SCALAR_BYTES; i++) {
    const int32_t low = (sum & 255) >> 1;
    sum = (sum >> 8) + (i + 1 < SCALAR_BYTES ? k[i + 1] - (order[i + 1] & even) : 1);
    digits[i] = (uint8_t)(low | (uint32_t)sum << 7);
  }
}

// Four such digits are ± an entry of a table of eight, which holds those whose top digit is +1.
typedef struct {
  word index, negate;
} signed_index;

NK_INLINE signed_index signed_index_of(word digits) {
  const word negate = word_odd_mask(~digits >> 3);
  return (signed_index){(digits ^ negate) & 7, negate};
}

// Each lane's entry of its comb. It reads every entry.
NK_INLINE void comb_lookup(integer entry[COMB_FIELDS], size_t first_comb, word index) {
  word masks[COMB_ENTRIES];
  NK_UNROLL
  for (size_t i = 0; i < COMB_ENTRIES; i++) masks[i] = word_equal_mask(index, i);
  NK_NO_UNROLL
  for (size_t w = 0; w < (size_t)COMB_FIELDS * FIELD_WORDS; w++) {
    word found = {0};
    NK_UNROLL
    for (size_t i = 0; i < COMB_ENTRIES; i++)
      found |= word_load(&COMBS[w][i][first_comb]) & masks[i];
    entry[w / FIELD_WORDS].words[w % FIELD_WORDS] = found;
  }
}

// k times the base point, in every lane.
NK_KERNEL void comb_multiply(point *p, const uint8_t k[SCALAR_BYTES]) {
  uint8_t digits[SCALAR_BYTES + 8] = {0};
  uint64_t digits_of_comb[COMB_COUNT];
  recode_scalar(digits, k);
  for (size_t c = 0; c < COMB_COUNT; c++) digits_of_comb[c] = load64(digits + COMB_BYTES * c);

  point_set_identity(p);
  NK_NO_UNROLL
  for (unsigned offset = COMB_SPACING; offset-- > 0;) {
    NK_NO_UNROLL
    for (size_t first = 0; first < COMB_COUNT; first += WORD_LANES) {
      const word bits = word_load(digits_of_comb + first) >> offset;
      word teeth = {0};
      NK_UNROLL
      for (int t = 0; t < COMB_TEETH; t++) teeth |= bits >> t * (COMB_SPACING - 1) & 1 << t;
      const signed_index choice = signed_index_of(teeth);
      integer entry[COMB_FIELDS];
      comb_lookup(entry, first, choice.index);
      point_add_entry(p, entry, choice.negate);
    }
    if (offset > 0) point_add(p, p);
  }
  for (int distance = 1; distance < WORD_LANES; distance *= 2) {
    point other;
    NK_NO_UNROLL
    for (size_t i = 0; i < sizeof other / sizeof(word); i++)
      ((word *)&other)[i] = word_exchange(((word *)p)[i], distance);
    point_add(p, &other);
  }
}
