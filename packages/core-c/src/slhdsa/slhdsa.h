// WOTS+, XMSS, the hypertree and FORS (FIPS 205, sections 5 to 8). Where the standard recurses on
// one node, this works on a row of them, so that hashes can run SLH_WAYS at a time.
//
// The includer supplies:
//   slh_hashes, slh_hashes_init     what follows from PK.seed
//   slh_ways                        an address and a value of n bytes in each way
//   slh_put_address, slh_put_value, slh_get_value
//   slh_f(h, ways, type, step)      each value becomes its F, or PRF, under its address with these
//                                   two added. The address has type 0, and column 0 if step is not
//   slh_t(h, out, in, bytes, adrs, count)   H or T of up to SLH_WAYS messages, which lie in a row.
//                                   `out` may be `in`
//
// Only SK.seed, and the values of chains and of FORS before their hashes, are secret. Indices,
// digits, leaves and nodes are all public.
#pragma once

#include "parameters.h"

typedef struct {
  slh_hashes hashes;
  const uint8_t *sk_seed; // null in a verifier
  size_t n, len, h_prime, a, k;
  slh_address adrs; // the layer and the tree at work, and for FORS its key pair
} slh_context;

NK_INLINE size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

NK_INLINE slh_address address_of(const slh_context *x, uint32_t type, uint32_t key_pair,
                                 uint32_t row, uint32_t column) {
  return (slh_address){x->adrs.tree, x->adrs.layer, type, key_pair, row, column};
}

// Algorithm 4, base_2b, for one digit: `bits` of them from bit `at` on, the highest first.
NK_KERNEL uint32_t bits_at(const uint8_t *bytes, size_t at, size_t bits) {
  uint32_t value = 0;
  NK_NO_UNROLL
  for (size_t i = at; i < at + bits; i++) value = 2 * value + (bytes[i / 8] >> (7 - i % 8) & 1);
  return value;
}

// Algorithm 7, lines 1 to 7: the digits of a message of n bytes, and then those of their checksum.
NK_KERNEL void wots_digits(uint8_t digits[SLH_MAX_LEN], const uint8_t *message, size_t n) {
  uint32_t checksum = 0;
  for (size_t i = 0; i < 2 * n; i++) {
    digits[i] = message[i / 2] >> (i % 2 ? 0 : 4) & 15;
    checksum += SLH_W - 1 - digits[i];
  }
  for (size_t i = 0; i < 3; i++) digits[2 * n + i] = checksum >> (8 - 4 * i) & 15;
}

// A chain, and the one value of it that a signature holds.
typedef struct {
  uint32_t key_pair, index;
  size_t digit; // SLH_W if no signature holds any
  uint8_t *signed_value, *end;
} wots_chain;

// Algorithm 5, for up to SLH_WAYS chains, each to its end. A signer starts from the secret value,
// and writes the signed one as it passes. A verifier starts from that, and has the least digit
// first.
NK_KERNEL void wots_chains(const slh_context *x, const wots_chain *chains, size_t count) {
  slh_ways ways = {0};
  uint32_t digits = 0;
  for (size_t way = 0; way < count; way++) {
    const slh_address adrs = address_of(x, WOTS_HASH, chains[way].key_pair, chains[way].index, 0);
    slh_put_address(&ways, way, &adrs);
    if (x->sk_seed) slh_put_value(&ways, way, x->sk_seed, x->n);
    digits |= 1u << chains[way].digit;
  }
  if (x->sk_seed) slh_f(&x->hashes, &ways, WOTS_PRF, 0);
  for (size_t step = x->sk_seed ? 0 : chains->digit; step < SLH_W; step++) {
    for (size_t way = 0; digits >> step & 1 && way < count; way++) {
      if (chains[way].digit != step) continue;
      x->sk_seed ? slh_get_value(chains[way].signed_value, &ways, way, x->n)
                 : slh_put_value(&ways, way, chains[way].signed_value, x->n);
    }
    if (step < SLH_W - 1) slh_f(&x->hashes, &ways, WOTS_HASH, step);
  }
  for (size_t way = 0; way < count; way++) slh_get_value(chains[way].end, &ways, way, x->n);
}

// What is wanted of a tree besides its root: the signature of one leaf, with its path after it.
typedef struct {
  uint32_t leaf;
  uint8_t *signature; // null if nothing is
  uint8_t digits[SLH_MAX_LEN];
} slh_opening;

// Algorithms 6 and 7, wots_pkGen and wots_sign: `count` leaves from `first` on, and their part of
// the opening.
NK_KERNEL void wots_leaves(const slh_context *x, uint8_t *leaves, uint32_t first, size_t count,
                           const slh_opening *opening) {
  enum { AT_ONCE = SLH_WAYS < 8 ? SLH_WAYS : 8 };
  uint8_t ends[AT_ONCE * SLH_MAX_LEN * SLH_MAX_N];
  for (size_t done = 0; done < count; done += AT_ONCE) {
    const size_t keys = smaller(count - done, AT_ONCE);
    slh_address adrs[AT_ONCE];
    wots_chain chains[SLH_WAYS];
    size_t waiting = 0;
    for (size_t key = 0; key < keys; key++) {
      const uint32_t key_pair = first + done + key;
      const bool signs = opening->signature && key_pair == opening->leaf;
      adrs[key] = address_of(x, WOTS_PK, key_pair, 0, 0);
      for (size_t i = 0; i < x->len; i++) {
        chains[waiting++] = (wots_chain){key_pair, i, signs ? opening->digits[i] : SLH_W,
                                         signs ? opening->signature + x->n * i : NULL,
                                         ends + x->n * (x->len * key + i)};
        if (waiting < SLH_WAYS && (key + 1 < keys || i + 1 < x->len)) continue;
        wots_chains(x, chains, waiting);
        waiting = 0;
      }
    }
    slh_t(&x->hashes, leaves + x->n * done, ends, x->len * x->n, adrs, keys);
  }
}

// Algorithm 8, wots_pkFromSig. Chains of like length share the ways. `node` is the message at
// first.
NK_KERNEL void wots_pk_from_sig(const slh_context *x, uint8_t *node, const uint8_t *signature,
                                uint32_t key_pair) {
  uint8_t digits[SLH_MAX_LEN], ends[SLH_MAX_LEN * SLH_MAX_N];
  wots_chain chains[SLH_MAX_LEN];
  size_t count = 0;
  wots_digits(digits, node, x->n);
  for (size_t digit = 0; digit < SLH_W; digit++) {
    for (size_t i = 0; i < x->len; i++) {
      if (digits[i] != digit) continue;
      chains[count++] =
          (wots_chain){key_pair, i, digit, (uint8_t *)signature + x->n * i, ends + x->n * i};
    }
  }
  for (size_t i = 0; i < count; i += SLH_WAYS)
    wots_chains(x, chains + i, smaller(count - i, SLH_WAYS));
  const slh_address adrs = address_of(x, WOTS_PK, key_pair, 0, 0);
  slh_t(&x->hashes, node, ends, x->len * x->n, &adrs, 1);
}

// Algorithm 14, fors_skGen, and Algorithm 15 at height 0.
NK_KERNEL void fors_leaves(const slh_context *x, uint8_t *leaves, uint32_t first, size_t count,
                           const slh_opening *opening) {
  slh_ways ways = {0};
  for (size_t done = 0; done < count; done += SLH_WAYS, first += SLH_WAYS) {
    const size_t now = smaller(count - done, SLH_WAYS);
    for (size_t way = 0; way < now; way++) {
      const slh_address adrs = address_of(x, 0, x->adrs.key_pair, 0, first + way);
      slh_put_address(&ways, way, &adrs);
      slh_put_value(&ways, way, x->sk_seed, x->n);
    }
    slh_f(&x->hashes, &ways, FORS_PRF, 0);
    if (opening->leaf - first < now)
      slh_get_value(opening->signature, &ways, opening->leaf - first, x->n);
    slh_f(&x->hashes, &ways, FORS_TREE, 0);
    for (size_t way = 0; way < now; way++)
      slh_get_value(leaves + x->n * (done + way), &ways, way, x->n);
  }
}

// Algorithms 9 and 15 above height 0. The 2^levels nodes from `first` on at `height` become their
// ancestor, at the start of `nodes`. Those on the leaf's authentication path go into `path`, if
// any.
NK_KERNEL void merge_nodes(const slh_context *x, uint32_t type, uint8_t *nodes, uint32_t first,
                           size_t height, size_t levels, uint32_t leaf, uint8_t *path) {
  for (size_t count = (size_t)1 << levels; count > 1; count /= 2, first /= 2, height++) {
    const uint32_t sibling = ((leaf >> height) ^ 1) - first;
    if (path && sibling < count) copy_bytes(path + x->n * height, nodes + x->n * sibling, x->n);
    for (size_t i = 0; i < count / 2; i += SLH_WAYS) {
      slh_address adrs[SLH_WAYS];
      for (size_t way = 0; way < SLH_WAYS; way++) {
        adrs[way] = address_of(x, type, type == TREE ? 0 : x->adrs.key_pair, height + 1,
                               first / 2 + i + way);
      }
      slh_t(&x->hashes, nodes + x->n * i, nodes + 2 * x->n * i, 2 * x->n, adrs,
            smaller(count / 2 - i, SLH_WAYS));
    }
  }
}

// The root of the tree of XMSS or FORS that has the opening's leaf: Algorithms 10 and 16. A tall
// one is built in subtrees, which bounds the stack.
NK_KERNEL void build_tree(const slh_context *x, uint32_t type, uint8_t *root,
                          const slh_opening *opening) {
  enum { MOST_LEVELS = 8 };
  uint8_t nodes[SLH_MAX_N << MOST_LEVELS], roots[SLH_MAX_N << (SLH_MAX_HEIGHT - MOST_LEVELS)];
  const size_t height = type == TREE ? x->h_prime : x->a, levels = smaller(height, MOST_LEVELS);
  const uint32_t leaf = opening->leaf, first = leaf >> height << height;
  uint8_t *const path =
      opening->signature ? opening->signature + x->n * (type == TREE ? x->len : 1) : NULL;
  for (size_t i = 0; i < (size_t)1 << (height - levels); i++) {
    const uint32_t from = first + (i << levels);
    type == TREE ? wots_leaves(x, nodes, from, (size_t)1 << levels, opening)
                 : fors_leaves(x, nodes, from, (size_t)1 << levels, opening);
    merge_nodes(x, type, nodes, from, 0, levels, leaf, path);
    copy_bytes(roots + x->n * i, nodes, x->n);
  }
  merge_nodes(x, type, roots, first >> levels, levels, height - levels, leaf, path);
  copy_bytes(root, roots, x->n);
  DECLASSIFY(root, x->n, "a verifier computes every root, and the top one is in the public key");
}

// Algorithm 11, lines 6 to 18, and Algorithm 17, lines 8 to 19: up to SLH_WAYS nodes, whose paths
// lie `stride` apart, climb from their leaves to their roots.
NK_KERNEL void climb(const slh_context *x, uint32_t type, uint8_t *nodes, const uint32_t *leaves,
                     const uint8_t *paths, size_t stride, size_t count) {
  const size_t n = x->n;
  for (size_t height = 0; height < (type == TREE ? x->h_prime : x->a); height++) {
    uint8_t pairs[SLH_WAYS * 2 * SLH_MAX_N];
    slh_address adrs[SLH_WAYS];
    for (size_t way = 0; way < count; way++) {
      const uint32_t index = leaves[way] >> height;
      copy_bytes(pairs + n * (2 * way + index % 2), nodes + n * way, n);
      copy_bytes(pairs + n * (2 * way + 1 - index % 2), paths + stride * way + n * height, n);
      adrs[way] = address_of(x, type, type == TREE ? 0 : x->adrs.key_pair, height + 1, index / 2);
    }
    slh_t(&x->hashes, nodes, pairs, 2 * n, adrs, count);
  }
}

// Algorithms 16 and 17, fors_sign and fors_pkFromSig. A signer writes the signature.
NK_KERNEL void fors(const slh_context *x, uint8_t *pk, uint8_t *signature, const uint8_t *md) {
  const size_t n = x->n, stride = n * (1 + x->a);
  uint8_t roots[SLH_MAX_K * SLH_MAX_N];
  uint32_t leaves[SLH_MAX_K];
  for (size_t i = 0; i < x->k; i++) leaves[i] = (i << x->a) + bits_at(md, x->a * i, x->a);
  for (size_t i = 0; x->sk_seed && i < x->k; i++)
    build_tree(x, FORS_TREE, roots + n * i, &(slh_opening){leaves[i], signature + stride * i, {0}});
  for (size_t i = 0; !x->sk_seed && i < x->k; i += SLH_WAYS) {
    const size_t count = smaller(x->k - i, SLH_WAYS);
    slh_ways ways = {0};
    for (size_t way = 0; way < count; way++) {
      const slh_address adrs = address_of(x, 0, x->adrs.key_pair, 0, leaves[i + way]);
      slh_put_address(&ways, way, &adrs);
      slh_put_value(&ways, way, signature + stride * (i + way), n);
    }
    slh_f(&x->hashes, &ways, FORS_TREE, 0);
    for (size_t way = 0; way < count; way++) slh_get_value(roots + n * (i + way), &ways, way, n);
    climb(x, FORS_TREE, roots + n * i, leaves + i, signature + stride * i + n, stride, count);
  }
  const slh_address adrs = address_of(x, FORS_ROOTS, x->adrs.key_pair, 0, 0);
  slh_t(&x->hashes, pk, roots, n * x->k, &adrs, 1);
}

// Algorithms 10 and 11, xmss_sign and xmss_pkFromSig. `node` is the message, and becomes the root.
NK_INLINE void xmss(const slh_context *x, uint8_t *node, uint8_t *signature, uint32_t leaf) {
  if (x->sk_seed) {
    slh_opening opening = {leaf, signature, {0}};
    wots_digits(opening.digits, node, x->n);
    build_tree(x, TREE, node, &opening);
  } else {
    wots_pk_from_sig(x, node, signature, leaf);
    climb(x, TREE, node, &leaf, signature + x->n * x->len, 0, 1);
  }
}

// Algorithms 19 and 20 from the digest on, with Algorithms 12 and 13 for the hypertree. A signer
// writes the signature, less R, and a verifier reads it. Both arrive at a root.
NK_KERNEL void walk_to_root(slh_context *x, size_t d, uint8_t *root, uint8_t *signature,
                            const uint8_t digest[SLH_MAX_M]) {
  const size_t h_prime = x->h_prime, tree_bits = h_prime * (d - 1);
  // Each index is the low bits of whole bytes.
  const size_t tree_end = (x->k * x->a + 7) / 8 * 8 + (tree_bits + 7) / 8 * 8;
  const size_t leaf_end = tree_end + (h_prime + 7) / 8 * 8;
  uint32_t leaf = bits_at(digest, leaf_end - h_prime, h_prime);
  x->adrs = (slh_address){.key_pair = leaf};
  for (size_t at = tree_end - tree_bits; at < tree_end; at++)
    x->adrs.tree = 2 * x->adrs.tree + bits_at(digest, at, 1);

  fors(x, root, signature, digest);
  signature += x->n * x->k * (1 + x->a);
  for (; x->adrs.layer < d; x->adrs.layer++, x->adrs.tree >>= h_prime) {
    xmss(x, root, signature, leaf);
    signature += x->n * (x->len + h_prime);
    leaf = x->adrs.tree & ((1u << h_prime) - 1);
  }
}
