/** Why an input cannot be used. These take our own words, never a piece of a key. */
import { NttkitError } from '../runtime/errors.js';

export const invalid = (problem: string): NttkitError =>
  new NttkitError('INVALID_KEY', `input ${problem}`);

export const damaged = (problem: string): NttkitError => invalid(`is damaged: ${problem}`);

export const truncated = (problem: string): NttkitError => invalid(`is truncated: ${problem}`);

/** For a key that may be sound, in a form that its standard forbids. */
export const irregular = (problem: string): NttkitError =>
  invalid(`does not follow its standard: ${problem}`);

export const unsupported = (what: string): NttkitError =>
  new NttkitError('UNSUPPORTED', `input is ${what}`);

export const otherKey = (what = 'a key of another algorithm'): NttkitError =>
  unsupported(`${what}, which nttkit does not have`);

/** Older versions do not know these algorithms, and say only that they cannot read the key. */
export const withOpenssl = (command: string): string =>
  `\`openssl ${command}\`, in OpenSSL 3.5 or later`;

/** Each costs a key generation. */
const MOST_KEYS = 16;

export function checkCount(count: number): void {
  if (count <= MOST_KEYS) return;
  const message = `input must hold one key, in at most ${MOST_KEYS} blocks, got more`;
  throw new NttkitError('INVALID_LENGTH', message);
}
