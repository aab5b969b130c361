// What AVX2 and AVX-512 spell alike. The includer defines `vec`, v_repeat_row and X86(name).
#pragma once

#define VEC_HAS_MUL_HIGH 1

#define v8_shuffle X86(shuffle_epi8)
#define v8_zip_low X86(unpacklo_epi8)
#define v8_zip_high X86(unpackhi_epi8)
#define v16_zip_low X86(unpacklo_epi16)
#define v16_zip_high X86(unpackhi_epi16)
#define v32_zip_low X86(unpacklo_epi32)
#define v32_zip_high X86(unpackhi_epi32)
#define v64_zip_low X86(unpacklo_epi64)
#define v64_zip_high X86(unpackhi_epi64)
#define v16_narrow X86(packs_epi16)
#define v32_narrow X86(packs_epi32)
#define v32_dot X86(madd_epi16)
#define v16_mul_q15 X86(mulhrs_epi16)
#define v16_mul_high X86(mulhi_epi16)
#define v16_min_unsigned X86(min_epu16)
#define v16_max X86(max_epi16)
#define v16_abs X86(abs_epi16)

NK_INLINE vec v_opaque(vec x) {
  __asm__("" : "+v"(x));
  return x;
}

NK_INLINE void v_clear_registers(void) {
  _mm256_zeroall();
#ifdef NK_AVX512
  // Callers keep nothing in these registers, and this is the last thing that an entry does.
  __asm__ volatile(".irp i,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31\n"
                   "vpxord %%xmm\\i, %%xmm\\i, %%xmm\\i\n"
                   ".endr\n"
                   ".irp i,0,1,2,3,4,5,6,7\n"
                   "kxorq %%k\\i, %%k\\i, %%k\\i\n"
                   ".endr" ::
                       : "memory");
#endif
}

// The same two words in every row.
#if VEC_BYTES == 64
#define X86_ROWS(low, high) ((vec){low, high, low, high, low, high, low, high})
#else
#define X86_ROWS(low, high) ((vec){low, high, low, high})
#endif

NK_INLINE vec shuffle_by(vec x, int64_t low, int64_t high) {
  return v8_shuffle(x, X86_ROWS(low, high));
}

NK_INLINE void v16_unzip(vec *a, vec *b) {
  const vec x = shuffle_by(*a, 0x0d0c090805040100, 0x0f0e0b0a07060302);
  const vec y = shuffle_by(*b, 0x0d0c090805040100, 0x0f0e0b0a07060302);
  *a = v64_zip_low(x, y);
  *b = v64_zip_high(x, y);
}

NK_INLINE void v32_unzip(vec *a, vec *b) {
  typedef float floats __attribute__((vector_size(VEC_BYTES)));
  const floats x = (floats)*a, y = (floats)*b;
  *a = (vec)X86(shuffle_ps)(x, y, 0x88);
  *b = (vec)X86(shuffle_ps)(x, y, 0xdd);
}

NK_INLINE vec v16_sum_byte_pairs(vec x) { return X86(maddubs_epi16)(X86(set1_epi8)(1), x); }

NK_INLINE vec v8_popcount(vec x) {
#ifdef NK_AVX512
  return X86(popcnt_epi8)(x);
#else
  const vec weights = X86_ROWS(0x0302020102010100, 0x0403030203020201);
  const vec nibble = _mm256_set1_epi8(15);
  return _mm256_add_epi8(v8_shuffle(weights, x & nibble),
                         v8_shuffle(weights, _mm256_srli_epi16(x, 4) & nibble));
#endif
}

#ifdef NK_AVX512
#define VEC_REGISTERS 32

// Compilers make one rotation by an immediate of these, which the intrinsics cannot be given here.
NK_INLINE vec v32_rotl(vec x, int n) {
  typedef uint32_t words __attribute__((vector_size(VEC_BYTES)));
  return (vec)((words)x << n | (words)x >> (32 - n));
}

NK_INLINE vec v64_rotl(vec x, int n) {
  typedef uint64_t words __attribute__((vector_size(VEC_BYTES)));
  return n == 0 ? x : (vec)((words)x << n | (words)x >> (64 - n));
}

#define v_xor3(a, b, c) X86(ternarylogic_epi64)(a, b, c, 0x96)
#define v_chi(a, b, c) X86(ternarylogic_epi64)(a, b, c, 0xd2)
#else
NK_INLINE vec v32_rotl(vec x, int n) {
  if (n == 8) return shuffle_by(x, 0x0605040702010003, 0x0e0d0c0f0a09080b);
  if (n == 16) return shuffle_by(x, 0x0504070601000302, 0x0d0c0f0e09080b0a);
  return _mm256_slli_epi32(x, n) | _mm256_srli_epi32(x, 32 - n);
}

NK_INLINE vec v64_rotl(vec x, int n) {
  if (n == 0) return x;
  if (n == 1) return _mm256_add_epi64(x, x) | _mm256_srli_epi64(x, 63);
  if (n == 8) return shuffle_by(x, 0x0605040302010007, 0x0e0d0c0b0a09080f);
  if (n == 56) return shuffle_by(x, 0x0007060504030201, 0x080f0e0d0c0b0a09);
  return _mm256_slli_epi64(x, n) | _mm256_srli_epi64(x, 64 - n);
}
#endif
