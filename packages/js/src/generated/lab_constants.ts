// Written by `npm run generate`. Do not edit.
export const MAX_N = 1024;
export const MAX_NOISE = 256;
export const STAGE_KINDS = ["input","reorder","cooley-tukey","gentleman-sande","trinomial-split","trinomial-merge","scale","twist"] as const;
