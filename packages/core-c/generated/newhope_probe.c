// Written by `npm run generate`. Do not edit.
#include "../test/newhope_probe.h"

#define NK_FAMILY newhope_probe
#define NK_OPERATIONS(X) \
  X(newhope1024_offer, 3776, 16384, load32(frame + 64), newhope_offer(&NEWHOPE1024, frame + 128, frame + 1984, frame + 0)) \
  X(newhope1024_accept, 4096, 18432, load32(frame + 1920), newhope_accept(&NEWHOPE1024, frame + 1984, frame + 4032, frame + 0, frame + 1856)) \
  X(newhope1024_finish, 3968, 13312, load32(frame + 3840), newhope_finish(&NEWHOPE1024, frame + 3904, frame + 0, frame + 2048)) \
  X(ln16_offer, 3776, 16384, load32(frame + 64), newhope_offer(&LN16, frame + 128, frame + 1984, frame + 0)) \
  X(ln16_accept, 4096, 18432, load32(frame + 1920), newhope_accept(&LN16, frame + 1984, frame + 4032, frame + 0, frame + 1856)) \
  X(ln16_finish, 3968, 15360, load32(frame + 3840), newhope_finish(&LN16, frame + 3904, frame + 0, frame + 2048)) \
  X(newhope1024_parse, 2176, 0, load32(frame + 64), probe_parse(&NEWHOPE1024, frame + 128, frame + 0)) \
  X(newhope1024_noise, 2240, 0, load32(frame + 128), probe_noise(&NEWHOPE1024, frame + 192, frame + 0, frame + 64)) \
  X(newhope1024_help_rec, 4224, 0, load32(frame + 2112), probe_help_rec(&NEWHOPE1024, frame + 2176, frame + 0, frame + 2048)) \
  X(newhope1024_rec, 4224, 0, load32(frame + 4096), probe_rec(&NEWHOPE1024, frame + 4160, frame + 0, frame + 2048)) \
  X(newhope1024_reconcile, 3968, 0, load32(frame + 3840), probe_reconcile(&NEWHOPE1024, frame + 3904, frame + 0, frame + 2048)) \
  X(ln16_parse, 2176, 0, load32(frame + 64), probe_parse(&LN16, frame + 128, frame + 0)) \
  X(ln16_noise, 2240, 0, load32(frame + 128), probe_noise(&LN16, frame + 192, frame + 0, frame + 64)) \
  X(ln16_help_rec, 4224, 0, load32(frame + 2112), probe_help_rec(&LN16, frame + 2176, frame + 0, frame + 2048)) \
  X(ln16_rec, 4224, 0, load32(frame + 4096), probe_rec(&LN16, frame + 4160, frame + 0, frame + 2048)) \
  X(ln16_reconcile, 3968, 0, load32(frame + 3840), probe_reconcile(&LN16, frame + 3904, frame + 0, frame + 2048)) \
  X(kred_256_forward, 2112, 0, load32(frame + 1024), probe_kred_256_forward(frame + 1088, frame + 0)) \
  X(kred_256_inverse, 2112, 0, load32(frame + 1024), probe_kred_256_inverse(frame + 1088, frame + 0)) \
  X(reference_256, 3200, 0, load32(frame + 1088), probe_reference(256, frame + 1152, frame + 2176, frame + 0, frame + 1024)) \
  X(kred_512_forward, 4160, 0, load32(frame + 2048), probe_kred_512_forward(frame + 2112, frame + 0)) \
  X(kred_512_inverse, 4160, 0, load32(frame + 2048), probe_kred_512_inverse(frame + 2112, frame + 0)) \
  X(reference_512, 6272, 0, load32(frame + 2112), probe_reference(512, frame + 2176, frame + 4224, frame + 0, frame + 2048)) \
  X(kred_1024_forward, 8256, 0, load32(frame + 4096), probe_kred_1024_forward(frame + 4160, frame + 0)) \
  X(kred_1024_inverse, 8256, 0, load32(frame + 4096), probe_kred_1024_inverse(frame + 4160, frame + 0)) \
  X(reference_1024, 12416, 0, load32(frame + 4160), probe_reference(1024, frame + 4224, frame + 8320, frame + 0, frame + 4096)) \
  X(ntt16_forward, 4160, 0, load32(frame + 2048), probe_ntt16_forward(frame + 2112, frame + 0)) \
  X(ntt16_forward_noise, 4160, 0, load32(frame + 2048), probe_ntt16_forward_noise(frame + 2112, frame + 0)) \
  X(ntt16_inverse, 4160, 0, load32(frame + 2048), probe_ntt16_inverse(frame + 2112, frame + 0)) \
  X(kred_pointwise, 10304, 0, load32(frame + 6144), probe_kred_pointwise(frame + 6208, frame + 0, frame + 2048)) \
  X(k_red, 18496, 0, load32(frame + 6144), probe_k_red(frame + 6208, frame + 10304, frame + 14400, frame + 0, frame + 4096)) \
  X(poly16, 10304, 0, load32(frame + 4096), probe_poly16(frame + 4160, frame + 6208, frame + 8256, frame + 0, frame + 2048)) \
  X(pack, 1600, 0, load32(frame + 576), probe_pack(frame + 640, frame + 1088, frame + 0, frame + 512)) \
  X(keccak, 1216, 0, load32(frame + 704), probe_keccak(frame + 768, frame + 0, frame + 512, frame + 576, frame + 640)) \
  X(permute_one, 576, 0, load32(frame + 256), probe_permute_one(frame + 320, frame + 0)) \
  X(permute_eight, 3264, 0, load32(frame + 1600), probe_permute_eight(frame + 1664, frame + 0)) \
  X(chacha20, 1408, 0, load32(frame + 128), probe_chacha20(19, frame + 192, frame + 0, frame + 64)) \
  X(chacha20_long, 4288, 0, load32(frame + 128), probe_chacha20(64, frame + 192, frame + 0, frame + 64))
#include "../src/entries.h"
