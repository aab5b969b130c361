// The one frame that a wasm module's operations share.
#include "../core-c/include/nttkit.h"

static _Alignas(NK_FRAME_ALIGNMENT) uint8_t frame[NK_FRAME_BYTES];

__attribute__((export_name("frame"))) uint8_t *frame_address(void) { return frame; }
