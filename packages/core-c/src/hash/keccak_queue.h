// Runs many sponges through the KECCAK_WAYS-wide permutation, keeping its ways full. A way takes
// the next job as soon as its own ends, whatever the rates, so long hashes overlap short streams.
// The schedule depends on lengths and on `consume`, never on the data that is hashed.
#pragma once

#include "keccak.h"

typedef struct keccak_job keccak_job;
struct keccak_job {
  // The message is 32 bytes at `head`, `body_words` words at `body`, and then the bytes of `tail`,
  // which end with the suffix. None of it is read until the job starts.
  const uint8_t *head, *body;
  uint32_t tail;
  uint16_t body_words, rate_words;
  // The output is `wanted` words at `out`. With `consume`, each block goes there instead, and the
  // job ends when that has brought `wanted` down to zero.
  void *out;
  int wanted;
  void (*consume)(keccak_job *job, const uint8_t *block);
  // A job that must end first, or null.
  const keccak_job *after;
  keccak_job *next;
};

// The owner supplies room for the jobs.
typedef struct {
  keccak_job *room, *first, *last;
} keccak_queue;

NK_INLINE keccak_queue keccak_queue_in(keccak_job *room) { return (keccak_queue){.room = room}; }

// Jobs start in the order of the queue. Long ones, and those that others wait for, should go first.
NK_INLINE keccak_job *keccak_enqueue(keccak_queue *queue, bool go_first, keccak_job description) {
  keccak_job *const job = queue->room++;
  *job = description;
  if (!queue->first) {
    queue->first = queue->last = job;
  } else if (go_first) {
    job->next = queue->first;
    queue->first = job;
  } else {
    queue->last = queue->last->next = job;
  }
  return job;
}

NK_INLINE keccak_job *take_ready_job(keccak_queue *queue) {
  for (keccak_job **link = &queue->first; *link; link = &(*link)->next) {
    keccak_job *const job = *link;
    if (job->after && job->after->wanted > 0) continue;
    *link = job->next;
    return job;
  }
  return NULL;
}

// `state` points at one way, so its words are KECCAK_WAYS apart. Absorbing has ended when `tail`
// is zero.
NK_INLINE void absorb_block(uint64_t *state, keccak_job *job) {
  if (!job->tail) return;
  size_t at = 0;
  if (job->head) {
    NK_UNROLL
    for (size_t i = 0; i < 25; i++) state[i * KECCAK_WAYS] = i < 4 ? load64(job->head + 8 * i) : 0;
    job->head = NULL;
    at = 4;
  }
  const size_t space = job->rate_words - at;
  const size_t words = job->body_words < space ? job->body_words : space;
  if (words > 0) {
    const uint8_t *const body = job->body;
    NK_NO_UNROLL
    for (size_t i = 0; i < words; i++) state[(at + i) * KECCAK_WAYS] ^= load64(body + 8 * i);
    job->body += 8 * words;
    job->body_words -= words;
  }
  if (words == space) return;
  state[(at + words) * KECCAK_WAYS] ^= job->tail;
  state[(job->rate_words - 1) * KECCAK_WAYS] ^= 1ULL << 63;
  job->tail = 0;
}

NK_INLINE void squeeze_block(const uint64_t *state, keccak_job *job) {
  if (job->tail) return;
  if (job->consume) {
    // Consumers may load a whole vector from anywhere in the rate.
    NK_ALIGNED uint64_t block[KECCAK_WAYS > 4 ? 25 : 24];
    NK_UNROLL
    for (size_t i = 0; i < sizeof block / 8; i++)
      block[i] = i < SHAKE128_RATE / 8 ? state[i * KECCAK_WAYS] : 0;
    job->consume(job, (const uint8_t *)block);
    return;
  }
  const size_t words = job->wanted < job->rate_words ? job->wanted : job->rate_words;
  uint8_t *const out = job->out;
  NK_NO_UNROLL
  for (size_t i = 0; i < words; i++) store64(out + 8 * i, state[i * KECCAK_WAYS]);
  job->out = out + 8 * words;
  job->wanted -= (int)words;
}

// One state alone is quicker in the scalar registers, but for AVX-512, whose vectors rotate.
NK_INLINE void permute_one_way(keccak_states *states, size_t way) {
  if (KECCAK_WAYS == 1 || KECCAK_WAYS == 8) {
    keccak_permute_all(states);
    return;
  }
  uint64_t words[25];
  NK_NO_UNROLL
  for (size_t i = 0; i < 25; i++) words[i] = states->words[i][way];
  keccak_permute(words);
  NK_NO_UNROLL
  for (size_t i = 0; i < 25; i++) states->words[i][way] = words[i];
}

// Runs every job to its end, and leaves the queue empty.
NK_KERNEL void keccak_run(keccak_queue *queue) {
  keccak_states states = {0};
  keccak_job *running[KECCAK_WAYS] = {0};
  for (;;) {
    size_t busy = 0, some_way = 0;
    NK_NO_UNROLL
    for (size_t way = 0; way < KECCAK_WAYS; way++) {
      if (!running[way] || running[way]->wanted <= 0) running[way] = take_ready_job(queue);
      if (!running[way]) continue;
      absorb_block(&states.words[0][way], running[way]);
      busy++;
      some_way = way;
    }
    if (busy == 0) return;
    if (busy == 1) {
      permute_one_way(&states, some_way);
    } else {
      keccak_permute_all(&states);
    }
    NK_NO_UNROLL
    for (size_t way = 0; way < KECCAK_WAYS; way++) {
      if (running[way]) squeeze_block(&states.words[0][way], running[way]);
    }
  }
}
