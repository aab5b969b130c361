/** Base64 in either alphabet. This is the platform's, and does not run in constant time. */
import type { Bytes } from '../types.js';

/** Padding is optional. Gives nothing for text that is not base64. */
export function fromBase64(text: string): Bytes | undefined {
  let binary;
  try {
    binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  } catch {
    return undefined;
  }
  return new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
}

export const toBase64 = (bytes: Bytes): string => btoa(String.fromCharCode(...bytes));

export const toBase64Url = (bytes: Bytes): string =>
  toBase64(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
