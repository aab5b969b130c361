// The hash service. A scheme asks for hashes and streams in the order of its standard, and awaits
// each output before it reads it. Whatever has been asked for and has not ended shares the
// permutations, up to KECCAK_WAYS at a time, and no caller needs to know how many those are.
//
//   hash_service hashes;
//   hash_open(&hashes);
//   hash_bytes(&hashes, SHA3_256, h, 32, NULL, 0, key, key_bytes);        // long ones first
//   for (...) hash_sample(&hashes, SHAKE128, sampler, &a[i], 256, rho, 32, index, 2);
//   hash_await(&hashes, h, 32);                                           // `a` advances meanwhile
//   ...
//   hash_await_all(&hashes);
//
// A message is a prefix and a body. The prefix is shorter than a block and is read at once, and so
// is a body that ends in the same block. A longer body must stay as it is until its output has
// come. There is no limit on requests: one that finds every way busy first runs the others on. A
// scheme may drop a service with requests open, but must not use it again once their outputs are
// gone.
//
// The schedule follows from lengths and from what samplers count, never from other data.
#pragma once

#include "keccak.h"

// Where the rest of a stream's output goes, and how many more values or bytes it needs.
typedef struct {
  void *at;
  int wanted;
} hash_output;

// Takes one block. It lowers `wanted`, and the stream ends when that is zero or less. Until then
// `at` must stay within the output. It may load from the first sizeof(sponge) bytes at `block`.
//
// A sampler that stores whole vectors may borrow memory past the end of its output, if it says how
// much. It puts back what was there before it returns, so that memory need only exist.
typedef void hash_sampler(hash_output *output, const uint8_t *block, size_t rate);

typedef struct {
  NK_ALIGNED sponge sponge;
  const uint8_t *body;
  size_t body_bytes;
  hash_output output;
  hash_sampler *sampler;
} hash_stream;

typedef struct {
  hash_stream streams[KECCAK_WAYS];
  hash_stream *order[KECCAK_WAYS]; // the first `busy` are in progress, and the others are free
  size_t busy;
} hash_service;

NK_INLINE void hash_open(hash_service *service) {
  NK_UNROLL
  for (size_t i = 0; i < KECCAK_WAYS; i++) service->order[i] = service->streams + i;
  service->busy = 0;
}

NK_KERNEL void stream_absorb(hash_stream *stream) {
  sponge *const s = &stream->sponge;
  if (stream->body_bytes > 0) {
    const size_t taken = sponge_fill(s, stream->body, stream->body_bytes);
    stream->body += taken, stream->body_bytes -= taken;
  }
  if (s->at < s->rate) sponge_pad(s);
  s->at = 0;
}

// One permutation of every stream in progress, of which there must be one.
NK_KERNEL void hash_step(hash_service *service) {
  uint64_t *states[KECCAK_WAYS];
  size_t busy = service->busy;
  NK_UNROLL
  for (size_t i = 0; i < KECCAK_WAYS; i++)
    states[i] = service->order[i < busy ? i : 0]->sponge.state;
  keccak_permute_each(states, busy);
  NK_NO_UNROLL
  for (size_t i = busy; i-- > 0;) {
    hash_stream *const stream = service->order[i];
    if (stream->sponge.suffix) {
      stream_absorb(stream);
      continue;
    }
    stream->sampler(&stream->output, (const uint8_t *)&stream->sponge, stream->sponge.rate);
    if (stream->output.wanted > 0) continue;
    service->order[i] = service->order[--busy];
    service->order[busy] = stream;
  }
  service->busy = busy;
}

// A free way with an empty sponge.
NK_KERNEL hash_stream *hash_claim(hash_service *service, keccak_function function,
                                  hash_sampler *sampler, void *out, int wanted) {
  while (service->busy == KECCAK_WAYS) hash_step(service);
  hash_stream *const stream = service->order[service->busy++];
  sponge_init(&stream->sponge, function);
  stream->output = (hash_output){out, wanted};
  stream->sampler = sampler;
  return stream;
}

// Asks for the stream of prefix ‖ body, from which `sampler` makes `wanted` values at `out`.
NK_INLINE void hash_sample(hash_service *service, keccak_function function, hash_sampler *sampler,
                           void *out, int wanted, const uint8_t *prefix, size_t prefix_bytes,
                           const uint8_t *body, size_t body_bytes) {
  const size_t rate = function & 0xff;
  ASSERT(wanted > 0 && prefix_bytes < rate);
  hash_stream *const stream = hash_claim(service, function, sampler, out, wanted);
  uint8_t *const block = (uint8_t *)stream->sponge.state;
  if (prefix_bytes > 0) copy_bytes(block, prefix, prefix_bytes);
  // Most messages are a seed and an index, which come to a few stores.
  if (__builtin_constant_p(body_bytes) && prefix_bytes + body_bytes < rate - 1) {
    if (body_bytes > 0) copy_bytes(block + prefix_bytes, body, body_bytes);
    block[prefix_bytes + body_bytes] = function >> 8;
    block[rate - 1] = 0x80;
    stream->sponge.suffix = 0;
    return;
  }
  stream->sponge.at = prefix_bytes;
  stream->body = body;
  stream->body_bytes = body_bytes;
  stream_absorb(stream);
}

NK_KERNEL void copy_block(hash_output *output, const uint8_t *block, size_t rate) {
  uint8_t *const out = output->at;
  const size_t count = (size_t)output->wanted < rate ? (size_t)output->wanted : rate;
  size_t i = 0;
#if NK_VECTOR
  NK_NO_UNROLL
  for (; i + VEC_BYTES <= count; i += VEC_BYTES) v_store(out + i, v_opaque(v_load(block + i)));
#endif
  NK_NO_UNROLL
  for (; i < count; i += 8) store64(out + i, load64(block + i));
  *output = (hash_output){out + count, output->wanted - (int)count};
}

// Asks for the first `bytes` of the hash of prefix ‖ body. `bytes` is a multiple of 8.
NK_INLINE void hash_bytes(hash_service *service, keccak_function function, uint8_t *out,
                          size_t bytes, const uint8_t *prefix, size_t prefix_bytes,
                          const uint8_t *body, size_t body_bytes) {
  ASSERT(bytes % 8 == 0);
  hash_sample(service, function, copy_block, out, (int)bytes, prefix, prefix_bytes, body,
              body_bytes);
}

// Returns once every output that was asked for within these bytes is complete.
NK_KERNEL void hash_await(hash_service *service, const void *outputs, size_t bytes) {
  NK_NO_UNROLL
  for (size_t i = 0; i < service->busy;) {
    if ((uintptr_t)service->order[i]->output.at - (uintptr_t)outputs < bytes) {
      hash_step(service);
      i = 0;
    } else {
      i++;
    }
  }
}

NK_INLINE void hash_await_all(hash_service *service) { hash_await(service, NULL, SIZE_MAX); }
