// The NTT in lanes, for any prime, any kind of lane and any power of two n ≥ lane_ntt_min(kind). It
// computes what word_ntt.h does, in the same order at every width: coefficients in their natural
// order, and values in bit-reversed order. Each user wraps these in an NK_KERNEL for its kind.
//
// Outer passes take two layers at a time, depth first, so that a block is finished while it is in
// the cache. The tail takes all the remaining layers of a few vectors, in registers.
#pragma once

#include "lane_mod.h"

// (x + y, x - y), from [0, B) to [0, 2B).
NK_INLINE void lane_sum_and_difference(const lane_modulus *m, lanes *x, lanes *y) {
  const lanes a = *x, b = *y;
  if (m->kind == LANES_64) {
    *x = lane_add(m, a, b), *y = lane_subtract(m, a, b);
    return;
  }
  *x = lanes_add(m->bits, a, b);
  *y = lanes_sub(m->bits, m->kind == LANES_SIGNED ? a : lanes_add(m->bits, a, m->bound), b);
}

// Cooley and Tukey's butterfly (x + w·y, x - w·y), in [0, 2B) before and after.
NK_INLINE void lane_butterfly(const lane_modulus *m, lanes *x, lanes *y, lane_twiddle w) {
  // The product ends in a difference, which GCC would compute anew for each of its two uses.
  *x = lane_fold(m, *x), *y = lanes_opaque(lane_times(m, *y, w));
  lane_sum_and_difference(m, x, y);
}

// Gentleman and Sande's (x + y, w·(y - x)), in [0, B) before and after.
NK_INLINE void lane_butterfly_back(const lane_modulus *m, lanes *x, lanes *y, lane_twiddle w) {
  lanes sum = *y, difference = *x;
  lane_sum_and_difference(m, &sum, &difference);
  *x = lane_fold(m, sum), *y = lane_times(m, difference, w);
}

// Two arrays of n lanes. Going forward, entry m + i is the twiddle of block i in the layer of m
// blocks. Going back, entry 2m - 1 - i is -1 over that twiddle. Modulo X^n + 1 both are Ψ_rev.
typedef struct {
  const void *factors, *quotients;
} lane_table;

// Eight vectors pay even where they spill, since a butterfly is one long chain.
#if NK_VECTOR && !NK_SMALL
#define LANE_TAIL_LAYERS 3
#else
#define LANE_TAIL_LAYERS 2
#endif
enum { LANE_TAIL = 1 << LANE_TAIL_LAYERS };

// No instruction set needs more values than fill this many bits.
enum { LANE_NTT_MIN_BITS = 4096 };

NK_INLINE size_t lane_ntt_min(lane_kind kind) { return LANE_TAIL * LANES(lane_bits(kind)); }

// `count` entries from `at`, over and over.
NK_INLINE lane_twiddle table_twiddles(const lane_modulus *m, lane_table table, size_t at,
                                      size_t count) {
  const int bits = m->bits;
  const lanes quotient = lanes_repeat(bits, LANE_AT(bits, table.quotients, at), count);
  return (lane_twiddle){lanes_repeat(bits, LANE_AT(bits, table.factors, at), count), quotient,
                        bits == 32 && count == 1 ? quotient : lanes_upper(quotient)};
}

// The twiddles form a tree, in which entry `node` has the children 2·node and 2·node + 1. Going
// back they come in the other order. This loads the first `layers` layers under one node.
NK_INLINE void load_subtree(const lane_modulus *m, lane_twiddle *w, lane_table table, size_t node,
                            int layers, bool back) {
  NK_UNROLL
  for (int layer = 0; layer < layers; layer++) {
    const size_t blocks = (size_t)1 << layer;
    NK_UNROLL
    for (size_t i = 0; i < blocks; i++)
      w[blocks + i] = table_twiddles(m, table, node * blocks + (back ? blocks - 1 - i : i), 1);
  }
}

// The butterflies between 2^layers rows of whole vectors, with `columns` in each.
NK_INLINE void layers_across(const lane_modulus *m, lanes *x, const lane_twiddle *w, int layers,
                             int columns, bool back) {
  NK_UNROLL
  for (int step = 0; step < layers; step++) {
    const int shift = back ? step : layers - 1 - step, distance = 1 << shift;
    NK_UNROLL
    for (int i = 0; i < columns << layers; i++) {
      if (i / columns & distance) continue;
      const lane_twiddle own = w[((1 << layers) + i / columns) >> (shift + 1)];
      if (back) {
        lane_butterfly_back(m, x + i, x + i + (size_t)distance * columns, own);
      } else {
        lane_butterfly(m, x + i, x + i + (size_t)distance * columns, own);
      }
    }
  }
}

// One or two layers of the block of `size` values that starts at `start`.
NK_INLINE void lane_outer_pass(const lane_modulus *m, lane_table table, size_t node, void *out,
                               const void *in, size_t start, size_t size, int layers, bool back) {
  const size_t stride = size >> layers;
  lane_twiddle w[4];
  load_subtree(m, w, table, node, layers, back);
  // The chains of 64-bit lanes are the longest, and need two columns side by side.
  const int columns = NK_VECTOR && !NK_SMALL && m->bits == 64 ? 2 : 1;
  NK_NO_UNROLL
  for (size_t at = start; at < start + stride; at += columns * LANES(m->bits)) {
    lanes x[8];
    NK_UNROLL
    for (int i = 0; i < columns << layers; i++)
      x[i] = lanes_get(m->bits, in, at + i / columns * stride + i % columns * LANES(m->bits));
    layers_across(m, x, w, layers, columns, back);
    NK_UNROLL
    for (int i = 0; i < columns << layers; i++)
      lanes_put(m->bits, out, at + i / columns * stride + i % columns * LANES(m->bits), x[i]);
  }
}

// The butterflies within vectors. Zipping a pair rotates the bits of its values' indices, so that
// the next bit tells the two vectors apart, and the twiddles repeat as they lie in the table. One
// more zip restores the order.
NK_INLINE void layers_within(const lane_modulus *m, lanes *x, lane_table table, size_t node) {
#if NK_VECTOR
  const int layers = __builtin_ctz(LANES(m->bits));
  NK_UNROLL
  for (int layer = 1; layer <= layers + 1; layer++) {
    NK_UNROLL
    for (size_t pair = 0; pair < LANE_TAIL / 2; pair++) {
      lanes *const a = x + 2 * pair, *const b = a + 1;
      const size_t at = (node * (LANE_TAIL / 2) + pair) << layer;
      v_zip_whole(a, b, m->bits / 8);
      if (layer <= layers) lane_butterfly(m, a, b, table_twiddles(m, table, at, 1 << layer));
    }
  }
#else
  (void)m, (void)x, (void)table, (void)node;
#endif
}

// Undoes that. The lanes are reversed meanwhile, since the twiddles are.
NK_INLINE void layers_within_back(const lane_modulus *m, lanes *x, lane_table table, size_t node) {
#if NK_VECTOR
  const int layers = __builtin_ctz(LANES(m->bits)), bytes = m->bits / 8;
  NK_UNROLL
  for (int i = 0; i < LANE_TAIL; i++) x[i] = v_reverse(x[i], bytes);
  NK_UNROLL
  for (int layer = layers; layer >= 0; layer--) {
    NK_UNROLL
    for (size_t pair = 0; pair < LANE_TAIL / 2; pair++) {
      lanes *const a = x + 2 * pair, *const b = a + 1;
      const size_t at = ((node + 1) * (LANE_TAIL / 2) - 1 - pair) << layer;
      v_unzip_whole(b, a, bytes);
      if (layer > 0) lane_butterfly_back(m, a, b, table_twiddles(m, table, at, 1 << layer));
    }
  }
  NK_UNROLL
  for (int i = 0; i < LANE_TAIL; i++) x[i] = v_reverse(x[i], bytes);
#else
  (void)m, (void)x, (void)table, (void)node;
#endif
}

NK_INLINE void lane_tail_pass(const lane_modulus *m, lane_table table, size_t node, void *out,
                              const void *in, size_t start, bool back) {
  lanes x[LANE_TAIL];
  lane_twiddle w[LANE_TAIL];
  NK_UNROLL
  for (size_t i = 0; i < LANE_TAIL; i++) x[i] = lanes_get(m->bits, in, start + i * LANES(m->bits));
  if (back) layers_within_back(m, x, table, node);
  load_subtree(m, w, table, node, LANE_TAIL_LAYERS, back);
  layers_across(m, x, w, LANE_TAIL_LAYERS, 1, back);
  if (!back) layers_within(m, x, table, node);
  NK_UNROLL
  for (size_t i = 0; i < LANE_TAIL; i++) {
    lanes_put(m->bits, out, start + i * LANES(m->bits),
              back ? x[i] : lane_canonical(m, lane_fold(m, x[i])));
  }
}

// From [0, 2B) to [0, q). With LANES_SIGNED, each layer adds less than 5q/4 to the magnitude.
// `out` may be `in`.
NK_INLINE void lane_ntt(const lane_modulus *m, lane_table table, void *out, const void *in,
                        size_t n) {
  const int layers = __builtin_ctzll(n), tail = __builtin_ctzll(lane_ntt_min(m->kind));
  const int odd = (layers - tail) & 1;
  if (odd) lane_outer_pass(m, table, 1, out, in, 0, n, 1, false), in = out;
  NK_NO_UNROLL
  for (size_t at = 0; at < n; at += (size_t)1 << tail) {
    NK_NO_UNROLL
    for (int level = layers - odd; level > tail; level -= 2) {
      const size_t size = (size_t)1 << level;
      if (at & (size - 1)) continue;
      lane_outer_pass(m, table, (n + at) >> level, out, in, at, size, 2, false), in = out;
    }
    lane_tail_pass(m, table, (n + at) >> tail, out, in, at, false);
  }
}

// n times the inverse, from [0, B) to [0, B). With LANES_SIGNED, each layer doubles a magnitude of
// q or more. `out` may be `in`.
NK_INLINE void lane_ntt_back(const lane_modulus *m, lane_table table, void *out, const void *in,
                             size_t n) {
  const int layers = __builtin_ctzll(n), tail = __builtin_ctzll(lane_ntt_min(m->kind));
  NK_NO_UNROLL
  for (size_t end = (size_t)1 << tail; end <= n; end += (size_t)1 << tail) {
    lane_tail_pass(m, table, (2 * n - end) >> tail, out, in, end - ((size_t)1 << tail), true);
    NK_NO_UNROLL
    for (int level = tail + 2; level <= layers; level += 2) {
      const size_t size = (size_t)1 << level;
      if (end & (size - 1)) break;
      lane_outer_pass(m, table, (2 * n - end) >> level, out, out, end - size, size, 2, true);
    }
  }
  if ((layers - tail) & 1) lane_outer_pass(m, table, 1, out, out, 0, n, 1, true);
}

// out = w·in, from [0, 2B) to [0, q). LANES_SIGNED takes any value, and gives (-q/4, 5q/4).
NK_INLINE void lane_scale(const lane_modulus *m, void *out, const void *in, lane_twiddle w,
                          size_t n) {
  for (size_t i = 0; i < n; i += LANES(m->bits))
    lanes_put(m->bits, out, i, lane_canonical(m, lane_times(m, lanes_get(m->bits, in, i), w)));
}
