// The order of a vector transform: which butterflies meet in which registers. The 16-bit and the
// K-RED transforms both run on it, each with its own butterfly. generate/network.ts mirrors it.
//
// Layer 0 pairs the two halves of the polynomial, and each later layer halves the distance. Outer
// passes do up to three layers at a time, on whole vectors. The inner pass gives each row of eight
// registers one block of 128 bytes: three layers pair registers, and before each remaining layer a
// zip brings the partners into neighbouring registers. One more zip restores the order.
#pragma once

#include "mod16.h"

enum { NETWORK_BLOCK = 128, NETWORK_MAX_LAYERS = 10 };

typedef struct {
  int outer_layers; // the polynomial has 2^outer_layers blocks
  int unit;         // the distance of the last layer in bytes, 2 or 4
  bool zipped;      // the last zip is left out: each 32 bytes hold their even units, then the odd
  // An inverse that reads the forward twiddles backwards, since 1/Ψ_rev[m + i] = -Ψ_rev[2m - 1 -
  // i]. Its butterflies get -w, and nothing of use in layer 0. For one row, with units of 4 bytes.
  bool mirrored;
} network_shape;

#if NK_VECTOR
typedef int16_t network_row[8];
#define ROW_ALL(f, a) {f(a), f(a), f(a), f(a), f(a), f(a), f(a), f(a)}
#define ROW_EACH(f, a, b, c, d, e, g, h, i) {f(a), f(b), f(c), f(d), f(e), f(g), f(h), f(i)}

// Row m + i serves group i of the outer layer with m groups. The inner pass then has one run of
// rows, a row for each block, for every twiddle that it loads.
typedef struct {
  const network_row *factors, *companions;
} network_twiddles;

typedef struct {
  const void *context;
  int layer;
  int u_register, v_register;
} butterfly_site;

typedef void butterfly_function(vec *u, vec *v, twiddle w, butterfly_site site);

typedef struct {
  network_shape shape;
  network_twiddles twiddles;
  bool inverse;
  const void *context;
} network;

// Two layers left over go into one pass, and four into two passes of two.
NK_INLINE int outer_pass_depth(int layers_left) {
  return layers_left == 4 ? 2 : layers_left < 3 ? layers_left : 3;
}

NK_INLINE void outer_pass(network net, butterfly_function *butterfly, uint8_t *out,
                          const uint8_t *in, int first_layer, int depth) {
  const int registers = 1 << depth;
  const size_t groups = (size_t)1 << first_layer;
  const size_t span = (size_t)NETWORK_BLOCK << (net.shape.outer_layers - first_layer);
  const size_t stride = span >> depth;
  NK_NO_UNROLL
  for (size_t group = 0; group < groups; group++) {
    NK_NO_UNROLL
    for (size_t at = group * span; at < group * span + stride; at += VEC_BYTES) {
      vec x[8];
      NK_UNROLL
      for (int i = 0; i < registers; i++) x[i] = v_load(in + at + i * stride);
      NK_UNROLL
      for (int step = 0; step < depth; step++) {
        const int level = net.inverse ? depth - 1 - step : step;
        const int distance = registers >> (level + 1);
        NK_UNROLL
        for (int i = 0; i < registers; i++) {
          if (i & distance) continue;
          size_t row = ((groups + group) << level) + (i >> (depth - level));
          if (net.shape.mirrored) row ^= (groups << level) - 1;
          const twiddle w = {v_repeat_row(net.twiddles.factors + row),
                             v_repeat_row(net.twiddles.companions + row)};
          butterfly(&x[i], &x[i + distance], w,
                    (butterfly_site){net.context, first_layer + level, i, i + distance});
        }
      }
      NK_UNROLL
      for (int i = 0; i < registers; i++) v_store(out + at + i * stride, x[i]);
    }
  }
}

NK_INLINE void zip_neighbours(network net, vec x[8]) {
  NK_UNROLL
  for (int i = 0; i < 8; i += 2) {
    if (!net.inverse) {
      v_zip(&x[i], &x[i + 1], net.shape.unit);
    } else if (net.shape.unit == 2) {
      v16_unzip(&x[i], &x[i + 1]);
    } else {
      v32_unzip(&x[i], &x[i + 1]);
    }
  }
}

NK_INLINE twiddle inner_twiddle(network net, int level, int run, size_t block) {
  const size_t blocks = (size_t)1 << net.shape.outer_layers;
  if (net.shape.mirrored) run ^= level < 3 ? (1 << level) - 1 : 3, block = blocks - 1 - block;
  const size_t row = run * blocks + block;
  twiddle w = {v_load(net.twiddles.factors + row), v_load(net.twiddles.companions + row)};
#if VEC_ROWS == 1
  if (net.shape.mirrored && level >= 3) {
    w.factor = (vec)__builtin_shufflevector((vec_u32)w.factor, (vec_u32)w.factor, 3, 2, 1, 0);
    w.companion =
        (vec)__builtin_shufflevector((vec_u32)w.companion, (vec_u32)w.companion, 3, 2, 1, 0);
  }
#endif
  return w;
}

NK_INLINE void inner_pass(network net, butterfly_function *butterfly, uint8_t *out,
                          const uint8_t *in) {
  const size_t blocks = (size_t)1 << net.shape.outer_layers;
  const int depth = net.shape.unit == 2 ? 6 : 5;
  NK_NO_UNROLL
  for (size_t block = 0; block < blocks; block += VEC_ROWS) {
    vec x[8];
    v_load_runs(x, 8, in + block * NETWORK_BLOCK, NETWORK_BLOCK);
    if (net.inverse && !net.shape.zipped) zip_neighbours(net, x);
    NK_UNROLL
    for (int step = 0; step < depth; step++) {
      const int level = net.inverse ? depth - 1 - step : step;
      const int distance = level < 3 ? 4 >> level : 1;
      if (level >= 3 && !net.inverse) zip_neighbours(net, x);
      NK_UNROLL
      for (int i = 0; i < 8; i++) {
        if (i & distance) continue;
        const int run = level < 3 ? (1 << level) + (i >> (3 - level)) : 4 * (level - 1) + i / 2;
        butterfly(&x[i], &x[i + distance], inner_twiddle(net, level, run, block),
                  (butterfly_site){net.context, net.shape.outer_layers + level, i, i + distance});
      }
      if (level >= 3 && net.inverse) zip_neighbours(net, x);
    }
    if (!net.inverse && !net.shape.zipped) zip_neighbours(net, x);
    v_store_runs(out + block * NETWORK_BLOCK, NETWORK_BLOCK, x, 8);
  }
}

// Runs every layer, for 2 to 5 outer layers. `out` may be `in`.
NK_INLINE void run_network(network net, butterfly_function *butterfly, void *out, const void *in) {
  const int first = outer_pass_depth(net.shape.outer_layers);
  const int second = net.shape.outer_layers - first;
  net.twiddles.factors = opaque_pointer(net.twiddles.factors);
  net.twiddles.companions = opaque_pointer(net.twiddles.companions);
  if (net.inverse) {
    inner_pass(net, butterfly, out, in);
    if (second > 0) outer_pass(net, butterfly, out, out, first, second);
    outer_pass(net, butterfly, out, out, 0, first);
  } else {
    outer_pass(net, butterfly, out, in, 0, first);
    if (second > 0) outer_pass(net, butterfly, out, out, first, second);
    inner_pass(net, butterfly, out, out);
  }
}
#endif
