// HMAC (RFC 2104) on SHA-256 or SHA-512. sha2_message.h includes this, with its definitions.

// The two hashes, each after its block of the key. A copy serves for another message.
typedef struct {
  SHA2(state) inner, outer;
} SHA2(hmac);

// The key has at most a block.
NK_KERNEL void SHA2(hmac_init)(SHA2(hmac) * mac, const uint8_t *key, size_t bytes) {
  uint8_t block[sizeof mac->inner.block] = {0};
  ASSERT(bytes <= sizeof block);
  copy_bytes(block, key, bytes);
  for (int side = 0; side < 2; side++) {
    SHA2(state) *const s = side ? &mac->outer : &mac->inner;
    for (size_t i = 0; i < sizeof block; i++) block[i] ^= side ? 0x36 ^ 0x5c : 0x36;
    SHA2(init)(s);
    SHA2(update)(s, block, sizeof block);
  }
}

// The message has gone into `inner`.
NK_KERNEL void SHA2(hmac_final)(SHA2(hmac) * mac, uint8_t out[8 * sizeof(SHA2_WORD)]) {
  SHA2(final)(&mac->inner, out);
  SHA2(update)(&mac->outer, out, 8 * sizeof(SHA2_WORD));
  SHA2(final)(&mac->outer, out);
}
