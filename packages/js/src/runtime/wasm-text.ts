/**
 * Wasm as text that gzips almost as well as its bytes do. tools/build/wasm-text.ts writes it.
 *
 * A byte is two characters: its quotient and its remainder by DIGITS. The text starts with the
 * module's DIGITS commonest bytes, and from there a digit on its own stands for one of those.
 */
import type { Bytes } from './types.js';

/** The digits run from `%` to `z`, and the quotients follow them. */
export const FIRST_DIGIT = 37;
export const DIGITS = 86;

export function decodeWasm(text: string): Bytes {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let i = 0; i < text.length;) {
    const digit = text.charCodeAt(i++) - FIRST_DIGIT;
    bytes[length++] =
      digit < DIGITS
        ? (bytes[digit] as number)
        : (digit - DIGITS) * DIGITS + text.charCodeAt(i++) - FIRST_DIGIT;
  }
  return bytes.subarray(DIGITS, length);
}
