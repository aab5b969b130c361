// The compression function of SHA-256 or SHA-512 (FIPS 180-4, sections 6.2.2 and 6.4.2), on words
// or on vectors of them. The includer defines SHA2_ROUNDS (the function's name), SHA2_BITS (of a
// word) and SHA2_LANE. It may define SHA2_SCHEDULE(w), to make words w[0] and w[1] in its own way.
// Wasm has one round in a loop, for its size, unless the includer defines SHA2_UNROLLED.

#ifndef SHA2_ROTR
#define SHA2_ROTR(x, n) ((x) >> (n) | (x) << (8 * sizeof(SHA2_WORD) - (n)))
#define SHA2_SUM(x, a, b, c) (SHA2_ROTR(x, a) ^ SHA2_ROTR(x, b) ^ SHA2_ROTR(x, c))
#define SHA2_SIGMA(x, a, b, c) (SHA2_ROTR(x, a) ^ SHA2_ROTR(x, b) ^ (x) >> (c))
#endif

#if SHA2_BITS == 32
#define SHA2_WORD uint32_t
#define SHA2_K SHA256_K
#define SHA2_SUM0(x) SHA2_SUM(x, 2, 13, 22)
#define SHA2_SUM1(x) SHA2_SUM(x, 6, 11, 25)
#define SHA2_SIGMA0(x) SHA2_SIGMA(x, 7, 18, 3)
#define SHA2_SIGMA1(x) SHA2_SIGMA(x, 17, 19, 10)
#else
#define SHA2_WORD uint64_t
#define SHA2_K SHA512_K
#define SHA2_SUM0(x) SHA2_SUM(x, 28, 34, 39)
#define SHA2_SUM1(x) SHA2_SUM(x, 14, 18, 41)
#define SHA2_SIGMA0(x) SHA2_SIGMA(x, 1, 8, 7)
#define SHA2_SIGMA1(x) SHA2_SIGMA(x, 19, 61, 6)
#endif

// One round, on the working variables from s[first] on, in a circle. It ends a place before that.
#ifndef SHA2_ROUND
#define SHA2_ROUND(s, first, word)                                                                 \
  do {                                                                                             \
    const SHA2_LANE a = (s)[(first) % 8], b = (s)[((first) + 1) % 8], c = (s)[((first) + 2) % 8];  \
    const SHA2_LANE e = (s)[((first) + 4) % 8], f = (s)[((first) + 5) % 8];                        \
    const SHA2_LANE g = (s)[((first) + 6) % 8];                                                    \
    SHA2_LANE *const d = &(s)[((first) + 3) % 8], *const h = &(s)[((first) + 7) % 8];              \
    *h += (word) + (g ^ (e & (f ^ g))) + SHA2_SUM1(e);                                             \
    *d += *h;                                                                                      \
    *h += (b ^ ((a ^ b) & (b ^ c))) + SHA2_SUM0(a);                                                \
  } while (0)
#define SHA2_NEXT(w) (SHA2_SIGMA1((w)[14]) + (w)[9] + SHA2_SIGMA0((w)[1]) + (w)[0])
#endif

// `w` has a place for each round, and the block in the first 16. `out` may be `hash`.
NK_INLINE void SHA2_ROUNDS(SHA2_LANE out[8], const SHA2_LANE hash[8], SHA2_LANE *w) {
  const SHA2_WORD *k = SHA2_K, *const end = k + sizeof SHA2_K / sizeof *k;
  SHA2_LANE s[8];
  NK_UNROLL
  for (int i = 0; i < 8; i++) s[i] = hash[i];

#if NK_SMALL && !defined(SHA2_UNROLLED)
  NK_NO_UNROLL
  for (; k < end; k++, w++) {
    if (k < end - 16) w[16] = SHA2_NEXT(w);
    SHA2_ROUND(s, 0, *k + *w);
    const SHA2_LANE newest = s[7];
    NK_UNROLL
    for (int i = 7; i > 0; i--) s[i] = s[i - 1];
    s[0] = newest;
  }
#else
  // After eight rounds the variables are back in their places. A loop for the last 16, which
  // extend the schedule no further, lets the others do so while their own sums wait.
  NK_UNROLL
  for (int last = 0; last < 2; last++) {
    NK_NO_UNROLL
    for (; k < end - 16 * (size_t)(1 - last); k += 8, w += 8) {
      NK_UNROLL
      for (int t = 0; t < 8; t++) {
#ifdef SHA2_SCHEDULE
        if (!last && t % 2 == 0) SHA2_SCHEDULE(w + t + 16);
#else
        if (!last) w[t + 16] = SHA2_NEXT(w + t);
#endif
        SHA2_ROUND(s, 8 - t, k[t] + w[t]);
      }
    }
  }
#endif
  NK_UNROLL
  for (int i = 0; i < 8; i++) out[i] = hash[i] + s[i];
}

#undef SHA2_ROUNDS
#undef SHA2_BITS
#undef SHA2_LANE
#undef SHA2_SCHEDULE
#undef SHA2_UNROLLED
#undef SHA2_WORD
#undef SHA2_K
#undef SHA2_SUM0
#undef SHA2_SUM1
#undef SHA2_SIGMA0
#undef SHA2_SIGMA1
