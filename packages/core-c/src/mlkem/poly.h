// ML-KEM's ring R_q = Z_3329[X]/(X^256 + 1) and its transform T_q (FIPS 203, sections 4.2.1 and
// 4.3). Each function exists once and serves all three parameter sets.
#pragma once

#include "../../generated/ntt16_ml_kem.h"
#include "../arith/pack.h"
#include "../arith/poly16.h"
#include "compress.h"

enum { MLKEM_N = 256, MLKEM_Q = 3329, MLKEM_POLY_BYTES = 384 };

// An element of R_q.
typedef struct {
  NK_ALIGNED int16_t c[MLKEM_N];
} mlkem_poly;

// An element of T_q: 128 residues modulo X² - γ, in the standard's order.
typedef struct {
  NK_ALIGNED int16_t c[MLKEM_N];
} mlkem_ntt_poly;

// An element of T_q that several products will use: for each residue b0 + b1·X, the pairs whose dot
// products with (a0, a1) are the two coefficients of Algorithm 12, BaseCaseMultiply. All values are
// in (-q, q).
typedef struct {
  NK_ALIGNED int16_t even[MLKEM_N]; // (b0, γ·b1)
  NK_ALIGNED int16_t odd[MLKEM_N];  // (b1, b0)
} mlkem_factor;

// A product in T_q as Montgomery's reduction leaves it: divided by β, and in (-q, q).
typedef struct {
  NK_ALIGNED int16_t c[MLKEM_N];
} mlkem_product;

// Algorithm 9, NTT. From (-q, q) to values that leave room to add one more q.
NK_KERNEL void mlkem_ntt(mlkem_ntt_poly *f_hat, const mlkem_poly *f) {
  ntt16(&ML_KEM_FORWARD, f_hat->c, f->c);
  ASSERT_RANGE(f_hat->c, MLKEM_N, MLKEM_Q - INT16_MAX, INT16_MAX - MLKEM_Q);
}

// Algorithm 10, NTT⁻¹, which also restores β. The result is in (-q, q).
NK_KERNEL void mlkem_inverse_ntt(mlkem_poly *f, const mlkem_product *f_hat) {
  ntt16(&ML_KEM_INVERSE, f->c, f_hat->c);
}

// Takes any values.
NK_KERNEL void mlkem_make_factor(mlkem_factor *out, const mlkem_ntt_poly *g_hat) {
  const modulus16 *m = &MODULUS_3329;
  const int16_t *const b = g_hat->c;
#if VEC_ROWS == 1
  // The γ of eight residues are ± the four twiddles in one row of the transform's last layer, so
  // they need no table of their own, and share one product.
  NK_NO_UNROLL
  for (size_t i = 0; i < MLKEM_N; i += 16) {
    const size_t row = 48 + i / 16 % 4 * 4 + i / 64;
    const twiddle w = {v_load(ML_KEM_TWIDDLES_FACTORS + row),
                       v_load(ML_KEM_TWIDDLES_COMPANIONS + row)};
    const vec x[2] = {v16_reduce(m, v_load(b + i)), v16_reduce(m, v_load(b + i + 8))};
    const vec b1 = v32_narrow(v32_sar(x[0], 16), v32_sar(x[1], 16));
    const vec gamma_b1 = v16_mul(v16_multiply_twiddle(m, b1, w), v16_splat_pair(1, -1));
    v_store(out->even + i, v16_blend_odd(x[0], v16_zip_low(gamma_b1, gamma_b1)));
    v_store(out->even + i + 8, v16_blend_odd(x[1], v16_zip_high(gamma_b1, gamma_b1)));
    v_store(out->odd + i, v32_rotl(x[0], 16));
    v_store(out->odd + i + 8, v32_rotl(x[1], 16));
  }
#elif NK_VECTOR
  NK_NO_UNROLL
  for (size_t i = 0; i < MLKEM_N; i += VEC_LANES16) {
    const vec x = v16_reduce(m, v_load(b + i));
    const twiddle gamma = {v_load(ML_KEM_LEAVES_FACTORS + i / 8),
                           v_load(ML_KEM_LEAVES_COMPANIONS + i / 8)};
    v_store(out->even + i, v16_blend_odd(x, v16_multiply_twiddle(m, x, gamma)));
    v_store(out->odd + i, v32_rotl(x, 16));
  }
#else
  for (size_t i = 0; i < MLKEM_N; i += 2) {
    out->even[i] = out->odd[i + 1] = barrett_reduce(m, b[i]);
    out->even[i + 1] = montgomery_reduce(m, b[i + 1] * ML_KEM_LEAVES[i / 2]);
    out->odd[i] = barrett_reduce(m, b[i + 1]);
  }
#endif
}

// Algorithm 11, MultiplyNTTs, summed: f̂[j·stride]∘ĝ[j] for j < k, where k is 2 to 4 and f̂ is in
// [0, 2^12). Each coefficient is reduced once.
NK_KERNEL void mlkem_multiply_ntts(mlkem_product *h_hat, const mlkem_ntt_poly *a, size_t stride,
                                   const mlkem_factor *b, size_t k) {
  int16_t *const out = h_hat->c;
#if NK_VECTOR
  NK_NO_UNROLL
  for (size_t i = 0; i < MLKEM_N; i += VEC_LANES16) {
    vec even = v_zero(), odd = v_zero();
    NK_UNROLL
    for (size_t j = 0; j < 4; j++) {
      if (j >= 2 && j >= k) break;
      const vec x = v_load(a[j * stride].c + i);
      even = v32_add(even, v32_dot(x, v_load(b[j].even + i)));
      odd = v32_add(odd, v32_dot(x, v_load(b[j].odd + i)));
    }
    v_store(out + i, v32_montgomery_interleave(&MODULUS_3329, even, odd));
  }
#else
  for (size_t i = 0; i < MLKEM_N; i += 2) {
    int32_t even = 0, odd = 0;
    for (size_t j = 0; j < k; j++) {
      const int16_t *const x = a[j * stride].c + i;
      even += x[0] * b[j].even[i] + x[1] * b[j].even[i + 1];
      odd += x[0] * b[j].odd[i] + x[1] * b[j].odd[i + 1];
    }
    out[i] = montgomery_reduce(&MODULUS_3329, even);
    out[i + 1] = montgomery_reduce(&MODULUS_3329, odd);
  }
#endif
  ASSERT_RANGE(out, MLKEM_N, 1 - MLKEM_Q, MLKEM_Q - 1);
}

// f += g and f -= g, which must fit in 16 bits.
NK_KERNEL void mlkem_add(mlkem_poly *f, const mlkem_poly *g) {
  poly16_add(f->c, f->c, g->c, MLKEM_N);
}
NK_INLINE void mlkem_subtract(mlkem_poly *f, const mlkem_poly *g) {
  poly16_subtract(f->c, f->c, g->c, MLKEM_N);
}

// f̂ += ĥ, for an f̂ from mlkem_ntt.
NK_INLINE void mlkem_add_product(mlkem_ntt_poly *f_hat, const mlkem_product *h_hat) {
  poly16_add_scaled(&MODULUS_3329, f_hat->c, h_hat->c, MODULUS_3329.beta, MLKEM_N);
}

// From any values to [0, q).
NK_KERNEL void mlkem_reduce(mlkem_ntt_poly *f_hat) {
  poly16_canonical(&MODULUS_3329, f_hat->c, f_hat->c, MLKEM_N);
}

// Algorithms 5 and 6, ByteEncode_d and ByteDecode_d, on integers in [0, 2^d). Their bits are never
// held apart, so Algorithms 3 and 4 have no function.
NK_KERNEL void mlkem_byte_encode(uint8_t *out, const int16_t f[MLKEM_N], int d) {
  pack_bits(out, f, MLKEM_N, d);
}
NK_KERNEL void mlkem_byte_decode(int16_t f[MLKEM_N], const uint8_t *in, int d) {
  unpack_bits(f, in, MLKEM_N, d);
}

// ByteEncode_12, of values in [0, q).
NK_INLINE void mlkem_encode_12(uint8_t *out, const mlkem_ntt_poly *f_hat) {
  mlkem_byte_encode(out, f_hat->c, 12);
}

// ByteDecode_12, without its reduction modulo q, which products do not need.
NK_INLINE void mlkem_decode_12(mlkem_ntt_poly *f_hat, const uint8_t *in) {
  mlkem_byte_decode(f_hat->c, in, 12);
}

// ByteEncode_d(Compress_d(f)). It takes values in (-2^13, 2^13), and overwrites them.
NK_KERNEL void mlkem_compress_and_encode(uint8_t *out, mlkem_poly *f, int d) {
  compress(f->c, MLKEM_N, d);
  mlkem_byte_encode(out, f->c, d);
}

// Decompress_d(ByteDecode_d(in)), in [0, q).
NK_KERNEL void mlkem_decode_and_decompress(mlkem_poly *f, const uint8_t *in, int d) {
  mlkem_byte_decode(f->c, in, d);
  decompress(f->c, MLKEM_N, d);
}
