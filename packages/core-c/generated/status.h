// Written by `npm run generate`. Do not edit.
#pragma once

typedef enum {
  NK_OK,
  NK_MESSAGE_OUT_OF_RANGE,
  NK_KEY_OUT_OF_RANGE,
  NK_NOT_INVERTIBLE,
  NK_REJECTED,
} nk_status;
