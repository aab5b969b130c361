/** Base64 in either alphabet. This is the platform's, and does not run in constant time. */
import type { Bytes } from '../runtime/types.js';
import { platform } from './platform.js';

/** Padding is optional. Gives nothing for text that is not base64. */
export function fromBase64(text: string): Bytes | undefined {
  const decode = platform('atob');
  if (/[^\w+/=\s-]/.test(text)) return undefined;
  let binary;
  try {
    binary = decode(text.split('-').join('+').split('_').join('/'));
  } catch {
    return undefined;
  }
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

export const toBase64 = (bytes: Uint8Array): string =>
  platform('btoa')(String.fromCharCode(...bytes));

export const toBase64Url = (bytes: Uint8Array): string =>
  toBase64(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
