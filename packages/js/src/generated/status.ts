// Written by `npm run generate`. Do not edit.
export const OK = 0;
export const MESSAGE_OUT_OF_RANGE = 1;
