// ML-KEM's ring, Z_3329[X]/(X^256 + 1). The transform stops at 128 residues modulo X² - γ, in the
// order of FIPS 203. Each function exists once and serves all three parameter sets.
#pragma once

#include "../../generated/ntt16_ml_kem.h"
#include "compress.h"
#include "pack.h"
#include "poly16.h"

enum { MLKEM_N = 256, MLKEM_Q = 3329, MLKEM_POLY_BYTES = 384 };

typedef struct {
  NK_ALIGNED int16_t c[MLKEM_N];
  int16_t slack[32]; // for the matrix sampler
} mlkem_poly;

// A transformed polynomial that several products will use: for each residue b0 + b1·X, the pairs
// whose dot products with (a0, a1) are the two coefficients of a·b. All values are in (-q, q).
typedef struct {
  NK_ALIGNED int16_t even[MLKEM_N]; // (b0, γ·b1)
  NK_ALIGNED int16_t odd[MLKEM_N];  // (b1, b0)
} mlkem_factor;

// From (-q, q) to values that leave room to add one more q.
NK_KERNEL void mlkem_ntt(int16_t *a) {
  ntt16(&ML_KEM_FORWARD, a, a);
  ASSERT_RANGE(a, MLKEM_N, MLKEM_Q - INT16_MAX, INT16_MAX - MLKEM_Q);
}

// β·NTT^-1 of an inner product. The result is in (-q, q).
NK_KERNEL void mlkem_inverse_ntt(int16_t *a) { ntt16(&ML_KEM_INVERSE, a, a); }

// Takes any values.
NK_KERNEL void mlkem_make_factor(mlkem_factor *out, const int16_t *b) {
  const modulus16 *m = &MODULUS_3329;
#if NK_VECTOR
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

NK_INLINE void inner_product(int16_t *out, const mlkem_poly *a, size_t stride,
                             const mlkem_factor *b, size_t k) {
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
}

// The sum of a[j·stride]∘b[j]/β for j < k, where k is 2 to 4 and a is in [0, 2^12). Each
// coefficient is reduced once, to (-q, q).
NK_KERNEL void mlkem_inner_product(int16_t *out, const mlkem_poly *a, size_t stride,
                                   const mlkem_factor *b, size_t k) {
  inner_product(out, a, stride, b, k);
  ASSERT_RANGE(out, MLKEM_N, 1 - MLKEM_Q, MLKEM_Q - 1);
}

NK_KERNEL void mlkem_canonical(int16_t *a) { poly16_canonical(&MODULUS_3329, a, a, MLKEM_N); }
NK_KERNEL void mlkem_add(int16_t *a, const int16_t *b) { poly16_add(a, a, b, MLKEM_N); }

// ByteEncode_d and ByteDecode_d, without the latter's reduction modulo q.
NK_KERNEL void mlkem_encode(uint8_t *out, const int16_t *a, int d) {
  pack_bits(out, a, MLKEM_N, d);
}
NK_KERNEL void mlkem_decode(int16_t *a, const uint8_t *in, int d) {
  unpack_bits(a, in, MLKEM_N, d);
}

// Takes any values, and overwrites them.
NK_KERNEL void mlkem_compress_and_encode(uint8_t *out, int16_t *a, int d) {
  compress(a, MLKEM_N, d);
  mlkem_encode(out, a, d);
}

NK_KERNEL void mlkem_decode_and_decompress(int16_t *a, const uint8_t *in, int d) {
  mlkem_decode(a, in, d);
  decompress(a, MLKEM_N, d);
}
