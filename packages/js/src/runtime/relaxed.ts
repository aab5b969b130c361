/**
 * One module serves engines with relaxed SIMD and without. As it is shipped, each fused multiply-add
 * is a placeholder with the same operands. The module tests the instruction as it starts, and takes
 * its code on doubles only if that fuses: see src/vec/doubles.h.
 */
import type { Bytes } from './types.js';

/** v128.bitselect, with its number spelt in two bytes, which no compiler does. */
export const PLACEHOLDER = [0xfd, 0xd2, 0x00];

/** A copy, with f64x2.relaxed_nmadd for each placeholder. */
export function withRelaxedSimd(code: Uint8Array): Bytes {
  const relaxed = new Uint8Array(code);
  for (let at = 0; (at = code.indexOf(0xd2, at + 1)) > 0;)
    if (code[at - 1] === 0xfd && code[at + 1] === 0) relaxed.set([0x88, 0x02], at);
  return relaxed;
}

/** The best form of the module that this engine takes. */
export function fusing(code: Bytes): Bytes {
  const relaxed = withRelaxedSimd(code);
  return WebAssembly.validate(relaxed) ? relaxed : code;
}
