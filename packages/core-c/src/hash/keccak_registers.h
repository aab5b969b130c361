// Keccak-f[1600] on vectors, for instruction sets with 32 registers, where the state stays in them.
#pragma once

NK_KERNEL void keccak_permute_vectors(vec state[25]) {
  vec a[25];
  NK_UNROLL
  for (int i = 0; i < 25; i++) a[i] = state[i];
  NK_NO_UNROLL
  for (int round = 0; round < 24; round++) {
    vec parity[5], theta[5], b[25];
    NK_UNROLL
    for (int x = 0; x < 5; x++)
      parity[x] = v_xor3(v_xor3(a[x], a[x + 5], a[x + 10]), a[x + 15], a[x + 20]);
    NK_UNROLL
    for (int x = 0; x < 5; x++)
      theta[x] = v64_xor_rotated_once(parity[(x + 4) % 5], parity[(x + 1) % 5]);
    NK_UNROLL
    for (int i = 0; i < 25; i++) {
      const int column = (i % 5 + 3 * (i / 5)) % 5, source = column + 5 * (i % 5); // π
      b[i] = v64_rotl_xor(a[source], theta[column], KECCAK_RHO[source]);
    }
    NK_UNROLL
    for (int i = 0; i < 25; i++)
      a[i] = v_chi(b[i], b[i - i % 5 + (i + 1) % 5], b[i - i % 5 + (i + 2) % 5]);
    a[0] ^= v64_splat(KECCAK_IOTA[round]);
  }
  NK_UNROLL
  for (int i = 0; i < 25; i++) state[i] = a[i];
}
