// The operations of both families of nttkit/ring. ring_sizes says how large the buffers of a
// request are, ring_table makes a ring's table, and ring_run does every other step.
#pragma once

#include "plain_steps.h"

// A family defines these. The first says whether it can run a valid request.
NK_KERNEL bool family_lengths(const ring_request *r, ring_lengths *lengths);
NK_KERNEL nk_status family_run(const ring_request *r, const ring_buffers *buffers);

NK_KERNEL nk_status ring_sizes(uint8_t *out, const uint8_t *request) {
  const ring_request *const r = (const ring_request *)request;
  ring_lengths *const lengths = (ring_lengths *)out;
  if (!is_valid_request(r)) return NK_BAD_REQUEST;
  if (!is_plain(r)) return family_lengths(r, lengths) ? NK_OK : NK_BAD_REQUEST;
  *lengths = plain_lengths(r);
  return NK_OK;
}

// A table of no bytes serves the requests that need none.
NK_KERNEL nk_status ring_table(void *table, size_t table_bytes, uint8_t *work, size_t work_bytes,
                               const uint8_t *request) {
  const ring_request *const r = (const ring_request *)request;
  ring_lengths needed;
  if (table_bytes == 0) return NK_OK;
  if (r->step != RING_TABLE || ring_sizes((uint8_t *)&needed, request) != NK_OK ||
      table_bytes != needed.table || work_bytes != needed.work)
    return NK_BAD_REQUEST;
  return family_run(r, &(ring_buffers){.table = table, .work = work});
}

NK_KERNEL nk_status ring_run(uint8_t *out, size_t out_bytes, uint8_t *work, size_t work_bytes,
                             const uint8_t *request, const void *table, size_t table_bytes,
                             const uint8_t *a, size_t a_bytes, const uint8_t *b, size_t b_bytes) {
  const ring_request *const r = (const ring_request *)request;
  ring_lengths needed;
  if (r->step == RING_TABLE || ring_sizes((uint8_t *)&needed, request) != NK_OK ||
      out_bytes != needed.out || work_bytes < needed.work || table_bytes != needed.table ||
      a_bytes != needed.operands[0] || b_bytes != needed.operands[1])
    return NK_BAD_REQUEST;
  const ring_buffers buffers = {out, {a, b}, (uint8_t *)table, work};
  return is_plain(r) ? run_plain(r, &buffers) : family_run(r, &buffers);
}
