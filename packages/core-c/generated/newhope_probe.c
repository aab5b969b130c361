// Written by `npm run generate`. Do not edit.
#include "../test/newhope_probe.h"

#define NK_FAMILY newhope_probe
#define NK_OPERATIONS(X) \
  X(newhope1024_offer, 3712, 16384, load32(frame + 64), newhope_offer(&NEWHOPE1024, frame + 96, frame + 1920, frame + 0)) \
  X(newhope1024_accept, 3968, 18432, load32(frame + 1856), newhope_accept(&NEWHOPE1024, frame + 1888, frame + 3936, frame + 0, frame + 1824)) \
  X(newhope1024_finish, 3904, 13312, load32(frame + 3840), newhope_finish(&NEWHOPE1024, frame + 3872, frame + 0, frame + 2048)) \
  X(ln16_offer, 3712, 16384, load32(frame + 64), newhope_offer(&LN16, frame + 96, frame + 1920, frame + 0)) \
  X(ln16_accept, 3968, 18432, load32(frame + 1856), newhope_accept(&LN16, frame + 1888, frame + 3936, frame + 0, frame + 1824)) \
  X(ln16_finish, 3904, 15360, load32(frame + 3840), newhope_finish(&LN16, frame + 3872, frame + 0, frame + 2048)) \
  X(newhope1024_parse, 2112, 0, load32(frame + 32), probe_parse(&NEWHOPE1024, frame + 64, frame + 0)) \
  X(newhope1024_noise, 2144, 0, load32(frame + 64), probe_noise(&NEWHOPE1024, frame + 96, frame + 0, frame + 32)) \
  X(newhope1024_help_rec, 4160, 0, load32(frame + 2080), probe_help_rec(&NEWHOPE1024, frame + 2112, frame + 0, frame + 2048)) \
  X(newhope1024_rec, 4160, 0, load32(frame + 4096), probe_rec(&NEWHOPE1024, frame + 4128, frame + 0, frame + 2048)) \
  X(newhope1024_reconcile, 3904, 0, load32(frame + 3840), probe_reconcile(&NEWHOPE1024, frame + 3872, frame + 0, frame + 2048)) \
  X(ln16_parse, 2112, 0, load32(frame + 32), probe_parse(&LN16, frame + 64, frame + 0)) \
  X(ln16_noise, 2144, 0, load32(frame + 64), probe_noise(&LN16, frame + 96, frame + 0, frame + 32)) \
  X(ln16_help_rec, 4160, 0, load32(frame + 2080), probe_help_rec(&LN16, frame + 2112, frame + 0, frame + 2048)) \
  X(ln16_rec, 4160, 0, load32(frame + 4096), probe_rec(&LN16, frame + 4128, frame + 0, frame + 2048)) \
  X(ln16_reconcile, 3904, 0, load32(frame + 3840), probe_reconcile(&LN16, frame + 3872, frame + 0, frame + 2048)) \
  X(kred_256_forward, 2080, 0, load32(frame + 1024), probe_kred_256_forward(frame + 1056, frame + 0)) \
  X(kred_256_inverse, 2080, 0, load32(frame + 1024), probe_kred_256_inverse(frame + 1056, frame + 0)) \
  X(reference_256, 3136, 0, load32(frame + 1056), probe_reference(256, frame + 1088, frame + 2112, frame + 0, frame + 1024)) \
  X(kred_512_forward, 4128, 0, load32(frame + 2048), probe_kred_512_forward(frame + 2080, frame + 0)) \
  X(kred_512_inverse, 4128, 0, load32(frame + 2048), probe_kred_512_inverse(frame + 2080, frame + 0)) \
  X(reference_512, 6208, 0, load32(frame + 2080), probe_reference(512, frame + 2112, frame + 4160, frame + 0, frame + 2048)) \
  X(kred_1024_forward, 8224, 0, load32(frame + 4096), probe_kred_1024_forward(frame + 4128, frame + 0)) \
  X(kred_1024_inverse, 8224, 0, load32(frame + 4096), probe_kred_1024_inverse(frame + 4128, frame + 0)) \
  X(reference_1024, 12352, 0, load32(frame + 4128), probe_reference(1024, frame + 4160, frame + 8256, frame + 0, frame + 4096)) \
  X(ntt16_forward, 4128, 0, load32(frame + 2048), probe_ntt16_forward(frame + 2080, frame + 0)) \
  X(ntt16_forward_noise, 4128, 0, load32(frame + 2048), probe_ntt16_forward_noise(frame + 2080, frame + 0)) \
  X(ntt16_inverse, 4128, 0, load32(frame + 2048), probe_ntt16_inverse(frame + 2080, frame + 0)) \
  X(kred_pointwise, 10272, 0, load32(frame + 6144), probe_kred_pointwise(frame + 6176, frame + 0, frame + 2048)) \
  X(k_red, 18464, 0, load32(frame + 6144), probe_k_red(frame + 6176, frame + 10272, frame + 14368, frame + 0, frame + 4096)) \
  X(poly16, 10272, 0, load32(frame + 4096), probe_poly16(frame + 4128, frame + 6176, frame + 8224, frame + 0, frame + 2048)) \
  X(pack, 1536, 0, load32(frame + 544), probe_pack(frame + 576, frame + 1024, frame + 0, frame + 512)) \
  X(keccak, 1056, 0, load32(frame + 608), probe_keccak(frame + 640, frame + 0, frame + 512, frame + 544, frame + 576)) \
  X(permute_one, 480, 0, load32(frame + 224), probe_permute_one(frame + 256, frame + 0)) \
  X(permute_eight, 3232, 0, load32(frame + 1600), probe_permute_eight(frame + 1632, frame + 0)) \
  X(chacha20, 1312, 0, load32(frame + 64), probe_chacha20(frame + 96, frame + 0, frame + 32))
#include "../src/entries.h"
