// The kernels behind NewHope and LN16.
#pragma once

#include "../generated/kred_256.h"
#include "../generated/kred_512.h"
#include "../src/research/newhope/ln16.h"
#include "../src/research/newhope/newhope1024.h"
#include "../src/research/ntt_reference.h"
#include "profile_probe.h"

PROBE_TRANSFORM(kred_256_forward, kred_ntt, KRED_256_FORWARD, I32)
PROBE_TRANSFORM(kred_256_inverse, kred_ntt, KRED_256_INVERSE, I32)
PROBE_TRANSFORM(kred_512_forward, kred_ntt, KRED_512_FORWARD, I32)
PROBE_TRANSFORM(kred_512_inverse, kred_ntt, KRED_512_INVERSE, I32)
PROBE_TRANSFORM(kred_1024_forward, kred_ntt, KRED_1024_FORWARD, I32)
PROBE_TRANSFORM(kred_1024_inverse, kred_ntt, KRED_1024_INVERSE, I32)
PROBE_TRANSFORM(ntt16_forward, ntt16, NEWHOPE_FORWARD, I16)
PROBE_TRANSFORM(ntt16_forward_noise, ntt16, NEWHOPE_FORWARD_NOISE, I16)
PROBE_TRANSFORM(ntt16_inverse, ntt16, NEWHOPE_INVERSE, I16)

PROBE probe_reference(size_t n, uint8_t *forward, uint8_t *inverse, uint8_t *a, uint8_t *psi) {
  copy_bytes(forward, a, 4 * n);
  copy_bytes(inverse, a, 4 * n);
  reference_ntt(I32(forward), n, KRED_Q, *I32(psi));
  reference_intt(I32(inverse), n, KRED_Q, *I32(psi));
  return NK_OK;
}

PROBE probe_kred_pointwise(uint8_t *product, uint8_t *a, uint8_t *b) {
  kred_pointwise_add(I32(product), I16(a), I32(b), NULL, 0, NEWHOPE_N);
  kred_reduce(I32(product), NEWHOPE_N);
  return NK_OK;
}

// K-RED(v), K-RED(v·s) and K-RED-2x(v·s).
PROBE probe_k_red(uint8_t *of_v, uint8_t *once, uint8_t *twice, uint8_t *v, uint8_t *s) {
  copy_bytes(of_v, v, 4 * NEWHOPE_N);
  kred_reduce(I32(of_v), NEWHOPE_N);
  NK_ALIGNED int32_t wide[NEWHOPE_N];
  kred_widen(wide, I16(s), NEWHOPE_N);
#if NK_VECTOR
  for (size_t i = 0; i < NEWHOPE_N; i += VEC_LANES32) {
    const vec x = v_load(I32(v) + i), factor = v_and(v_load(wide + i), v32_splat(0xffff));
    v_store(I32(once) + i, v32_k_red_product(x, factor, v32_k_red_companion(factor)));
    v_store(I32(twice) + i, v32_k_red_2x_product(x, factor));
  }
#else
  for (size_t i = 0; i < NEWHOPE_N; i++) {
    I32(once)[i] = k_red((int64_t)I32(v)[i] * wide[i]);
    I32(twice)[i] = k_red_2x((int64_t)I32(v)[i] * wide[i]);
  }
#endif
  return NK_OK;
}

PROBE probe_poly16(uint8_t *canonical, uint8_t *product, uint8_t *plus_b, uint8_t *a, uint8_t *b) {
  poly16_canonical(&MODULUS_12289, I16(canonical), I16(b), NEWHOPE_N);
  poly16_pointwise(&MODULUS_12289, I16(product), I16(a), I16(b), NEWHOPE_N);
  poly16_pointwise_add(&MODULUS_12289, I16(plus_b), I16(a), I16(b), I16(b), NEWHOPE_N);
  return NK_OK;
}

PROBE probe_pack(uint8_t *packed, uint8_t *unpacked, uint8_t *values, uint8_t *d) {
  pack_bits(packed, I16(values), 256, *d);
  unpack_bits(I16(unpacked), packed, 256, *d);
  return NK_OK;
}

// The message goes in, and the output comes out, in two uneven parts.
PROBE probe_keccak(uint8_t *out, uint8_t *message, uint8_t *bytes, uint8_t *rate, uint8_t *suffix) {
  const size_t length = load32(bytes), first = length * 3 >> 2;
  sponge s;
  sponge_init(&s, (keccak_function)(*rate | *suffix << 8));
  sponge_absorb(&s, message, first);
  sponge_absorb(&s, message + first, length - first);
  sponge_squeeze(&s, out, first);
  sponge_squeeze(&s, out + first, 400 - first);
  return NK_OK;
}

PROBE probe_chacha20(uint32_t blocks, uint8_t *stream, uint8_t *key, uint8_t *nonce) {
  chacha20(stream, blocks, key, load64(nonce));
  return NK_OK;
}

PROBE probe_permute_one(uint8_t *out, uint8_t *state) {
  copy_bytes(out, state, 200);
  keccak_permute((uint64_t *)out);
  return NK_OK;
}

// Eight states, as many at a time as the backend takes.
PROBE probe_permute_eight(uint8_t *out, uint8_t *in) {
  copy_bytes(out, in, 8 * 200);
  for (size_t first = 0; first < 8; first += KECCAK_WAYS) {
    uint64_t *states[KECCAK_WAYS];
    for (size_t way = 0; way < KECCAK_WAYS; way++)
      states[way] = (uint64_t *)out + 25 * (first + way);
    keccak_permute_each(states, KECCAK_WAYS);
  }
  return NK_OK;
}
