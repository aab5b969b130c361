// Written by `npm run generate`. Do not edit.
#pragma once

typedef enum {
  NK_OK,
  NK_MESSAGE_OUT_OF_RANGE,
} nk_status;
