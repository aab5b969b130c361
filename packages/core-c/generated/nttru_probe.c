// Written by `npm run generate`. Do not edit.
#include "../test/nttru_probe.h"

#define NK_FAMILY nttru_probe
#define NK_OPERATIONS(X) \
  X(nttru_keygen, 3904, 10240, load32(frame + 64), nttru_keygen(frame + 128, frame + 1408, frame + 0)) \
  X(nttru_public_key, 3840, 6144, load32(frame + 2496), nttru_public_key(frame + 2560, frame + 0)) \
  X(nttru768_encapsulate, 2752, 10240, load32(frame + 1344), nttru_encapsulate(NTTRU_DIRECT, frame + 1408, frame + 2688, frame + 0, frame + 1280)) \
  X(nttru768_decapsulate, 3904, 13312, load32(frame + 3776), nttru_decapsulate(NTTRU_DIRECT, frame + 3840, frame + 0, frame + 1280)) \
  X(nttru768_ext_encapsulate, 2752, 10240, load32(frame + 1344), nttru_encapsulate(NTTRU_EXTENDED, frame + 1408, frame + 2688, frame + 0, frame + 1280)) \
  X(nttru768_ext_decapsulate, 3904, 13312, load32(frame + 3776), nttru_decapsulate(NTTRU_EXTENDED, frame + 3840, frame + 0, frame + 1280)) \
  X(nttru_keygen_many, 60608, 12288, load32(frame + 576), nttru_keygen_many(frame + 640, frame + 704, frame + 20672, frame + 0, frame + 64)) \
  X(nttru768_encapsulate_many, 41152, 12288, load32(frame + 20544), nttru_encapsulate_many(NTTRU_DIRECT, frame + 20608, frame + 20672, frame + 40640, frame + 0, frame + 64, frame + 20032)) \
  X(nttru768_decapsulate_many, 23168, 15360, load32(frame + 22528), nttru_decapsulate_many(NTTRU_DIRECT, frame + 22592, frame + 22656, frame + 0, frame + 64, frame + 20032)) \
  X(nttru768_ext_encapsulate_many, 41664, 12288, load32(frame + 20544), nttru_encapsulate_many(NTTRU_EXTENDED, frame + 20608, frame + 20672, frame + 41152, frame + 0, frame + 64, frame + 20032)) \
  X(nttru768_ext_decapsulate_many, 23680, 15360, load32(frame + 23040), nttru_decapsulate_many(NTTRU_EXTENDED, frame + 23104, frame + 23168, frame + 0, frame + 64, frame + 20544)) \
  X(forward, 2368, 0, load32(frame + 768), probe_forward(frame + 832, frame + 0)) \
  X(forward_ternary, 2368, 0, load32(frame + 768), probe_forward_ternary(frame + 832, frame + 0)) \
  X(inverse, 3136, 0, load32(frame + 1536), probe_inverse(frame + 1600, frame + 0)) \
  X(mod3, 2368, 0, load32(frame + 1536), probe_mod3(frame + 1600, frame + 0)) \
  X(multiply, 7744, 0, load32(frame + 4608), probe_multiply(frame + 4672, frame + 6208, frame + 0, frame + 1536, frame + 3072)) \
  X(invert, 3200, 0, load32(frame + 1536), probe_invert(frame + 1600, frame + 3136, frame + 0)) \
  X(sha512, 704, 0, load32(frame + 576), probe_sha512(frame + 640, frame + 0, frame + 512)) \
  X(aes, 4288, 0, load32(frame + 128), probe_aes(frame + 192, frame + 0, frame + 64)) \
  X(make_keys, 4672, 0, load32(frame + 1536), probe_make_keys(frame + 1600, frame + 3136, frame + 0, frame + 768)) \
  X(encrypt, 4672, 0, load32(frame + 3072), probe_encrypt(frame + 3136, frame + 0, frame + 1536, frame + 2304)) \
  X(decrypt, 3904, 0, load32(frame + 3072), probe_decrypt(frame + 3136, frame + 0, frame + 1536))
#include "../src/entries.h"
